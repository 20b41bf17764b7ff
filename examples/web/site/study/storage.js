/**
 * Keeps each study in IndexedDB as it changes, so that New, Open and a crash lose nothing. A study
 * stays until the user discards it.
 */

/** @import { Setup } from "./app.js" */
/** @import { Puzzle } from "./coach/puzzle.js" */
/** @import { Step } from "./tree/history.js" */
/** @import { Journal } from "./tree/release-1.1.js" */
/** @import { StudyState } from "./tree/study.js" */

import { createStore, del, get, promisifyRequest, set } from "../idb-keyval/dist/index.js";
import { load, store as remember } from "../storage.js";
import { summary } from "./messages.js";
import { migrate } from "./tree/release-1.1.js";
import { Study } from "./tree/study.js";

/**
 * All of a study but its file, which never changes, and its steps of undo, which only an edit does.
 * @typedef {object} StoredStudy
 * @property {string} id
 * @property {string} name
 * @property {string} [summary] Tells studies of one name apart.
 * @property {number} time
 * @property {StudyState & { done: number, saved: number }} [state]
 * @property {Journal} [journal] What release 1.1 has instead.
 * @property {string} [revision] Each edit gives a new one. It is missing before the first.
 * @property {Puzzle | null} puzzle
 * @property {Setup | null} [setup]
 */

/**
 * What a write found. If another tab has edited the study and this one has not, nothing is written,
 * and `newer` is the other tab's version. If both have, this tab's is written as a copy. A write
 * that has to wait for its turn is skipped if a later one of that study waits too.
 * @typedef {{ newer?: StoredStudy, isCopy?: boolean, isSkipped?: boolean }} WriteResult
 */

/** A study is under its id, and its steps under [id], so that one transaction writes both. */
const studies = createStore("libttt.cards", "cards");
const files = createStore("libttt.files", "files");

const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * The user's edits, as text that can be compared. Stepping does not change it.
 * @param {Pick<StoredStudy, "revision" | "journal" | "setup">} stored
 */
const editsOf = ({ revision, journal, setup }) =>
  JSON.stringify([revision, journal?.changes, journal?.done, setup]);

/** @param {StoredStudy} stored */
const isUnedited = ({ revision, journal, setup, puzzle }) =>
  !revision && !journal?.changes.length && !setup && !puzzle;

/** @param {StoredStudy} stored */
export function hasUnsavedWork({ state, journal, setup }) {
  const counts = state ?? journal;
  return counts?.saved !== counts?.done || Boolean(setup);
}

export class StudyStorage {
  /** @type {WeakMap<Study, { stored: StoredStudy, edits: number }>} As last read or written here. */
  #known = new WeakMap();
  /** @type {Promise<unknown>} */
  #writes = Promise.resolve();

  /** @type {Map<Study, object>} The latest snapshot of each study that is not yet written. */
  #unwritten = new Map();

  get isWriting() {
    return this.#unwritten.size > 0;
  }

  /** The latest first. */
  async list() {
    await this.#writes;
    return (await allStudies()).sort((a, b) => b.time - a.time);
  }

  /** The study that this tab showed before a reload, or else the latest of any tab. */
  async last() {
    const all = await this.list();
    return all.find(({ id }) => id === load("study", "sessionStorage")) ?? all.at(0);
  }

  /** @param {string} id */
  async read(id) {
    await this.#writes;
    const file = await get(id, files);
    /** @type {[StoredStudy | undefined, Step[] | undefined]} */
    const [stored, steps = []] = await studies("readonly", (store) =>
      Promise.all([promisifyRequest(store.get(id)), promisifyRequest(store.get([id]))]),
    );
    if (!file || !stored) throw new Error("it was discarded in another tab");
    const { name, state, journal, puzzle, setup } = stored;
    const study = new Study(
      name,
      file,
      state
        ? { ...state, history: { steps, done: state.done, saved: state.saved } }
        : migrate(file, /** @type {Journal} */ (journal)),
    );
    this.#known.set(study, { stored: structuredClone(stored), edits: study.edits });
    return { study, puzzle, setup };
  }

  /**
   * Whether another tab has edited a study since this one read or wrote it.
   * @param {Study} study
   */
  async isOutdated(study) {
    await this.#writes;
    const known = this.#known.get(study)?.stored;
    const stored = known && (await get(known.id, studies));
    return Boolean(known && stored && editsOf(stored) !== editsOf(known));
  }

  /**
   * Whether a study is still as this tab last read or wrote it.
   * @param {{ study: Study, setup: Setup | null }} state
   */
  isUnchanged({ study, setup }) {
    const known = this.#known.get(study);
    return (
      known?.edits === study.edits && editsOf({ ...known.stored, setup }) === editsOf(known.stored)
    );
  }

  /**
   * @param {{ study: Study, puzzle: Puzzle | null, setup: Setup | null }} state
   * @returns {Promise<WriteResult>}
   */
  write({ study, puzzle, setup }) {
    const { options, place, horizon, edits } = study;
    const { steps, done, saved } = study.history();
    const state = { options, place, horizon, done, saved };
    const snapshot = structuredClone({ summary: summary(study), state, puzzle, setup });
    const mine = { ...snapshot, id: "", name: "", time: 0 };
    const isLatest = () => this.#unwritten.get(study) === mine;
    this.#unwritten.set(study, mine);
    const write = this.#writes
      .then(async () => {
        Object.assign(mine, { name: study.name, time: Date.now() });
        return isLatest() ? this.#write(study, mine, steps, edits) : { isSkipped: true };
      })
      .finally(() => isLatest() && this.#unwritten.delete(study));
    this.#writes = Promise.allSettled([write]);
    return write;
  }

  /** @param {StoredStudy} stored */
  async discard({ id }) {
    await replaceIf(id, () => true, null);
    await del(id, files);
  }

  /**
   * @param {Study} study
   * @param {StoredStudy} mine
   * @param {Step[]} steps
   * @param {number} edits The study's count of them.
   */
  async #write(study, mine, steps, edits) {
    const known = this.#known.get(study);
    const isEdited = edits !== (known?.edits ?? 0);
    const hasNewSteps = isEdited || Boolean(known?.stored.journal?.changes.length);
    mine.revision = hasNewSteps ? randomId() : known?.stored.revision;
    let old;
    if (known) {
      /** @param {StoredStudy | undefined} stored */
      const isKnown = (stored) => stored !== undefined && editsOf(stored) === editsOf(known.stored);
      mine.id = known.stored.id;
      remember("study", mine.id, "sessionStorage");
      old = await replaceIf(mine.id, isKnown, mine, hasNewSteps ? steps : undefined);
      if (isKnown(old)) {
        this.#known.set(study, { stored: mine, edits });
        return {};
      }
      const hasSameSetup =
        editsOf({ setup: mine.setup }) === editsOf({ setup: known.stored.setup });
      if (old && !isEdited && hasSameSetup) return { newer: old };
    }

    if (old) mine.name = study.name = study.name.replace(/(\.\w+)?$/, " (copy)$1");
    mine.id = randomId();
    remember("study", mine.id, "sessionStorage");
    await set(mine.id, study.file, files);
    await replaceIf(mine.id, () => true, mine, steps);
    this.#known.set(study, { stored: mine, edits });
    await removeDuplicates(mine, study.file);
    return { isCopy: Boolean(old) };
  }
}

/** @returns {Promise<StoredStudy[]>} Release 1.1 left some keys without a value. */
async function allStudies() {
  const ids = IDBKeyRange.upperBound([], true);
  return (await studies("readonly", (store) => promisifyRequest(store.getAll(ids)))).filter(
    Boolean,
  );
}

/**
 * Tests and replaces a stored study in one transaction, so that no other tab can write in between.
 * @param {string} id
 * @param {(old: StoredStudy | undefined) => boolean} test
 * @param {StoredStudy | null} replacement Null deletes it.
 * @param {Step[]} [steps] By default they stay.
 * @returns {Promise<StoredStudy | undefined>} What was stored before.
 */
function replaceIf(id, test, replacement, steps) {
  return studies("readwrite", async (store) => {
    const old = await promisifyRequest(store.get(id));
    if (test(old)) {
      if (replacement) store.put(replacement, id);
      else for (const key of [id, [id]]) store.delete(key);
      if (steps) store.put(steps, [id]);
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
  /** @param {StoredStudy | undefined} stored */
  const mayGo = (stored) => stored !== undefined && isUnedited(stored);
  for (const each of await allStudies()) {
    if (each.id === added.id || each.name !== added.name || !isUnedited(each)) continue;
    if (indexedDB.cmp((await get(each.id, files)) ?? "", file) !== 0) continue;
    if (mayGo(await replaceIf(each.id, mayGo, null))) await del(each.id, files);
  }
}
