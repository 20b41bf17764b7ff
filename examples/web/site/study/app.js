/** The study page's state. It does not touch the DOM, and calls back after each change. */

/** @import { Mark } from "../ttt/index.js" */
/** @import { Puzzle } from "./coach/puzzle.js" */
/** @import { Analysis } from "./coach/worker.js" */
/** @import { StoredStudy } from "./storage.js" */
/** @import { Sign } from "../ttt/index.js" */
/** @import { Twin } from "./tree/explorer.js" */

import { illegalMoveText, moveName } from "../messages.js";
import { targetCell } from "../rack.js";
import { Game } from "../ttt/index.js";
import { EngineClient } from "./coach/engine-client.js";
import { answer, tryAgain } from "./coach/puzzle.js";
import { StudyStorage } from "./storage.js";
import { addMove, addSetup, joinLine, toggleStone } from "./tree/actions.js";
import { Study } from "./tree/study.js";
import { lineText, sentence } from "./messages.js";
import { orientationFor } from "./view/orientation.js";

/**
 * A position that is being set up.
 * @typedef {object} Setup
 * @property {(Mark | null)[]} marks
 * @property {Mark} turn
 * @property {Mark} stone The one that a click places.
 * @property {number[]} [ages] Under vanishing.
 * @property {number | null} [board] In Ultimate, the small board to play in.
 */

/** What the analysis can list. Without a count, it is the defences. */
export const ANALYSES = {
  "Best four": { count: 4, fold: false },
  "Best ten": { count: 10, fold: false },
  "Best ten, no mirror images": { count: 10, fold: true },
  "Every defence": { count: 0, fold: false },
};

/** A large study is indexed and stored when the user pauses for this long. */
const PAUSE_MS = 600;
/** Analysis stops after this long on one position, to spare the battery. */
const ANALYSIS_MS = 60_000;

export class App {
  study = Study.of("Study", new Game({ size: 15 }));
  storage = new StudyStorage();
  engine = new EngineClient();
  visible = { numbers: true, coordinates: true, analysis: false, threats: false, explorer: false };
  /** @type {keyof typeof ANALYSES} */
  analysisKind = "Best four";
  /** The board is shown mirrored or not, and then given so many quarter turns clockwise. */
  orientation = { isMirrored: false, turns: 0 };
  /** A message that is shown until the user's next action. */
  notice = "";
  /** Why the last write to storage failed, or "". */
  storageError = "";
  /** @type {Analysis | null} Of the current position. */
  analysis = null;
  /** Why the analysis lists nothing, or "". */
  analysisRemark = "";
  /** @type {{ cell: number | null } | { rank: number }} What has the pointer or the focus. */
  #pointed = { cell: null };
  /** @type {Sign | null} What a click on the board puts there, instead of a move. */
  pen = null;
  /** @type {number | null} The cell that a second tap would play. */
  aim = null;
  /** @type {Setup | null} */
  setup = null;
  /** @type {Puzzle | null} */
  puzzle = null;
  /** @type {{ stop: AbortController, allowsSteps: boolean, progress?: number } | null} */
  task = null;
  /** Edits of a text field that share this value are one step of undo. */
  typing = Symbol();
  /** @type {{ stop: AbortController, game: Game, kind: string } | null} */
  #search = null;
  #indexTimer = 0;
  /** Not 0 while a write to storage is put off. */
  #storeTimer = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get hasUnsavedWork() {
    return !this.study.isSaved || this.setup !== null;
  }

  get isStorePending() {
    return this.#storeTimer !== 0;
  }

  /** The cell that is pointed at. A row of the analysis stands for whichever move it now has. */
  get preview() {
    const at = this.#pointed;
    return "cell" in at ? at.cell : (this.analysis?.ranking[at.rank]?.cell ?? null);
  }

  /** Stepping and editing are off during a set-up and a puzzle. */
  get isEditable() {
    return !this.setup && !this.puzzle;
  }

  /**
   * @param {Study} study
   * @param {{ puzzle?: Puzzle | null, setup?: Setup | null }} [mode]
   */
  open(study, { puzzle = null, setup = null } = {}) {
    this.stop();
    this.flush();
    this.study.dispose();
    Object.assign(this, { study, puzzle, setup, aim: null, pen: null });
    this.#pointed = { cell: null };
    this.orientation = { isMirrored: false, turns: 0 };
    if (puzzle?.state === "open") tryAgain(this, puzzle);
    this.notice = sentence(study.readMessage);
    this.refresh();
    this.#write();
  }

  /**
   * Goes to another node. That stops the running task, unless it allows steps, as a review does.
   * @param {(study: Study) => string | void} move May return a notice.
   */
  go(move) {
    if (!this.isEditable) return;
    if (!this.task?.allowsSteps) this.stop();
    this.endTyping();
    this.#attempt(move);
  }

  /**
   * Stops the running task, and changes the study.
   * @param {(study: Study) => string | void} change May return a notice.
   */
  edit(change) {
    this.stop();
    this.#attempt(change);
  }

  /** Makes the next edit of a text field a new step of undo. */
  endTyping() {
    this.typing = Symbol();
  }

  /**
   * Adds the set-up in progress, if any, to the tree.
   * @returns {boolean} False if the rules allow no such position. The notice then says why.
   */
  finishSetup() {
    const { setup } = this;
    if (!setup) return true;
    this.edit((study) => {
      addSetup(study, setup);
      this.setup = null;
    });
    return this.setup === null;
  }

  /**
   * What a click on a cell does.
   * @param {number} picked
   * @param {boolean} [mustConfirm] Only select the cell, unless it is selected already.
   */
  pick(picked, mustConfirm = false) {
    const { setup, puzzle, study } = this;
    const cell = setup ? picked : targetCell(study.game, picked);
    const name = moveName(study.game, cell);
    if (setup) {
      toggleStone(setup, cell);
      this.notice = "";
      return void this.store();
    }
    if (puzzle && (puzzle.state !== "open" || this.task)) return;
    const child = puzzle ? undefined : study.children().find((each) => each.cell === cell);
    const error = child ? null : study.game.moveError(cell);
    if (error) {
      this.showNotice(illegalMoveText({ game: study.game, isOpening: false }, name, error));
    } else if (mustConfirm && cell !== this.aim) {
      this.aim = cell;
      this.showNotice(`Tap ${name} again to play it.`);
    } else if (puzzle) {
      this.run(answer(puzzle, cell));
    } else if (child) {
      this.go(() => study.goTo(child.node));
    } else {
      this.edit(() => this.#playNewMove(cell));
    }
  }

  /** The nodes with the current position, as far as they are indexed. */
  twins() {
    return this.study.explorer.twins(this.visible.explorer);
  }

  /**
   * Turns the board, so that no stone moves on the screen.
   * @param {Twin} twin
   */
  goToTwin({ node, symmetry }) {
    this.orientation = orientationFor(this.study.game, this.orientation, symmetry);
    this.study.goTo(node);
  }

  /** @param {number | null} cell If the analysis ranks it, its line shows on the board. */
  hover(cell) {
    this.#pointed = { cell };
    this.#onChange();
  }

  /** @param {number} rank In the analysis. */
  hoverRank(rank) {
    this.#pointed = { rank };
    this.#onChange();
  }

  /**
   * Runs a task on the engine, and stops any other task and the analysis.
   * @param {(app: App, signal: AbortSignal) => Promise<string>} work Returns a notice.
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
    this.store();
  }

  stop() {
    this.task?.stop.abort();
    this.task = null;
  }

  /**
   * @param {string} notice
   * @param {number} [progress] 0 to 1.
   */
  showProgress(notice, progress) {
    if (this.task) this.task.progress = progress;
    this.showNotice(notice);
  }

  /** @param {string} notice */
  showNotice(notice) {
    this.notice = notice;
    this.refresh();
  }

  /** Redraws, and starts or stops the analysis of the current position. */
  refresh() {
    const { game, explorer, isLarge } = this.study;
    clearTimeout(this.#indexTimer);
    if (!isLarge) explorer.prepare(this.visible.explorer);
    else if (!explorer.isReady(this.visible.explorer)) {
      this.#indexTimer = setTimeout(() => {
        this.study.explorer.prepare(this.visible.explorer);
        this.#onChange();
      }, PAUSE_MS);
    }

    const isWanted = this.visible.analysis && this.isEditable && !this.task && !game.isFinished;
    if (this.#search?.game !== game || this.#search.kind !== this.analysisKind || !isWanted) {
      this.#search?.stop.abort();
      this.#search = this.analysis = null;
      this.analysisRemark = "";
      if (isWanted) this.#analyze(game);
    }
    this.#onChange();
  }

  /** Redraws, and writes the study to storage. */
  store() {
    this.refresh();
    clearTimeout(this.#storeTimer);
    if (this.study.isSlowToStore) this.#storeTimer = setTimeout(() => this.#write(), PAUSE_MS);
    else this.#write();
  }

  /** Begins the write that was put off, if any. */
  flush() {
    if (this.isStorePending) this.#write();
  }

  async #write() {
    const { study, storageError } = this;
    clearTimeout(this.#storeTimer);
    this.#storeTimer = 0;
    try {
      const { newer, isCopy, isSkipped } = await this.storage.write(this);
      if (isSkipped) return;
      this.storageError = "";
      if (newer) await this.#openNewer(study, newer);
      if (isCopy) {
        this.showNotice(
          `Another tab has edited this study too. Yours is now “${study.name}”, and both are under Open.`,
        );
      }
    } catch (error) {
      this.storageError = String(error);
    }
    if (this.storageError !== storageError) this.#onChange();
  }

  /**
   * Replaces a study with another tab's version of it, unless it has been edited or left meanwhile.
   * @param {Study} study
   * @param {StoredStudy} newer
   */
  async #openNewer(study, newer) {
    const { study: replacement, ...mode } = await this.storage.read(newer.id);
    if (this.study !== study || !this.storage.isUnchanged(this)) return replacement.dispose();
    this.open(replacement, mode);
    this.showNotice("Another tab has edited this study. This is its latest version.");
  }

  /** @param {number} cell It joins the line that has its position, if there is one. */
  #playNewMove(cell) {
    const { study } = this;
    const twin = study.explorer.transposition(cell, this.visible.explorer);
    if (!twin) return addMove(study, cell);
    const undone = joinLine(study, twin.node);
    this.goToTwin(twin);
    const turned = twin.symmetry === 0 ? "" : ", and the board is turned to fit";
    const dropped = undone === 0 ? "" : " Your other way there is undone.";
    return `This joins ${lineText(study.game, study.game.history)}${turned}.${dropped}`;
  }

  /** @param {(study: Study) => string | void} action */
  #attempt(action) {
    this.aim = null;
    this.#pointed = { cell: null };
    try {
      const notice = action(this.study);
      if (!this.task) this.notice = notice ?? "";
    } catch (error) {
      this.notice = sentence(/** @type {Error} */ (error).message);
    }
    this.store();
  }

  /** @param {Game} game */
  async #analyze(game) {
    const kind = this.analysisKind;
    const { count, fold } = ANALYSES[kind];
    const { signal } = (this.#search = { stop: new AbortController(), game, kind }).stop;
    /** @param {Analysis | null} analysis */
    const show = (analysis) => {
      this.analysisRemark = analysis ? "" : "No threat to answer is found";
      this.analysis = analysis;
      this.#onChange();
    };
    try {
      const [job, limits] = [count > 0 ? "analyze" : "defences", { timeMs: ANALYSIS_MS, fold }];
      show(
        await this.engine.ask(
          /** @type {"analyze" | "defences"} */ (job),
          game,
          { count },
          limits,
          signal,
          show,
        ),
      );
    } catch (error) {
      if (signal.aborted) return;
      this.analysis = null;
      this.analysisRemark = "No analysis";
      this.showNotice(sentence(/** @type {Error} */ (error).message));
    }
  }
}
