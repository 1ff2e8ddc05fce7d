// A look at what the game has stored. Only the game writes there.
"use strict";

/**
 * Empty if it is missing, damaged or out of reach.
 * @param {string} name
 * @returns {Record<string, any>}
 */
function storedItem(name) {
  try {
    return JSON.parse(localStorage.getItem(`twentynine.${name}`) || "") || {};
  } catch (error) {
    return {};
  }
}

function storedNames() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith("twentynine.")).sort();
  } catch (error) {
    return [];
  }
}

/** @param {string} record the hand in progress */
function isSaved(record) {
  return ["match", "daily", "practice"].some((name) => storedItem(name).record === record);
}
