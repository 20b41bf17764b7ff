/**
 * The service worker. It caches every file of one release, and answers from that cache. serve.sh
 * writes release.js, which changes with any file; the browser then installs this worker anew.
 * Browsers look for that update under this file's name, so it must never be renamed.
 */

const worker = /** @type {ServiceWorkerGlobalScope & { release: string, files: string[] }} */ (
  /** @type {unknown} */ (self)
);
worker.importScripts("release.js");

// Another copy of the site may share the origin, and so the caches.
const PREFIX = `libttt ${worker.registration.scope} `;
const CACHE = PREFIX + worker.release;

/**
 * Some hosts redirect /index.html to /. Browsers refuse a redirected response from a service worker
 * as a page, so only its contents are kept.
 * @param {string} file
 */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return new Response(await response.blob(), response);
}

async function install() {
  const responses = await Promise.all(worker.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(worker.files.map((file, index) => cache.put(file, responses[index])));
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
