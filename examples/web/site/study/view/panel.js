/** The column beside the board: the status, and the tools for the study, a set-up or a puzzle. */

/** @import { Mark } from "../../ttt/index.js" */
/** @import { App, Setup } from "../app.js" */

import { live } from "../../lit-html/directives/live.js";
import { html } from "../../lit-html/lit-html.js";
import { PASS } from "../../ttt/index.js";
import { setComment, setLabel } from "../tree/actions.js";
import { isAscii, labelOn } from "../tree/properties.js";
import { badge, statusText, outcomeText, sentence, sideName } from "../messages.js";
import { button, buttons, sideIcon } from "./buttons.js";
import { withCharset } from "./charset-dialog.js";
import { graph } from "./graph.js";
import { moveList } from "./moves.js";
import { moveNumbers } from "./cell-contents.js";

/** @param {Event} event */
const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * What the status says when there is no notice.
 * @param {App} app
 */
function detailText({ study, isEditable, puzzle }) {
  const { cell, mark } = study.entry();
  if (puzzle?.state === "open" && puzzle.left === puzzle.plies)
    return "Only one move wins so soon.";
  if (!isEditable) return "";
  if (cell === null)
    return sentence(study.ruleViolation) || "Play a move, or open, drop or paste a game.";
  const action = cell === PASS ? "passed" : `played ${study.game.cellName(cell)}`;
  const number = moveNumbers(study)[study.depth];
  return `Move ${number}: ${sideName(study.game, mark)} ${action}. ${sentence(study.ruleViolation)}`;
}

/** @param {App} app */
function status(app) {
  const { study, setup, puzzle, task, notice, storageError } = app;
  const { game } = study;
  return html`<div id="report">
      <span aria-hidden="true">
        ${sideIcon(game, setup?.stone ?? puzzle?.side ?? game.turn ?? game.winner ?? "x")}
      </span>
      <div role="status" aria-atomic="true" aria-busy=${task?.progress !== undefined}>
        <p id="status">${statusText(app)}</p>
        <p id="detail">${notice.trim() || detailText(app)}</p>
      </div>
      ${task ? button(app, "stop") : ""}
      ${
        task?.progress === undefined
          ? ""
          : html`<progress aria-label="Review" value=${task.progress}></progress>`
      }
    </div>
    ${
      storageError
        ? html`<p class="warning" role="alert">
            This browser is not keeping your work, so save it before you leave. ${storageError}
          </p>`
        : ""
    }`;
}

/** @param {App} app */
function candidates(app) {
  const { study, analysis, task } = app;
  const { game } = study;
  const state = game.isFinished ? "The game is over" : task ? "Paused" : "Thinking…";
  return html`<section id="analysis" aria-label="Analysis">
    <h2>
      ${analysis ? `${sideName(game, game.turn)}'s best moves` : state}
      <span>${analysis?.depth ? `depth ${analysis.depth}` : ""}</span>
    </h2>
    ${analysis?.ranking.map((move) => {
      const [first, ...rest] = move.variation.map((cell) => game.cellName(cell));
      const [enter, leave] = [() => app.hover(move.cell), () => app.hover(null)];
      /** @param {PointerEvent} event */
      const pick = (event) => app.pick(move.cell, event.pointerType === "touch");
      return html`<button
        title=${outcomeText(move)}
        @click=${pick}
        @pointerenter=${enter}
        @focus=${enter}
        @pointerleave=${leave}
        @blur=${leave}
      >
        <b>${first}</b> <span class="candidate ${move.outcome}">${badge(move)}</span>
        <span class="unseen">${move.outcome === "unknown" ? "estimated" : outcomeText(move)}</span>
        <span class="remark">${rest.join(" ")}</span>
      </button>`;
    })}
  </section>`;
}

/** @param {KeyboardEvent} event Escape gives the keys back to the game. */
function leaveField({ key }) {
  if (key === "Escape") document.getElementById("panel")?.focus();
}

/** @param {App} app */
function notes(app) {
  const { study } = app;
  const { cell, properties } = study.entry();
  const hasLabel = study.depth > 0 && cell !== null && cell !== PASS;
  const parent = study.entry(study.line[Math.max(study.depth - 1, 0)]);
  const comment = properties.C?.join("\n") ?? "";
  const label = hasLabel ? labelOn(parent.properties, study.game, cell) : "";
  /** @type {(event: Event, old: string, set: typeof setComment) => void} */
  const type = (event, old, set) => {
    const text = valueOf(event);
    // Old text that was shown in a wrong charset must not be written back with the new.
    const isTrusted = !study.needsCharset || isAscii(old);
    if (study.needsCharset) app.refresh();
    withCharset(app, () => isTrusted && app.edit(() => set(study, text, app.typing)));
  };
  /** @param {Event} event Typing over selected text is a step of undo of its own. */
  const beforeInput = ({ target }) => {
    const { selectionStart, selectionEnd } = /** @type {HTMLInputElement} */ (target);
    if (selectionStart !== selectionEnd) app.endTyping();
  };
  return html`<div
    id="notes"
    @keydown=${leaveField}
    @focusin=${() => app.endTyping()}
    @beforeinput=${beforeInput}
  >
    <textarea
      id="comment"
      aria-label="Comment"
      placeholder="Comment"
      rows="3"
      .value=${live(comment)}
      @input=${(/** @type {Event} */ event) => type(event, comment, setComment)}
    ></textarea>
    <input
      id="label"
      aria-label="Label"
      placeholder="Label"
      autocomplete="off"
      ?disabled=${!hasLabel}
      .value=${live(label)}
      @input=${(/** @type {Event} */ event) => type(event, label, setLabel)}
    />
    <div class="row">${buttons(app, "undo", "redo")}</div>
  </div>`;
}

/** @param {App} app */
function studyTools(app) {
  const hasPasses = app.study.game.rules.includes("renju");
  return html`${app.study.needsCharset ? html`<p class="warning">This file's charset is not known, so its text may read wrongly. ${button(app, "charset")}</p>` : ""}
    <div class="row">${buttons(app, "analysis", "threats", "findWin", "review")}</div>
    ${app.visible.analysis ? candidates(app) : ""} ${graph(app)} ${moveList(app)} ${notes(app)}
    <div class="row small">
      ${buttons(app, "promote", "delete", "setUp", "rules")}
      ${!app.study.needsCharset && app.study.hasCharsetChoice ? button(app, "charset") : ""}
      ${hasPasses ? button(app, "pass") : ""}
    </div>`;
}

/**
 * @param {App} app
 * @param {Setup} setup
 */
function setUpTools(app, setup) {
  /** @type {(key: "stone" | "turn", legend: string) => unknown} */
  const sides = (key, legend) =>
    html`<fieldset class="segments">
      <legend>${legend}</legend>
      <div>
        ${
          /** @type {Mark[]} */ (["x", "o"]).map(
            (mark) =>
              html`<label>
                <input
                  type="radio"
                  name=${key}
                  .checked=${setup[key] === mark}
                  @change=${() => app.edit(() => void (setup[key] = mark))}
                />${sideName(app.study.game, mark)}
              </label>`,
          )
        }
      </div>
    </fieldset>`;
  return html`${sides("stone", "Place")} ${sides("turn", "To move")}
    <div class="row">${buttons(app, "clear", "cancel")} ${button(app, "done", "primary")}</div>`;
}

/** @param {App} app */
function puzzleTools(app) {
  const state = app.puzzle?.state;
  return html`<div class="row">
      ${button(app, "again", state === "failed" ? "primary" : "")} ${button(app, "solution")}
    </div>
    <div class="row">
      ${button(app, "next", state === "solved" || state === "shown" ? "primary" : "")}
      ${button(app, "leave")}
    </div>`;
}

/** @param {App} app */
export function panel(app) {
  const { setup, puzzle } = app;
  return html`<section id="panel" aria-label="Tools" tabindex="-1">
    ${status(app)} ${setup ? setUpTools(app, setup) : puzzle ? puzzleTools(app) : studyTools(app)}
  </section>`;
}
