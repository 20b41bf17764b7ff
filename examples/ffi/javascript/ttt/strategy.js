/** Tic-tac-toe, solved: answers from a table, with no search. */

/** @import { Outcome } from "./header.js" */

import { TttError } from "./error.js";
import { Game, games } from "./game.js";
import { ERRORS, LEVELS, O, OUTCOMES, X } from "./header.js";
import { c } from "./modules.js";
import { check } from "./native.js";
import { badArgument, int32, nameOf } from "./values.js";

/**
 * An unfinished game of tic-tac-toe, or two sets of cells, with bit i for cell i and `mine` to move.
 * @typedef {Game | readonly [mine: number, theirs: number]} Position
 */

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const PLAIN_ON_3X3 = ["freestyle", "exact", "caro"];

/**
 * @param {Position} position
 * @returns {[number, number]}
 */
function setsOf(position) {
  if (!(position instanceof Game)) {
    if (position?.length !== 2) throw badArgument("a position", "a Game or two sets", position);
    return [int32("a set of cells", position[0]), int32("a set of cells", position[1])];
  }
  const { width, height, k, rules, turn } = position;
  if (
    width !== 3 ||
    height !== 3 ||
    k !== 3 ||
    !rules.every((rule) => PLAIN_ON_3X3.includes(rule))
  ) {
    throw new TttError("UNSUPPORTED", "the strategy is for plain 3x3 with k=3");
  }
  if (turn === null) check(ERRORS.FINISHED);
  const [x, o] = [X, O].map((mark) => c.ttt_game_bits(games.of(position), mark));
  return turn === "x" ? [x, o] : [o, x];
}

/** @param {number} set */
function cellsOf(set) {
  return CELLS.filter((cell) => set & (1 << cell));
}

/**
 * The result of perfect play, for the side to move.
 * @param {Position} position
 * @returns {Outcome}
 */
export function outcome(position) {
  return nameOf(OUTCOMES, check(c.ttt_strategy_outcome(...setsOf(position)))) ?? "unknown";
}

/**
 * Every move that keeps the outcome.
 * @param {Position} position
 */
export function safeMoves(position) {
  return cellsOf(check(c.ttt_strategy_safe_moves(...setsOf(position))));
}

/**
 * The quickest wins, the draws likeliest to beat random play, or the slowest losses.
 * @param {Position} position
 */
export function bestMoves(position) {
  return cellsOf(check(c.ttt_strategy_best_moves(...setsOf(position))));
}

/**
 * Those of a set's cells that lie in a full line.
 * @param {number} set
 */
export function line(set) {
  return cellsOf(check(c.ttt_strategy_line(int32("a set of cells", set))));
}

/**
 * A move at a level from 0 to 20.
 * @param {Position} position
 * @param {number} [level]
 * @param {() => number} [random] Makes the choices that the level leaves open, as Math.random does.
 */
export function choose(position, level = LEVELS.BEST, random = Math.random) {
  if (typeof random !== "function") throw badArgument("random", "a function", random);
  const bits = Math.floor(random() * 2 ** 32);
  return check(c.ttt_strategy_choose(...setsOf(position), int32("the level", level), bits));
}
