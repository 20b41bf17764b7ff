/** Joins the controls, the board and the matches. */

/** @import { OpeningRule } from "./ttt/index.js" */

import { Board } from "./board.js";
import { listenToChoices, showChoices } from "./choices.js";
import { element, fill } from "./dom.js";
import { Match } from "./match.js";
import { piece } from "./shapes.js";
import { recall, remember } from "./storage.js";
import { PASS, TttError } from "./ttt/index.js";
import { VARIANTS } from "./variants.js";
import { headline, story } from "./wording.js";

const SETTINGS = /** @type {const} */ (["variant", "starter", "level", "opening"]);

/** @type {Map<string, Match>} Each variant keeps its game while another is on the board. */
const matches = new Map();
const board = new Board((cell, isRough) => match.play(cell, isRough));
/** @type {Match} */
let match;

/** @param {(typeof SETTINGS)[number]} name */
function setting(name) {
  return /** @type {HTMLInputElement} */ (element(`#${name} :checked`)).value;
}

function restoreSettings() {
  for (const name of SETTINGS) {
    for (const choice of element(`#${name}`).querySelectorAll("[value]")) {
      if (choice.getAttribute("value") !== recall(name)) continue;
      Object.assign(
        choice,
        choice instanceof HTMLOptionElement ? { selected: true } : { checked: true },
      );
    }
  }
}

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

/** The chosen variant's game from before a reload, or null if that cannot be played. */
function savedMatch() {
  const [heading = "", ...actions] = recall(setting("variant"))?.split(" ") ?? [];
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

function save() {
  const { opening, seat, actions } = match;
  const starter = seat === 0 ? "you" : "computer";
  const heading = opening.rule === "none" ? starter : `${starter}:${opening.rule}`;
  const names = actions.map((action) => opening.actionName(action));
  remember(setting("variant"), [heading, ...names].join(" "));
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

function openVariant() {
  const earlier = matches.get(setting("variant")) ?? savedMatch();
  if (earlier?.haveYouMoved) switchTo(earlier);
  else startNewGame();
}

function changeStarter() {
  if (!match.haveYouMoved || match.game.isFinished) return startNewGame();
  match.tell(
    `${setting("starter") === "you" ? "You start" : "The computer starts"} the next game.`,
  );
}

function changeOpening() {
  if (!match.haveYouMoved || match.game.isFinished) return startNewGame();
  match.tell("That holds from the next game.");
}

function askForHint() {
  match.askForHint((cell) => board.pointAt(cell));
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
  showChoices(match);
  element("#opening-setting").hidden = !variant.hasStones;

  const mark = game.turn ?? game.winner ?? match.you;
  fill(element("#emblem"), `${mark} ${setting("variant")}`, () => piece(mark, variant));
  fill(element("#status"), headline(match));
  fill(element("#detail"), match.notice || story(match));
  fill(element("#rules"), variant.rules);

  enable("#hint", isYourTurn && !isThinking);
  enable("#undo", match.haveYouMoved);
  enable("#pass", isYourTurn && !match.isOpening);
  element("#pass").hidden = !game.rules.includes("renju");
  save();
}

element("#hint").addEventListener("click", askForHint);
element("#undo").addEventListener("click", () => match.undo());
element("#pass").addEventListener("click", () => match.play(PASS));
element("#new-game").addEventListener("click", startNewGame);
element("#variant").addEventListener("change", openVariant);
element("#starter").addEventListener("change", changeStarter);
element("#opening").addEventListener("change", changeOpening);
listenToChoices((action) => match.play(action));
for (const name of SETTINGS) {
  element(`#${name}`).addEventListener("change", () => remember(name, setting(name)));
}
element("#board").addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.key.toLowerCase() === "h") askForHint();
  if (event.key.toLowerCase() === "u") match.undo();
  if (match.variant.hasDiscs && /^[1-7]$/.test(event.key)) match.play(Number(event.key) - 1);
});

restoreSettings();
openVariant();
