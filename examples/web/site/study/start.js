/** Loads the study separately, so that the page can say when that fails. */

import { element } from "../dom.js";
import { keepForOffline } from "../install.js";

try {
  await import("./main.js");
  keepForOffline();
} catch (error) {
  element("#loading p").textContent = `The study board could not start. ${error}`;
}
