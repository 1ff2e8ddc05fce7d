// Load the parts that come after the start: the bots' kernel, sounds, practice, online play and languages.
// game/web/parts.py says what each holds.
"use strict";

// Silence is counted in ticks, so that a phone's sleep is not taken for a stall.
const STALL_TICK_MS = 1000;
const STALLED_TICKS = 15;
/** @type {Set<string>} */
const LOADED_PARTS = new Set();

/**
 * Rejects if nothing arrives for too long.
 * @param {Download[]} downloads
 * @returns {Promise<unknown>}
 */
function unlessStalled(downloads) {
  return new Promise((resolve, reject) => {
    let arrived = 0, silence = 0;
    const timer = setInterval(() => {
      const before = arrived;
      arrived = downloads.reduce((sum, download) => sum + download.arrived, 0);
      silence = arrived === before ? silence + 1 : 0;
      if (silence < STALLED_TICKS) return;
      clearInterval(timer);
      reject(new Error("nothing is arriving"));
    }, STALL_TICK_MS);
    Promise.all(downloads.map((download) => download.bytes)).then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/** @param {Part} part */
async function isKeptOffline(part) {
  try {
    return Boolean(await caches.match(Object.values(part.files)[0].url, { ignoreVary: true }));
  } catch {
    return false; // a sandboxed frame, or not a secure page
  }
}

/**
 * Returns `load`, which fetches a part, unpacks its archive and gives its other files.
 * Each file is checked against this page's own release. A success is kept, and a failure is tried afresh.
 * @param {Promise<Pyodide>} installed once there is a file system to unpack into
 * @returns {Load}
 */
function makeLoader(installed) {
  /** @type {Map<string, Promise<Files>>} */
  const loads = new Map();
  /** @type {Set<string>} */
  const failed = new Set();

  /** @param {string} name */
  async function fetchPart(name) {
    const part = PARTS[name];
    // Or a second try would queue behind a stalled first.
    const downloads = startDownloads(part, failed.has(name) ? "reload" : "default");
    if (name !== "later") await unlessStalled(Object.values(downloads));
    const { archive, ...files } = Object.fromEntries(
      await Promise.all(Object.entries(downloads).map(async ([file, { bytes }]) => [file, await bytes])),
    );
    if (archive) {
      const pyodide = await installed;
      unpackArchive(pyodide.FS, "/app", archive);
      pyodide.pyimport("launch").notice_new_files();
    }
    LOADED_PARTS.add(name);
    return files;
  }

  return (name) => {
    const loading = loads.get(name) ?? fetchPart(name).catch((error) => {
      loads.delete(name);
      failed.add(name);
      throw error;
    });
    loads.set(name, loading);
    return loading;
  };
}

/**
 * The language that the game is about to speak, and any fetched before, since a name may need its font.
 * @param {Load} load
 */
function loadFirstLanguages(load) {
  return Promise.all(Object.keys(PARTS).filter((name) => name.startsWith("language-")).map(async (name) => {
    if (name === `language-${pageLanguage()}` || (await isKeptOffline(PARTS[name]))) await load(name).catch(console.warn);
  }));
}

/**
 * The game plays without these, so a failure is silent. It is tried again when the connection comes back.
 * @param {Load} load
 */
function loadLaterAssets(load) {
  return new Promise((resolve) => {
    const attempt = () => load("later").then(resolve).finally(() => load("practice")).catch(() => {});
    addEventListener("online", attempt);
    attempt();
  });
}

/** @param {BlobPart} source */
function scriptAddress(source) {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/** @param {BlobPart} source */
async function importSource(source) {
  const address = scriptAddress(source);
  try {
    return await import(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * The wrappers import the library by its package's name, which means nothing to a browser.
 * @param {Files} files
 */
async function importSodium(files) {
  const address = scriptAddress(files.sodium);
  try {
    const source = new TextDecoder().decode(files.wrappers).replace('"libsodium-sumo"', `"${address}"`);
    const { default: sodium } = await importSource(source);
    await sodium.ready;
    return sodium;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * Returns `loadOnline`, which gives game/host/browser/network.py the page's one network.
 * @param {Load} load
 */
function makeOnlineLoader(load) {
  /** @type {object | undefined} */
  let network;
  return async () => {
    if (network) return network;
    if (!isSecureContext) throw new Error("Online play needs a page that is served over HTTPS.");
    const files = await load("online").catch((cause) => {
      throw new Error(`Check the connection, or reload if the site has been updated. ${cause.message}`);
    });
    const scripts = [files.network, files.mqtt, files.qr].map(importSource);
    const [sodium, { makeNetwork }, mqtt, qr] = await Promise.all([importSodium(files), ...scripts]);
    return (network ??= makeNetwork(mqtt, sodium, qr));
  };
}
