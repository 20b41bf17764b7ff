/** The engine's thread. It searches in slices, so that a new request ends the one before at once. */

/** @import { EngineOptions, Judgement, Outcome, RankedMove } from "../../ttt/index.js" */

import { Engine, Game, GameRecord } from "../../ttt/index.js";

/**
 * @typedef {{ ranking: RankedMove[], depth: number }} Analysis
 * @typedef {object} Jobs What each takes, and what it gives.
 * @property {[count: number, Analysis]} analyze
 * @property {[null, { outcome: Outcome, best?: RankedMove }]} solve
 * @property {[cell: number, Judgement & { isDone: boolean }]} judge
 * @property {[plies: number, string | null]} makePuzzle
 * @typedef {{ id: number, job: keyof Jobs, sgf: string, value: number, limits: EngineOptions }} Request
 */

/** Browsers pause 4 ms between slices. Analysis takes short ones, to react to a step sooner. */
const SLICE_MS = 40;
const ANALYSIS_SLICE_MS = 15;
/** Reports come often while the ranking still changes much, and then this far apart. */
const MAX_REPORT_INTERVAL_MS = 400;

const engine = new Engine({ memory: 32 << 20 });
const analysis = () => ({ ranking: engine.ranking, depth: engine.statistics.depth });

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
async function work({ id, job, value }, game, signal) {
  const options = { signal, sliceMs: SLICE_MS };
  switch (job) {
    case "analyze":
      await engine.run(() => engine.analyze(game, value), {
        signal,
        sliceMs: ANALYSIS_SLICE_MS,
        onProgress: reporter(id),
      });
      return analysis();
    case "solve":
      return {
        outcome: await engine.run(() => engine.solve(game), options),
        best: engine.ranking[0],
      };
    case "judge":
      return {
        ...(await engine.run(() => engine.judge(game, value), options)),
        isDone: engine.isDone,
      };
    case "makePuzzle": {
      const puzzle = engine.makePuzzle(game, value);
      return puzzle && new GameRecord([puzzle]).toText();
    }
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
      engine.configure({ depth: Infinity, shortest: false, ...request.limits });
      const game = GameRecord.parse(request.sgf).replay();
      self.postMessage({ id: request.id, result: await work(request, game, signal) });
    } catch (error) {
      if (!signal.aborted) self.postMessage({ id: request.id, error });
    }
  });
};
