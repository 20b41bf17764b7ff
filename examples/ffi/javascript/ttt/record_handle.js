/** A record's handle, its nodes' numbers and its errors, which the parts of GameRecord share. */

/** @import { RecordTree } from "./record_tree.js" */

import { converter } from "./charsets.js";
import { changed, Handles } from "./handle.js";
import { ERRORS, NO_NODE } from "./header.js";
import { c } from "./modules.js";
import { errorOf } from "./native.js";
import { int32, nameOf } from "./values.js";

/**
 * One of a record's nodes, which is good until it is removed or the record is merged. Undo and redo
 * bring nodes back under their numbers, but a new node may take the number of one that is gone.
 * @typedef {number} Node
 */

/** @type {Handles<{ size: number }>} `size` is a guess at that of the record's text. */
export const records = /* @__PURE__ */ new Handles("GameRecord", "libttt/records", () => [
  c.ttt_record_create,
  c.ttt_record_destroy,
]);

/** What settles an error, in this package's words. */
const REMEDIES = {
  ASSUMED: "state it with the option `charset` of `parse`, or with `recode`",
  FROM_ZERO: "read it with the option `fromZero`",
};

/** @param {Node} node */
export const numberOfNode = (node) => int32("a node", node);

/** @param {Node | null} parent */
export const numberOfParent = (parent) => (parent === null ? NO_NODE : numberOfNode(parent));

/**
 * @param {number} error
 * @param {string} message The record's own account of it, which has the line and the column.
 */
export function refusal(error, message) {
  const remedy = /** @type {Record<string, string>} */ (REMEDIES)[nameOf(ERRORS, error) ?? ""];
  return errorOf(error, (reason) => (message || reason) + (remedy ? `; ${remedy}` : ""));
}

/** @type {(record: RecordTree, result: number) => number} */
export function checked(record, result) {
  if (result < 0) throw refusal(result, record.message);
  return result;
}

/** @type {(record: RecordTree, result: number) => number} */
export function edited(record, result) {
  return checked(record, changed(record, result));
}

/** @param {number} record Each of its trees whose charset is known becomes UTF-8. */
export function recodeStated(record) {
  return c.ttt_record_recode(record, NO_NODE, 0, converter(), 0);
}
