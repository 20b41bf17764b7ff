/**
 * Keeps the settings and the games. A tab has its own over a reload, as phones often force one, and
 * a new tab begins with the latest.
 */

const PREFIX = "libttt.";

/** @param {string} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    sessionStorage.setItem(PREFIX + key, value);
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // Where storage is blocked or full, the game goes on without it.
  }
}
