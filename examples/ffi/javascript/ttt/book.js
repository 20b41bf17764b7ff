/** @import { Mark, Move } from "./game.js" */
/** @import { Outcome } from "./header.js" */
/** @import { GameRecord } from "./record.js" */
/** @import { Node } from "./record_handle.js" */

import { Game, games, markNumber } from "./game.js";
import { changed, Handles } from "./handle.js";
import { BOOK_INFO, ERRORS, NO_NODE, OUTCOMES } from "./header.js";
import { c } from "./modules.js";
import { bytesAt, check, readCells, withBuffer, withOptionalString } from "./native.js";
import { records } from "./record_handle.js";
import { badArgument, checkOptions, int32, nameOf } from "./values.js";

/**
 * @typedef {object} BookOptions
 * @property {Game} [settings] Gives those that the record does not state.
 * @property {Node | null} [node] Takes only the games through it, such as one tree's.
 * @property {string | null} [player] Takes only the games whose player's name has all these words.
 * @property {Mark | null} [mark] That player's side; by default either.
 * @property {string | null} [since] The first date, such as "2019", "2019-05" or "2019-05-17".
 * @property {string | null} [until] The last.
 */

/**
 * What a book has on a move, or on a whole position, for the side to move.
 * @typedef {object} BookEntry
 * @property {number} games Each line of a tree counts, also one without a result.
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number | null} score The stored score, from 0 (lost) to 1000 (won).
 * @property {Outcome} outcome Known if that score is proven.
 * @property {boolean} isGood Whether the move is marked as good, or has RenLib's mark.
 * @property {boolean} isBad Whether it is marked as bad or doubtful.
 */

/** @type {Handles<{ record: GameRecord, settings: Game }>} */
const books = /* @__PURE__ */ new Handles("Book", "libttt/records", () => [
  c.ttt_book_create,
  c.ttt_book_destroy,
]);

/**
 * An index that finds a record's positions however they are turned, in any order of moves. It does
 * not see later edits: `add` a new branch, and after any other edit make a new book.
 */
export class Book {
  /**
   * @param {GameRecord} record A game of it that cannot be replayed is passed over.
   * @param {BookOptions} [options]
   */
  constructor(record, options = {}) {
    checkOptions(options, ["settings", "node", "player", "mark", "since", "until"]);
    const { settings, player = null, mark = null, since = null, until = null } = options;
    if (settings !== undefined) games.of(settings);
    const book = books.create(this, { record, settings: settings?.copy() ?? new Game() });
    const result = withOptionalString("a player", player, (name) =>
      withOptionalString("a date", since, (first) =>
        withOptionalString("a date", until, (last) =>
          c.ttt_book_filter(book, name, markNumber(mark), first, last),
        ),
      ),
    );
    check(result, (reason) =>
      result === ERRORS.SYNTAX ? "a date is like 2019, 2019-05 or 2019-05-17" : reason,
    );
    this.add(options.node ?? NO_NODE);
  }

  /**
   * Takes the games through a node that is new in the record, and returns how many.
   * @param {Node} node
   */
  add(node) {
    const { pointer, state } = books.handle(this);
    const [record, settings] = [records.of(state.record), games.of(state.settings)];
    return check(changed(this, c.ttt_book_add(pointer, record, int32("a node", node), settings)));
  }

  /** How many games it has taken. */
  get length() {
    return c.ttt_book_games(books.of(this), 0, BOOK_INFO.anyMove, 0, 0);
  }

  /**
   * The most played first. Moves that are alike in a symmetric position count as one.
   * @param {Game} game
   * @returns {(BookEntry & { cell: number })[]}
   */
  moves(game) {
    const cells = readCells(
      (book, ...list) => c.ttt_book_moves(book, games.of(game), ...list),
      books.of(this),
    );
    return cells.map((cell) => ({ cell, ...this.entry(game, cell) }));
  }

  /**
   * That of any move, or else of the position. What the book lacks has 0 games.
   * @param {Game} game
   * @param {Move | null} [move]
   * @returns {BookEntry}
   */
  entry(game, move = null) {
    const [book, position, cell] = [books.of(this), games.of(game), cellOrAny(game, move)];
    /** @param {number} key */
    const info = (key) => Number(c.ttt_book_info(book, position, cell, key));
    const score = info(BOOK_INFO.score);
    return {
      games: check(info(BOOK_INFO.games)),
      wins: info(BOOK_INFO.wins),
      draws: info(BOOK_INFO.draws),
      losses: info(BOOK_INFO.losses),
      score: score < 0 ? null : score,
      outcome: nameOf(OUTCOMES, info(BOOK_INFO.outcome)) ?? "unknown",
      isGood: info(BOOK_INFO.good) === 1,
      isBad: info(BOOK_INFO.bad) === 1,
    };
  }

  /**
   * Each node with the position, and the symmetry that takes its cells to those of the game.
   * @param {Game} game
   * @returns {{ node: Node, symmetry: number }[]}
   */
  nodes(game) {
    const [book, position] = [books.of(this), games.of(game)];
    const count = check(c.ttt_book_nodes(book, position, 0, 0, 0));
    return withBuffer(5 * count, (start) => {
      check(c.ttt_book_nodes(book, position, start, start + 4 * count, count));
      const symmetries = bytesAt(start + 4 * count, count);
      return nodesAt(start, count).map((node, i) => ({ node, symmetry: symmetries[i] }));
    });
  }

  /**
   * Where a new move from `node` joins a line of the record, with its symmetry; or null.
   * @param {Node} node
   * @param {Game} game As it stands after that move.
   * @returns {{ node: Node, symmetry: number } | null}
   */
  transposition(node, game) {
    const { pointer, state } = books.handle(this);
    const [record, from] = [records.of(state.record), int32("a node", node)];
    return withBuffer(1, (start) => {
      const found = c.ttt_book_transposition(pointer, record, from, games.of(game), start);
      return found === ERRORS.STATE ? null : { node: check(found), symmetry: bytesAt(start)[0] };
    });
  }

  /**
   * The last node of each game in the book, or with a position, or with a move there.
   * @param {Game | null} [game]
   * @param {Move | null} [move]
   * @returns {Node[]}
   */
  games(game = null, move = null) {
    const position = game === null && move === null ? 0 : games.of(/** @type {Game} */ (game));
    const [book, cell] = [books.of(this), game ? cellOrAny(game, move) : BOOK_INFO.anyMove];
    const count = check(c.ttt_book_games(book, position, cell, 0, 0));
    return withBuffer(4 * count, (start) =>
      nodesAt(start, check(c.ttt_book_games(book, position, cell, start, count))),
    );
  }

  /**
   * A legal move by its marks, scores and results; or null if none is worth playing.
   * @param {Game} game
   * @param {() => number} [random] Makes the open choices, as Math.random does.
   */
  choose(game, random = Math.random) {
    if (typeof random !== "function") throw badArgument("random", "a function", random);
    const bits = Math.floor(random() * 2 ** 32);
    const cell = c.ttt_book_choose(books.of(this), games.of(game), bits);
    return cell === ERRORS.STATE ? null : check(cell);
  }

  /** Frees the book now, instead of when it is garbage-collected. */
  dispose() {
    if (!books.isReleased(this)) books.handle(this).state.settings.dispose();
    books.release(this);
  }
}

/**
 * `image` refuses -1, which the library would take for any move.
 * @type {(game: Game, move: Move | null) => number}
 */
function cellOrAny(game, move) {
  return move === null ? BOOK_INFO.anyMove : game.image(0, move);
}

/** @type {(start: number, count: number) => Node[]} */
function nodesAt(start, count) {
  return Array.from(new Int32Array(bytesAt(start).buffer, start, count));
}
