/** Everything that a button or a key does, with its name and when it applies. */

/** @import { App } from "./app.js" */
/** @import { Sign } from "../ttt/index.js" */

import { hasGravity } from "../rack.js";
import { smallBoardsOf } from "../small-boards.js";
import { Engine, PASS } from "../ttt/index.js";
import { findWin } from "./coach/find-win.js";
import { nextPuzzle, showSolution, tryAgain } from "./coach/puzzle.js";
import { review } from "./coach/review.js";
import { PIECE_NAMES, pieceStyle } from "./messages.js";
import { save } from "./save.js";
import { deleteBranch, promote, setupOf } from "./tree/actions.js";
import { hasThreats } from "./view/cell-contents.js";
import { chooseCharset, withCharset } from "./view/charset-dialog.js";
import { detailsDialog } from "./view/details-dialog.js";
import { showDialog } from "./view/modal.js";
import { helpDialog, newDialog, openDialog, rulesDialog, shareDialog } from "./view/dialogs.js";
import { puzzleDialog } from "./view/puzzle-dialog.js";
import { searchDialog } from "./view/search-dialog.js";

/**
 * @typedef {object} Command
 * @property {string} name
 * @property {string[]} [keys] As aria-keyshortcuts names them.
 * @property {(app: App) => unknown} run
 * @property {(app: App) => unknown} [when]
 * @property {(app: App) => boolean} [isOn]
 */

/**
 * @param {string} name
 * @param {string[]} keys
 * @param {number} moves
 * @returns {Command}
 */
const stepCommand = (name, keys, moves) => ({
  name,
  keys,
  when: ({ isEditable, study }) =>
    isEditable && study.depth !== (moves < 0 ? 0 : study.line.length - 1),
  run: (app) => app.go((study) => study.step(moves)),
});

/**
 * @param {string} name
 * @param {string[]} keys
 * @param {keyof App["visible"]} what
 * @returns {Command}
 */
const toggleCommand = (name, keys, what) => ({
  name,
  keys,
  isOn: (app) => app.visible[what],
  run(app) {
    app.visible[what] = !app.visible[what];
    app.refresh();
  },
});

/**
 * @param {string} name
 * @param {string[]} keys
 * @param {string} id
 * @returns {Command}
 */
const focusCommand = (name, keys, id) => ({
  name,
  keys,
  run: () => document.getElementById(id)?.focus(),
});

/**
 * @param {string} name
 * @param {Sign} sign
 * @returns {Command}
 */
const penCommand = (name, sign) => ({
  name,
  isOn: (app) => app.pen === sign,
  run(app) {
    app.pen = app.pen === sign ? null : sign;
    app.showNotice("");
  },
});

/** The playing page's Medium. */
const GENTLE_LEVEL = 5;

/** @returns {void} */
function showHelp() {
  showDialog(helpDialog(Object.values(COMMANDS)));
}

/** @satisfies {Record<string, Command>} */
export const COMMANDS = {
  new: { name: "New", run: (app) => showDialog(newDialog(app)) },
  open: {
    name: "Open",
    keys: ["Control+O"],
    run: async (app) => showDialog(await openDialog(app)),
  },
  save: {
    name: "Save",
    keys: ["Control+S"],
    run: (app) => save(app),
  },
  share: {
    name: "Share",
    async run(app) {
      if (app.study.options.isCharsetGuessed && !(await chooseCharset(app))) return;
      if (app.finishSetup()) showDialog(await shareDialog(app));
    },
  },
  search: {
    name: "Search",
    keys: ["G", "/"],
    when: (app) => app.isEditable,
    run: (app) => showDialog(searchDialog(app)),
  },
  puzzles: { name: "Puzzles", keys: ["U"], run: (app) => showDialog(puzzleDialog(app)) },
  rules: {
    name: "Rules",
    when: (app) =>
      app.isEditable && !hasGravity(app.study.game) && !smallBoardsOf(app.study.game).length,
    run: (app) => showDialog(rulesDialog(app)),
  },
  details: {
    name: "Details",
    keys: ["I"],
    when: (app) => app.isEditable,
    run: (app) => withCharset(app, () => showDialog(detailsDialog(app))),
  },
  charset: { name: "Charset", run: (app) => chooseCharset(app) },
  help: { name: "Keys and signs", keys: ["?"], run: showHelp },

  first: stepCommand("First move", ["Home"], -Infinity),
  back: stepCommand("Back", ["ArrowLeft", ","], -1),
  forward: stepCommand("Forward", ["ArrowRight", "."], 1),
  last: stepCommand("Last move", ["End"], Infinity),
  tenBack: stepCommand("Ten back", ["PageUp"], -10),
  tenForward: stepCommand("Ten forward", ["PageDown"], 10),
  above: {
    name: "Previous variation",
    keys: ["ArrowUp"],
    run: (app) => app.go((study) => study.sidestep(-1)),
  },
  below: {
    name: "Next variation",
    keys: ["ArrowDown"],
    run: (app) => app.go((study) => study.sidestep(1)),
  },

  numbers: toggleCommand("Numbers", ["N"], "numbers"),
  coordinates: toggleCommand("Coordinates", ["C"], "coordinates"),
  analysis: toggleCommand("Analysis", ["A"], "analysis"),
  explorer: toggleCommand("Explorer", ["X"], "explorer"),
  threats: {
    ...toggleCommand("Threats", ["T"], "threats"),
    when: (app) => hasThreats(app.study.game),
  },
  turn: {
    name: "Turn",
    keys: ["]"],
    when: (app) => !hasGravity(app.study.game),
    run(app) {
      app.orientation.turns = (app.orientation.turns + 1) % 4;
      app.refresh();
    },
  },
  mirror: {
    name: "Mirror",
    keys: ["M"],
    run(app) {
      const { isMirrored, turns } = app.orientation;
      app.orientation = { isMirrored: !isMirrored, turns: (4 - turns) % 4 };
      app.refresh();
    },
  },

  findWin: {
    name: "Find a win",
    keys: ["W"],
    when: ({ isEditable, study }) => isEditable && !study.game.isFinished,
    run: (app) => app.run(findWin),
  },
  review: {
    name: "Review",
    keys: ["R"],
    when: ({ isEditable, study }) => isEditable && study.line.length > 1,
    run: (app) => withCharset(app, () => app.run(review, true)),
  },
  gentle: {
    name: "Gentle review",
    isOn: (app) => app.study.horizon < Infinity,
    run: (app) =>
      withCharset(app, () => {
        const { study } = app;
        study.horizon = study.horizon < Infinity ? Infinity : Engine.horizonFor(GENTLE_LEVEL);
        return app.run(review, true);
      }),
  },
  stop: {
    name: "Stop",
    keys: ["Escape"],
    when: (app) => app.task,
    run: (app) =>
      app.edit(() => {
        if (app.puzzle?.state === "open") tryAgain(app, app.puzzle);
        return "Stopped.";
      }),
  },

  undo: {
    name: "Undo",
    keys: ["Control+Z"],
    when: ({ isEditable, study }) => isEditable && study.done > 0,
    run: (app) => app.edit((study) => `Undid ${study.undo()}.`),
  },
  redo: {
    name: "Redo",
    keys: ["Control+Shift+Z", "Control+Y"],
    when: ({ isEditable, study }) => isEditable && study.done < study.steps.length,
    run: (app) => app.edit((study) => `Redid ${study.redo()}.`),
  },
  pass: {
    name: "Pass",
    when: ({ isEditable, study }) => isEditable && study.game.isLegal(PASS),
    run: (app) => app.pick(PASS),
  },
  promote: {
    name: "Promote",
    keys: ["P"],
    when: ({ isEditable, study }) => isEditable && study.place.slice(1).some((rank) => rank > 0),
    run: (app) => app.edit(promote),
  },
  delete: {
    name: "Delete branch",
    keys: ["Delete"],
    when: ({ isEditable, study }) => isEditable && study.depth > 0,
    run: (app) =>
      app.edit((study) => {
        deleteBranch(study);
        return "The branch is deleted. Undo brings it back.";
      }),
  },
  label: focusCommand("Label", ["L"], "label"),
  comment: focusCommand("Comment", ["E"], "comment"),
  triangle: penCommand("Triangle", "triangle"),
  square: penCommand("Square", "square"),
  circle: penCommand("Circle", "circle"),
  cross: penCommand("Cross", "cross"),
  stopMarking: {
    name: "Stop marking",
    keys: ["Escape"],
    when: (app) => app.pen,
    run: (app) => app.edit(() => void (app.pen = null)),
  },

  setUp: {
    name: "Set up",
    keys: ["S"],
    when: (app) => app.isEditable,
    run: (app) =>
      app.edit(({ game }) => {
        app.setup = setupOf(game);
        app.pen = null;
        return `Pick a cell to place or lift a ${PIECE_NAMES[pieceStyle(game)]}.`;
      }),
  },
  clear: {
    name: "Clear the board",
    run: (app) => app.edit(() => void app.setup?.marks.fill(null)),
  },
  cancel: {
    name: "Cancel",
    keys: ["Escape"],
    when: (app) => app.setup,
    run: (app) => app.edit(() => void (app.setup = null)),
  },
  done: { name: "Done", run: (app) => app.finishSetup() },

  again: {
    name: "Try again",
    when: ({ puzzle }) => puzzle?.state === "failed" || puzzle?.state === "slower",
    run: (app) => app.edit(() => void (app.puzzle && tryAgain(app, app.puzzle))),
  },
  solution: {
    name: "Show solution",
    when: ({ puzzle }) => puzzle && puzzle.state !== "solved" && puzzle.state !== "shown",
    run: (app) => app.puzzle && app.run(showSolution(app.puzzle)),
  },
  next: {
    name: "Next puzzle",
    when: ({ puzzle }) => puzzle?.set?.rest.length !== 0,
    run: (app) => app.puzzle && app.run(nextPuzzle(app.puzzle)),
  },
  leave: { name: "Study it", run: (app) => app.edit(() => void (app.puzzle = null)) },
};

/**
 * @param {Command} command
 * @param {App} app
 */
export function applies(command, app) {
  return !command.when || Boolean(command.when(app));
}

/**
 * The commands that a key stands for. The Command key counts as Control.
 * @param {KeyboardEvent} event
 * @returns {Command[]}
 */
export function commandsFor({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const control = ctrlKey || metaKey ? `Control+${shiftKey ? "Shift+" : ""}` : "";
  const name = `${altKey ? "Alt+" : ""}${control}${key.length === 1 ? key.toUpperCase() : key}`;
  return Object.values(COMMANDS).filter((/** @type {Command} */ { keys }) => keys?.includes(name));
}
