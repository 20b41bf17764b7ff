/** @import { Move } from "./game.js" */
/** @import { Rule, Sign } from "./header.js" */
/** @import { GameRecord } from "./record.js" */
/** @import { Node } from "./record_handle.js" */

import { cellOf, Game, games, ruleBits } from "./game.js";
import { changed } from "./handle.js";
import { CHARSETS, ERRORS, FORMATS, MERGE_FLAGS, NO_NODE, RECORD_INFO } from "./header.js";
import { SIGNS } from "./header.js";
import { c } from "./modules.js";
import { check, readBytes, readNames, readText } from "./native.js";
import { checked, edited, numberOfNode, numberOfParent, recodeStated } from "./record_handle.js";
import { records } from "./record_handle.js";
import { badArgument, checkOptions, flag, int32, nameOf, numberOf } from "./values.js";

/** @type {(Sign | null)[]} By number. */
const SIGN_NAMES = /* @__PURE__ */ Array.from({ length: 16 }, (_, n) => nameOf(SIGNS, n));

/** The part of GameRecord that walks and edits its trees, with undo. */
export class RecordTree {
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
    const [position, cell] = [games.of(game), cellOf(game, move)];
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
   * Adds a last child that sets up `position`. `game` stands at `node`.
   * @param {Node} node
   * @param {Game} game
   * @param {Game} position
   * @returns {Node}
   */
  addSetUp(node, game, position) {
    const [from, to] = [games.of(game), games.of(position)];
    return edited(this, c.ttt_record_add_set_up(records.of(this), numberOfNode(node), from, to));
  }

  /**
   * What a node draws on each cell of the game's board.
   * @param {Node} node
   * @param {Game} game
   * @returns {(Sign | null)[]}
   */
  signs(node, game) {
    const [number, board] = [numberOfNode(node), games.of(game)];
    return readNames(
      (record, start, capacity) => c.ttt_record_signs(record, number, board, start, capacity),
      records.of(this),
      SIGN_NAMES,
    );
  }

  /**
   * The arrows that a node draws between cells. One without a head is a line.
   * @param {Node} node
   * @param {Game} game
   */
  arrows(node, game) {
    /** @type {(start: number, capacity: number) => number} */
    const list = (start, capacity) =>
      c.ttt_record_arrows(records.of(this), numberOfNode(node), games.of(game), start, capacity);
    const count = check(list(0, 0));
    const bytes = readBytes((start) => 4 * list(start, count), 4 * count + 1);
    const numbers = new Int32Array(bytes.buffer);
    return Array.from({ length: count / 3 }, (_, i) => {
      const [from, to, head] = numbers.subarray(3 * i);
      return { from, to, hasHead: head === 1 };
    });
  }

  /**
   * Gives a cell this sign alone, or with null none.
   * @param {Node} node
   * @param {Game} game
   * @param {Move} cell
   * @param {Sign | null} sign
   */
  setSign(node, game, cell, sign) {
    const [board, at] = [games.of(game), cellOf(game, cell)];
    const number = sign === null ? 0 : numberOf("a sign", SIGNS, sign);
    edited(this, c.ttt_record_set_sign(records.of(this), numberOfNode(node), board, at, number));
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
