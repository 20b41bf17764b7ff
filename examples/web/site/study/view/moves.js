/** The current line as a list, with the other moves that each position has. */

/** @import { App } from "../app.js" */
/** @import { Entry, Study } from "../tree/study.js" */

import { guard } from "../../lit-html/directives/guard.js";
import { html, nothing } from "../../lit-html/lit-html.js";
import { isSetUp, verdictOf } from "../tree/properties.js";
import { BAD_MOVES, decisionsText } from "../messages.js";
import { sideIcon } from "./buttons.js";
import { moveNumbers } from "./cell-contents.js";

/** A row shows this many variations. The board and the arrow keys reach them all. */
const MAX_VARIATIONS = 4;

/**
 * @param {Study} study
 * @param {Entry} entry
 */
function nameOf({ game, line }, { node, cell, mark, properties }) {
  if (cell !== null) return game.moveName(cell);
  if (mark) return "off the board";
  if (node === line[0]) return "Start";
  return isSetUp(properties) || properties.PL ? "Set-up" : "Note";
}

/**
 * @param {App} app
 * @param {number} depth
 * @param {number} number
 */
function row(app, depth, number) {
  const { study } = app;
  const { game, line } = study;
  const entry = study.entry(line[depth]);
  const { node, mark, properties } = entry;
  const parent = depth > 0 ? study.entry(line[depth - 1]) : null;
  const others = parent ? study.children(parent.node).filter((each) => each.node !== node) : [];
  const verdict = verdictOf(properties);
  const decisions = decisionsText(study, node);
  const isCurrent = depth === study.depth;
  /** @param {Entry} each */
  const title = (each) => {
    const label = parent && study.moveLabel(parent, each.cell);
    return html`<b>${nameOf(study, each)}</b>${label ? html` <i>${label}</i>` : ""}`;
  };
  /** @param {number} target */
  const goTo = (target) => () => app.go(() => study.goTo(target));

  return html`<li class=${depth > study.depth ? "ahead" : ""}>
    <button
      class="move"
      tabindex=${isCurrent ? 0 : -1}
      aria-current=${isCurrent ? "step" : nothing}
      @click=${goTo(node)}
    >
      <span class="count">${number || ""}</span> ${mark ? sideIcon(game, mark) : ""} ${title(entry)}
      ${properties.HO ? html`<span role="img" aria-label="marked">★</span>` : ""}
      ${verdict ? html`<span class="verdict ${verdict}">${BAD_MOVES[verdict]?.one}</span>` : ""}
      ${
        !verdict && (properties.C ?? properties.N)
          ? html`<span class="remark">${(properties.N ?? properties.C)?.[0].slice(0, 80)}</span>`
          : ""
      }
    </button>
    ${others
      .slice(0, MAX_VARIATIONS)
      .map(
        (each) =>
          html`<button class="variation" tabindex="-1" @click=${goTo(each.node)}>
            <span class="unseen">Variation</span> ${title(each)}
          </button>`,
      )}
    ${
      others.length > MAX_VARIATIONS
        ? html`<span class="more">+${others.length - MAX_VARIATIONS}</span>`
        : ""
    }
    ${decisions ? html`<p class="decisions">${decisions}</p>` : ""}
  </li>`;
}

/** @param {App} app */
export function moveList(app) {
  const { study } = app;
  // An edit renews the entries, so a step draws only the rows that it passes.
  const rows = moveNumbers(study).map((number, depth) =>
    guard([study.entry(study.line[depth]), Math.sign(depth - study.depth)], () =>
      row(app, depth, number),
    ),
  );
  return html`<ol id="moves" aria-label="Moves">
    ${rows}
  </ol>`;
}

/** @type {{ current?: Element, height?: number }} */
let revealed = {};

/** Scrolls the list, and not the page, when the current move or the room for it changes. */
export function revealCurrentMove() {
  const list = document.getElementById("moves");
  const current = /** @type {HTMLElement | null} */ (list?.querySelector("[aria-current]") ?? null);
  if (!list || !current) return;
  if (current === revealed.current && list.clientHeight === revealed.height) return;
  revealed = { current, height: list.clientHeight };
  if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
  const [top, room] = [current.offsetTop, list.clientHeight - 2 * current.offsetHeight];
  list.scrollTop = Math.min(Math.max(list.scrollTop, top - room), top - current.offsetHeight);
}
