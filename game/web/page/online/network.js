// What only the page can do for play with friends: MQTT connections, a clock, and the libraries.
// game/host/browser/network.py is the other end, and game/host/relay.py decides when to connect.

const SUBSCRIPTION_REFUSED = 128;

/**
 * Calls `tick` every so often, and `wake` when the link may have changed. Returns what stops both.
 * A hidden tab's timers may run once a minute, but not a worker's.
 * @param {number} seconds
 * @param {() => void} tick
 * @param {() => void} wake
 */
function startClock(seconds, tick, wake) {
  const stopping = new AbortController(), { signal } = stopping;
  const script = `onmessage = () => setTimeout(() => postMessage(0), ${seconds * 1000});`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  let fallback = 0;
  worker.addEventListener("message", () => {
    worker.postMessage(0); // one tick at a time, so that none pile up while the page is frozen
    tick();
  }, { signal });
  // A host may forbid workers.
  worker.addEventListener("error", () => (fallback ||= setInterval(tick, seconds * 1000)), { signal });
  worker.postMessage(0);
  addEventListener("online", () => wake(), { signal });
  addEventListener("offline", () => wake(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
  return () => {
    stopping.abort();
    worker.terminate();
    clearInterval(fallback);
    URL.revokeObjectURL(address);
  };
}

/**
 * Null for an address that is no WebSocket's, or that the browser refuses.
 * @param {Mqtt} mqtt
 * @param {string} url
 * @param {object} options
 */
function newClient(mqtt, url, options) {
  if (!/^wss?:\/\//i.test(url)) return null;
  try {
    return mqtt.connect({
      ...options,
      protocol: "ws",
      transformWsUrl: () => url, // as it was given, and not as MQTT.js would read it
      protocolVersion: 4, // 3.1.1
      // The relay has the deadlines and does the redialling, so MQTT.js needs no worker of its own.
      timerVariant: "native",
      connectTimeout: 600_000,
      reconnectPeriod: 0,
      resubscribe: false,
      queueQoSZero: false,
    });
  } catch {
    return null;
  }
}

/**
 * One connection. `report` is told "connack", "suback", "message" or "lost", until it is closed.
 * @param {Mqtt} mqtt
 * @param {string} url
 * @param {object} options
 * @param {number} largest message, in bytes
 * @param {(event: string, ...details: unknown[]) => void} report
 */
function connect(mqtt, url, options, largest, report) {
  const client = newClient(mqtt, url, options);
  if (!client) report("lost");
  client?.on("connect", () => report("connack", 0));
  client?.on("packetreceive", ({ cmd, returnCode, granted }) => {
    if (cmd === "connack" && returnCode) report("connack", returnCode);
    if (cmd === "suback") report("suback", !granted.includes(SUBSCRIPTION_REFUSED));
  });
  client?.on("message", (topic, message) => {
    // Pyodide cannot read MQTT.js's own kind of array.
    if (message.length <= largest) report("message", topic, new Uint8Array(message));
  });
  client?.on("close", () => report("lost"));
  return {
    /** @param {string[]} topics */
    subscribe: (topics) => void client?.subscribe(topics),
    /** @type {(topic: string, message: Uint8Array, retain: boolean) => void} */
    publish: (topic, message, retain) => void client?.publish(topic, message, { retain }),
    /** @param {boolean} flush */
    close(flush) {
      report = () => {};
      client?.end(!flush);
    },
  };
}

/**
 * @param {Mqtt} mqtt
 * @param {object} sodium libsodium.js, which Python calls directly
 * @param {QrEncoder} qr
 */
export function makeNetwork(mqtt, sodium, qr) {
  return {
    sodium,
    startClock,
    connect: (url, clientId, username, password, keepalive, largest, report) =>
      connect(mqtt, url, { clientId, username, password, keepalive }, largest, report),
    /** @param {string} text */
    qrCode: (text) => qr.encode(text, { ecc: "M", border: 0 }).data,
  };
}
