// What the page says itself, before the game runs or after it has stopped. See words.json.
"use strict";

/** @type {Record<string, Record<string, string>>} */
const PAGE_WORDS = builtIn("words");

/** The language that the game speaks, or is about to. */
function pageLanguage() {
  if (window.twentynine) return window.twentynine.language;
  const address = new URLSearchParams(location.search.toLowerCase());
  const asked = [address.get("language"), address.get("lang"), storedItem("settings").language];
  const languages = Object.keys(PAGE_WORDS);
  const chosen = asked.find((code) => code === "auto" || languages.includes(code));
  const browsers = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return [chosen, ...browsers].find((code) => languages.includes(code)) || "en";
}

/** @param {string} key */
function pageWords(key) {
  return PAGE_WORDS[pageLanguage()][key];
}
