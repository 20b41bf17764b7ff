/** A game between you and the computer. It knows nothing of the page, and reports each change. */

/** @import { Mark, OpeningRule } from "./ttt/index.js" */
/** @import { Variant } from "./variants.js" */

import { hasGravity, targetCell } from "./rack.js";
import { EngineClient } from "./engine-client.js";
import { Game, Level, Opening } from "./ttt/index.js";
import { hintText, moveName, illegalMoveText } from "./messages.js";

/** An instant reply would be hard to tell from your own move. */
const LEAST_THINKING_MS = 300;

const engine = new EngineClient();

export class Match {
  /** @type {number | null} The move that the engine suggests. */
  hint = null;
  /** @type {number | null} The cell that a second tap would play. */
  aim = null;
  /** A remark that stands until the position changes. */
  notice = "";
  /** @type {AbortController | null} */
  #search = null;
  #firstTurnLength;
  #level;
  #onChange;

  /**
   * Call `resume` to begin.
   * @param {Variant} variant
   * @param {Mark} you Before any swap. X always opens.
   * @param {() => number} level
   * @param {() => void} onChange
   * @param {OpeningRule} [rule]
   */
  constructor(variant, you, level, onChange, rule = "none") {
    this.variant = variant;
    this.game = new Game(variant.options);
    this.opening = new Opening(this.game, rule);
    this.seat = you === "x" ? 0 : 1;
    this.#firstTurnLength = Math.max(this.opening.due, 1);
    this.#level = level;
    this.#onChange = onChange;
  }

  /** The mark that you hold now. */
  get you() {
    return this.opening.mark(this.seat);
  }

  get isOpening() {
    return this.opening.step !== "over";
  }

  get isYourTurn() {
    return this.isOpening ? this.opening.actor === this.seat : this.game.turn === this.you;
  }

  /** The opening's actions and the moves after it. */
  get actions() {
    return [...this.opening.history, ...this.game.history.slice(this.opening.stones)];
  }

  get isThinking() {
    return this.#search !== null;
  }

  get haveYouMoved() {
    return this.actions.length > (this.seat === 0 ? 0 : this.#firstTurnLength);
  }

  /** @param {number} action */
  actionError(action) {
    return this.isOpening ? this.opening.actionError(action) : this.game.moveError(action);
  }

  /**
   * Takes either side's action, and tells nobody.
   * @param {number | string} action
   */
  take(action) {
    if (!this.isOpening) return this.game.move(action);
    this.opening.act(action);
    if (this.opening.stones > this.game.history.length) this.game.move(action);
  }

  /**
   * Plays your move, or says why not.
   * @param {number} target A cell; under gravity, any of its column.
   * @param {boolean} [mustConfirm] Only aim, unless the cell is aimed at already.
   */
  play(target, mustConfirm = false) {
    if (!this.isYourTurn) return;
    const cell = targetCell(this.game, target);
    const name = hasGravity(this.game) ? moveName(this.game, cell) : this.opening.actionName(cell);
    const error = this.actionError(cell);
    if (error) {
      this.aim = null;
      this.showNotice(illegalMoveText(this, name, error));
    } else if (mustConfirm && cell !== this.aim) {
      this.aim = cell;
      this.showNotice(`Tap ${name} again to play it.`);
    } else {
      this.take(cell);
      this.resume();
    }
  }

  /** Takes back your last move, and the reply to it. */
  undo() {
    if (!this.haveYouMoved) return;
    do {
      if (this.game.history.length === this.opening.stones) this.opening.undo();
      if (this.game.history.length > this.opening.stones) this.game.undo();
    } while (!this.isYourTurn);
    this.resume();
    this.showNotice("Your move is taken back.");
  }

  /** @param {(cell: number) => void} onFound */
  askForHint(onFound) {
    if (!this.isYourTurn || this.isThinking) return;
    this.#think(Level.BEST, (cell) => {
      this.hint = cell;
      this.showNotice(hintText(this, cell));
      onFound(cell);
    });
  }

  /** @param {string} notice */
  showNotice(notice) {
    this.notice = notice;
    this.#onChange();
  }

  /** Carries on from the position as it now stands. */
  resume() {
    this.pause();
    this.hint = this.aim = null;
    this.notice = "";
    if (this.isYourTurn || this.game.isFinished) return this.#onChange();
    this.#think(this.#level(), (cell) => {
      this.take(cell);
      this.resume();
    });
  }

  /** Drops the answer that is awaited, if any. */
  pause() {
    this.#search?.abort();
    this.#search = null;
  }

  /**
   * @param {number} level
   * @param {(cell: number) => void} onAnswer
   */
  async #think(level, onAnswer) {
    const { signal } = (this.#search = new AbortController());
    const pause = new Promise((resolve) => setTimeout(resolve, LEAST_THINKING_MS));
    const search = engine.choose(this.game, level, signal, this.opening);
    this.#onChange();

    const [answer] = await Promise.allSettled([search, pause]);
    if (signal.aborted) return;
    this.#search = null;
    if (answer.status === "fulfilled") onAnswer(answer.value);
    else this.showNotice(`The engine failed: ${answer.reason.message}. Reload to try again.`);
  }
}
