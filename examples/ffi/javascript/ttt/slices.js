/** Cuts a search into slices, between which the thread is free. */

/** @import { Engine } from "./engine.js" */

import { INFO } from "./header.js";
import { setOptions } from "./options.js";
import { engines, idle, info } from "./search.js";
import { badArgument, checkOptions, int32, limitOf } from "./values.js";

/**
 * @typedef {object} AwaitOptions
 * @property {{ throwIfAborted(): void }} [signal] An AbortSignal, which rejects the promise.
 * @property {number} [sliceMs] How long the thread is held at a time. The default is 8.
 * @property {(engine: Engine) => boolean | void} [onProgress] Called after each slice. When it
 *   returns true, the search ends with its best answer so far.
 */

/**
 * @template T
 * @param {Engine} engine
 * @param {() => T} call
 * @param {AwaitOptions} options
 * @returns {Promise<T>}
 */
export async function runInSlices(engine, call, options) {
  checkOptions(options, ["signal", "sliceMs", "onProgress"]);
  const { signal, sliceMs = 8, onProgress } = options;
  if (int32("sliceMs", sliceMs) < 1) throw badArgument("sliceMs", "1 or more", sliceMs, "number");
  const { timeMs, nodes } = engine.options;
  const handle = engines.handle(engine);
  const { state } = handle;
  const began = performance.now();
  let isWhole = false;
  let timeLeftNow = timeMs;

  const slice = {
    limits: { timeMs, nodes },
    widen() {
      isWhole = true;
      setLimits({ timeMs: timeLeftNow, nodes: slice.limits.nodes });
    },
  };
  /** @param {typeof slice.limits} limits */
  function setLimits(limits) {
    slice.limits = limits;
    setOptions(state.module, engines.of(engine), limits);
  }
  /** @type {(step: () => T, timeLeft: number, nodesLeft: number) => T} */
  function runSlice(step, timeLeft, nodesLeft) {
    signal?.throwIfAborted();
    idle(engine);
    timeLeftNow = timeLeft;
    try {
      setLimits({ timeMs: Math.max(0, Math.min(sliceMs, timeLeft)), nodes: nodesLeft });
      state.slice = slice;
      return step();
    } finally {
      state.slice = null;
      setLimits({ timeMs, nodes });
    }
  }

  let result = runSlice(call, timeMs, nodes);
  const isReview = state.kind === "review";
  const next = () => /** @type {T} */ (engine.resume());
  // A game clock also runs between the slices.
  const deadline = began + (isReview ? Infinity : limitOf(info(engine, INFO.clockMs)));
  const clockLeft = () => Math.floor(deadline - performance.now());
  for (;;) {
    // A review's nodes are for each move, and it has no limit on time.
    const spent = isReview ? { timeMs: -Infinity, nodes: 0 } : engine.statistics;
    const isSpent = spent.timeMs >= timeMs || spent.nodes >= nodes || clockLeft() <= 0;
    if (isWhole || engine.isDone || (isSpent && !isReview)) return result;
    state.isBusy = true;
    try {
      if (onProgress?.(engine) === true) return result;
      await new Promise((resolve) => setTimeout(resolve));
    } finally {
      state.isBusy = false;
    }
    result = runSlice(next, Math.min(timeMs - spent.timeMs, clockLeft()), nodes - spent.nodes);
  }
}
