/** The drawing and the words for Ultimate's nine small boards. */

/** @import { Game } from "./ttt/index.js" */

import { svg } from "./dom.js";
import { piece } from "./shapes.js";

export const BOARD_NAMES = ["top", "middle", "bottom"].flatMap((row) =>
  ["left", "middle", "right"].map((column) => (row === column ? "centre" : `${row} ${column}`)),
);

/**
 * Their states, or none in another game.
 * @param {Game} game
 */
export function smallBoardsOf(game) {
  return game.rules.includes("ultimate") ? game.smallBoards : [];
}

/** @param {number} cell */
export function boardOf(cell) {
  return Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
}

/** @param {number} board */
export function centreOf(board) {
  return Math.floor(board / 3) * 27 + (board % 3) * 3 + 10;
}

/**
 * A frame for each, tinted where one may play; and over one that is won, its winner's mark.
 * @param {string[]} states In the order in which they are shown.
 */
export function smallBoardShapes(states) {
  return states.map((state, index) => {
    const [x, y] = [(index % 3) * 300 + 150, Math.floor(index / 3) * 300 + 150];
    const mark = state === "x" || state === "o" ? piece(state, { hasStones: false }) : [];
    return svg(
      "g",
      { class: `small-board ${state}`, transform: `translate(${x} ${y})` },
      svg("rect", { x: -147, y: -147, width: 294, height: 294, rx: 14 }),
      svg("g", { transform: "scale(4)" }, ...mark),
    );
  });
}

/**
 * What a screen reader says of a cell's small board, or "".
 * @param {string[]} states
 * @param {number} cell
 */
export function smallBoardLabel(states, cell) {
  const state = states[boardOf(cell)];
  const words = { x: " won by X", o: " won by O", drawn: " drawn", playable: " to play in" }[state];
  return state ? `${BOARD_NAMES[boardOf(cell)]} board${words ?? ""}` : "";
}

/**
 * What the last move did to its small board, and where the next one goes; or "".
 * @param {Game} game
 */
export function smallBoardText(game) {
  const states = smallBoardsOf(game);
  const last = game.lastMove === null ? -1 : boardOf(game.lastMove);
  const result = { x: "X has won", o: "O has won", drawn: "Nobody won" }[String(states[last])];
  const names = BOARD_NAMES.filter((_, index) => states[index] === "playable");
  const where = names.length > 1 ? "any open board" : `the ${names[0]} board`;
  return [result && `${result} the ${BOARD_NAMES[last]} board.`, names[0] && `Next: ${where}.`]
    .filter(Boolean)
    .join(" ");
}
