/** @import { Game, Move } from "./game.js" */
/** @import { Node } from "./record_handle.js" */

import { converter } from "./charsets.js";
import { TttError } from "./error.js";
import { cellOf, games } from "./game.js";
import { changed } from "./handle.js";
import { ALL_VALUES, AS_TAG, CHARSETS, ERRORS, NO_NODE } from "./header.js";
import { c } from "./modules.js";
import { check, cString, readText, withOptionalString, withString } from "./native.js";
import { edited, numberOfNode, numberOfParent, records, refusal } from "./record_handle.js";
import { RecordTree } from "./record_tree.js";
import { show } from "./values.js";

/** The part of GameRecord that reads and sets tags and properties, in whatever charset. */
export class RecordText extends RecordTree {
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
    const valuesOf = (key) => getText(this, node, key, ALL_VALUES)?.split("\0") ?? [];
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
   * The label that a node puts on a cell, or null. A move's label is in its parent.
   * @param {Node} node
   * @param {Game} game
   * @param {Move} cell
   */
  label(node, game, cell) {
    const [record, number] = [records.of(this), numberOfNode(node)];
    const [board, at] = [games.of(game), cellOf(game, cell)];
    return (
      readText((...text) =>
        c.ttt_record_label(record, number, board, at, converter(), 0, ...text),
      ) || null
    );
  }

  /**
   * Gives a cell this label alone, or with null none.
   * @param {Node} node
   * @param {Game} game
   * @param {Move} cell
   * @param {string | null} label
   */
  setLabel(node, game, cell, label) {
    const [record, number] = [records.of(this), numberOfNode(node)];
    const [board, at] = [games.of(game), cellOf(game, cell)];
    const result = withOptionalString("a label", label, (text) =>
      c.ttt_record_set_label(record, number, board, at, text, converter(), 0),
    );
    edited(this, result);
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
}

/** @type {(record: RecordTree, words: string) => Generator<Node, void>} */
function* matchingNodes(record, words) {
  for (let node = NO_NODE; ; yield node) {
    node = withString("the words", words, (start) =>
      check(c.ttt_record_search(records.of(record), node, start, converter(), 0)),
    );
    if (node === NO_NODE) return;
  }
}

/** @type {(record: RecordTree, node: Node, key: string, index: number) => string | null} */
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

/** @type {(record: RecordTree, node: Node, key: string, index: number, value: string | null) => void} */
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
