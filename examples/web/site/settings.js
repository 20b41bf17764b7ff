/** Reads and stores the settings. It imports no WebAssembly, so it works while that loads. */

import { element } from "./dom.js";
import { recall, remember } from "./storage.js";

const SETTINGS = /** @type {const} */ (["variant", "starter", "level", "opening"]);

/** @param {(typeof SETTINGS)[number]} name */
export function setting(name) {
  return /** @type {HTMLInputElement} */ (element(`#${name} :checked`)).value;
}

/** Gives each control its stored value, unless the user has already changed it. */
export function restoreSettings() {
  for (const name of SETTINGS) {
    const control = element(`#${name}`);
    const isUntouched = element(`#${name} :checked`).matches("[checked], [selected]");
    for (const choice of isUntouched ? control.querySelectorAll("[value]") : []) {
      if (choice.getAttribute("value") !== recall(name)) continue;
      const key = choice instanceof HTMLOptionElement ? "selected" : "checked";
      Object.assign(choice, { [key]: true });
    }
    remember(name, setting(name));
    control.addEventListener("change", () => remember(name, setting(name)));
  }
}
