// Start Python with the game imported: from a snapshot of its memory if one is kept, or else afresh.
"use strict";

const SNAPSHOT = "snapshot";

/**
 * Pyodide is handed whole files, since it only logs a failed download and then waits for ever.
 * @param {Record<string, Download>} downloads
 * @param {Uint8Array} [snapshot]
 * @returns {Promise<Pyodide>}
 */
async function loadRuntime(downloads, snapshot) {
  // Pyodide would run Python on switched stacks, which the game has no use for. Chromium's memory
  // sampler reads past the end of such a stack, and that killed about one page load in 400.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  const addresses = ["loader", "script", "wasm", "stdlib"].map(async (name) => {
    const { bytes, file } = downloads[name];
    return URL.createObjectURL(new Blob([await bytes], { type: file.type }));
  });
  const [loader, script, wasm, stdlib] = addresses;
  const [{ loadPyodide }, , wasmAddress, stdLibURL, lock] = await Promise.all([
    loader.then((address) => import(address)),
    script.then((address) => import(address)),
    wasm,
    stdlib,
    downloads.lock.bytes,
  ]);
  try {
    return await new Promise((resolve, reject) => loadPyodide({
      indexURL: `${wasmAddress}#`, // Pyodide adds the file's name, and a blob ignores what follows #
      stdLibURL,
      lockFileContents: new TextDecoder().decode(lock),
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", LANG: "C.UTF-8" },
      fsInit: (/** @type {PyodideFiles} */ system) => layOutFiles(system, downloads).catch(reject),
      _loadSnapshot: snapshot,
    }).then(resolve, reject));
  } finally {
    for (const address of await Promise.all(addresses)) URL.revokeObjectURL(address);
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
  const kept = await readKept(SNAPSHOT, snapshotKey());
  const restored = kept && await loadRuntime(downloads, kept).catch(console.warn);
  if (restored) return { pyodide: restored };
  const pyodide = await loadRuntime(downloads);
  pyodide.pyimport("launch").prepare();
  return { pyodide, snapshot: canKeep() ? takeSnapshot(pyodide) : undefined };
}

/** @param {ReturnType<typeof startPython>} started */
async function keepSnapshot(started) {
  const python = await started;
  if (python.snapshot) keep(SNAPSHOT, snapshotKey(), python.snapshot);
  delete python.snapshot;
}
