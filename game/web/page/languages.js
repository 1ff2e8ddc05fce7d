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
 * It never fails: the game looks for the files, and says so if they have not come.
 * @param {Pyodide | Promise<Pyodide>} pyodide
 * @param {string} language
 */
async function loadLanguage(pyodide, language) {
  const part = builtIn("language-parts")[language];
  try {
    const [archive] = await fetchLateParts([part]);
    (await pyodide).unpackArchive(archive, "zip", { extractDir: "/app" });
    keepLateParts([part]);
  } catch (error) {
    console.warn(error);
  }
}

/**
 * The one that the game is about to speak, and any fetched before, since a name may need its font.
 * @param {Promise<Pyodide>} pyodide
 */
function loadFirstLanguages(pyodide) {
  return Promise.all(Object.entries(builtIn("language-parts")).map(async ([language, part]) => {
    if (language === pageLanguage() || (await isKeptOffline(part))) await loadLanguage(pyodide, language);
  }));
}
