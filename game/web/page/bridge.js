// What the page does for the game: input and frame pacing, with the other scripts' work.
// game/host/browser/page.py is the other end.
"use strict";

/**
 * @param {Pyodide} pyodide
 * @param {Load} load
 * @param {ReturnType<typeof makeSound>} sound
 * @param {EarlyMenu} earlyMenu
 */
function makeBridge(pyodide, load, sound, earlyMenu) {
  const table = byId("table");
  const memory = () => pyodide._module.HEAP32;
  const queue = [];
  const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Escape", "PageUp", "PageDown"];
  let wake = () => {};
  let lastPointer = -Infinity;
  let takeInput = () => {};
  let nextFrame = () => {};
  let size;
  let isWoken = false;
  let record = "";
  let published = () => {};
  const firstFrame = new Promise((resolve) => { published = () => resolve(undefined); });
  let rested = () => {};
  const firstRest = new Promise((resolve) => { rested = () => resolve(undefined); });

  function send(kind, x = 0, y = 0, text = "") {
    if (kind === "move" && queue.at(-1)?.[0] === "move") queue.pop();
    queue.push([kind, x, y, text]);
    wake();
  }
  const reader = makeReader(send);
  const target = (event) => /** @type {HTMLElement} */ (event.target);
  const typing = (event) => target(event).matches?.("input, textarea");

  for (const kind of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    table.addEventListener(`pointer${kind}`, (event) => {
      if (!event.isPrimary || event.button > 0 || (typing(event) && kind === "down")) return;
      if (kind === "down") {
        /** @type {HTMLElement} */ (document.activeElement).blur();
        window.focus(); // in a frame, as on itch.io, keys go to the outer page until then
        table.setPointerCapture(event.pointerId);
      }
      if (kind === "up") {
        lastPointer = event.timeStamp;
        sound.unlock();
      }
      send(kind, event.clientX, event.clientY, event.pointerType);
      if (kind === "up") takeInput();
    });
  }
  table.addEventListener("mousedown", (event) => typing(event) || event.preventDefault());
  table.addEventListener("contextmenu", (event) => typing(event) || event.preventDefault());
  table.addEventListener("wheel", (event) => send("scroll", 0, Math.sign(event.deltaY)), { passive: true });
  table.addEventListener("click", (event) => {
    // A click with no pointer before it comes from a key or a screen reader.
    const pointed = event.timeStamp - lastPointer < (event.detail ? 600 : 30);
    if (target(event).matches("button") && !pointed) {
      send("press", 0, 0, target(event).dataset.id);
      takeInput();
    }
  });

  // These come before SDL's own listeners, which would swallow Tab, F5 and typing.
  for (const type of /** @type {const} */ (["keydown", "keyup", "keypress"])) {
    addEventListener(type, (event) => {
      event.stopImmediatePropagation();
      if (type !== "keydown" || event.ctrlKey || event.metaKey || event.altKey) return;
      if (target(event).closest?.(".cover, #early")) return;
      sound.unlock();
      const pressing = event.key === "Enter" || event.key === " ";
      if (typing(event)) {
        if (event.key === "Enter" && !event.isComposing) {
          target(event).blur();
          send("key", 0, 0, "Done");
        } else if (["Escape", "ArrowUp", "ArrowDown"].includes(event.key)) send("key", 0, 0, event.key);
      } else if (pressing && event.repeat) {
        event.preventDefault();
      } else if (pressing ? !target(event).matches?.("button") : KEYS.includes(event.key) || event.key.length === 1) {
        event.preventDefault();
        send("key", 0, 0, event.key);
      }
    }, true);
  }

  table.addEventListener("focusout", (event) => typing(event) && send("resize"));
  new ResizeObserver(() => send("resize")).observe(table);
  (function watchRatio() {
    send("resize");
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
  })();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return nextFrame(); // one that was asked for will not come now
    send("shown"); // a browser may throw away a hidden tab's canvas
  });
  byId("canvas").addEventListener("contextrestored", () => send("shown"));
  addEventListener("storage", () => send("storage"));

  function wakeSoon() {
    isWoken = true;
    wake();
  }

  return {
    size() {
      // A phone's keyboard may shrink the page. Laying out again would take the field from under it.
      const shrunk = document.activeElement?.matches("input") && size?.[0] === table.clientWidth;
      if (!shrunk) size = [table.clientWidth, table.clientHeight, devicePixelRatio];
      return JSON.stringify(size);
    },
    present: makeScreen(memory),
    firstFrame,
    firstRest,
    wantsMenu() {
      if (!hasOfflineCache()) return false;
      rested();
      return !earlyMenu.isKept();
    },
    /** @param {number} address @param {number} pixels @param {string} description */
    keepMenu(address, pixels, description) {
      earlyMenu.keep(memory().subarray(address / 4, address / 4 + pixels), description);
    },
    kernel: makeKernelClient(load, (news) => send("bots", 0, 0, news)),
    loadOnline: makeOnlineLoader(load),
    updateRelease: makeUpdater(),
    // The game looks for the files, and says so if they have not come.
    loadPart: (name) => load(name).catch(console.warn),
    hasPart: (name) => LOADED_PARTS.has(name),
    tellStored: () => send("storage"), // so that the game comes to rest afresh, and offers its menu
    tellArrived: () => send("arrived"),
    take() {
      const pressed = earlyMenu.takePress();
      if (pressed) queue.unshift(["early-press", 0, 0, pressed]);
      return JSON.stringify(queue.splice(0));
    },
    isHidden: () => document.hidden,
    builtWith,
    onGesture(python) { takeInput = python.copy(); },
    // The next frame, but not before there is input or `seconds` have passed (for ever if negative).
    // A hidden tab gets no frames, yet a host's bots must play on in it.
    frame: (seconds) => new Promise((resolve) => {
      const timer = seconds > 0 ? setTimeout(() => wake(), seconds * 1000) : undefined;
      wake = () => {
        wake = () => {};
        clearTimeout(timer);
        const go = () => resolve(undefined);
        nextFrame = go;
        if (document.hidden) go();
        else requestAnimationFrame(go);
      };
      if (seconds === 0 || queue.length || isWoken) wake();
      isWoken = false;
    }),
    wake: wakeSoon,
    keepAwake: makeWakeLock(),
    ...makeLastingStorage(wakeSoon),
    startAppAt: makeAppManifest(),
    locate: makeHistory(send),
    correctField: reader.correctField,
    ...makeSharing(offerToCopy),
    publish(json) {
      const state = JSON.parse(json);
      byId("loading").hidden = true;
      earlyMenu.hide();
      if (state.screen === "pass-device" && window.twentynine?.screen !== state.screen) reader.forget();
      window.twentynine = state;
      reader.show(state);
      published();
    },
    announce: reader.announce,
    sound: (name, path, rate) => sound.play(name, () => pyodide.FS.readFile(path), rate),
    // The hand in progress shows every card, so it is kept here and not in window.twentynine.
    keepRecord(text) { record = text; },
    record: () => record,
  };
}
