/** @import { Game } from "./ttt/index.js" */

/**
 * The cells that X and O lose with their next moves, the mover's first. None in another game.
 * @param {Game} game
 */
export function vanishingCells(game) {
  if (game.isFinished || !game.rules.includes("vanishing")) return [];
  const cells = [game.nextToVanish("x"), game.nextToVanish("o")];
  return (game.turn === "x" ? cells : cells.reverse()).filter((cell) => cell !== null);
}

/** @param {Game} game */
export function vanishingText(game) {
  const names = vanishingCells(game).map((cell) => game.cellName(cell));
  return names.length > 0 ? `Next to vanish: ${names.join(", then ")}.` : "";
}
