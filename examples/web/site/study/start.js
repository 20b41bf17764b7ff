/** Loads the study separately, so that the page can say when that fails. */

import { element } from "../dom.js";
import { registerServiceWorker } from "../install.js";

try {
  await import("./main.js");
  registerServiceWorker();
} catch (error) {
  element("#loading p").textContent = `The study board could not start. ${error}`;
}
