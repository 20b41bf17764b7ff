/** Connects the controls, the board, the match and its storage. */

/** @import { SeatedMatch } from "./stored-games.js" */

import { Board } from "./board.js";
import { showClocks } from "./clocks.js";
import { ComputerMatch } from "./computer-match.js";
import { element, fill } from "./dom.js";
import { detailText, statusText } from "./messages.js";
import { listenToChoices, showOpeningStep } from "./opening-step.js";
import { setting } from "./settings.js";
import { piece } from "./shapes.js";
import { load, store } from "./storage.js";
import {
  decode,
  earlierGames,
  encode,
  migrateTabGames,
  newMatch,
  setEarlierGames,
} from "./stored-games.js";
import { PASS } from "./ttt/tic-tac-toe.js";
import { OPENING_RULES, VARIANTS } from "./variants.js";

/** The tab in which you moved has the computer reply. Another does so only after this long. */
const OTHER_TAB_MS = 4000;

const board = new Board((cell, isImprecise) => current.play(cell, isImprecise));
/** @type {ComputerMatch} */
let current;
/** The key of `current` in VARIANTS and in storage. */
let variantName = "";
/** What storage held under that key when this tab last read or wrote it. */
let storedText = "";

const matchFromSettings = () =>
  newMatch(variantName, setting("starter"), setting("opening"), setting("clock"));

/**
 * @param {SeatedMatch} seated
 * @param {Parameters<ComputerMatch["resume"]>} how
 */
function switchTo(seated, ...how) {
  current?.pause();
  const level = () => Number(setting("level"));
  current = new ComputerMatch(VARIANTS[variantName], seated, level, update);
  current.resume(...how);
}

/**
 * Every change is stored at once, and only on top of what this tab has seen. So two tabs never have
 * different games to choose between: the one that is behind catches up.
 * @returns {boolean} Whether this tab was behind.
 */
function catchUp() {
  if (load(variantName) === storedText) return false;
  storedText = load(variantName);
  const seated = decode(variantName, storedText);
  if (seated) switchTo(seated, "This is the game as it stands in another tab.", OTHER_TAB_MS);
  return seated !== null;
}

function update() {
  if (catchUp()) return;
  const text = encode(current);
  if (text !== storedText) store(variantName, (storedText = text));
  render();
}

/** Stores the time that has been used, before another game takes this one's place. */
function leaveGame() {
  current?.setWatched(false);
}

function startNewGame() {
  if (catchUp()) return;
  leaveGame();
  const isCutShort = current.haveYouMoved && !current.match.isFinished;
  if (current.haveYouMoved)
    setEarlierGames(variantName, [storedText, ...earlierGames(variantName)]);
  switchTo(matchFromSettings(), isCutShort ? "A new game. Undo brings back the last." : "");
}

function undo() {
  if (catchUp()) return;
  if (current.haveYouMoved) return current.undo();
  const [last = "", ...others] = earlierGames(variantName);
  const seated = decode(variantName, last);
  setEarlierGames(variantName, others);
  if (seated) switchTo(seated, "Your last game is back.");
  else render();
}

/** A game in which you have not moved yet stays too, unless the settings ask for another. */
function openVariant() {
  leaveGame();
  variantName = setting("variant") === "tictactoe" ? setting("twist") : setting("variant");
  storedText = load(variantName);
  const [old, fresh] = [decode(variantName, storedText), matchFromSettings()];
  const isAlike =
    old?.seat === fresh.seat &&
    old.match.rule === fresh.match.rule &&
    old.match.clock.clock === fresh.match.clock.clock;
  switchTo(old && (isAlike || old.match.takebackLength(old.seat) > 0) ? old : fresh);
}

/** Without a move, the study board opens where it was left. */
function studyLink() {
  if (current.game.lastMove === null) return "study/";
  return `study/#${new URLSearchParams({ match: String(current.match), level: setting("level") })}`;
}

/** @param {string} notice Shown instead, if a game is under way. */
function applySettings(notice) {
  if (!current.haveYouMoved || current.match.isFinished) startNewGame();
  else current.showNotice(notice);
}

/** The cursor goes to the hint, unless you have moved it meanwhile. */
function askForHint() {
  const { cursorMoves } = board;
  current.askForHint((cell) => board.cursorMoves === cursorMoves && board.pointAt(cell));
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
  const { game, variant, isYourTurn, isThinking } = current;
  document.body.classList.toggle("stones", variant.hasStones);
  document.body.classList.toggle("discs", Boolean(variant.hasDiscs));
  document.body.classList.toggle("ultimate", variantName === "ultimate");
  document.body.classList.toggle("thinking", isThinking);
  document.body.classList.toggle("with-opening", current.opening.rule !== "none");
  document.body.classList.toggle("with-clock", current.hasClock);
  board.show(current);
  showClocks(current);
  showOpeningStep(current);
  element("#twist-setting").hidden = setting("variant") !== "tictactoe";
  element("#opening-setting").hidden = !variant.hasStones;

  const mark = game.turn ?? game.winner ?? current.you;
  fill(element("#turn-icon"), `${mark} ${variantName}`, () => piece(mark, variant));
  fill(element("#status"), statusText(current));
  fill(element("#detail"), detailText(current));
  fill(element("#rules"), variant.rules);
  const openingRule = OPENING_RULES[current.opening.rule];
  fill(element("#opening-rule"), openingRule ?? "");
  element("#opening-rule").hidden = !openingRule;

  fill(element("#hint"), game.isFinished ? "Review" : "Hint");
  enable("#hint", game.isFinished || (isYourTurn && !isThinking));
  enable("#undo", current.haveYouMoved || earlierGames(variantName).length > 0);
  enable("#pass", isYourTurn && !current.isOpening);
  element("#pass").hidden = !game.rules.includes("renju");
  element("#study").setAttribute("href", studyLink());
}

element("#hint").addEventListener("click", () => {
  if (current.game.isFinished) location.assign(`${studyLink()}&review`);
  else askForHint();
});
element("#undo").addEventListener("click", undo);
element("#pass").addEventListener("click", () => current.play(PASS));
element("#new-game").addEventListener("click", startNewGame);
element("#variant").addEventListener("change", openVariant);
element("#twist").addEventListener("change", openVariant);
element("#level").addEventListener("change", render);
element("#starter").addEventListener("change", () =>
  applySettings(
    `${setting("starter") === "you" ? "You start" : "The computer starts"} the next game.`,
  ),
);
for (const selector of ["#opening", "#clock"]) {
  element(selector).addEventListener("change", () =>
    applySettings("That holds from the next game."),
  );
}
listenToChoices((action) => current.play(action));
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.target instanceof HTMLSelectElement) return;
  if (event.key.toLowerCase() === "h") askForHint();
  if (event.key.toLowerCase() === "u") undo();
  if (current.variant.hasDiscs && /^[1-7]$/.test(event.key)) current.play(Number(event.key) - 1);
});
document.addEventListener("visibilitychange", () => current.setWatched(!document.hidden));
addEventListener("storage", catchUp);
// A page that comes back from the browser's history has missed the events.
addEventListener("pageshow", catchUp);

migrateTabGames();
openVariant();
