/** The column beside the board: the status, and the tools for the study, a set-up or a puzzle. */

/** @import { Mark } from "../../ttt/index.js" */
/** @import { App, Setup } from "../app.js" */

import { html } from "../../lit-html/lit-html.js";
import { moveName } from "../../messages.js";
import { BOARD_NAMES, smallBoardsOf, smallBoardText } from "../../small-boards.js";
import { PASS } from "../../ttt/index.js";
import { agesText, vanishingText } from "../../vanishing.js";
import { ANALYSES } from "../app.js";
import { verdictOf } from "../tree/properties.js";
import { badge, decisionsText, statusText, outcomeText, sentence, sideName } from "../messages.js";
import { button, buttons, sideIcon } from "./buttons.js";
import { explorerPanel } from "./explorer.js";
import { graph } from "./graph.js";
import { moveList } from "./moves.js";
import { markupTools, notes } from "./notes.js";
import { moveNumbers } from "./cell-contents.js";

/** @param {Event} event */
const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * What the status says when there is no notice.
 * @param {App} app
 */
function detailText({ study, isEditable, puzzle }) {
  const { cell, mark, properties } = study.entry();
  const { game } = study;
  const twist = smallBoardText(game) + (puzzle ? "" : vanishingText(game));
  if (puzzle?.state === "open" && puzzle.left === puzzle.plies)
    return `${puzzle.set ? "" : "Only one move wins so soon."} ${twist}`;
  if (!isEditable) return "";
  if (cell === null)
    return (
      `${twist} ${sentence(study.ruleViolation)}`.trim() ||
      (study.line.length > 1
        ? "Step forward to see the moves."
        : "Play a move, or open, drop or paste a game.")
    );
  const action = cell === PASS ? "passed" : `played ${moveName(game, cell)}`;
  const number = moveNumbers(study)[study.depth];
  const remark = verdictOf(properties) ?? (properties.HO && "marked");
  const move = `Move ${number}: ${sideName(game, mark)} ${action}${remark ? ` (${remark})` : ""}.`;
  return [move, decisionsText(study, study.node), twist, sentence(study.ruleViolation)].join(" ");
}

/** @param {App} app */
function status(app) {
  const { study, setup, puzzle, task, notice } = app;
  const { game } = study;
  return html`<div id="report">
    <span aria-hidden="true">
      ${sideIcon(game, setup?.stone ?? puzzle?.side ?? game.turn ?? game.winner ?? "x")}
    </span>
    <div role="status" aria-atomic="true" aria-busy=${task?.progress !== undefined}>
      <p id="status">${statusText(app)}</p>
      <p id="detail">${notice.trim() || detailText(app)} ${puzzle ? agesText(game) : ""}</p>
    </div>
    ${task ? button(app, "stop") : ""}
    ${
      task?.progress === undefined
        ? ""
        : html`<progress aria-label="Review" value=${task.progress}></progress>`
    }
  </div>`;
}

/** @param {App} app */
function candidates(app) {
  const { study, analysis, task } = app;
  const { game } = study;
  const { count } = ANALYSES[app.analysisKind];
  const side = sideName(game, game.turn);
  const state = game.isFinished
    ? "The game is over"
    : task
      ? "Paused"
      : app.analysisRemark || "Thinking…";
  const defences = `${side}'s defences${analysis?.isDone ? "" : " so far"}: ${analysis?.ranking.length}`;
  /** @param {Event} event */
  const choose = (event) => {
    app.analysisKind = /** @type {App["analysisKind"]} */ (valueOf(event));
    app.refresh();
  };
  return html`<section
    id="analysis"
    aria-label="Analysis"
    style="--moves: ${count === 10 ? 10 : 4}"
  >
    <div class="heading">
      <h2>
        ${!analysis ? state : count ? `${side}'s best moves` : defences}${count && analysis?.depth ? `, depth ${analysis.depth}` : ""}
      </h2>
      <select aria-label="What to list" @change=${choose}>
        ${Object.keys(ANALYSES).map((kind) => html`<option ?selected=${kind === app.analysisKind}>${kind}</option>`)}
      </select>
    </div>
    <div class="ranking">
      ${analysis?.ranking.map((move, rank) => {
        const [first, ...rest] = move.variation.map((cell) => game.moveName(cell));
        const [enter, leave] = [() => app.hoverRank(rank), () => app.hover(null)];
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
          <span class="unseen"
            >${move.outcome === "unknown" ? "estimated" : outcomeText(move)}</span
          >
          <span class="remark">${rest.join(" ")}</span>
        </button>`;
      })}
    </div>
  </section>`;
}

/** @param {App} app */
function studyTools(app) {
  const hasPasses = app.study.game.rules.includes("renju");
  return html`<div class="row tools">
      ${buttons(app, "explorer", "analysis", "threats", "findWin", "review")}
    </div>
    ${app.study.needsCharset ? html`<p class="warning">This file's charset is not known, so its text may read wrongly. ${button(app, "charset")}</p>` : ""}
    ${app.visible.explorer ? explorerPanel(app) : ""} ${app.visible.analysis ? candidates(app) : ""}
    ${app.visible.explorer ? "" : graph(app)} ${moveList(app)} ${markupTools(app)}
    <div class="row small">
      ${buttons(app, "promote", "delete", "setUp", "details", "rules")}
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
  /** @param {Event} event */
  const setBoard = (event) =>
    app.edit(() => void (setup.board = valueOf(event) ? Number(valueOf(event)) : null));
  const boards = html`<select aria-label="The board to play in" @change=${setBoard}>
    <option value="">Play in any board</option>
    ${BOARD_NAMES.map((name, at) => html`<option value=${at} ?selected=${at === setup.board}>Play in the ${name} board</option>`)}
  </select>`;
  return html`${sides("stone", "Place")} ${sides("turn", "To move")}
    ${smallBoardsOf(app.study.game).length > 0 ? boards : ""}
    <div class="row">${buttons(app, "clear", "cancel")} ${button(app, "done", "primary")}</div>`;
}

/** @param {App} app */
function puzzleTools(app) {
  const { state, set } = app.puzzle ?? {};
  return html`${set ? html`<p class="remark">Puzzle ${set.number} of ${set.count}</p>` : ""}
    <div class="row">
      ${button(app, "again", state === "failed" || state === "slower" ? "primary" : "")}
      ${button(app, "solution")}
    </div>
    <div class="row">
      ${button(app, "next", state === "solved" || state === "shown" ? "primary" : "")}
      ${button(app, "leave")}
    </div>`;
}

/** @param {App} app */
export function panel(app) {
  const { setup, puzzle, storageError, isEditable } = app;
  return html`<section id="panel" aria-label="Tools" tabindex="-1">
    <div id="reading" class=${isEditable ? "with-notes" : ""}>
      ${status(app)} ${isEditable ? notes(app) : ""}
    </div>
    ${
      storageError
        ? html`<p class="warning" role="alert">
            This browser is not keeping your work, so save it before you leave. ${storageError}
          </p>`
        : ""
    }
    ${setup ? setUpTools(app, setup) : puzzle ? puzzleTools(app) : studyTools(app)}
  </section>`;
}
