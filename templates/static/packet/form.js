// The form of players, options and limits, as a list of flags and back again.
"use strict";

playsheets.packet.form = (() => {
  const node = document.getElementById("packet:choices").querySelector("form");
  const all = (selector, within = node) => [...within.querySelectorAll(selector)];
  const chosenRecipe = () => node.querySelector("[name=recipe]:checked").value;
  const chosenFields = () => node.querySelector("[data-recipe]:enabled");
  const optionName = (field) => field.name.slice("set:".length);

  function showRecipe() {
    for (const fields of all("[data-recipe]")) {
      fields.hidden = fields.disabled = fields.dataset.recipe !== chosenRecipe();
    }
  }

  /** All but the seed and the edits. */
  function flags() {
    const fields = chosenFields();
    const players =
      fields.querySelector("[name=names]")?.value.trim() ||
      fields.querySelector("[name^=players]:checked")?.value;
    const setting = (field) => {
      const value = field.type === "checkbox" ? (field.checked ? "yes" : "no") : field.value;
      return ["set", `${optionName(field)}=${value}`];
    };
    return [
      ["recipe", chosenRecipe()],
      ...(players ? [["players", players]] : []),
      ...all("[name^='set:']", fields).map(setting),
      ...all("[name=avoid]:checked").map(({ value }) => ["avoid", value]),
    ];
  }

  /** Sets the form to a packet's `options`. */
  function show({ recipe, players, names, avoid, set }) {
    for (const radio of all("[name=recipe]")) radio.checked = radio.value === recipe;
    showRecipe();
    for (const box of all("[name=avoid]")) box.checked = avoid.includes(box.value);
    for (const field of all("input, select", chosenFields())) {
      if (field.name === "names") field.value = names.join(", ");
      else if (field.type === "radio") field.checked = Number(field.value) === players;
      else field[field.type === "checkbox" ? "checked" : "value"] = set[optionName(field)];
    }
    node.elements.seed.value = "";
  }

  node.addEventListener("change", ({ target }) => target.name === "recipe" && showRecipe());
  return { node, flags, show, seed: () => node.elements.seed.value.trim() };
})();
