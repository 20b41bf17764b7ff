/** @import { DiagramOptions } from "./diagram.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Move } from "./game.js" */
/** @import { Format, Rule } from "./header.js" */

import { converter } from "./charsets.js";
import { diagramFlags } from "./diagram.js";
import { TttError } from "./error.js";
import { Game, games, ruleBits } from "./game.js";
import { changed, Handles } from "./handle.js";
import { AS_TAG, CHARSETS, ERRORS, FORMATS, MATCH_INFO, NO_NODE } from "./header.js";
import { DIAGRAM_FLAGS, MERGE_FLAGS, OPENING_RULES, READ_FLAGS, STEPS } from "./header.js";
import { RECORD_INFO } from "./header.js";
import { Match } from "./match.js";
import { matches, startMatch } from "./match_text.js";
import { c } from "./modules.js";
import { check, cString, errorOf, readBytes, readText, textOrBytes } from "./native.js";
import { withBytes, withOptionalString, withString } from "./native.js";
import { engines } from "./search.js";
import {
  arrayOf,
  badArgument,
  checkOptions,
  flag,
  int32,
  nameOf,
  numberOf,
  show,
} from "./values.js";

/**
 * One of a record's nodes, which is good until it is removed or the record is merged. Undo and redo
 * bring nodes back under their numbers, but a new node may take the number of one that is gone.
 * @typedef {number} Node
 */

/**
 * What a user can say of a file that does not say it itself.
 * @typedef {object} ParseOptions
 * @property {Format} [format] By default it is told from the text.
 * @property {string} [charset] That of the bytes, whatever the file states or looks like.
 * @property {boolean} [fromZero] Whether a list's columns count from 0.
 * @property {boolean} [anyGm] Whether SGF is of our kind of game, whatever its GM says.
 */

/** @type {Handles<{ size: number }>} `size` is a guess at that of the record's text. */
export const records = /* @__PURE__ */ new Handles("GameRecord", "libttt/records", () => [
  c.ttt_record_create,
  c.ttt_record_destroy,
]);

/** The formats that have no names or comments, and so no charset. */
const BARE_FORMATS = ["moves", "columns", "position"];

/** What settles an error, in this package's words. */
const REMEDIES = {
  ASSUMED: "state it with the option `charset` of `parse`, or with `recode`",
  FROM_ZERO: "read it with the option `fromZero`",
};

/** @param {Node} node */
const numberOfNode = (node) => int32("a node", node);

/** @param {Node | null} parent */
const numberOfParent = (parent) => (parent === null ? NO_NODE : numberOfNode(parent));

/** SGF trees, whose lines are games, read from and written as any of the formats. */
export class GameRecord {
  /** @param {Iterable<Game>} [initial] */
  constructor(initial = []) {
    records.create(this, { size: 0 });
    for (const game of arrayOf("the games", initial)) this.add(game);
  }

  /**
   * Reads text. Each game of a collection and each variation counts as one game.
   * @param {string | Uint8Array | ArrayBuffer} text Give a file as bytes: it may not be UTF-8.
   * @param {Format | ParseOptions} [options]
   */
  static parse(text, options = {}) {
    if (typeof options === "string") options = { format: options };
    checkOptions(options, ["format", "charset", "fromZero", "anyGm"]);
    const data = textOrBytes("a record's text", text);
    const isDecoded = typeof data === "string";
    const { format = "auto", charset = null, fromZero = false, anyGm = false } = options;
    if (isDecoded && charset !== null) throw badArgument("text with a charset", "bytes", data);
    const number = numberOf("a format", FORMATS, format);
    const flags =
      flag("fromZero", fromZero) * READ_FLAGS.fromZero + flag("anyGm", anyGm) * READ_FLAGS.anyGm;
    const record = new GameRecord();
    const { pointer, state } = records.handle(record);
    withOptionalString("a charset", isDecoded ? "UTF-8" : charset, (name) =>
      withBytes(data, (start, length) => {
        state.size = length;
        edited(record, c.ttt_record_read_with(pointer, number, flags, name, start, length));
      }),
    );
    return record;
  }

  /**
   * Writes all the games. Only SGF holds all that a record has. It throws as `recode` does if some
   * text's charset is not known.
   * @param {Exclude<Format, "auto" | "renlib">} [format]
   */
  toText(format = "sgf") {
    if (/** @type {Format} */ (format) === "renlib") {
      throw badArgument(
        "a format of text",
        "other than RenLib, which toBytes writes",
        format,
        "string",
      );
    }
    numberOf("a format", FORMATS, format);
    if (!BARE_FORMATS.includes(format)) this.recode(null);
    return write(this, format, readText);
  }

  /**
   * Writes all the games as a file holds them. In SGF a tree whose charset is known becomes UTF-8;
   * all other text keeps its bytes.
   * @param {Exclude<Format, "auto">} [format]
   * @param {{ recode?: boolean }} [options] With `recode: false`, all text keeps its bytes, and the
   *   record does not change.
   */
  toBytes(format = "sgf", options = {}) {
    checkOptions(options, ["recode"]);
    if (flag("recode", options.recode ?? true) && format === "sgf") recodeStated(records.of(this));
    return write(this, format, readBytes);
  }

  /**
   * Whether `toBytes(format)` could replace a file with no game, line, property or letter lost. If
   * not, `message` says what would be.
   * @param {string | Uint8Array | ArrayBuffer} file What it holds now.
   * @param {Exclude<Format, "auto">} [format]
   */
  keeps(file, format = "sgf") {
    const old = textOrBytes("a file", file);
    const result = withBytes(this.toBytes(format), (...next) =>
      withBytes(old, (...previous) =>
        c.ttt_record_check_replace(records.of(this), ...previous, ...next, converter(), 0),
      ),
    );
    return result !== ERRORS.LOSS && edited(this, result) === 0;
  }

  /**
   * All that a file holds, and then the games in the file's own format.
   * @param {string | Uint8Array | ArrayBuffer} file
   * @param {Exclude<Format, "auto">} [format] For an empty file.
   */
  appendTo(file, format = "sgf") {
    const number = numberOf("a format", FORMATS, format);
    return withBytes(textOrBytes("a file", file), (...old) =>
      readBytes((...text) =>
        checked(this, c.ttt_record_append(records.of(this), number, ...old, ...text)),
      ),
    );
  }

  /**
   * Appends a copy of `game` and returns its index.
   * @param {Game} game
   */
  add(game) {
    return check(changed(this, c.ttt_record_add(records.of(this), games.of(game))));
  }

  /**
   * Enters a match, with its opening and its clocks, and returns its index.
   * @param {Match} match
   * @param {Node | null} [node] Where it goes on from, as in `addLine`. By default a new tree.
   */
  addMatch(match, node = null) {
    const last = c.ttt_record_add_match(records.of(this), numberOfParent(node), matches.of(match));
    return this.index(edited(this, last));
  }

  /**
   * One of the games as a match, with the opening and the clocks that were saved.
   * @param {number} [index]
   * @param {Game} [settings] Gives those that the text does not state.
   */
  replayMatch(index = 0, settings = new Game()) {
    return matches.make(Match, (match) => {
      startMatch(match, games.of(settings), OPENING_RULES.none);
      checked(this, c.ttt_record_replay_match(records.of(this), this.leaf(index), match));
    });
  }

  /**
   * Plays one of the games into `game` and returns that. It keeps the settings that the text does
   * not state, which is how a move list gets its board. An illegal move throws, and leaves `game`
   * just before it. A game that was saved during its opening is refused: see `replayMatch`.
   * @param {number} [index]
   * @param {Game} [game]
   */
  replay(index = 0, game = new Game()) {
    refuseUnfinishedOpening(this, index, game);
    checked(this, changed(game, c.ttt_record_replay(records.of(this), index, games.of(game))));
    return game;
  }

  /**
   * A game's tag, or null. Keys are SGF's: "PB" and "PW" for the players, "DT" for the date ...
   * @param {number} index
   * @param {string} key
   */
  tag(index, key) {
    return getText(this, this.leaf(index), key, AS_TAG) || null;
  }

  /**
   * @param {number} index
   * @param {string} key
   * @param {string | null} value Null removes the tag.
   */
  setTag(index, key, value) {
    setText(this, this.leaf(index), key, AS_TAG, value);
  }

  /** How many games the record holds. */
  get length() {
    return c.ttt_record_count(records.of(this));
  }

  /** What the last read, write, replay or edit found odd, assumed or left out; or "". */
  get message() {
    return readText((...text) => c.ttt_record_message(records.of(this), ...text));
  }

  /** How many kinds of things the message lists as left out. */
  get omissions() {
    return c.ttt_record_omissions(records.of(this));
  }

  /** The format that the record was read from. */
  get format() {
    return nameOf(FORMATS, c.ttt_record_format(records.of(this))) ?? "sgf";
  }

  /**
   * The last node of a game.
   * @param {number} index
   * @returns {Node}
   */
  leaf(index) {
    const leaf = c.ttt_record_leaf(records.of(this), int32("an index", index));
    if (leaf !== ERRORS.ARGUMENT) return check(leaf);
    throw badArgument("an index", `that of one of the ${this.length} games`, index, "number");
  }

  /**
   * The index of the first game through a node.
   * @param {Node} node
   */
  index(node) {
    return check(c.ttt_record_index(records.of(this), numberOfNode(node)));
  }

  /**
   * How many first moves of the line through a node were set by a referee.
   * @param {Node} node
   */
  presetMoves(node) {
    return check(c.ttt_record_preset_moves(records.of(this), numberOfNode(node)));
  }

  /**
   * @param {Node} node
   * @returns {Node}
   */
  root(node) {
    return check(c.ttt_record_root(records.of(this), numberOfNode(node)));
  }

  /**
   * @param {Node} node
   * @returns {Node | null}
   */
  parent(node) {
    return check(c.ttt_record_parent(records.of(this), numberOfNode(node))) || null;
  }

  /**
   * A node's children, with the main line first. Those of null are the roots.
   * @param {Node | null} node
   * @returns {Node[]}
   */
  children(node) {
    const record = records.of(this);
    let child = check(c.ttt_record_child(record, numberOfParent(node)));
    const children = child ? [child] : [];
    while (child && (child = c.ttt_record_sibling(record, child))) children.push(child);
    return children;
  }

  /**
   * A node's move, or null, as a cell of a game that was replayed from its tree.
   * @param {Node} node
   * @param {Game} game
   */
  nodeMove(node, game) {
    const cell = c.ttt_record_node_move(records.of(this), numberOfNode(node), games.of(game));
    return cell === ERRORS.STATE ? null : check(cell);
  }

  /**
   * As `replay`, but up to any node, and past illegal moves, which `message` then names.
   * @param {Node} node
   * @param {Game} [game]
   */
  replayTo(node, game = new Game()) {
    const result = c.ttt_record_replay_to(records.of(this), numberOfNode(node), games.of(game));
    checked(this, changed(game, result));
    return game;
  }

  /**
   * Plays a move in `game`, which stands at `node`, and returns its node, found or added.
   * @param {Node} node
   * @param {Game} game
   * @param {Move} move
   * @returns {Node}
   */
  play(node, game, move) {
    const position = games.of(game);
    const cell = typeof move === "string" ? game.parseCell(move) : int32("a move", move);
    const child = c.ttt_record_play(records.of(this), numberOfNode(node), position, cell);
    return edited(this, changed(game, child));
  }

  /**
   * Enters a game that was replayed to `node` and then changed, and returns its last node.
   * @param {Node} node
   * @param {Game} game
   * @returns {Node}
   */
  addLine(node, game) {
    return edited(
      this,
      c.ttt_record_add_line(records.of(this), numberOfNode(node), games.of(game)),
    );
  }

  /**
   * Adds an empty last child, or under null a new tree.
   * @param {Node | null} parent
   * @returns {Node}
   */
  addNode(parent) {
    return edited(this, c.ttt_record_add_node(records.of(this), numberOfParent(parent)));
  }

  /**
   * Copies a branch of another record to be the last child of `parent`, and returns the copy.
   * @param {Node | null} parent
   * @param {GameRecord} source
   * @param {Node} node
   * @returns {Node}
   */
  graft(parent, source, node) {
    const [to, from] = [records.of(this), records.of(source)];
    return edited(this, c.ttt_record_graft(to, numberOfParent(parent), from, numberOfNode(node)));
  }

  /**
   * Copies the line up to a node of another record as a new tree, and returns its last node.
   * @param {GameRecord} source
   * @param {Node} node
   * @returns {Node}
   */
  copyLine(source, node) {
    const [to, from] = [records.of(this), records.of(source)];
    return edited(this, c.ttt_record_copy_line(to, from, numberOfNode(node)));
  }

  /**
   * Joins its trees and those of `other` into one for each board and set of rules, and returns how
   * many games there are. Every node gets a new number. Text in an assumed charset stays apart.
   * @param {GameRecord | null} [other]
   * @param {{ fold?: boolean, unique?: boolean }} [options] `fold` turns and mirrors lines so that
   *   they meet. `unique` drops a game if another has all its moves and tags.
   * @returns {number}
   */
  merge(other = null, options = {}) {
    checkOptions(options, ["fold", "unique"]);
    const { fold = false, unique = false } = options;
    const flags =
      flag("fold", fold) * MERGE_FLAGS.fold + flag("unique", unique) * MERGE_FLAGS.unique;
    const [to, from] = [records.of(this), other === null ? 0 : records.of(other)];
    if (to === from) throw badArgument("the other record", "another one, or null", other, "object");
    return records.borrow((copy) => {
      const source = from && inUtf8(from, copy);
      edited(this, recodeStated(to));
      return edited(this, c.ttt_record_merge(to, source, flags));
    });
  }

  /**
   * Begins a step of undo, which holds the edits that follow.
   * @param {Node | null} [node] Where the user stands.
   */
  checkpoint(node = null) {
    const record = records.of(this);
    // Saving would do this, and so make a step and drop those that could be redone.
    if (this.undoCount + this.redoCount === 0 && this.format !== "renlib") recodeStated(record);
    checked(this, c.ttt_record_checkpoint(record, numberOfParent(node)));
  }

  /**
   * Takes back the last step, and returns its checkpoint's node.
   * @returns {Node | null}
   */
  undo() {
    return edited(this, c.ttt_record_undo(records.of(this))) || null;
  }

  /**
   * Makes it again, and returns the last node that it added, or one at its checkpoint's place.
   * @returns {Node | null}
   */
  redo() {
    return edited(this, c.ttt_record_redo(records.of(this))) || null;
  }

  get undoCount() {
    return c.ttt_record_info(records.of(this), RECORD_INFO.undos);
  }

  get redoCount() {
    return c.ttt_record_info(records.of(this), RECORD_INFO.redos);
  }

  /** After a checkpoint, an edit gives a new one; undo and redo give an earlier one. */
  get revision() {
    return c.ttt_record_info(records.of(this), RECORD_INFO.revision);
  }

  /**
   * Removes a node and all below it.
   * @param {Node} node
   */
  remove(node) {
    edited(this, c.ttt_record_remove(records.of(this), numberOfNode(node)));
  }

  /**
   * Makes the line through a node the main line.
   * @param {Node} node
   */
  promote(node) {
    edited(this, c.ttt_record_promote(records.of(this), numberOfNode(node)));
  }

  /**
   * Moves a node to a place among its siblings, from 0, and returns its old one.
   * @param {Node} node
   * @param {number} rank
   */
  reorder(node, rank) {
    return edited(
      this,
      c.ttt_record_reorder(records.of(this), numberOfNode(node), int32("a rank", rank)),
    );
  }

  /**
   * States settings that a node's tree leaves open.
   * @param {Node} node
   * @param {{ size?: number, width?: number, height?: number, k?: number, rules?: Rule | Rule[] }} settings
   */
  settle(node, settings) {
    checkOptions(settings, ["size", "width", "height", "k", "rules"]);
    const { size = -1, width = size, height = width, k = -1, rules } = settings;
    const bits = rules === undefined ? -1 : ruleBits(rules);
    const [across, down, line] = [width, height, k].map((number) => int32("a setting", number));
    edited(
      this,
      c.ttt_record_settle(records.of(this), numberOfNode(node), across, down, line, bits),
    );
  }

  /**
   * A node's properties, such as { B: ["hh"], C: ["A comment."] }.
   * @param {Node} node
   * @returns {Record<string, string[]>}
   */
  properties(node) {
    const keys = readText((...text) =>
      c.ttt_record_keys(records.of(this), numberOfNode(node), ...text),
    );
    /** @param {string} key */
    const valuesOf = (key) => {
      const values = [];
      for (let value; (value = getText(this, node, key, values.length)) !== null;)
        values.push(value);
      return values;
    };
    return Object.fromEntries(keys ? keys.split(" ").map((key) => [key, valuesOf(key)]) : []);
  }

  /**
   * The first value of one of them, or null.
   * @param {Node} node
   * @param {string} key
   */
  property(node, key) {
    return getText(this, numberOfNode(node), key, 0);
  }

  /**
   * @param {Node} node
   * @param {string} key
   * @param {string | string[] | null} value One value or several. Null removes the property.
   */
  setProperty(node, key, value) {
    const values = value === null ? [] : [value].flat().map((each) => cString("a value", each));
    if (values.length > 1 && (key === "B" || key === "W")) {
      throw new TttError("STATE", "a node holds one move");
    }
    // Storing them as one meets what could refuse a later value, before the first is replaced.
    if (values.length > 1) setText(this, numberOfNode(node), key, 0, values.join(""));
    setText(this, numberOfNode(node), key, 0, values[0] ?? null);
    for (const each of values.slice(1)) setText(this, node, key, 1, each);
  }

  /**
   * Adds a value to a property.
   * @param {Node} node
   * @param {string} key
   * @param {string} value
   */
  addProperty(node, key, value) {
    setText(this, numberOfNode(node), key, 1, cString("a value", value));
  }

  /**
   * The charset of a node's tree. New text past ASCII turns the tree to UTF-8.
   * @param {Node} node
   */
  charset(node) {
    return readText((...text) =>
      c.ttt_record_charset(records.of(this), numberOfNode(node), ...text),
    );
  }

  /**
   * Whether that is only a guess, which shows the text but never rewrites it.
   * @param {Node | null} [node] Null asks of any tree.
   */
  isCharsetAssumed(node = null) {
    const state = c.ttt_record_charset_state(records.of(this), numberOfParent(node));
    return check(state) === CHARSETS.assumed;
  }

  /**
   * A few lines of the text that `recode` would make, so that a user can choose a charset. It
   * throws if the text is not in that one.
   * @param {Node | null} node
   * @param {string | null} [charset] By default the tree's own, even an assumed one.
   */
  preview(node, charset = null) {
    const [record, tree] = [records.of(this), numberOfParent(node)];
    return withOptionalString("a charset", charset, (name) =>
      readText((...text) =>
        check(
          c.ttt_record_preview(record, tree, name, converter(), 0, ...text),
          (reason) => `cannot read the text as ${charset ?? "its charset"}: ${reason}`,
        ),
      ),
    );
  }

  /**
   * Turns all the text of a node's tree into UTF-8, or throws and turns none.
   * @param {Node | null} node Null is every tree.
   * @param {string | null} [charset] The one that it is in; by default the stated one.
   */
  recode(node, charset = null) {
    if (node === null) {
      // The library would convert the trees that it can.
      if (charset === null && this.isCharsetAssumed()) throw refusal(ERRORS.ASSUMED, "");
      this.preview(null, charset);
    }
    const left = withOptionalString("a charset", charset, (name) =>
      edited(
        this,
        c.ttt_record_recode(records.of(this), numberOfParent(node), name, converter(), 0),
      ),
    );
    if (left > 0) throw refusal(ERRORS.CHARSET, this.message);
  }

  /**
   * Each node whose comments, name, labels and tags hold all the words, whatever their case.
   * @param {string} words
   */
  search(words) {
    records.of(this);
    return matchingNodes(this, cString("the words", words));
  }

  /**
   * Writes the engine's last review into the line that ends at `node`, in place of an earlier one.
   * @param {Node} node
   * @param {Engine} engine
   */
  annotate(node, engine) {
    edited(this, c.ttt_record_annotate(records.of(this), numberOfNode(node), engines.of(engine)));
  }

  /**
   * Adds a tree for the puzzle that the engine has just made or checked, and returns its node.
   * @param {Game} game
   * @param {Engine} engine
   * @returns {Node}
   */
  addPuzzle(game, engine) {
    const node = c.ttt_record_add_puzzle(records.of(this), games.of(game), engines.of(engine));
    return edited(this, node);
  }

  /** @returns {Node[]} Each node that sets a puzzle, whose answer is the main line from there. */
  puzzles() {
    const nodes = [];
    for (let node = NO_NODE; (node = check(c.ttt_record_next_puzzle(records.of(this), node)));)
      nodes.push(node);
    return nodes;
  }

  /**
   * The plies of the puzzle that a node sets, or 0.
   * @param {Node} node
   */
  puzzlePlies(node) {
    return check(c.ttt_record_puzzle(records.of(this), numberOfNode(node)));
  }

  /**
   * The position at a node as an SVG picture, with its labels and marks.
   * @param {Node} node
   * @param {DiagramOptions & { settings?: Game }} [options] `settings` are as for `replayMatch`.
   */
  diagram(node, options = {}) {
    checkOptions(options, ["settings", ...Object.keys(DIAGRAM_FLAGS)]);
    const { settings, ...others } = options;
    const [record, flags] = [records.of(this), diagramFlags(others)];
    return games.borrow((game) => {
      if (settings !== undefined) check(c.ttt_game_copy(game, games.of(settings)));
      checked(this, c.ttt_record_replay_to(record, numberOfNode(node), game));
      return readText((...text) =>
        c.ttt_record_diagram(record, node, game, flags, converter(), 0, ...text),
      );
    });
  }

  /** @returns {Generator<Game, void>} Each game, replayed into a new Game. */
  *[Symbol.iterator]() {
    for (let index = 0; index < this.length; index++) yield this.replay(index);
  }

  /** Frees the record now, instead of when it is garbage-collected. */
  dispose() {
    records.release(this);
  }
}

/**
 * @param {number} error
 * @param {string} message The record's own account of it, which has the line and the column.
 */
function refusal(error, message) {
  const remedy = /** @type {Record<string, string>} */ (REMEDIES)[nameOf(ERRORS, error) ?? ""];
  return errorOf(error, (reason) => (message || reason) + (remedy ? `; ${remedy}` : ""));
}

/** @type {(record: GameRecord, result: number) => number} */
function checked(record, result) {
  if (result < 0) throw refusal(result, record.message);
  return result;
}

/** @type {(record: GameRecord, result: number) => number} */
function edited(record, result) {
  return checked(record, changed(record, result));
}

/** @type {(record: GameRecord, words: string) => Generator<Node, void>} */
function* matchingNodes(record, words) {
  for (let node = NO_NODE; ; yield node) {
    node = withString("the words", words, (start) =>
      check(c.ttt_record_search(records.of(record), node, start, converter(), 0)),
    );
    if (node === NO_NODE) return;
  }
}

/** @param {number} record Each of its trees whose charset is known becomes UTF-8. */
function recodeStated(record) {
  return c.ttt_record_recode(record, NO_NODE, 0, converter(), 0);
}

/**
 * The record itself if it is all UTF-8, or else `empty`, filled with a converted copy.
 * @type {(record: number, empty: number) => number}
 */
function inUtf8(record, empty) {
  if (c.ttt_record_charset_state(record, NO_NODE) === CHARSETS.utf8) return record;
  let root = c.ttt_record_child(record, NO_NODE);
  for (; root; root = c.ttt_record_sibling(record, root)) {
    check(c.ttt_record_graft(empty, NO_NODE, record, root));
  }
  check(recodeStated(empty));
  return empty;
}

/**
 * @template T
 * @param {GameRecord} record
 * @param {Format} format
 * @param {(write: (start: number, size: number) => number, size: number) => T} read
 */
function write(record, format, read) {
  const number = numberOf("a format", FORMATS, format);
  const { pointer, state } = records.handle(record);
  return read(
    (start, size) => checked(record, c.ttt_record_write(pointer, number, start, size)),
    4096 + state.size + (state.size >> 2),
  );
}

/** @type {(record: GameRecord, node: Node, key: string, index: number) => string | null} */
function getText(record, node, key, index) {
  const pointer = records.of(record);
  let isMissing = false;
  const value = withString("a key", key, (name) =>
    readText((start, size) => {
      const length = c.ttt_record_text(pointer, node, name, index, converter(), 0, start, size);
      isMissing = length === ERRORS.STATE;
      return isMissing ? 0 : length;
    }),
  );
  return isMissing ? null : value;
}

/** @type {(record: GameRecord, node: Node, key: string, index: number, value: string | null) => void} */
function setText(record, node, key, index, value) {
  const result = withString("a key", key, (name) =>
    withOptionalString("a value", value, (text) =>
      c.ttt_record_set_text(records.of(record), node, name, index, text, converter(), 0),
    ),
  );
  if (changed(record, result) >= 0) return;
  const error = refusal(result, record.message);
  error.message = `cannot set ${show(key)} to ${show(value)}: ${error.message}`;
  throw error;
}

/**
 * A Game has no opening rule, so it would go on from such a game as free play.
 * @type {(record: GameRecord, index: number, settings: Game) => void}
 */
function refuseUnfinishedOpening(record, index, settings) {
  const leaf = record.leaf(index);
  // An opening's stones are preset, so this spares most games a second replay.
  const hasMove = c.ttt_record_node_move(records.of(record), leaf, games.of(settings)) >= 0;
  if (hasMove && record.presetMoves(leaf) === 0) return;
  const isUnfinished = matches.borrow((match) => {
    startMatch(match, games.of(settings), OPENING_RULES.none);
    const result = c.ttt_record_replay_match(records.of(record), leaf, match);
    return result >= 0 && c.ttt_match_info(match, 0, MATCH_INFO.step) !== STEPS.over;
  });
  if (isUnfinished) {
    throw new TttError("STATE", `game ${index} was saved during its opening: use replayMatch`);
  }
}
