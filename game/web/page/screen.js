// Put the changed parts of pygame's surface on the canvas. SDL would copy all of it, every frame.
"use strict";

const BAND_PIXELS = 1 << 18; // copied at a time, so that no second picture of the whole is kept
const OPAQUE = 0xff << 24; // the surface's fourth byte means nothing

function makeScreen() {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  const band = new Int32Array(BAND_PIXELS);

  /** @param {Int32Array} pixels @param {number} stride @param {number[]} rect */
  function put(pixels, stride, [x, y, width, height]) {
    for (let row = 0, to = 0; row < height; row++) {
      let from = (y + row) * stride + x;
      for (const end = to + width; to < end; ) band[to++] = pixels[from++] | OPAQUE;
    }
    const image = new ImageData(new Uint8ClampedArray(band.buffer, 0, 4 * width * height), width);
    canvas.getContext("2d", { alpha: false })?.putImageData(image, x, y);
  }

  /**
   * @param {PythonBuffer} surface its bytes are red, green, blue and one to spare
   * @param {number} stride in pixels
   * @param {string} rects as JSON, each within the surface and not empty
   */
  return function present(surface, stride, rects) {
    const view = surface.getBuffer("i32"); // afresh each time, since memory that grows may move
    try {
      for (const [x, y, width, height] of JSON.parse(rects)) {
        const rows = Math.floor(BAND_PIXELS / width);
        for (let top = 0; top < height; top += rows) {
          put(view.data, stride, [x, y + top, width, Math.min(rows, height - top)]);
        }
      }
    } finally {
      view.release();
    }
  };
}
