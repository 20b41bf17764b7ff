/** Reads and stores the settings. It imports no WebAssembly, so it works while that loads. */

import { element } from "./dom.js";
import { load, store } from "./storage.js";

const SETTINGS = /** @type {const} */ ([
  "variant",
  "twist",
  "starter",
  "level",
  "opening",
  "clock",
]);

/** @param {(typeof SETTINGS)[number]} name */
export function setting(name) {
  return /** @type {HTMLInputElement} */ (element(`#${name} :checked`)).value;
}

/**
 * A tab keeps its own settings over a reload, and a new tab begins with the latest.
 * @param {(typeof SETTINGS)[number]} name
 */
function storeSetting(name) {
  store(name, setting(name), "sessionStorage");
  store(name, setting(name));
}

/** Gives each control its stored value, unless the user has already changed it. */
export function restoreSettings() {
  for (const name of SETTINGS) {
    const control = element(`#${name}`);
    const isUntouched = element(`#${name} :checked`).matches("[checked], [selected]");
    const stored = load(name, "sessionStorage") || load(name);
    for (const choice of isUntouched ? control.querySelectorAll("[value]") : []) {
      if (choice.getAttribute("value") !== stored) continue;
      const key = choice instanceof HTMLOptionElement ? "selected" : "checked";
      Object.assign(choice, { [key]: true });
    }
    storeSetting(name);
    control.addEventListener("change", () => storeSetting(name));
  }
}
