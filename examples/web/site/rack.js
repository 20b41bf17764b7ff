/** The drawings of a game with gravity: discs that fall behind the holes of an upright rack. */

/** @import { Game, Mark } from "./ttt/index.js" */

import { svg } from "./dom.js";

/** @param {Game} game */
export function hasGravity(game) {
  return game.rules.includes("gravity");
}

/**
 * Where a disc aimed at a cell ends up: on top of its column, or the top cell if that is full.
 * @param {Game} game
 * @param {number} cell
 */
export function targetCell(game, cell) {
  if (!hasGravity(game)) return cell;
  const column = cell % game.width;
  return game.marks[column] ? column : game.dropCell(column);
}

/**
 * The ring tells the second player's discs apart without their colour.
 * @param {Mark} mark
 */
export function disc(mark) {
  const ring = mark === "o" ? [svg("circle", { class: "ring", r: 27 })] : [];
  return [svg("g", { class: `disc ${mark}` }, svg("circle", { r: 46 }), ...ring)];
}

/**
 * The front of the rack, with the columns' numbers below it.
 * @param {Game} game
 */
export function rack({ width, height }) {
  const shapes = [];
  let holes = "";
  for (let column = 0; column < width; column++) {
    const x = column * 100 + 50;
    for (let y = 9; y < height * 100; y += 100) {
      holes += `M${x} ${y}a41 41 0 0 0 0 82a41 41 0 0 0 0-82Z`;
    }
    shapes.push(svg("text", { class: "coordinate", x, y: height * 100 + 45 }, `${column + 1}`));
  }
  const front = `M-5-5H${width * 100 + 5}V${height * 100 + 5}H-5Z${holes}`;
  return [
    svg("path", { class: "front", d: front }),
    svg("path", { class: "rims", d: holes }),
  ].concat(shapes);
}
