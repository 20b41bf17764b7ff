/**
 * Ties the library's handles to the objects that own them. The tie is a property, since private
 * fields and WeakMaps do not reach through a proxy such as Vue's. Each use reads `changes` and each
 * change adds to it, which tells such a proxy what to draw again.
 */

import { needsImport, TttError } from "./error.js";
import { allocated } from "./native.js";
import { badArgument } from "./values.js";

/**
 * @typedef {object} Handle
 * @property {string} className
 * @property {number} pointer
 * @property {number} changes Negative once it is freed.
 * @property {(pointer: number) => void} destroy
 * @property {any} state What the class keeps beside the pointer.
 */

const HANDLE = Symbol();

/** @param {Handle} handle */
function free(handle) {
  if (handle.changes >= 0) handle.destroy(handle.pointer);
  handle.changes = -1;
}

const collector = /* @__PURE__ */ new FinalizationRegistry(free);

/**
 * Registering with the collector costs more than copying a game, so new owners wait here, and
 * those that are disposed of meanwhile are spared it.
 * @type {any[]}
 */
const unregistered = [];
let isScheduled = false;

function register() {
  for (const owner of unregistered.splice(0)) {
    const handle = owner[HANDLE];
    if (handle.changes >= 0) collector.register(owner, handle, handle);
  }
}

/**
 * The handles of one class.
 * @template [State=undefined]
 */
export class Handles {
  /**
   * @param {string} className
   * @param {string} entry One that has the class's functions.
   * @param {() => [((argument: number) => number) | undefined, Handle["destroy"]]} functions Its
   *   create and destroy.
   */
  constructor(className, entry, functions) {
    this.className = className;
    this.entry = entry;
    this.functions = functions;
  }

  /**
   * Gives `owner` a new handle, and returns its pointer.
   * @param {any} owner
   * @param {State} [state]
   * @param {number} [argument] For the create function.
   */
  create(owner, state, argument = 0) {
    const { className } = this;
    const [create, destroy] = this.functions();
    if (!create) throw needsImport(className, this.entry);
    const pointer = allocated(create(argument));
    owner[HANDLE] = { className, pointer, changes: 0, destroy, state };
    if (unregistered.push(owner) > 256) register();
    if (!isScheduled) {
      isScheduled = true;
      Promise.resolve().then(() => {
        isScheduled = false;
        register();
      });
    }
    return pointer;
  }

  /**
   * An instance whose new handle is set up by `fill` instead of by the constructor.
   * @template {object} T
   * @param {{ prototype: T }} Class
   * @param {(pointer: number) => unknown} fill
   * @returns {T}
   */
  make(Class, fill) {
    const owner = Object.create(Class.prototype);
    const pointer = this.create(owner);
    try {
      fill(pointer);
    } catch (error) {
      this.release(owner);
      throw error;
    }
    return owner;
  }

  /**
   * Lends `use` a new handle.
   * @template T
   * @param {(pointer: number) => T} use
   */
  borrow(use) {
    const owner = {};
    const pointer = this.create(owner);
    try {
      return use(pointer);
    } finally {
      this.release(owner);
    }
  }

  /**
   * @param {any} owner
   * @returns {Omit<Handle, "state"> & { state: State }}
   */
  handle(owner) {
    const handle = owner?.[HANDLE];
    if (handle?.className === this.className && handle.changes >= 0) return handle;
    if (handle?.className !== this.className) {
      throw badArgument("the argument", `a ${this.className}`, owner);
    }
    throw new TttError("STATE", `the ${this.className} has been disposed`);
  }

  /** @param {object} owner */
  of(owner) {
    return this.handle(owner).pointer;
  }

  /** @param {any} owner */
  isReleased(owner) {
    return owner?.[HANDLE]?.changes < 0;
  }

  /** @param {any} owner */
  release(owner) {
    if (this.isReleased(owner)) return;
    free(this.handle(owner));
    if (unregistered[unregistered.length - 1] === owner) unregistered.pop();
    else collector.unregister(owner[HANDLE]);
  }
}

/**
 * Notes that a call may have changed `owner`, and passes its result on.
 * @template T
 * @param {any} owner
 * @param {T} result
 */
export function changed(owner, result) {
  owner[HANDLE].changes++;
  return result;
}
