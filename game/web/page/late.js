// Fetch what only play with friends needs, when a player first asks for it. See also assets.js.
"use strict";

const LATE_PATIENCE_MS = 30_000;

/** @param {Uint8Array<ArrayBuffer>} source */
async function importSource(source) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * Each is checked against this page's own release, so a newer one's file is refused.
 * @param {Part[]} parts
 * @returns {Promise<Uint8Array<ArrayBuffer>[]>}
 */
function fetchLateParts(parts) {
  return new Promise((resolve, reject) => {
    const refuse = (/** @type {Error} */ cause) =>
      reject(new Error(`Check the connection, or reload if the site has been updated. ${cause.message}`));
    const timer = setTimeout(refuse, LATE_PATIENCE_MS, new Error("The download is taking too long"));
    Promise.all(parts.map((part) => new Download(part).bytes)).then(resolve, refuse).finally(() => clearTimeout(timer));
  });
}

/**
 * On a first visit the service worker may not have seen them go by.
 * @param {Part[]} parts
 */
async function keepLateParts(parts) {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage(parts.map((part) => part.url));
  } catch {
    // With no service worker they are fetched again on the next visit.
  }
}

/** @param {Pyodide} pyodide */
async function loadOnline(pyodide) {
  if (!isSecureContext) throw new Error("Online play needs a page that is served over HTTPS.");
  const { python, network, mqtt, qr } = builtIn("online-parts");
  const parts = [python, network, mqtt, qr];
  const [archive, ...sources] = await fetchLateParts(parts);
  const [{ makeNetwork }, mqttLibrary, qrLibrary] = await Promise.all(sources.map(importSource));
  pyodide.FS.writeFile("/app/online.zip", archive);
  pyodide.runPython("unpack_online()"); // in launch.py
  keepLateParts(parts);
  return makeNetwork(mqttLibrary, qrLibrary);
}

/**
 * What game/host/page_network.py calls. A success is kept, and a failure is tried afresh.
 * @param {Pyodide} pyodide
 */
function makeOnlineLoader(pyodide) {
  /** @type {Promise<object> | null} */
  let loading = null;
  return () =>
    (loading ??= loadOnline(pyodide).catch((error) => {
      loading = null;
      throw error;
    }));
}
