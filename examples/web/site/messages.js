/** What the page says, on the screen and to a screen reader. */

/** @import { ErrorCode, Game, Mark } from "./ttt/index.js" */
/** @import { ComputerMatch } from "./computer-match.js" */

import { hasGravity } from "./rack.js";
import { BOARD_NAMES, boardOf, smallBoardText } from "./small-boards.js";
import { Action, PASS } from "./ttt/tic-tac-toe.js";
import { vanishingText } from "./vanishing.js";

/** @type {Partial<Record<ErrorCode, string>>} */
export const FOULS = {
  OVERLINE: "six or more in a row",
  DOUBLE_FOUR: "two fours",
  DOUBLE_THREE: "two open threes",
};

/**
 * @param {Game} game
 * @param {number} cell
 */
export function moveName(game, cell) {
  return hasGravity(game) ? `column ${game.moveName(cell)}` : game.cellName(cell);
}

/**
 * Unlike a move's name, this tells a rack's row.
 * @param {Game} game
 * @param {number} cell
 */
export function placeName(game, cell) {
  const name = game.cellName(cell);
  return hasGravity(game) ? `${moveName(game, cell)} row ${name.slice(1)}` : name;
}

/**
 * @param {Game} game
 * @param {number[]} line
 */
function winningLineText(game, line) {
  /** @param {number} cell */
  const place = (cell) =>
    game.rules.includes("ultimate")
      ? `the ${BOARD_NAMES[boardOf(cell)]} board`
      : moveName(game, cell);
  const ends = [line[0], line[line.length - 1]];
  if (hasGravity(game)) ends.sort((a, b) => (a % game.width) - (b % game.width));
  const [from, to] = ends.map(place);
  const subject = game.rules.includes("misere") ? "The losing line" : "The line";
  return from === to ? `${subject} stands in ${from}.` : `${subject} runs from ${from} to ${to}.`;
}

/** @param {ComputerMatch} match */
export function statusText({ game, you, isYourTurn, isThinking }) {
  if (isYourTurn) return isThinking ? "Finding a hint…" : "Your turn";
  if (!game.isFinished) return isThinking ? "Thinking…" : "The computer is stuck";
  if (game.winner === null) return "A draw";
  return game.winner === you ? "You win!" : "The computer wins";
}

/** @param {ComputerMatch} match */
function colours({ game, you }) {
  return { yours: game.markName(you), other: game.markName(you === "x" ? "o" : "x") };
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
  const { opening, game, notice, isOpening, isYourTurn } = match;
  const { yours, other } = colours(match);
  const name = game.rules.includes("renju") && opening.stones === 3 && game.openingName;
  const past = notice ? `${notice} ` : lastDecision(match) || (name ? `This is ${name}. ` : "");
  if (!isOpening) return `${past}The opening is over: you play ${yours}.`;
  const subject = isYourTurn ? `You, as ${yours},` : `The computer, as ${other},`;
  return `${past}${subject} must ${opening.describe()}.`;
}

/**
 * What a newcomer should have in mind at this step of an opening.
 * @param {ComputerMatch} match
 */
export function openingAdvice(match) {
  const { opening, isOpening, isYourTurn } = match;
  if (!isOpening) return `After ${opening.ruleName}, you play ${colours(match).yours}.`;
  if (!isYourTurn) return "";
  if (opening.step === "offer") return "The computer keeps the worst of them, so offer good ones.";
  if (opening.step === "pick") return "The small stones are the offers. Pick Black's weakest.";
  return opening.rule === "swap2"
    ? "You place both colours. The computer then picks one, so keep them even."
    : "The computer may then take your colour, so keep the position even.";
}

/**
 * @param {ComputerMatch} match
 * @param {number} action
 */
export function choiceLabel(match, action) {
  const { yours, other } = colours(match);
  if (action === Action.SWAP) return `Swap to ${other}`;
  if (action === Action.KEEP) return `Keep ${yours}`;
  return action === Action.EXTEND ? "Add two" : "Offer ten";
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
 * The line under the status: a notice or the last move, and always the step of an opening.
 * @param {ComputerMatch} match
 */
export function detailText(match) {
  const { game, you, notice } = match;
  const { lastMove, history, ending } = game;
  if (notice && !match.isOpening) return notice;
  if (ending === "timeout") return `${game.winner === you ? "The computer's" : "Your"} time is up.`;
  if (match.opening.rule !== "none" && history.length === match.opening.stones) {
    return openingDetailText(match);
  }
  const reminder = game.rules.includes("misere") && !game.isFinished ? "Three in a row loses." : "";
  if (lastMove === null) return `You play ${game.markName(you)}. ${reminder}`.trim();

  const isYours = (history.length % 2 === 1) === (you === "x");
  const action = lastMove === PASS ? "passed" : `played ${moveName(game, lastMove)}`;
  const subject = isYours ? "You" : game.winner ? "It" : "The computer";
  const { offers, stones } = match.opening;
  const followsPick = offers.length > 0 && history.length === stones + 1;
  const pick = followsPick ? `picked ${game.cellName(history[stones - 1])} and ` : "";
  const sentences = [`${subject} ${pick}${action}.`, reminder];
  const isUltimate = game.rules.includes("ultimate");
  sentences.push(smallBoardText(game), vanishingText(game));
  sentences.push(...game.winningLines.map((line) => winningLineText(game, line)));
  if (ending === "full") sentences.push(isUltimate ? "No board is left." : "The board is full.");
  if (ending === "repeated") sentences.push("The position has come for the third time.");
  if (ending === "too-long") sentences.push("The game has reached its limit of moves.");
  if (ending === "passes") sentences.push("Two passes end the game.");
  return sentences.filter(Boolean).join(" ");
}

/**
 * Why you cannot play a cell.
 * @param {Pick<ComputerMatch, "game" | "isOpening">} match
 * @param {string} name
 * @param {ErrorCode} error
 */
export function illegalMoveText({ game, isOpening }, name, error) {
  if (error === "FINISHED") return "The game is over.";
  if (hasGravity(game)) return "That column is full.";
  if (error === "WRONG_BOARD") return `Not ${name}. ${smallBoardText(game)}`;
  if (error === "SYMMETRIC") return `${name} is, or mirrors, an offer.`;
  if (isOpening && error !== "OCCUPIED") return `Not ${name}.`;
  const foul = FOULS[error];
  return foul ? `${name} is forbidden: it makes ${foul}.` : `${name} is taken.`;
}

/**
 * What a screen reader says of a cell.
 * @param {ComputerMatch} match
 * @param {number} cell
 * @param {{ mark: Mark | null, foul?: string, smallBoard: string }
 *   & Record<"isLast" | "isHint" | "isWinner" | "isOffer" | "isOpen" | "isVanishing", boolean>} facts
 */
export function cellLabel(match, cell, facts) {
  const { mark, foul, smallBoard, isLast, isHint, isWinner, isOffer, isOpen, isVanishing } = facts;
  return [
    placeName(match.game, cell),
    mark ? match.game.markName(mark) : "empty",
    smallBoard,
    isVanishing && "next to vanish",
    foul && `forbidden${match.you === "x" ? "" : " to Black"}: ${foul}`,
    isLast && "last move",
    isHint && "hint",
    isOffer && "on offer",
    isOpen && "allowed",
    isWinner && (match.game.rules.includes("misere") ? "losing line" : "winning line"),
  ]
    .filter(Boolean)
    .join(", ");
}
