/** The board's drawings, with 100 units to a cell. A piece or a marker is centred on 0,0. */

/** @import { Game, Mark } from "./ttt/index.js" */
/** @import { Variant } from "./variants.js" */

import { svg } from "./dom.js";
import { disc } from "./rack.js";

const CELL = 100;
const HALF = CELL / 2;

/** @param {number} reach */
function cross(reach) {
  return `M${-reach} ${-reach}L${reach} ${reach}M${reach} ${-reach}L${-reach} ${reach}`;
}

/**
 * @param {Mark} mark
 * @param {Pick<Variant, "hasStones" | "hasDiscs">} variant
 */
export function piece(mark, { hasStones, hasDiscs }) {
  if (hasDiscs) return disc(mark);
  if (hasStones) {
    return [
      svg("circle", { class: "stone-shadow", cx: 3, cy: 5, r: 46 }),
      svg("circle", { class: `stone ${mark}`, r: 46 }),
    ];
  }
  const pen = { class: `pen ${mark}`, pathLength: 1 };
  return [mark === "x" ? svg("path", { ...pen, d: cross(22) }) : svg("circle", { ...pen, r: 25 })];
}

/** @type {Record<"last" | "hint" | "forbidden", () => Element>} */
export const MARKERS = {
  last: () => svg("circle", { class: "last", r: 12 }),
  hint: () => svg("rect", { class: "hint", x: -40, y: -40, width: 80, height: 80, rx: 14 }),
  forbidden: () => svg("path", { class: "forbidden", d: cross(19) }),
};

/**
 * @param {{ width: number }} grid
 * @param {number} cell
 */
function centre({ width }, cell) {
  return { x: (cell % width) * CELL + HALF, y: Math.floor(cell / width) * CELL + HALF };
}

/** @param {Game} game */
export function viewBox({ width, height }) {
  return `0 0 ${width * CELL} ${height * CELL}`;
}

/**
 * The lines, stars and coordinates of a square board.
 * @param {Game} game
 * @param {boolean} hasStones
 */
export function backdrop(game, hasStones) {
  const size = game.width;
  const side = size * CELL;
  const [firstLine, inset, margin] = hasStones ? [HALF, HALF, 30] : [CELL, 5, 3.4 * size];
  let d = "";
  for (let at = firstLine; at < side; at += CELL) {
    d += `M${at} ${inset}V${side - inset}M${inset} ${at}H${side - inset}`;
  }
  const shapes = [svg("path", { class: "ruling", d })];

  for (const name of hasStones ? ["d4", "d12", "h8", "l4", "l12"] : []) {
    const { x, y } = centre(game, game.parseCell(name));
    shapes.push(svg("circle", { class: "star", cx: x, cy: y, r: 9 }));
  }
  for (let i = 0; i < size; i++) {
    const name = game.cellName(game.cell(i, i));
    const at = i * CELL + HALF;
    shapes.push(
      svg("text", { class: "coordinate", x: at, y: side + margin }, name[0]),
      svg("text", { class: "coordinate", x: -margin, y: at }, name.slice(1)),
    );
  }
  return shapes;
}

/**
 * A stroke through a line of cells, and `overhang` cells past both ends.
 * @param {{ width: number }} grid
 * @param {number[]} cells
 */
export function stroke(grid, cells, overhang = 0.36) {
  const from = centre(grid, cells[0]);
  const to = centre(grid, cells[cells.length - 1]);
  const dx = Math.sign(to.x - from.x) * overhang * CELL;
  const dy = Math.sign(to.y - from.y) * overhang * CELL;
  return svg("line", {
    x1: from.x - dx,
    y1: from.y - dy,
    x2: to.x + dx,
    y2: to.y + dy,
    pathLength: 1,
  });
}
