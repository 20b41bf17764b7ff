/** Has the service worker keep the site, where the browser allows that: over HTTPS or loopback. */
export function keepForOffline() {
  navigator.serviceWorker
    ?.register(new URL("./offline.js", import.meta.url), { updateViaCache: "none" })
    .catch((error) => console.warn("The page will not work offline.", error));
}
