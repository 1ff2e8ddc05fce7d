// Fetch a language's words and font, for those that come only when chosen. See web/languages.py.
"use strict";

/** @param {Part} part */
async function isKeptOffline(part) {
  try {
    return Boolean(await caches.match(part.url, { ignoreVary: true }));
  } catch {
    return false; // a sandboxed frame, or not a secure page
  }
}

/**
 * Null if it fails. The game looks for the files, and says so if they have not come.
 * @param {Part} part
 */
async function fetchLanguage(part) {
  try {
    const [archive] = await fetchLateParts([part]);
    keepLateParts([part]);
    return archive;
  } catch (error) {
    console.warn(error);
    return null;
  }
}

/** The one that the game is about to speak, and any fetched before, since a name may need its font. */
function fetchFirstLanguages() {
  return Promise.all(Object.entries(builtIn("language-parts")).map(async ([language, part]) =>
    (language === pageLanguage() || (await isKeptOffline(part)) ? fetchLanguage(part) : null)));
}

/**
 * @param {Pyodide} pyodide
 * @param {Uint8Array | null} archive
 */
function unpackLanguage(pyodide, archive) {
  if (archive) pyodide.unpackArchive(archive, "zip", { extractDir: "/app" });
}

/**
 * What game/host/page.py calls.
 * @param {Pyodide} pyodide
 */
function makeLanguageLoader(pyodide) {
  return async (/** @type {string} */ language) =>
    unpackLanguage(pyodide, await fetchLanguage(builtIn("language-parts")[language]));
}
