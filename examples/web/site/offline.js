/**
 * The service worker. It keeps one release whole, and answers from that. serve.sh writes release.js,
 * which changes with any file; the browser then installs this worker anew.
 */

const worker = /** @type {ServiceWorkerGlobalScope & { release: string, files: string[] }} */ (
  /** @type {unknown} */ (self)
);
worker.importScripts("release.js");

// Another copy of the site may share the origin, and so the caches.
const PREFIX = `libttt ${worker.registration.scope} `;
const CACHE = PREFIX + worker.release;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(worker.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
