// Put the bots' questions to the kernel in a worker, and see that each gets an answer or a cause.
// game/host/browser/page_runner.py is the other end.
"use strict";

const KERNEL_TICK_MS = 1000;
// Silence is counted in ticks, so that a phone's sleep is not taken for a hang.
const HUNG_TICKS = 5;

/**
 * @param {(event: MessageEvent) => void} hear
 * @param {(detail: string) => void} died
 * @returns {KernelServer}
 */
function serverInWorker(hear, died) {
  const address = URL.createObjectURL(new Blob([`(${serveKernel})(self, ${openKernel})`], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = hear;
  worker.onerror = (event) => {
    event.preventDefault();
    died(event.message || "the worker died");
  };
  return {
    post: (message) => worker.postMessage(message),
    end() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

/**
 * @param {(event: MessageEvent) => void} hear
 * @returns {KernelServer}
 */
function serverInPage(hear) {
  const { port1, port2 } = new MessageChannel();
  serveKernel(port2, openKernel);
  port1.onmessage = hear;
  return {
    post: (message) => port1.postMessage(message),
    end() {
      port1.onmessage = null;
      port1.close();
    },
  };
}

/**
 * @param {Load} load
 * @param {(news: string) => void} tell says something to the player, by its key in the words
 */
function makeKernelClient(load, tell) {
  /** @type {Map<number, Uint8Array>} those with no reply yet, by ticket */
  const questions = new Map();
  /** @type {Map<number, object>} */
  const replies = new Map();
  /** @type {Files | null} */
  let files = null;
  /** @type {KernelServer | null} */
  let server = null;
  /** @type {number | undefined} */
  let watch;
  let replied = () => {};
  let lastTicket = 0, silence = 0;
  let isOpen = false, hasNoWorker = false, hasRestarted = false;
  let untold = "";

  /** @param {number} ticket @param {object} reply */
  function settle(ticket, reply) {
    if (questions.delete(ticket)) replies.set(ticket, reply);
  }

  function stop() {
    server?.end();
    server = null;
    isOpen = false;
    silence = 0;
  }

  /** The next question starts afresh. @param {string} cause @param {string} detail */
  function fail(cause, detail) {
    stop();
    hasRestarted = false;
    if (!questions.size) return;
    for (const ticket of questions.keys()) settle(ticket, { cause, detail });
    replied();
  }

  /** News waits until the bots are wanted. @param {string} news */
  function report(news) {
    untold = questions.size ? "" : news;
    if (news && !untold) tell(news);
  }

  /**
   * A worker that once worked is replaced, but not twice with no answer between. The page does not
   * take over from it, since what hangs a worker would hang the page.
   * @param {string} detail
   */
  function recover(detail) {
    if (hasNoWorker || (isOpen && hasRestarted)) return fail("fault", detail);
    if (isOpen) hasRestarted = true;
    else hasNoWorker = true;
    report(hasNoWorker ? "no_worker" : "restarted");
    stop();
    start();
  }

  /** @param {MessageEvent} event */
  function hear({ data }) {
    silence = 0;
    if (data.isOpen) isOpen = true;
    else if (data.cause === "fault" && isOpen) recover(data.detail);
    else if (data.cause) fail(data.cause, data.detail);
    else if (data.answer) {
      hasRestarted = false;
      settle(data.ticket, { answer: data.answer });
      replied();
    }
  }

  function start() {
    try {
      server = hasNoWorker ? serverInPage(hear) : serverInWorker(hear, recover);
    } catch (error) {
      return recover(String(error));
    }
    server.post({ files });
    for (const [ticket, question] of questions) server.post({ ticket, question });
  }

  /** Download the kernel and start it. This resolves when the download has ended, well or badly. */
  function prepare() {
    return load("kernel").then((loaded) => {
      if (files) return; // it was asked for twice
      files = loaded;
      start();
    }, (error) => {
      console.warn(error);
      fail("unfetched", error.message.split("?")[0]);
    });
  }

  function tick() {
    if (!questions.size) {
      clearInterval(watch);
      watch = undefined;
    } else if (!files) tell("downloading");
    else if (++silence > HUNG_TICKS) recover("the worker stopped answering");
  }

  return {
    prepare,
    /** @param {any} python called whenever there is a new reply */
    onReply(python) { replied = python.copy(); },
    /** @param {Uint8Array} question */
    ask(question) {
      const ticket = ++lastTicket;
      if (!questions.size) silence = 0;
      questions.set(ticket, question);
      watch ??= setInterval(tick, KERNEL_TICK_MS);
      report(untold);
      if (server) server.post({ ticket, question });
      else if (files) start();
      else prepare();
      return ticket;
    },
    /** @param {number} ticket */
    replyTo: (ticket) => replies.get(ticket),
    /** @param {number} ticket */
    drop(ticket) {
      replies.delete(ticket);
      if (questions.delete(ticket)) server?.post({ ticket });
    },
  };
}
