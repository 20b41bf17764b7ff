/** Reads a study's file. */

import { GameRecord, TttError } from "../../ttt/index.js";
import { columnsAsIn11, withStatedK } from "./read-1.1.js";

/**
 * What the user has said of a file, where it does not say it itself.
 * @typedef {object} ReadOptions
 * @property {string} [charset]
 * @property {boolean} [isCharsetGuessed] The user has yet to confirm `charset`.
 * @property {boolean} [fromZero] Columns count from 0.
 * @property {boolean} [anyGm] SGF is of our kind of game, whatever its GM says.
 * @property {boolean} [freestyle] This and the next two are for release-1.1.js.
 * @property {boolean} [columnsAsIn11]
 * @property {boolean} [statesK]
 */

/** Formats that may state no size. The library fits one to them when it converts them. */
const UNSIZED = ["moves", "columns", "position"];

/**
 * A few lines of some trees' text in a charset, or null if the text is not valid in it.
 * @param {GameRecord} record
 * @param {number[]} roots
 * @param {string | null} charset Null is each tree's own.
 */
export function previewText(record, roots, charset) {
  try {
    return roots
      .map((root) => record.preview(root, charset).trim())
      .join("\n")
      .trim();
  } catch (error) {
    if (error instanceof TttError) return null;
    throw error;
  }
}

/**
 * The trees whose charset is only assumed, or whose text is not valid in the one that they state.
 * @param {GameRecord} record
 */
export function treesOfUnknownCharset(record) {
  return record
    .children(null)
    .filter((root) => record.isCharsetAssumed(root) || previewText(record, [root], null) === null);
}

/**
 * The trees that a choice of charset is for: those, or if there are none, all that are not UTF-8.
 * @param {GameRecord} record
 */
export function treesToChooseFor(record) {
  const unknown = treesOfUnknownCharset(record);
  if (unknown.length > 0) return unknown;
  return record.children(null).filter((root) => record.charset(root) !== "UTF-8");
}

/**
 * @param {Uint8Array} file
 * @param {ReadOptions} options
 */
function parse(file, { charset, fromZero, anyGm }) {
  const record = GameRecord.parse(file, { fromZero, anyGm });
  if (!charset) return record;
  const trees = treesToChooseFor(record);
  if (trees.length < record.children(null).length) {
    for (const root of trees) record.recode(root, charset);
    return record;
  }
  // Unlike `recode`, this keeps the bytes until new text needs UTF-8, so a .lib can be saved as it was.
  record.dispose();
  return GameRecord.parse(file, { charset, fromZero, anyGm });
}

/**
 * @param {Uint8Array} file
 * @param {ReadOptions} options
 */
export function read(file, options) {
  let record = options.columnsAsIn11
    ? columnsAsIn11(file)
    : parse(options.statesK ? withStatedK(file) : file, options);
  const { format, message } = record;
  if (options.freestyle) record.settle(record.children(null)[0], { rules: "freestyle" });
  if (UNSIZED.includes(format)) {
    const sgf = record.toBytes();
    record.dispose();
    record = GameRecord.parse(sgf);
  }
  return { record, format, message };
}
