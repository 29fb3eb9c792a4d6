// The packet page. Its whole state is the link: a list of flags, which the rules turn into pages.
"use strict";

(() => {
  const { element, word, problem, rules } = playsheets;
  const { form, drawPage, askForEdit } = playsheets.packet;
  const EDITS = ["reroll", "pick", "write"];
  const NEWS_SECONDS = { withUndo: 8, alone: 3 };

  const part = (name) => document.getElementById(`packet:${name}`);
  const control = (action) => document.querySelector(`[data-action="${action}"]`);
  const maker = document.querySelector(".packet-maker");
  const isEdit = ([key]) => EDITS.includes(key);

  /** The rules' last answer: {packet, view, flags, warnings, stale}. */
  let shown = null;
  let link = "";
  let queue = Promise.resolve();
  let newsTimer = 0;

  /** Taps are answered in turn, each from the packet that the one before it left. */
  function inTurn(task) {
    queue = queue.then(task).catch((error) => {
      part("problem").replaceChildren(problem(error));
      part("problem").scrollIntoView({ block: "center" });
    });
  }

  function announce(text, { canUndo = false } = {}) {
    const news = part("news");
    news.querySelector("[role=status]").textContent = text;
    control("undo").hidden = !canUndo;
    news.classList.add("is-showing");
    clearTimeout(newsTimer);
    const seconds = canUndo ? NEWS_SECONDS.withUndo : NEWS_SECONDS.alone;
    newsTimer = setTimeout(() => news.classList.remove("is-showing"), seconds * 1000);
  }

  function drawPages(pages, isSecret, isPrivate) {
    const origin = isPrivate && `${word("packet_seed")}: ${shown.packet.seed}`;
    const drawn = pages.map((page, n) => drawPage(page, { isSecret, origin: !n && origin }));
    const onScreen = drawn.filter((page) => !page.matches(".print-only"));
    const jump = (page) =>
      element(
        "button",
        { type: "button", class: "button button-quiet", onclick: () => page.scrollIntoView() },
        page.querySelector("h2").textContent,
      );
    const jumps = element("div", { class: "packet-jumps screen-only" }, onScreen.map(jump));
    return onScreen.length > 1 ? [jumps, ...drawn] : drawn;
  }

  const notices = (texts) =>
    texts.map((text) => element("p", { class: "notice screen-only" }, text));

  /** Closed, the GM's pages are not in the document at all. */
  function drawSecrets() {
    const isOpen = shown && part("secrets").open;
    if (!isOpen) delete maker.dataset.printing;
    const pages = isOpen ? drawPages(shown.view.gm_pages, true, true) : [];
    part("gm").replaceChildren(...notices(isOpen ? shown.warnings : []), ...pages);
  }

  function draw() {
    const { packet, view, warnings, stale } = shown;
    const hasSecrets = view.gm_pages.length > 0;
    part("problem").replaceChildren(...notices(stale ? [word("packet_stale")] : []));
    part("seed").textContent = `${word("packet_seed")}: ${packet.seed}`;
    part("tools").hidden = control("apply").hidden = false;
    part("secrets").hidden = control("print-gm").hidden = !hasSecrets;
    control("print").hidden = hasSecrets;
    control("print-players").hidden = !hasSecrets || view.open_pages.length === 0;
    drawSecrets();
    part("open").replaceChildren(
      ...notices(hasSecrets ? [] : warnings),
      ...drawPages(view.open_pages, false, !hasSecrets),
    );
  }

  async function show(flags, { remember = "pushState", ...request } = {}) {
    const before = shown;
    shown = await rules.call("packet", { flags, entropy: playsheets.randomSeed(), ...request });
    // A stale link keeps its own hash, so that it warns again after a reload.
    const keys = new URLSearchParams(shown.stale ? flags : shown.flags);
    link = `#${keys}`.replaceAll("%2C", ",").replaceAll("%3D", "=");
    if (link !== location.hash) history[remember](null, "", link);
    if (before?.packet.seed !== shown.packet.seed) part("secrets").open = false;
    draw();
    return before;
  }

  async function showNew(flags, options) {
    await show(flags, options);
    form.show(shown.packet.options);
    part("choices").open = false;
  }

  async function submit(flags) {
    await showNew([...form.flags(), ...flags], { carried_over: true });
    part("choices").querySelector("summary").focus();
    const isEditLost = shown.flags.filter(isEdit).length < flags.filter(isEdit).length;
    announce(word(isEditLost ? "packet_edits_lost" : "packet_drawn"));
  }

  async function edit(flag, { action, slot, within }) {
    const before = await show([...shown.flags, flag]);
    const buttons = [...within.querySelectorAll(`button[data-action="${action}"]`)];
    buttons.find(({ dataset }) => dataset.slot === slot)?.focus({ preventScroll: true });
    const { name, text } = shown.packet.slots[slot];
    const warnings = shown.warnings.filter((warning) => !before.warnings.includes(warning));
    announce(warnings.join(" ") || name || text, { canUndo: true });
  }

  // Browsers print the address at the foot of each page, and this one holds the seed.
  const hideLink = () => history.replaceState(null, "", location.pathname);

  function print(pages) {
    maker.dataset.printing = pages;
    if (pages === "gm") {
      part("secrets").open = true;
      drawSecrets();
    }
    hideLink();
    globalThis.print();
  }

  const actions = {
    apply: () => submit([["seed", shown.packet.seed], ...shown.flags.filter(isEdit)]),
    reroll: (target) => edit(["reroll", target.slot], target),
    async change(target) {
      const { slot } = target;
      const ways = await rules.call("packet", { flags: shown.flags, slot });
      // Not awaited: the dialog must not hold up the queue while it is open.
      askForEdit(slot, shown.packet.slots[slot].text, { ...ways, title: target.title }).then(
        (flag) => flag && inTurn(() => edit(flag, target)),
      );
    },
    async undo() {
      const last = shown.flags.findLastIndex(isEdit);
      await show(shown.flags.filter((_, index) => index !== last));
      announce(word("packet_drawn"), { canUndo: shown.flags.some(isEdit) });
    },
    print: () => print("open"),
    "print-players": () => print("open"),
    "print-gm": () => print("gm"),
    async copy() {
      const address = new URL(link, location.href).href;
      try {
        await navigator.clipboard.writeText(address);
        announce(word("packet_copied"));
      } catch {
        // Plain http has no clipboard.
        prompt(word("packet_copy"), address);
      }
    },
    download() {
      const text = `${JSON.stringify(shown.packet, null, 2)}\n`;
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      element("a", { href, download: "packet.json" }).click();
    },
  };

  /** What the page calls the result that a button belongs to. */
  function titleOf(button) {
    const names = [
      button.closest(".block")?.querySelector(".heading"),
      button.closest(".packet-cell, tr")?.querySelector(".packet-card-heading, th[scope=row]"),
      button.closest(".packet-entry").querySelector(".packet-words > .packet-label"),
    ];
    return names.flatMap((name) => name?.textContent ?? []).join(" · ");
  }

  function followLink() {
    const hash = location.hash;
    if (hash.includes("=")) {
      inTurn(() => showNew([...new URLSearchParams(hash.slice(1))], { remember: "replaceState" }));
    } else if (link) {
      // A jump within the page, such as the skip link's, must not lose the packet.
      if (hash) history.replaceState(null, "", link);
      else location.reload();
    }
  }

  maker.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-action]");
    if (!button) return;
    const within = target.closest(".packet-secrets, .packet-open");
    const title = within && titleOf(button);
    inTurn(() => actions[button.dataset.action]({ ...button.dataset, within, title }));
  });
  form.node.addEventListener("submit", (event) => {
    event.preventDefault();
    inTurn(() => submit([["seed", form.seed()]]));
  });
  part("secrets").addEventListener("toggle", drawSecrets);
  addEventListener("hashchange", followLink);
  addEventListener("beforeprint", hideLink);
  addEventListener("afterprint", () => link && history.replaceState(null, "", link));

  if (location.hash.includes("=")) part("choices").open = false;
  else rules.start();
  followLink();
})();
