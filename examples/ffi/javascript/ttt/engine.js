/** @import { Flaw, Outcome, Verdict } from "./constants.js" */
/** @import { Game, Move } from "./game.js" */
/** @import { Opening } from "./opening.js" */
/** @import { EngineOptions } from "./options.js" */

import { ERRORS, FLAWS, INFO, OUTCOMES, UNLIMITED, VERDICTS } from "./constants.js";
import { TttError } from "./error.js";
import { games } from "./game.js";
import { Handles } from "./handle.js";
import { c, check, readCells, watchers, withBytes } from "./native.js";
import { openings } from "./opening.js";
import { getOptions, OPTION_NAMES, setOptions } from "./options.js";
import { badArgument, checkOptions, int32, nameOf } from "./values.js";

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

/**
 * @typedef {object} Judgement
 * @property {Verdict} verdict
 * @property {Flaw | null} flaw
 * @property {boolean} isProven Otherwise the verdict is an estimate.
 * @property {RankedMove} best
 * @property {RankedMove} played
 */

/**
 * @typedef {object} AwaitOptions
 * @property {{ throwIfAborted(): void }} [signal] An AbortSignal, which rejects the promise.
 * @property {number} [sliceMs] How long the thread is held at a time. The default is 8.
 * @property {(engine: Engine) => boolean | void} [onProgress] Called after each slice. When it
 *   returns true, the search ends with its best answer so far.
 */

const engines = new Handles("Engine", c.ttt_engine_destroy);

/** A computer player and analyst. A search blocks its thread, unless `run` cuts it into slices. */
export class Engine {
  #isSearching = false;
  #isAwaited = false;
  #isInSlice = false;
  /** Whether the last search was for a puzzle and found none, so that `run` must try again. */
  #lacksPuzzle = false;
  /** @type {(result: number) => unknown} What the last search makes of the library's result. */
  #answer = (result) => result;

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

  /** Those added since 1.0 are left out while they have their defaults. */
  get options() {
    return getOptions(engines.of(this));
  }

  /**
   * A legal move at the engine's level. It does not play the move.
   * @param {Game} game
   * @param {SearchOptions} [options]
   */
  choose(game, options = {}) {
    return this.#start(c.ttt_engine_choose, (cell) => cell, game, options);
  }

  /**
   * A legal action for the opening's actor. It does not take the action, and cannot be resumed.
   * @param {Opening} opening
   * @param {SearchOptions} [options]
   */
  chooseAction(opening, options = {}) {
    const pointer = openings.of(opening);
    if (this.#isInSlice) {
      throw new TttError("UNSUPPORTED", "chooseAction cannot be cut into slices; use a worker");
    }
    return this.#search((engine) => c.ttt_engine_choose_action(engine, pointer), options);
  }

  /**
   * Ranks up to `count` of the best moves, at full strength.
   * @param {Game} game
   * @param {number} [count]
   * @param {SearchOptions} [options]
   */
  analyze(game, count = 1, options = {}) {
    int32("the count", count);
    const answer = () => this.ranking;
    return this.#start((...both) => c.ttt_engine_analyze(...both, count), answer, game, options);
  }

  /**
   * The proven outcome for the side to move, or "unknown" if the limits allow no proof.
   * @param {Game} game
   * @param {SearchOptions} [options]
   * @returns {Outcome}
   */
  solve(game, options = {}) {
    return this.#start(c.ttt_engine_solve, outcomeOf, game, options);
  }

  /**
   * Grades a move. It does not play it.
   * @param {Game} game
   * @param {Move} move
   * @param {SearchOptions} [options]
   * @returns {Judgement}
   */
  judge(game, move, options = {}) {
    games.of(game);
    const cell = typeof move === "string" ? game.parseCell(move) : int32("a move", move);
    /** @param {number} verdict */
    const answer = (verdict) => {
      const [best, played] = this.ranking;
      return {
        verdict: nameOf(VERDICTS, verdict) ?? "best",
        flaw: nameOf(FLAWS, this.#info(0, "flaw")) ?? null,
        isProven: best.outcome !== "unknown" && played.outcome !== "unknown",
        best,
        played,
      };
    };
    return this.#start((...both) => c.ttt_engine_judge(...both, cell), answer, game, options);
  }

  /**
   * The plies of the quickest win, if only `ranking[0]` begins one so quick; otherwise 0.
   * @param {Game} game
   * @param {SearchOptions} [options]
   */
  checkPuzzle(game, options = {}) {
    return this.#start(c.ttt_engine_check_puzzle, (plies) => plies, game, options);
  }

  /**
   * A new game like `settings` that is such a puzzle, or null if the limits allow none. It cannot
   * be resumed, but may be called again, as `run` does in each slice.
   * @param {Game} settings
   * @param {number} plies
   * @param {SearchOptions} [options]
   */
  makePuzzle(settings, plies, options = {}) {
    int32("the plies", plies);
    games.of(settings);
    const game = settings.copy();
    let found = 0;
    try {
      found = this.#search((at) => c.ttt_engine_make_puzzle(at, games.of(game), plies), options);
      this.#answer = (result) => result;
      this.#lacksPuzzle = !found;
    } finally {
      if (!found) game.dispose();
    }
    return found ? game : null;
  }

  /**
   * Goes on with the last search, on fresh time and nodes, and returns what it returns.
   * @param {SearchOptions} [options]
   */
  resume(options = {}) {
    const result = this.#search(c.ttt_engine_resume, options);
    return this.#answer(result);
  }

  /**
   * Limits `choose` and `analyze` to these first moves; null lifts the limit.
   * @param {Iterable<number> | null} cells
   */
  restrict(cells) {
    this.#requireIdle();
    const engine = engines.of(this);
    if (cells === null) return void check(c.ttt_engine_restrict(engine, 0, 0));
    const moves = Int32Array.from(cells, (cell) => int32("a cell", cell));
    withBytes(new Uint8Array(moves.buffer), (at) =>
      check(c.ttt_engine_restrict(engine, at, moves.length)),
    );
  }

  /**
   * Awaits a search without holding up the thread: `await engine.run(() => engine.choose(game))`.
   * It ends at `timeMs` of searching or at `nodes`, as the plain call would.
   * @template T
   * @param {() => T} search Makes one call to search with this engine.
   * @param {AwaitOptions} [options]
   * @returns {Promise<T>}
   */
  async run(search, options = {}) {
    checkOptions(options, ["signal", "sliceMs", "onProgress"]);
    const { signal, sliceMs = 8, onProgress } = options;
    const { timeMs, nodes, timeLeftMs } = this.options;
    if (int32("sliceMs", sliceMs) < 1) throw badArgument("sliceMs", "1 or more", sliceMs);
    if (timeLeftMs < Infinity) throw badArgument("timeLeftMs", "Infinity in `run`", timeLeftMs);

    /** @param {() => T} call */
    const slice = (call, spent = { timeMs: 0, nodes: 0 }) => {
      signal?.throwIfAborted();
      this.#requireIdle();
      const left = { timeMs: Math.min(sliceMs, timeMs - spent.timeMs), nodes: nodes - spent.nodes };
      try {
        setOptions(engines.of(this), left);
        this.#isInSlice = true;
        this.#lacksPuzzle = false;
        return call();
      } finally {
        this.#isInSlice = false;
        setOptions(engines.of(this), { timeMs, nodes });
      }
    };
    let result = slice(search);
    const isRepeated = this.#lacksPuzzle;
    const next = isRepeated ? search : () => /** @type {T} */ (this.resume());
    let spent = { timeMs: 0, nodes: 0 };
    for (;;) {
      const last = this.statistics;
      // A resumed search keeps its own totals; a repeated one starts from 0.
      spent = isRepeated
        ? { timeMs: spent.timeMs + Math.max(last.timeMs, 1), nodes: spent.nodes + last.nodes }
        : last;
      if (this.isDone || spent.timeMs >= timeMs || spent.nodes >= nodes) return result;
      this.#isAwaited = true;
      try {
        if (onProgress?.(this) === true) return result;
        await new Promise((resolve) => setTimeout(resolve));
      } finally {
        this.#isAwaited = false;
      }
      result = slice(next, spent);
    }
  }

  /** The moves that the last or the running search ranks, best first. */
  get ranking() {
    /** @type {RankedMove[]} */
    const moves = [];
    for (let rank = 0; this.#info(rank, "cell") !== ERRORS.STATE; rank++) {
      moves.push({
        cell: check(this.#info(rank, "cell")),
        outcome: outcomeOf(this.#info(rank, "outcome")),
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

  /** Whether `resume` would change nothing. */
  get isDone() {
    return this.#info(0, "done") === 1;
  }

  /**
   * Neither side can force a win in fewer plies; Infinity if neither can at all. Rank 0 speaks of
   * the position, another of its move. A rank's `plies` are exact when they equal this.
   */
  minPlies(rank = 0) {
    const plies = check(this.#info(int32("the rank", rank), "minPlies"));
    return plies < UNLIMITED ? plies : Infinity;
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
    if (this.#isSearching || this.#isAwaited)
      throw new TttError("STATE", "the engine is in the middle of a search");
  }

  /**
   * @template T
   * @param {(engine: number, game: number) => number} search
   * @param {(result: number) => T} answer
   * @param {Game} game
   * @param {SearchOptions} options
   */
  #start(search, answer, game, options) {
    games.of(game);
    // A callback is free to change or dispose of the caller's game.
    const copy = options?.onProgress ? game.copy() : game;
    try {
      const result = this.#search((engine) => {
        const returned = search(engine, games.of(copy));
        if (returned >= 0) this.#answer = answer;
        return returned;
      }, options);
      return answer(result);
    } finally {
      if (copy !== game) copy.dispose();
    }
  }

  /**
   * @param {(engine: number) => number} search
   * @param {SearchOptions} options
   */
  #search(search, options) {
    checkOptions(options, ["onProgress"]);
    this.#requireIdle();
    const { onProgress } = options;
    const engine = engines.of(this);
    if (onProgress === undefined) return check(search(engine));
    if (typeof onProgress !== "function") throw badArgument("onProgress", "a function", onProgress);
    return check(this.#watch(onProgress, () => search(engine)));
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
 * @param {number} number
 * @returns {Outcome}
 */
function outcomeOf(number) {
  return nameOf(OUTCOMES, number) ?? "unknown";
}
