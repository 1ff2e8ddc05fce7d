// What the page does for play with friends: relays, cryptography and QR pictures.
// game/host/browser/network.py is the other end, and game/host/network.py says what each call means.

const CURVE = { name: "ECDH", namedCurve: "P-256" };
const KEY_BITS = 256;
const NONCE_SIZE = 12;
const PUBLIC_KEY_SIZE = 65;
const UNCOMPRESSED = 4;

const LARGEST_MESSAGE = 64 * 1024;
const ID_BYTES = 11; // in hexadecimal, under the 23 letters that every broker must take
const KEEPALIVE_SECONDS = 30;

// Waits are counted in ticks, so that a stall of the page is not taken for the relay's silence.
const TICK_MS = 500;
const RETRY_TICKS = 3; // from the start of one attempt to the start of the next
const CONNECT_TICKS = 16;
const QUIET_TICKS = 6; // after this much silence the relay is asked for a sign of life
const ANSWER_TICKS = 5;
const URGENT_ANSWER_TICKS = 3; // after a sleep or a change of network
const PING_TICKS = 40; // a broker must hear from us, however much we hear from it
// After many failures Chrome holds back all of a page's WebSockets, by up to 5 s. So attempts are
// rationed while they are hopeless or not needed.
const EAGER_ATTEMPTS = 4;
const RATIONED_RETRY_TICKS = 40;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const { subtle } = crypto;

/**
 * @param {Bytes} secret
 * @param {Pbkdf2Params | HkdfParams} how
 * @param {number} bits
 */
async function derive(secret, how, bits) {
  const key = await subtle.importKey("raw", secret, how.name, false, ["deriveBits"]);
  return new Uint8Array(await subtle.deriveBits(how, key, bits));
}

/** @param {Bytes} key */
function sealingKey(key) {
  return subtle.importKey("raw", key, "AES-GCM", false, ["encrypt", "decrypt"]);
}

const cipher = {
  /** @type {(secret: Bytes, salt: Bytes, rounds: number, size: number) => Promise<Bytes>} */
  stretch: (secret, salt, rounds, size) =>
    derive(secret, { name: "PBKDF2", hash: "SHA-256", salt, iterations: rounds }, size * 8),

  async newKeyPair() {
    const { privateKey, publicKey } = await subtle.generateKey(CURVE, true, ["deriveBits"]);
    const keys = [await subtle.exportKey("pkcs8", privateKey), await subtle.exportKey("raw", publicKey)];
    return keys.map((key) => new Uint8Array(key));
  },

  /** @type {(ours: Bytes, theirs: Bytes, purpose: Bytes) => Promise<Bytes>} */
  async agree(ours, theirs, purpose) {
    // Browsers differ over other forms of a point, so no host takes them.
    if (theirs.length !== PUBLIC_KEY_SIZE || theirs[0] !== UNCOMPRESSED) {
      throw new Error("the public key is not an uncompressed point");
    }
    const privateKey = await subtle.importKey("pkcs8", ours, CURVE, false, ["deriveBits"]);
    const publicKey = await subtle.importKey("raw", theirs, CURVE, false, []);
    const shared = await subtle.deriveBits({ name: "ECDH", public: publicKey }, privateKey, KEY_BITS);
    const how = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: purpose };
    return derive(new Uint8Array(shared), how, KEY_BITS);
  },

  /** @type {(key: Bytes, message: Bytes, context: Bytes) => Promise<Bytes>} */
  async seal(key, message, context) {
    const nonce = crypto.getRandomValues(new Uint8Array(NONCE_SIZE));
    const how = { name: "AES-GCM", iv: nonce, additionalData: context };
    return joinChunks([nonce, new Uint8Array(await subtle.encrypt(how, await sealingKey(key), message))]);
  },

  /** @type {(key: Bytes, sealed: Bytes, context: Bytes) => Promise<Bytes>} */
  async unseal(key, sealed, context) {
    const how = { name: "AES-GCM", iv: sealed.subarray(0, NONCE_SIZE), additionalData: context };
    return new Uint8Array(await subtle.decrypt(how, await sealingKey(key), sealed.subarray(NONCE_SIZE)));
  },
};

/**
 * Calls `tick` until it is stopped. A hidden tab's timers may run once a minute, but not a worker's.
 * @param {() => void} tick
 * @returns {() => void} what stops it
 */
function startClock(tick) {
  const script = `onmessage = () => setTimeout(() => postMessage(0), ${TICK_MS});`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  let fallback = 0;
  worker.onmessage = () => {
    worker.postMessage(0); // one tick at a time, so that none pile up while the page is frozen
    tick();
  };
  worker.onerror = () => (fallback ||= setInterval(tick, TICK_MS)); // a host may forbid workers
  worker.postMessage(0);
  return () => {
    worker.terminate();
    clearInterval(fallback);
    URL.revokeObjectURL(address);
  };
}

/** @type {Set<Relay>} */
const relays = new Set();

function checkRelays() {
  for (const relay of relays) relay.checkNow();
}

/** A link to one broker, made again whenever it fails or falls silent. */
class Relay {
  /**
   * @param {Mqtt} mqtt
   * @param {string} url
   * @param {(topic: string, message: Uint8Array) => void} received
   * @param {(isUp: boolean) => void} changed
   */
  constructor(mqtt, url, received, changed) {
    this.mqtt = mqtt;
    this.url = url;
    this.received = received;
    this.changed = changed;
    /** @type {Set<string>} */
    this.topics = new Set();
    /** @type {MqttClient | null} */
    this.client = null;
    this.isUp = false;
    this.attempts = 0; // since it was last up
    this.age = 0; // of the latest attempt
    this.silence = 0;
    this.patience = Infinity; // the ticks left for an answer to a ping
    this.stopClock = startClock(() => this.tick());
    relays.add(this);
    this.connect();
  }

  /** @param {string} topic */
  subscribe(topic) {
    this.topics.add(topic);
    if (this.isUp) this.client?.subscribe(topic);
  }

  /** @type {(topic: string, message: Uint8Array, retain: boolean) => void} */
  publish(topic, message, retain) {
    if (this.isUp && message.length <= LARGEST_MESSAGE) this.client?.publish(topic, message, { retain });
  }

  close() {
    const { client, isUp } = this;
    relays.delete(this);
    this.stopClock();
    this.client = null;
    this.isUp = false;
    client?.end(!isUp);
  }

  /** For when there is reason to think that the link has changed. */
  checkNow() {
    if (this.isUp) {
      this.ping(URGENT_ANSWER_TICKS);
    } else if (!this.client || this.age >= RETRY_TICKS) {
      this.attempts = 0;
      this.drop();
      this.connect();
    }
  }

  tick() {
    this.age += 1;
    this.silence += 1;
    this.patience -= 1;
    if (this.isUp ? this.patience <= 0 : this.client && this.age >= CONNECT_TICKS) this.drop();
    else if (!this.client && this.age >= this.retryTicks()) this.connect();
    else if (this.isUp && (this.silence === QUIET_TICKS || this.age % PING_TICKS === 0)) this.ping(ANSWER_TICKS);
  }

  retryTicks() {
    const canWait = !navigator.onLine || [...relays].some((relay) => relay.isUp);
    return canWait && this.attempts >= EAGER_ATTEMPTS ? RATIONED_RETRY_TICKS : RETRY_TICKS;
  }

  /** @param {number} ticks */
  ping(ticks) {
    this.patience = Math.min(this.patience, ticks);
    this.client?.sendPing();
  }

  connect() {
    this.age = 0;
    this.attempts += 1;
    const client = this.newClient();
    if (!client) return;
    this.client = client;
    /** @type {MqttClient["on"]} */
    const whileInUse = (name, act) => client.on(name, (...details) => client === this.client && act(...details));
    whileInUse("packetreceive", () => {
      this.silence = 0;
      this.patience = Infinity;
    });
    whileInUse("connect", () => {
      for (const topic of this.topics) client.subscribe(topic);
      this.attempts = 0;
      this.isUp = true;
      this.changed(true);
    });
    whileInUse("message", (topic, message) => {
      // Pyodide cannot read MQTT.js's own kind of array.
      if (message.length <= LARGEST_MESSAGE) this.received(topic, new Uint8Array(message));
    });
    whileInUse("close", () => this.drop());
  }

  /** Null for an address that is no WebSocket's, or that the browser refuses. */
  newClient() {
    if (!/^wss?:\/\//i.test(this.url)) return null;
    const id = crypto.getRandomValues(new Uint8Array(ID_BYTES));
    try {
      return this.mqtt.connect({
        protocol: "ws",
        transformWsUrl: () => this.url, // as it was given, and not as MQTT.js would read it
        clientId: Array.from(id, (byte) => byte.toString(16).padStart(2, "0")).join(""),
        protocolVersion: 4, // 3.1.1
        keepalive: KEEPALIVE_SECONDS,
        // Our clock does the pings and the retries, so MQTT.js needs no worker of its own.
        timerVariant: "native",
        reconnectPeriod: 0,
        resubscribe: false,
        queueQoSZero: false,
      });
    } catch {
      return null;
    }
  }

  drop() {
    const { client, isUp } = this;
    this.client = null;
    this.isUp = false;
    client?.end(true);
    if (isUp) this.changed(false);
  }
}

/**
 * @param {Mqtt} mqtt
 * @param {QrEncoder} qr
 */
export function makeNetwork(mqtt, qr) {
  addEventListener("online", checkRelays);
  addEventListener("offline", checkRelays);
  document.addEventListener("visibilitychange", () => document.hidden || checkRelays());
  return {
    cipher,
    /** @type {(url: string, received: Relay["received"], changed: Relay["changed"]) => Relay} */
    openRelay: (url, received, changed) => new Relay(mqtt, url, received, changed),
    /** @param {string} text */
    qrCode: (text) => qr.encode(text, { ecc: "M", border: 0 }).data,
  };
}
