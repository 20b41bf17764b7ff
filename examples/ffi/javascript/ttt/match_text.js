/** The match's line of text, which also stores games and openings. */

import { Handles } from "./handle.js";
import { UNLIMITED } from "./header.js";
import { c } from "./modules.js";
import { check, readText, withString } from "./native.js";
import { show } from "./values.js";

export const matches = /* @__PURE__ */ new Handles("Match", "libttt", () => [
  c.ttt_match_create,
  c.ttt_match_destroy,
]);

/**
 * Starts a match that has no clock.
 * @param {number} match
 * @param {number} game
 * @param {number} rule
 */
export function startMatch(match, game, rule) {
  check(c.ttt_match_start(match, game, rule, UNLIMITED, 0, UNLIMITED));
}

/** @param {number} match */
export function writeMatch(match) {
  return readText((start, size) => c.ttt_match_write(match, start, size));
}

/**
 * @param {number} match
 * @param {string} text
 */
export function readMatch(match, text) {
  check(
    withString("a match's text", text, (start) => c.ttt_match_read(match, start)),
    (reason) => `${show(text)} is not the text of a game or a match: ${reason}`,
  );
}
