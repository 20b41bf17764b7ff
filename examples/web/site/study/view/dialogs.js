/** What each dialog holds. */

/** @import { GameOptions } from "../../ttt/index.js" */
/** @import { Command } from "../commands.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Card } from "../shelf.js" */

import { html } from "../../lit-html/lit-html.js";
import { Game } from "../../ttt/index.js";
import { makePuzzle } from "../coach/puzzle.js";
import {
  download,
  mayLeave,
  openCard,
  openFile,
  openGame,
  openText,
  positionText,
} from "../files.js";
import { linkTo } from "../link.js";
import { hasUnsavedWork } from "../shelf.js";
import { setRules } from "../tree/editing.js";
import { billing, moves, settings } from "../wording.js";
import { closeDialog, redrawDialog } from "./dialog.js";

/** @type {Record<string, GameOptions>} */
const GAMES = {
  Gomoku: { size: 15 },
  Renju: { size: 15, rules: "renju" },
  "Gomoku, exactly five": { size: 15, rules: "exact" },
  "Gomoku, 20×20": { size: 20 },
  Caro: { size: 15, rules: "caro" },
  "Four in a row": { width: 7, height: 6, k: 4, rules: "gravity" },
  "Tic-tac-toe": { size: 3 },
};
const RULES = ["freestyle", "exact", "renju", "caro", "exact,caro"];
const PUZZLE_PLIES = [3, 5, 7];
const MOST_GAMES_LISTED = 200;

/**
 * @param {string} verb
 * @param {(values: Record<string, string>) => unknown} onSubmit
 * @param {unknown} fields
 */
function form(verb, onSubmit, fields) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const values = new FormData(/** @type {HTMLFormElement} */ (event.target));
    closeDialog();
    onSubmit(/** @type {Record<string, string>} */ (Object.fromEntries(values)));
  };
  return html`<form @submit=${submit}>${fields}<button class="primary">${verb}</button></form>`;
}

/**
 * @param {string} name
 * @param {string[]} choices
 * @param {string} [chosen]
 */
function choice(name, choices, chosen) {
  return html`<label for=${name}>${name}</label>
    <select id=${name} name=${name}>
      ${choices.map((each) => html`<option ?selected=${each === chosen}>${each}</option>`)}
    </select>`;
}

/** @param {Desk} desk It begins at the kind of game that is on the board. */
function gameChoice({ study }) {
  const names = Object.keys(GAMES);
  const same = names.find((name) => settings(new Game(GAMES[name])) === settings(study.game));
  return choice("Game", names, same);
}

/** @param {Desk} desk */
export const newDialog = (desk) => ({
  title: "New study",
  body: () => form("Begin", (said) => openGame(desk, new Game(GAMES[said.Game])), gameChoice(desk)),
});

/** @param {Desk} desk */
export function puzzleDialog(desk) {
  const lengths = PUZZLE_PLIES.map(moves);
  /** @param {Record<string, string>} said */
  const begin = (said) =>
    mayLeave(desk) &&
    desk.run(makePuzzle(GAMES[said.Game], PUZZLE_PLIES[lengths.indexOf(said["Win in"])]));
  return {
    title: "Puzzles",
    body: () => form("Begin", begin, [gameChoice(desk), choice("Win in", lengths)]),
  };
}

/** @param {Desk} desk */
export const rulesDialog = (desk) => ({
  title: "Rules",
  body: () =>
    form("Apply", (said) => desk.edit((study) => setRules(study, said.Rules)), [
      html`<p>Many files name no rules. Those that you choose here are saved with the game.</p>`,
      choice("Rules", RULES, desk.study.game.rules.join()),
    ]),
});

/** @param {Desk} desk */
export async function openDialog(desk) {
  const list = () => desk.shelf.list().catch(() => []);
  let cards = await list();
  /** @param {Event} event */
  const pick = ({ target }) => {
    const file = /** @type {HTMLInputElement} */ (target).files?.[0];
    closeDialog();
    if (file) openFile(desk, file);
  };
  /** @param {Card} card */
  const discard = async (card) => {
    if (hasUnsavedWork(card) && !confirm(`Discard the unsaved work on ${card.name}?`)) return;
    await desk.shelf.discard(card);
    cards = await list();
    redrawDialog();
  };
  /** @param {Card} card */
  const row = (card) =>
    html`<li>
      <button @click=${() => (closeDialog(), openCard(desk, card))}>
        <span><b>${card.name}</b> ${hasUnsavedWork(card) ? "(not saved)" : ""}</span>
        <span class="remark">
          ${new Date(card.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
        </span>
      </button>
      <button class="discard" aria-label="Discard ${card.name}" @click=${() => discard(card)}>
        Discard
      </button>
    </li>`;
  const field = html`<label for="text">Or paste moves, SGF or a link</label>
    <textarea id="text" name="text" rows="2" placeholder="h8 i9 h10" required></textarea>`;
  return {
    title: "Open",
    body: () =>
      html`<label for="file">A file: SGF, RenLib, PSQ, moves and more</label>
        <input id="file" type="file" @change=${pick} />
        ${form("Open the text", ({ text }) => openText(desk, text), field)}
        ${
          cards.length > 0
            ? html`<h3>Kept in this browser</h3>
                <ul class="choices">
                  ${cards.map(row)}
                </ul>`
            : ""
        }`,
  };
}

/** @param {Desk} desk */
export function gamesDialog(desk) {
  const { study } = desk;
  const games = study.record.children(null).map((node, index) => ({
    node,
    title: `${index + 1}. ${billing(study.record.properties(node)) || "Game"}`,
  }));
  let found = games;
  /** @param {Event} event */
  const search = ({ target }) => {
    const words = /** @type {HTMLInputElement} */ (target).value.toLowerCase().split(" ");
    found = games.filter(({ title }) => words.every((word) => title.toLowerCase().includes(word)));
    redrawDialog();
  };
  /** @param {{ node: number, title: string }} game */
  const row = ({ node, title }) =>
    html`<li>
      <button
        aria-current=${node === study.line[0]}
        @click=${() => (closeDialog(), desk.edit(() => study.goTo(node)))}
      >
        ${title}
      </button>
    </li>`;
  return {
    title: "Games",
    body: () =>
      html`<label for="search">Find by number, player, event or date</label>
        <input id="search" type="search" @input=${search} />
        <ul class="choices">
          ${found.slice(0, MOST_GAMES_LISTED).map(row)}
        </ul>
        <p role="status">
          Showing ${Math.min(found.length, MOST_GAMES_LISTED)} of ${games.length}
        </p>`,
  };
}

/** @param {Desk} desk */
export async function shareDialog(desk) {
  const { link, isWhole } = await linkTo(desk.study);
  let news = "";
  /** @type {(id: string, label: string, text: string) => unknown} */
  const copyable = (id, label, text) => {
    const copy = async () => {
      /** @type {HTMLInputElement} */ (document.getElementById(id)).select();
      try {
        await navigator.clipboard.writeText(text);
        news = `The ${id} is copied.`;
      } catch {
        news = "The browser allows no copying from here. The text is selected for you.";
      }
      redrawDialog();
    };
    return html`<label for=${id}>${label}</label>
      <div class="copyable">
        <input id=${id} readonly .value=${text} />
        <button @click=${copy}>Copy ${id}</button>
      </div>`;
  };
  const exportLibrary = () => {
    closeDialog();
    desk.edit((study) => download(study, "renlib"));
  };
  const reach = isWhole
    ? "this game, with its variations"
    : "this line alone: the tree is too large";
  return {
    title: "Share",
    body: () =>
      html`${
          link
            ? copyable("link", `A link to ${reach}`, link)
            : html`<p>Even this line is too long for a link. Save the game, and send the file.</p>`
        }
        ${copyable("position", "The position, for other programs", positionText(desk.study.game))}
        <p role="status">${news}</p>
        <button @click=${exportLibrary}>Export for RenLib</button>`,
  };
}

/** @param {Command[]} commands */
export const helpDialog = (commands) => ({
  title: "Keys and signs",
  body: () =>
    html`<p>
        A round badge is the engine's estimate of the mover's chances. A square one is proven: W3
        wins and L3 loses within three moves. Dots are the moves that the game has next. Threats
        show what a stone would make: a three (3), a four (4), two at once (33, 43), an open four
        (4+) or a line (5).
      </p>
      <dl>
        ${commands.map(({ name, keys = [] }) =>
          keys.length > 0
            ? html`<div>
                <dt>${name}</dt>
                <dd><kbd>${keys[0].replace("Arrow", "").replace("Control", "Ctrl")}</kbd></dd>
              </div>`
            : "",
        )}
      </dl>
      <p>
        <kbd>Shift</kbd> with an arrow goes to the board, where the arrows move,
        <kbd>Enter</kbd> plays, and <kbd>,</kbd> and <kbd>.</kbd> step. <kbd>Ctrl+C</kbd> copies the
        position and <kbd>Ctrl+V</kbd> opens what is pasted.
      </p>`,
});
