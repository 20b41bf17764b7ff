/** The user's actions on a study. Each is one step of undo. */

/** @import { Game, Sign } from "../../ttt/index.js" */
/** @import { Setup } from "../app.js" */
/** @import { Study } from "./study.js" */

import { smallBoardsOf } from "../../small-boards.js";

/**
 * Adds a move that the current node lacks.
 * @param {Study} study
 * @param {number} cell
 */
export function addMove(study, cell) {
  const { node, game } = study;
  study.change("the move", (record) => record.play(node, game.copy(), cell), { isMove: true });
}

/**
 * Goes to a twin of the position that a new move would make. Moves that were only just added on the
 * way there are undone, or the tree would keep a second branch to the same position.
 * @param {Study} study
 * @param {number} twin
 * @returns {number} How many were.
 */
export function joinLine(study, twin) {
  const { done } = study;
  const isJustAdded = () => {
    const step = study.steps[study.done - 1];
    return step?.isMove && !study.isSaved && String(step.after) === String(study.place);
  };
  while (isJustAdded()) study.undo();
  study.goTo(twin);
  return done - study.done;
}

/**
 * Adds a line from the current node, which stays, and makes stepping follow it.
 * @param {Study} study
 * @param {string} name
 * @param {number[]} cells
 */
export function addLine(study, name, cells) {
  const { node } = study;
  const game = study.game.copy();
  study.change(name, (record) => cells.reduce((at, cell) => record.play(at, game, cell), node));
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
  study.change("deleting the branch", (record) => {
    if (cell !== null && cell >= 0 && isOnly) record.setLabel(parent.node, study.game, cell, null);
    record.remove(node);
    return parent.node;
  });
}

/** @param {Study} study */
export function promote(study) {
  study.change("the promotion", (record) => record.promote(study.node));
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
  study.change(name, (record) => record.setProperty(node, key, values), { group });
}

/**
 * @param {Study} study
 * @param {string} text
 * @param {symbol} group As in `Study.change`.
 */
export function setComment(study, text, group) {
  set(study, "the comment", study.node, "C", text ? [text] : [], group);
}

/** @type {typeof setComment} Of the node's name, which is RenLib's one-line comment. */
export function setTitle(study, text, group) {
  set(study, "the title", study.node, "N", text ? [text.replaceAll("\n", " ")] : [], group);
}

/**
 * Puts a sign on a cell in place of any other, or takes it off if it is there.
 * @param {Study} study
 * @param {Sign} sign
 * @param {number} cell
 */
export function toggleSign(study, sign, cell) {
  const { game, node } = study;
  const isThere = study.record.signs(node, game)[cell] === sign;
  study.change("the mark", (record) => record.setSign(node, game, cell, isThere ? null : sign));
}

/**
 * @param {Study} study
 * @param {Record<string, string>} tags Of the line's game, its result too. "" removes one.
 */
export function setTags(study, tags) {
  study.change("the game's details", (record) => {
    const index = record.index(study.leaf);
    for (const [key, value] of Object.entries(tags)) record.setTag(index, key, value || null);
  });
}

/**
 * @param {Study} study It stands at a move on the board.
 * @param {string} text
 * @param {symbol} group As in `Study.change`.
 */
export function setLabel(study, text, group) {
  const parent = study.line[study.depth - 1];
  const cell = /** @type {number} */ (study.entry().cell);
  study.change("the label", (record) => record.setLabel(parent, study.game, cell, text), { group });
}

/**
 * @param {Study} study
 * @param {string} rules
 */
export function setRules(study, rules) {
  set(study, "the change of rules", study.line[0], "RU", [rules]);
}

/**
 * A position as a set-up to go on from.
 * @param {Game} game
 * @returns {Setup}
 */
export function setupOf(game) {
  const playable = smallBoardsOf(game).flatMap((state, at) => (state === "playable" ? [at] : []));
  return {
    marks: game.marks,
    turn: game.turn ?? "x",
    stone: "x",
    ages: game.rules.includes("vanishing") ? game.ages : undefined,
    board: playable.length === 1 ? playable[0] : null,
  };
}

/**
 * Places the set-up's stone, as its side's newest, or lifts it.
 * @param {Setup} setup
 * @param {number} cell
 */
export function toggleStone(setup, cell) {
  const { marks, stone, ages } = setup;
  marks[cell] = marks[cell] === stone ? null : stone;
  setup.ages = ages?.map((age, at) => (!marks[at] ? 0 : at === cell ? 1 : age + 1));
}

/**
 * A set-up as a game. Throws if the rules allow no such position.
 * @param {Game} settings
 * @param {Setup} setup
 */
export function positionOf(settings, { marks, turn, ages, board }) {
  const game = settings.copy();
  game.startFrom(marks, turn, { ages, board });
  return game;
}

/**
 * Adds a node that turns the current position into another.
 * @param {Study} study
 * @param {Setup} setup
 */
export function addSetup(study, setup) {
  const { game } = study;
  const { marks, turn } = setup;
  const position = positionOf(game, setup);
  const { ages = [], board } = setupOf(position);
  const { marks: old, ...now } = setupOf(game);
  const isSame =
    String([marks, turn, ages, board]) === String([old, game.turn, now.ages, now.board]);
  if (isSame) return;
  study.change("the set-up", (record) => record.addSetUp(study.node, game, position));
}
