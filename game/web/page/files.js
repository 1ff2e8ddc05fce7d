// Lay the downloaded files out in Pyodide's file system. Python would take ten times as long.
"use strict";

const SITE_PACKAGES = "/lib/python3.13/site-packages";
const ZIP_ENTRY = 0x04034b50;

/**
 * @param {PyodideFiles} system
 * @param {string} folder
 * @param {Uint8Array} archive a zip as archives.py writes them, with nothing compressed
 */
function unpackArchive(system, folder, archive) {
  const view = new DataView(archive.buffer, archive.byteOffset);
  const made = new Set();
  for (let entry = 0; view.getUint32(entry, true) === ZIP_ENTRY; ) {
    const name = entry + 30, start = name + view.getUint16(entry + 26, true);
    const end = start + view.getUint32(entry + 18, true);
    const path = `${folder}/${new TextDecoder().decode(archive.subarray(name, start))}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) system.mkdirTree(parent);
    made.add(parent);
    system.writeFile(path, archive.subarray(start, end), { canOwn: true });
    entry = end;
  }
}

/**
 * A bare import would compile on the main thread, which Chrome refuses before version 115.
 * @param {PyodideFiles} system
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function addLibrary(system, path, bytes) {
  return new Promise((resolve, reject) => {
    const refuse = () => reject(new Error(`Could not link ${path}`));
    system.createPreloadedFile(path, "", bytes, true, true, resolve, refuse, false, true);
  });
}

/**
 * Put pygame where Python finds it, and the game where launch.py does. This comes before Python
 * starts, so that pygame's library lies where a snapshot expects it.
 * @param {PyodideFiles} system
 * @param {Record<string, Download>} downloads
 */
async function layOutFiles(system, downloads) {
  unpackArchive(system, SITE_PACKAGES, await downloads.wheel.bytes);
  unpackArchive(system, "/app", await downloads.game.bytes);
  system.writeFile("/app/bytecode.zip", await downloads.bytecode.bytes, { canOwn: true });
  for (const name of Object.keys(downloads).filter((each) => each.endsWith(".so"))) {
    await addLibrary(system, `${SITE_PACKAGES}/${name}`, await downloads[name].bytes);
  }
}
