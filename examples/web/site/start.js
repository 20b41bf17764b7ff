/** Loads the game separately, so that the page can say when that fails. */

import { element } from "./dom.js";

try {
  await import("./main.js");
} catch (error) {
  element("#status").textContent = "The game could not start";
  element("#detail").textContent = String(error);
}
