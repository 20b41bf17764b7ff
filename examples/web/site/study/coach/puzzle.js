/** Puzzles: the engine sets them, checks each answer and plays the other side. */

/** @import { GameOptions, Mark } from "../../ttt/index.js" */
/** @import { App } from "../app.js" */

import { Game, GameRecord } from "../../ttt/index.js";
import { addLine } from "../tree/actions.js";
import { nodeAt } from "../tree/nodes.js";
import { Study } from "../tree/study.js";
import { movesText, sideName } from "../messages.js";
import { animateLine } from "./find-win.js";

/**
 * @typedef {object} Puzzle
 * @property {GameOptions} options
 * @property {number} plies Of the whole solution.
 * @property {Mark} side
 * @property {number[]} place Where the next answer is due.
 * @property {number} left The plies from there to the win.
 * @property {"open" | "failed" | "solved" | "shown"} state
 */

/** Making a puzzle blocks the worker, so it is done in short tries, between which it can stop. */
const TRY_MS = 1500;
const TRIES = 20;
const CHECK_MS = 20_000;
const REFUTATION_PLIES = 5;

/**
 * @param {GameOptions} options
 * @param {number} plies
 * @returns {(app: App, signal: AbortSignal) => Promise<string>}
 */
export const makePuzzle = (options, plies) => async (app, signal) => {
  app.showProgress("Making a puzzle…");
  const [blank, limits] = [new Game(options), { timeMs: TRY_MS }];
  for (let tries = 0; tries < TRIES; tries++) {
    const sgf = await app.engine.ask("makePuzzle", blank, plies, limits, signal);
    if (sgf === null) continue;
    const study = Study.of("Puzzle", GameRecord.parse(sgf).replay());
    const [side, { place }] = [/** @type {Mark} */ (study.game.turn), study.journal];
    app.open(study, { puzzle: { options, plies, side, place, left: plies, state: "open" } });
    return "";
  }
  return `No puzzle of ${movesText(plies)} was found in this game. Try a shorter one.`;
};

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
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @returns {(app: App, signal: AbortSignal) => Promise<string>}
 */
export const answer = (puzzle, cell) => async (app, signal) => {
  const { study } = app;
  const { game } = study;
  const name = game.cellName(cell);
  app.showProgress(`Checking ${name}…`);
  const limits = { timeMs: CHECK_MS, shortest: true, depth: puzzle.left };
  const { played, isDone } = await app.engine.ask("judge", game, cell, limits, signal);
  const isRight = played.outcome === "win" && played.plies <= puzzle.left;
  if (!isRight && !isDone) return `The engine could not decide on ${name} in time.`;

  const line = played.variation.slice(0, isRight ? 2 : REFUTATION_PLIES);
  addPuzzleMoves(app, line);
  study.step(1);
  const reply =
    line.length > 1 ? ` ${sideName(game, study.game.turn)} answers ${game.cellName(line[1])}.` : "";
  if (!isRight) puzzle.state = "failed";
  else if (puzzle.left === 1 || line.length === 1) puzzle.state = "solved";
  else {
    puzzle.left -= 2;
    puzzle.place = [...study.journal.place, study.children().findIndex((e) => e.cell === line[1])];
  }
  const message = isRight
    ? `${name} is right.${reply}`
    : `${name} does not win in ${movesText(puzzle.left)}.${reply}`;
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

/**
 * @param {Puzzle} puzzle
 * @returns {(app: App, signal: AbortSignal) => Promise<string>}
 */
export const showSolution = (puzzle) => async (app, signal) => {
  tryAgain(app, puzzle);
  app.showProgress("Finding the solution…");
  const { game } = app.study;
  const limits = { timeMs: CHECK_MS, shortest: true, depth: puzzle.left };
  const { outcome, best } = await app.engine.ask("solve", game, null, limits, signal);
  if (outcome !== "win" || !best) return "The engine could not find the solution in time.";
  const message = `The solution is ${best.variation.map((cell) => game.cellName(cell)).join(" ")}.`;
  addPuzzleMoves(app, best.variation);
  puzzle.state = "shown";
  app.showProgress(message);
  await animateReply(app, best.variation.length, signal);
  return message;
};
