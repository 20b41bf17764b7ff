/** The engine's thread. It searches in slices, so that a new request ends the one before at once. */

/** @import { EngineOptions, Outcome, RankedMove } from "../../ttt/index.js" */

import { Engine, Game } from "../../ttt/index.js";

/**
 * @typedef {{ ranking: RankedMove[], depth: number, isDone: boolean }} Analysis
 * @typedef {object} Jobs What each takes, and what it gives.
 * @property {[{ count: number }, Analysis]} analyze
 * @property {[{}, Analysis | null]} defences Null if no threat is found.
 * @property {[{}, { outcome: Outcome, best?: RankedMove }]} solve
 * @property {[{ cell: number, plies: number }, ReturnType<Engine["checkAnswer"]>]} checkAnswer
 * @property {[{ plies: number }, string | null]} makePuzzle
 * @typedef {object} Request
 * @property {number} id
 * @property {keyof Jobs} job
 * @property {string} game
 * @property {Record<"count" | "cell" | "plies", number>} values Those that the job takes.
 * @property {EngineOptions} limits
 */

/** Browsers pause 4 ms between slices. Analysis takes short ones, to react to a step sooner. */
const SLICE_MS = 40;
const ANALYSIS_SLICE_MS = 15;
/** Reports come often while the ranking still changes much, and then this far apart. */
const MAX_REPORT_INTERVAL_MS = 400;

const engine = new Engine({ memory: 32 << 20 });

function analysis() {
  return { ranking: engine.ranking, depth: engine.statistics.depth, isDone: engine.isDone };
}

/** @param {number} id */
function reporter(id) {
  let due = 0;
  return () => {
    const { timeMs } = engine.statistics;
    if (timeMs < due || engine.ranking.length === 0) return;
    due = Math.min(3 * timeMs, timeMs + MAX_REPORT_INTERVAL_MS);
    self.postMessage({ id, progress: analysis() });
  };
}

/**
 * @param {Request} request
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function work({ id, job, values: { count, cell, plies } }, game, signal) {
  const options = { signal, sliceMs: SLICE_MS };
  const reporting = { signal, sliceMs: ANALYSIS_SLICE_MS, onProgress: reporter(id) };
  switch (job) {
    case "analyze":
      await engine.run(() => engine.analyze(game, count), reporting);
      return analysis();
    case "defences":
      return (await engine.run(() => engine.defences(game), options)) && analysis();
    case "solve":
      return {
        outcome: await engine.run(() => engine.solve(game), options),
        best: engine.ranking[0],
      };
    case "checkAnswer":
      return engine.run(() => engine.checkAnswer(game, cell, plies), options);
    case "makePuzzle":
      return (await engine.run(() => engine.makePuzzle(game, plies), options))?.toJSON() ?? null;
  }
}

// A warm-up: the first search allocates the memory and has the code compiled, which is slow.
engine.configure({ timeMs: ANALYSIS_SLICE_MS });
engine.analyze(new Game({ size: 15 }));

let current = new AbortController();
let queue = Promise.resolve();

/** @param {MessageEvent<Request | null>} event Null only ends the search. */
self.onmessage = ({ data: request }) => {
  current.abort();
  if (!request) return;
  const { signal } = (current = new AbortController());
  queue = queue.then(async () => {
    if (signal.aborted) return;
    try {
      engine.configure({ depth: Infinity, shortest: false, fold: false, ...request.limits });
      const result = await work(request, Game.fromJSON(request.game), signal);
      self.postMessage({ id: request.id, result });
    } catch (error) {
      if (!signal.aborted) self.postMessage({ id: request.id, error });
    }
  });
};
