// Start Pyodide on the downloaded parts, and play the game in it.
"use strict";

const SITE_PACKAGES = "/lib/python3.13/site-packages";
const OFFLINE_CACHE_DELAY_MS = 500; // the first frame comes first

/**
 * Pyodide is handed whole files, since it only logs a failed download and then waits for ever.
 * @param {Record<string, Download>} downloads
 * @returns {Promise<Pyodide>}
 */
async function loadRuntime(downloads) {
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
  const pyodide = await loadPyodide({
    indexURL: `${wasmAddress}#`, // Pyodide adds the file's name, and a blob ignores what follows #
    stdLibURL,
    lockFileContents: new TextDecoder().decode(lock),
    env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" },
  });
  for (const address of await Promise.all(addresses)) URL.revokeObjectURL(address);
  return pyodide;
}

/**
 * A bare import would compile on the main thread, which Chrome refuses before version 115.
 * loadPackage needs tarfile and importlib.metadata: 50 KB more to fetch, and 110 ms more to start.
 * @param {Pyodide} pyodide
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function addLibrary(pyodide, path, bytes) {
  return new Promise((resolve, reject) => {
    const refuse = () => reject(new Error(`Could not link ${path}`));
    pyodide.FS.createPreloadedFile(path, "", bytes, true, true, resolve, refuse);
  });
}

/**
 * Put pygame where Python finds it, and the game where launch.py does.
 * @param {Pyodide} pyodide
 * @param {Record<string, Download>} downloads
 */
async function install(pyodide, downloads) {
  const libraries = Object.keys(downloads).filter((name) => name.endsWith(".so"));
  pyodide.unpackArchive(await downloads.wheel.bytes, "zip", { extractDir: SITE_PACKAGES });
  const linking = [];
  for (const name of libraries) linking.push(addLibrary(pyodide, `${SITE_PACKAGES}/${name}`, await downloads[name].bytes));
  pyodide.FS.mkdir("/app");
  for (const name of ["game", "bytecode"]) pyodide.FS.writeFile(`/app/${name}.zip`, await downloads[name].bytes);
  pyodide.runPython(new TextDecoder().decode(await downloads.launch.bytes));
  pyodide.runPython("prepare()");
  await Promise.all(linking);
  return pyodide;
}

async function registerServiceWorker() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    await registration.update();
  } catch {
    // Offline, in a sandboxed frame, or not a secure page: the game still plays.
  }
}

/** @param {Record<string, Download>} downloads */
async function boot(downloads) {
  const installed = loadRuntime(downloads).then((started) => install(started, downloads));
  const load = makeLoader(installed);
  const bridge = makeBridge(load);
  /** @param {any} error */
  const crash = (error) => showCrash(error, bridge.record());
  // A fault inside WebAssembly ends the runtime without ever reaching Python.
  addEventListener("error", (event) => event.error?.pyodide_fatal_error && crash(event.error));
  addEventListener("unhandledrejection", (event) => event.reason?.pyodide_fatal_error && crash(event.reason));

  const languages = loadFirstLanguages(load);
  const pyodide = await installed;
  await languages;
  pyodide.canvas.setCanvas2D(/** @type {HTMLCanvasElement} */ (byId("canvas")));
  Object.assign(bridge, { readFile: (/** @type {string} */ path) => pyodide.FS.readFile(path) });
  pyodide.registerJsModule("twentynine_page", bridge);
  pyodide.runPythonAsync("await launch()").catch(crash);
  // The first bid needs the kernel, and can do without the rest.
  bridge.firstFrame.then(bridge.kernel.prepare).then(() => loadLaterAssets(load)).then(bridge.tellArrived);
  setTimeout(registerServiceWorker, OFFLINE_CACHE_DELAY_MS);
}
