/** An engine's options, between their JavaScript values and the library's numbers. */

/** @import { Proof } from "./header.js" */
/** @import { Exports } from "./modules.js" */

import { OPTIONS, PROOFS, UNLIMITED } from "./header.js";
import { check } from "./native.js";
import { flag, int64, limitOf, nameOf, numberOf } from "./values.js";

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

/** @typedef {keyof EngineOptions} OptionName */

export const OPTION_NAMES = /** @type {OptionName[]} */ (
  Object.keys(OPTIONS).filter((name) => name !== "threads")
);
const LIMITS = ["timeMs", "timeLeftMs", "nodes", "depth"];

/**
 * @param {Exports} module
 * @param {number} engine
 * @returns {Readonly<Required<EngineOptions>>}
 */
export function getOptions(module, engine) {
  /** @param {OptionName} name */
  const number = (name) => Number(module.ttt_engine_get(engine, OPTIONS[name]));
  return Object.freeze({
    level: number("level"),
    seed: module.ttt_engine_get(engine, OPTIONS.seed),
    timeMs: limitOf(number("timeMs")),
    timeLeftMs: limitOf(number("timeLeftMs")),
    nodes: limitOf(number("nodes")),
    depth: limitOf(number("depth")),
    memory: number("memory"),
    shortest: number("shortest") > 0,
    proof: nameOf(PROOFS, number("proof")) ?? "any",
    book: number("book") > 0,
    incrementMs: number("incrementMs"),
  });
}

/**
 * @param {OptionName} name
 * @param {Required<EngineOptions>[OptionName]} value
 */
function numberFor(name, value) {
  if (name === "proof") return numberOf(name, PROOFS, /** @type {Proof} */ (value));
  if (name === "shortest" || name === "book") return flag(name, /** @type {boolean} */ (value));
  return value === Infinity && LIMITS.includes(name) ? UNLIMITED : /** @type {number} */ (value);
}

/**
 * @param {Exports} module
 * @param {number} engine
 * @param {EngineOptions} options
 */
export function setOptions(module, engine, options) {
  for (const name of OPTION_NAMES) {
    const value = options[name];
    if (value === undefined) continue;
    check(
      module.ttt_engine_set(engine, OPTIONS[name], int64(name, numberFor(name, value))),
      (reason) => `cannot set ${name} to ${value}: ${reason}`,
    );
  }
}
