/** The user's actions on a study. Each is one step of undo. */

/** @import { Mark } from "../../ttt/index.js" */
/** @import { Study } from "./study.js" */

import { point, withLabel } from "./properties.js";

/**
 * Follows a move that the tree has, and otherwise adds it as a variation.
 * @param {Study} study
 * @param {number} cell
 */
export function play(study, cell) {
  const known = study.children().find((child) => child.cell === cell);
  if (known) study.goTo(known.node);
  else study.change("the move", (edit) => edit(study.node, { op: "play", cells: [cell] }));
}

/**
 * Adds a line from the current node, which stays, and makes stepping follow it.
 * @param {Study} study
 * @param {string} name
 * @param {number[]} cells
 */
export function addLine(study, name, cells) {
  const { node } = study;
  study.change(name, (edit) => edit(node, { op: "play", cells }));
  study.goTo(node);
}

/** @param {Study} study */
export function deleteBranch(study) {
  study.change("deleting the branch", (edit) => edit(study.node, { op: "remove" }));
}

/** @param {Study} study */
export function promote(study) {
  study.change("the promotion", (edit) => void edit(study.node, { op: "promote" }));
}

/**
 * @param {Study} study
 * @param {string} name
 * @param {number} node
 * @param {string} key
 * @param {string[]} values
 */
function set(study, name, node, key, values) {
  const topic = `${key} ${study.journal.place}`;
  study.change(name, (edit) => void edit(node, { op: "set", key, values }), topic);
}

/**
 * @param {Study} study
 * @param {string} text
 */
export function setComment(study, text) {
  set(study, "the comment", study.node, "C", text ? [text] : []);
}

/**
 * @param {Study} study It stands at a move on the board.
 * @param {string} text
 */
export function setLabel(study, text) {
  const parent = study.entry(study.line[study.depth - 1]);
  const cell = /** @type {number} */ (study.entry().cell);
  set(study, "the label", parent.node, "LB", withLabel(parent.properties, study.game, cell, text));
}

/**
 * @param {Study} study
 * @param {string} rules
 */
export function setRules(study, rules) {
  set(study, "the change of rules", study.line[0], "RU", [rules]);
}

/**
 * Adds a node that turns the current position into another.
 * @param {Study} study
 * @param {(Mark | null)[]} marks
 * @param {Mark} turn
 */
export function addSetup(study, marks, turn) {
  const { game } = study;
  game.copy().startFrom(marks, turn); // which throws if the rules allow no such position
  const old = game.marks;
  study.change("the set-up", (edit) => {
    const node = edit(study.node, { op: "add" });
    for (const [key, mark] of Object.entries({ AE: null, AB: "x", AW: "o" })) {
      const cells = [...marks.keys()].filter((cell) => marks[cell] === mark && old[cell] !== mark);
      edit(node, { op: "set", key, values: cells.map((cell) => point(game, cell)) });
    }
    return edit(node, { op: "set", key: "PL", values: [turn === "x" ? "B" : "W"] });
  });
}
