/** @import { Mark } from "./game.js" */

import { markNumber, MARKS } from "./game.js";
import { changed, Handles } from "./handle.js";
import { c } from "./modules.js";
import { check } from "./native.js";
import { int32 } from "./values.js";

const boards = /* @__PURE__ */ new Handles("Board", "libttt", () => [
  c.ttt_board_create,
  c.ttt_board_destroy,
]);

/** Squares of three states, with no rules, for any game such as reversi or draughts. */
export class Board {
  constructor(width = 3, height = width) {
    boards.create(this);
    this.resize(width, height);
  }

  /**
   * Sets the size, and clears the board.
   * @param {number} width
   * @param {number} [height]
   */
  resize(width, height = width) {
    const [across, down] = [int32("the width", width), int32("the height", height)];
    check(changed(this, c.ttt_board_resize(boards.of(this), across, down)));
  }

  get width() {
    return c.ttt_board_width(boards.of(this));
  }

  get height() {
    return c.ttt_board_height(boards.of(this));
  }

  /** @param {number} cell Counted row by row from the top left. */
  mark(cell) {
    return MARKS[check(c.ttt_board_mark(boards.of(this), int32("a cell", cell)))];
  }

  /**
   * @param {number} cell
   * @param {Mark | null} mark
   */
  setMark(cell, mark) {
    const result = c.ttt_board_set_mark(boards.of(this), int32("a cell", cell), markNumber(mark));
    check(changed(this, result));
  }

  clear() {
    check(changed(this, c.ttt_board_clear(boards.of(this))));
  }

  /** Frees the board now, instead of when it is garbage-collected. */
  dispose() {
    boards.release(this);
  }
}
