// Runs before the page is drawn, so that a chosen light or dark never flashes the other.
"use strict";

(() => {
  const KEY = "playsheets:scheme";
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemScheme = () => (system.matches ? "dark" : "light");

  function chosen() {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null;
    }
  }

  function apply(scheme = chosen() ?? systemScheme()) {
    root.dataset.scheme = scheme;
    document.getElementById("site:scheme")?.setAttribute("aria-pressed", scheme === "dark");
  }

  function toggle() {
    const scheme = root.dataset.scheme === "dark" ? "light" : "dark";
    apply(scheme);
    try {
      // Choosing what the system has means following the system again.
      if (scheme === systemScheme()) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, scheme);
    } catch {
      // Without storage, the choice lasts as long as the page.
    }
  }

  root.classList.add("js");
  apply();
  system.addEventListener("change", () => apply());
  document.addEventListener("DOMContentLoaded", () => {
    apply();
    document.getElementById("site:scheme").addEventListener("click", toggle);
  });
})();
