/** Ties the library's handles to the objects that own them, out of their users' reach. */

import { TttError } from "./error.js";
import { allocated } from "./native.js";
import { badArgument } from "./values.js";

/** The handles of one class. */
export class Handles {
  #className;
  #destroy;
  #collector;
  /** @type {WeakMap<object, number>} A disposed owner has 0. */
  #pointers = new WeakMap();

  /**
   * @param {string} className
   * @param {(pointer: number) => void} destroy
   */
  constructor(className, destroy) {
    this.#className = className;
    this.#destroy = destroy;
    this.#collector = new FinalizationRegistry(destroy);
  }

  /**
   * @param {object} owner
   * @param {number} pointer What the handle's create function returned.
   */
  adopt(owner, pointer) {
    this.#pointers.set(owner, allocated(pointer));
    this.#collector.register(owner, pointer, owner);
  }

  /** @param {object} owner */
  of(owner) {
    const pointer = this.#pointers.get(owner);
    if (pointer === undefined) throw badArgument("the argument", `a ${this.#className}`, owner);
    if (pointer === 0) throw new TttError("STATE", `the ${this.#className} has been disposed`);
    return pointer;
  }

  /** @param {object} owner */
  release(owner) {
    this.#collector.unregister(owner);
    this.#destroy(this.#pointers.get(owner) ?? 0);
    this.#pointers.set(owner, 0);
  }
}
