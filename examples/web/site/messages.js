/** What the page says, on the screen and to a screen reader. */

/** @import { ErrorCode, Game, Mark } from "./ttt/index.js" */
/** @import { ComputerMatch } from "./computer-match.js" */

import { hasGravity } from "./rack.js";
import { Action, PASS } from "./ttt/tic-tac-toe.js";

/** @type {Partial<Record<ErrorCode, string>>} */
export const FOULS = {
  OVERLINE: "six or more in a row",
  DOUBLE_FOUR: "two fours",
  DOUBLE_THREE: "two open threes",
};

/**
 * @param {ComputerMatch} match
 * @param {Mark} mark
 */
function sideName({ variant }, mark) {
  if (variant.hasDiscs) return { x: "Red", o: "Yellow" }[mark];
  return (variant.hasStones ? { x: "Black", o: "White" } : { x: "X", o: "O" })[mark];
}

/**
 * @param {Game} game
 * @param {number} cell
 */
export function moveName(game, cell) {
  return hasGravity(game) ? `column ${(cell % game.width) + 1}` : game.cellName(cell);
}

/** @param {ComputerMatch} match */
export function statusText({ game, you, isYourTurn, isThinking }) {
  if (isYourTurn) return isThinking ? "Finding a hint…" : "Your turn";
  if (!game.isFinished) return isThinking ? "Thinking…" : "The computer is stuck";
  if (game.winner === null) return "A draw";
  return game.winner === you ? "You win!" : "The computer wins";
}

/** @param {ComputerMatch} match */
function colours(match) {
  const { you } = match;
  return { yours: sideName(match, you), other: sideName(match, you === "x" ? "o" : "x") };
}

/**
 * What the opening's last action did, where the board does not show it.
 * @param {ComputerMatch} match
 */
function lastDecision({ opening, seat }) {
  const last = opening.history.at(-1) ?? 0;
  if (last < Action.SWAP) return "";
  const earlier = opening.copy();
  earlier.undo();
  const subject = earlier.actor === seat ? "You" : "The computer";
  const colour = opening.mark(earlier.actor) === "x" ? "Black" : "White";
  earlier.dispose();
  if (last === Action.EXTEND) return `${subject} chose to place two more. `;
  return `${subject} ${last === Action.SWAP ? "swapped to" : "kept"} ${colour}. `;
}

/** @param {ComputerMatch} match */
function openingDetailText(match) {
  const { opening, game, isOpening, isYourTurn } = match;
  const { yours, other } = colours(match);
  const name = game.rules.includes("renju") && opening.stones === 3 && game.openingName;
  const past = lastDecision(match) || (name ? `This is ${name}. ` : "");
  if (!isOpening) return `${past}The opening is over: you play ${yours}.`;
  const subject = isYourTurn ? `You, as ${yours},` : `The computer, as ${other},`;
  return `${past}${subject} must ${opening.describe()}.`;
}

/**
 * @param {ComputerMatch} match
 * @param {number} action
 */
export function choiceLabel(match, action) {
  const { yours, other } = colours(match);
  if (action === Action.SWAP) return `Swap to ${other}`;
  if (action === Action.KEEP) return `Keep ${yours}`;
  return action === Action.EXTEND ? "Extend" : "Offer ten";
}

/**
 * @param {ComputerMatch} match
 * @param {number} action
 */
export function hintText(match, action) {
  if (action === PASS) return "Hint: pass.";
  if (action >= Action.SWAP) return `Hint: ${choiceLabel(match, action)}.`;
  return `Hint: try ${moveName(match.game, action)}.`;
}

/**
 * The line under the status: the last move, or the step of the opening.
 * @param {ComputerMatch} match
 */
export function detailText(match) {
  const { game, you } = match;
  const { lastMove, history, ending } = game;
  if (match.opening.rule !== "none" && history.length === match.opening.stones) {
    return openingDetailText(match);
  }
  if (lastMove === null) return `You play ${sideName(match, you)}.`;

  const isYours = (history.length % 2 === 1) === (you === "x");
  const action = lastMove === PASS ? "passed" : `played ${moveName(game, lastMove)}`;
  const subject = isYours ? "You" : game.winner ? "It" : "The computer";
  const sentences = [`${subject} ${action}.`];
  for (const line of game.winningLines) {
    const [from, to] = [line[0], line[line.length - 1]].map((cell) => game.cellName(cell));
    sentences.push(`The line runs from ${from} to ${to}.`);
  }
  if (ending === "full") sentences.push("The board is full.");
  if (ending === "passes") sentences.push("Two passes end the game.");
  return sentences.join(" ");
}

/**
 * Why you cannot play a cell.
 * @param {ComputerMatch} match
 * @param {string} name
 * @param {ErrorCode} error
 */
export function illegalMoveText({ game, opening, isOpening }, name, error) {
  if (hasGravity(game)) return "That column is full.";
  if (error === "SYMMETRIC") return `${name}, or a point symmetric to it, is on offer already.`;
  if (isOpening && error !== "OCCUPIED") return `Not ${name}: you must ${opening.describe()}.`;
  const foul = FOULS[error];
  return foul ? `${name} is forbidden: it makes ${foul}.` : `${name} is taken.`;
}

/**
 * What a screen reader says of a cell.
 * @param {ComputerMatch} match
 * @param {number} cell
 * @param {{ mark: Mark | null, foul?: string, isLast: boolean, isHint: boolean, isWinner: boolean, isOffer: boolean, isOpen: boolean }} facts
 */
export function cellLabel(match, cell, { mark, foul, isLast, isHint, isWinner, isOffer, isOpen }) {
  return [
    match.game.cellName(cell),
    mark ? sideName(match, mark) : "empty",
    foul && `forbidden${match.you === "x" ? "" : " to Black"}: ${foul}`,
    isLast && "last move",
    isHint && "hint",
    isOffer && "on offer",
    isOpen && "allowed",
    isWinner && "winning line",
  ]
    .filter(Boolean)
    .join(", ");
}
