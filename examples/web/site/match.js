/** A game between you and the computer. It knows nothing of the page, and reports each change. */

/** @import { Mark } from "./ttt/index.js" */
/** @import { Variant } from "./variants.js" */

import { Thinker } from "./thinker.js";
import { Game, Level, PASS } from "./ttt/index.js";
import { refusal } from "./wording.js";

/** An instant reply would be hard to tell from your own move. */
const LEAST_THINKING_MS = 300;

const thinker = new Thinker();

export class Match {
  /** @type {number | null} The move that the engine suggests. */
  hint = null;
  /** @type {number | null} The cell that a second tap would play. */
  aim = null;
  /** A remark that stands until the position changes. */
  notice = "";
  /** @type {AbortController | null} */
  #search = null;
  #level;
  #onChange;

  /**
   * Call `resume` to begin.
   * @param {Variant} variant
   * @param {Mark} you X always opens.
   * @param {() => number} level
   * @param {() => void} onChange
   */
  constructor(variant, you, level, onChange) {
    this.variant = variant;
    this.game = new Game(variant.options);
    this.you = you;
    this.#level = level;
    this.#onChange = onChange;
  }

  get isYourTurn() {
    return this.game.turn === this.you;
  }

  get isThinking() {
    return this.#search !== null;
  }

  get haveYouMoved() {
    return this.game.history.length > (this.you === "x" ? 0 : 1);
  }

  /**
   * Plays your move, or says why not.
   * @param {number} cell
   * @param {boolean} [mustConfirm] Only aim, unless the cell is aimed at already.
   */
  play(cell, mustConfirm = false) {
    if (!this.isYourTurn) return;
    const name = this.game.cellName(cell);
    const error = this.game.moveError(cell);
    if (error) {
      this.aim = null;
      this.tell(refusal(name, error));
    } else if (mustConfirm && cell !== this.aim) {
      this.aim = cell;
      this.tell(`Tap ${name} again to play it.`);
    } else {
      this.game.move(cell);
      this.resume();
    }
  }

  /** Takes back your last move, and the reply to it. */
  undo() {
    if (!this.haveYouMoved) return;
    do this.game.undo();
    while (!this.isYourTurn);
    this.resume();
    this.tell("Your move is taken back.");
  }

  /** @param {(cell: number) => void} onFound */
  askForHint(onFound) {
    if (!this.isYourTurn || this.isThinking) return;
    this.#think(Level.BEST, (cell) => {
      this.hint = cell;
      this.tell(cell === PASS ? "Hint: pass." : `Hint: try ${this.game.cellName(cell)}.`);
      onFound(cell);
    });
  }

  /** @param {string} notice */
  tell(notice) {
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
      this.game.move(cell);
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
    const search = thinker.choose(this.game, level, signal);
    this.#onChange();

    const [answer] = await Promise.allSettled([search, pause]);
    if (signal.aborted) return;
    this.#search = null;
    if (answer.status === "fulfilled") onAnswer(answer.value);
    else this.tell(`The engine failed: ${answer.reason.message}. Reload to try again.`);
  }
}
