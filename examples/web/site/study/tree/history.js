/**
 * The library's undo lasts as long as its record. To outlast the page, each step is stored with the
 * SGF that it led to, and is made again as one replacement of all the trees.
 */

/** @import { GameRecord } from "../../ttt/index.js" */

import { read } from "./read.js";

/**
 * What the page knows of one of the record's steps of undo.
 * @typedef {object} Step
 * @property {string} name
 * @property {number[]} before The path to the place where it was made.
 * @property {number[]} after
 * @property {Uint8Array} [sgf] The whole record after it.
 * @property {boolean} [isText] It changed no move.
 * @property {boolean} [isMove] It added the move at `after`, and nothing else.
 */

/**
 * @typedef {object} History
 * @property {Step[]} steps
 * @property {number} done How many of them are in force. The rest can be redone.
 * @property {number} saved How many were in force at the last save, or -1 if those are gone.
 */

/** The SGF of the steps besides the current and the last. */
export const MAX_HISTORY_BYTES = 1 << 20;

/**
 * The record as SGF. Unlike a save, this converts no text, so it is no edit.
 * @param {GameRecord} record
 */
export function snapshot(record) {
  return record.toBytes("sgf", { recode: false });
}

/**
 * Drops the SGF of the steps that lie furthest from the current one, down to the limit.
 * @param {History} history
 */
export function trim({ steps, done }) {
  let bytes = 0;
  for (const step of [...steps.slice(0, done).reverse().slice(1), ...steps.slice(done, -1)]) {
    bytes += step.sgf?.length ?? 0;
    if (bytes > MAX_HISTORY_BYTES) delete step.sgf;
  }
}

/**
 * A history in which each step without SGF has become part of the next.
 * @param {History} history The current step has its SGF.
 * @returns {History}
 */
export function storable({ steps, done, saved }) {
  const ends = [0, ...steps.flatMap(({ sgf }, index) => (sgf ? [index + 1] : []))];
  return {
    steps: ends.slice(1).map((end, index) => {
      const { name, after, sgf } = steps[end - 1];
      const { before } = steps[ends[index]];
      return { name: end - ends[index] > 1 ? "several edits" : name, before, after, sgf };
    }),
    done: ends.indexOf(done),
    saved: ends.indexOf(saved),
  };
}

/**
 * @param {GameRecord} record As its file was read.
 * @param {History} history As `storable` gave it.
 * @param {string} [charset] The one that the user chose for the file.
 */
export function restore(record, { steps, done }, charset) {
  for (const { sgf } of steps) {
    const { record: edited } = read(/** @type {Uint8Array} */ (sgf), { charset });
    record.checkpoint();
    for (const root of record.children(null)) record.remove(root);
    for (const root of edited.children(null)) record.graft(null, edited, root);
    edited.dispose();
  }
  for (let step = steps.length; step > done; step--) record.undo();
}
