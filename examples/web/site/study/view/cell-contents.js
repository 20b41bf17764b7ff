/** What is on each cell of the board, before any of it is drawn or worded. */

/** @import { BookEntry, Game, Mark, RankedMove, Sign, Threat, Verdict } from "../../ttt/index.js" */
/** @import { App } from "../app.js" */
/** @import { Study } from "../tree/study.js" */

import { foulsOf } from "../../fouls.js";
import { smallBoardLabel, smallBoardsOf } from "../../small-boards.js";
import { vanishingCells } from "../../vanishing.js";
import { likelyLine } from "../coach/engine-client.js";
import { isSetUp, verdictOf } from "../tree/properties.js";

/**
 * @typedef {object} CellContent
 * @property {Mark | null} mark
 * @property {number} [number] The number of the move, in the game or in the previewed line.
 * @property {boolean} [isPreview]
 * @property {boolean} [isLast]
 * @property {Verdict | null} [verdict]
 * @property {string} [foul]
 * @property {string} [label]
 * @property {Sign} [sign]
 * @property {boolean} [isOffer] It was offered as the fifth move.
 * @property {{ mark: Mark, isMain: boolean }} [next] The tree has this move from here.
 * @property {Pick<BookEntry, "outcome" | "score">} [stored] What the file scores that move.
 * @property {boolean} [isVanishing]
 * @property {string} [smallBoard]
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

/** @param {Game} game */
export function hasThreats({ rules }) {
  return !rules.some((rule) => ["misere", "vanishing", "ultimate"].includes(rule));
}

/**
 * Adds the next moves, labels and scores of every node with the position. The current one's win.
 * @param {App} app
 * @param {CellContent[]} contents
 */
function addTwins(app, contents) {
  const { study } = app;
  const { game } = study;
  for (const { node, symmetry } of app.twins()) {
    const { properties } = study.entry(node);
    for (const cell of properties.LB ? contents.keys() : []) {
      const label = study.record.label(node, game, cell);
      if (label) contents[game.image(symmetry, cell)].label ??= label;
    }
    study.children(node).forEach(({ cell, mark }, rank) => {
      if (!mark || cell === null || !contents[cell]) return;
      const isMain = rank === 0 && node === study.node;
      if (mark === game.turn || node === study.node)
        contents[game.image(symmetry, cell)].next ??= { mark, isMain };
    });
  }
  contents.forEach((content, cell) => {
    const { outcome = "unknown", score = null } =
      (content.next && study.explorer.lines?.entry(game, cell)) ?? {};
    if (score !== null) content.stored = { outcome, score };
  });
}

/**
 * @param {App} app
 * @returns {CellContent[]} By cell.
 */
export function cellContents(app) {
  const { study, setup, visible } = app;
  const { game } = study;
  /** @type {CellContent[]} */
  const contents = (setup ?? game).marks.map((mark) => ({ mark }));
  if (setup) return contents;
  /** @type {(cell: number | null, content: Partial<CellContent>) => void} A pass is on no cell. */
  const put = (cell, content) => void Object.assign(contents[cell ?? -1] ?? {}, content);

  const { cell: last, properties } = study.entry();
  put(last, { isLast: true, verdict: verdictOf(properties) });

  // A puzzle numbers only the moves since its question.
  const { puzzle } = app;
  const since = puzzle ? puzzle.place.length - (puzzle.plies - puzzle.left) : 0;
  const numbers = moveNumbers(study);
  for (let depth = since; depth <= study.depth && visible.numbers; depth++) {
    const entry = study.entry(study.line[depth]);
    const number = puzzle ? depth - since + 1 : numbers[depth];
    if (isSetUp(entry.properties)) for (const content of contents) delete content.number;
    if (contents[entry.cell ?? -1]?.mark) put(entry.cell, { number });
  }
  foulsOf(game).forEach((foul, cell) => put(cell, { foul }));
  for (const cell of vanishingCells(game)) put(cell, { isVanishing: true });
  const boards = smallBoardsOf(game);
  if (boards.length > 0)
    contents.forEach((_, cell) => put(cell, { smallBoard: smallBoardLabel(boards, cell) }));
  if (puzzle) return contents;

  study.record.signs(study.node, game).forEach((sign, cell) => sign && put(cell, { sign }));
  for (const { offers = [] } of study.opening.decisions.get(study.node) ?? []) {
    for (const cell of offers) put(cell, { isOffer: true });
  }
  addTwins(app, contents);
  app.analysis?.ranking.forEach((move, rank) => {
    put(move.cell, { candidate: { ...move, isBest: rank === 0 } });
  });
  if (visible.threats && hasThreats(game) && !game.isFinished) {
    const [x, o] = [game.threats("x"), game.threats("o")];
    contents.forEach((_, cell) => put(cell, { threats: { x: x[cell], o: o[cell] } }));
  }
  return contents;
}

/**
 * The bare position with the line of analysis that is being looked at, or null.
 * @param {App} app
 */
export function previewContents({ study: { game }, analysis, aim, preview }) {
  const move = analysis?.ranking.find(({ cell }) => cell === (aim ?? preview));
  if (!move) return null;
  const line = likelyLine(move);
  const end = game.copy();
  for (const cell of line) end.move(cell);
  const { marks } = end;
  end.dispose();
  return marks.map((mark, cell) => {
    const number = mark ? line.lastIndexOf(cell) + 1 : 0;
    return /** @type {CellContent} */ (number ? { mark, number, isPreview: true } : { mark });
  });
}
