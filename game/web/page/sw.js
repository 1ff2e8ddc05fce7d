// The offline cache. Each release has its own, and a page starts from the newest that is whole.
// Any worker can serve any release, so a new one waits until the game's tabs are closed. It must not
// skip the wait: Chromium can lose a reload that meets the swap of two workers.
"use strict";

const RELEASE = "@RELEASE@";
/** @type {Record<string, { sha256: string, keep: string }>} by address; see `Keep` in parts.py */
const FILES = { /* @FILES@ */ };
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PREFIX = `twentynine ${SCOPE} `;
const CACHE = PREFIX + RELEASE;

/** @param {Response} reply */
async function sha256(reply) {
  const sum = await crypto.subtle.digest("SHA-256", await reply.clone().arrayBuffer());
  return [...new Uint8Array(sum)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} url
 * @returns {Promise<[string, Response]>}
 */
async function checked(url) {
  for (const source of [() => caches.match(url), () => fetch(url), () => fetch(url, { cache: "reload" })]) {
    const reply = await source();
    if (reply?.ok && (await sha256(reply)) === FILES[url].sha256) return [url, reply];
  }
  throw new Error(`${url} is not this release's`);
}

async function page() {
  // Hosts may add to the page, so it is known by its stamp and not by a checksum.
  const text = await (await fetch("index.html", { cache: "reload" })).text();
  if (!text.includes(RELEASE)) throw new Error("index.html is not this release's");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {string} keep */
function urlsKept(keep) {
  return Object.keys(FILES).filter((url) => FILES[url].keep === keep);
}

/** Those that an earlier release kept. Without them, this one could start offline in another language. */
async function usedBefore() {
  const all = urlsKept("once-used");
  const kept = await Promise.all(all.map((url) => caches.match(url, { ignoreSearch: true, ignoreVary: true })));
  return all.filter((_, index) => kept[index]);
}

worker.addEventListener("install", (event) => event.waitUntil((async () => {
  const needed = [...urlsKept("always"), ...(await usedBefore())];
  const [index, ...files] = await Promise.all([page(), ...needed.map(checked)]);
  await caches.delete(CACHE); // a release that comes back must count as the newest
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([url, reply]) => cache.put(url, reply)));
  await cache.put("index.html", index); // last, as the sign that the release is whole
  // On a first visit the page is fetching them. An update has no page yet, and may start offline.
  if ((await newestFirst()).length === 1) return;
  await Promise.allSettled(urlsKept("background").map(async (url) => cache.put(...(await checked(url)))));
})()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

async function newestFirst() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0];
  const isPage = [SCOPE, `${SCOPE}index.html`].includes(path);
  const names = await newestFirst();
  for (const [age, cacheName] of names.entries()) {
    const reply = await caches.match(isPage ? "index.html" : request, { cacheName, ignoreVary: true });
    if (!reply) continue;
    // Not before now: a page that was still loading needed its own release's files.
    if (isPage) await Promise.all(names.slice(age + 1).map((name) => caches.delete(name)));
    return reply;
  }
  return fetch(request);
}

worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
