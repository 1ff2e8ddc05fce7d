// The kernel for a page that is not ours. Only text crosses, since the runtimes agree on no more.
// tab_runner.py is the other end.
"use strict";

/** @param {Record<string, string>} files in hexadecimal, as questions and answers are */
function kernelByText(files) {
  /** @type {Kernel | undefined} */
  let kernel;
  /** @type {unknown} */
  let failure;

  /** @param {string} hex */
  function toBytes(hex) {
    const bytes = new Uint8Array(hex.length / 2);
    for (let at = 0; at < bytes.length; at++) bytes[at] = parseInt(hex.slice(2 * at, 2 * at + 2), 16);
    return bytes;
  }

  /** @param {Uint8Array | null | undefined} bytes */
  const toHex = (bytes) => bytes && Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

  /** @param {() => unknown} call */
  function reply(call) {
    try {
      if (failure) throw failure;
      return JSON.stringify({ value: call() });
    } catch (error) {
      const { cause = "fault", message } = /** @type {Error} */ (error);
      return JSON.stringify({ cause, detail: message });
    }
  }

  openKernel(Object.fromEntries(Object.entries(files).map(([name, hex]) => [name, toBytes(hex)])))
    .then((opened) => { kernel = opened; }, (error) => { failure = error; });
  return {
    isOpen: () => reply(() => Boolean(kernel)),
    begin: (/** @type {string} */ question) => reply(() => kernel?.begin(toBytes(question))),
    work: (/** @type {number} */ evaluations) => reply(() => toHex(kernel?.work(evaluations))),
  };
}
