// What the game asks of the device: a screen that stays on, storage that lasts, and the home screen.
"use strict";

/** Returns `keepAwake`, for the game to say whether the screen should stay on. */
function makeWakeLock() {
  let isWanted = false;
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const isNeeded = () => isWanted && (!lock || lock.released);

  async function request() {
    if (!isNeeded()) return;
    const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (isNeeded()) lock = granted;
    else granted?.release();
  }

  // Safari grants it only within a tap, and every browser takes it back from a hidden tab.
  addEventListener("pointerup", request);
  document.addEventListener("visibilitychange", () => document.hidden || request());
  return (/** @type {boolean} */ wanted) => {
    isWanted = wanted;
    if (wanted) request();
    else {
      lock?.release();
      lock = undefined;
    }
  };
}

/**
 * Safari clears a site's storage after a week without a visit, unless it agrees not to.
 * @param {() => void} answered
 */
function makeLastingStorage(answered) {
  let isRefused = !navigator.storage?.persist;
  const isApp = matchMedia("(display-mode: standalone)").matches;
  return {
    async keepStorage() {
      isRefused = !(await navigator.storage?.persist?.().catch(() => false));
      answered();
    },
    mayLoseStorage: () => isRefused && !isApp,
  };
}

/** Returns `startAppAt`, for the game to say what a home-screen app's address should end with. */
function makeAppManifest() {
  const link = /** @type {HTMLLinkElement} */ (byId("app-manifest"));
  const absolute = (/** @type {string} */ path) => new URL(path, location.href).href;

  /** @param {string} fragment */
  function startAppAt(fragment) {
    const app = builtIn("app");
    app.start_url = absolute(app.start_url) + fragment;
    app.scope = absolute(app.scope);
    for (const icon of app.icons) icon.src = absolute(icon.src);
    link.href = fragment ? `data:application/manifest+json,${encodeURIComponent(JSON.stringify(app))}` : "manifest.json";
  }

  // Not before now, since WebKit keeps the first manifest that it reads, and may look as a page loads.
  startAppAt("");
  return startAppAt;
}
