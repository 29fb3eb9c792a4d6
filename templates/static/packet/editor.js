// The dialog in which one result is picked from its table, or written afresh.
"use strict";

/** Resolves to the flag for the edit that was chosen, or to null. */
playsheets.packet.askForEdit = (() => {
  const { element } = playsheets;
  const dialog = document.getElementById("packet:editor");
  const writing = dialog.querySelector("form");
  const words = dialog.querySelector("textarea");
  const picks = dialog.querySelector(".packet-picks");
  dialog.querySelector("[data-closes]").addEventListener("click", () => dialog.close());

  return (slot, text, { choices, writable, title }) =>
    new Promise((resolve) => {
      let edit = null;
      const choose = (verb, value) => {
        edit = [verb, `${slot}=${value}`];
        dialog.close();
      };
      const pick = ({ row, name, text, now }) =>
        element(
          "li",
          {},
          element(
            "button",
            { type: "button", "aria-current": now && "true", onclick: () => choose("pick", row) },
            element("span", { class: "hint" }, row),
            element("span", {}, name ? [element("b", {}, name), " "] : null, text),
          ),
        );
      document.getElementById("packet:slot").textContent = title || slot;
      writing.hidden = !writable;
      words.value = text;
      writing.onsubmit = (event) => {
        event.preventDefault();
        choose("write", words.value);
      };
      picks.hidden = choices.length === 0;
      picks.querySelector("ul").replaceChildren(...choices.map(pick));
      dialog.onclose = () => resolve(edit);
      dialog.showModal();
      dialog.scrollTop = 0;
    });
})();
