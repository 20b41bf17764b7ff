/** Loads the game separately, so that the page can say when that fails. */

import { element } from "./dom.js";
import { keepForOffline } from "./install.js";
import { keepSettings } from "./settings.js";

keepSettings();
try {
  await import("./main.js");
  keepForOffline();
} catch (error) {
  element("#status").textContent = "The game could not start";
  element("#detail").textContent = String(error);
}
