/** Has each move of the line judged, and writes what is found into the tree as one change. */

/** @import { Game, Judgement } from "../../ttt/index.js" */
/** @import { App } from "../app.js" */
/** @import { Study } from "../tree/study.js" */

import { gameAt } from "../tree/nodes.js";
import { valueFor, VERDICT_PROPERTIES } from "../tree/properties.js";
import { explanation, reviewSummary } from "../messages.js";
import { likelyLine } from "./engine-client.js";

const MS_PER_MOVE = 180;
/** The line that a review adds to a comment. The next review replaces it. */
const REVIEW_LINE = /\n*^Review: .*$/m;

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export async function review(app, signal) {
  const { study } = app;
  const group = Symbol();
  const moves = study.line
    .map((node) => study.entry(node))
    .filter(({ cell }) => cell !== null)
    .slice(study.record.presetMoves(study.line[study.line.length - 1]));
  /** @type {Parameters<typeof reviewSummary>[1]} */
  const verdicts = [];

  for (const [index, { node, cell, mark }] of moves.entries()) {
    app.showProgress(`Reviewing move ${index + 1} of ${moves.length}…`, index / moves.length);
    const parent = study.record.parent(node);
    const game = parent === null ? null : gameAt(study.record, parent);
    if (cell === null || !game || game.turn !== mark || !game.isLegal(cell)) continue;
    const judgement = await app.engine.ask("judge", game, cell, { timeMs: MS_PER_MOVE }, signal);
    annotate(study, node, game, judgement, group);
    verdicts.push([game.turn, judgement.verdict]);
    app.store();
  }
  return reviewSummary(study.game, verdicts);
}

/**
 * @param {Study} study
 * @param {number} node
 * @param {Game} game The position before it.
 * @param {Judgement} judgement
 * @param {symbol} group
 */
function annotate(study, node, game, judgement, group) {
  const { verdict, best, played } = judgement;
  const { C: [comment = ""] = [], BM, DO, TE, IT } = study.entry(node).properties;
  const fault = VERDICT_PROPERTIES[verdict];
  const remark = fault ? `Review: ${explanation(game, judgement)}` : "";
  const text = [comment.replace(REVIEW_LINE, ""), remark].filter(Boolean).join("\n\n");
  const isMarkedByHand = (BM ?? DO ?? TE ?? IT) && !REVIEW_LINE.test(comment);

  /** @type {Record<string, string[]>} */
  const properties = { V: [valueFor(game.turn === "x" ? played.score : 1000 - played.score)] };
  if (!isMarkedByHand) {
    if (BM ?? DO) Object.assign(properties, { BM: [], DO: [] });
    if (fault) properties[fault[0]] = [fault[1]];
    if (text !== comment) properties.C = text ? [text] : [];
  }
  /** @type {Parameters<Study["change"]>[1]} */
  const work = (edit) => {
    for (const [key, values] of Object.entries(properties)) edit(node, { op: "set", key, values });
    if (!fault) return;
    const cells = likelyLine(best);
    edit(/** @type {number} */ (study.record.parent(node)), { op: "play", cells });
  };
  study.change("the review", work, group);
}
