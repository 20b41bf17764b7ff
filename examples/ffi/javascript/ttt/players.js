/** @import { Mark } from "./game.js" */

import { markNumber, MARKS } from "./game.js";
import { changed, Handles } from "./handle.js";
import { c } from "./modules.js";
import { check, readText, withString } from "./native.js";
import { int32, int64 } from "./values.js";

const lists = /* @__PURE__ */ new Handles("Players", "libttt", () => [
  c.ttt_players_create,
  c.ttt_players_destroy,
]);

/** @param {number} index */
const indexNumber = (index) => int32("an index", index);

/** Names, marks, who opens and who is next, for any number of players. A player is an index. */
export class Players {
  constructor() {
    lists.create(this);
  }

  /**
   * Adds a player, and returns their index.
   * @param {string} name
   * @param {Mark | null} [mark]
   */
  add(name, mark = null) {
    return withString("a name", name, (text) =>
      check(changed(this, c.ttt_players_add(lists.of(this), text, markNumber(mark)))),
    );
  }

  get length() {
    return c.ttt_players_count(lists.of(this));
  }

  /**
   * Starts a round, and returns who opens: the one after the last opener, or as a seed decides.
   * @param {number | bigint} [seed]
   */
  start(seed) {
    const players = lists.of(this);
    const opener =
      seed === undefined
        ? c.ttt_players_start(players)
        : c.ttt_players_start_random(players, int64("the seed", seed));
    return check(changed(this, opener));
  }

  /** Whose turn it is; null before the first round. */
  get current() {
    const index = c.ttt_players_current(lists.of(this));
    return index < 0 ? null : index;
  }

  /** Hands the turn on, and returns to whom. */
  advance() {
    return check(changed(this, c.ttt_players_advance(lists.of(this))));
  }

  /**
   * The first player with a mark, or null.
   * @param {Mark | null} mark
   */
  find(mark) {
    const index = c.ttt_players_find(lists.of(this), markNumber(mark));
    return index < 0 ? null : index;
  }

  /** @param {number} index */
  name(index) {
    return readText((...text) => c.ttt_players_name(lists.of(this), indexNumber(index), ...text));
  }

  /**
   * @param {number} index
   * @param {string} name
   */
  setName(index, name) {
    withString("a name", name, (text) =>
      check(changed(this, c.ttt_players_set_name(lists.of(this), indexNumber(index), text))),
    );
  }

  /** @param {number} index */
  mark(index) {
    return MARKS[check(c.ttt_players_mark(lists.of(this), indexNumber(index)))];
  }

  /**
   * @param {number} index
   * @param {Mark | null} mark
   */
  setMark(index, mark) {
    const result = c.ttt_players_set_mark(lists.of(this), indexNumber(index), markNumber(mark));
    check(changed(this, result));
  }

  /** Frees the list now, instead of when it is garbage-collected. */
  dispose() {
    lists.release(this);
  }
}
