// The offline cache. It holds one release, whole, or nothing.
"use strict";

const RELEASE = "@RELEASE@";
const FILES = "@FILES@"; // address: SHA-256
const PREFIX = `twentynine ${registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function sha256(reply) {
  const sum = await crypto.subtle.digest("SHA-256", await reply.clone().arrayBuffer());
  return [...new Uint8Array(sum)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function checked(url) {
  for (const source of [() => caches.match(url), () => fetch(url), () => fetch(url, { cache: "reload" })]) {
    const reply = await source();
    if (reply?.ok && (await sha256(reply)) === FILES[url]) return [url, reply];
  }
  throw new Error(`${url} is not this release's`);
}

async function page() {
  // Hosts may add to the page, so it is known by its stamp and not by a checksum.
  const text = await (await fetch("index.html", { cache: "reload" })).text();
  if (!text.includes(RELEASE)) throw new Error("index.html is not this release's");
  return ["index.html", new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } })];
}

addEventListener("install", (event) => event.waitUntil((async () => {
  const replies = await Promise.all([page(), ...Object.keys(FILES).map(checked)]);
  const cache = await caches.open(CACHE);
  await Promise.all(replies.map(([url, reply]) => cache.put(url, reply)));
})()));

addEventListener("message", (event) => event.data === "take over" && skipWaiting());

addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
})()));

addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0];
  const isPage = [registration.scope, `${registration.scope}index.html`].includes(path);
  event.respondWith((async () =>
    (await caches.match(isPage ? "index.html" : event.request, { cacheName: CACHE, ignoreVary: true })) ??
    fetch(event.request))());
});
