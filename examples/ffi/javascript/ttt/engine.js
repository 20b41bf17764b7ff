/** @import { Game, Move } from "./game.js" */
/** @import { Outcome } from "./header.js" */
/** @import { Match } from "./match.js" */
/** @import { Opening } from "./opening.js" */
/** @import { EngineOptions } from "./options.js" */
/** @import { AwaitOptions } from "./slices.js" */

import { games } from "./game.js";
import { ERRORS, INFO, MATCH_INFO, STEPS } from "./header.js";
import { matches } from "./match_text.js";
import { c, coach } from "./modules.js";
import { check, readCells } from "./native.js";
import { openings } from "./opening.js";
import { getOptions, OPTION_NAMES } from "./options.js";
import { configure, createEngine, engines, idle, info, outcomeOf } from "./search.js";
import { restrict, search } from "./search.js";
import { runInSlices } from "./slices.js";
import { checkOptions, int32, int32Array, limitOf } from "./values.js";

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

/** A computer player and analyst. A search blocks its thread, unless `run` cuts it into slices. */
export class Engine {
  /** @param {EngineOptions} [options] */
  constructor(options = {}) {
    createEngine(this);
    this.configure(options);
  }

  /**
   * Sets the given options: all of them or, if one is refused, none.
   * @param {EngineOptions} options
   */
  configure(options) {
    checkOptions(options, OPTION_NAMES);
    configure(this, options);
  }

  get options() {
    const { pointer, state } = engines.handle(this);
    return getOptions(state.module, pointer);
  }

  /**
   * A legal move at the engine's level. It does not play the move.
   * @param {Game} game
   * @param {SearchOptions} [options]
   */
  choose(game, options) {
    return search(this, games.of(game), options, Number, (module, engine, position) =>
      module.ttt_engine_choose(engine, position),
    );
  }

  /**
   * A legal action for the opening's actor. It does not take the action, and cannot be resumed.
   * @param {Opening} opening
   * @param {SearchOptions} [options]
   */
  chooseAction(opening, options) {
    idle(this).state.slice?.widen();
    return openings.borrow((copy) =>
      games.borrow((game) => {
        check(c.ttt_opening_copy(copy, openings.of(opening)));
        check(c.ttt_opening_copy_game(copy, game));
        return search(this, game, options, Number, (module, engine) =>
          module.ttt_engine_choose_action(engine, copy),
        );
      }),
    );
  }

  /**
   * A legal action for a match's actor, within the match's clock. It does not take the action.
   * @param {Match} match
   * @param {SearchOptions} [options]
   */
  chooseInMatch(match, options) {
    const step = c.ttt_match_info(matches.of(match), 0, MATCH_INFO.step);
    if (step !== STEPS.over) idle(this).state.slice?.widen();
    return matches.borrow((copy) =>
      games.borrow((game) => {
        check(c.ttt_match_copy(copy, matches.of(match)));
        check(c.ttt_match_copy_game(copy, game));
        return search(this, game, options, Number, (module, engine) =>
          module.ttt_engine_choose_in_match(engine, copy),
        );
      }),
    );
  }

  /**
   * Ranks up to `count` of the best moves, at full strength.
   * @param {Game} game
   * @param {number} [count]
   * @param {SearchOptions} [options]
   */
  analyze(game, count = 1, options = undefined) {
    int32("the count", count);
    const answer = () => this.ranking;
    return search(this, games.of(game), options, answer, (module, engine, position) =>
      module.ttt_engine_analyze(engine, position, count),
    );
  }

  /**
   * The proven outcome for the side to move, or "unknown" if the limits allow no proof.
   * @param {Game} game
   * @param {SearchOptions} [options]
   */
  solve(game, options) {
    return search(this, games.of(game), options, outcomeOf, (module, engine, position) =>
      module.ttt_engine_solve(engine, position),
    );
  }

  /**
   * Grades a move. It does not play it.
   * @param {Game} game
   * @param {Move} move
   * @param {SearchOptions} [options]
   */
  judge(game, move, options) {
    return coach().judge(this, game, move, options);
  }

  /**
   * Grades a whole game, at about `nodes` a move. It takes no heed of `timeMs`. If `onProgress`
   * stops it, `resume` goes on.
   * @param {Match | Game} played
   * @param {SearchOptions & { preset?: number }} [options] `preset` first moves are not graded.
   */
  review(played, options) {
    return coach().review(this, played, options);
  }

  /** The last review or the running one, as far as it has come; or null. */
  get lastReview() {
    return coach().lastReview(this);
  }

  /**
   * The `horizon` that suits a pupil who plays against a level.
   * @param {number} level
   */
  static horizonFor(level) {
    return coach().horizonFor(level);
  }

  /**
   * Each move that may hold against the opponent's threat, or null if no threat is found. The list
   * is final once `isDone`.
   * @param {Game} game
   * @param {SearchOptions} [options]
   */
  defences(game, options) {
    return coach().defences(this, game, options);
  }

  /**
   * The plies of the quickest win, if only `ranking[0]` begins one so quick; otherwise 0.
   * @param {Game} game
   * @param {SearchOptions} [options]
   */
  checkPuzzle(game, options) {
    return coach().checkPuzzle(this, game, options);
  }

  /**
   * A new game like `settings` that is such a puzzle; or null at a limit, and `resume` goes on.
   * @param {Game} settings
   * @param {number} plies
   * @param {SearchOptions} [options]
   */
  makePuzzle(settings, plies, options) {
    return coach().makePuzzle(this, settings, plies, options);
  }

  /** That of the puzzle that was just made or checked; "any" if its key is a forced move. */
  get puzzleDifficulty() {
    return coach().puzzleDifficulty(this);
  }

  /**
   * What a move is worth where the side to move is to win within `plies`. It does not play it.
   * @param {Game} game
   * @param {Move} move
   * @param {number} plies
   * @param {SearchOptions} [options]
   */
  checkAnswer(game, move, plies, options) {
    return coach().checkAnswer(this, game, move, plies, options);
  }

  /**
   * Goes on with the last search, on fresh time and nodes, and returns what it returns.
   * @param {SearchOptions} [options]
   */
  resume(options) {
    const { answer, kind } = engines.handle(this).state;
    return search(this, 0, options, answer, (module, own) => module.ttt_engine_resume(own), kind);
  }

  /**
   * Limits `choose` and `analyze` to these first moves; null lifts the limit.
   * @param {Iterable<number> | null} cells
   */
  restrict(cells) {
    restrict(this, cells === null ? null : int32Array("the cells", cells).slice());
  }

  /**
   * Awaits a search without holding up the thread: `await engine.run(() => engine.choose(game))`.
   * It ends at `timeMs` of searching, at `nodes` or by the game clock, as the plain call would.
   * @template T
   * @param {() => T} call Makes one call to search with this engine.
   * @param {AwaitOptions} [options]
   * @returns {Promise<T>}
   */
  run(call, options = {}) {
    return runInSlices(this, call, options);
  }

  /** The moves that the last or the running search ranks, best first. */
  get ranking() {
    const { pointer, state } = engines.handle(this);
    /** @type {RankedMove[]} */
    const moves = [];
    for (let rank = 0; info(this, INFO.cell, rank) !== ERRORS.STATE; rank++) {
      moves.push({
        cell: check(info(this, INFO.cell, rank)),
        outcome: outcomeOf(info(this, INFO.outcome, rank)),
        plies: info(this, INFO.plies, rank),
        score: info(this, INFO.score, rank),
        variation: readCells(
          (engine, start, capacity) =>
            state.module.ttt_engine_variation(engine, rank, start, capacity),
          pointer,
        ),
      });
    }
    return moves;
  }

  /** Of the last or the running search. */
  get statistics() {
    return {
      depth: info(this, INFO.depth),
      nodes: info(this, INFO.nodes),
      timeMs: info(this, INFO.timeMs),
    };
  }

  /** Whether `resume` would change nothing. */
  get isDone() {
    return info(this, INFO.done) === 1;
  }

  /**
   * Neither side can force a win in fewer plies; Infinity if neither can at all. Rank 0 speaks of
   * the position, another of its move. A rank's `plies` are exact when they equal this.
   */
  minPlies(rank = 0) {
    return limitOf(check(info(this, INFO.minPlies, int32("the rank", rank))));
  }

  /** Frees the engine and its memory now, instead of when it is garbage-collected. */
  dispose() {
    if (!engines.isReleased(this)) idle(this);
    engines.release(this);
  }
}
