/** Keeps each study in IndexedDB as it changes, so that New, Open and a crash drop nothing. */

/** @import { Puzzle } from "./coach/puzzle.js" */
/** @import { Journal } from "./tree/study.js" */

import { createStore, del, get, set, update, values } from "../idb-keyval/dist/index.js";
import { Study } from "./tree/study.js";

/**
 * @typedef {object} StoredStudy All of a study but its file.
 * @property {string} id
 * @property {string} name
 * @property {number} time
 * @property {Journal} journal
 * @property {Puzzle | null} puzzle
 */

/** Of the studies that have no unsaved work, this many are kept. */
const MAX_SAVED = 10;

const cards = createStore("libttt.cards", "cards");
const files = createStore("libttt.files", "files");

/** @param {Journal} journal What must not be written over: all of it but the place. */
const workIn = ({ changes, done }) => JSON.stringify([changes, done]);

/** @param {StoredStudy} stored */
export const hasUnsavedWork = ({ journal }) => journal.saved !== journal.done;

export class StudyStorage {
  /** @type {WeakMap<Study, { id: string, work: string }>} As this tab last read or wrote each. */
  #places = new WeakMap();
  /** @type {Promise<unknown>} */
  #writes = Promise.resolve();

  /** The latest first. */
  async list() {
    await this.#writes;
    return latestFirst();
  }

  /** @param {StoredStudy} stored */
  async take({ id, name, journal }) {
    const work = workIn(journal);
    const study = new Study(name, /** @type {Uint8Array} */ (await get(id, files)), journal);
    this.#places.set(study, { id, work });
    return study;
  }

  /**
   * @param {Study} study
   * @param {Puzzle | null} puzzle
   */
  keep(study, puzzle) {
    const state = structuredClone({ name: study.name, journal: study.journal, puzzle });
    const write = this.#writes.then(() => this.#write(study, state));
    this.#writes = Promise.allSettled([write]);
    return write;
  }

  /** @param {StoredStudy} stored */
  async discard({ id }) {
    await del(id, cards);
    await del(id, files);
  }

  /**
   * If another tab has changed or discarded the study, this one goes on with a copy.
   * @param {Study} study
   * @param {Pick<StoredStudy, "name" | "journal" | "puzzle">} state
   */
  async #write(study, state) {
    const place = this.#places.get(study);
    const stored = { ...state, id: place?.id ?? "", time: Date.now() };
    let isWritten = false;
    if (place) {
      /** @type {(old: StoredStudy | undefined) => StoredStudy | undefined} */
      const replace = (old) => {
        isWritten = old !== undefined && workIn(old.journal) === place.work;
        return isWritten ? stored : old;
      };
      await update(place.id, /** @type {(old?: StoredStudy) => StoredStudy} */ (replace), cards);
    }
    if (!isWritten) {
      stored.id = crypto.getRandomValues(new Uint32Array(2)).join("-");
      await set(stored.id, study.file, files);
      await set(stored.id, stored, cards);
      const saved = (await latestFirst()).filter((each) => !hasUnsavedWork(each));
      await Promise.all(saved.slice(MAX_SAVED).map(this.discard));
    }
    this.#places.set(study, { id: stored.id, work: workIn(stored.journal) });
  }
}

async function latestFirst() {
  const all = /** @type {(StoredStudy | undefined)[]} */ (await values(cards));
  return all.filter((stored) => stored !== undefined).sort((a, b) => b.time - a.time);
}
