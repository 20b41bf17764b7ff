/** An engine's options, between their JavaScript values and the library's numbers. */

/** @import { Proof } from "./constants.js" */

import { OPTIONS, PROOFS, UNLIMITED } from "./constants.js";
import { c, check } from "./native.js";
import { badArgument, int64, nameOf, numberOf } from "./values.js";

/**
 * Infinity lifts a limit on time, nodes or depth.
 * @typedef {object} EngineOptions
 * @property {number} [level] 0 to 20, for `choose`. The default is 20.
 * @property {number | bigint} [seed] Restarts the random stream. By default each engine's differs.
 * @property {number} [timeMs] For one search. The default is 1000.
 * @property {number} [timeLeftMs] The game clock, which the caller keeps.
 * @property {number} [nodes] Positions to visit in one search.
 * @property {number} [depth] Plies to look ahead.
 * @property {number} [memory] Bytes, from 1 MiB, taken at the first search. The default is 16 MiB.
 * @property {boolean} [shortest] Whether proofs go on until their plies are exact.
 * @property {Proof} [proof] The kind of win that `solve` looks for. The default is "any".
 * @property {boolean} [book] Whether to use an opening book. The default is true.
 * @property {number} [incrementMs] What the game clock gains after each move.
 */

/** @typedef {keyof typeof OPTIONS} OptionName */
/** @typedef {"shortest" | "proof" | "book" | "incrementMs"} LaterOption */

export const OPTION_NAMES = /** @type {OptionName[]} */ (Object.keys(OPTIONS));
const LIMITS = ["timeMs", "timeLeftMs", "nodes", "depth"];

/**
 * @param {number} engine
 * @returns {Readonly<EngineOptions & Required<Omit<EngineOptions, LaterOption>>>}
 */
export function getOptions(engine) {
  /** @param {OptionName} name */
  const exact = (name) => BigInt(c.ttt_engine_get(engine, OPTIONS[name]));
  /** @param {OptionName} name */
  const limit = (name) => (exact(name) < UNLIMITED ? Number(exact(name)) : Infinity);
  return Object.freeze({
    level: Number(exact("level")),
    seed: exact("seed"),
    timeMs: limit("timeMs"),
    timeLeftMs: limit("timeLeftMs"),
    nodes: limit("nodes"),
    depth: limit("depth"),
    memory: Number(exact("memory")),
    ...(exact("shortest") > 0 && { shortest: true }),
    ...(exact("proof") > 0 && { proof: nameOf(PROOFS, Number(exact("proof"))) ?? "any" }),
    ...(exact("book") < 1 && { book: false }),
    ...(exact("incrementMs") > 0 && { incrementMs: Number(exact("incrementMs")) }),
  });
}

/**
 * @param {OptionName} name
 * @param {Required<EngineOptions>[OptionName]} value
 */
function numberFor(name, value) {
  if (name === "proof") return numberOf(name, PROOFS, /** @type {Proof} */ (value));
  if (name === "shortest" || name === "book") {
    if (typeof value !== "boolean") throw badArgument(name, "true or false", value);
    return Number(value);
  }
  return value === Infinity && LIMITS.includes(name) ? UNLIMITED : /** @type {number} */ (value);
}

/**
 * @param {number} engine
 * @param {EngineOptions} options
 */
export function setOptions(engine, options) {
  for (const name of OPTION_NAMES) {
    const value = options[name];
    if (value === undefined) continue;
    check(
      c.ttt_engine_set(engine, OPTIONS[name], int64(name, numberFor(name, value))),
      (reason) => `cannot set ${name} to ${value}: ${reason}`,
    );
  }
}
