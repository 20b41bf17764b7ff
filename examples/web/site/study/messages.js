/** What the study page says, on the screen and to a screen reader. */

/** @import { BookEntry, Game, GameRecord, Mark } from "../ttt/index.js" */
/** @import { RankedMove, Review, Threat, Verdict } from "../ttt/index.js" */
/** @import { App } from "./app.js" */
/** @import { Study } from "./tree/study.js" */

import { hasGravity } from "../rack.js";
import { FOULS } from "../messages.js";
import { Action } from "../ttt/index.js";

export const PIECE_NAMES = { stones: "stone", discs: "disc", letters: "mark" };

/** @type {Partial<Record<Verdict, { sign: string, one: string, many: string }>>} */
export const BAD_MOVES = {
  inaccuracy: { sign: "?!", one: "inaccuracy", many: "inaccuracies" },
  mistake: { sign: "?", one: "mistake", many: "mistakes" },
  blunder: { sign: "??", one: "blunder", many: "blunders" },
};

/**
 * The stones in a row that a threat makes, in the few signs that fit on a cell.
 * @param {Game} game
 * @param {Threat} threat
 */
export function threatSign({ k }, threat) {
  const [three, four] = [k - 2, k - 1];
  return {
    three: `${three}`,
    "double-three": `${three}${three}`,
    four: `${four}`,
    "four-three": `${four}${three}`,
    "open-four": `${four}+`,
    win: `${k}`,
  }[threat];
}

/** @param {string} phrase In lower case and without a full stop, as the library writes them. */
export function sentence(phrase) {
  return phrase && `${phrase[0].toUpperCase()}${phrase.slice(1)}.`;
}

/**
 * How the pieces are drawn, so that they look as the library names them.
 * @param {Game} game
 */
export function pieceStyle(game) {
  if (hasGravity(game)) return "discs";
  return game.markName("x") === "X" ? "letters" : "stones";
}

/**
 * @param {Game} game
 * @param {Mark | null} mark
 */
export function sideName(game, mark) {
  return game.markName(mark ?? "x");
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
 * @param {number[]} cells
 */
export function lineText(game, cells) {
  return cells.map((cell) => game.moveName(cell)).join(" ");
}

/**
 * Where a line leaves Black a block that renju forbids, says so; or else "".
 * @param {Game} start
 * @param {number[]} cells
 */
export function foulText(start, cells) {
  const game = start.copy();
  for (const cell of start.rules.includes("renju") ? cells : []) {
    game.move(cell);
    const block = game.turn === "x" ? game.threats("o").indexOf("win") : -1;
    const foul = block >= 0 && FOULS[game.moveError(block) ?? "STATE"];
    if (foul) return `Black's block at ${game.cellName(block)} is forbidden: it makes ${foul}.`;
  }
  return "";
}

/**
 * What the players decided after a node's move, in the opening; or "".
 * @param {Study} study
 * @param {number} node
 */
export function decisionsText({ game, opening }, node) {
  const sentences = opening.decisions.get(node)?.flatMap((decision) => {
    const side = sideName(game, decision.mark);
    if (decision.offers) return `${side} offers ${lineText(game, decision.offers)}.`;
    const { action } = decision;
    if (action >= Action.DECLARE) return `${side} declares ${action - Action.DECLARE}.`;
    if (action === Action.SWAP) return `${side} swaps colours.`;
    if (action === Action.KEEP) return `${side} does not swap.`;
    return action === Action.EXTEND ? `${side} adds two stones.` : [];
  });
  return sentences?.join(" ") ?? "";
}

/** @param {Pick<BookEntry, "outcome" | "score">} stored */
export function storedBadge({ outcome, score }) {
  const signs = { win: "Win", loss: "Loss", draw: "=" };
  return outcome === "unknown" ? percentText(score ?? 500) : signs[outcome];
}

/** @param {Pick<BookEntry, "outcome" | "score">} stored */
export function storedText(stored) {
  const { outcome } = stored;
  return `stored ${outcome === "unknown" ? `score ${storedBadge(stored)}` : `proven ${outcome}`}`;
}

/** @param {number} score An estimate, which is never certain. */
function percentText(score) {
  return `${Math.min(Math.max(Math.round(score / 10), 1), 99)}%`;
}

/**
 * A move's score in the few letters that fit on a cell.
 * @param {RankedMove} move
 */
export function badge({ outcome, plies, score }) {
  if (outcome === "draw") return "=";
  if (outcome === "win") return `W${Math.ceil(plies / 2)}`;
  if (outcome === "loss") return `L${Math.floor(plies / 2)}`;
  return percentText(score);
}

/** @param {RankedMove} move */
export function outcomeText(move) {
  if (move.outcome === "unknown") return `estimated ${badge(move)}`;
  if (move.outcome === "draw") return "proven draw";
  return `proven ${move.outcome} within ${movesText(move.plies - Number(move.outcome === "loss"))}`;
}

/**
 * @param {Game} game The one that was reviewed.
 * @param {Review} review
 * @param {number} horizon
 */
export function reviewSummary(game, { moves, text }, horizon) {
  const start = game.copy();
  while (start.history.length > 0) start.undo();
  /** @param {Mark} side */
  const tally = (side) => {
    const own = moves.filter(({ number }) => (number % 2 === 1) === (side === start.turn));
    const counts = Object.entries(BAD_MOVES).flatMap(([fault, { one, many }]) => {
      const { length } = own.filter(({ verdict }) => verdict === fault);
      return length ? [`${length} ${length === 1 ? one : many}`] : [];
    });
    return `${sideName(game, side)}: ${counts.join(", ") || "no faults"}.`;
  };
  const count = `Reviewed ${moves.length} move${moves.length === 1 ? "" : "s"}`;
  const reach = horizon < Infinity ? `, looking ${movesText(horizon)} ahead` : "";
  return `${text} ${count}${reach}. ${tally("x")} ${tally("o")}`;
}

/** @param {App} app */
export function statusText({ study: { game }, setup, puzzle, pen }) {
  if (setup) return "Set up a position";
  if (pen) return `Mark with a ${pen}`;
  if (puzzle) {
    const task = `${sideName(game, puzzle.side)} to win in ${movesText(puzzle.left)}`;
    const slower = "A slower win";
    const states = {
      open: task,
      failed: "Not quite",
      slower,
      solved: "Solved!",
      shown: "The solution",
    };
    return states[puzzle.state];
  }
  return game.describeResult() || `${sideName(game, game.turn)} to move`;
}

/**
 * The players, event, date and result, as far as a game's tags name them.
 * @param {GameRecord} record
 * @param {number} index
 */
export function gameTitle(record, index) {
  const [x, o, ...facts] = ["PB", "PW", "GN", "EV", "DT"].map((key) => record.tag(index, key));
  const parts = [(x ?? o) && `${x ?? "Player"} – ${o ?? "Player"}`, ...facts].filter(Boolean);
  if (parts.length === 0) return "";
  const stated = record.tag(index, "RE") ?? "";
  const result = { B: "1–0", W: "0–1", 0: "½–½", D: "½–½" }[stated[0]];
  return [...parts, result].filter(Boolean).join(" · ");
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
  const { game, line, record, leaf } = study;
  const cells = line.slice(0, 7).flatMap((node) => study.entry(node).cell ?? []);
  const title = gameTitle(record, record.index(leaf));
  return title || `${game.width}×${game.height} ${lineText(game, cells)}`;
}
