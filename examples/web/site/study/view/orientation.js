/** Where each cell is shown on a board that may be turned and mirrored. */

/** @import { Game } from "../../ttt/index.js" */
/** @import { App } from "../app.js" */

/**
 * A spot is a place on the screen, counted row by row as cells are.
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number[]} cells The cell at each spot.
 * @property {boolean} isSideways Rows are shown as columns.
 */

/**
 * @param {Game} game
 * @param {App["orientation"]} orientation
 * @returns {Layout}
 */
export function layoutOf({ width, height }, { isMirrored, turns }) {
  let rows = Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_column, x) => y * width + (isMirrored ? width - 1 - x : x)),
  );
  for (let turn = 0; turn < turns; turn++) {
    const upward = rows.reverse();
    rows = upward[0].map((_, x) => upward.map((row) => row[x]));
  }
  return {
    width: rows[0].length,
    height: rows.length,
    cells: rows.flat(),
    isSideways: turns % 2 === 1,
  };
}

/**
 * The orientation in which a twin looks as the position does now.
 * @param {Game} game
 * @param {App["orientation"]} current
 * @param {number} symmetry It takes the twin's cells to the game's.
 */
export function orientationFor(game, current, symmetry) {
  const wanted = layoutOf(game, current);
  const all = [0, 1, 2, 3].flatMap((turns) =>
    [false, true].map((isMirrored) => ({ isMirrored, turns })),
  );
  const fitting = all.find((orientation) => {
    const { width, cells } = layoutOf(game, orientation);
    const isAlike = cells.every((cell, spot) => game.image(symmetry, cell) === wanted.cells[spot]);
    return isAlike && width === wanted.width;
  });
  return fitting ?? current;
}
