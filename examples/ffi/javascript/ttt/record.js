/** @import { Format, Rule } from "./constants.js" */
/** @import { Move } from "./game.js" */

import { ERRORS, FORMATS, RULES } from "./constants.js";
import { Game, games } from "./game.js";
import { Handles } from "./handle.js";
import { c, check, readBytes, readText, withBytes, withString } from "./native.js";
import { checkRecord, messageOf, Properties } from "./properties.js";
import { badArgument, checkOptions, int32, nameOf, numberOf, show } from "./values.js";

const records = new Handles("GameRecord", c.ttt_record_destroy);

/** @typedef {number} Node One of a record's nodes, which is good until it is removed. */

/** @param {Node} node */
const numberOfNode = (node) => int32("a node", node);

/** @param {Node | null} parent */
const numberOfParent = (parent) => (parent === null ? 0 : numberOfNode(parent));

/** SGF trees, whose lines are games, read from and written as any of the formats. */
export class GameRecord {
  /** @param {Iterable<Game>} [initial] */
  constructor(initial = []) {
    records.adopt(this, c.ttt_record_create());
    for (const game of initial) this.add(game);
  }

  /**
   * Reads text. Each game of a collection and each variation counts as one game.
   * @param {string | Uint8Array | ArrayBuffer} text Give a file as bytes: it may not be UTF-8.
   * @param {Format} [format]
   */
  static parse(text, format = "auto") {
    const data = text instanceof ArrayBuffer ? new Uint8Array(text) : text;
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw badArgument("a record's text", "a string or bytes", text);
    }
    const number = numberOf("a format", FORMATS, format);
    const record = new GameRecord();
    withBytes(data, (...bytes) =>
      record.#check(c.ttt_record_read(records.of(record), number, ...bytes)),
    );
    return record;
  }

  /**
   * Writes all the games. Only SGF holds all that a record has.
   * @param {Exclude<Format, "auto" | "renlib">} [format]
   */
  toText(format = "sgf") {
    if (/** @type {Format} */ (format) === "renlib") {
      throw badArgument("a format of text", "other than RenLib, which toBytes writes", format);
    }
    const bytes = this.toBytes(format);
    return this.#propertiesOf(this.leaf(0)).decoder().decode(bytes);
  }

  /**
   * Writes all the games as a file holds them, with text in each tree's charset.
   * @param {Exclude<Format, "auto">} [format]
   */
  toBytes(format = "sgf") {
    const number = numberOf("a format", FORMATS, format);
    return readBytes((...text) =>
      this.#check(c.ttt_record_write(records.of(this), number, ...text)),
    );
  }

  /**
   * Appends a copy of `game` and returns its index.
   * @param {Game} game
   */
  add(game) {
    return check(c.ttt_record_add(records.of(this), games.of(game)));
  }

  /**
   * Plays one of the games into `game` and returns that. It keeps the settings that the text does
   * not state, which is how a move list gets its board. An illegal move throws, and leaves `game`
   * just before it.
   * @param {number} [index]
   * @param {Game} [game]
   */
  replay(index = 0, game = new Game()) {
    this.#check(c.ttt_record_replay(records.of(this), this.#index(index), games.of(game)));
    return game;
  }

  /**
   * A game's tag, or null. Keys are SGF's: "PB" and "PW" for the players, "DT" for the date ...
   * @param {number} index
   * @param {string} key
   */
  tag(index, key) {
    const value = withString("a key", key, (start) =>
      readText((...text) => c.ttt_record_tag(records.of(this), this.#index(index), start, ...text)),
    );
    // The library marks what it could not convert.
    let node = value.includes("\ufffd") ? this.leaf(index) : null;
    for (; node !== null; node = this.parent(node)) {
      const values = this.properties(node)[key];
      if (values) return values[values.length - 1] ?? null;
    }
    return value || null;
  }

  /**
   * @param {number} index
   * @param {string} key
   * @param {string | null} value Null removes the tag.
   */
  setTag(index, key, value) {
    if (typeof value === "string") this.#propertiesOf(this.leaf(index)).prepareFor([value]);
    const result = withString("a key", key, (keyStart) =>
      withString("a tag", value === null ? "" : value, (valueStart) =>
        c.ttt_record_set_tag(records.of(this), this.#index(index), keyStart, valueStart),
      ),
    );
    check(result, (reason) => `cannot set ${show(key)} to ${show(value)}: ${reason}`);
  }

  /** How many games the record holds. */
  get length() {
    return c.ttt_record_count(records.of(this));
  }

  /** What the last read, write, replay or edit found odd, assumed or left out; or "". */
  get message() {
    return messageOf(records.of(this));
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
    return check(c.ttt_record_leaf(records.of(this), this.#index(index)));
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
    const children = [];
    let child = check(c.ttt_record_child(records.of(this), numberOfParent(node)));
    for (; child; child = c.ttt_record_sibling(records.of(this), child)) children.push(child);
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
    this.#check(c.ttt_record_replay_to(records.of(this), numberOfNode(node), games.of(game)));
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
    const handles = [records.of(this), numberOfNode(node), games.of(game)];
    const cell = typeof move === "string" ? game.parseCell(move) : int32("a move", move);
    return this.#check(c.ttt_record_play(...handles, cell));
  }

  /**
   * Enters a game that was replayed to `node` and then changed, and returns its last node.
   * @param {Node} node
   * @param {Game} game
   * @returns {Node}
   */
  addLine(node, game) {
    return this.#check(c.ttt_record_add_line(records.of(this), numberOfNode(node), games.of(game)));
  }

  /**
   * Adds an empty last child, or under null a new tree.
   * @param {Node | null} parent
   * @returns {Node}
   */
  addNode(parent) {
    return this.#check(c.ttt_record_add_node(records.of(this), numberOfParent(parent)));
  }

  /**
   * Copies a branch of another record to be the last child of `parent`, and returns the copy.
   * @param {Node | null} parent
   * @param {GameRecord} source
   * @param {Node} node
   * @returns {Node}
   */
  graft(parent, source, node) {
    const branch = [records.of(source), numberOfNode(node)];
    return this.#check(c.ttt_record_graft(records.of(this), numberOfParent(parent), ...branch));
  }

  /**
   * Removes a node and all below it.
   * @param {Node} node
   */
  remove(node) {
    this.#check(c.ttt_record_remove(records.of(this), numberOfNode(node)));
  }

  /**
   * Makes the line through a node the main line.
   * @param {Node} node
   */
  promote(node) {
    this.#check(c.ttt_record_promote(records.of(this), numberOfNode(node)));
  }

  /**
   * Moves a node to a place among its siblings, from 0, and returns its old one.
   * @param {Node} node
   * @param {number} rank
   */
  reorder(node, rank) {
    return this.#check(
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
    const names = rules === undefined ? null : [rules].flat();
    const bits = names?.reduce((all, name) => all | numberOf("a rule", RULES, name), 0) ?? -1;
    const numbers = [width, height, k].map((number) => int32("a setting", number));
    this.#check(c.ttt_record_settle(records.of(this), numberOfNode(node), ...numbers, bits));
  }

  /**
   * A node's properties, such as { B: ["hh"], C: ["A comment."] }.
   * @param {Node} node
   * @returns {Record<string, string[]>}
   */
  properties(node) {
    return this.#propertiesOf(node).all();
  }

  /**
   * @param {Node} node
   * @param {string} key
   * @param {string | string[] | null} value One value or several. Null removes the property.
   */
  setProperty(node, key, value) {
    this.#propertiesOf(node).set(key, value === null ? [] : [value].flat());
  }

  /**
   * Adds a value to a property.
   * @param {Node} node
   * @param {string} key
   * @param {string} value
   */
  addProperty(node, key, value) {
    this.#propertiesOf(node).add(key, value);
  }

  /**
   * The charset of a node's tree. New text past ASCII turns the tree to UTF-8.
   * @param {Node} node
   */
  charset(node) {
    return this.#propertiesOf(node).charset();
  }

  /** @returns {Generator<Game, void>} Each game, replayed into a new Game. */
  *[Symbol.iterator]() {
    for (let index = 0; index < this.length; index++) yield this.replay(index);
  }

  /** Frees the record now, instead of when it is garbage-collected. */
  dispose() {
    records.release(this);
  }

  /** @param {Node} node */
  #propertiesOf(node) {
    return new Properties(records.of(this), numberOfNode(node));
  }

  /** @param {number} index */
  #index(index) {
    if (int32("an index", index) < 0 || index >= this.length) {
      throw badArgument("an index", `that of one of the ${this.length} games`, index);
    }
    return index;
  }

  /** @param {number} result */
  #check(result) {
    return checkRecord(records.of(this), result);
  }
}
