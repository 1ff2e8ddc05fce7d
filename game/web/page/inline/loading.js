// The loading page: progress, a tip to read, and a way out when nothing is happening.
"use strict";

const LOADING_TICK_MS = 250; // painting for every chunk would take time from the start
const TIP_MS = 8000;
const STALL_MS = 15000;

/**
 * Keep the page up to date until the game, or a failure, hides it.
 * @param {Download[]} downloads
 */
function showLoading(downloads) {
  const tips = Object.keys(PAGE_WORDS.en).filter((key) => key.startsWith("tip."));
  const firstTip = Math.floor(Math.random() * tips.length);
  const language = pageLanguage();
  const words = PAGE_WORDS[language];
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  let lastDone = 0;
  let lastChange = performance.now();

  /** @param {string} id @param {string} text */
  function write(id, text) {
    if (byId(id).textContent !== text) byId(id).textContent = text; // or a screen reader says it again
  }

  /** @param {number} bytes */
  function megabytes(bytes) {
    const figure = (bytes / 1e6).toFixed(1);
    return language === "bn" ? figure.replace(/\d/g, (digit) => "০১২৩৪৫৬৭৮৯"[Number(digit)]) : figure;
  }

  function update() {
    if (byId("loading").hidden) return;
    const now = performance.now();
    const done = downloads.reduce((sum, download) => sum + download.wireArrived, 0);
    const total = downloads.reduce((sum, download) => sum + download.wireSize, 0);
    const awaited = downloads.filter((download) => !download.isDone);
    if (done !== lastDone) [lastDone, lastChange] = [done, now];
    const isStuck = now - lastChange > STALL_MS;
    const [going, stuck] = awaited.length ? ["loading", "stalled"] : ["starting", "slow"];
    bar.value = done / total;
    write("megabytes", words.megabytes.replace("{done}", megabytes(done)).replace("{total}", megabytes(total)));
    write("status", words[isStuck ? stuck : going]);
    write("tip", words[tips[(firstTip + Math.floor(now / TIP_MS)) % tips.length]]);
    write("awaited", awaited.map((download) => download.file.url.replace(/.*\/|\?.*/g, "")).join(", "));
    byId("stuck").hidden = !isStuck;
    byId("tip").hidden = isStuck;
    if (isStuck) byId("early").hidden = true;
    setTimeout(update, LOADING_TICK_MS);
  }

  document.documentElement.lang = language;
  write("loading-title", words.title);
  write("retry", words.retry);
  byId("retry").onclick = reloadPage; // a closure here would keep every download in memory
  bar.setAttribute("aria-label", words.loading);
  update();
}
