/** @import { Outcome } from "./constants.js" */
/** @import { Game } from "./game.js" */

import { ERRORS, INFO, OPTIONS, OUTCOMES, UNLIMITED } from "./constants.js";
import { TttError } from "./error.js";
import { games } from "./game.js";
import { Handles } from "./handle.js";
import { c, check, readCells, watchers } from "./native.js";
import { badArgument, checkOptions, int32, int64, nameOf } from "./values.js";

/**
 * Infinity lifts a limit on time, nodes or depth.
 * @typedef {object} EngineOptions
 * @property {number} [level] 0 to 20, for `choose`. The default is 20.
 * @property {number | bigint} [seed] Restarts the random stream. By default each engine's differs.
 * @property {number} [timeMs] For one search. The default is 1000.
 * @property {number} [timeLeftMs] The game clock, which the caller keeps.
 * @property {number} [nodes] Positions to visit in one search.
 * @property {number} [depth] Plies to look ahead.
 * @property {number} [memory] Bytes, from 1 MiB, taken at the first search. The default is 16 MiB.
 */

/**
 * @typedef {object} SearchOptions
 * @property {(engine: Engine) => boolean | void} [onProgress] Called about every 10 ms. When it
 *   returns true, the search ends with its best answer so far.
 */

/**
 * @typedef {object} RankedMove
 * @property {number} cell
 * @property {Outcome} outcome Of playing it; other than "unknown", proven against every defence.
 * @property {number} plies A proven win or loss takes at most this many; otherwise 0.
 * @property {number} score The expected result for the side to move, 0 to 1000.
 * @property {number[]} variation The expected line of play, from this move on.
 */

/** @typedef {keyof typeof OPTIONS} OptionName */

const engines = new Handles("Engine", c.ttt_engine_destroy);
const OPTION_NAMES = /** @type {OptionName[]} */ (Object.keys(OPTIONS));
const LIMITS = ["timeMs", "timeLeftMs", "nodes", "depth"];

/** A computer player and analyst. A search blocks its thread, so a page runs it in a worker. */
export class Engine {
  #isSearching = false;

  /** @param {EngineOptions} [options] */
  constructor(options = {}) {
    engines.adopt(this, c.ttt_engine_create());
    this.configure(options);
  }

  /**
   * Sets the given options: all of them or, if one is refused, none.
   * @param {EngineOptions} options
   */
  configure(options) {
    checkOptions(options, OPTION_NAMES);
    this.#requireIdle();
    // Setting the seed back would not restore the random stream, so a spare engine goes first.
    const spare = {};
    engines.adopt(spare, c.ttt_engine_create());
    try {
      setOptions(engines.of(spare), options);
    } finally {
      engines.release(spare);
    }
    setOptions(engines.of(this), options);
  }

  /** @returns {Readonly<Required<EngineOptions>>} */
  get options() {
    /** @param {OptionName} name */
    const exact = (name) => BigInt(c.ttt_engine_get(engines.of(this), OPTIONS[name]));
    /** @param {OptionName} name */
    const limit = (name) => (exact(name) < UNLIMITED ? Number(exact(name)) : Infinity);
    return Object.freeze({
      level: Number(exact("level")),
      seed: exact("seed"),
      timeMs: limit("timeMs"),
      timeLeftMs: limit("timeLeftMs"),
      nodes: limit("nodes"),
      depth: limit("depth"),
      memory: Number(exact("memory")),
    });
  }

  /**
   * A legal move at the engine's level. It does not play the move.
   * @param {Game} game
   * @param {SearchOptions} [options]
   */
  choose(game, options = {}) {
    return this.#search(c.ttt_engine_choose, game, options);
  }

  /**
   * Ranks up to `count` of the best moves, at full strength.
   * @param {Game} game
   * @param {number} [count]
   * @param {SearchOptions} [options]
   */
  analyze(game, count = 1, options = {}) {
    int32("the count", count);
    this.#search((...handles) => c.ttt_engine_analyze(...handles, count), game, options);
    return this.ranking;
  }

  /**
   * The proven outcome for the side to move, or "unknown" if the limits allow no proof.
   * @param {Game} game
   * @param {SearchOptions} [options]
   * @returns {Outcome}
   */
  solve(game, options = {}) {
    return nameOf(OUTCOMES, this.#search(c.ttt_engine_solve, game, options)) ?? "unknown";
  }

  /** The moves that the last or the running search ranks, best first. */
  get ranking() {
    /** @type {RankedMove[]} */
    const moves = [];
    for (let rank = 0; this.#info(rank, "cell") !== ERRORS.STATE; rank++) {
      moves.push({
        cell: check(this.#info(rank, "cell")),
        outcome: nameOf(OUTCOMES, this.#info(rank, "outcome")) ?? "unknown",
        plies: this.#info(rank, "plies"),
        score: this.#info(rank, "score"),
        variation: readCells((...list) => c.ttt_engine_variation(engines.of(this), rank, ...list)),
      });
    }
    return moves;
  }

  /** Of the last or the running search. */
  get statistics() {
    return {
      depth: this.#info(0, "depth"),
      nodes: this.#info(0, "nodes"),
      timeMs: this.#info(0, "timeMs"),
    };
  }

  /** Frees the engine and its memory now, instead of when it is garbage-collected. */
  dispose() {
    this.#requireIdle();
    engines.release(this);
  }

  /**
   * @param {number} rank
   * @param {keyof typeof INFO} key
   */
  #info(rank, key) {
    return Number(c.ttt_engine_info(engines.of(this), rank, INFO[key]));
  }

  #requireIdle() {
    if (this.#isSearching) throw new TttError("STATE", "the engine is in the middle of a search");
  }

  /**
   * @param {(engine: number, game: number) => number} search
   * @param {Game} game
   * @param {SearchOptions} options
   */
  #search(search, game, options) {
    checkOptions(options, ["onProgress"]);
    this.#requireIdle();
    const { onProgress } = options;
    const engine = engines.of(this);
    const position = games.of(game);
    if (onProgress === undefined) return check(search(engine, position));
    if (typeof onProgress !== "function") throw badArgument("onProgress", "a function", onProgress);

    // The callback is free to change or dispose of the caller's game.
    const copy = game.copy();
    try {
      return check(this.#watch(onProgress, () => search(engine, games.of(copy))));
    } finally {
      copy.dispose();
    }
  }

  /**
   * An exception must not unwind through the library, so it stops the search and is thrown after.
   * @param {(engine: Engine) => boolean | void} onProgress
   * @param {() => number} search
   */
  #watch(onProgress, search) {
    const engine = engines.of(this);
    /** @type {unknown[]} */
    const thrown = [];
    watchers.set(engine, () => {
      try {
        return onProgress(this) === true;
      } catch (error) {
        thrown.push(error);
        return true;
      }
    });
    c.js_watch_engine(engine, 1);
    this.#isSearching = true;
    const result = search();
    this.#isSearching = false;
    c.js_watch_engine(engine, 0);
    watchers.delete(engine);
    if (thrown.length > 0) throw thrown[0];
    return result;
  }
}

/**
 * @param {number} engine
 * @param {EngineOptions} options
 */
function setOptions(engine, options) {
  for (const name of OPTION_NAMES) {
    const value = options[name];
    if (value === undefined) continue;
    const number = value === Infinity && LIMITS.includes(name) ? UNLIMITED : value;
    check(
      c.ttt_engine_set(engine, OPTIONS[name], int64(name, number)),
      (reason) => `cannot set ${name} to ${value}: ${reason}`,
    );
  }
}
