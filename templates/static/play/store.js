// Keeps the saved game in this browser. It never writes over a game that it has not just read.
"use strict";

playsheets.play.openStore = (audience) => {
  // By folder and audience, so that two sites on one origin never meet each other's games.
  const key = `playsheets:${audience}:${location.pathname.replace(/[^/]*$/, "")}:game`;
  const pageKey = `${key}:page`;

  /** A game that storage would not take, and what storage held when the two parted. */
  let adrift = null;

  function read(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  }

  function write(name, text) {
    try {
      localStorage.setItem(name, text);
      return true;
    } catch {
      return false;
    }
  }

  function forgetPage() {
    if (read(pageKey) !== null) localStorage.removeItem(pageKey);
  }

  return {
    key,

    /** The saved game's text, or null for a new game. */
    get saved() {
      return adrift ? adrift.text : read(key);
    },

    get isAdrift() {
      return adrift !== null;
    },

    /** What storage holds, if the rules could not open it. */
    get unreadable() {
      return adrift?.problem ? { text: adrift.partedFrom, problem: adrift.problem } : null;
    },

    save(text) {
      const partedFrom = adrift ? adrift.partedFrom : read(key);
      const mayWrite = !adrift?.problem && read(key) === partedFrom;
      // The page can be drawn again, so it gives up its room to the game.
      if (mayWrite) forgetPage();
      adrift = mayWrite && write(key, text) ? null : { ...adrift, text, partedFrom };
    },

    /** Leaves what storage holds alone, and plays on from a new game in memory. */
    stepAround(problem) {
      adrift = { text: null, partedFrom: read(key), problem };
    },

    /** Lets the game in memory take the place of the unreadable one. */
    release() {
      const { text, partedFrom } = adrift;
      adrift = { text, partedFrom };
      if (text !== null) return this.save(text);
      if (read(key) === partedFrom) localStorage.removeItem(key);
      adrift = null;
    },

    /** The page as last drawn, which is shown again at once while Python starts. */
    rememberPage(edition, page) {
      if (!adrift && read(key) !== null) write(pageKey, JSON.stringify({ edition, page }));
    },

    recallPage(edition) {
      try {
        const kept = JSON.parse(read(pageKey));
        return kept.edition === edition && read(key) !== null ? kept.page : null;
      } catch {
        return null;
      }
    },
  };
};
