/** Your match against the computer. It does not touch the DOM, and calls back after each change. */

/** @import { Match } from "./ttt/index.js" */
/** @import { Variant } from "./variants.js" */

import { engine } from "./engine-client.js";
import { hintText, illegalMoveText, moveName } from "./messages.js";
import { hasGravity, targetCell } from "./rack.js";
import { Level } from "./ttt/tic-tac-toe.js";

/** An instant reply would be hard to tell from your own move. */
const MIN_THINKING_MS = 300;

export class ComputerMatch {
  /** @type {number | null} The move that the engine suggests. */
  hint = null;
  /** @type {number | null} The cell that a second tap would play. */
  aim = null;
  /** A message that is shown until the position changes. */
  notice = "";
  /** @type {AbortController | null} */
  #search = null;
  #level;
  #onChange;

  /**
   * Call `resume` to begin.
   * @param {Variant} variant
   * @param {{ match: Match, seat: number }} seated The match, and your seat in it.
   * @param {() => number} level
   * @param {() => void} onChange
   */
  constructor(variant, { match, seat }, level, onChange) {
    this.variant = variant;
    this.match = match;
    this.seat = seat;
    /** This and `opening` are copies for drawing, which `resume` renews. */
    this.game = match.copyGame();
    this.opening = match.copyOpening();
    this.#level = level;
    this.#onChange = onChange;
  }

  /** The mark that you hold now. */
  get you() {
    return this.match.mark(this.seat);
  }

  get isOpening() {
    return this.match.step !== "over";
  }

  get isYourTurn() {
    return this.match.actor === this.seat;
  }

  get isThinking() {
    return this.#search !== null;
  }

  get haveYouMoved() {
    return this.match.takebackLength(this.seat) > 0;
  }

  /** @param {number} action */
  actionError(action) {
    return this.match.actionError(action, this.seat);
  }

  /**
   * Plays your move, or says why not.
   * @param {number} target An action. Under gravity, any cell of a column.
   * @param {boolean} [mustConfirm] Only select the cell, unless it is selected already.
   */
  play(target, mustConfirm = false) {
    if (!this.isYourTurn) return;
    const { game, match, seat } = this;
    const action = targetCell(game, target);
    const name = hasGravity(game) ? moveName(game, action) : match.actionName(action);
    const error = this.actionError(action);
    if (error) {
      this.aim = null;
      this.showNotice(illegalMoveText(this, name, error));
    } else if (mustConfirm && action !== this.aim) {
      this.aim = action;
      this.showNotice(`Tap ${name} again to play it.`);
    } else {
      match.act(action, seat);
      this.resume();
    }
  }

  /** Takes back your last move, and the reply to it. */
  undo() {
    this.match.takeBack(this.seat);
    this.resume("Your move is taken back.");
  }

  /** @param {(cell: number) => void} onFound */
  askForHint(onFound) {
    if (!this.isYourTurn || this.isThinking) return;
    this.#think(Level.BEST, MIN_THINKING_MS, (cell) => {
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

  /**
   * Shows the match as it now stands, and has the computer act if it is to.
   * @param {string} [notice]
   * @param {number} [waitMs] The least time before it acts.
   */
  resume(notice = "", waitMs = MIN_THINKING_MS) {
    this.pause();
    this.game = this.match.copyGame();
    this.opening = this.match.copyOpening();
    this.hint = this.aim = null;
    this.notice = notice;
    if (this.isYourTurn || this.match.isFinished) return this.#onChange();
    this.#think(this.#level(), waitMs, (action) => {
      this.match.act(action);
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
   * @param {number} waitMs
   * @param {(action: number) => void} onAnswer
   */
  async #think(level, waitMs, onAnswer) {
    const { signal } = (this.#search = new AbortController());
    const pause = new Promise((resolve) => setTimeout(resolve, waitMs));
    const search = engine.choose(this.match, level, signal);
    this.#onChange();

    const [answer] = await Promise.allSettled([search, pause]);
    if (signal.aborted) return;
    this.#search = null;
    if (answer.status === "fulfilled") onAnswer(answer.value);
    else this.showNotice(`The engine failed: ${answer.reason.message}. Reload to try again.`);
  }
}
