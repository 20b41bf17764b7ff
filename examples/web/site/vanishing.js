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

/**
 * The order in which all the marks go, which a puzzle's solver has not seen them come in; or "".
 * @param {Game} game
 */
export function agesText(game) {
  if (!game.rules.includes("vanishing")) return "";
  const { ages, marks } = game;
  const cells = [...ages.keys()].sort((a, b) => ages[b] - ages[a]);
  const lists = /** @type {const} */ (["x", "o"]).map((side) => {
    const names = cells.filter((cell) => marks[cell] === side).map((cell) => game.cellName(cell));
    return [game.markName(side), ...names].join(" ");
  });
  return `Oldest first: ${lists.join(", ")}.`;
}
