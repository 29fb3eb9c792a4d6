// Brings the page into line with a fresh drawing of it, keeping the nodes that stay. So focus,
// open folds and half-typed text survive, and a screen reader hears only what changed.
"use strict";

playsheets.play = {};

(() => {
  const keyOf = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

  function patchAttributes(old, fresh) {
    for (const { name } of [...old.attributes]) {
      if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
  }

  function patchNode(old, fresh) {
    if (old.nodeType === Node.TEXT_NODE) {
      if (old.data !== fresh.data) old.data = fresh.data;
      return;
    }
    const { value, checked } = fresh;
    patchAttributes(old, fresh);
    patchChildren(old, [...fresh.childNodes]);
    if (old.matches("[type=checkbox], [type=radio]")) old.checked = checked;
    else if (old.matches("input, select, textarea") && !old.isBeingTyped && old.value !== value) {
      old.value = value;
    }
  }

  function patchChildren(parent, children) {
    const spare = [...parent.childNodes];
    const matches = children.map((fresh) => {
      const index = spare.findIndex((old) => keyOf(old) === keyOf(fresh));
      return index < 0 ? null : spare.splice(index, 1)[0];
    });
    // Removed first, so that the nodes that stay need not move: moving one drops its focus.
    for (const old of spare) old.remove();
    children.forEach((fresh, index) => {
      const node = matches[index] ?? fresh;
      if (node !== fresh) patchNode(node, fresh);
      const there = parent.childNodes[index] ?? null;
      if (there !== node) parent.insertBefore(node, there);
    });
  }

  document.addEventListener("input", ({ target }) => {
    target.isBeingTyped = true;
  });
  for (const type of ["change", "focusout"]) {
    document.addEventListener(type, ({ target }) => {
      target.isBeingTyped = false;
    });
  }

  playsheets.play.patch = patchChildren;
})();
