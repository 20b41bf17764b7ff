/**
 * Changes to a record as plain data, which can be stored and made again. An edit finds its node by
 * a path, the rank of each ancestor among its siblings, since nodes are numbered anew on each read.
 */

/** @import { GameRecord } from "../../ttt/index.js" */

import { Game } from "../../ttt/index.js";

/**
 * @typedef {{ op: "play", cells: number[] }
 *   | { op: "set", key: string, values: string[] | null }
 *   | { op: "add" | "remove" | "promote" }} Action
 * @typedef {Action & { path: number[] }} Edit
 */

/** Endings that a record states, and that the board does not show. */
const STATED_ENDINGS = ["resigned", "timeout", "forfeit", "agreed"];

/**
 * @param {GameRecord} record
 * @param {number} node
 * @returns {number[]} The nodes from the root to this one.
 */
export function ancestry(record, node) {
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
  return ancestry(record, node).map((each) => record.children(record.parent(each)).indexOf(each));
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

/**
 * The position at a node. A resignation is lifted, so that the position can be studied on.
 * @param {GameRecord} record
 * @param {number} node
 */
export function gameAt(record, node) {
  const game = record.replayTo(node, new Game({ size: 15 }));
  if (STATED_ENDINGS.includes(game.ending ?? "")) game.undo();
  return game;
}

/**
 * @param {GameRecord} record
 * @param {Edit} edit
 * @returns {number} The node that it leads to.
 */
export function apply(record, edit) {
  let node = nodeAt(record, edit.path);
  switch (edit.op) {
    case "play": {
      const game = gameAt(record, node);
      for (const cell of edit.cells) node = record.play(node, game, cell);
      return node;
    }
    case "set":
      record.setProperty(node, edit.key, edit.values);
      return node;
    case "add":
      return record.addNode(node);
    case "promote":
      record.promote(node);
      return node;
    case "remove": {
      const parent = /** @type {number} */ (record.parent(node));
      record.remove(node);
      return parent;
    }
  }
}
