// Instant search. The index is a script that is loaded when search is first opened.
"use strict";

(() => {
  const { element, loadScript, word } = playsheets;
  const MOST_RESULTS = 40;
  const SNIPPET = { before: 50, length: 170 };

  const dialog = document.getElementById("site:search");
  const input = dialog.querySelector("[type=search]");
  const withSecrets = dialog.querySelector("[type=checkbox]");
  const summary = dialog.querySelector("[aria-live]");
  const list = dialog.querySelector("ul");
  const sections = [];

  /** Without case or accents, and of the same length, so that positions carry over. */
  function folded(text) {
    const plain = (character) => character.normalize("NFD")[0].toLowerCase()[0];
    return text.replace(/[^ -@[-~\n]/g, plain).replace(/[‘’]/g, "'");
  }

  playsheets.addToSearch = (game) => {
    const folder = playsheets.site.root ? "" : `${game.folder}/`;
    for (const section of game.sections) {
      const heading = section.heading || section.title;
      sections.push({
        ...section,
        heading,
        address: `${folder}${section.page}.html#${encodeURIComponent(section.anchor)}`,
        where: [folder && game.title, section.title !== heading && section.title],
        folded: [heading, section.title, section.text].map(folded),
      });
    }
  };

  /** Zero unless every term is there. A heading counts most, and so does a whole word. */
  function score({ folded: [heading, title, text] }, terms) {
    const weigh = (field, term, weight) => {
      const pieces = field.split(term);
      const places = pieces.slice(0, -1);
      const startsWord = places.some((before) => !/[\p{L}\p{N}]$/u.test(before.slice(-2)));
      const endsWord = pieces.slice(1).some((after) => /^s?(?![\p{L}\p{N}])/u.test(after));
      const fit = startsWord ? (endsWord ? 6 : 4) : 1;
      return places.length && weight * fit + Math.min(places.length, 4) / 4;
    };
    const scores = terms.map((term) => {
      const own = weigh(heading, term, 5) + weigh(text, term, 1);
      return { own, all: own + weigh(title, term, 1) };
    });
    if (!scores.every(({ all }) => all) || !scores.some(({ own }) => own)) return 0;
    const phrase = terms.join(" ");
    const bonus = heading === phrase ? 20 : terms.length > 1 && text.includes(phrase) ? 10 : 0;
    return scores.reduce((sum, { all }) => sum + all, bonus);
  }

  function marked(text, terms) {
    const escaped = terms.map((term) => term.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
    let start = 0;
    return folded(text)
      .split(new RegExp(`(${escaped.join("|")})`))
      .map(({ length }, index) => {
        const part = text.slice(start, start + length);
        start += length;
        return index % 2 ? element("mark", {}, part) : part;
      });
  }

  /** The text from just before the first match, starting on a word. */
  function passage({ text, folded: [, , foldedText] }, terms) {
    const found = [terms.join(" "), ...terms].map((term) => foldedText.indexOf(term));
    const match = found.find((place) => place >= 0) ?? 0;
    const line = text.lastIndexOf("\n", match) + 1;
    const isFar = match - line > SNIPPET.before;
    const start = isFar ? text.lastIndexOf(" ", match - SNIPPET.before) + 1 : line;
    const from = Math.max(start, line, match - 2 * SNIPPET.before);
    return { text: text.slice(from), isCut: from > line };
  }

  function result(section, terms) {
    const { text, isCut } = passage(section, terms);
    const snippet = text.slice(0, SNIPPET.length).replaceAll("\n", " · ");
    // A text fragment takes the browser past the heading, to the very line.
    const opening = text.split("\n")[0].split(" ").slice(0, 8).join(" ");
    const isInText = !terms.every((term) => section.folded[0].includes(term));
    const fragment = `:~:text=${encodeURIComponent(opening).replaceAll("-", "%2D")}`;
    const link = element(
      "a",
      { href: section.address + (isInText ? fragment : "") },
      element("strong", {}, marked(section.heading, terms)),
      " ",
      section.secret && element("span", { class: "badge" }, word("gm_secret")),
      " ",
      element("span", { class: "hint" }, section.where.filter(Boolean).join(" · ")),
      element("p", {}, isCut && "…", marked(snippet, terms), text.length > SNIPPET.length && "…"),
    );
    return element("li", {}, link);
  }

  function show() {
    const terms = folded(input.value.normalize()).split(/\s+/).filter(Boolean);
    const hits = sections
      .filter(({ secret }) => !secret || withSecrets.checked)
      .map((section) => ({ section, score: score(section, terms) }))
      .filter((hit) => hit.score)
      .sort((one, other) => other.score - one.score);
    list.replaceChildren(...hits.slice(0, MOST_RESULTS).map((hit) => result(hit.section, terms)));
    const count = hits.length
      ? word("search_count", { count: hits.length })
      : word("search_nothing");
    summary.textContent = terms.length ? count : "";
  }

  async function search() {
    try {
      await Promise.all(playsheets.site.search.map(loadScript));
    } catch {
      summary.textContent = word("search_failed");
      return;
    }
    show();
  }

  function open() {
    dialog.showModal();
    input.select();
    search();
  }

  function moveFocus(step) {
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  }

  for (const button of document.querySelectorAll("[data-opens-search]")) button.onclick = open;
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target.closest("input, textarea, select, dialog");
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open();
  });
  dialog.addEventListener("input", search);
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target.closest("a, button")) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown") moveFocus(1);
    else if (event.key === "ArrowUp") moveFocus(-1);
    else if (event.key === "Escape") dialog.close();
    else if (event.key === "Enter" && event.target === input) list.querySelector("a")?.click();
    else return;
    event.preventDefault();
  });
})();
