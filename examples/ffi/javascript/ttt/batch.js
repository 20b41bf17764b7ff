import { Game, games } from "./game.js";
import { changed, Handles } from "./handle.js";
import { c } from "./modules.js";
import { bytesAt, check, withBuffer, withBytes } from "./native.js";
import { badArgument, int32, int32Array } from "./values.js";

/** @type {Handles<{ length: number, cells: number }>} */
const batches = /* @__PURE__ */ new Handles("Batch", "libttt", () => [
  c.ttt_batch_create,
  c.ttt_batch_destroy,
]);

/** Many games in step, for reinforcement learning. Each starts again when it ends. */
export class Batch {
  /**
   * @param {Game} game Where each game starts.
   * @param {number} length
   */
  constructor(game, length) {
    const from = games.of(game);
    if (int32("the length", length) < 1)
      throw badArgument("the length", "1 or more", length, "number");
    const batch = batches.create(this, { length, cells: game.width * game.height });
    check(c.ttt_batch_start(batch, from, length));
  }

  get length() {
    return batches.handle(this).state.length;
  }

  /**
   * Plays a cell or a `BatchMove` in each game, or in none if one is illegal.
   * @param {Iterable<number>} moves An Int32Array is quickest.
   * @returns {Uint8Array} Each mover's `BatchOutcome`.
   */
  step(moves) {
    const { length } = this;
    const cells = int32Array("the moves", moves);
    if (cells.length !== length) {
      throw badArgument("the number of moves", `${length}`, cells.length, "number");
    }
    return withBytes(cells, (start) =>
      withBuffer(length, (outcomes) => {
        check(changed(this, c.ttt_batch_step(batches.of(this), start, outcomes, length)));
        return bytesAt(outcomes, length).slice();
      }),
    );
  }

  /**
   * Ones and zeros. `planes` is length × height × width × 2: the mover's stones, then the other's.
   * `legal` is length × height × width.
   * @param {{ planes: Uint8Array, legal: Uint8Array }} [into] An earlier result, to fill again.
   */
  observe(into) {
    const { length, cells } = batches.handle(this).state;
    const size = length * cells;
    const result = into ?? { planes: new Uint8Array(2 * size), legal: new Uint8Array(size) };
    if (result.planes?.length !== 2 * size || result.legal?.length !== size) {
      throw badArgument("what is to be filled", "an earlier result of `observe`", into);
    }
    withBuffer(3 * size, (start) => {
      check(c.ttt_batch_observe(batches.of(this), start, start + 2 * size, length));
      result.planes.set(bytesAt(start, 2 * size));
      result.legal.set(bytesAt(start + 2 * size, size));
    });
    return result;
  }

  /** Under vanishing, each game's `ages`: length × height × width. */
  observeAges() {
    const { length, cells } = batches.handle(this).state;
    return withBuffer(length * cells, (start) => {
      check(c.ttt_batch_observe_ages(batches.of(this), start, length));
      return bytesAt(start, length * cells).slice();
    });
  }

  /** @param {number} index */
  copyGame(index) {
    return games.make(Game, (game) =>
      check(c.ttt_batch_copy_game(batches.of(this), int32("an index", index), game)),
    );
  }

  /** Frees the batch now, instead of when it is garbage-collected. */
  dispose() {
    batches.release(this);
  }
}
