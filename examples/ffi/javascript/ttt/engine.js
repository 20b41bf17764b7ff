/** @import { Game, Move } from "./game.js" */
/** @import { Flaw, Outcome, Verdict } from "./header.js" */
/** @import { Match } from "./match.js" */
/** @import { Opening } from "./opening.js" */
/** @import { EngineOptions } from "./options.js" */
/** @import { AwaitOptions } from "./slices.js" */

import { games } from "./game.js";
import { ERRORS, FLAWS, INFO, MATCH_INFO, OUTCOMES, STEPS, VERDICTS } from "./header.js";
import { matches } from "./match_text.js";
import { c } from "./modules.js";
import { check, readCells } from "./native.js";
import { openings } from "./opening.js";
import { getOptions, OPTION_NAMES } from "./options.js";
import { configure, createEngine, engines, idle, info, restrict, search } from "./search.js";
import { runInSlices } from "./slices.js";
import { checkOptions, int32, int32Array, limitOf, nameOf } from "./values.js";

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

/** For one try under `run`: enough for a short puzzle, and a hopeless one can still be aborted. */
const SEEDED_PUZZLE_NODES = 1e6;

/** @param {number} result */
const asItIs = (result) => result;

/** @type {(number: number) => Outcome} */
const outcomeOf = (number) => nameOf(OUTCOMES, number) ?? "unknown";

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
    return search(this, games.of(game), options, asItIs, (module, engine, position) =>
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
        return search(this, game, options, asItIs, (module, engine) =>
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
        return search(this, game, options, asItIs, (module, engine) =>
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
   * @returns {Judgement}
   */
  judge(game, move, options) {
    games.of(game);
    const cell = typeof move === "string" ? game.parseCell(move) : int32("a move", move);
    /** @param {number} verdict */
    const answer = (verdict) => {
      const [best, played] = this.ranking;
      return {
        verdict: nameOf(VERDICTS, verdict) ?? "best",
        flaw: nameOf(FLAWS, info(this, INFO.flaw)),
        isProven: best.outcome !== "unknown" && played.outcome !== "unknown",
        best,
        played,
      };
    };
    return search(this, games.of(game), options, answer, (module, engine, position) =>
      module.ttt_engine_judge(engine, position, cell),
    );
  }

  /**
   * The plies of the quickest win, if only `ranking[0]` begins one so quick; otherwise 0.
   * @param {Game} game
   * @param {SearchOptions} [options]
   */
  checkPuzzle(game, options) {
    return search(this, games.of(game), options, asItIs, (module, engine, position) =>
      module.ttt_engine_check_puzzle(engine, position),
    );
  }

  /**
   * A new game like `settings` that is such a puzzle, or null if the limits allow none. It cannot
   * be resumed, but may be called again.
   * @param {Game} settings
   * @param {number} plies
   * @param {SearchOptions} [options]
   */
  makePuzzle(settings, plies, options) {
    int32("the plies", plies);
    games.of(settings);
    const { slice, given } = idle(this).state;
    // Slices that end by the clock would decide which puzzle a seed makes.
    if (given.seed !== undefined) slice?.widen(SEEDED_PUZZLE_NODES);
    const game = settings.copy();
    let found = 0;
    try {
      found = search(this, games.of(game), options, asItIs, (module, engine) =>
        module.ttt_engine_make_puzzle(engine, games.of(game), plies),
      );
      if (slice) slice.isRepeated = !found;
    } finally {
      if (!found) game.dispose();
    }
    return found ? game : null;
  }

  /**
   * Goes on with the last search, on fresh time and nodes, and returns what it returns.
   * @param {SearchOptions} [options]
   */
  resume(options) {
    const { answer } = engines.handle(this).state;
    return search(this, 0, options, answer, (module, engine) => module.ttt_engine_resume(engine));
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
