/** Edits to a record as plain data, which can be stored and applied again. */

/** @import { GameRecord } from "../../ttt/index.js" */

import { gameAt, nodeAt } from "./nodes.js";

/**
 * @typedef {{ op: "play", cells: number[] }
 *   | { op: "set", key: string, values: string[] | null }
 *   | { op: "add" | "remove" | "promote" }} Action
 * @typedef {Action & { path: number[] }} Edit
 */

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
