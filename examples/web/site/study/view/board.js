/** The study's board: an ARIA grid of buttons over a drawn backdrop. */

/** @import { Game } from "../../ttt/index.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Layout } from "./layout.js" */

import { cursorAfter, isRough } from "../../cursor.js";
import { guard } from "../../lit-html/directives/guard.js";
import { html, svg } from "../../lit-html/lit-html.js";
import { landing, rack } from "../../rack.js";
import { stroke } from "../../shapes.js";
import { lookOf } from "../wording.js";
import { description, drawing } from "./cell.js";
import { layoutOf } from "./layout.js";
import { previewOf, sceneOf } from "./scene.js";

/** A wheel's notch is about 100 pixels, and a touchpad sends a few at a time. */
const WHEEL_STEP = 50;

/** @type {number | null} The one cell that Tab stops at. */
let cursor = null;
let pointerType = "mouse";
let wheeled = 0;

/** @param {Game} game */
function cursorOn({ width, height }) {
  const centre = Math.floor(height / 2) * width + Math.floor(width / 2);
  return cursor !== null && cursor < width * height ? cursor : centre;
}

/**
 * @param {Desk} desk
 * @param {KeyboardEvent} event
 */
export function moveCursor({ study: { game }, orientation }, event) {
  const layout = layoutOf(game, orientation);
  const spot = cursorAfter(event, layout.cells.indexOf(cursorOn(game)), layout);
  if (spot === null) return;
  event.preventDefault();
  /** @type {HTMLElement} */ (document.querySelectorAll(".cell")[spot]).focus();
}

/**
 * @param {Desk} desk
 * @param {WheelEvent} event
 */
function stepByWheel(desk, event) {
  if (event.ctrlKey || !desk.isFree) return;
  event.preventDefault();
  wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 50;
  if (Math.abs(wheeled) < WHEEL_STEP) return;
  desk.go((study) => study.step(Math.sign(wheeled)));
  wheeled = 0;
}

/**
 * A click leaves the focus off the board, so that the arrow keys go on stepping.
 * @param {MouseEvent} event
 */
function keepFocusOff(event) {
  event.preventDefault();
  document.getElementById("panel")?.focus({ preventScroll: true });
}

/** @param {Element} shape The study names cells as its list does, and not by column alone. */
const isNoCoordinate = (shape) => !shape.matches(".coordinate");

/**
 * @param {Game} game
 * @param {Layout} layout
 * @param {boolean} hasCoordinates
 */
function backdrop(game, { width, height, cells, isSideways }, hasCoordinates) {
  const look = lookOf(game);
  const [first, inset] = look === "stones" ? [50, 50] : [100, 5];
  const margin = look === "letters" ? 10 : 30;
  const [right, bottom] = [width * 100, height * 100];
  let d = "";
  for (let x = first; x < right; x += 100) d += `M${x} ${inset}V${bottom - inset}`;
  for (let y = first; y < bottom; y += 100) d += `M${inset} ${y}H${right - inset}`;

  const [near, far, middle] = [350, right - 350, right / 2];
  const stars = [near, far].flatMap((x) => [near, far].map((y) => [x, y]));
  if (width % 2 === 1) stars.push([middle, middle]);

  /** @type {(spot: number, isLetter: boolean, x: number, y: number) => unknown} */
  const coordinate = (spot, isLetter, x, y) => {
    const name = game.cellName(cells[spot]);
    return svg`<text class="coordinate" x=${x} y=${y}>${isLetter ? name[0] : name.slice(1)}</text>`;
  };
  const coordinates = [
    Array.from({ length: width }, (_, x) =>
      coordinate(x, !isSideways, x * 100 + 50, bottom + margin),
    ),
    Array.from({ length: height }, (_, y) =>
      coordinate(y * width, isSideways, -margin, y * 100 + 50),
    ),
  ];
  if (look === "discs")
    return [rack(game).filter(isNoCoordinate), hasCoordinates ? coordinates : ""];
  return svg`<path class="ruling" d=${d} />
    ${width === height && width > 12 ? stars.map(([x, y]) => svg`<circle class="star" cx=${x} cy=${y} r="9" />`) : ""}
    ${hasCoordinates ? coordinates : ""}`;
}

/** @param {Desk} desk */
export function board(desk) {
  const { study, draft, shows, orientation } = desk;
  const { game } = study;
  const layout = layoutOf(game, orientation);
  const { width, height, cells } = layout;
  const scene = sceneOf(desk);
  const shown = previewOf(desk) ?? scene;
  const tabStop = cursorOn(game);
  const pointed = desk.aim ?? desk.preview;
  const target = pointed === null || draft ? pointed : landing(game, pointed);
  /** @param {number} cell */
  const ghostOn = (cell) => (cell === target ? (draft?.stone ?? game.turn) : null);
  const lines = (draft ? [] : game.winningLines).map((line) => line.map((c) => cells.indexOf(c)));
  const viewBox = `0 0 ${width * 100} ${height * 100}`;
  const shape = `${game.width} ${game.height} ${game.rules}`;

  /** @param {number} cell */
  const button = (cell) =>
    html`<div role="gridcell" class=${cell === desk.aim ? "aimed" : ""}>
      <button
        class="cell"
        tabindex=${cell === tabStop ? 0 : -1}
        aria-label=${description(game, cell, scene[cell])}
        @click=${(/** @type {MouseEvent} */ event) => desk.pick(cell, isRough(event, pointerType))}
        @focus=${() => desk.look((cursor = cell))}
        @pointerenter=${(/** @type {PointerEvent} */ event) => event.buttons || desk.look(cell)}
      ></button>
      ${drawing(game, shown[cell], ghostOn(cell))}
    </div>`;
  /** @param {number} cell Most cells are the same after a step, and are not drawn again. */
  const guarded = (cell) => {
    const facts = JSON.stringify([scene[cell], shown[cell], ghostOn(cell)]);
    return guard([cell, shape, facts, cell === desk.aim, cell === tabStop], () => button(cell));
  };

  return html`<div
    id="board"
    style="--columns: ${width}; --rows: ${height}"
    @wheel=${{ handleEvent: (/** @type {WheelEvent} */ e) => stepByWheel(desk, e), passive: false }}
  >
    <div class="field">
      <svg class="backdrop" viewBox=${viewBox} aria-hidden="true">
        ${guard([game.width, game.height, String(cells), shows.coordinates], () =>
          backdrop(game, layout, shows.coordinates),
        )}
      </svg>
      <div
        role="grid"
        aria-label="Board"
        @keydown=${(/** @type {KeyboardEvent} */ event) => moveCursor(desk, event)}
        @pointerdown=${(/** @type {PointerEvent} */ event) => (pointerType = event.pointerType)}
        @mousedown=${keepFocusOff}
        @pointerleave=${() => desk.look(null)}
        @focusout=${() => desk.look(null)}
      >
        ${Array.from(
          { length: height },
          (_, row) =>
            html`<div role="row">${cells.slice(row * width, (row + 1) * width).map(guarded)}</div>`,
        )}
      </div>
      <svg class="winning-lines" viewBox=${viewBox} aria-hidden="true">
        ${guard([String(lines)], () => lines.map((line) => stroke(layout, line)))}
      </svg>
    </div>
  </div>`;
}
