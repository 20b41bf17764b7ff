/** What the study page says, on the screen and to a screen reader. */

/** @import { ErrorCode, Flaw, Game, Judgement, Mark, RankedMove, Threat, Verdict } from "../ttt/index.js" */
/** @import { App } from "./app.js" */
/** @import { Properties } from "./tree/properties.js" */
/** @import { Study } from "./tree/study.js" */

import { hasGravity } from "../rack.js";
import { FOULS } from "../messages.js";

const SIDES = {
  letters: { x: "X", o: "O" },
  stones: { x: "Black", o: "White" },
  discs: { x: "Red", o: "Yellow" },
};

/** @type {Partial<Record<Verdict, { sign: string, one: string, many: string }>>} */
export const BAD_MOVES = {
  inaccuracy: { sign: "?!", one: "inaccuracy", many: "inaccuracies" },
  mistake: { sign: "?", one: "mistake", many: "mistakes" },
  blunder: { sign: "??", one: "blunder", many: "blunders" },
};

/** @type {Record<Flaw, string>} */
const FLAWS = {
  "missed-win": "missed a win",
  "missed-block": "missed a block",
  "losing-move": "the move that lost",
};

/** @type {Record<Threat, string>} */
export const THREAT_SIGNS = {
  three: "3",
  "double-three": "33",
  four: "4",
  "four-three": "43",
  "open-four": "4+",
  win: "5",
};

/** @param {string} phrase In lower case and without a full stop, as the library writes them. */
export function sentence(phrase) {
  return phrase && `${phrase[0].toUpperCase()}${phrase.slice(1)}.`;
}

/**
 * How the pieces are drawn: as X and O on small boards.
 * @param {Game} game
 */
export function pieceStyle(game) {
  if (hasGravity(game)) return "discs";
  return Math.max(game.width, game.height) > 5 ? "stones" : "letters";
}

/**
 * @param {Game} game
 * @param {Mark | null} mark
 */
export function sideName(game, mark) {
  return SIDES[pieceStyle(game)][mark ?? "x"];
}

/**
 * Counts only the winner's moves: 3 plies are "2 moves".
 * @param {number} plies
 */
export function movesText(plies) {
  return plies <= 2 ? "1 move" : `${Math.ceil(plies / 2)} moves`;
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {ErrorCode} error
 */
export function illegalMoveText(game, cell, error) {
  if (error === "FINISHED") return "The game is over.";
  if (hasGravity(game)) return "That column is full.";
  const name = game.cellName(cell);
  return FOULS[error] ? `${name} is forbidden: it makes ${FOULS[error]}.` : `${name} is taken.`;
}

/**
 * A move's score in the few letters that fit on a cell.
 * @param {RankedMove} move
 */
export function badge({ outcome, plies, score }) {
  if (outcome === "draw") return "=";
  if (outcome === "win") return `W${Math.ceil(plies / 2)}`;
  if (outcome === "loss") return `L${Math.floor(plies / 2)}`;
  return `${Math.min(Math.max(Math.round(score / 10), 1), 99)}%`;
}

/** @param {RankedMove} move */
export function outcomeText(move) {
  if (move.outcome === "unknown") return `estimated ${badge(move)}`;
  if (move.outcome === "draw") return "proven draw";
  return `proven ${move.outcome} within ${movesText(move.plies - Number(move.outcome === "loss"))}`;
}

/**
 * @param {Game} game The position before the move.
 * @param {Judgement} judgement
 */
export function explanation(game, { verdict, flaw, isProven, best }) {
  const fault = isProven ? verdict : `probably ${verdict === "inaccuracy" ? "an" : "a"} ${verdict}`;
  const better = `Better was ${game.cellName(best.cell)} (${outcomeText(best)}).`;
  return `${fault}${flaw ? `: ${FLAWS[flaw]}` : ""}. ${better}`;
}

/**
 * @param {Game} game
 * @param {[Mark | null, Verdict][]} verdicts
 */
export function reviewSummary(game, verdicts) {
  /** @param {Mark} side */
  const tally = (side) => {
    const counts = Object.entries(BAD_MOVES).flatMap(([fault, { one, many }]) => {
      const { length } = verdicts.filter(([mark, verdict]) => mark === side && verdict === fault);
      return length ? [`${length} ${length === 1 ? one : many}`] : [];
    });
    return `${sideName(game, side)}: ${counts.join(", ") || "no faults"}.`;
  };
  return `Reviewed ${verdicts.length} move${verdicts.length === 1 ? "" : "s"}. ${tally("x")} ${tally("o")}`;
}

/** @param {App} app */
export function statusText({ study: { game }, setup, puzzle }) {
  if (setup) return "Set up a position";
  if (puzzle) {
    const task = `${sideName(game, puzzle.side)} to win in ${movesText(puzzle.left)}`;
    return { open: task, failed: "Not quite", solved: "Solved!", shown: "The solution" }[
      puzzle.state
    ];
  }
  if (!game.isFinished) return `${sideName(game, game.turn)} to move`;
  return game.winner ? `${sideName(game, game.winner)} wins` : "A draw";
}

/**
 * The players, event, date and result, as far as a root names them.
 * @param {Properties} root
 */
export function gameTitle({ PB, PW, GN, EV, DT, RE, N }) {
  const players = (PB ?? PW) && [`${PB?.[0] || "?"} – ${PW?.[0] || "?"}`];
  return [players, GN ?? N, EV, DT, RE]
    .map((values) => values?.[0])
    .filter(Boolean)
    .join(" · ");
}

/** @param {Game} game */
export function settingsText({ width, height, k, rules }) {
  return `${width}×${height}, ${k} in a row, ${rules.join(", ")}`;
}

/**
 * A line by which a study is recognised in a list: its title, or else its board and first moves.
 * @param {Study} study
 */
export function summary(study) {
  const { game, line } = study;
  const cells = line.slice(0, 7).flatMap((node) => study.entry(node).cell ?? []);
  const moves = cells.map((cell) => game.cellName(cell)).join(" ");
  return gameTitle(study.entry(line[0]).properties) || `${game.width}×${game.height} ${moves}`;
}
