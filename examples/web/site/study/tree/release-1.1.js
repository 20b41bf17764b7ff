/**
 * Opens the studies that release 1.1 stored, each as its file and a journal of edits. The edits name
 * nodes by path and cells by number, so each file must give the same tree and board as it did then.
 */

/** @import { Step } from "./history.js" */
/** @import { ReadOptions } from "./read.js" */
/** @import { StudyState } from "./study.js" */

import { GameRecord, TttError } from "../../ttt/index.js";
import { charsetChoices } from "./charsets.js";
import { MAX_HISTORY_BYTES, snapshot, storable } from "./history.js";
import { gameAt, nodeAt } from "./nodes.js";
import { isAscii } from "./properties.js";
import { linesOfColumns } from "./read-1.1.js";
import { read, treesOfUnknownCharset } from "./read.js";

/**
 * @typedef {{ path: number[] } & ({ op: "play", cells: number[] }
 *   | { op: "set", key: string, values: string[] | null }
 *   | { op: "add" | "remove" | "promote" })} Edit
 * @typedef {{ changes: (Step & { edits: Edit[] })[], done: number, saved: number, place: number[] }} Journal
 */

/**
 * The options under which a file reads as it did.
 * @param {Uint8Array} file
 * @param {Pick<Journal, "changes" | "place">} journal
 * @returns {ReadOptions}
 */
export function optionsAsIn11(file, { changes, place }) {
  const edits = changes.flatMap((change) => change.edits);
  const format = formatOf(
    file,
    new Set([place, ...edits.map(({ path }) => path)].map(([root]) => root)),
  );
  if ((format === "columns" || !format) && linesOfColumns(file).length > 0)
    return { columnsAsIn11: true };
  if (!format) return { statesK: true };
  // The moves that were added may be fouls under renju.
  return { freestyle: format === "renlib" && edits.some(({ op }) => op === "play") };
}

/**
 * Null if the file, or one of the trees that the study has used, is refused now.
 * @param {Uint8Array} file
 * @param {Set<number>} trees
 */
function formatOf(file, trees) {
  let record;
  try {
    record = GameRecord.parse(file);
    if (record.format === "sgf") for (const tree of trees) gameAt(record, nodeAt(record, [tree]));
    return record.format;
  } catch (error) {
    if (error instanceof TttError) return null;
    throw error;
  } finally {
    record?.dispose();
  }
}

/**
 * @param {GameRecord} record
 * @param {Edit} edit
 */
function apply(record, edit) {
  const node = nodeAt(record, edit.path);
  if (edit.op === "play") {
    const game = gameAt(record, node);
    edit.cells.reduce((at, cell) => record.play(at, game, cell), node);
  } else if (edit.op === "set") {
    record.setProperty(node, edit.key, edit.values);
  } else {
    record[edit.op === "add" ? "addNode" : edit.op](node);
  }
}

/**
 * 1.1 took text past ASCII without asking for the file's charset, so that needs a guess for now.
 * @param {Uint8Array} file
 * @param {ReadOptions} options
 * @returns {ReadOptions}
 */
function withGuessedCharset(file, options) {
  const { record } = read(file, options);
  const isKnown = treesOfUnknownCharset(record).length === 0;
  record.dispose();
  if (isKnown) return options;
  return { ...options, charset: charsetChoices(file, options)[0].charset, isCharsetGuessed: true };
}

/**
 * Plays a journal through, and gives what this release would have stored.
 * @param {Uint8Array} file
 * @param {Journal} journal
 * @returns {StudyState}
 */
export function migrate(file, journal) {
  const { changes, done, saved, place } = journal;
  let options = optionsAsIn11(file, journal);
  if (!isAscii(JSON.stringify(changes))) options = withGuessedCharset(file, options);
  const { record } = read(file, options);
  const steps = changes.map(({ name, edits, before, after }, index) => {
    record.checkpoint();
    for (const edit of edits) apply(record, edit);
    const isNear = Math.abs(index + 1 - done) * file.length <= MAX_HISTORY_BYTES;
    const isKept = isNear || index + 1 === changes.length;
    return { name, before, after, sgf: isKept ? snapshot(record) : undefined };
  });
  record.dispose();
  return { options, place, history: storable({ steps, done, saved }) };
}
