/** The user's actions on a study. Each is one step of undo. */

/** @import { Game, Mark } from "../../ttt/index.js" */
/** @import { Study } from "./study.js" */

import { labelOn, point, withLabel } from "./properties.js";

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

/**
 * Removes the current node, all below it, and the label of its move, which its parent holds.
 * @param {Study} study
 */
export function deleteBranch(study) {
  const { node, cell } = study.entry();
  const parent = study.entry(study.line[study.depth - 1]);
  const isOnly = study.children(parent.node).filter((each) => each.cell === cell).length === 1;
  study.change("deleting the branch", (edit) => {
    if (cell !== null && isOnly && labelOn(parent.properties, study.game, cell)) {
      const values = withLabel(parent.properties, study.game, cell, "");
      edit(parent.node, { op: "set", key: "LB", values });
    }
    return edit(node, { op: "remove" });
  });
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
 * @param {symbol} [group]
 */
function set(study, name, node, key, values, group) {
  study.change(name, (edit) => void edit(node, { op: "set", key, values }), group);
}

/**
 * @param {Study} study
 * @param {string} text
 * @param {symbol} group As in `Study.change`.
 */
export function setComment(study, text, group) {
  set(study, "the comment", study.node, "C", text ? [text] : [], group);
}

/**
 * @param {Study} study It stands at a move on the board.
 * @param {string} text
 * @param {symbol} group As in `Study.change`.
 */
export function setLabel(study, text, group) {
  const parent = study.entry(study.line[study.depth - 1]);
  const cell = /** @type {number} */ (study.entry().cell);
  set(
    study,
    "the label",
    parent.node,
    "LB",
    withLabel(parent.properties, study.game, cell, text),
    group,
  );
}

/**
 * @param {Study} study
 * @param {string} rules
 */
export function setRules(study, rules) {
  set(study, "the change of rules", study.line[0], "RU", [rules]);
}

/**
 * A set-up as a game. Throws if the rules allow no such position.
 * @param {Game} settings
 * @param {{ marks: (Mark | null)[], turn: Mark }} setup
 */
export function positionOf(settings, { marks, turn }) {
  const game = settings.copy();
  game.startFrom(marks, turn);
  return game;
}

/**
 * Adds a node that turns the current position into another.
 * @param {Study} study
 * @param {(Mark | null)[]} marks
 * @param {Mark} turn
 */
export function addSetup(study, marks, turn) {
  const { game } = study;
  positionOf(game, { marks, turn }).dispose();
  const old = game.marks;
  if (turn === game.turn && marks.every((mark, cell) => mark === old[cell])) return;
  study.change("the set-up", (edit) => {
    const node = edit(study.node, { op: "add" });
    for (const [key, mark] of Object.entries({ AE: null, AB: "x", AW: "o" })) {
      const cells = [...marks.keys()].filter((cell) => marks[cell] === mark && old[cell] !== mark);
      edit(node, { op: "set", key, values: cells.map((cell) => point(game, cell)) });
    }
    return edit(node, { op: "set", key: "PL", values: [turn === "x" ? "B" : "W"] });
  });
}
