// Move to a newer release while the page is open, since a friend has one.
"use strict";

const UPDATE_PAUSE_MS = 30_000; // between two looks at the site

/** @param {Document} page */
function releaseOf(page) {
  return page.querySelector('meta[name="twentynine-release"]')?.getAttribute("content");
}

/** Returns once the offline cache, if there is one, has the site's release whole or has given up. */
async function updateOfflineCache() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => {}); // it may have the release already
  const worker = registration?.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
}

/** @param {string} fragment */
async function reloadIfOutOfDate(fragment) {
  await updateOfflineCache();
  // This is answered as a reload would be: by the newest whole cache, or else by the site.
  const reply = await fetch(location.pathname, { cache: "reload" });
  const theirs = releaseOf(new DOMParser().parseFromString(await reply.text(), "text/html"));
  const ours = releaseOf(document);
  // A host's caches may disagree, so a tab tries each step only once.
  const step = `twentynine.update ${ours} ${theirs}`;
  if (!theirs || theirs === ours || sessionStorage.getItem(step)) return;
  sessionStorage.setItem(step, "tried");
  history.replaceState(history.state, "", location.pathname + location.search + fragment);
  location.reload();
}

/** Returns `updateRelease`, which may be called as often as the game likes. */
function makeUpdater() {
  let isResting = false;
  return async (/** @type {string} */ fragment) => {
    if (isResting) return;
    isResting = true;
    await reloadIfOutOfDate(fragment).catch(console.warn); // offline, or in a sandboxed frame
    setTimeout(() => { isResting = false; }, UPDATE_PAUSE_MS);
  };
}
