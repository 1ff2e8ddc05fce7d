// The notice that covers the page: a failure with its details, or text to copy.
"use strict";

/**
 * @param {{title: string, text?: string, button: string}} keys what to say, from words.json
 * @param {string} details
 * @param {() => void} press
 */
function showNotice(keys, details, press) {
  const field = /** @type {HTMLTextAreaElement} */ (byId("notice-details"));
  byId("notice").lang = pageLanguage();
  byId("notice-title").textContent = pageWords(keys.title);
  byId("notice-text").textContent = keys.text ? pageWords(keys.text) : "";
  field.value = details;
  byId("notice-copied").textContent = "";
  byId("notice-copy").textContent = pageWords("copy");
  byId("notice-copy").onclick = async () => {
    byId("notice-copied").textContent = pageWords((await copyField(field)) ? "copy.done" : "copy.refused");
  };
  byId("notice-close").textContent = pageWords(keys.button);
  byId("notice-close").onclick = press;
  byId("notice").hidden = false;
  byId("notice-copy").focus(); // a key that was meant for the game must not reload the page
}

/**
 * Whether the text was copied.
 * @param {HTMLTextAreaElement} field
 */
async function copyField(field) {
  field.select();
  try {
    // The older call comes first, since it works in frames that withhold the clipboard.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(field.value);
    return true;
  } catch (error) {
    return false;
  }
}

/** @param {string} text */
function offerToCopy(text) {
  showNotice({ title: "copy.title", button: "close" }, text, () => {
    byId("notice").hidden = true;
  });
}

/**
 * Stop with a notice whose button loads the page again.
 * @param {{title: string, text: string, button: string}} keys
 * @param {any} error
 * @param {string} [record] the hand in progress
 */
function showFailure(keys, error, record) {
  console.error(error);
  const details = [record, (error && error.message) || String(error), navigator.userAgent];
  showNotice(keys, details.filter(Boolean).join("\n"), reloadPage);
  byId("loading").hidden = byId("early").hidden = true;
  byId("table").inert = true;
  if (window.twentynine) window.twentynine = Object.assign({}, window.twentynine, { screen: "error", controls: [] });
}

/**
 * @param {any} error
 * @param {string} [record] the hand in progress
 */
function showCrash(error, record) {
  dropKept(); // in case the fault lies there
  const text = record && isSaved(record) ? "crashed.saved" : "crashed";
  showFailure({ title: "crashed.title", text, button: "reload" }, error, record);
}
