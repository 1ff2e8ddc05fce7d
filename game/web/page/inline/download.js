// Fetch one file and check it. A bad copy is asked for once more, past every cache.
"use strict";

class Download {
  /**
   * @param {SiteFile} file
   * @param {RequestCache} cache
   */
  constructor(file, cache) {
    this.file = file;
    this.arrived = 0;
    this.wireSize = file.wireSize;
    this.isDone = false;
    /** @type {Promise<Uint8Array<ArrayBuffer>>} */
    this.bytes = this.fetchWhole(cache);
  }

  /** The bytes that have crossed the network. We see them only after a host's compression is undone. */
  get wireArrived() {
    return this.wireSize * Math.min(1, this.arrived / this.file.size);
  }

  /** @param {RequestCache} cache */
  async fetchWhole(cache) {
    try {
      const bytes = await this.attempt(cache).catch(async () => {
        await this.dropOfflineCopy();
        return this.attempt("reload");
      });
      this.isDone = true;
      keepOffline(this.file, bytes);
      return this.file.isPacked ? await inflate(bytes) : bytes;
    } catch (error) {
      throw new Error(`Could not load ${this.file.url} (${/** @type {Error} */ (error).message})`);
    }
  }

  /** @param {RequestCache} cache */
  async attempt(cache) {
    this.arrived = 0;
    const stored = cache === "default" ? await offlineCopy(this.file.url) : undefined;
    const reply = stored || await fetch(this.file.url, { cache });
    if (!reply.ok || !reply.body) throw new Error(String(reply.status));
    this.wireSize = Number(reply.headers.get("Content-Length")) || this.wireSize;
    const bytes = stored ? new Uint8Array(await stored.arrayBuffer()) : await this.readCounting(reply.body);
    this.arrived = bytes.length;
    if (!(await this.isRight(bytes))) {
      const type = reply.headers.get("Content-Type") || "unknown type";
      throw new Error(`not the right file: ${bytes.length} bytes of ${type}, where ${this.file.size} were expected`);
    }
    return bytes;
  }

  /** @param {ReadableStream<Uint8Array>} body */
  async readCounting(body) {
    const reader = body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      this.arrived += read.value.length;
    }
    return joinChunks(chunks);
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async isRight(bytes) {
    const { lastLine, size } = this.file;
    // Some hosts add to a page's scripts, so one that has its last line is taken as whole.
    if (lastLine) return new TextDecoder().decode(bytes).includes(lastLine);
    if (bytes.length !== size) return false;
    if (!crypto.subtle) return true; // plain HTTP has no digests
    return (await sha256(bytes)) === this.file.sha256;
  }

  /** The service worker answers from its cache however it is asked. */
  async dropOfflineCopy() {
    try {
      for (const name of await caches.keys()) await (await caches.open(name)).delete(this.file.url);
    } catch (error) {
      // Where the caches are out of reach, no worker is using them either.
    }
  }
}

/**
 * @param {Part} part
 * @param {RequestCache} cache
 */
function startDownloads(part, cache = "default") {
  /** @type {Record<string, Download>} */
  const downloads = {};
  for (const [name, file] of Object.entries(part.files)) downloads[name] = new Download(file, cache);
  return downloads;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function sha256(bytes) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Uint8Array[]} chunks */
function joinChunks(chunks) {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflate(bytes) {
  const packed = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Uint8Array(await new Response(packed.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
}
