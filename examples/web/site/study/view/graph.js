/** Black's chances along the line, as a review or `ttt deepen` left them. A click goes to the move. */

/** @import { App } from "../app.js" */

import { html, svg } from "../../lit-html/lit-html.js";
import { scoreOf, verdictOf } from "../tree/properties.js";
import { sideName } from "../messages.js";
import { button } from "./buttons.js";

/** @param {App} app */
export function graph(app) {
  const { study } = app;
  const end = study.line.length - 1;
  /** @param {number} depth As a percentage of the width. */
  const xOf = (depth) => (100 * depth) / end;
  const points = study.line.flatMap((node, depth) => {
    const { properties } = study.entry(node);
    const score = scoreOf(properties);
    const verdict = verdictOf(properties);
    return score === null ? [] : [{ x: xOf(depth), y: 96 - 0.092 * score, verdict }];
  });
  if (points.length < 2) return "";
  if (points[0].x === xOf(1)) points.unshift({ ...points[0], x: 0, verdict: null });

  const curve = points.map(({ x, y }) => `${x} ${y}`).join("L");
  const [from, to] = [points[0].x, points[points.length - 1].x];
  /** @param {MouseEvent} event */
  const jump = ({ clientX, currentTarget }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    app.go(() => study.step(Math.round((end * (clientX - left)) / width) - study.depth));
  };
  const title = `${sideName(study.game, "x")}'s chances, move by move`;
  return html`<figure id="graph">
    <svg role="img" aria-label=${title} @click=${jump}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="o" d="M${from} 0L${curve}V0Z" />
        <path class="x" d="M${from} 100L${curve}L${to} 100Z" />
        <path class="even" d="M0 50H100" />
        <path class="now" d="M${xOf(study.depth)} 0V100" />
      </svg>
      ${points.map(({ x, y, verdict }) =>
        verdict ? svg`<circle class="verdict ${verdict}" cx="${x}%" cy="${y}%" r="4" />` : "",
      )}
    </svg>
    <figcaption><span aria-hidden="true">${title}</span>${button(app, "gentle")}</figcaption>
  </figure>`;
}
