// Keeps what is typed or ticked on a sheet's page, on this device, until it is cleared.
"use strict";

(() => {
  const KEY = `playsheets:notes:${location.pathname}`;
  const notice = document.getElementById("site:notes");
  if (!notice) return;
  const fields = [...document.querySelectorAll(".sheet [name]:not(form *)")];
  const property = (field) => (field.type === "checkbox" ? "checked" : "value");

  function stored() {
    try {
      return new Map(JSON.parse(localStorage.getItem(KEY)));
    } catch {
      return new Map();
    }
  }

  function show() {
    const notes = stored();
    for (const field of fields) field[property(field)] = notes.get(field.name) ?? "";
    notice.hidden = !notes.size;
  }

  function keep({ target }) {
    const notes = stored();
    const value = target[property(target)];
    if (value) notes.set(target.name, value);
    else notes.delete(target.name);
    try {
      localStorage.setItem(KEY, JSON.stringify([...notes]));
      notice.hidden = !notes.size;
    } catch {
      // The notice says that they are kept, which is no longer so.
      notice.hidden = true;
    }
  }

  for (const field of fields) field.addEventListener("input", keep);
  addEventListener("storage", ({ key }) => key === KEY && show());
  notice.querySelector("button").onclick = () => {
    if (!confirm(playsheets.word("site_notes_confirm"))) return;
    localStorage.removeItem(KEY);
    show();
  };
  if (stored().size) show();
})();
