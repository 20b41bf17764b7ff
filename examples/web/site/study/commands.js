/** Everything that a button or a key does, with its name and when it applies. */

/** @import { Desk } from "./desk.js" */

import { hasGravity } from "../rack.js";
import { PASS } from "../ttt/index.js";
import { findWin } from "./coach/proof.js";
import { makePuzzle, showSolution, tryAgain } from "./coach/puzzle.js";
import { review } from "./coach/review.js";
import { download } from "./files.js";
import { deleteBranch, promote, setUp } from "./tree/editing.js";
import { showDialog } from "./view/dialog.js";
import {
  gamesDialog,
  helpDialog,
  newDialog,
  openDialog,
  puzzleDialog,
  rulesDialog,
  shareDialog,
} from "./view/dialogs.js";

/**
 * @typedef {object} Command
 * @property {string} name
 * @property {string[]} [keys] As aria-keyshortcuts names them.
 * @property {(desk: Desk) => unknown} run
 * @property {(desk: Desk) => unknown} [when]
 * @property {(desk: Desk) => boolean} [isOn]
 */

/**
 * @param {string} name
 * @param {string[]} keys
 * @param {number} moves
 * @returns {Command}
 */
const stepping = (name, keys, moves) => ({
  name,
  keys,
  when: ({ isFree, study }) => isFree && study.depth !== (moves < 0 ? 0 : study.line.length - 1),
  run: (desk) => desk.go((study) => study.step(moves)),
});

/**
 * @param {string} name
 * @param {string[]} keys
 * @param {keyof Desk["shows"]} what
 * @returns {Command}
 */
const showing = (name, keys, what) => ({
  name,
  keys,
  isOn: (desk) => desk.shows[what],
  run(desk) {
    desk.shows[what] = !desk.shows[what];
    desk.refresh();
  },
});

/**
 * @param {string} name
 * @param {string[]} keys
 * @param {string} id
 * @returns {Command}
 */
const focusing = (name, keys, id) => ({
  name,
  keys,
  run: () => document.getElementById(id)?.focus(),
});

/** @returns {void} */
function showHelp() {
  showDialog(helpDialog(Object.values(COMMANDS)));
}

/** @satisfies {Record<string, Command>} */
export const COMMANDS = {
  new: { name: "New", run: (desk) => showDialog(newDialog(desk)) },
  open: {
    name: "Open",
    keys: ["Control+O"],
    run: async (desk) => showDialog(await openDialog(desk)),
  },
  save: {
    name: "Save",
    keys: ["Control+S"],
    run: (desk) => desk.edit((study) => download(study, "sgf")),
  },
  share: { name: "Share", run: async (desk) => showDialog(await shareDialog(desk)) },
  games: { name: "Games", keys: ["G"], run: (desk) => showDialog(gamesDialog(desk)) },
  puzzles: { name: "Puzzles", keys: ["U"], run: (desk) => showDialog(puzzleDialog(desk)) },
  rules: {
    name: "Rules",
    when: (desk) => desk.isFree && !hasGravity(desk.study.game),
    run: (desk) => showDialog(rulesDialog(desk)),
  },
  help: { name: "Keys and signs", keys: ["?"], run: showHelp },

  first: stepping("First move", ["Home"], -Infinity),
  back: stepping("Back", ["ArrowLeft", ","], -1),
  forward: stepping("Forward", ["ArrowRight", "."], 1),
  last: stepping("Last move", ["End"], Infinity),
  tenBack: stepping("Ten back", ["PageUp"], -10),
  tenForward: stepping("Ten forward", ["PageDown"], 10),
  above: {
    name: "Previous variation",
    keys: ["ArrowUp"],
    run: (desk) => desk.go((study) => study.sidestep(-1)),
  },
  below: {
    name: "Next variation",
    keys: ["ArrowDown"],
    run: (desk) => desk.go((study) => study.sidestep(1)),
  },

  numbers: showing("Numbers", ["N"], "numbers"),
  coordinates: showing("Coordinates", ["C"], "coordinates"),
  analysis: showing("Analysis", ["A"], "analysis"),
  threats: showing("Threats", ["T"], "threats"),
  turn: {
    name: "Turn",
    keys: ["]"],
    when: (desk) => !hasGravity(desk.study.game),
    run(desk) {
      desk.orientation.turns = (desk.orientation.turns + 1) % 4;
      desk.refresh();
    },
  },
  mirror: {
    name: "Mirror",
    keys: ["M"],
    run(desk) {
      const { isMirrored, turns } = desk.orientation;
      desk.orientation = { isMirrored: !isMirrored, turns: (4 - turns) % 4 };
      desk.refresh();
    },
  },

  findWin: {
    name: "Find a win",
    keys: ["W"],
    when: ({ isFree, study }) => isFree && !study.game.isFinished,
    run: (desk) => desk.run(findWin),
  },
  review: {
    name: "Review",
    keys: ["R"],
    when: ({ isFree, study }) => isFree && study.line.length > 1,
    run: (desk) => desk.run(review, true),
  },
  stop: {
    name: "Stop",
    keys: ["Escape"],
    when: (desk) => desk.task,
    run: (desk) =>
      desk.edit(() => {
        if (desk.puzzle?.state === "open") tryAgain(desk, desk.puzzle);
        return "Stopped.";
      }),
  },

  undo: {
    name: "Undo",
    keys: ["Control+Z"],
    when: ({ isFree, study }) => isFree && study.done > 0,
    run: (desk) =>
      desk.edit((study) => {
        study.undo();
        return `Undid ${study.changes[study.done].name}.`;
      }),
  },
  redo: {
    name: "Redo",
    keys: ["Control+Shift+Z", "Control+Y"],
    when: ({ isFree, study }) => isFree && study.done < study.changes.length,
    run: (desk) =>
      desk.edit((study) => {
        study.redo();
        return `Redid ${study.changes[study.done - 1].name}.`;
      }),
  },
  pass: {
    name: "Pass",
    when: ({ isFree, study }) => isFree && study.game.isLegal(PASS),
    run: (desk) => desk.pick(PASS),
  },
  promote: {
    name: "Promote",
    keys: ["P"],
    when: ({ isFree, study }) => isFree && study.journal.place.slice(1).some((rank) => rank > 0),
    run: (desk) => desk.edit(promote),
  },
  delete: {
    name: "Delete branch",
    keys: ["Delete"],
    when: ({ isFree, study }) => isFree && study.depth > 0,
    run: (desk) =>
      desk.edit((study) => {
        deleteBranch(study);
        return "The branch is deleted. Undo brings it back.";
      }),
  },
  label: focusing("Label", ["L"], "label"),
  comment: focusing("Comment", ["E"], "comment"),

  setUp: {
    name: "Set up",
    keys: ["S"],
    when: (desk) => desk.isFree,
    run: (desk) =>
      desk.edit(({ game }) => {
        desk.draft = { marks: game.marks, turn: game.turn ?? "x", stone: "x" };
        return "Pick a cell to place or lift a stone.";
      }),
  },
  clear: {
    name: "Clear the board",
    run: (desk) => desk.edit(() => void desk.draft?.marks.fill(null)),
  },
  cancel: {
    name: "Cancel",
    keys: ["Escape"],
    when: (desk) => desk.draft,
    run: (desk) => desk.edit(() => void (desk.draft = null)),
  },
  done: {
    name: "Done",
    run: (desk) =>
      desk.edit((study) => {
        if (desk.draft) setUp(study, desk.draft.marks, desk.draft.turn);
        desk.draft = null;
      }),
  },

  again: {
    name: "Try again",
    when: ({ puzzle }) => puzzle?.state === "failed",
    run: (desk) => desk.edit(() => void (desk.puzzle && tryAgain(desk, desk.puzzle))),
  },
  solution: {
    name: "Show solution",
    when: ({ puzzle }) => puzzle?.state === "open" || puzzle?.state === "failed",
    run: (desk) => desk.puzzle && desk.run(showSolution(desk.puzzle)),
  },
  next: {
    name: "Next puzzle",
    run: (desk) => desk.puzzle && desk.run(makePuzzle(desk.puzzle.options, desk.puzzle.plies)),
  },
  leave: { name: "Study it", run: (desk) => desk.edit(() => void (desk.puzzle = null)) },
};

/**
 * @param {Command} command
 * @param {Desk} desk
 */
export function applies(command, desk) {
  return !command.when || Boolean(command.when(desk));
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
