// Put the changed parts of pygame's surface on the canvas. SDL would copy all of it, every frame.
"use strict";

const OPAQUE = 0xff << 24; // a pixel is red, green, blue and a byte that pygame leaves as it likes

/**
 * @param {Int32Array} pixels
 * @param {number} stride
 * @param {number[]} rect
 */
function makeOpaque(pixels, stride, [x, y, width, height]) {
  for (let row = y; row < y + height; row++) {
    for (let at = row * stride + x, end = at + width; at < end; at++) pixels[at] |= OPAQUE;
  }
}

/**
 * Returns `present`, which takes the surface's place in Python's memory, the changed rectangles as
 * JSON, and whether they are opaque already. The surface is as large as the canvas.
 * @param {() => Int32Array<ArrayBuffer>} memory afresh each time, since memory that grows may move
 */
function makeScreen(memory) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  return (/** @type {number} */ address, /** @type {string} */ rects, /** @type {boolean} */ isOpaque) => {
    const { width, height } = canvas, { buffer } = memory();
    const image = new ImageData(new Uint8ClampedArray(buffer, address, 4 * width * height), width);
    for (const rect of JSON.parse(rects)) {
      if (!isOpaque) makeOpaque(new Int32Array(buffer, address), width, rect);
      canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0, rect[0], rect[1], rect[2], rect[3]);
    }
  };
}
