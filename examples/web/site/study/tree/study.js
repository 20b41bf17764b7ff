/** A record under study, a place in it, and the names of its steps of undo. */

/** @import { Game, Mark } from "../../ttt/index.js" */
/** @import { History, Step } from "./history.js" */
/** @import { Properties } from "./properties.js" */
/** @import { ReadOptions } from "./read.js" */

import { GameRecord, TttError } from "../../ttt/index.js";
import { stateInCharset } from "./charsets.js";
import { Explorer } from "./explorer.js";
import { restore, snapshot, storable, trim } from "./history.js";
import { gameAt, nodeAt, nodesFromRoot, pathTo } from "./nodes.js";
import { openingOf } from "./opening.js";
import { read, treesOfUnknownCharset, treesToChooseFor } from "./read.js";

/**
 * All that makes a study, besides its name and its file.
 * @typedef {object} StudyState
 * @property {ReadOptions} [options]
 * @property {History} [history]
 * @property {number[]} [place]
 * @property {number} [horizon]
 */

/**
 * What a node holds. `cell` is null without a move, or with one that is not on the board.
 * @typedef {{ node: number, properties: Properties, mark: Mark | null, cell: number | null }} Entry
 */

/** To index or to store a larger file takes longer than a key press may. */
const LARGE_BYTES = 200_000;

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
  /** Counts the edits, undos and redos since the study was opened. */
  edits = 0;
  /** @type {Map<number, Entry>} */
  #entries = new Map();
  /** @type {ReturnType<typeof openingOf> | null} */
  #opening = null;
  /** @type {symbol | undefined} The group of the step that is still open. */
  #group;

  /**
   * @param {string} name
   * @param {Uint8Array} file In any format that the library reads.
   * @param {StudyState} [state]
   */
  constructor(name, file, { options = {}, history, place, horizon = Infinity } = {}) {
    this.name = name;
    this.file = file;
    this.isLarge = file.length > LARGE_BYTES;
    this.options = options;
    /** A review blames nobody for a forced result that lies more plies off. */
    this.horizon = horizon;
    const { record, format, message } = read(file, options);
    this.record = record;
    this.format = format;
    /** Whether text is shown in a charset that the user must confirm before it is rewritten. */
    this.needsCharset =
      Boolean(options.isCharsetGuessed) || treesOfUnknownCharset(record).length > 0;
    /** Whether the file has text that another charset would read differently. */
    this.hasCharsetChoice = Boolean(options.charset) || treesToChooseFor(record).length > 0;
    /** What the library found odd in the file, or left out. */
    this.readMessage = message;
    if (history) restore(record, history, options.charset);
    /** @type {Step[]} One for each of the record's. */
    this.steps = history?.steps ?? [];
    this.saved = history?.saved ?? 0;
    this.explorer = new Explorer(this);
    const node = place ? nodeAt(record, place) : firstGame(record);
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

  /** The last node of the line. */
  get leaf() {
    return this.line[this.line.length - 1];
  }

  get place() {
    return pathTo(this.record, this.node);
  }

  /** That of the line. */
  get opening() {
    return (this.#opening ??= openingOf(this));
  }

  /** How many steps are in force. */
  get done() {
    return this.record.undoCount;
  }

  get isSaved() {
    return this.saved === this.done;
  }

  get isSlowToStore() {
    return this.isLarge && this.done > 0 && !this.steps[this.done - 1].sgf;
  }

  /** As it can be stored. After an edit, this writes the whole record. */
  history() {
    if (this.done > 0) this.steps[this.done - 1].sgf ??= snapshot(this.record);
    trim(this);
    return storable(this);
  }

  /**
   * @param {number} node Of a tree with the current one's board.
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
   * The label of a move, which its parent holds, or "".
   * @param {Entry} parent
   * @param {number | null} cell
   */
  moveLabel({ node, properties }, cell) {
    if (!properties.LB || cell === null || cell < 0) return "";
    return this.record.label(node, this.game, cell) ?? "";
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
   * Makes one step of undo: all of it or, if an edit throws, none.
   * @param {string} name
   * @param {(record: GameRecord) => number | void} work May return the node to go to. It must, if it
   *   removes a node of the line.
   * @param {{ group?: symbol, isMove?: boolean }} [kind] Changes of text that follow one another in
   *   one group are one step.
   */
  change(name, work, { group, isMove } = {}) {
    const { record, place, done, node, leaf } = this;
    const { revision } = record;
    const joinsLast = group !== undefined && group === this.#group && !this.isSaved;
    if (!joinsLast) record.checkpoint();
    let target;
    try {
      target = work(record) ?? undefined;
      gameAt(record, target ?? node).dispose();
    } catch (error) {
      if (this.done > done) {
        record.undo();
        this.#dropStepsFrom(done);
      }
      throw error;
    }
    const isEdited = record.revision !== revision;
    this.#follow(target ?? leaf);
    this.goTo(target ?? node);
    if (!isEdited) return;

    this.edits++;
    this.#group = group;
    const before = joinsLast ? this.steps[done - 1].before : place;
    this.#dropStepsFrom(this.done - 1);
    this.steps.push({ name, before, after: this.place, isText: Boolean(group), isMove });
    if (isMove) this.explorer.add(this.node);
    else if (!group) this.explorer.forget();
  }

  /**
   * Reads the file again in a charset. The edits stay, so a wrong choice can be put right.
   * @param {string} charset
   */
  setCharset(charset) {
    const study = new Study(this.name, this.file, stateInCharset(this, charset));
    this.dispose();
    Object.assign(this, study, { edits: this.edits + 1, explorer: new Explorer(this) });
    this.#entries.clear();
    this.#opening = null;
    this.#group = undefined;
  }

  /** @returns {string} The step's name. */
  undo() {
    this.record.undo();
    return this.#cross(this.steps[this.done], "before");
  }

  /** @returns {string} The step's name. */
  redo() {
    this.record.redo();
    return this.#cross(this.steps[this.done - 1], "after");
  }

  dispose() {
    this.explorer.forget();
    this.record.dispose();
  }

  /**
   * @param {Step} step
   * @param {"before" | "after"} side
   */
  #cross(step, side) {
    this.edits++;
    this.#group = undefined;
    if (!step.isText) this.explorer.forget();
    this.line = [];
    this.goTo(nodeAt(this.record, step[side]));
    return step.name;
  }

  /** @param {number} count */
  #dropStepsFrom(count) {
    if (this.saved > count) this.saved = -1;
    this.steps.length = count;
  }

  /** @param {number} node Makes the line run through it, and on by first children. */
  #follow(node) {
    this.#entries.clear();
    this.#opening = null;
    this.line = nodesFromRoot(this.record, node);
    for (let next; (next = this.record.children(this.leaf)[0]);) this.line.push(next);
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
