/** The board: an ARIA grid of buttons, between a drawn backdrop and the winning lines. */

/** @import { Game } from "./ttt/index.js" */
/** @import { ComputerMatch } from "./computer-match.js" */
/** @import { Variant } from "./variants.js" */

import { cursorAfter, isImprecise } from "./cursor.js";
import { element, fill, svg } from "./dom.js";
import { foulsOf } from "./fouls.js";
import { rack } from "./rack.js";
import { backdrop, piece, MARKERS, stroke, viewBox } from "./shapes.js";
import { cellLabel } from "./messages.js";
import {
  boardOf,
  centreOf,
  smallBoardLabel,
  smallBoardShapes,
  smallBoardsOf,
} from "./small-boards.js";
import { vanishingCells } from "./vanishing.js";

export class Board {
  /** Counts the moves of the cursor by key, so that a late hint can leave it where it is. */
  cursorMoves = 0;
  #grid = element("#board [role=grid]");
  #backdrop = element("#board .backdrop");
  #smallBoards = element("#board .small-boards");
  #lines = element("#board .winning-lines");
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #width = 0;
  #height = 0;
  /** @type {number[]} In a rack, the cell where each column's next disc would land. */
  #dropCells = [];
  /** The one cell that Tab stops at. */
  #cursor = 0;
  /** The cell that the mouse or the keyboard came to last. */
  #pointed = -1;
  #pointerType = "mouse";

  /** @param {(cell: number, isImprecise: boolean) => void} onPick */
  constructor(onPick) {
    this.#grid.addEventListener("pointerdown", (event) => {
      this.#pointerType = event.pointerType;
    });
    this.#grid.addEventListener("click", (event) => {
      const cell = this.#cellOf(event);
      if (cell < 0) return;
      onPick(cell, isImprecise(event, this.#pointerType));
    });
    this.#grid.addEventListener("focusin", (event) => {
      this.#setCursor(this.#cellOf(event));
      this.#pointAtColumn(this.#cellOf(event));
    });
    this.#grid.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "touch") this.#pointAtColumn(this.#cellOf(event));
    });
    this.#grid.addEventListener("pointerleave", () => this.#pointAtColumn(-1));
    this.#grid.addEventListener("keydown", (event) => this.#navigate(event));
  }

  /** @param {ComputerMatch} match */
  show(match) {
    const { game, variant, hint, aim, opening, isYourTurn } = match;
    const { hasStones, hasDiscs } = variant;
    if (game.width !== this.#width) this.#build(game, variant);
    this.#dropCells = hasDiscs ? game.legalMoves : [];

    const { marks, lastMove, winningLines } = game;
    const fouls = foulsOf(game);
    const [boards, vanishing] = [smallBoardsOf(game), vanishingCells(game)];
    const winners = new Set(winningLines.flat());
    const offers = match.isOpening ? opening.offers : [];
    const errors = marks.map((_, cell) => match.actionError(cell));
    const isConfined = errors.includes("REGION");
    const next = game.turn ?? match.you;
    this.#buttons.forEach((button, cell) => {
      const mark = marks[cell];
      const error = errors[cell];
      const foul = fouls[cell];
      const facts = {
        mark,
        foul,
        isLast: cell === lastMove,
        isHint: cell === hint,
        isWinner: winners.has(boards.length > 0 ? centreOf(boardOf(cell)) : cell),
        isVanishing: vanishing.includes(cell),
        smallBoard: smallBoardLabel(boards, cell),
        isOffer: offers.includes(cell),
        isOpen: isConfined && error === null,
      };
      button.setAttribute("aria-label", cellLabel(match, cell, facts));
      const isPlayable = hasDiscs ? isYourTurn && !marks[cell % game.width] : error === null;
      button.setAttribute("aria-disabled", String(!isPlayable));
      button.classList.toggle("hinted", facts.isHint);
      button.classList.toggle("aimed", cell === aim);
      button.classList.toggle("vanishing", facts.isVanishing);
      button.classList.toggle("latest", facts.isLast && boards.length > 0);
      button.classList.toggle("open", facts.isOpen);

      const [pieces, markers] = button.children;
      if (mark) fill(pieces, mark, () => piece(mark, variant));
      else if (facts.isOffer)
        fill(pieces, "offer", () => [svg("g", { class: "offer" }, ...piece("x", variant))]);
      else if (error) fill(pieces, "");
      else
        fill(pieces, `ghost ${next}`, () => [
          svg("g", { class: "ghost" }, ...piece(next, variant)),
        ]);

      const isDotted = facts.isLast && (hasStones || hasDiscs) && !facts.isWinner;
      const signs = /** @type {const} */ ([
        facts.isHint && "hint",
        foul && "forbidden",
        isDotted && "last",
      ]).filter((sign) => !!sign);
      fill(markers, String(signs), () => signs.map((sign) => MARKERS[sign]()));
    });
    fill(this.#smallBoards, String(boards), () => smallBoardShapes(boards));
    fill(this.#lines, winningLines.join(" "), () => winningLines.map((line) => stroke(game, line)));
    this.#pointAtColumn(this.#pointed);
  }

  /**
   * Brings the keyboard's cursor to a cell, and the focus too if the board has it.
   * @param {number} cell
   */
  pointAt(cell) {
    this.#setCursor(cell);
    if (this.#grid.contains(document.activeElement)) this.#buttons[cell]?.focus();
  }

  /**
   * @param {Game} game
   * @param {Variant} variant
   */
  #build(game, { hasStones, hasDiscs }) {
    const width = (this.#width = game.width);
    const height = (this.#height = game.height);
    for (const layer of [this.#backdrop, this.#smallBoards, this.#lines])
      layer.setAttribute("viewBox", viewBox(game));
    this.#backdrop.replaceChildren(...(hasDiscs ? rack(game) : backdrop(game, hasStones)));

    this.#buttons = Array.from({ length: width * height }, cellButton);
    const cells = this.#buttons.map((button) => withRole("gridcell", [button]));
    const rows = Array.from({ length: height }, () => withRole("row", cells.splice(0, width)));
    rows.forEach((row, index) => row.style.setProperty("--row", String(index)));
    this.#grid.replaceChildren(...rows);
    this.#setCursor(game.cell(Math.floor(height / 2), Math.floor(width / 2)));
  }

  /**
   * Shows where a click on a cell of a rack would drop the disc.
   * @param {number} cell
   */
  #pointAtColumn(cell) {
    this.#pointed = cell;
    const target = this.#dropCells.find((each) => each % this.#width === cell % this.#width);
    this.#buttons.forEach((button, each) => button.classList.toggle("pointed", each === target));
  }

  /** @param {Event} event */
  #cellOf(event) {
    return this.#buttons.findIndex((button) => button === event.target);
  }

  /** @param {number} cell */
  #setCursor(cell) {
    if (!this.#buttons[cell]) return;
    this.#buttons[this.#cursor]?.setAttribute("tabindex", "-1");
    this.#buttons[cell].setAttribute("tabindex", "0");
    this.#cursor = cell;
  }

  /** @param {KeyboardEvent} event */
  #navigate(event) {
    const target = cursorAfter(event, this.#cursor, { width: this.#width, height: this.#height });
    if (target === null) return;
    event.preventDefault();
    this.cursorMoves++;
    this.pointAt(target);
  }
}

/** A button with two layers: the piece, and a marker over it. */
function cellButton() {
  const button = document.createElement("button");
  const layer = { viewBox: "-50 -50 100 100", "aria-hidden": "true" };
  button.className = "cell";
  button.tabIndex = -1;
  button.append(svg("svg", layer), svg("svg", layer));
  return button;
}

/**
 * @param {string} role
 * @param {Element[]} children
 */
function withRole(role, children) {
  const box = document.createElement("div");
  box.setAttribute("role", role);
  box.append(...children);
  return box;
}
