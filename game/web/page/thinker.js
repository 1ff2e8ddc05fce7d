// Put the bots' questions to the kernel in a worker, and see that each gets an answer or a cause.
// game/host/page_runner.py is the other end.
"use strict";

const THINKER_TICK_MS = 1000;
// Silence is counted in ticks, so that a phone's sleep is not taken for a hang.
const HUNG_TICKS = 5;
const STALLED_TICKS = 15;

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

/** @param {(news: string) => void} tell says something to the player, by its key in the words */
function makeThinker(tell) {
  /** @type {Map<number, Uint8Array>} those with no reply yet, by ticket */
  const questions = new Map();
  /** @type {Map<number, object>} */
  const replies = new Map();
  /** @type {KernelFiles | null} kept for a new worker, which must not get a newer release's */
  let files = null;
  /** @type {Download[] | null} */
  let fetching = null;
  /** @type {KernelServer | null} */
  let server = null;
  /** @type {number | undefined} */
  let watch;
  let replied = () => {};
  let fetchEnded = () => {};
  let lastTicket = 0, silence = 0, arrived = 0;
  let isOpen = false, hasNoWorker = false, hasRestarted = false;
  let untold = "";
  /** @type {RequestCache} */
  let cache = "default";

  /** @param {number} ticket @param {object} reply */
  function settle(ticket, reply) {
    if (questions.delete(ticket)) replies.set(ticket, reply);
  }

  function stop() {
    server?.end();
    server = fetching = null;
    isOpen = false;
    silence = 0;
  }

  /** The next question starts afresh. @param {string} cause @param {string} detail */
  function fail(cause, detail) {
    stop();
    fetchEnded();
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

  function fetchFiles() {
    /** @type {Record<string, Part>} */
    const parts = builtIn("kernel-parts");
    const downloads = fetching = Object.values(parts).map((part) => new Download(part, cache));
    cache = "reload"; // or a second try would queue behind a stalled first
    Promise.all(downloads.map((download) => download.bytes)).then((all) => {
      if (files) return; // one that had been given up came first
      files = Object.fromEntries(Object.keys(parts).map((name, index) => [name, all[index]]));
      fetchEnded();
      stop();
      start();
    }, (error) => {
      console.warn(error);
      if (fetching === downloads) fail("unfetched", error.message.split("?")[0]);
    });
  }

  function tick() {
    if (!questions.size) {
      clearInterval(watch);
      watch = undefined;
    } else if (fetching) {
      const before = arrived;
      arrived = fetching.reduce((sum, download) => sum + download.arrived, 0);
      silence = arrived === before ? silence + 1 : 0;
      if (silence < STALLED_TICKS) tell("downloading");
      else fail("unfetched", "nothing is arriving");
    } else if (++silence > HUNG_TICKS) recover("the worker stopped answering");
  }

  return {
    /** Ahead of the first question. It resolves when the download has ended, well or badly. */
    prepare: () => new Promise((resolve) => {
      fetchEnded = () => resolve(undefined);
      if (files) fetchEnded();
      else if (!fetching) fetchFiles();
    }),
    /** @param {any} python called whenever there is a new reply */
    onReply(python) { replied = python.copy(); },
    /** @param {Uint8Array} question */
    ask(question) {
      const ticket = ++lastTicket;
      if (!questions.size) silence = 0;
      questions.set(ticket, question);
      watch ??= setInterval(tick, THINKER_TICK_MS);
      report(untold);
      if (server) server.post({ ticket, question });
      else if (files) start();
      else if (!fetching) fetchFiles();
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
