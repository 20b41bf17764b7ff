/** What the study page says, on the screen and to a screen reader. */

/** @import { ErrorCode, Flaw, Game, Judgement, Mark, RankedMove, Threat, Verdict } from "../ttt/index.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Properties } from "./tree/markup.js" */

import { hasGravity } from "../rack.js";
import { FOULS } from "../wording.js";

const SIDES = {
  letters: { x: "X", o: "O" },
  stones: { x: "Black", o: "White" },
  discs: { x: "Red", o: "Yellow" },
};

/** @type {Partial<Record<Verdict, { sign: string, one: string, many: string }>>} */
export const FAULTS = {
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

/** @param {string} phrase As the library words its messages. */
export function sentence(phrase) {
  return phrase && `${phrase[0].toUpperCase()}${phrase.slice(1)}.`;
}

/**
 * How the pieces are drawn: as X and O on small boards.
 * @param {Game} game
 */
export function lookOf(game) {
  if (hasGravity(game)) return "discs";
  return Math.max(game.width, game.height) > 5 ? "stones" : "letters";
}

/**
 * @param {Game} game
 * @param {Mark | null} mark
 */
export function sideName(game, mark) {
  return SIDES[lookOf(game)][mark ?? "x"];
}

/** @param {number} plies Counted as the winner's moves. */
export function moves(plies) {
  return plies <= 2 ? "1 move" : `${Math.ceil(plies / 2)} moves`;
}

/**
 * @param {string} name
 * @param {ErrorCode} error
 */
export function refusal(name, error) {
  if (error === "FINISHED") return "The game is over.";
  return FOULS[error] ? `${name} is forbidden: it makes ${FOULS[error]}.` : `${name} is taken.`;
}

/** @param {RankedMove} move In the few letters that fit on a cell. */
export function badge({ outcome, plies, score }) {
  if (outcome === "draw") return "=";
  if (outcome === "win") return `W${Math.ceil(plies / 2)}`;
  if (outcome === "loss") return `L${Math.floor(plies / 2)}`;
  return `${Math.min(Math.max(Math.round(score / 10), 1), 99)}%`;
}

/** @param {RankedMove} move */
export function prospect(move) {
  if (move.outcome === "unknown") return `estimated ${badge(move)}`;
  if (move.outcome === "draw") return "proven draw";
  return `proven ${move.outcome} within ${moves(move.plies - Number(move.outcome === "loss"))}`;
}

/**
 * @param {Game} game The position before the move.
 * @param {Judgement} judgement
 */
export function explanation(game, { verdict, flaw, isProven, best }) {
  const fault = isProven ? verdict : `probably ${verdict === "inaccuracy" ? "an" : "a"} ${verdict}`;
  const better = `Better was ${game.cellName(best.cell)} (${prospect(best)}).`;
  return `${fault}${flaw ? `: ${FLAWS[flaw]}` : ""}. ${better}`;
}

/**
 * @param {Game} game
 * @param {[Mark | null, Verdict][]} verdicts
 */
export function reviewSummary(game, verdicts) {
  /** @param {Mark} side */
  const tally = (side) => {
    const counts = Object.entries(FAULTS).flatMap(([fault, { one, many }]) => {
      const { length } = verdicts.filter(([mark, verdict]) => mark === side && verdict === fault);
      return length ? [`${length} ${length === 1 ? one : many}`] : [];
    });
    return `${sideName(game, side)}: ${counts.join(", ") || "no faults"}.`;
  };
  return `Reviewed ${verdicts.length} move${verdicts.length === 1 ? "" : "s"}. ${tally("x")} ${tally("o")}`;
}

/** @param {Desk} desk */
export function headline({ study: { game }, draft, puzzle }) {
  if (draft) return "Set up a position";
  if (puzzle) {
    const task = `${sideName(game, puzzle.side)} to win in ${moves(puzzle.left)}`;
    return { open: task, failed: "Not quite", solved: "Solved!", shown: "The solution" }[
      puzzle.state
    ];
  }
  if (!game.isFinished) return `${sideName(game, game.turn)} to move`;
  return game.winner ? `${sideName(game, game.winner)} wins` : "A draw";
}

/**
 * The players and the occasion, as far as a root names them.
 * @param {Properties} root
 */
export function billing({ PB, PW, GN, EV, DT, RE, N }) {
  const players = (PB ?? PW) && [`${PB?.[0] || "?"} – ${PW?.[0] || "?"}`];
  return [players, GN ?? N, EV, DT, RE]
    .map((values) => values?.[0])
    .filter(Boolean)
    .join(" · ");
}

/** @param {Game} game */
export function settings({ width, height, k, rules }) {
  return `${width}×${height}, ${k} in a row, ${rules.join(", ")}`;
}
