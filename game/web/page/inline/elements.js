// The page's own elements, and the data that the build wrote into it.
"use strict";

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function builtIn(id) {
  return JSON.parse(byId(id).textContent || "");
}

/** @param {string} name */
function builtWith(name) {
  return /** @type {HTMLMetaElement} */ (document.querySelector(`meta[name="twentynine-${name}"]`)).content;
}

/** @type {Record<string, Part>} all that can be downloaded */
const PARTS = builtIn("parts");

function reloadPage() {
  location.reload();
}
