/** Puzzles: the engine sets them, checks each answer and plays the other side. */

/** @import { GameOptions, Mark } from "../../ttt/index.js" */
/** @import { Desk } from "../desk.js" */

import { Game, GameRecord } from "../../ttt/index.js";
import { addLine } from "../tree/editing.js";
import { nodeAt } from "../tree/edits.js";
import { Study } from "../tree/study.js";
import { moves, sideName } from "../wording.js";
import { playOut } from "./proof.js";

/**
 * @typedef {object} Puzzle
 * @property {GameOptions} options
 * @property {number} plies Of the whole solution.
 * @property {Mark} side
 * @property {number[]} place Where the next answer is due.
 * @property {number} left The plies from there to the win.
 * @property {"open" | "failed" | "solved" | "shown"} state
 */

/** Making one holds the worker, so it is done in short tries, between which Stop is heard. */
const TRY_MS = 1500;
const TRIES = 20;
const CHECK_MS = 20_000;
const REFUTATION_PLIES = 5;

/**
 * @param {GameOptions} options
 * @param {number} plies
 * @returns {(desk: Desk, signal: AbortSignal) => Promise<string>}
 */
export const makePuzzle = (options, plies) => async (desk, signal) => {
  desk.report("Making a puzzle…");
  const [blank, limits] = [new Game(options), { timeMs: TRY_MS }];
  for (let tries = 0; tries < TRIES; tries++) {
    const sgf = await desk.analyst.ask("makePuzzle", blank, plies, limits, signal);
    if (sgf === null) continue;
    const study = Study.of("Puzzle", GameRecord.parse(sgf).replay());
    const [side, { place }] = [/** @type {Mark} */ (study.game.turn), study.journal];
    desk.open(study, { options, plies, side, place, left: plies, state: "open" });
    return "";
  }
  return `No puzzle of ${moves(plies)} was found in this game. Try a shorter one.`;
};

/**
 * Moves in a puzzle are nobody's work, so they do not count as unsaved.
 * @param {Desk} desk
 * @param {number[]} cells
 */
function enter({ study }, cells) {
  addLine(study, "the puzzle's moves", cells);
  study.saved = study.done;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @returns {(desk: Desk, signal: AbortSignal) => Promise<string>}
 */
export const answer = (puzzle, cell) => async (desk, signal) => {
  const { study } = desk;
  const { game } = study;
  const name = game.cellName(cell);
  desk.report(`Checking ${name}…`);
  const limits = { timeMs: CHECK_MS, shortest: true, depth: puzzle.left };
  const { played, isDone } = await desk.analyst.ask("judge", game, cell, limits, signal);
  const isRight = played.outcome === "win" && played.plies <= puzzle.left;
  if (!isRight && !isDone) return `The engine could not decide on ${name} in time.`;

  const line = played.variation.slice(0, isRight ? 2 : REFUTATION_PLIES);
  enter(desk, line);
  study.step(1);
  const reply =
    line.length > 1 ? ` ${sideName(game, study.game.turn)} answers ${game.cellName(line[1])}.` : "";
  if (!isRight) puzzle.state = "failed";
  else if (puzzle.left === 1 || line.length === 1) puzzle.state = "solved";
  else {
    puzzle.left -= 2;
    puzzle.place = [...study.journal.place, study.children().findIndex((e) => e.cell === line[1])];
  }
  const news = isRight
    ? `${name} is right.${reply}`
    : `${name} does not win in ${moves(puzzle.left)}.${reply}`;
  desk.report(news);
  await playOut(desk, line.length - 1, signal);
  return news;
};

/**
 * Returns to where the answer is due.
 * @param {Desk} desk
 * @param {Puzzle} puzzle
 */
export function tryAgain({ study }, puzzle) {
  study.goTo(nodeAt(study.record, puzzle.place));
  puzzle.state = "open";
}

/**
 * @param {Puzzle} puzzle
 * @returns {(desk: Desk, signal: AbortSignal) => Promise<string>}
 */
export const showSolution = (puzzle) => async (desk, signal) => {
  tryAgain(desk, puzzle);
  desk.report("Finding the solution…");
  const { game } = desk.study;
  const limits = { timeMs: CHECK_MS, shortest: true, depth: puzzle.left };
  const { outcome, best } = await desk.analyst.ask("solve", game, null, limits, signal);
  if (outcome !== "win" || !best) return "The engine could not find the solution in time.";
  const news = `The solution is ${best.variation.map((cell) => game.cellName(cell)).join(" ")}.`;
  enter(desk, best.variation);
  puzzle.state = "shown";
  desk.report(news);
  await playOut(desk, best.variation.length, signal);
  return news;
};
