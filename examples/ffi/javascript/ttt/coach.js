/** What stands behind the methods that teach. The smallest entry leaves this file out. */

/** @import { DiagramOptions } from "./diagram.js" */
/** @import { Engine, RankedMove, SearchOptions } from "./engine.js" */
/** @import { Move } from "./game.js" */
/** @import { Flaw, PuzzleVerdict, Threat, Verdict } from "./header.js" */
/** @import { Match } from "./match.js" */
/** @import { Exports } from "./modules.js" */

import { diagramFlags } from "./diagram.js";
import { cellOf, Game, games } from "./game.js";
import { DECISIONS, DIFFICULTIES, ERRORS, FLAWS, INFO, JUDGED_MOVE } from "./header.js";
import { OPENING_RULES, PUZZLE_VERDICTS, REVIEW_INFO, THREATS, VERDICTS } from "./header.js";
import { MAX_HISTORY, WHOLE_GAME } from "./header.js";
import { matches, startMatch } from "./match_text.js";
import { c, modules } from "./modules.js";
import { check, readCells, readText } from "./native.js";
import { engines, info, outcomeOf, search } from "./search.js";
import { checkOptions, int32, limitOf, nameOf } from "./values.js";

/**
 * @typedef {object} Grade
 * @property {Verdict} verdict
 * @property {Flaw[]} flaws All that is wrong with the move.
 * @property {Threat | null} threat What it let the opponent make,
 * @property {number | null} threatCell and where.
 * @property {string} text The verdict and its reasons, in English.
 * @property {boolean} isProven Otherwise the verdict is an estimate.
 * @property {RankedMove} best
 * @property {RankedMove} played
 */

/**
 * `flaw` is the worst of `flaws`, other than an ignored threat.
 * @typedef {Grade & { flaw: Flaw | null }} Judgement
 */

/**
 * `number` counts from 1. `puzzlePlies` are those of a short forced win that it missed, or 0.
 * @typedef {Grade & { number: number, puzzlePlies: number }} ReviewedMove
 */

/**
 * @typedef {object} Review
 * @property {ReviewedMove[]} moves Those that are graded, in order.
 * @property {"move" | "opening" | "off-board" | null} decision Null if nobody won.
 * @property {number | null} deciding The number of the move that lost the game.
 * @property {string} text What decided it, in English.
 * @property {number} progress From 0 to 1.
 * @property {boolean} isDone
 */

/**
 * @typedef {object} CheckedAnswer
 * @property {PuzzleVerdict} verdict While it is "unknown", `resume` searches on.
 * @property {number | null} reply The opponent's best; null if the move ends the game.
 * @property {RankedMove} played
 */

/** @type {(engine: Engine, move: number) => string} It is "" until there is a verdict. */
function describe(engine, move) {
  const { pointer, state } = engines.handle(engine);
  return readText((...text) => {
    const length = state.module.ttt_engine_describe_verdict(pointer, move, ...text);
    return length === ERRORS.STATE ? 0 : length;
  });
}

/**
 * @param {number} verdict
 * @param {(key: "flaws" | "threat" | "threatCell") => number} read
 * @param {RankedMove[]} ranked
 * @param {string} text
 * @returns {Grade}
 */
function grade(verdict, read, [best, played], text) {
  const [flaws, cell] = [read("flaws"), read("threatCell")];
  return {
    verdict: nameOf(VERDICTS, verdict) ?? "best",
    flaws: /** @type {Flaw[]} */ (Object.keys(FLAWS)).filter((flaw) => (flaws >> FLAWS[flaw]) & 1),
    threat: nameOf(THREATS, read("threat")),
    threatCell: cell < 0 ? null : cell,
    text,
    isProven: best.outcome !== "unknown" && played.outcome !== "unknown",
    best,
    played,
  };
}

/** @type {(engine: Engine, game: Game, move: Move, options?: SearchOptions) => Judgement} */
export function judge(engine, game, move, options) {
  const cell = cellOf(game, move);
  /** @param {number} verdict */
  const answer = (verdict) => ({
    ...grade(
      verdict,
      (key) => info(engine, INFO[key]),
      engine.ranking,
      describe(engine, JUDGED_MOVE),
    ),
    flaw: nameOf(FLAWS, info(engine, INFO.flaw)),
  });
  return search(engine, games.of(game), options, answer, (module, pointer, position) =>
    module.ttt_engine_judge(pointer, position, cell),
  );
}

/**
 * @param {Engine} engine
 * @param {Match | Game} played
 * @param {SearchOptions & { preset?: number }} [options]
 */
export function review(engine, played, options = {}) {
  checkOptions(options, ["preset", "onProgress"]);
  const { preset = 0, onProgress } = options;
  int32("preset", preset);
  const answer = () => /** @type {Review} */ (lastReview(engine));
  return matches.borrow((match) =>
    games.borrow((game) => {
      if (played instanceof Game) startMatch(match, games.of(played), OPENING_RULES.none);
      else check(c.ttt_match_copy(match, matches.of(played)));
      check(c.ttt_match_copy_game(match, game));
      /** @type {(module: Exports, pointer: number) => number} */
      const call = (module, pointer) => module.ttt_engine_review(pointer, match, preset);
      return search(engine, game, { onProgress }, answer, call, "review");
    }),
  );
}

/** @type {(engine: Engine) => Review | null} */
export function lastReview(engine) {
  const { pointer, state } = engines.handle(engine);
  const { module } = state;
  if (module === modules["tic-tac-toe"]) return null; // its next search moves it to the coach
  /** @type {(key: keyof typeof REVIEW_INFO, move?: number, rank?: number) => number} */
  const read = (key, move = 1, rank = 0) =>
    module.ttt_engine_review_info(pointer, move, rank, REVIEW_INFO[key]);
  const [progress, decision] = [read("progress"), nameOf(DECISIONS, read("decision"))];
  if (progress < 0) return null;

  const moves = [];
  for (let number = 1; number <= MAX_HISTORY; number++) {
    const verdict = read("verdict", number);
    if (verdict < 0) continue;
    const ranked = [0, 1].map((rank) => ({
      cell: read("cell", number, rank),
      outcome: outcomeOf(read("outcome", number, rank)),
      plies: read("plies", number, rank),
      score: read("score", number, rank),
      variation: readCells(
        (_, ...list) => module.ttt_engine_review_variation(pointer, number, rank, ...list),
        pointer,
      ),
    }));
    moves.push({
      number,
      ...grade(verdict, (key) => read(key, number), ranked, describe(engine, number)),
      puzzlePlies: read("puzzlePlies", number),
    });
  }
  return {
    moves,
    decision,
    deciding: read("decidingMove") || null,
    text: describe(engine, WHOLE_GAME),
    progress: progress / 1000,
    isDone: progress === 1000,
  };
}

/** @param {number} level */
export function horizonFor(level) {
  return limitOf(check(c.ttt_level_horizon(int32("the level", level))));
}

/** @type {(engine: Engine, game: Game, options?: SearchOptions) => RankedMove[] | null} */
export function defences(engine, game, options) {
  /** @param {number} count */
  const answer = (count) => (count < 0 ? null : engine.ranking.slice(0, count));
  /** @type {(module: Exports, pointer: number, position: number) => number} */
  const call = (module, pointer, position) => module.ttt_engine_defences(pointer, position);
  return search(engine, games.of(game), options, answer, call, "defences");
}

/** @type {(engine: Engine, game: Game, options?: SearchOptions) => number} */
export function checkPuzzle(engine, game, options) {
  return search(engine, games.of(game), options, Number, (module, pointer, position) =>
    module.ttt_engine_check_puzzle(pointer, position),
  );
}

/** @type {(engine: Engine, settings: Game, plies: number, options?: SearchOptions) => Game | null} */
export function makePuzzle(engine, settings, plies, options) {
  int32("the plies", plies);
  games.of(settings);
  const game = settings.copy();
  let made = 0;
  const make = () => {
    const { pointer, state } = engines.handle(engine);
    return (made = state.module.ttt_engine_make_puzzle(pointer, games.of(game), plies));
  };
  /** @param {number} found */
  const answer = (found) => {
    if (found && made <= 0) check(make()); // resuming has no game to put it in
    return found ? game.copy() : null;
  };
  return search(engine, games.of(game), options, answer, make, "plain", (reason) =>
    made === ERRORS.UNSUPPORTED ? `this game has no such puzzle of ${plies} plies` : reason,
  );
}

/** @param {Engine} engine */
export function puzzleDifficulty(engine) {
  return nameOf(DIFFICULTIES, info(engine, INFO.difficulty)) ?? "any";
}

/** @type {(engine: Engine, game: Game, move: Move, plies: number, options?: SearchOptions) => CheckedAnswer} */
export function checkAnswer(engine, game, move, plies, options) {
  const cell = cellOf(game, move);
  int32("the plies", plies);
  /** @param {number} verdict */
  const answer = (verdict) => {
    const [played] = engine.ranking;
    const reply = played.variation[1] ?? null;
    return { verdict: nameOf(PUZZLE_VERDICTS, verdict) ?? "unknown", reply, played };
  };
  return search(engine, games.of(game), options, answer, (module, pointer, position) =>
    module.ttt_engine_check_answer(pointer, position, cell, plies),
  );
}

/** @type {(game: Game, options: DiagramOptions) => string} */
export function diagram(game, options) {
  const flags = diagramFlags(options);
  return readText((...text) => c.ttt_game_diagram(games.of(game), flags, ...text));
}
