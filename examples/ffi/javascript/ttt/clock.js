/** A clock's times, between their JavaScript values and the library's numbers. */

import { MATCH_INFO, UNLIMITED } from "./header.js";
import { c } from "./modules.js";
import { check, withString } from "./native.js";
import { badArgument, int32, limit, show } from "./values.js";

/**
 * Three times, or one name for them. Without either there is no clock.
 * @typedef {object} Clock
 * @property {number} [gameMs] What each seat has in all.
 * @property {number} [incrementMs] What it gains after each turn.
 * @property {number} [moveMs] What it may spend on one.
 * @property {string} [clock] As people write them: "10+5", "30/move" or "10+5,30/move".
 */

export const CLOCK_OPTIONS = ["gameMs", "incrementMs", "moveMs", "clock"];

/**
 * @param {Clock} options
 * @returns {[number, number, number]}
 */
export function timesOf({ gameMs, incrementMs, moveMs, clock = "none" }) {
  /** @param {number} key */
  const named = (key) =>
    check(
      withString("a clock", clock, (name) => c.ttt_match_parse_clock(name, key)),
      () => `${show(clock)} is no clock such as "10+5" or "30/move"`,
    );
  return [
    limit("gameMs", gameMs ?? named(MATCH_INFO.gameMs)),
    int32("incrementMs", incrementMs ?? named(MATCH_INFO.incrementMs)),
    limit("moveMs", moveMs ?? named(MATCH_INFO.moveMs)),
  ];
}

/** @param {number} ms The difference of two readings of `performance.now()` or `Date.now()`. */
export function elapsed(ms) {
  if (typeof ms === "number" && ms >= 0) return Math.min(Math.round(ms), UNLIMITED);
  throw badArgument("the time passed", "0 or more", ms, "number");
}
