/** The column beside the board: the status, and the tools for the study, a set-up or a puzzle. */

/** @import { Mark } from "../../ttt/index.js" */
/** @import { Desk, Draft } from "../desk.js" */

import { live } from "../../lit-html/directives/live.js";
import { html } from "../../lit-html/lit-html.js";
import { PASS } from "../../ttt/index.js";
import { setComment, setLabel } from "../tree/editing.js";
import { labelOn } from "../tree/markup.js";
import { badge, headline, prospect, sentence, sideName } from "../wording.js";
import { button, buttons, token } from "./controls.js";
import { graph } from "./graph.js";
import { moveList } from "./moves.js";
import { moveNumbers } from "./scene.js";

/** @param {Event} event */
const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {Desk} desk What the status says when there is no notice. */
function story({ study, isFree, puzzle }) {
  const { cell, mark } = study.entry();
  if (puzzle?.state === "open" && puzzle.left === puzzle.plies)
    return "Only one move wins so soon.";
  if (!isFree) return "";
  if (cell === null) return sentence(study.oddity) || "Play a move, or open, drop or paste a game.";
  const deed = cell === PASS ? "passed" : `played ${study.game.cellName(cell)}`;
  const number = moveNumbers(study)[study.depth];
  return `Move ${number}: ${sideName(study.game, mark)} ${deed}. ${sentence(study.oddity)}`;
}

/** @param {Desk} desk */
function status(desk) {
  const { study, draft, puzzle, task, notice, storageFault } = desk;
  const { game } = study;
  return html`<div id="report">
      <span aria-hidden="true">
        ${token(game, draft?.stone ?? puzzle?.side ?? game.turn ?? game.winner ?? "x")}
      </span>
      <div role="status" aria-atomic="true" aria-busy=${task?.progress !== undefined}>
        <p id="status">${headline(desk)}</p>
        <p id="detail">${notice.trim() || story(desk)}</p>
      </div>
      ${task ? button(desk, "stop") : ""}
      ${
        task?.progress === undefined
          ? ""
          : html`<progress aria-label="Review" value=${task.progress}></progress>`
      }
    </div>
    ${
      storageFault
        ? html`<p class="warning" role="alert">
            This browser is not keeping your work, so save it before you leave. ${storageFault}
          </p>`
        : ""
    }`;
}

/** @param {Desk} desk */
function candidates(desk) {
  const { study, analysis, task } = desk;
  const { game } = study;
  const state = game.isFinished ? "The game is over" : task ? "Paused" : "Thinking…";
  return html`<section id="analysis" aria-label="Analysis">
    <h2>
      ${analysis ? `${sideName(game, game.turn)}'s best moves` : state}
      <span>${analysis?.depth ? `depth ${analysis.depth}` : ""}</span>
    </h2>
    ${analysis?.ranking.map((move) => {
      const [first, ...rest] = move.variation.map((cell) => game.cellName(cell));
      const [look, leave] = [() => desk.look(move.cell), () => desk.look(null)];
      /** @param {PointerEvent} event */
      const pick = (event) => desk.pick(move.cell, event.pointerType === "touch");
      return html`<button
        title=${prospect(move)}
        @click=${pick}
        @pointerenter=${look}
        @focus=${look}
        @pointerleave=${leave}
        @blur=${leave}
      >
        <b>${first}</b> <span class="candidate ${move.outcome}">${badge(move)}</span>
        <span class="unseen">${move.outcome === "unknown" ? "estimated" : prospect(move)}</span>
        <span class="remark">${rest.join(" ")}</span>
      </button>`;
    })}
  </section>`;
}

/** @param {KeyboardEvent} event Escape gives the keys back to the game. */
function leaveField({ key }) {
  if (key === "Escape") document.getElementById("panel")?.focus();
}

/** @param {Desk} desk */
function notes(desk) {
  const { study } = desk;
  const { cell, properties } = study.entry();
  const hasLabel = study.depth > 0 && cell !== null && cell !== PASS;
  const parent = study.entry(study.line[Math.max(study.depth - 1, 0)]);
  return html`<div id="notes" @keydown=${leaveField}>
    <textarea
      id="comment"
      aria-label="Comment"
      placeholder="Comment"
      rows="3"
      .value=${live(properties.C?.join("\n") ?? "")}
      @input=${(/** @type {Event} */ event) => desk.edit(() => setComment(study, valueOf(event)))}
    ></textarea>
    <input
      id="label"
      aria-label="Label"
      placeholder="Label"
      autocomplete="off"
      ?disabled=${!hasLabel}
      .value=${live(hasLabel ? labelOn(parent.properties, study.game, cell) : "")}
      @input=${(/** @type {Event} */ event) => desk.edit(() => setLabel(study, valueOf(event)))}
    />
    <div class="row">${buttons(desk, "undo", "redo")}</div>
  </div>`;
}

/** @param {Desk} desk */
function studyTools(desk) {
  const hasPasses = desk.study.game.rules.includes("renju");
  return html`<div class="row">${buttons(desk, "analysis", "threats", "findWin", "review")}</div>
    ${desk.shows.analysis ? candidates(desk) : ""} ${graph(desk)} ${moveList(desk)} ${notes(desk)}
    <div class="row small">
      ${buttons(desk, "promote", "delete", "setUp", "rules")}
      ${hasPasses ? button(desk, "pass") : ""}
    </div>`;
}

/**
 * @param {Desk} desk
 * @param {Draft} draft
 */
function setUpTools(desk, draft) {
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
                  .checked=${draft[key] === mark}
                  @change=${() => desk.edit(() => void (draft[key] = mark))}
                />${sideName(desk.study.game, mark)}
              </label>`,
          )
        }
      </div>
    </fieldset>`;
  return html`${sides("stone", "Place")} ${sides("turn", "To move")}
    <div class="row">${buttons(desk, "clear", "cancel")} ${button(desk, "done", "primary")}</div>`;
}

/** @param {Desk} desk */
function puzzleTools(desk) {
  const state = desk.puzzle?.state;
  return html`<div class="row">
      ${button(desk, "again", state === "failed" ? "primary" : "")} ${button(desk, "solution")}
    </div>
    <div class="row">
      ${button(desk, "next", state === "solved" || state === "shown" ? "primary" : "")}
      ${button(desk, "leave")}
    </div>`;
}

/** @param {Desk} desk */
export function panel(desk) {
  const { draft, puzzle } = desk;
  return html`<section id="panel" aria-label="Tools" tabindex="-1">
    ${status(desk)}
    ${draft ? setUpTools(desk, draft) : puzzle ? puzzleTools(desk) : studyTools(desk)}
  </section>`;
}
