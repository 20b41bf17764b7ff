/** All that the study page shows. It knows nothing of the page, and reports each change. */

/** @import { Mark } from "../ttt/index.js" */
/** @import { Puzzle } from "./coach/puzzle.js" */
/** @import { Analysis } from "./coach/worker.js" */

import { landing } from "../rack.js";
import { Game } from "../ttt/index.js";
import { Analyst } from "./coach/analyst.js";
import { answer, tryAgain } from "./coach/puzzle.js";
import { Shelf } from "./shelf.js";
import { play } from "./tree/editing.js";
import { Study } from "./tree/study.js";
import { refusal, sentence } from "./wording.js";

/**
 * A position that is being set up.
 * @typedef {{ marks: (Mark | null)[], turn: Mark, stone: Mark }} Draft
 */

const CANDIDATES = 4;
/** Analysis rests after this long on one position, to spare the battery. */
const ANALYSIS_MS = 60_000;

export class Desk {
  study = Study.of("Study", new Game({ size: 15 }));
  shelf = new Shelf();
  analyst = new Analyst();
  shows = { numbers: true, coordinates: true, analysis: false, threats: false };
  /** The board is shown mirrored or not, and then given so many quarter turns clockwise. */
  orientation = { isMirrored: false, turns: 0 };
  /** A remark that stands until the next thing is done. */
  notice = "";
  /** Why the work is not being kept, or "". */
  storageFault = "";
  /** @type {Analysis | null} Of the current position. */
  analysis = null;
  /** @type {number | null} The cell that has the pointer or the focus. */
  preview = null;
  /** @type {number | null} The cell that a second tap would play. */
  aim = null;
  /** @type {Draft | null} */
  draft = null;
  /** @type {Puzzle | null} */
  puzzle = null;
  /** @type {{ stop: AbortController, allowsSteps: boolean, progress?: number } | null} */
  task = null;
  /** @type {{ stop: AbortController, game: Game } | null} */
  #search = null;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Whether the tree is open to stepping and editing. */
  get isFree() {
    return !this.draft && !this.puzzle;
  }

  /**
   * @param {Study} study
   * @param {Puzzle | null} [puzzle]
   */
  open(study, puzzle = null) {
    this.stop();
    this.study.record.dispose();
    Object.assign(this, { study, puzzle, draft: null, aim: null, preview: null });
    this.orientation = { isMirrored: false, turns: 0 };
    if (puzzle?.state === "open") tryAgain(this, puzzle);
    this.notice = sentence(study.remark);
    this.keep();
  }

  /**
   * Moves about the tree, during which a review goes on.
   * @param {(study: Study) => void} move
   */
  go(move) {
    if (!this.isFree) return;
    if (!this.task?.allowsSteps) this.stop();
    this.#attempt(move);
  }

  /**
   * Changes the tree, which first ends whatever the engine is doing to it.
   * @param {(study: Study) => string | void} change May return a notice.
   */
  edit(change) {
    this.stop();
    this.#attempt(change);
  }

  /**
   * What a click on a cell does.
   * @param {number} picked
   * @param {boolean} [mustConfirm] Only aim, unless the cell is aimed at already.
   */
  pick(picked, mustConfirm = false) {
    const { draft, puzzle, study } = this;
    const cell = draft ? picked : landing(study.game, picked);
    const name = study.game.cellName(cell);
    if (draft) {
      draft.marks[cell] = draft.marks[cell] === draft.stone ? null : draft.stone;
      return this.tell("");
    }
    if (puzzle && (puzzle.state !== "open" || this.task)) return;
    const isKnown = !puzzle && study.children().some((child) => child.cell === cell);
    const error = isKnown ? null : study.game.moveError(cell);
    if (error) {
      this.tell(refusal(name, error));
    } else if (mustConfirm && cell !== this.aim) {
      this.aim = cell;
      this.tell(`Tap ${name} again to play it.`);
    } else if (puzzle) {
      this.run(answer(puzzle, cell));
    } else {
      this[isKnown ? "go" : "edit"](() => play(study, cell));
    }
  }

  /** @param {number | null} cell If the analysis ranks it, its line shows on the board. */
  look(cell) {
    this.preview = cell;
    this.#onChange();
  }

  /**
   * Gives the engine to a task, in place of any other and of the analysis.
   * @param {(desk: Desk, signal: AbortSignal) => Promise<string>} work Returns a notice.
   */
  async run(work, allowsSteps = false) {
    this.stop();
    this.#search?.stop.abort();
    this.#search = this.analysis = this.aim = null;
    const { stop } = (this.task = { stop: new AbortController(), allowsSteps });
    const [end] = await Promise.allSettled([work(this, stop.signal)]);
    if (stop.signal.aborted) return;
    this.task = null;
    this.notice = end.status === "fulfilled" ? end.value : sentence(end.reason.message);
    this.keep();
  }

  stop() {
    this.task?.stop.abort();
    this.task = null;
  }

  /**
   * How the task is getting on.
   * @param {string} notice
   * @param {number} [progress] 0 to 1.
   */
  report(notice, progress) {
    if (this.task) this.task.progress = progress;
    this.tell(notice);
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.refresh();
  }

  /** Shows the desk as it now is, and has the analysis follow. */
  refresh() {
    const { game } = this.study;
    const isWanted = this.shows.analysis && this.isFree && !this.task && !game.isFinished;
    if (this.#search?.game !== game || !isWanted) {
      this.#search?.stop.abort();
      this.#search = this.analysis = null;
      if (isWanted) this.#analyze(game);
    }
    this.#onChange();
  }

  /** As `refresh`, after a change that should outlast the tab. */
  async keep() {
    this.refresh();
    const [write] = await Promise.allSettled([this.shelf.keep(this.study, this.puzzle)]);
    const fault = write.status === "rejected" ? String(write.reason) : "";
    if (fault === this.storageFault) return;
    this.storageFault = fault;
    this.#onChange();
  }

  /** @param {(study: Study) => string | void} action */
  #attempt(action) {
    this.aim = this.preview = null;
    try {
      const notice = action(this.study);
      if (!this.task) this.notice = notice ?? "";
    } catch (error) {
      this.notice = sentence(/** @type {Error} */ (error).message);
    }
    this.keep();
  }

  /** @param {Game} game */
  async #analyze(game) {
    const { signal } = (this.#search = { stop: new AbortController(), game }).stop;
    /** @param {Analysis} analysis */
    const show = (analysis) => {
      this.analysis = analysis;
      this.#onChange();
    };
    try {
      const limits = { timeMs: ANALYSIS_MS };
      show(await this.analyst.ask("analyze", game, CANDIDATES, limits, signal, show));
    } catch (error) {
      if (!signal.aborted) this.tell(sentence(/** @type {Error} */ (error).message));
    }
  }
}
