/**
 * A record under study, and a place in it. It is the file as it was opened plus a journal of
 * changes. So undo reads the file again and stops a change earlier, which restores every byte, and
 * keeping the work in a large library writes only the journal.
 */

/** @import { Game, Mark } from "../../ttt/index.js" */
/** @import { Action, Edit } from "./journal.js" */
/** @import { Properties } from "./properties.js" */
/** @import { ReadOptions } from "./read.js" */

import { GameRecord, TttError } from "../../ttt/index.js";
import { apply } from "./journal.js";
import { gameAt, nodeAt, nodesFromRoot, pathTo } from "./nodes.js";
import { read, treesOfUnknownCharset, treesToChooseFor } from "./read.js";

/**
 * One step of undo.
 * @typedef {object} Change
 * @property {string} name
 * @property {Edit[]} edits
 * @property {number[]} before The path to the place where it was made.
 * @property {number[]} after
 */

/**
 * @typedef {object} Journal
 * @property {Change[]} changes
 * @property {number} done How many of them are in force. The rest can be redone.
 * @property {number} saved How many were in force at the last save, or -1 if those are gone.
 * @property {number[]} place
 * @property {ReadOptions} options
 */

/**
 * What a node holds. `cell` is null without a move, or with one that is not on the board.
 * @typedef {{ node: number, properties: Properties, mark: Mark | null, cell: number | null }} Entry
 */

/** @param {GameRecord} record It may hold trees of other games too, which cannot be replayed. */
function firstGame(record) {
  for (const root of record.children(null)) {
    try {
      gameAt(record, root);
      return root;
    } catch (error) {
      if (!(error instanceof TttError)) throw error;
    }
  }
  throw new Error(record.message || "it holds no game");
}

export class Study {
  /** @type {number[]} The nodes from a root, through the current one, to the end of its line. */
  line = [];
  /** Where the current node stands in the line. */
  depth = 0;
  /** @type {Map<number, Entry>} */
  #entries = new Map();
  /** @type {symbol | undefined} The group of the last change. */
  #group;

  /**
   * @param {string} name
   * @param {Uint8Array} file In any format that the library reads.
   * @param {Partial<Journal>} [journal]
   */
  constructor(name, file, journal = {}) {
    this.name = name;
    this.file = file;
    this.changes = journal.changes ?? [];
    this.done = journal.done ?? 0;
    this.saved = journal.saved ?? 0;
    this.options = journal.options ?? {};
    const { record, format, message } = this.#replayJournal();
    this.record = record;
    this.format = format;
    /** Whether text is shown in a charset that the user must confirm before it is rewritten. */
    this.needsCharset =
      Boolean(this.options.isCharsetGuessed) || treesOfUnknownCharset(record).length > 0;
    /** Whether the file has text that another charset would read differently. */
    this.hasCharsetChoice = Boolean(this.options.charset) || treesToChooseFor(record).length > 0;
    /** What the library found odd in the file, or left out. */
    this.readMessage = message;
    const node = journal.place ? nodeAt(record, journal.place) : firstGame(record);
    /** The position at the current node. It is replaced, never changed. */
    this.game = gameAt(record, node);
    /** What breaks the rules on the way to the current node, or "". */
    this.ruleViolation = "";
    this.goTo(node);
  }

  /**
   * @param {string} name
   * @param {Game} game
   */
  static of(name, game) {
    const study = new Study(name, new GameRecord([game]).toBytes());
    study.step(Infinity);
    return study;
  }

  get node() {
    return this.line[this.depth];
  }

  get isSaved() {
    return this.saved === this.done;
  }

  /** @returns {Journal} */
  get journal() {
    const { changes, done, saved, options } = this;
    return { changes, done, saved, options, place: pathTo(this.record, this.node) };
  }

  /**
   * @param {number} node Of the current tree.
   * @returns {Entry}
   */
  entry(node = this.node) {
    let entry = this.#entries.get(node);
    if (!entry) {
      const properties = this.record.properties(node);
      const mark = "B" in properties ? "x" : "W" in properties ? "o" : null;
      entry = { node, properties, mark, cell: this.#cellOf(node) };
      this.#entries.set(node, entry);
    }
    return entry;
  }

  /** @param {number} node */
  children(node = this.node) {
    return this.record.children(node).map((child) => this.entry(child));
  }

  /**
   * Within the line, this keeps it, so that a step back and a step on return to the same move.
   * @param {number} node
   */
  goTo(node) {
    this.game = gameAt(this.record, node);
    this.ruleViolation = this.record.message;
    if (!this.line.includes(node)) this.#follow(node);
    this.depth = this.line.indexOf(node);
  }

  /** @param {number} moves Negative to go back. */
  step(moves) {
    this.goTo(this.line[Math.min(Math.max(this.depth + moves, 0), this.line.length - 1)]);
  }

  /** @param {number} offset To the next variation of this move, or to the one before. */
  sidestep(offset) {
    const siblings = this.depth > 0 ? this.record.children(this.line[this.depth - 1]) : [];
    const node = siblings[siblings.indexOf(this.node) + offset];
    if (node !== undefined) this.goTo(node);
  }

  /**
   * Makes one change: all of it or, if an edit throws, none.
   * @param {string} name
   * @param {(edit: (node: number, action: Action) => number) => number | void} work May return the
   *   node to go to.
   * @param {symbol} [group] Successive changes of one group are one step of undo.
   */
  change(name, work, group) {
    const before = pathTo(this.record, this.node);
    /** @type {Edit[]} */
    const edits = [];
    try {
      const target = work((node, action) => {
        const edit = { ...action, path: pathTo(this.record, node) };
        edits.push(edit);
        this.#entries.clear();
        return apply(this.record, edit);
      });
      const hasRemoved = edits.some(({ op }) => op === "remove");
      this.#follow(target ?? (hasRemoved ? this.node : this.line[this.line.length - 1]));
      this.goTo(target ?? this.node);
    } catch (error) {
      this.#rebuild(before);
      throw error;
    }
    this.#log({ name, edits, before, after: pathTo(this.record, this.node) }, group);
  }

  /**
   * Reads the file again in a charset. The changes stay, so a wrong choice can be put right.
   * @param {string} charset
   */
  setCharset(charset) {
    const { options, place } = this.journal;
    this.options = { ...options, charset, isCharsetGuessed: false };
    try {
      this.#rebuild(place);
    } catch (error) {
      this.options = options;
      throw error;
    }
    this.needsCharset = false;
  }

  undo() {
    this.#rebuild(this.changes[--this.done].before);
  }

  redo() {
    this.#rebuild(this.changes[this.done++].after);
  }

  /**
   * @param {Change} change
   * @param {symbol} [group]
   */
  #log(change, group) {
    const last = this.done === this.changes.length && !this.isSaved && this.changes.at(-1);
    if (last && group && group === this.#group) {
      const replaced = new Set(change.edits.map(propertyOf));
      const kept = last.edits.filter(
        (edit) => edit.op !== "set" || !replaced.has(propertyOf(edit)),
      );
      Object.assign(last, { edits: [...kept, ...change.edits], after: change.after });
      return;
    }
    this.#group = group;
    if (this.saved > this.done) this.saved = -1;
    this.done = (this.changes = [...this.changes.slice(0, this.done), change]).length;
  }

  #replayJournal() {
    const result = read(this.file, this.options);
    for (const { edits } of this.changes.slice(0, this.done)) {
      for (const edit of edits) apply(result.record, edit);
    }
    return result;
  }

  /** @param {number[]} place */
  #rebuild(place) {
    const { record } = this.#replayJournal();
    this.record.dispose();
    this.record = record;
    this.line = [];
    this.goTo(nodeAt(record, place));
  }

  /** @param {number} node Makes the line run through it, and on by first children. */
  #follow(node) {
    this.#entries.clear();
    this.line = nodesFromRoot(this.record, node);
    for (let next; (next = this.record.children(this.line[this.line.length - 1])[0]);) {
      this.line.push(next);
    }
  }

  /** @param {number} node */
  #cellOf(node) {
    try {
      return this.record.nodeMove(node, this.game);
    } catch (error) {
      if (error instanceof TttError) return null;
      throw error;
    }
  }
}

/**
 * The node and key that an edit sets. A later edit of the same makes it needless.
 * @param {Edit} edit
 */
function propertyOf(edit) {
  return edit.op === "set" ? `${edit.path} ${edit.key}` : "";
}
