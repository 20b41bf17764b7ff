/** What is on each cell of the board, before any of it is drawn or worded. */

/** @import { Mark, RankedMove, Threat, Verdict } from "../../ttt/index.js" */
/** @import { Desk } from "../desk.js" */
/** @import { Study } from "../tree/study.js" */

import { foulsOf } from "../../fouls.js";
import { likelyLine } from "../coach/analyst.js";
import { isSetUp, labelOn, verdictOf } from "../tree/markup.js";

/**
 * @typedef {object} Facts
 * @property {Mark | null} mark
 * @property {number} [number] Of the move, or of its place in the line that is previewed.
 * @property {boolean} [isPreview]
 * @property {boolean} [isLast]
 * @property {Verdict | null} [verdict]
 * @property {string} [foul]
 * @property {string} [label]
 * @property {{ mark: Mark, isMain: boolean }} [next] The tree has this move from here.
 * @property {RankedMove & { isBest: boolean }} [candidate]
 * @property {Record<Mark, Threat | null>} [threats]
 */

/**
 * The number of each move in the line, from the last set-up; 0 for a node without one.
 * @param {Study} study
 */
export function moveNumbers(study) {
  let count = 0;
  return study.line.map((node) => {
    const { properties, mark } = study.entry(node);
    if (isSetUp(properties)) count = 0;
    return mark ? ++count : 0;
  });
}

/**
 * @param {Desk} desk
 * @returns {Facts[]} By cell.
 */
export function sceneOf(desk) {
  const { study, draft, shows } = desk;
  const { game } = study;
  /** @type {Facts[]} */
  const scene = (draft ?? game).marks.map((mark) => ({ mark }));
  if (draft) return scene;
  /** @type {(cell: number | null, facts: Partial<Facts>) => void} A pass is on no cell. */
  const put = (cell, facts) => void Object.assign(scene[cell ?? -1] ?? {}, facts);

  const { cell: last, properties } = study.entry();
  put(last, { isLast: true, verdict: verdictOf(properties) });

  // A puzzle numbers only the moves since its question.
  const since = desk.puzzle?.place.length ?? 0;
  const numbers = moveNumbers(study);
  for (let depth = since; depth <= study.depth && shows.numbers; depth++) {
    const entry = study.entry(study.line[depth]);
    const number = desk.puzzle ? depth - since + 1 : numbers[depth];
    if (isSetUp(entry.properties)) for (const facts of scene) delete facts.number;
    if (scene[entry.cell ?? -1]?.mark) put(entry.cell, { number });
  }
  foulsOf(game).forEach((foul, cell) => put(cell, { foul }));
  if (desk.puzzle) return scene;

  if (properties.LB)
    scene.forEach((_, cell) => put(cell, { label: labelOn(properties, game, cell) }));
  study.children().forEach(({ cell, mark }, rank) => {
    if (mark) put(cell, { next: { mark, isMain: rank === 0 } });
  });
  desk.analysis?.ranking.forEach((move, rank) => {
    put(move.cell, { candidate: { ...move, isBest: rank === 0 } });
  });
  if (shows.threats && !game.isFinished) {
    const [x, o] = [game.threats("x"), game.threats("o")];
    scene.forEach((_, cell) => put(cell, { threats: { x: x[cell], o: o[cell] } }));
  }
  return scene;
}

/**
 * The bare position with the line of analysis that is being looked at, or null.
 * @param {Desk} desk
 */
export function previewOf({ study: { game }, analysis, aim, preview }) {
  const move = analysis?.ranking.find(({ cell }) => cell === (aim ?? preview));
  if (!move) return null;
  const line = likelyLine(move);
  const sides = /** @type {Mark[]} */ (game.turn === "x" ? ["x", "o"] : ["o", "x"]);
  return game.marks.map((mark, cell) => {
    const ply = line.indexOf(cell);
    return /** @type {Facts} */ (
      ply < 0 ? { mark } : { mark: sides[ply % 2], number: ply + 1, isPreview: true }
    );
  });
}
