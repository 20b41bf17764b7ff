/**
 * Keeps each study in IndexedDB as it changes, so that New, Open and a crash lose nothing. A study
 * stays until the user discards it.
 */

/** @import { Setup } from "./app.js" */
/** @import { Puzzle } from "./coach/puzzle.js" */
/** @import { Journal } from "./tree/study.js" */

import { createStore, del, get, promisifyRequest, set, values } from "../idb-keyval/dist/index.js";
import { summary } from "./messages.js";
import { charsetChoices } from "./tree/charsets.js";
import { isAscii } from "./tree/properties.js";
import { optionsAsIn11 } from "./tree/release-1.1.js";
import { Study } from "./tree/study.js";

/**
 * All of a study but its file, which is large and never changes.
 * @typedef {object} StoredStudy
 * @property {string} id
 * @property {string} name
 * @property {string} [summary] Tells studies of one name apart.
 * @property {number} time
 * @property {Journal} journal
 * @property {Puzzle | null} puzzle
 * @property {Setup | null} [setup]
 */

/**
 * What a write found. If another tab has edited the study and this one has not, nothing is written,
 * and `newer` is the other tab's version. If both have, this tab's is written as a copy.
 * @typedef {{ newer?: StoredStudy, isCopy?: boolean }} WriteResult
 */

const studies = createStore("libttt.cards", "cards");
const files = createStore("libttt.files", "files");

/**
 * The user's edits, as text that can be compared. Stepping does not change it.
 * @param {Pick<StoredStudy, "journal" | "setup">} stored
 */
const editsOf = ({ journal: { changes, done, options }, setup }) =>
  JSON.stringify([changes, done, options?.isCharsetGuessed ? undefined : options?.charset, setup]);

/** @param {StoredStudy} stored */
const isUnedited = ({ journal, setup, puzzle }) =>
  !journal.changes.length && !journal.options?.charset && !setup && !puzzle;

/** @param {StoredStudy} stored */
export const hasUnsavedWork = ({ journal, setup }) => journal.saved !== journal.done || !!setup;

export class StudyStorage {
  /** @type {WeakMap<Study, { id: string, edits: string }>} As this tab last read or wrote each. */
  #known = new WeakMap();
  /** @type {Promise<unknown>} */
  #writes = Promise.resolve();

  /** The latest first. */
  async list() {
    await this.#writes;
    return (await allStudies()).sort((a, b) => b.time - a.time);
  }

  /** @param {StoredStudy} stored */
  async read(stored) {
    const { id, name, journal } = stored;
    const edits = editsOf(stored);
    const file = await get(id, files);
    if (!file) throw new Error("it was discarded in another tab");
    const study = new Study(name, file, journal.options ? journal : migrated(file, journal));
    this.#known.set(study, { id, edits });
    return study;
  }

  /**
   * Whether another tab has edited a study since this one read or wrote it.
   * @param {Study} study
   */
  async isOutdated(study) {
    await this.#writes;
    const known = this.#known.get(study);
    const stored = known && (await get(known.id, studies));
    return Boolean(stored) && editsOf(stored) !== known?.edits;
  }

  /**
   * Whether a study is still as this tab last read or wrote it under `id`.
   * @param {{ study: Study, setup: Setup | null }} state
   * @param {string} id
   */
  isUnchanged({ study, setup }, id) {
    const known = this.#known.get(study);
    return known?.id === id && known.edits === editsOf({ journal: study.journal, setup });
  }

  /**
   * @param {{ study: Study, puzzle: Puzzle | null, setup: Setup | null }} state
   * @returns {Promise<WriteResult>}
   */
  write({ study, puzzle, setup }) {
    const { journal } = study;
    const snapshot = structuredClone({ summary: summary(study), journal, puzzle, setup });
    const write = this.#writes.then(() =>
      this.#write(study, { ...snapshot, id: "", name: study.name, time: Date.now() }),
    );
    this.#writes = Promise.allSettled([write]);
    return write;
  }

  /** @param {StoredStudy} stored */
  async discard({ id }) {
    await del(id, studies);
    await del(id, files);
  }

  /**
   * @param {Study} study
   * @param {StoredStudy} mine
   */
  async #write(study, mine) {
    const known = this.#known.get(study);
    const edits = editsOf(mine);
    /** @type {(old: StoredStudy) => boolean} */
    const mayReplace = (old) => [known?.edits, edits].includes(editsOf(old));
    const old = known && (await replaceIf(known.id, mayReplace, { ...mine, id: known.id }));
    if (old && mayReplace(old)) {
      known.edits = edits;
      return {};
    }
    if (old && edits === known.edits) return { newer: old };

    if (old) mine.name = study.name = study.name.replace(/(\.\w+)?$/, " (copy)$1");
    mine.id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    await set(mine.id, study.file, files);
    await set(mine.id, mine, studies);
    this.#known.set(study, { id: mine.id, edits });
    await removeDuplicates(mine, study.file);
    return { isCopy: Boolean(old) };
  }
}

/**
 * A journal of release 1.1, which had no options.
 * @param {Uint8Array} file
 * @param {Journal} journal
 */
function migrated(file, journal) {
  const options = optionsAsIn11(file, journal);
  // It took text past ASCII without asking for the file's charset, so that needs a guess for now.
  if (!isAscii(JSON.stringify(journal.changes))) {
    const unedited = new Study("", file, { options });
    unedited.record.dispose();
    if (unedited.needsCharset) {
      Object.assign(options, {
        charset: charsetChoices(file, options)[0].charset,
        isCharsetGuessed: true,
      });
    }
  }
  return { ...journal, options };
}

/** @returns {Promise<StoredStudy[]>} Release 1.1 left some keys without a value. */
async function allStudies() {
  return (await values(studies)).filter(Boolean);
}

/**
 * Tests and replaces a stored study in one transaction, so that no other tab can write in between.
 * @param {string} id
 * @param {(old: StoredStudy) => boolean} test
 * @param {StoredStudy | null} replacement Null deletes it.
 * @returns {Promise<StoredStudy | undefined>} What was stored before.
 */
function replaceIf(id, test, replacement) {
  return studies("readwrite", async (store) => {
    const old = await promisifyRequest(store.get(id));
    if (old && test(old)) {
      if (replacement) store.put(replacement, id);
      else store.delete(id);
    }
    await promisifyRequest(store.transaction);
    return old;
  });
}

/**
 * A file that is opened again takes the place of its earlier entry, if that was never edited.
 * @param {StoredStudy} added
 * @param {Uint8Array} file
 */
async function removeDuplicates(added, file) {
  if (!isUnedited(added)) return;
  for (const each of await allStudies()) {
    if (each.id === added.id || each.name !== added.name || !isUnedited(each)) continue;
    if (indexedDB.cmp((await get(each.id, files)) ?? "", file) !== 0) continue;
    const old = await replaceIf(each.id, isUnedited, null);
    if (old && isUnedited(old)) await del(each.id, files);
  }
}
