// Fetch the sounds and the pictures that can wait, once the menu is up. The game plays without them.
"use strict";

/**
 * A failure is silent. It is tried again when the connection comes back, and on the next visit.
 * @param {Part} part
 * @returns {Promise<Uint8Array>}
 */
function fetchWhenPossible(part) {
  return new Promise((resolve) => {
    const attempt = () => new Download(part).bytes.then((bytes) => {
      removeEventListener("online", attempt);
      resolve(bytes);
    }, () => {});
    addEventListener("online", attempt);
    attempt();
  });
}

/** @param {Pyodide} pyodide */
async function loadLateAssets(pyodide) {
  const { assets } = builtIn("later-parts");
  pyodide.FS.writeFile("/app/later.zip", await fetchWhenPossible(assets));
  keepLateParts([assets]);
  await pyodide.runPythonAsync("await unpack_later()"); // in launch.py
}
