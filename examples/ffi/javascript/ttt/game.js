/** @import { DiagramOptions } from "./diagram.js" */
/** @import { Ending, ErrorCode, Rule, Threat } from "./header.js" */

import { TttError } from "./error.js";
import { changed, Handles } from "./handle.js";
import { ENDINGS, ERRORS, MATCH_INFO, O, OPENING_RULES, RULES, STEPS } from "./header.js";
import { SMALL_BOARDS, THREATS, X } from "./header.js";
import { matches, readMatch, startMatch, writeMatch } from "./match_text.js";
import { c, coach } from "./modules.js";
import { check, errorOf, readCells, readNames, readText, withBytes, withString } from "./native.js";
import { arrayOf, badArgument, checkOptions, int32, nameOf, numberOf, show } from "./values.js";

/** @typedef {"x" | "o"} Mark "x" is Black and "o" is White. */

/** @typedef {Mark | "drawn" | "playable" | "open"} SmallBoard An "open" one is not for this move. */

/**
 * A cell's number, counted row by row from the top left; its name, such as "h8"; or PASS.
 * @typedef {number | string} Move
 */

/**
 * @typedef {object} GameOptions
 * @property {number} [size] Both sides of the board, 1 to 26. The default is 3; 15 for renju
 *   and 9 for Ultimate.
 * @property {number} [width]
 * @property {number} [height]
 * @property {number} [k] The length of a line. The default is 5, or 4 under gravity, or a
 *   shorter side; 3 for Ultimate.
 * @property {Rule | readonly Rule[]} [rules] The default is "freestyle".
 * @property {Mark} [first] Who opens. The default is "x".
 */

export const games = /* @__PURE__ */ new Handles("Game", "libttt", () => [
  c.ttt_game_create,
  c.ttt_game_destroy,
]);

/** @type {(Mark | null)[]} By number. */
export const MARKS = [null, "x", "o"];

/** @type {Record<string, number>} */
const MARK_NUMBERS = { x: X, o: O };

/** @type {(Threat | null)[]} By number. */
const THREAT_NAMES = /* @__PURE__ */ Array.from({ length: 16 }, (_, n) => nameOf(THREATS, n));

/** Likewise. */
const SMALL_BOARD_NAMES = /** @type {SmallBoard[]} */ (
  /* @__PURE__ */ Array.from({ length: 5 }, (_, n) => MARKS[n] ?? nameOf(SMALL_BOARDS, n))
);

const AGES = /* @__PURE__ */ Array.from({ length: 256 }, (_, age) => age);

/** @param {Mark | null} mark */
export function markNumber(mark) {
  if (mark === null) return 0;
  return mark === "x" ? X : numberOf("a mark", MARK_NUMBERS, mark);
}

/** @param {number} age */
function ageNumber(age) {
  if (age === (age & 255)) return age;
  throw badArgument("an age", "from 0 to 255", age, "number");
}

/** @param {Rule | readonly Rule[]} rules */
export function ruleBits(rules) {
  return [rules].flat().reduce((bits, rule) => bits | numberOf("a rule", RULES, rule), 0);
}

/** @param {number} bits */
export function rulesOf(bits) {
  const names = /** @type {Rule[]} */ (Object.keys(RULES));
  return names.filter((rule) => (bits ? bits & RULES[rule] : rule === "freestyle"));
}

/**
 * The number of a move or an action, or of the error in it.
 * @param {(handle: number, name: number) => number} parse
 * @param {number} handle
 * @param {Move} move
 */
export function moveNumber(parse, handle, move) {
  if (typeof move === "string") return parseMove(parse, handle, move);
  return int32("a move", move) < 0 ? ERRORS.OFF_BOARD : move;
}

/**
 * @param {(handle: number, name: number) => number} parse
 * @param {number} handle
 * @param {string} name
 */
export function parseMove(parse, handle, name) {
  return withString("a move's name", name, (start) => parse(handle, start));
}

/** @type {(game: Game, move: Move) => number} */
export function cellOf(game, move) {
  games.of(game);
  return typeof move === "string" ? game.parseCell(move) : int32("a move", move);
}

/**
 * @param {number} error
 * @param {Move} move
 */
export function refusal(error, move, verb = "play") {
  return errorOf(error, (reason) => `cannot ${verb} ${show(move)}: ${reason}`);
}

/** The rules, the turn, the history and the result. A new game is ready to play. */
export class Game {
  /** @param {GameOptions} [options] The default is tic-tac-toe. */
  constructor(options = {}) {
    checkOptions(options, ["size", "width", "height", "k", "rules", "first"]);
    const game = games.create(this);
    const bits = ruleBits(options.rules ?? []);
    const usual = bits & RULES.renju ? 15 : bits & RULES.ultimate ? 9 : 3;
    const { size = options.width ?? options.height ?? usual } = options;
    const width = int32("the width", options.width ?? size);
    const height = int32("the height", options.height ?? size);
    const k = int32("k", options.k ?? Math.max(c.ttt_default_k(width, height, bits), 1));
    check(
      c.ttt_game_configure(game, width, height, k, bits),
      (reason) => `cannot play ${width}x${height}, k=${k}, ${rulesOf(bits)}: ${reason}`,
    );
    this.start(options.first);
  }

  /**
   * Starts again on an empty board.
   * @param {Mark} [first]
   */
  start(first = "x") {
    check(
      changed(this, c.ttt_game_start(games.of(this), markNumber(first))),
      (reason) => `${first} cannot open under these rules: ${reason}`,
    );
  }

  /**
   * Starts from a position, with any numbers of stones.
   * @param {readonly (Mark | null)[]} marks One for each cell.
   * @param {Mark} turn
   * @param {{ ages?: readonly number[], board?: number | null }} [options] Under vanishing, the
   *   marks' `ages`; by default those on lower cells are the older. Under Ultimate, the small
   *   `board` to play in; by default any.
   */
  startFrom(marks, turn, options = {}) {
    checkOptions(options, ["ages", "board"]);
    const { ages, board } = options;
    const cells = this.width * this.height;
    /** @type {(what: string, numbers: number[]) => number[]} */
    const forEachCell = (what, numbers) => {
      if (numbers.length === cells) return numbers;
      throw badArgument(`the number of ${what}`, `${cells}`, numbers.length, "number");
    };
    const bytes = forEachCell("marks", arrayOf("the marks", marks).map(markNumber));
    if (ages) bytes.push(...forEachCell("ages", arrayOf("the ages", ages).map(ageNumber)));
    const [mover, small] = [markNumber(turn), int32("the board", board ?? -1)];
    const result = withBytes(new Uint8Array(bytes), (start) =>
      c.ttt_game_start_with(games.of(this), start, ages ? start + cells : 0, cells, mover, small),
    );
    check(changed(this, result));
  }

  /**
   * Plays for the side to move. A renju foul is refused, not punished.
   * @param {Move} move
   */
  move(move) {
    const game = games.of(this);
    const cell = moveNumber(c.ttt_game_parse_cell, game, move);
    const result = cell < 0 ? cell : changed(this, c.ttt_game_move(game, cell));
    if (result < 0) throw refusal(result, move);
  }

  /**
   * Why `move` would be refused, or null if it is legal.
   * @param {Move} move
   * @returns {ErrorCode | null}
   */
  moveError(move) {
    const cell = moveNumber(c.ttt_game_parse_cell, games.of(this), move);
    return nameOf(ERRORS, cell < 0 ? cell : c.ttt_game_move_error(games.of(this), cell));
  }

  /** @param {Move} move */
  isLegal(move) {
    return this.moveError(move) === null;
  }

  /** Takes back the last move or, after `end`, only the ending. */
  undo() {
    check(changed(this, c.ttt_game_undo(games.of(this))), () => "there is nothing to take back");
  }

  /**
   * Ends a game that the board has not.
   * @param {Mark | null} winner Null only for an agreed draw.
   * @param {"resigned" | "timeout" | "forfeit" | "agreed"} ending
   */
  end(winner, ending) {
    const number = numberOf("an ending", ENDINGS, ending);
    check(changed(this, c.ttt_game_end(games.of(this), markNumber(winner), number)));
  }

  get isFinished() {
    return c.ttt_game_is_finished(games.of(this)) === 1;
  }

  /** @returns {Mark | null} Null after the end. */
  get turn() {
    return MARKS[c.ttt_game_turn(games.of(this))];
  }

  /** @returns {Mark | null} Null for a draw, or while play goes on. */
  get winner() {
    return MARKS[c.ttt_game_winner(games.of(this))];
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
      const line = readCells(
        (game, start, capacity) => c.ttt_game_winning_line(game, lines.length, start, capacity),
        games.of(this),
      );
      if (line.length === 0) return lines;
      lines.push(line);
    }
  }

  /** In ascending order. PASS is listed only when no cell is legal. */
  get legalMoves() {
    return readCells(c.ttt_game_legal_moves, games.of(this));
  }

  /** The moves since the start or the set-up. */
  get history() {
    return readCells(c.ttt_game_history, games.of(this));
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
    return readNames(c.ttt_game_marks, games.of(this), MARKS);
  }

  /**
   * For each cell, the most that a stone of `mark` would make there, whoever is to move.
   * @param {Mark} mark
   * @returns {(Threat | null)[]}
   */
  threats(mark) {
    const number = markNumber(mark);
    return readNames(
      (game, start, capacity) => c.ttt_game_threats(game, number, start, capacity),
      games.of(this),
      THREAT_NAMES,
    );
  }

  /** Under vanishing, for each cell: 1 for a side's newest mark, 2 for the one before ...; or 0. */
  get ages() {
    return readNames(c.ttt_game_ages, games.of(this), AGES);
  }

  /**
   * Under vanishing, the cell that a side loses with its next move; null while it loses none.
   * @param {Mark} mark
   */
  nextToVanish(mark) {
    const cell = c.ttt_game_next_to_vanish(games.of(this), markNumber(mark));
    return cell === ERRORS.STATE ? null : check(cell);
  }

  /** @returns {SmallBoard[]} Ultimate's nine, row by row from the top left. */
  get smallBoards() {
    const game = games.of(this);
    return [0, 1, 2, 3, 4, 5, 6, 7, 8].map(
      (index) => SMALL_BOARD_NAMES[check(c.ttt_game_small_board(game, index))],
    );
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
    return rulesOf(c.ttt_game_rules(games.of(this)));
  }

  /**
   * @param {Move} cell
   * @returns {Mark | null}
   */
  mark(cell) {
    const number = cellOf(this, cell);
    return MARKS[check(c.ttt_game_mark(games.of(this), number))];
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
    return check(
      parseMove(c.ttt_game_parse_cell, games.of(this), name),
      (reason) => `${show(name)}: ${reason}`,
    );
  }

  /** @param {Move} cell */
  cellName(cell) {
    const number = cellOf(this, cell);
    return readText((...text) => c.ttt_game_cell_name(games.of(this), number, ...text));
  }

  /**
   * A move as its players say it: under gravity the column's number, from 1.
   * @param {Move} cell
   */
  moveName(cell) {
    const number = cellOf(this, cell);
    return readText((...text) => c.ttt_game_move_name(games.of(this), number, ...text));
  }

  /**
   * What this game calls a side: "X", "Black" or "Red", say.
   * @param {Mark} mark
   */
  markName(mark) {
    return readText((...text) => c.ttt_game_mark_name(games.of(this), markNumber(mark), ...text));
  }

  /**
   * What it calls a threat: "open three" or "fork", say.
   * @param {Threat} threat
   */
  threatName(threat) {
    const number = numberOf("a threat", THREATS, threat);
    return readText((...text) => c.ttt_game_threat_name(games.of(this), number, ...text));
  }

  /** How it ended, as in "Red wins with four in a row"; "" while play goes on. */
  describeResult() {
    return readText((...text) => c.ttt_game_describe_result(games.of(this), ...text));
  }

  /**
   * The position as an SVG picture.
   * @param {DiagramOptions} [options]
   */
  diagram(options = {}) {
    return coach().diagram(this, options);
  }

  /** How many ways there are to turn or mirror the board: 8 on a square, else 4; 2 under gravity. */
  get symmetries() {
    return c.ttt_game_symmetries(games.of(this));
  }

  /**
   * Where a symmetry takes a cell.
   * @param {number} symmetry From 0. 5 and 6 undo each other, and the rest themselves.
   * @param {Move} cell
   */
  image(symmetry, cell) {
    const number = cellOf(this, cell);
    return check(c.ttt_game_image(games.of(this), int32("a symmetry", symmetry), number));
  }

  /** An independent copy, with the settings, the set-up, the history and the result. */
  copy() {
    return games.make(Game, (copy) => check(c.ttt_game_copy(copy, games.of(this))));
  }

  /** All that `copy` copies, as one short line. */
  toJSON() {
    return matches.borrow((match) => {
      startMatch(match, games.of(this), OPENING_RULES.none);
      return writeMatch(match);
    });
  }

  /** @param {string} text What `toJSON` gave. */
  static fromJSON(text) {
    return matches.borrow((match) => {
      readMatch(match, text);
      if (c.ttt_match_info(match, 0, MATCH_INFO.step) !== STEPS.over) {
        throw new TttError("STATE", "the text is of an unfinished opening: use Match.fromJSON");
      }
      return games.make(Game, (game) => check(c.ttt_match_copy_game(match, game)));
    });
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
}
