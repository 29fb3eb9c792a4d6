// Reloads a previewed page once its content has changed. Polling, unlike a held connection,
// works in any number of tabs and outlasts a restart of the server.
(() => {
  const { address, stamp } = document.currentScript.dataset;
  const EVERY_MS = 120;
  const RETRY_MS = 1000;

  async function look() {
    try {
      const reply = await fetch(address);
      if (reply.ok && (await reply.text()) !== stamp) {
        location.reload();
      } else {
        setTimeout(look, EVERY_MS);
      }
    } catch {
      setTimeout(look, RETRY_MS);
    }
  }

  look();
})();
