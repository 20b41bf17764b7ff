/** What each dialog holds. */

/** @import { GameOptions } from "../../ttt/index.js" */
/** @import { Command } from "../commands.js" */
/** @import { App } from "../app.js" */
/** @import { StoredStudy } from "../storage.js" */

import { html } from "../../lit-html/lit-html.js";
import { Game } from "../../ttt/index.js";
import { moveListText, openStored, openFile, openGame, openText, positionText } from "../files.js";
import { createLink } from "../link.js";
import { hasUnsavedWork } from "../storage.js";
import { save } from "../save.js";
import { setRules } from "../tree/actions.js";
import { savePicture } from "../picture.js";
import { settingsText } from "../messages.js";
import { closeDialog, redrawDialog } from "./modal.js";

/** @type {Record<string, GameOptions>} */
export const GAMES = {
  Gomoku: { size: 15 },
  Renju: { size: 15, rules: "renju" },
  "Gomoku, exactly five": { size: 15, rules: "exact" },
  "Gomoku, 20×20": { size: 20 },
  Caro: { size: 15, rules: "caro" },
  "Four in a row": { width: 7, height: 6, k: 4, rules: "gravity" },
  "Tic-tac-toe": { size: 3 },
  "Ultimate tic-tac-toe": { rules: "ultimate" },
  "Ultimate, most boards win": { rules: ["ultimate", "most-boards"] },
  "Vanishing tic-tac-toe": { size: 3, rules: "vanishing" },
  "Misère tic-tac-toe": { size: 3, rules: "misere" },
  "Misère four in a row": { width: 7, height: 6, k: 4, rules: ["gravity", "misere"] },
};
const RULES = ["freestyle", "exact", "renju", "caro", "exact,caro", "misere", "vanishing"];

/**
 * @param {string} verb Without one, the form has no button.
 * @param {(values: Record<string, string>) => unknown} onSubmit
 * @param {unknown} fields
 */
export function form(verb, onSubmit, fields) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const values = new FormData(/** @type {HTMLFormElement} */ (event.target));
    closeDialog();
    onSubmit(/** @type {Record<string, string>} */ (Object.fromEntries(values)));
  };
  return html`<form @submit=${submit}>
    ${fields}${verb && html`<button class="primary">${verb}</button>`}
  </form>`;
}

/**
 * @param {string} name
 * @param {string[]} choices
 * @param {string} [chosen]
 */
export function choice(name, choices, chosen) {
  return html`<label for=${name}>${name}</label>
    <select id=${name} name=${name}>
      ${choices.map((each) => html`<option .selected=${each === chosen}>${each}</option>`)}
    </select>`;
}

/**
 * The kind of game that is on the board, or else the first.
 * @param {App} app
 */
export function currentGame({ study }) {
  const names = Object.keys(GAMES);
  const settings = settingsText(study.game);
  return names.find((name) => settingsText(new Game(GAMES[name])) === settings) ?? names[0];
}

/** @param {App} app */
export const newDialog = (app) => ({
  title: "New study",
  body: () =>
    form(
      "Begin",
      (values) => openGame(app, new Game(GAMES[values.Game])),
      choice("Game", Object.keys(GAMES), currentGame(app)),
    ),
});

/** @param {App} app */
export const rulesDialog = (app) => ({
  title: "Rules",
  body: () =>
    form("Apply", (values) => app.edit((study) => setRules(study, values.Rules)), [
      html`<p>Many files name no rules. Those that you choose here are saved with the game.</p>`,
      choice("Rules", RULES, app.study.game.rules.join()),
    ]),
});

/** @param {App} app */
export async function openDialog(app) {
  app.flush();
  const list = () => app.storage.list().catch(() => []);
  let studies = await list();
  const options = { fromZero: false };
  /** @param {Event} event */
  const setFromZero = ({ target }) =>
    (options.fromZero = /** @type {HTMLInputElement} */ (target).checked);
  /** @param {Event} event */
  const pick = ({ target }) => {
    const file = /** @type {HTMLInputElement} */ (target).files?.[0];
    closeDialog();
    if (file) openFile(app, file, options);
  };
  /** @param {StoredStudy} stored */
  const discard = async (stored) => {
    if (hasUnsavedWork(stored) && !confirm(`Discard the unsaved work on ${stored.name}?`)) return;
    await app.storage.discard(stored);
    studies = await list();
    redrawDialog();
  };
  /** @param {StoredStudy} stored */
  const row = (stored) =>
    html`<li>
      <button @click=${() => (closeDialog(), openStored(app, stored))}>
        <span><b>${stored.name}</b> ${hasUnsavedWork(stored) ? "(not saved)" : ""}</span>
        <span class="remark">
          ${new Date(stored.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
          ${stored.summary ? `· ${stored.summary}` : ""}
        </span>
      </button>
      <button class="discard" aria-label="Discard ${stored.name}" @click=${() => discard(stored)}>
        Discard
      </button>
    </li>`;
  const lists = () => {
    const puzzles = studies.filter(({ puzzle }) => puzzle);
    const others = studies.filter(({ puzzle }) => !puzzle);
    return html`${
      others.length > 0
        ? html`<h3>Kept in this browser</h3>
            <ul class="choices">
              ${others.map(row)}
            </ul>`
        : ""
    }
    ${
      puzzles.length > 0
        ? html`<details>
            <summary>Puzzles (${puzzles.length})</summary>
            <ul class="choices">
              ${puzzles.map(row)}
            </ul>
          </details>`
        : ""
    }`;
  };
  const field = html`<label for="text">Or paste moves, SGF or a link</label>
    <textarea id="text" name="text" rows="2" placeholder="h8 i9 h10" required></textarea>`;
  return {
    title: "Open",
    body: () =>
      html`<label for="file">A file: SGF, RenLib, PSQ, moves and more</label>
        <input id="file" type="file" @change=${pick} />
        ${form("Open the text", ({ text }) => openText(app, text, options), field)}
        <label class="option"
          ><input type="checkbox" @change=${setFromZero} />Columns count from 0, in a list such as
          3342</label
        >
        ${lists()}`,
  };
}

/** @param {App} app */
export async function shareDialog(app) {
  const { link, isWhole } = await createLink(app.study);
  const [position, moves] = [positionText(app.study.game), moveListText(app.study.game)];
  let message = "";
  /** @type {(id: string, label: string, text: string) => unknown} */
  const copyable = (id, label, text) => {
    const copy = async () => {
      /** @type {HTMLInputElement} */ (document.getElementById(id)).select();
      try {
        await navigator.clipboard.writeText(text);
        message = `The ${id} is copied.`;
      } catch {
        message = "The browser allows no copying from here. The text is selected for you.";
      }
      redrawDialog();
    };
    return html`<label for=${id}>${label}</label>
      <div class="copyable">
        <input id=${id} readonly .value=${text} />
        <button @click=${copy}>Copy ${id}</button>
      </div>`;
  };
  const isLibrary = app.study.format === "renlib";
  const saveOtherFormat = () => {
    closeDialog();
    save(app, isLibrary ? "sgf" : "renlib");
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
        ${copyable("position", "The position, with its size and rules", position)}
        ${moves && moves !== position ? copyable("list", "Its list of moves, for other programs", moves) : ""}
        <p role="status">${message}</p>
        <div class="row">
          <button @click=${() => (closeDialog(), savePicture(app, "png"))}>Picture, PNG</button>
          <button @click=${() => (closeDialog(), savePicture(app, "svg"))}>Picture, SVG</button>
          <button @click=${saveOtherFormat}>
            ${isLibrary ? "Save as SGF" : "Export for RenLib"}
          </button>
        </div>`,
  };
}

/** @param {Command[]} commands */
export const helpDialog = (commands) => ({
  title: "Keys and signs",
  body: () =>
    html`<p>
        A round badge is the engine's estimate of the mover's chances, in percent. A square one is
        proven: W3 wins and L3 loses within three moves. Dots are the moves that the file has next,
        and a pale badge is a score that it stores. Threats show what a stone would make. In gomoku
        that is a three (3), a four (4), two at once (33, 43), an open four (4+) or a line (5).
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
