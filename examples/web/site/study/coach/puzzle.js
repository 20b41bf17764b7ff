/** Puzzles: made by the engine, or taken from a file or a game. The engine checks and replies. */

/** @import { Difficulty, GameOptions, Mark } from "../../ttt/index.js" */
/** @import { App } from "../app.js" */

import { moveName } from "../../messages.js";
import { Engine, Game, TttError } from "../../ttt/index.js";
import { addLine } from "../tree/actions.js";
import { gameAt, nodeAt } from "../tree/nodes.js";
import { Study } from "../tree/study.js";
import { foulText, lineText, movesText } from "../messages.js";
import { animateLine } from "./find-win.js";
import { withReview } from "./review.js";

/**
 * A position, as `Game.toJSON` gives it, and the plies of its win.
 * @typedef {{ game: string, plies: number }} Question
 */

/**
 * Where the next puzzle comes from: the engine, or the rest of a set.
 * @typedef {object} Source
 * @property {GameOptions} [options]
 * @property {Difficulty} [difficulty]
 * @property {{ number: number, count: number, rest: Question[] }} [set]
 */

/**
 * @typedef {object} Attempt
 * @property {number} plies Of the whole solution.
 * @property {Mark} side
 * @property {number[]} place Where the next answer is due.
 * @property {number} left The plies from there to the win.
 * @property {"open" | "failed" | "slower" | "solved" | "shown"} state
 * @typedef {Source & Attempt} Puzzle
 */

/** @typedef {(app: App, signal: AbortSignal) => Promise<string>} Task */

const MAKE_SECONDS = 30;
const REFUTATION_PLIES = 5;
/** Each puzzle is stored with the rest of its set. */
const MAX_SET = 200;

/**
 * The plies of a win in 2, 3 and 4 moves, as far as a game can have such puzzles.
 * @param {GameOptions} options
 * @param {Difficulty} difficulty
 */
export function possibleLengths(options, difficulty) {
  const [game, engine] = [new Game(options), new Engine({ difficulty, nodes: 0, memory: 1 << 20 })];
  const lengths = (game.rules.includes("misere") ? [4, 6, 8] : [3, 5, 7]).filter((plies) => {
    try {
      engine.makePuzzle(game, plies);
      return true;
    } catch (error) {
      if (error instanceof TttError && error.code === "UNSUPPORTED") return false;
      throw error;
    }
  });
  engine.dispose();
  return lengths;
}

/**
 * A puzzle is a study of its own, which holds no answer.
 * @param {App} app
 * @param {Question} question
 * @param {Source} source
 */
function ask(app, { game, plies }, source) {
  const study = Study.of("Puzzle", Game.fromJSON(game));
  const [side, { place }] = [/** @type {Mark} */ (study.game.turn), study];
  app.open(study, { puzzle: { ...source, plies, side, place, left: plies, state: "open" } });
  return "";
}

/** @type {(app: App, questions: Question[], number?: number, count?: number) => string} */
function askFirst(app, [first, ...rest], number = 1, count = rest.length + 1) {
  return ask(app, first, { set: { number, count, rest } });
}

/** @type {(options: GameOptions, plies: number, difficulty?: Difficulty) => Task} */
export const makePuzzle = (options, plies, difficulty) => async (app, signal) => {
  app.showProgress("Making a puzzle…");
  const limits = { timeMs: MAKE_SECONDS * 1000, difficulty: difficulty ?? "any" };
  const game = await app.engine.ask("makePuzzle", new Game(options), { plies }, limits, signal);
  if (game !== null) return ask(app, { game, plies }, { options, difficulty });
  return `No such puzzle was found in ${MAKE_SECONDS} seconds. Try a shorter or an easier one.`;
};

/**
 * Sets the open file's puzzles, from the current game on.
 * @param {App} app
 */
export function puzzlesFromFile(app) {
  const { record, line, name } = app.study;
  const nodes = record.puzzles();
  const start = record.index(line[0]);
  const first = Math.max(
    nodes.findIndex((node) => record.index(node) >= start),
    0,
  );
  const questions = nodes
    .slice(first, first + MAX_SET)
    .map((node) => ({ game: gameAt(record, node).toJSON(), plies: record.puzzlePlies(node) }));
  askFirst(app, questions, first + 1, nodes.length);
  return app.storageError ? "" : `${name}, with the answers, is under Open.`;
}

/** @type {Task} Sets the forced wins that were missed in the line. */
export const puzzlesFromMistakes = (app, signal) =>
  withReview(app, signal, (_, { moves }, game) => {
    const { name } = app.study;
    const questions = moves
      .filter(({ puzzlePlies }) => puzzlePlies > 0)
      .reverse()
      .map(({ number, puzzlePlies }) => {
        while (game.history.length >= number) game.undo();
        return { game: game.toJSON(), plies: puzzlePlies };
      });
    if (questions.length === 0) return "Nobody missed a short forced win in this game.";
    askFirst(app, questions.reverse());
    app.showNotice(`A win was missed here. ${app.storageError ? "" : `${name} is under Open.`}`);
    return "";
  });

/** @type {(puzzle: Puzzle) => Task} */
export function nextPuzzle({ set, options = {}, plies, difficulty }) {
  if (!set) return makePuzzle(options, plies, difficulty);
  return async (app) => askFirst(app, set.rest, set.number + 1, set.count);
}

/**
 * Adds moves to the puzzle's tree. They do not count as unsaved work.
 * @param {App} app
 * @param {number[]} cells
 */
function addPuzzleMoves({ study }, cells) {
  addLine(study, "the puzzle's moves", cells);
  study.saved = study.done;
}

/**
 * A puzzle allows no stepping, so an animation that is stopped jumps to its end.
 * @param {App} app
 * @param {number} plies
 * @param {AbortSignal} signal
 */
function animateReply(app, plies, signal) {
  const { study } = app;
  const end = study.line[study.depth + plies];
  signal.addEventListener("abort", () => study.goTo(end));
  return animateLine(app, plies, signal);
}

/**
 * The check goes on until the answer is known, or the user stops it.
 * @type {(puzzle: Puzzle, cell: number) => Task}
 */
export const answer = (puzzle, cell) => async (app, signal) => {
  const { study } = app;
  const { game } = study;
  const name = moveName(game, cell);
  app.showProgress(`Checking ${name}…`);
  const [question, limits] = [{ cell, plies: puzzle.left }, { timeMs: Infinity }];
  const { verdict, reply, played } = await app.engine.ask(
    "checkAnswer",
    game,
    question,
    limits,
    signal,
  );

  const line = played.variation.slice(0, verdict === "wrong" ? REFUTATION_PLIES : 2);
  const task = movesText(puzzle.left);
  addPuzzleMoves(app, line);
  study.step(1);
  if (verdict !== "right") puzzle.state = verdict === "slower" ? "slower" : "failed";
  else if (puzzle.left <= 2 || reply === null) puzzle.state = "solved";
  else {
    puzzle.left -= 2;
    puzzle.place = [...study.place, study.children().findIndex((each) => each.cell === reply)];
  }
  const worth = { right: "is right", slower: `wins too, but not in ${task}` }[String(verdict)];
  const other = game.markName(puzzle.side === "x" ? "o" : "x");
  const sequel = reply === null ? "" : ` ${other} answers ${moveName(game, reply)}.`;
  const message = `${name.replace("column", "Column")} ${worth ?? `does not win in ${task}`}.${sequel} ${foulText(game, line)}`;
  app.showProgress(message);
  await animateReply(app, line.length - 1, signal);
  return message;
};

/**
 * Returns to where the answer is due.
 * @param {App} app
 * @param {Puzzle} puzzle
 */
export function tryAgain({ study }, puzzle) {
  study.goTo(nodeAt(study.record, puzzle.place));
  puzzle.state = "open";
}

/** @type {(puzzle: Puzzle) => Task} */
export const showSolution = (puzzle) => async (app, signal) => {
  tryAgain(app, puzzle);
  app.showProgress("Finding the solution…");
  const { game } = app.study;
  const limits = { timeMs: Infinity, shortest: true, depth: puzzle.left };
  const { outcome, best } = await app.engine.ask("solve", game, {}, limits, signal);
  if (outcome !== "win" || !best) return `There is no win in ${movesText(puzzle.left)} here.`;
  const message = `The solution is ${lineText(game, best.variation)}. ${foulText(game, best.variation)}`;
  addPuzzleMoves(app, best.variation);
  puzzle.state = "shown";
  app.showProgress(message);
  await animateReply(app, best.variation.length, signal);
  return message;
};
