/** Asks the engine for moves. It runs in a worker, so that the page stays live meanwhile. */

/** @import { Game } from "./ttt/index.js" */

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

export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<unknown>} Settles when the worker is free. */
  #queue = Promise.resolve();

  /**
   * A search lasts a second at most, so an unwanted one is left to finish, and those that are
   * aborted while they wait behind it are dropped.
   * @param {Game} game
   * @param {number} level
   * @param {AbortSignal} signal
   */
  choose(game, level, signal) {
    const request = { sgf: new GameRecord([game]).toText(), level };
    const answer = this.#queue.then(() => {
      signal.throwIfAborted();
      return this.#ask(request);
    });
    this.#queue = Promise.allSettled([answer]);
    return answer;
  }

  /** @param {{ sgf: string, level: number }} request */
  async #ask(request) {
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
