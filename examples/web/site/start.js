/** Loads the game separately, so that the page can say when that fails. */

import { element } from "./dom.js";
import { registerServiceWorker } from "./install.js";
import { restoreSettings } from "./settings.js";

restoreSettings();
try {
  await import("./main.js");
  registerServiceWorker();
} catch (error) {
  element("#status").textContent = "The game could not start";
  element("#detail").textContent = String(error);
}
