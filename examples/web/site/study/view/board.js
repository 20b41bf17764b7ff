/** The study's board: an ARIA grid of buttons over a drawn backdrop. */

/** @import { Game } from "../../ttt/index.js" */
/** @import { App } from "../app.js" */
/** @import { Layout } from "./orientation.js" */

import { cursorAfter, isImprecise } from "../../cursor.js";
import { guard } from "../../lit-html/directives/guard.js";
import { html, svg } from "../../lit-html/lit-html.js";
import { targetCell, rack } from "../../rack.js";
import { stroke } from "../../shapes.js";
import { boardOf, centreOf, smallBoardShapes, smallBoardsOf } from "../../small-boards.js";
import { pieceStyle } from "../messages.js";
import { toggleSign } from "../tree/actions.js";
import { description, drawing } from "./cell.js";
import { layoutOf } from "./orientation.js";
import { previewContents, cellContents } from "./cell-contents.js";

/** A wheel's notch is about 100 pixels, and a touchpad sends a few at a time. */
const WHEEL_STEP = 50;

/** @type {number | null} The one cell that Tab stops at. */
let cursor = null;
let pointerType = "mouse";
let wheelDistance = 0;

/** @param {Game} game */
function cursorOn({ width, height }) {
  const centre = Math.floor(height / 2) * width + Math.floor(width / 2);
  return cursor !== null && cursor < width * height ? cursor : centre;
}

/**
 * @param {App} app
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
 * @param {App} app
 * @param {WheelEvent} event
 */
function stepByWheel(app, event) {
  if (event.ctrlKey || !app.isEditable) return;
  event.preventDefault();
  wheelDistance +=
    event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 50;
  if (Math.abs(wheelDistance) < WHEEL_STEP) return;
  app.go((study) => study.step(Math.sign(wheelDistance)));
  wheelDistance = 0;
}

/**
 * A click leaves the focus off the board, so that the arrow keys go on stepping.
 * @param {MouseEvent} event
 */
function keepFocusOff(event) {
  event.preventDefault();
  document.getElementById("panel")?.focus({ preventScroll: true });
}

/**
 * @param {App} app
 * @param {number} cell
 * @param {MouseEvent} click
 */
function pick(app, cell, click) {
  const { pen } = app;
  if (pen) app.edit((study) => toggleSign(study, pen, cell));
  else app.pick(cell, isImprecise(click, pointerType));
}

/**
 * The arrows and lines that the file draws at the current node.
 * @param {App} app
 * @param {Layout} layout
 */
function arrows({ study, isEditable }, { width, cells }) {
  if (!isEditable) return [];
  return study.record.arrows(study.node, study.game).map(({ from, to, hasHead }) => {
    const spots = [from, to].map((cell) => cells.indexOf(cell));
    const ends = spots.map((spot) => [
      (spot % width) * 100 + 50,
      Math.floor(spot / width) * 100 + 50,
    ]);
    return svg`<polyline class=${hasHead ? "arrow" : ""} points=${ends.join(" ")} />`;
  });
}

/** @param {Element} shape The study numbers the columns itself, since it can mirror them. */
const isNoCoordinate = (shape) => !shape.matches(".coordinate");

/**
 * @param {Game} game
 * @param {Layout} layout
 * @param {boolean} hasCoordinates
 */
function backdrop(game, { width, height, cells, isSideways }, hasCoordinates) {
  const style = pieceStyle(game);
  const [first, inset] = style === "stones" ? [50, 50] : [100, 5];
  const margin = style === "letters" ? 3.4 * Math.max(width, height) : 30;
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
  if (style === "discs") {
    const numbers = cells
      .slice(0, width)
      .map(
        (cell, x) =>
          svg`<text class="coordinate" x=${x * 100 + 50} y=${bottom + margin}>${game.moveName(cell)}</text>`,
      );
    return [rack(game).filter(isNoCoordinate), hasCoordinates ? numbers : ""];
  }
  return svg`<path class="ruling" d=${d} />
    ${width === height && width > 12 ? stars.map(([x, y]) => svg`<circle class="star" cx=${x} cy=${y} r="9" />`) : ""}
    ${hasCoordinates ? coordinates : ""}`;
}

/** @param {App} app */
export function board(app) {
  const { study, setup, visible, orientation } = app;
  const { game } = study;
  const layout = layoutOf(game, orientation);
  const { width, height, cells } = layout;
  const contents = cellContents(app);
  const shown = previewContents(app) ?? contents;
  const tabStop = cursorOn(game);
  const pointed = app.pen ? null : (app.aim ?? app.preview);
  const target = pointed === null || setup ? pointed : targetCell(game, pointed);
  /** @param {number} cell */
  const ghostOn = (cell) => (cell === target ? (setup?.stone ?? game.turn) : null);
  const lines = (setup ? [] : game.winningLines).map((line) => line.map((c) => cells.indexOf(c)));
  const overhang = pieceStyle(game) === "letters" ? undefined : 0;
  const viewBox = `0 0 ${width * 100} ${height * 100}`;
  const shape = `${game.width} ${game.height} ${game.k} ${game.rules}`;
  // A small board keeps its state wherever its centre is shown.
  const boards = smallBoardsOf(game).map((_, at, states) =>
    setup || shown !== contents ? "open" : states[boardOf(cells[centreOf(at)])],
  );

  /** @param {number} cell */
  const button = (cell) =>
    html`<div role="gridcell" class=${cell === app.aim ? "aimed" : ""}>
      <button
        class="cell"
        tabindex=${cell === tabStop ? 0 : -1}
        aria-label=${description(game, cell, contents[cell])}
        @click=${(/** @type {MouseEvent} */ event) => pick(app, cell, event)}
        @focus=${() => app.hover((cursor = cell))}
        @pointerenter=${(/** @type {PointerEvent} */ event) => event.buttons || app.hover(cell)}
      ></button>
      ${drawing(game, shown[cell], ghostOn(cell))}
    </div>`;
  /** @param {number} cell Most cells are the same after a step, and are not drawn again. */
  const guarded = (cell) => {
    const facts = JSON.stringify([contents[cell], shown[cell], ghostOn(cell)]);
    return guard([cell, shape, facts, cell === app.aim, cell === tabStop], () => button(cell));
  };

  return html`<div
    id="board"
    style="--columns: ${width}; --rows: ${height}"
    @wheel=${{ handleEvent: (/** @type {WheelEvent} */ e) => stepByWheel(app, e), passive: false }}
  >
    <div class="field">
      <svg class="backdrop" viewBox=${viewBox} aria-hidden="true">
        ${guard([game.width, game.height, String(cells), shape, visible.coordinates], () =>
          backdrop(game, layout, visible.coordinates),
        )}
      </svg>
      <div
        role="grid"
        aria-label="Board"
        @keydown=${(/** @type {KeyboardEvent} */ event) => moveCursor(app, event)}
        @pointerdown=${(/** @type {PointerEvent} */ event) => (pointerType = event.pointerType)}
        @mousedown=${keepFocusOff}
        @pointerleave=${() => app.hover(null)}
        @focusout=${() => app.hover(null)}
      >
        ${Array.from(
          { length: height },
          (_, row) =>
            html`<div role="row">${cells.slice(row * width, (row + 1) * width).map(guarded)}</div>`,
        )}
      </div>
      <svg class="small-boards" viewBox=${viewBox} aria-hidden="true">
        ${guard([String(boards)], () => smallBoardShapes(boards))}
      </svg>
      <svg class="arrows" viewBox=${viewBox} aria-hidden="true">
        <marker
          id="head"
          viewBox="0 0 4 4"
          refX="3"
          refY="2"
          markerWidth="4"
          markerHeight="4"
          orient="auto"
        >
          <path d="M0 0 4 2 0 4Z" />
        </marker>
        ${arrows(app, layout)}
      </svg>
      <svg class="winning-lines" viewBox=${viewBox} aria-hidden="true">
        ${guard([String(lines), shape], () => lines.map((line) => stroke(layout, line, overhang)))}
      </svg>
    </div>
  </div>`;
}
