/** Finds a study's position elsewhere in its record: turned, mirrored or by other moves. */

/** @import { Game, Mark } from "../../ttt/index.js" */
/** @import { Study } from "./study.js" */

import { Book, TttError } from "../../ttt/index.js";
import { defaultSettings, nodesFromRoot } from "./nodes.js";

/**
 * A node with the position, and the symmetry that takes its cells to those on the board.
 * @typedef {{ node: number, symmetry: number }} Twin
 * @typedef {{ player: string, mark: Mark | null, since: string, until: string }} Filter
 */

/** A large collection has each early position in thousands of games. The table counts them all. */
const MAX_TWINS = 200;

export class Explorer {
  /** @type {Filter} */
  filter = { player: "", mark: null, since: "", until: "" };
  /** Why a book could not be made, or "". */
  error = "";
  /** @type {Book | null} Of the current tree. */
  lines = null;
  /** @type {Book | null} Of all the games that the filter takes, while the table is shown. */
  games = null;
  #root = 0;
  #study;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
  }

  /** @param {boolean} hasTable */
  isReady(hasTable) {
    if (this.#root !== this.#study.line[0]) this.#drop("lines");
    return Boolean(this.error || (this.lines && (this.games || !hasTable)));
  }

  /**
   * Makes the books that are missing.
   * @param {boolean} hasTable
   */
  prepare(hasTable) {
    if (this.isReady(hasTable)) return;
    const { record, line } = this.#study;
    const settings = defaultSettings();
    try {
      this.#root = line[0];
      this.lines ??= new Book(record, { settings, node: line[0] });
      if (hasTable) this.games ??= new Book(record, { settings, ...this.filter });
    } catch (error) {
      if (!(error instanceof TttError)) throw error;
      this.error = error.message;
    }
  }

  /** @param {Partial<Filter>} changes */
  setFilter(changes) {
    Object.assign(this.filter, changes);
    this.#drop("games");
  }

  /** @param {number} node A move that is new in the current tree. */
  add(node) {
    const { record, isLarge } = this.#study;
    this.lines?.add(node);
    if (!isLarge) this.#drop("games");
    // A move that only lengthens a game would count that game twice.
    else if (record.children(record.parent(node)).length > 1) this.games?.add(node);
  }

  /** A book sees no edit but a new move. */
  forget() {
    this.#drop("lines");
    this.#drop("games");
  }

  /**
   * The nodes with the current position: the current node first, and then those of its tree.
   * @param {boolean} hasTable With it, other games count too.
   * @returns {Twin[]}
   */
  twins(hasTable) {
    const { game, node } = this.#study;
    const twins = new Map([[node, { node, symmetry: 0 }]]);
    for (const book of this.#books(hasTable)) {
      for (const twin of book.nodes(game).slice(0, MAX_TWINS)) {
        if (!twins.has(twin.node)) twins.set(twin.node, twin);
      }
    }
    return [...twins.values()];
  }

  /**
   * Where a new move from the current node leads to a position that the record has.
   * @param {number} cell
   * @param {boolean} hasTable
   * @returns {Twin | null}
   */
  transposition(cell, hasTable) {
    const { game, node } = this.#study;
    this.prepare(hasTable);
    const after = game.copy();
    after.move(cell);
    const twins = this.#books(hasTable).map((book) => book.transposition(node, after));
    after.dispose();
    return twins.find(Boolean) ?? null;
  }

  /**
   * Where one of the table's games has a position.
   * @param {number} leaf
   * @param {Game} game
   */
  twinIn(leaf, game) {
    const line = new Set(nodesFromRoot(this.#study.record, leaf));
    return this.games?.nodes(game).find(({ node }) => line.has(node)) ?? null;
  }

  /** @param {boolean} hasTable */
  #books(hasTable) {
    return [this.lines, hasTable ? this.games : null].filter((book) => book !== null);
  }

  /** @param {"lines" | "games"} name */
  #drop(name) {
    this[name]?.dispose();
    this[name] = null;
    this.error = "";
  }
}
