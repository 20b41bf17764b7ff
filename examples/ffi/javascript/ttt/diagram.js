import { DIAGRAM_FLAGS } from "./header.js";
import { checkOptions, flag } from "./values.js";

/**
 * What a diagram shows besides the board and its stones.
 * @typedef {object} DiagramOptions
 * @property {boolean} [coordinates] The names of the columns and rows. The default is true.
 * @property {boolean} [numbers] Each move's number, on its stone.
 * @property {boolean} [lastMove] The last move, and any winning line. The default is true.
 */

/** @param {DiagramOptions} options */
export function diagramFlags(options) {
  checkOptions(options, Object.keys(DIAGRAM_FLAGS));
  const { coordinates = true, numbers = false, lastMove = true } = options;
  return (
    flag("coordinates", coordinates) * DIAGRAM_FLAGS.coordinates +
    flag("numbers", numbers) * DIAGRAM_FLAGS.numbers +
    flag("lastMove", lastMove) * DIAGRAM_FLAGS.lastMove
  );
}
