/** An engine's options, between their JavaScript values and the library's numbers. */

/** @import { Difficulty, Proof } from "./header.js" */
/** @import { Exports } from "./modules.js" */

import { DIFFICULTIES, OPTIONS, PROOFS, UNLIMITED } from "./header.js";
import { check } from "./native.js";
import { flag, int64, limitOf, nameOf, numberOf } from "./values.js";

/**
 * Infinity lifts a limit on time, nodes, depth or the horizon.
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
 * @property {number} [horizon] A verdict blames nobody for a forced result more plies off.
 * @property {boolean} [fold] Whether `analyze` ranks only one of the moves that mirror each other.
 * @property {Difficulty} [difficulty] Of the puzzles to make. The default is "any".
 */

/** @typedef {keyof EngineOptions} OptionName */

export const OPTION_NAMES = /** @type {OptionName[]} */ (
  Object.keys(OPTIONS).filter((name) => name !== "threads")
);
const LIMITS = ["timeMs", "timeLeftMs", "nodes", "depth", "horizon"];
const FLAGS = ["shortest", "book", "fold"];

/** @type {Partial<Record<OptionName, Record<string, number>>>} */
const CHOICES = { proof: PROOFS, difficulty: DIFFICULTIES };

/**
 * @param {Exports} module
 * @param {number} engine
 * @returns {Readonly<Required<EngineOptions>>}
 */
export function getOptions(module, engine) {
  const entries = OPTION_NAMES.map((name) => [
    name,
    valueFor(name, module.ttt_engine_get(engine, OPTIONS[name])),
  ]);
  return Object.freeze(Object.fromEntries(entries));
}

/**
 * @param {OptionName} name
 * @param {bigint} big
 */
function valueFor(name, big) {
  const [number, choices] = [Number(big), CHOICES[name]];
  if (choices) return nameOf(choices, number);
  if (FLAGS.includes(name)) return number > 0;
  return LIMITS.includes(name) ? limitOf(number) : name === "seed" ? big : number;
}

/**
 * @param {OptionName} name
 * @param {Required<EngineOptions>[OptionName]} value
 */
function numberFor(name, value) {
  const choices = CHOICES[name];
  if (choices) return numberOf(name, choices, /** @type {string} */ (value));
  if (FLAGS.includes(name)) return flag(name, /** @type {boolean} */ (value));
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
