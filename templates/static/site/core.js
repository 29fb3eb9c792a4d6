// The namespace that every script shares. Scripts are classic, because file:// refuses modules.
"use strict";

// The page's settings have come first, as `playsheets.site`.
(() => {
  const SVG = "http://www.w3.org/2000/svg";
  const loadedScripts = new Map();

  function fill(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes ?? {})) {
      if (typeof value === "function") node.addEventListener(name.replace(/^on/, ""), value);
      else if (value === true) node.setAttribute(name, "");
      else if (value !== false && value != null) node.setAttribute(name, value);
    }
    node.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
    return node;
  }

  /** element("button", {class: "button", onclick}, "Text"). Strings are always text. */
  function element(tag, attributes, ...children) {
    return fill(document.createElement(tag), attributes, children);
  }

  function svgElement(tag, attributes, ...children) {
    return fill(document.createElementNS(SVG, tag), attributes, children);
  }

  /** One of the symbols in pages/icons.html. */
  function icon(name) {
    const symbol = svgElement("use", { href: `#icon:${name}` });
    return svgElement("svg", { class: "icon", "aria-hidden": "true" }, symbol);
  }

  /** A fixed word of the game, with its {placeholders} filled. */
  function word(key, values = {}) {
    const text = playsheets.site.words[key] ?? key;
    return text.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
  }

  /** Runs a script once. One that could not be loaded is tried again at the next call. */
  function loadScript(src) {
    if (!loadedScripts.has(src)) {
      const loading = new Promise((onload, onerror) => {
        document.head.append(element("script", { src, onload, onerror }));
      });
      loading.catch(() => loadedScripts.delete(src));
      loadedScripts.set(src, loading);
    }
    return loadedScripts.get(src);
  }

  /** Nothing in a browser may be seeded by the clock: two phones can share a millisecond. */
  function randomSeed() {
    return crypto.getRandomValues(new Uint32Array(3)).join("-");
  }

  /** An error from the rules, as a block to show. */
  function problem({ message, hint }) {
    const sentence = message.charAt(0).toUpperCase() + message.slice(1);
    return element(
      "div",
      { class: "notice notice-problem" },
      element("strong", {}, sentence),
      hint ? element("p", {}, hint) : null,
    );
  }

  Object.assign(playsheets, { element, svgElement, icon, word, loadScript, randomSeed, problem });
})();
