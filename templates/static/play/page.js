// Sends each tap to the rules, in order, then stores the game that comes back and draws its page.
"use strict";

(() => {
  const { element, icon, word, rules, play } = playsheets;
  const byId = (name) => document.getElementById(`play:${name}`);
  const root = byId("page");
  const store = play.openStore(root.dataset.audience);
  // Scripts and data are named after their contents, so this changes when any of them does.
  const edition = [...document.scripts].map((script) => script.src).join();
  const LARGEST_FILE_READ = 6_000_000;
  const MOVES_WITH_A_RESULT = ["roll", "enter_dice", "answer"];

  let view = JSON.parse(root.dataset.opening);
  let choices = {};
  let queue = Promise.resolve();
  let waiting = 0;

  function draw() {
    const panel = document.activeElement?.closest(".play-panel");
    play.patch(root, play.draw(view));
    // The control that was used may be gone now; keep the keyboard near where it was.
    if (panel && document.activeElement === document.body) panel.focus({ preventScroll: true });
    play.patch(byId("warning"), store.isAdrift ? [storageWarning()] : []);
  }

  function storageWarning() {
    const { text, problem } = store.unreadable ?? {};
    if (!problem) {
      const node = playsheets.problem(notStored());
      node.dataset.key = "not-stored";
      return node;
    }
    const hint = `${problem.hint}\n${word("play_unreadable_hint")}`;
    const node = playsheets.problem({ message: word("play_unreadable"), hint });
    const onclick = () => {
      download(text);
      store.release();
      send(null);
    };
    const button = element(
      "button",
      { type: "button", class: "button", onclick },
      word("play_rescue"),
    );
    node.append(element("p", {}, button));
    return node;
  }

  function notStored() {
    return { message: word("play_not_stored"), hint: word("play_not_stored_hint") };
  }

  function tell(node) {
    const close = { type: "button", class: "button button-quiet button-icon" };
    const named = { ...close, "aria-label": word("site_close"), onclick: () => tell(null) };
    byId("alert").replaceChildren(...(node ? [node, element("button", named, icon("close"))] : []));
  }

  async function perform(move) {
    const saved = store.saved;
    const reply = await rules.call("play", { saved, move, choices, seed: playsheets.randomSeed() });
    // Another tab moved while the rules were thinking: make this move on top of its game.
    if (store.saved !== saved) return perform(move);
    if (reply.unreadable) {
      if (store.isAdrift) throw reply.unreadable;
      store.stepAround(reply.unreadable);
      return perform(move);
    }
    if (reply.notice) tell(element("p", { class: "notice" }, reply.notice));
    if (reply.saved !== saved) {
      const wasAdrift = store.isAdrift;
      store.save(reply.saved);
      if (store.isAdrift && !wasAdrift) tell(playsheets.problem(notStored()));
    }
    ({ view, choices } = reply);
    store.rememberPage(edition, { view, choices });
  }

  /** Resolves once the move has been made or refused. */
  function send(move) {
    if (move) tell(null);
    waiting += 1;
    root.setAttribute("aria-busy", "true");
    const made = queue
      .then(() => perform(move))
      .then(
        () => true,
        (error) => {
          // A page that was merely opened already says if the dice are off.
          if (move) tell(playsheets.problem(error));
          return false;
        },
      );
    queue = made.then((isMade) => {
      waiting -= 1;
      // Drawing sooner would wind back controls that later taps have already changed.
      if (waiting) return;
      root.removeAttribute("aria-busy");
      draw();
      if (isMade && MOVES_WITH_A_RESULT.includes(move?.type)) showResult();
    });
    return queue;
  }

  /** As much as fits, and always its first line. */
  function showResult() {
    for (const selector of [".play-group-outcome", ".result-headline"]) {
      root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    }
  }

  function jumpTo(panel) {
    if (panel.matches("details")) panel.open = true;
    (panel.querySelector(":scope > summary") ?? panel).focus({ preventScroll: true });
    // What stands above the dice belongs with them.
    if (panel.matches(".play-roller")) scrollTo(0, 0);
    else panel.scrollIntoView();
  }

  /** Types a die into the field above a keypad, or with no text takes the last one away. */
  function press(key) {
    const input = key.closest(".control").querySelector("input");
    const [typed, text] = [input.value.trim(), key.dataset.types];
    const gap = typed && !typed.endsWith("+") ? " " : "";
    input.value = text ? typed + gap + text : typed.replace(/[^\s,;]*$/, "");
    sendValue(input);
  }

  function download(text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    const day = new Date().toLocaleDateString("sv");
    element("a", { href, download: `${playsheets.game.id}-${day}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function sendValue(control) {
    const value = control.type === "checkbox" ? (control.checked ? "yes" : "no") : control.value;
    send({ ...JSON.parse(control.dataset.move), value });
  }

  root.addEventListener("click", (event) => {
    const { target } = event;
    const [link, key] = [target.closest("[data-jumps]"), target.closest("[data-types]")];
    if (link) {
      // Following it would leave a trail for the Back button to wade through.
      event.preventDefault();
      jumpTo(document.getElementById(link.getAttribute("href").slice(1)));
    }
    if (key) press(key);
    const button = target.closest("button[data-move]:not([aria-disabled])");
    if (!button) return;
    // Some browsers leave the focus in a field when a button is tapped, and so report no change.
    if (document.activeElement?.isBeingTyped) document.activeElement.blur();
    send(JSON.parse(button.dataset.move));
  });
  root.addEventListener("keyup", ({ key, target }) => {
    if (key === "Enter" && target.dataset.enter) send(JSON.parse(target.dataset.enter));
  });
  root.addEventListener("change", ({ target }) => {
    if (target.dataset.move) sendValue(target);
  });

  byId("save").addEventListener("click", async () => {
    // A game with no move yet has no text, until the rules are asked for one.
    await (store.saved === null ? send({ type: "keep" }) : queue);
    if (store.saved !== null) download(store.saved);
  });
  byId("new").addEventListener("click", () => send({ type: "new_game" }));
  byId("open").addEventListener("click", () => byId("picker").click());
  byId("picker").addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    // The rules refuse anything this long, so there is no need to read more.
    const text = await file.slice(0, LARGEST_FILE_READ).text();
    target.value = "";
    send({ type: "open_file", text });
  });

  addEventListener("storage", ({ key }) => {
    if (key === store.key || key === null) send(null);
  });
  document.addEventListener("visibilitychange", () => {
    // A phone may never come back to this page, so what is being typed is sent now.
    if (document.hidden && document.activeElement?.isBeingTyped) sendValue(document.activeElement);
  });
  addEventListener("beforeunload", (event) => {
    if (store.isAdrift && store.saved !== null) event.preventDefault();
  });

  const opening = { view, choices };
  try {
    ({ view, choices } = store.recallPage(edition) ?? opening);
    draw();
  } catch {
    // What was remembered is damaged, and the rules will draw it afresh.
    ({ view, choices } = opening);
    draw();
  }
  send(null);
})();
