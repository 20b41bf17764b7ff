/** Has the library review the line, and write what it finds into the tree. */

/** @import { Game, Review } from "../../ttt/index.js" */
/** @import { App } from "../app.js" */

import { Engine } from "../../ttt/index.js";
import { reviewSummary } from "../messages.js";
import { defaultSettings } from "../tree/nodes.js";

/** The engine must share a thread with the record that it annotates. It yields after each frame. */
const SLICE_MS = 16;

/**
 * @template T
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {(engine: Engine, review: Review, game: Game) => T} use
 */
export async function withReview(app, signal, use) {
  const { record, leaf, horizon } = app.study;
  const match = record.replayMatch(record.index(leaf), defaultSettings());
  const preset = record.presetMoves(leaf);
  const engine = new Engine({ horizon, timeMs: Infinity });
  let shown = -1;
  const onProgress = () => {
    const percent = Math.floor(100 * (engine.lastReview?.progress ?? 0));
    if (percent !== shown) app.showProgress(`Reviewing: ${(shown = percent)}%…`, percent / 100);
  };
  try {
    onProgress();
    const options = { signal, sliceMs: SLICE_MS, onProgress };
    const result = await engine.run(() => engine.review(match, { preset }), options);
    signal.throwIfAborted();
    return use(engine, result, match.copyGame());
  } finally {
    engine.dispose();
  }
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function review(app, signal) {
  const { study } = app;
  const { leaf } = study;
  return withReview(app, signal, (engine, result, game) => {
    // The user may have stepped into a variation of the last review, which this one removes.
    if (study.leaf !== leaf) study.goTo(leaf);
    study.change("the review", (record) => void record.annotate(leaf, engine));
    return reviewSummary(game, result, study.horizon);
  });
}
