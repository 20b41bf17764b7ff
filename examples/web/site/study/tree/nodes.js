/**
 * Finds nodes and their positions. A path gives the rank of each ancestor among its siblings. Unlike
 * a node's number, it stays valid when the file is read again.
 */

/** @import { GameRecord } from "../../ttt/index.js" */

import { Game } from "../../ttt/index.js";

/** Endings that a record states, and that the board does not show. */
const STATED_ENDINGS = ["resigned", "timeout", "forfeit", "agreed"];

/**
 * @param {GameRecord} record
 * @param {number} node
 * @returns {number[]} The nodes from the root to this one.
 */
export function nodesFromRoot(record, node) {
  const nodes = [];
  for (let at = /** @type {number | null} */ (node); at !== null; at = record.parent(at)) {
    nodes.push(at);
  }
  return nodes.reverse();
}

/**
 * @param {GameRecord} record
 * @param {number} node
 */
export function pathTo(record, node) {
  return nodesFromRoot(record, node).map((each) =>
    record.children(record.parent(each)).indexOf(each),
  );
}

/**
 * @param {GameRecord} record
 * @param {number[]} path
 */
export function nodeAt(record, path) {
  let node = null;
  for (const rank of path) {
    node = record.children(node)[rank];
    if (node === undefined) break;
  }
  if (!node) throw new Error("it names a move that the game does not have");
  return node;
}

/** The settings of a file that states none. */
export const defaultSettings = () => new Game({ size: 15 });

/**
 * The position at a node. A resignation is lifted, so that the position can be studied on.
 * @param {GameRecord} record
 * @param {number} node
 */
export function gameAt(record, node) {
  const game = record.replayTo(node, defaultSettings());
  if (STATED_ENDINGS.includes(game.ending ?? "")) game.undo();
  return game;
}
