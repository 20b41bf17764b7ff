/** @import { DiagramOptions } from "./diagram.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Format } from "./header.js" */
/** @import { Node } from "./record_handle.js" */

import { converter } from "./charsets.js";
import { diagramFlags } from "./diagram.js";
import { TttError } from "./error.js";
import { Game, games } from "./game.js";
import { changed } from "./handle.js";
import { DIAGRAM_FLAGS, ERRORS, FORMATS, MATCH_INFO, NO_NODE, OPENING_RULES } from "./header.js";
import { READ_FLAGS, STEPS } from "./header.js";
import { Match } from "./match.js";
import { matches, startMatch } from "./match_text.js";
import { c } from "./modules.js";
import { check, readBytes, readText, textOrBytes, withBytes } from "./native.js";
import { withOptionalString } from "./native.js";
import { checked, edited, numberOfNode, numberOfParent, recodeStated } from "./record_handle.js";
import { records } from "./record_handle.js";
import { RecordText } from "./record_text.js";
import { engines } from "./search.js";
import { arrayOf, badArgument, checkOptions, flag, numberOf } from "./values.js";

/**
 * What a user can say of a file that does not say it itself.
 * @typedef {object} ParseOptions
 * @property {Format} [format] By default it is told from the text.
 * @property {string} [charset] That of the bytes, whatever the file states or looks like.
 * @property {boolean} [fromZero] Whether a list's columns count from 0.
 * @property {boolean} [anyGm] Whether SGF is of our kind of game, whatever its GM says.
 */

/** The formats that have no names or comments, and so no charset. */
const BARE_FORMATS = ["moves", "columns", "position"];

/** SGF trees, whose lines are games, read from and written as any of the formats. */
export class GameRecord extends RecordText {
  /** @param {Iterable<Game>} [initial] */
  constructor(initial = []) {
    super();
    records.create(this, { size: 0 });
    for (const game of arrayOf("the games", initial)) this.add(game);
  }

  /**
   * Reads text. Each game of a collection and each variation counts as one game.
   * @param {string | Uint8Array | ArrayBuffer} text Give a file as bytes: it may not be UTF-8.
   * @param {Format | ParseOptions} [options]
   */
  static parse(text, options = {}) {
    if (typeof options === "string") options = { format: options };
    checkOptions(options, ["format", "charset", "fromZero", "anyGm"]);
    const data = textOrBytes("a record's text", text);
    const isDecoded = typeof data === "string";
    const { format = "auto", charset = null, fromZero = false, anyGm = false } = options;
    if (isDecoded && charset !== null) throw badArgument("text with a charset", "bytes", data);
    const number = numberOf("a format", FORMATS, format);
    const flags =
      flag("fromZero", fromZero) * READ_FLAGS.fromZero + flag("anyGm", anyGm) * READ_FLAGS.anyGm;
    const record = new GameRecord();
    const { pointer, state } = records.handle(record);
    withOptionalString("a charset", isDecoded ? "UTF-8" : charset, (name) =>
      withBytes(data, (start, length) => {
        state.size = length;
        edited(record, c.ttt_record_read_with(pointer, number, flags, name, start, length));
      }),
    );
    return record;
  }

  /**
   * Writes all the games. Only SGF holds all that a record has. It throws as `recode` does if some
   * text's charset is not known.
   * @param {Exclude<Format, "auto" | "renlib">} [format]
   */
  toText(format = "sgf") {
    if (/** @type {Format} */ (format) === "renlib") {
      throw badArgument(
        "a format of text",
        "other than RenLib, which toBytes writes",
        format,
        "string",
      );
    }
    numberOf("a format", FORMATS, format);
    if (!BARE_FORMATS.includes(format)) this.recode(null);
    return write(this, format, readText);
  }

  /**
   * Writes all the games as a file holds them. In SGF a tree whose charset is known becomes UTF-8;
   * all other text keeps its bytes.
   * @param {Exclude<Format, "auto">} [format]
   * @param {{ recode?: boolean }} [options] With `recode: false`, all text keeps its bytes, and the
   *   record does not change.
   */
  toBytes(format = "sgf", options = {}) {
    checkOptions(options, ["recode"]);
    if (flag("recode", options.recode ?? true) && format === "sgf") recodeStated(records.of(this));
    return write(this, format, readBytes);
  }

  /**
   * Whether `toBytes(format)` could replace a file with no game, line, property or letter lost. If
   * not, `message` says what would be.
   * @param {string | Uint8Array | ArrayBuffer} file What it holds now.
   * @param {Exclude<Format, "auto">} [format]
   */
  keeps(file, format = "sgf") {
    const old = textOrBytes("a file", file);
    const result = withBytes(this.toBytes(format), (...next) =>
      withBytes(old, (...previous) =>
        c.ttt_record_check_replace(records.of(this), ...previous, ...next, converter(), 0),
      ),
    );
    return result !== ERRORS.LOSS && edited(this, result) === 0;
  }

  /**
   * All that a file holds, and then the games in the file's own format.
   * @param {string | Uint8Array | ArrayBuffer} file
   * @param {Exclude<Format, "auto">} [format] For an empty file.
   */
  appendTo(file, format = "sgf") {
    const number = numberOf("a format", FORMATS, format);
    return withBytes(textOrBytes("a file", file), (...old) =>
      readBytes((...text) =>
        checked(this, c.ttt_record_append(records.of(this), number, ...old, ...text)),
      ),
    );
  }

  /**
   * Appends a copy of `game` and returns its index.
   * @param {Game} game
   */
  add(game) {
    return check(changed(this, c.ttt_record_add(records.of(this), games.of(game))));
  }

  /**
   * Enters a match, with its opening and its clocks, and returns its index.
   * @param {Match} match
   * @param {Node | null} [node] Where it goes on from, as in `addLine`. By default a new tree.
   */
  addMatch(match, node = null) {
    const last = c.ttt_record_add_match(records.of(this), numberOfParent(node), matches.of(match));
    return this.index(edited(this, last));
  }

  /**
   * One of the games as a match, with the opening and the clocks that were saved.
   * @param {number} [index]
   * @param {Game} [settings] Gives those that the text does not state.
   */
  replayMatch(index = 0, settings = new Game()) {
    return matches.make(Match, (match) => {
      startMatch(match, games.of(settings), OPENING_RULES.none);
      checked(this, c.ttt_record_replay_match(records.of(this), this.leaf(index), match));
    });
  }

  /**
   * Plays one of the games into `game` and returns that. It keeps the settings that the text does
   * not state, which is how a move list gets its board. An illegal move throws, and leaves `game`
   * just before it. A game that was saved during its opening is refused: see `replayMatch`.
   * @param {number} [index]
   * @param {Game} [game]
   */
  replay(index = 0, game = new Game()) {
    refuseUnfinishedOpening(this, index, game);
    checked(this, changed(game, c.ttt_record_replay(records.of(this), index, games.of(game))));
    return game;
  }

  /**
   * Writes the engine's last review into the line that ends at `node`, in place of an earlier one.
   * @param {Node} node
   * @param {Engine} engine
   */
  annotate(node, engine) {
    edited(this, c.ttt_record_annotate(records.of(this), numberOfNode(node), engines.of(engine)));
  }

  /**
   * Adds a tree for the puzzle that the engine has just made or checked, and returns its node.
   * @param {Game} game
   * @param {Engine} engine
   * @returns {Node}
   */
  addPuzzle(game, engine) {
    const node = c.ttt_record_add_puzzle(records.of(this), games.of(game), engines.of(engine));
    return edited(this, node);
  }

  /** @returns {Node[]} Each node that sets a puzzle, whose answer is the main line from there. */
  puzzles() {
    const nodes = [];
    for (let node = NO_NODE; (node = check(c.ttt_record_next_puzzle(records.of(this), node)));)
      nodes.push(node);
    return nodes;
  }

  /**
   * The plies of the puzzle that a node sets, or 0.
   * @param {Node} node
   */
  puzzlePlies(node) {
    return check(c.ttt_record_puzzle(records.of(this), numberOfNode(node)));
  }

  /**
   * The position at a node as an SVG picture, with its labels and marks.
   * @param {Node} node
   * @param {DiagramOptions & { settings?: Game }} [options] `settings` are as for `replayMatch`.
   */
  diagram(node, options = {}) {
    checkOptions(options, ["settings", ...Object.keys(DIAGRAM_FLAGS)]);
    const { settings, ...others } = options;
    const [record, flags] = [records.of(this), diagramFlags(others)];
    return games.borrow((game) => {
      if (settings !== undefined) check(c.ttt_game_copy(game, games.of(settings)));
      checked(this, c.ttt_record_replay_to(record, numberOfNode(node), game));
      return readText((...text) =>
        c.ttt_record_diagram(record, node, game, flags, converter(), 0, ...text),
      );
    });
  }

  /** @returns {Generator<Game, void>} Each game, replayed into a new Game. */
  *[Symbol.iterator]() {
    for (let index = 0; index < this.length; index++) yield this.replay(index);
  }

  /** Frees the record now, instead of when it is garbage-collected. */
  dispose() {
    records.release(this);
  }
}

/**
 * @template T
 * @param {GameRecord} record
 * @param {Format} format
 * @param {(write: (start: number, size: number) => number, size: number) => T} read
 */
function write(record, format, read) {
  const number = numberOf("a format", FORMATS, format);
  const { pointer, state } = records.handle(record);
  return read(
    (start, size) => checked(record, c.ttt_record_write(pointer, number, start, size)),
    4096 + state.size + (state.size >> 2),
  );
}

/**
 * A Game has no opening rule, so it would go on from such a game as free play.
 * @type {(record: GameRecord, index: number, settings: Game) => void}
 */
function refuseUnfinishedOpening(record, index, settings) {
  const leaf = record.leaf(index);
  // An opening's stones are preset, so this spares most games a second replay.
  const hasMove = c.ttt_record_node_move(records.of(record), leaf, games.of(settings)) >= 0;
  if (hasMove && record.presetMoves(leaf) === 0) return;
  const isUnfinished = matches.borrow((match) => {
    startMatch(match, games.of(settings), OPENING_RULES.none);
    const result = c.ttt_record_replay_match(records.of(record), leaf, match);
    return result >= 0 && c.ttt_match_info(match, 0, MATCH_INFO.step) !== STEPS.over;
  });
  if (isUnfinished) {
    throw new TttError("STATE", `game ${index} was saved during its opening: use replayMatch`);
  }
}
