/** What the page says, on the screen and to a screen reader. */

/** @import { ErrorCode, Mark } from "./ttt/index.js" */
/** @import { Match } from "./match.js" */

import { PASS } from "./ttt/index.js";

/** @type {Partial<Record<ErrorCode, string>>} */
export const FOULS = {
  OVERLINE: "six or more in a row",
  DOUBLE_FOUR: "two fours",
  DOUBLE_THREE: "two open threes",
};

/**
 * @param {Match} match
 * @param {Mark} mark
 */
function sideName({ variant }, mark) {
  return (variant.hasStones ? { x: "Black", o: "White" } : { x: "X", o: "O" })[mark];
}

/** @param {Match} match */
export function headline({ game, you, isYourTurn, isThinking }) {
  if (isYourTurn) return isThinking ? "Finding a hint…" : "Your turn";
  if (!game.isFinished) return isThinking ? "Thinking…" : "The computer is stuck";
  if (game.winner === null) return "A draw";
  return game.winner === you ? "You win!" : "The computer wins";
}

/**
 * The line under the headline: how the game came to stand as it does.
 * @param {Match} match
 */
export function story(match) {
  const { game, you } = match;
  const { lastMove, history, ending } = game;
  if (lastMove === null) return `You play ${sideName(match, you)}.`;

  const isYours = (history.length % 2 === 1) === (you === "x");
  const deed = lastMove === PASS ? "passed" : `played ${game.cellName(lastMove)}`;
  const subject = isYours ? "You" : game.winner ? "It" : "The computer";
  const sentences = [`${subject} ${deed}.`];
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
 * @param {string} name
 * @param {ErrorCode} error
 */
export function refusal(name, error) {
  const foul = FOULS[error];
  return foul ? `${name} is forbidden: it makes ${foul}.` : `${name} is taken.`;
}

/**
 * What a screen reader says of a cell.
 * @param {Match} match
 * @param {number} cell
 * @param {{ mark: Mark | null, foul?: string, isLast: boolean, isHint: boolean, isWinner: boolean }} facts
 */
export function cellLabel(match, cell, { mark, foul, isLast, isHint, isWinner }) {
  return [
    match.game.cellName(cell),
    mark ? sideName(match, mark) : "empty",
    foul && `forbidden: ${foul}`,
    isLast && "last move",
    isHint && "hint",
    isWinner && "winning line",
  ]
    .filter(Boolean)
    .join(", ");
}
