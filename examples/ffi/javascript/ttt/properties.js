/** A record's text: its message, and its nodes' properties, which are bytes in a tree's charset. */

import { c, check, readBytes, readText, withString } from "./native.js";

/** @param {string} text */
const isAscii = (text) => !/[\u0080-\uffff]/.test(text);

/** @param {number} record */
export function messageOf(record) {
  return readText((...text) => c.ttt_record_message(record, ...text));
}

/**
 * Gives an error the record's own account of it, which has the line and the column.
 * @param {number} record
 * @param {number} result
 */
export function checkRecord(record, result) {
  return check(result, (reason) => messageOf(record) || reason);
}

/** Those of one node. It holds a bare pointer, so it must not be kept. */
export class Properties {
  #record;
  #node;

  /**
   * @param {number} record
   * @param {number} node
   */
  constructor(record, node) {
    this.#record = record;
    this.#node = node;
  }

  charset() {
    return readText((...text) => c.ttt_record_charset(this.#record, this.#node, ...text));
  }

  /** @returns {{ decode(bytes: Uint8Array): string }} */
  decoder() {
    const charset = this.charset();
    try {
      return new TextDecoder(charset, { ignoreBOM: true });
    } catch {
      return new TextDecoder(); // which shows the ASCII in a charset that is not known
    }
  }

  /** @returns {Record<string, string[]>} */
  all() {
    const decoder = this.decoder();
    const keys = readText((...text) => c.ttt_record_keys(this.#record, this.#node, ...text));
    /** @param {number} key */
    const valuesOf = (key) => {
      /** @type {string[]} */
      const values = [];
      /** @type {(start: number, size: number) => number} */
      const next = (...text) =>
        c.ttt_record_property(this.#record, this.#node, key, values.length, ...text);
      while (next(0, 0) >= 0) values.push(decoder.decode(readBytes(next)));
      return values;
    };
    return Object.fromEntries(
      (keys ? keys.split(" ") : []).map((key) => [key, withString("a key", key, valuesOf)]),
    );
  }

  /**
   * @param {string} key
   * @param {string[]} values None removes the property.
   */
  set(key, values) {
    this.#admit(values);
    this.#store(key, values);
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  add(key, value) {
    this.#admit([value]);
    this.#put(c.ttt_record_add_property, key, value);
  }

  /**
   * Turns the tree to UTF-8 if new values need it: JavaScript decodes every charset, but encodes
   * only that one.
   * @param {string[]} values
   */
  prepareFor(values) {
    if (values.every(isAscii) || this.charset() === "UTF-8") return;
    const record = this.#record;
    const tree = [new Properties(record, c.ttt_record_root(record, this.#node))];
    for (const each of tree) {
      let child = c.ttt_record_child(record, each.#node);
      for (; child; child = c.ttt_record_sibling(record, child)) {
        tree.push(new Properties(record, child));
      }
      for (const [key, old] of Object.entries(each.all())) {
        if (!old.every(isAscii)) each.#store(key, old);
      }
    }
    tree[0].#store("CA", ["UTF-8"]);
  }

  /**
   * Checks new values before any is stored.
   * @param {string[]} values
   */
  #admit(values) {
    for (const value of values) withString("a value", value, () => {});
    this.prepareFor(values);
  }

  /**
   * @param {string} key
   * @param {string[]} values
   */
  #store(key, [first, ...others]) {
    this.#put(c.ttt_record_set_property, key, first ?? null);
    for (const value of others) this.#put(c.ttt_record_add_property, key, value);
  }

  /**
   * @param {(...values: number[]) => number} call
   * @param {string} key
   * @param {string | null} value
   */
  #put(call, key, value) {
    withString("a key", key, (keyStart) => {
      /** @param {number} start */
      const put = (start) =>
        checkRecord(this.#record, call(this.#record, this.#node, keyStart, start));
      return value === null ? put(0) : withString("a value", value, put);
    });
  }
}
