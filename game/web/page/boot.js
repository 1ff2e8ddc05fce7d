// Play the game in Pyodide, on the downloaded parts.
"use strict";

const OFFLINE_CACHE_DELAY_MS = 500; // the first frame comes first

/** @param {() => void} onReady */
async function registerServiceWorker(onReady) {
  try {
    navigator.serviceWorker.addEventListener("controllerchange", onReady);
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    await registration.update();
  } catch {
    // Offline, in a sandboxed frame, or not a secure page: the game still plays.
  }
}

/**
 * @param {Record<string, Download>} downloads
 * @param {EarlyMenu} earlyMenu
 */
async function boot(downloads, earlyMenu) {
  const started = startPython(downloads);
  const installed = started.then((python) => python.pyodide);
  const load = makeLoader(installed);
  const languages = loadFirstLanguages(load);
  // A return visit may go straight to the table, and has nothing to download.
  const isReturn = hasOfflineCache();
  if (isReturn) load("kernel").catch(() => {}); // the bots report it when they are wanted
  const sound = makeSound();
  byId("early").addEventListener("click", sound.unlock);
  let record = () => "";
  /** @param {any} error */
  const crash = (error) => showCrash(error, record());
  // A fault inside WebAssembly ends the runtime without ever reaching Python.
  addEventListener("error", (event) => event.error?.pyodide_fatal_error && crash(event.error));
  addEventListener("unhandledrejection", (event) => event.reason?.pyodide_fatal_error && crash(event.reason));

  const pyodide = await installed;
  await languages;
  const bridge = makeBridge(pyodide, load, sound, earlyMenu);
  record = bridge.record;
  if (isReturn) bridge.kernel.prepare();
  pyodide.canvas.setCanvas2D(/** @type {HTMLCanvasElement} */ (byId("canvas")));
  await new Promise((resolve) => setTimeout(resolve)); // a tap that came meanwhile is heard first
  pyodide.registerJsModule("twentynine_page", bridge);
  pyodide.pyimport("launch").play().catch(crash);
  // The first bid needs the kernel, and can do without the rest.
  bridge.firstFrame.then(bridge.kernel.prepare).then(() => loadLaterAssets(load)).then(bridge.tellArrived);
  bridge.firstRest.then(() => keepSnapshot(started));
  setTimeout(registerServiceWorker, OFFLINE_CACHE_DELAY_MS, bridge.tellStored);
}
