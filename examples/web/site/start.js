/** Loads the game separately, so that the page can say when that fails. */

import { element } from "./dom.js";
import { registerServiceWorker } from "./install.js";
import { restoreSettings } from "./settings.js";

restoreSettings();
try {
  await import("./main.js");
  // The service worker fetches the whole site, which must not delay the first game.
  const { engine } = await import("./engine-client.js");
  await engine.started;
  registerServiceWorker();
} catch (error) {
  element("#status").textContent = "The game could not start";
  element("#detail").textContent = String(error);
}
