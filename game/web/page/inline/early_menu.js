// The menu, before Python is up: a picture that the game painted on an earlier visit, with real
// buttons over it. A press is kept until the game can take it. game/ui/early_menu.py paints it.
"use strict";

/** One is kept for each way up, since a phone may be turned for play. */
function menuName() {
  return innerWidth > innerHeight ? "menu-wide" : "menu-upright";
}

/** All that the menu's looks can depend on. Only a checksum of it is kept. */
function menuKey() {
  const { clientWidth, clientHeight } = byId("table");
  const device = [clientWidth, clientHeight, devicePixelRatio, navigator.languages];
  return JSON.stringify([device, location.search, storedNames(), storedItem("settings"), storedItem("online")]);
}

class EarlyMenu {
  constructor() {
    this.cover = byId("early");
    this.pressed = "";
    this.isOver = false;
    /** @type {string | undefined} that of the picture which is known to be kept */
    this.key = undefined;
  }

  /** A link leads elsewhere, so it gets the loading page. */
  async show() {
    if (location.hash) return;
    const key = menuKey();
    const bytes = await readKept(menuName(), key);
    if (!bytes || this.isOver) return;
    // The pixels come first, and then a description in JSON, and then the length of that.
    const end = bytes.length - 4, start = end - new DataView(bytes.buffer).getUint32(end);
    const { width, size, language, controls } = JSON.parse(new TextDecoder().decode(bytes.subarray(start, end)));
    const image = new ImageData(new Uint8ClampedArray(bytes.buffer, 0, start), width);
    const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
    Object.assign(canvas.style, { width: `${size[0]}px`, height: `${size[1]}px` });
    canvas.setAttribute("aria-hidden", "true");
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) return;
    context.putImageData(image, 0, 0);
    this.key = key;
    this.cover.lang = language;
    this.cover.append(canvas, ...controls.map((control) => this.button(control)));
    this.cover.hidden = false;
    addEventListener("resize", () => menuKey() === key || this.hide());
    // Python is about to take all the page's time, so the browser paints first.
    if (!document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }

  /** @param {{id: string, label: string, x: number, y: number, w: number, h: number}} control */
  button({ id, label, x, y, w, h }) {
    const button = document.createElement("button");
    Object.assign(button.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
    button.setAttribute("aria-label", label);
    button.dataset.early = id;
    // As the finger comes down, since the game may take over before it lifts. The last press counts.
    button.onpointerdown = button.onclick = (event) => {
      if (event.button > 0) return;
      for (const each of this.cover.children) each.setAttribute("aria-busy", String(each === button));
      this.pressed = id;
    };
    return button;
  }

  /** The id of the control that was pressed, once. */
  takePress() {
    const id = this.pressed;
    this.pressed = "";
    return id;
  }

  hide() {
    this.isOver = this.cover.hidden = true;
    this.cover.replaceChildren();
  }

  isKept() {
    return this.key === menuKey();
  }

  /**
   * @param {Int32Array} pixels
   * @param {string} description
   */
  keep(pixels, description) {
    const text = new TextEncoder().encode(description);
    const bytes = new Uint8Array(pixels.byteLength + text.length + 4);
    const opaque = new Int32Array(bytes.buffer, 0, pixels.length);
    for (let n = 0; n < pixels.length; n++) opaque[n] = pixels[n] | OPAQUE;
    bytes.set(text, pixels.byteLength);
    new DataView(bytes.buffer).setUint32(bytes.length - 4, text.length);
    this.key = menuKey();
    keep(menuName(), this.key, bytes);
  }
}
