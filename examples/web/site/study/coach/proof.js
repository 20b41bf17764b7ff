/** "Find a win", and playing a line out at a pace that the eye can follow. */

/** @import { Desk } from "../desk.js" */

import { addLine } from "../tree/editing.js";
import { moves, sideName } from "../wording.js";

const SEARCH_SECONDS = 10;
const MS_PER_MOVE = 450;

/**
 * Steps along the line.
 * @param {Desk} desk
 * @param {number} plies
 * @param {AbortSignal} signal
 */
export async function playOut(desk, plies, signal) {
  for (let ply = 0; ply < plies; ply++) {
    await new Promise((resolve) => setTimeout(resolve, MS_PER_MOVE));
    signal.throwIfAborted();
    desk.study.step(1);
    desk.keep();
  }
}

/**
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
export async function findWin(desk, signal) {
  const { game } = desk.study;
  const side = sideName(game, game.turn);
  desk.report(`Looking for a win for ${side}…`);
  const limits = { timeMs: SEARCH_SECONDS * 1000 };
  const { outcome, best } = await desk.analyst.ask("solve", game, null, limits, signal);
  if (outcome === "draw") return `${side} has no win: best play draws. That is proven.`;
  if (outcome === "loss") return `${side} has no win, and loses to best play. That is proven.`;
  if (!best) return `No win was found in ${SEARCH_SECONDS} seconds. There may still be one.`;

  const news = `${side} wins within ${moves(best.plies)}, from ${game.cellName(best.cell)}.`;
  addLine(desk.study, "the winning line", best.variation);
  desk.report(news);
  await playOut(desk, best.variation.length, signal);
  return `${news} That is proven.`;
}
