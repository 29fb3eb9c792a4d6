// Runs the Python rules in Pyodide, off the page's thread. It starts from a data: URL and is
// handed every file, because a page opened from disk may neither fetch nor import one.

// Pyodide wants an address for its files. Nothing is ever asked of it.
const NOWHERE = "https://pyodide.invalid/";

function decoded(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function unpacked(base64) {
  return new Response(decoded(base64)).body.pipeThrough(new DecompressionStream("gzip"));
}

function response(base64, type) {
  return new Response(unpacked(base64), { headers: { "Content-Type": type } });
}

async function importPacked(base64) {
  return import(URL.createObjectURL(await response(base64, "text/javascript").blob()));
}

async function start(files) {
  // Both are unpacked from now on, while the scripts load.
  const answers = {
    "pyodide.asm.wasm": response(files["pyodide.asm.wasm"], "application/wasm"),
    "python_stdlib.zip": response(files["python_stdlib.zip"], "application/zip"),
  };
  globalThis.fetch = async (address) => answers[String(address).slice(NOWHERE.length)];
  const [loader, engine, rules] = await Promise.all([
    importPacked(files["pyodide.mjs"]),
    importPacked(files["pyodide.asm.mjs"]),
    response(files["rules.zip"], "application/zip").arrayBuffer(),
  ]);
  const pyodide = await loader.loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: await response(files["pyodide-lock.json"], "application/json").text(),
    createPyodideModule: engine.default,
  });
  pyodide.FS.writeFile("/rules.zip", new Uint8Array(rules));
  pyodide.pyimport("sys").path.append("/rules.zip");
  return pyodide.pyimport("playsheets.rules.api").call;
}

let call;

globalThis.onmessage = async ({ data }) => {
  try {
    if (data.files) call = await start(data.files);
    postMessage({ id: data.id, reply: data.files ? "" : call(data.request) });
  } catch (error) {
    postMessage({ id: data.id, failure: String(error) });
  }
};
