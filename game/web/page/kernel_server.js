// Answer questions that come as messages: in a worker, or failing that in the page itself.
"use strict";

/**
 * It uses nothing outside itself, since a worker is made from its text.
 * @param {KernelPort} port
 * @param {typeof openKernel} open
 */
function serveKernel(port, open) {
  const EVALUATIONS = 200; // between readings of the clock
  const SLICE_MS = 2; // between chances for a message, or in the page for a frame
  const SIGN_OF_LIFE_MS = 500;
  /** @type {Map<number, Uint8Array>} by ticket, oldest first */
  const questions = new Map();
  const pause = new MessageChannel(); // a timer would wait 4 ms, and far longer in a hidden tab
  /** @type {Kernel | undefined} */
  let kernel;
  let begun = 0;
  let isDue = false;
  let lastSign = 0;

  /** @param {any} error */
  function fail(error) {
    kernel = undefined;
    port.postMessage({ cause: error.cause ?? "fault", detail: error.message });
  }

  function workSoon() {
    if (!isDue && kernel && questions.size) {
      isDue = true;
      pause.port2.postMessage(null);
    }
  }

  function workASlice() {
    if (!kernel || !questions.size) return;
    const [[ticket, question]] = questions;
    const started = performance.now();
    if (begun !== ticket) kernel.begin(question);
    begun = ticket;
    let answer;
    do answer = kernel.work(EVALUATIONS);
    while (!answer && performance.now() - started < SLICE_MS);
    if (answer) {
      questions.delete(ticket);
      port.postMessage({ ticket, answer });
    } else if (started - lastSign > SIGN_OF_LIFE_MS) {
      lastSign = started;
      port.postMessage({});
    }
  }

  pause.port1.onmessage = () => {
    isDue = false;
    try {
      workASlice();
    } catch (error) {
      fail(error);
    }
    workSoon();
  };

  port.onmessage = ({ data: { files, ticket, question } }) => {
    if (files) {
      open(files).then((opened) => {
        kernel = opened;
        port.postMessage({ isOpen: true });
        workSoon();
      }, fail);
    } else if (question) questions.set(ticket, question);
    else questions.delete(ticket);
    workSoon();
  };
}
