/** @import { Game } from "./ttt/index.js" */

import { FOULS } from "./messages.js";

/**
 * For each cell that renju forbids to Black, what a stone there would make, whoever is to move.
 * @param {Game} game
 * @returns {(string | undefined)[]}
 */
export function foulsOf(game) {
  if (game.isFinished || !game.rules.includes("renju")) return [];
  const { marks } = game;
  const blacksTurn = game.copy();
  blacksTurn.startFrom(marks, "x");
  const errors = marks.map((_, cell) => blacksTurn.moveError(cell));
  blacksTurn.dispose();
  return errors.map((error) => (error ? FOULS[error] : undefined));
}
