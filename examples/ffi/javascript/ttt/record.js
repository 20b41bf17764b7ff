/** @import { Format } from "./constants.js" */

import { FORMATS } from "./constants.js";
import { Game, games } from "./game.js";
import { Handles } from "./handle.js";
import { c, check, readText, withBytes, withString } from "./native.js";
import { badArgument, int32, numberOf, show } from "./values.js";

const records = new Handles("GameRecord", c.ttt_record_destroy);

/** Games and their tags, read from and written as SGF, PSQ, move lists or positions. */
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
   * Writes all the games. Only SGF holds all that a game has.
   * @param {Exclude<Format, "auto">} [format]
   */
  toText(format = "sgf") {
    const number = numberOf("a format", FORMATS, format);
    return readText((...text) =>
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
    return value || null;
  }

  /**
   * @param {number} index
   * @param {string} key
   * @param {string | null} value Null removes the tag.
   */
  setTag(index, key, value) {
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

  /** What the last parse, replay or toText left out, such as comments; or "". */
  get message() {
    return readText((...text) => c.ttt_record_message(records.of(this), ...text));
  }

  /** @returns {Generator<Game, void>} Each game, replayed into a new Game. */
  *[Symbol.iterator]() {
    for (let index = 0; index < this.length; index++) yield this.replay(index);
  }

  /** Frees the record now, instead of when it is garbage-collected. */
  dispose() {
    records.release(this);
  }

  /** @param {number} index */
  #index(index) {
    if (int32("an index", index) < 0 || index >= this.length) {
      throw badArgument("an index", `that of one of the ${this.length} games`, index);
    }
    return index;
  }

  /**
   * Gives an error the record's own account of it, which has the line and the column.
   * @param {number} result
   */
  #check(result) {
    return check(result, (reason) => this.message || reason);
  }
}
