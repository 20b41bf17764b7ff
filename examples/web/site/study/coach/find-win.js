/** The command "Find a win". */

/** @import { App } from "../app.js" */

import { moveName } from "../../messages.js";
import { addLine } from "../tree/actions.js";
import { foulText, movesText } from "../messages.js";

const SEARCH_SECONDS = 10;
const MS_PER_MOVE = 450;

/**
 * Steps along the line, slowly enough to be followed.
 * @param {App} app
 * @param {number} plies
 * @param {AbortSignal} signal
 */
export async function animateLine(app, plies, signal) {
  for (let ply = 0; ply < plies; ply++) {
    await new Promise((resolve) => setTimeout(resolve, MS_PER_MOVE));
    signal.throwIfAborted();
    app.study.step(1);
    app.store();
  }
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export async function findWin(app, signal) {
  const { game } = app.study;
  const side = game.markName(game.turn ?? "x");
  app.showProgress(`Looking for a win for ${side}…`);
  const limits = { timeMs: SEARCH_SECONDS * 1000 };
  const { outcome, best } = await app.engine.ask("solve", game, {}, limits, signal);
  if (outcome === "draw") return `${side} has no win: best play draws. That is proven.`;
  if (outcome === "loss") return `${side} has no win, and loses to best play. That is proven.`;
  if (!best) return `No win was found in ${SEARCH_SECONDS} seconds. There may still be one.`;

  const message = `${side} wins within ${movesText(best.plies)}, from ${moveName(game, best.cell)}.`;
  addLine(app.study, "the winning line", best.variation);
  app.showProgress(message);
  await animateLine(app, best.variation.length, signal);
  return `${message} That is proven. ${foulText(game, best.variation)}`;
}
