/** Chooses where puzzles come from: the engine, the open file or the open game. */

/** @import { Difficulty } from "../../ttt/index.js" */
/** @import { App } from "../app.js" */

import { html } from "../../lit-html/lit-html.js";
import {
  makePuzzle,
  possibleLengths,
  puzzlesFromFile,
  puzzlesFromMistakes,
} from "../coach/puzzle.js";
import { confirmLeaving } from "../files.js";
import { movesText } from "../messages.js";
import { choice, currentGame, form, GAMES } from "./dialogs.js";
import { closeDialog, redrawDialog } from "./modal.js";

const DIFFICULTIES = ["any", "easy", "medium", "hard"];

/** @param {App} app */
export function puzzleDialog(app) {
  const chosen = { Game: currentGame(app), Difficulty: "any", "Win in": "" };
  const difficulty = () => /** @type {Difficulty} */ (chosen.Difficulty);
  const inFile = app.study.record.puzzles().length;
  /** @param {Event} event */
  const change = ({ target }) => {
    const { name, value } = /** @type {HTMLSelectElement} */ (target);
    Object.assign(chosen, { [name]: value });
    redrawDialog();
  };
  const mayBegin = () => {
    closeDialog();
    return confirmLeaving(app);
  };

  const body = () => {
    const lengths = possibleLengths(GAMES[chosen.Game], difficulty());
    const names = lengths.map(movesText);
    const fields = [
      choice("Game", Object.keys(GAMES), chosen.Game),
      choice("Difficulty", DIFFICULTIES, chosen.Difficulty),
    ];
    /** @param {Record<string, string>} values */
    const make = (values) =>
      mayBegin() &&
      app.run(
        makePuzzle(GAMES[chosen.Game], lengths[names.indexOf(values["Win in"])], difficulty()),
      );
    const length = names.includes(chosen["Win in"]) ? chosen["Win in"] : names[0];
    return html`<div @change=${change}>
        ${form(names.length > 0 ? "Begin" : "", make, [
          fields,
          names.length > 0
            ? choice("Win in", names, length)
            : html`<p role="status">This game has no such puzzles.</p>`,
        ])}
      </div>
      ${inFile > 0 ? html`<button @click=${() => mayBegin() && app.edit(() => puzzlesFromFile(app))}>This file's puzzles (${inFile})</button>` : ""}
      ${app.isEditable && app.study.line.length > 1 ? html`<button @click=${() => mayBegin() && app.run(puzzlesFromMistakes)}>The wins that were missed in this game</button>` : ""}`;
  };
  return { title: "Puzzles", body };
}
