/** Your match against the computer. It draws nothing, and calls back after each change. */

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
  /** @type {number | null} While a clock runs, when the match was last told the time. */
  #chargedAt = null;
  #timeoutTimer = 0;
  #isWatched = !document.hidden;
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

  get hasClock() {
    return this.match.turnLeftMs(0) < Infinity;
  }

  /** The seat whose clock runs, or null. */
  get runningSeat() {
    return this.#chargedAt === null ? null : this.match.actor;
  }

  /** @param {number} seat */
  turnLeftMs(seat) {
    const usedMs = seat === this.runningSeat ? performance.now() - Number(this.#chargedAt) : 0;
    return Math.max(this.match.turnLeftMs(seat) - usedMs, 0);
  }

  /** @param {boolean} isWatched The clocks stand still while the page is out of sight. */
  setWatched(isWatched) {
    this.#isWatched = isWatched;
    this.#stopClock();
    if (this.match.isFinished && !this.game.isFinished) return this.resume();
    this.#startClock();
    this.#onChange();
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
    const { game, match } = this;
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
      this.#act(action);
    }
  }

  /** Takes back your last move, and the reply to it. */
  undo() {
    this.pause();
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
    if (this.isYourTurn || this.match.isFinished) {
      this.#startClock();
      return this.#onChange();
    }
    // The wait must not cost the computer its game.
    const spareMs = this.match.turnLeftMs(1 - this.seat) / 10;
    this.#think(this.#level(), Math.min(waitMs, spareMs), (action) => this.#act(action));
  }

  /** Stops the clocks, and drops the answer that is awaited, if any. */
  pause() {
    this.#stopClock();
    this.#search?.abort();
    this.#search = null;
  }

  /** @param {number} action It comes too late if the time is up. */
  #act(action) {
    this.#stopClock();
    if (!this.match.isFinished) this.match.act(action);
    this.resume();
  }

  /** The clocks wait for your first move. */
  #startClock() {
    const { actor } = this.match;
    if (!this.hasClock || !this.haveYouMoved || !this.#isWatched || actor === null) return;
    if (!this.isYourTurn && !this.isThinking) return;
    this.#chargedAt = performance.now();
    this.#timeoutTimer = setTimeout(() => this.resume(), this.match.turnLeftMs(actor));
  }

  #stopClock() {
    clearTimeout(this.#timeoutTimer);
    if (this.#chargedAt !== null) this.match.passTime(performance.now() - this.#chargedAt);
    this.#chargedAt = null;
  }

  /**
   * @param {number} level
   * @param {number} waitMs
   * @param {(action: number) => void} onAnswer
   */
  async #think(level, waitMs, onAnswer) {
    const { signal } = (this.#search = new AbortController());
    const pause = new Promise((resolve) => setTimeout(resolve, waitMs));
    if (this.#chargedAt === null) this.#startClock();
    const search = engine.choose(this.match, level, signal);
    this.#onChange();

    const [answer] = await Promise.allSettled([search, pause]);
    if (signal.aborted) return;
    this.#search = null;
    if (answer.status === "fulfilled") return onAnswer(answer.value);
    if (!this.isYourTurn) this.#stopClock();
    this.showNotice(`The engine failed: ${answer.reason.message}. Reload to try again.`);
  }
}
