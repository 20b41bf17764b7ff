/** localStorage that never throws. Where it is blocked or full, values last as long as the page. */

const PREFIX = "libttt.";

/** @type {Map<string, string>} */
const unwritten = new Map();

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [area] The second is this tab's own.
 * @returns {string} Empty if there is none.
 */
export function load(key, area = "localStorage") {
  try {
    return unwritten.get(area + key) ?? window[area].getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {"localStorage" | "sessionStorage"} [area]
 */
export function store(key, value, area = "localStorage") {
  try {
    window[area].setItem(PREFIX + key, value);
    unwritten.delete(area + key);
  } catch {
    unwritten.set(area + key, value);
  }
}
