/** Asks the engine for moves. It runs in a worker, so that the page stays live meanwhile. */

/** @import { Request } from "./worker.js" */

import { Game, Match } from "./ttt/tic-tac-toe.js";

/**
 * @param {Worker} worker
 * @returns {Promise<number>}
 */
function nextMessage(worker) {
  return new Promise((resolve, reject) => {
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = (event) => reject(new Error(event.message ?? "it could not be loaded"));
  });
}

class EngineClient {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<unknown>} Settles when the worker is free. */
  #queue = Promise.resolve();
  /** Settles once the engine has answered a trial request, after which it needs no network. */
  started = Promise.allSettled([this.choose(new Match(new Game()), 0)]);

  /**
   * A search lasts a second at most, so an unwanted one is left to finish, and those that are
   * aborted while they wait behind it are dropped.
   * @param {Match} match
   * @param {number} level
   * @param {AbortSignal} [signal]
   */
  choose(match, level, signal) {
    const request = { match: String(match), level };
    const answer = this.#queue.then(() => {
      signal?.throwIfAborted();
      return this.#send(request);
    });
    this.#queue = Promise.allSettled([answer]);
    return answer;
  }

  /** @param {Request} request */
  async #send(request) {
    try {
      this.#worker ??= new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      this.#worker.postMessage(request);
      return await nextMessage(this.#worker);
    } catch (error) {
      this.#worker?.terminate();
      this.#worker = null;
      throw error;
    }
  }
}

export const engine = new EngineClient();
