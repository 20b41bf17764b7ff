/** Joins the controls, the board and the matches. */

/** @import { OpeningRule } from "./ttt/index.js" */

import { Board } from "./board.js";
import { listenToOpeningButtons, showOpeningButtons } from "./opening-buttons.js";
import { element, fill } from "./dom.js";
import { Match } from "./computer-match.js";
import { setting } from "./settings.js";
import { piece } from "./shapes.js";
import { recall, remember } from "./storage.js";
import { GameRecord, PASS, TttError } from "./ttt/index.js";
import { VARIANTS } from "./variants.js";
import { statusText, detailText } from "./messages.js";

/** @type {Map<string, Match>} Each variant keeps its game while another is on the board. */
const matches = new Map();
const board = new Board((cell, isImprecise) => match.play(cell, isImprecise));
/** @type {Match} */
let match;

/**
 * @param {string} starter
 * @param {string} opening
 */
function newMatch(starter, opening) {
  const level = () => Number(setting("level"));
  const variant = VARIANTS[setting("variant")];
  const rule = /** @type {OpeningRule} */ (variant.hasStones ? opening : "none");
  return new Match(variant, starter === "you" ? "x" : "o", level, render, rule);
}

/** Where the chosen variant keeps the game that "New game" cut short. */
const droppedKey = () => `${setting("variant")}.dropped`;

/** @param {string} key Of a stored game. Gives null if that cannot be played. */
function savedMatch(key) {
  const [heading = "", ...actions] = recall(key)?.split(" ") ?? [];
  const [starter, opening = "none"] = heading.split(":");
  try {
    const saved = newMatch(starter, opening);
    for (const action of actions) saved.take(action);
    return saved;
  } catch (error) {
    if (error instanceof TttError) return null;
    throw error;
  }
}

/** @param {string} key */
function save(key) {
  const { opening, seat, actions } = match;
  const starter = seat === 0 ? "you" : "computer";
  const heading = opening.rule === "none" ? starter : `${starter}:${opening.rule}`;
  const names = actions.map((action) => opening.actionName(action));
  remember(key, [heading, ...names].join(" "));
}

/** @param {Match} next */
function switchTo(next) {
  match?.pause();
  match = next;
  matches.set(setting("variant"), match);
  match.resume();
}

function startNewGame() {
  switchTo(newMatch(setting("starter"), setting("opening")));
}

function dropGame() {
  const isCutShort = match.haveYouMoved && !match.game.isFinished;
  if (isCutShort) save(droppedKey());
  else if (match.haveYouMoved) remember(droppedKey(), "");
  startNewGame();
  if (isCutShort) match.showNotice("A new game. Undo brings back the last.");
}

function undo() {
  if (match.haveYouMoved) return match.undo();
  const dropped = savedMatch(droppedKey());
  if (!dropped?.haveYouMoved) return;
  remember(droppedKey(), "");
  switchTo(dropped);
  match.showNotice("Your last game is back.");
}

/** A game that you have not joined yet stays too, unless the settings ask for another. */
function openVariant() {
  const earlier = matches.get(setting("variant")) ?? savedMatch(setting("variant"));
  const fresh = newMatch(setting("starter"), setting("opening"));
  const isAlike = earlier?.seat === fresh.seat && earlier.opening.rule === fresh.opening.rule;
  switchTo(earlier && (earlier.haveYouMoved || isAlike) ? earlier : fresh);
}

/** Without a move, the study board opens where it was left. */
function studyLink() {
  if (match.game.lastMove === null) return "study/";
  return `study/#${new URLSearchParams({ text: new GameRecord([match.game]).toText() })}`;
}

function changeStarter() {
  if (!match.haveYouMoved || match.game.isFinished) return startNewGame();
  match.showNotice(
    `${setting("starter") === "you" ? "You start" : "The computer starts"} the next game.`,
  );
}

function changeOpening() {
  if (!match.haveYouMoved || match.game.isFinished) return startNewGame();
  match.showNotice("That holds from the next game.");
}

/** The cursor goes to the hint, unless you have moved it meanwhile. */
function askForHint() {
  const { cursorMoves } = board;
  match.askForHint((cell) => board.cursorMoves === cursorMoves && board.pointAt(cell));
}

/**
 * Unlike the disabled attribute, this lets a button keep the keyboard's focus.
 * @param {string} selector
 * @param {boolean} isEnabled
 */
function enable(selector, isEnabled) {
  element(selector).setAttribute("aria-disabled", String(!isEnabled));
}

function render() {
  const { game, variant, isYourTurn, isThinking } = match;
  document.body.classList.toggle("stones", variant.hasStones);
  document.body.classList.toggle("discs", Boolean(variant.hasDiscs));
  document.body.classList.toggle("thinking", isThinking);
  document.body.classList.toggle("with-opening", match.opening.rule !== "none");
  board.show(match);
  showOpeningButtons(match);
  element("#opening-setting").hidden = !variant.hasStones;

  const mark = game.turn ?? game.winner ?? match.you;
  fill(element("#turn-icon"), `${mark} ${setting("variant")}`, () => piece(mark, variant));
  fill(element("#status"), statusText(match));
  fill(element("#detail"), match.notice || detailText(match));
  fill(element("#rules"), variant.rules);

  enable("#hint", isYourTurn && !isThinking);
  enable("#undo", match.haveYouMoved || Boolean(recall(droppedKey())));
  enable("#pass", isYourTurn && !match.isOpening);
  element("#pass").hidden = !game.rules.includes("renju");
  element("#study").setAttribute("href", studyLink());
  save(setting("variant"));
}

element("#hint").addEventListener("click", askForHint);
element("#undo").addEventListener("click", undo);
element("#pass").addEventListener("click", () => match.play(PASS));
element("#new-game").addEventListener("click", dropGame);
element("#variant").addEventListener("change", openVariant);
element("#starter").addEventListener("change", changeStarter);
element("#opening").addEventListener("change", changeOpening);
listenToOpeningButtons((action) => match.play(action));
element("#board").addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.key.toLowerCase() === "h") askForHint();
  if (event.key.toLowerCase() === "u") undo();
  if (match.variant.hasDiscs && /^[1-7]$/.test(event.key)) match.play(Number(event.key) - 1);
});

openVariant();
