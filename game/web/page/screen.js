// Put the changed parts of pygame's surface on the canvas. SDL would copy all of it, every frame.
"use strict";

const BAND_PIXELS = 1 << 18; // copied at a time, so that no second picture of the whole is kept
const OPAQUE = 0xff << 24; // the surface's fourth byte means nothing

/**
 * Returns `present`, which takes the surface's place in Python's memory, its width, and the changed
 * rectangles as JSON, each within the surface and not empty. A pixel is red, green, blue and a spare byte.
 * @param {() => Int32Array} memory afresh each time, since memory that grows may move
 */
function makeScreen(memory) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  const band = new Int32Array(BAND_PIXELS);

  /** @param {number} first @param {number} stride @param {number[]} rect */
  function put(first, stride, [x, y, width, height]) {
    const pixels = memory();
    for (let row = 0, to = 0; row < height; row++) {
      let from = first + (y + row) * stride + x;
      for (const end = to + width; to < end; ) band[to++] = pixels[from++] | OPAQUE;
    }
    const image = new ImageData(new Uint8ClampedArray(band.buffer, 0, 4 * width * height), width);
    canvas.getContext("2d", { alpha: false })?.putImageData(image, x, y);
  }

  return (/** @type {number} */ address, /** @type {number} */ stride, /** @type {string} */ rects) => {
    for (const [x, y, width, height] of JSON.parse(rects)) {
      const rows = Math.floor(BAND_PIXELS / width);
      for (let top = 0; top < height; top += rows) {
        put(address / 4, stride, [x, y + top, width, Math.min(rows, height - top)]);
      }
    }
  };
}
