/** Sends one request at a time to the engine in its worker. */

/** @import { EngineOptions, Game, RankedMove } from "../../ttt/index.js" */
/** @import { Analysis, Jobs } from "./worker.js" */

/**
 * A proof's whole line, or the start of an estimate's, whose later moves are unreliable.
 * @param {RankedMove} move
 */
export function likelyLine({ outcome, variation }) {
  return outcome === "unknown" ? variation.slice(0, 7) : variation;
}

export class EngineClient {
  // It starts with the page, to be ready for the first request.
  #worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  #lastId = 0;
  /** @type {Promise<never>} */
  #failure = new Promise((_, reject) => {
    this.#worker.onerror = ({ message = "it could not be loaded" }) =>
      reject(new Error(`the engine failed: ${message}. Reload to try again`));
  });

  constructor() {
    this.#failure.catch(() => {}); // Each request reports it.
  }

  /**
   * Abort one request before sending the next.
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Game} game
   * @param {Jobs[Job][0]} values
   * @param {EngineOptions} limits
   * @param {AbortSignal} signal
   * @param {(analysis: Analysis) => void} [onProgress]
   * @returns {Promise<Jobs[Job][1]>}
   */
  async ask(job, game, values, limits, signal, onProgress) {
    signal.throwIfAborted();
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, job, game: game.toJSON(), values, limits });
    const answer = new Promise((resolve, reject) => {
      signal.onabort = () => {
        this.#worker.postMessage(null);
        reject(signal.reason);
      };
      this.#worker.onmessage = ({ data }) => {
        if (data.id !== id || signal.aborted) return;
        if ("progress" in data) onProgress?.(data.progress);
        else if ("error" in data) reject(data.error);
        else resolve(data.result);
      };
    });
    return Promise.race([answer, this.#failure]);
  }
}
