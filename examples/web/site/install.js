/** Makes the site work offline. Browsers allow that only over HTTPS or loopback. */
export function registerServiceWorker() {
  navigator.serviceWorker
    ?.register(new URL("./offline.js", import.meta.url), { updateViaCache: "none" })
    .catch((error) => console.warn("The page will not work offline.", error));
}
