// Start Python with the game imported: from a snapshot of its memory if one is kept, or else afresh.
"use strict";

const SNAPSHOT = "snapshot";

/** @param {Record<string, Download>} downloads */
async function compileRuntime(downloads) {
  // Pyodide would run Python on switched stacks, which the game has no use for. Chromium's memory
  // sampler reads past the end of such a stack, and that killed about one page load in 400.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  const [{ loadPyodide }, , compiled] = await Promise.all([
    downloads.loader.bytes.then(importSource),
    downloads.script.bytes.then(importSource),
    downloads.wasm.bytes.then((bytes) => WebAssembly.compile(bytes)),
  ]);
  return { loadPyodide, compiled };
}

/**
 * Pyodide is handed whole files, since it only logs a failed download and then waits for ever.
 * @param {Awaited<ReturnType<typeof compileRuntime>>} runtime
 * @param {Record<string, Download>} downloads
 * @param {Uint8Array} [snapshot]
 * @returns {Promise<Pyodide>}
 */
async function loadRuntime({ loadPyodide, compiled }, downloads, snapshot) {
  const stdLibURL = URL.createObjectURL(new Blob([await downloads.stdlib.bytes]));
  const lock = await downloads.lock.bytes;
  // Pyodide can only fetch its module. It is given an empty one to fetch, and this one in its place.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    return { module: compiled, instance: await WebAssembly.instantiate(compiled, imports) };
  };
  const indexURL = URL.createObjectURL(new Blob());
  try {
    return await new Promise((resolve, reject) => loadPyodide({
      indexURL: `${indexURL}#`, // Pyodide adds the file's name, and a blob ignores what follows #
      stdLibURL,
      lockFileContents: new TextDecoder().decode(lock),
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", LANG: "C.UTF-8" },
      fsInit: (/** @type {PyodideFiles} */ system) => layOutFiles(system, downloads).catch(reject),
      _loadSnapshot: snapshot,
    }).then(resolve, reject));
  } finally {
    URL.revokeObjectURL(stdLibURL); // not the other, which may still be on its way
  }
}

/**
 * Python's memory, before it has seen anything of the player's or of the page.
 * These calls are private to Pyodide, so a failure only means that there is no snapshot.
 * @param {Pyodide} pyodide
 */
function takeSnapshot(pyodide) {
  try {
    // Set from the start, this would put a proxy round all that the game touches in the page.
    pyodide._api.config._makeSnapshot = true;
    return pyodide.makeMemorySnapshot();
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

/** What a snapshot depends on beside the release. Pyodide calls Python in another way on iOS. */
function snapshotKey() {
  return `${navigator.userAgent} ${navigator.maxTouchPoints}`;
}

/**
 * `snapshot` is a new one, which is worth keeping.
 * @param {Record<string, Download>} downloads
 * @returns {Promise<{pyodide: Pyodide, snapshot?: Uint8Array<ArrayBuffer>}>}
 */
async function startPython(downloads) {
  const [runtime, kept] = await Promise.all([compileRuntime(downloads), readKept(SNAPSHOT, snapshotKey())]);
  const restored = kept && await loadRuntime(runtime, downloads, kept).catch(console.warn);
  if (restored) return { pyodide: restored };
  const pyodide = await loadRuntime(runtime, downloads);
  pyodide.pyimport("launch").prepare();
  return { pyodide, snapshot: isSecureContext ? takeSnapshot(pyodide) : undefined };
}

/** @param {ReturnType<typeof startPython>} started */
async function keepSnapshot(started) {
  const python = await started;
  if (python.snapshot) keep(SNAPSHOT, snapshotKey(), python.snapshot);
  delete python.snapshot;
}
