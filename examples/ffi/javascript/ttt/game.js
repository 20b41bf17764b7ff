/** @import { Ending, ErrorCode, Mark, Rule, Threat } from "./constants.js" */

import { ENDINGS, ERRORS, MARKS, RULES, THREATS } from "./constants.js";
import { Handles } from "./handle.js";
import {
  bytesAt,
  c,
  check,
  readCells,
  readText,
  withBuffer,
  withBytes,
  withString,
} from "./native.js";
import { badArgument, checkOptions, int32, nameOf, numberOf, show } from "./values.js";

/**
 * A cell's number, counted row by row from the top left; its name, such as "h8"; or PASS.
 * @typedef {number | string} Move
 */

/**
 * @typedef {object} GameOptions
 * @property {number} [size] Both sides of the board, 1 to 26. The default is 3, or 15 for renju.
 * @property {number} [width]
 * @property {number} [height]
 * @property {number} [k] The length of a line. The default is 5, or a shorter side.
 * @property {Rule | readonly Rule[]} [rules] The default is "freestyle".
 * @property {Mark} [first] Who opens. The default is "x".
 */

export const games = new Handles("Game", c.ttt_game_destroy);

/** @param {Mark | null} mark */
function markNumber(mark) {
  return mark === null ? 0 : numberOf("a mark", MARKS, mark);
}

/** The rules, the turn, the history and the result. A new game is ready to play. */
export class Game {
  /** @param {GameOptions} [options] The default is tic-tac-toe. */
  constructor(options = {}) {
    checkOptions(options, ["size", "width", "height", "k", "rules", "first"]);
    const rules = [options.rules ?? []].flat();
    const isRenju = rules.includes("renju");
    const { size = options.width ?? options.height ?? (isRenju ? 15 : 3) } = options;
    const width = int32("the width", options.width ?? size);
    const height = int32("the height", options.height ?? size);
    const k = int32("k", options.k ?? (isRenju ? 5 : Math.min(width, height, 5)));
    const bits = rules.reduce((sum, rule) => sum | numberOf("a rule", RULES, rule), 0);

    games.adopt(this, c.ttt_game_create());
    check(
      c.ttt_game_configure(games.of(this), width, height, k, bits),
      (reason) =>
        `cannot play ${width}x${height}, k=${k}, ${rules.join() || "freestyle"}: ${reason}`,
    );
    this.start(options.first);
  }

  /**
   * Starts again on an empty board.
   * @param {Mark} [first]
   */
  start(first = "x") {
    check(
      c.ttt_game_start(games.of(this), markNumber(first)),
      (reason) => `${first} cannot open under these rules: ${reason}`,
    );
  }

  /**
   * Starts from a position, with any numbers of stones.
   * @param {readonly (Mark | null)[]} marks One for each cell.
   * @param {Mark} turn
   */
  startFrom(marks, turn) {
    const cells = this.width * this.height;
    if (marks?.length !== cells)
      throw badArgument("the number of marks", `${cells}`, marks?.length);
    withBytes(Uint8Array.from(marks, markNumber), (start, count) =>
      check(c.ttt_game_start_from(games.of(this), start, count, markNumber(turn))),
    );
  }

  /**
   * Plays for the side to move. A renju foul is refused, not punished.
   * @param {Move} move
   */
  move(move) {
    check(
      c.ttt_game_move(games.of(this), check(this.#number(move), refusalOf(move))),
      refusalOf(move),
    );
  }

  /**
   * Why `move` would be refused, or null if it is legal.
   * @param {Move} move
   * @returns {ErrorCode | null}
   */
  moveError(move) {
    const cell = this.#number(move);
    return nameOf(ERRORS, cell < 0 ? cell : c.ttt_game_move_error(games.of(this), cell));
  }

  /** @param {Move} move */
  isLegal(move) {
    return this.moveError(move) === null;
  }

  /** Takes back the last move or, after `end`, only the ending. */
  undo() {
    check(c.ttt_game_undo(games.of(this)), () => "there is nothing to take back");
  }

  /**
   * Ends a game that the board has not.
   * @param {Mark | null} winner Null only for an agreed draw.
   * @param {"resigned" | "timeout" | "forfeit" | "agreed"} ending
   */
  end(winner, ending) {
    check(
      c.ttt_game_end(games.of(this), markNumber(winner), numberOf("an ending", ENDINGS, ending)),
    );
  }

  get isFinished() {
    return c.ttt_game_is_finished(games.of(this)) === 1;
  }

  /** @returns {Mark | null} Null after the end. */
  get turn() {
    return nameOf(MARKS, c.ttt_game_turn(games.of(this)));
  }

  /** @returns {Mark | null} Null for a draw, or while play goes on. */
  get winner() {
    return nameOf(MARKS, c.ttt_game_winner(games.of(this)));
  }

  /** @returns {Ending | null} Null while play goes on. */
  get ending() {
    return nameOf(ENDINGS, c.ttt_game_ending(games.of(this)));
  }

  /** Each line on the board, from its lowest cell to its highest. One move can make several. */
  get winningLines() {
    /** @type {number[][]} */
    const lines = [];
    for (;;) {
      const line = readCells((...list) =>
        c.ttt_game_winning_line(games.of(this), lines.length, ...list),
      );
      if (line.length === 0) return lines;
      lines.push(line);
    }
  }

  /** In ascending order. PASS is listed only when no cell is legal. */
  get legalMoves() {
    return readCells((...list) => c.ttt_game_legal_moves(games.of(this), ...list));
  }

  /** The moves since the start or the set-up. */
  get history() {
    return readCells((...list) => c.ttt_game_history(games.of(this), ...list));
  }

  /** Null before the first move. */
  get lastMove() {
    const cell = c.ttt_game_last_move(games.of(this));
    return cell < 0 ? null : cell;
  }

  /** Which of renju's 26 openings it began with, such as "D4 Kagetsu"; or null. */
  get openingName() {
    return readText((...text) => c.ttt_game_opening_name(games.of(this), ...text)) || null;
  }

  /** @returns {(Mark | null)[]} The whole board, by cell. */
  get marks() {
    const cells = this.width * this.height;
    return withBuffer(cells, (start) => {
      check(c.ttt_game_marks(games.of(this), start, cells));
      return Array.from(bytesAt(start, cells), (mark) => nameOf(MARKS, mark));
    });
  }

  /**
   * For each cell, the most that a stone of `mark` would make there, whoever is to move.
   * @param {Mark} mark
   * @returns {(Threat | null)[]}
   */
  threats(mark) {
    const cells = this.width * this.height;
    return withBuffer(cells, (start) => {
      check(c.ttt_game_threats(games.of(this), numberOf("a mark", MARKS, mark), start, cells));
      return Array.from(bytesAt(start, cells), (threat) => nameOf(THREATS, threat));
    });
  }

  get width() {
    return c.ttt_game_width(games.of(this));
  }

  get height() {
    return c.ttt_game_height(games.of(this));
  }

  get k() {
    return c.ttt_game_k(games.of(this));
  }

  /** @returns {Rule[]} */
  get rules() {
    const bits = c.ttt_game_rules(games.of(this));
    const names = /** @type {Rule[]} */ (Object.keys(RULES));
    return bits === 0 ? ["freestyle"] : names.filter((rule) => bits & RULES[rule]);
  }

  /**
   * @param {Move} cell
   * @returns {Mark | null}
   */
  mark(cell) {
    return nameOf(MARKS, check(c.ttt_game_mark(games.of(this), check(this.#number(cell)))));
  }

  /**
   * The cell at a row and a column, both counted from 0 at the top left.
   * @param {number} row
   * @param {number} column
   */
  cell(row, column) {
    return check(c.ttt_game_cell(games.of(this), int32("a row", row), int32("a column", column)));
  }

  /**
   * Under gravity, the cell where a stone dropped into a column would land.
   * @param {number} column From 0 at the left.
   */
  dropCell(column) {
    const cell = c.ttt_game_drop_cell(games.of(this), int32("a column", column));
    return check(cell, (reason) => {
      if (cell === ERRORS.UNSUPPORTED) return "stones drop only under gravity";
      return `column ${column}${cell === ERRORS.OCCUPIED ? " is full" : `: ${reason}`}`;
    });
  }

  /**
   * The cell that "b2", "B2" or "pass" stands for.
   * @param {string} name
   */
  parseCell(name) {
    return check(this.#parse(name), (reason) => `${show(name)}: ${reason}`);
  }

  /** @param {Move} cell */
  cellName(cell) {
    const number = check(this.#number(cell));
    return readText((...text) => c.ttt_game_cell_name(games.of(this), number, ...text));
  }

  /** An independent copy, with the settings, the set-up, the history and the result. */
  copy() {
    const copy = new Game();
    check(c.ttt_game_copy(games.of(copy), games.of(this)));
    return copy;
  }

  /** The board as lines of "x", "o" and ".", from the top. */
  toString() {
    const { marks, width, height } = this;
    const symbols = marks.map((mark) => mark ?? ".");
    return Array.from({ length: height }, () => symbols.splice(0, width).join(" ")).join("\n");
  }

  /** Frees the game now, instead of when it is garbage-collected. */
  dispose() {
    games.release(this);
  }

  /** @param {string} name */
  #parse(name) {
    return withString("a cell's name", name, (text) => c.ttt_game_parse_cell(games.of(this), text));
  }

  /**
   * A move's number, or an error's.
   * @param {Move} move
   */
  #number(move) {
    if (typeof move === "string") return this.#parse(move);
    return int32("a move", move) < 0 ? ERRORS.OFF_BOARD : move;
  }
}

/**
 * @param {Move} move
 * @returns {(reason: string) => string}
 */
function refusalOf(move) {
  return (reason) => `cannot play ${show(move)}: ${reason}`;
}
