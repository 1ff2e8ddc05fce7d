// What the page adds to this release's offline cache: late files, and what it keeps to start faster.
// The page starts as usual without it, so every failure here is silent.
"use strict";

const KEPT_FOLDER = "kept/";

/** As sw.js names it. */
function releaseCache() {
  return `twentynine ${new URL(".", location.href)} ${builtWith("release")}`;
}

/** Not on a first visit until the release is whole, nor after a forced reload. */
function hasOfflineCache() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch (error) {
    return false; // a sandboxed frame, or not a secure page
  }
}

/**
 * Straight from the cache, which is quicker than asking the service worker.
 * @param {string} url
 */
async function offlineCopy(url) {
  try {
    if (!hasOfflineCache()) return undefined;
    return await caches.match(url, { cacheName: releaseCache(), ignoreVary: true });
  } catch (error) {
    return undefined;
  }
}

/**
 * @param {string} url
 * @param {Response} reply
 */
async function putInCache(url, reply) {
  // Opening a cache that is not there would make one, which would count as the newest release.
  if (await caches.has(releaseCache())) await (await caches.open(releaseCache())).put(url, reply);
}

/**
 * Store a checked file that is used for the first time, or whose copy was bad.
 * @param {SiteFile} file
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function keepOffline(file, bytes) {
  try {
    await navigator.serviceWorker.ready; // on a first visit, there is no cache until then
    if (await caches.match(file.url, { cacheName: releaseCache(), ignoreVary: true })) return;
    await putInCache(file.url, new Response(bytes));
  } catch (error) {
    // It is fetched again on the next visit.
  }
}

/**
 * It has only to show damage, and SHA-256 takes five times as long.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = 0;
  for (let n = 0; n < words.length; n++) sum = Math.imul((sum << 5 | sum >>> 27) ^ words[n], 0x01000193);
  return [bytes.length, sum, ...bytes.subarray(4 * words.length)].join();
}

/**
 * Changes if the bytes are damaged, or are wanted for something else.
 * @param {string} key
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function sealOf(key, bytes) {
  return sha256(new TextEncoder().encode(`${releaseCache()} ${key} ${checksum(bytes)}`));
}

/**
 * The bytes, if they are whole and were kept with this key.
 * @param {string} name
 * @param {string} key
 */
async function readKept(name, key) {
  try {
    const reply = await offlineCopy(KEPT_FOLDER + name);
    if (!reply) return undefined;
    const bytes = new Uint8Array(await reply.arrayBuffer());
    return reply.headers.get("Seal") === (await sealOf(key, bytes)) ? bytes : undefined;
  } catch (error) {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string} key
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function keep(name, key, bytes) {
  try {
    await putInCache(KEPT_FOLDER + name, new Response(bytes, { headers: { Seal: await sealOf(key, bytes) } }));
  } catch (error) {
    // There may be no room.
  }
}

async function dropKept() {
  try {
    if (!(await caches.has(releaseCache()))) return;
    const cache = await caches.open(releaseCache());
    const folder = new URL(KEPT_FOLDER, location.href).href;
    for (const request of await cache.keys()) {
      if (request.url.startsWith(folder)) await cache.delete(request);
    }
  } catch (error) {
    // Where the caches are out of reach, nothing was kept.
  }
}
