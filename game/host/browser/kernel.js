// One instance of the bots' kernel. Our page's worker and the stock page both use this.
"use strict";

/**
 * It uses nothing outside itself, since a worker is made from its text.
 * Each error has a `cause` from game/bots/runner/errors.py.
 * @param {Files} files
 * @returns {Promise<Kernel>}
 */
async function openKernel(files) {
  const KERNEL = "kernel.wasm";
  const INBOX_SIZE = 2 << 20;
  const OTHER_VERSION = 2; // what `load` says of weights for other features
  // An empty module with one function type, which takes a vector.
  const WITH_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

  const { [KERNEL]: wasm, ...nets } = files;
  if (!WebAssembly.validate(new Uint8Array(WITH_SIMD))) throw new Error("WebAssembly SIMD", { cause: "unsupported" });
  if (!wasm) throw new Error(KERNEL, { cause: "missing" });
  if (!WebAssembly.validate(wasm)) throw new Error(KERNEL, { cause: "damaged" });
  const kernel = /** @type {KernelExports} */ ((await WebAssembly.instantiate(wasm)).instance.exports);
  const memory = new Uint8Array(kernel.memory.buffer);

  for (const [name, net] of Object.entries(nets)) {
    if (net.length > INBOX_SIZE) throw new Error(name, { cause: "damaged" });
    memory.set(net, kernel.inbox());
    const refusal = kernel.load(net.length);
    if (refusal) throw new Error(name, { cause: refusal === OTHER_VERSION ? "mismatched" : "damaged" });
  }
  return {
    begin(question) {
      memory.set(question, kernel.inbox());
      const refusal = kernel.begin(question.length);
      if (refusal) throw new Error(`question refused, code ${refusal}`);
    },
    work(evaluations) {
      const length = kernel.work(evaluations);
      return length ? memory.slice(kernel.outbox(), kernel.outbox() + length) : null;
    },
  };
}
