/** Asks the engine for moves. It runs in a worker, so that the page stays live meanwhile. */

/** @import { Game, Opening } from "./ttt/index.js" */
/** @import { Request } from "./worker.js" */

import { GameRecord } from "./ttt/index.js";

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

export class EngineClient {
  /** @type {Worker | null} It starts with the page, as the network may be gone by the first move. */
  #worker = this.#start();
  /** @type {Promise<unknown>} Settles when the worker is free. */
  #queue = Promise.resolve();

  /**
   * A search lasts a second at most, so an unwanted one is left to finish, and those that are
   * aborted while they wait behind it are dropped.
   * @param {Game} game
   * @param {number} level
   * @param {AbortSignal} signal
   * @param {Opening} opening Until it is over, the answer is an action of it.
   */
  choose(game, level, signal, { step, rule, history }) {
    const opening = step === "over" ? null : { rule, history };
    const request = { sgf: new GameRecord([game]).toText(), level, opening };
    const answer = this.#queue.then(() => {
      signal.throwIfAborted();
      return this.#ask(request);
    });
    this.#queue = Promise.allSettled([answer]);
    return answer;
  }

  #start() {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => (this.#worker = null);
    return worker;
  }

  /** @param {Request} request */
  async #ask(request) {
    try {
      this.#worker ??= this.#start();
      this.#worker.postMessage(request);
      return await nextMessage(this.#worker);
    } catch (error) {
      this.#worker?.terminate();
      this.#worker = null;
      throw error;
    }
  }
}
