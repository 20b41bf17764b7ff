/**
 * Starts the WebAssembly modules. They share one memory and one heap, and the library keeps no
 * state of its own, so a game that one module made is good in all the others. Only an engine,
 * which points to functions, stays with its module.
 */

/** @import { Functions } from "./functions.js" */

import { needsImport } from "./error.js";
import encodedHeap from "./wasm/heap.js";

/**
 * @typedef {Functions & {
 *   js_watch_engine(engine: number, on: number): number,
 *   js_record_converter(): number,
 * }} Exports
 */

/**
 * @type {{
 *   memory: { buffer: ArrayBuffer },
 *   js_malloc(size: number): number,
 *   js_free(start: number): void,
 * }}
 */
export let heap;

/** @type {Record<string, Exports>} By the names that build.sh gives them. */
export const modules = {};

/** @type {Exports} The C functions of them all. build.sh exports those that are named here. */
export let c = /** @type {Exports} */ ({});

/** @type {Record<string, (...values: number[]) => number>} What the modules call back. */
export const callbacks = {};

/** @typedef {typeof import("./coach.js")} Coach */

/** @type {Coach | undefined} The smallest entry leaves it out, so the classes cannot import it. */
let loadedCoach;

export function coach() {
  if (loadedCoach) return loadedCoach;
  throw needsImport("the coach, which also draws diagrams,", "libttt/coach");
}

/** @typedef {{ text: string, first: number, last: number }} Encoded As encode.js wrote it. */

/** @type {Set<Encoded>} */
const started = new Set();

/** @param {Encoded} encoded */
function decode({ text, first, last }) {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0, high = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < 40) {
      high = 86 * (code - 35);
    } else {
      const byte = high + (code === 126 ? 92 : code) - 40;
      bytes[length++] = byte + (byte > 54 && byte < 86 ? 40 : byte > 94 && byte < 126 ? -40 : 0);
      high = 0;
    }
  }
  const view = new DataView(bytes.buffer);
  for (let at = first; at < last; at += 4) {
    view.setUint32(at + 4, view.getUint32(at, true) + view.getUint32(at + 4, true), true);
  }
  return new WebAssembly.Module(bytes.subarray(0, length));
}

export function imports() {
  heap ??= /** @type {typeof heap} */ (new WebAssembly.Instance(decode(encodedHeap)).exports);
  /** @type {Record<string, any>} */
  const env = { ...heap };
  for (const name of ["js_progress", "js_convert", "ttt_external_weights"]) {
    env[name] = (/** @type {number[]} */ ...values) => callbacks[name](...values);
  }
  // The library takes two things from its system: a clock that times searches, and default seeds.
  const wasi_snapshot_preview1 = {
    /** @type {(clock: number, precision: bigint, result: number) => number} */
    clock_time_get(_clock, _precision, result) {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      new DataView(heap.memory.buffer).setBigUint64(result, nanoseconds, true);
      return 0;
    },
    /** @type {(buffer: number, length: number) => number} */
    random_get(buffer, length) {
      const bytes = Array.from({ length }, () => Math.random() * 256);
      new Uint8Array(heap.memory.buffer).set(bytes, buffer);
      return 0;
    },
  };
  return { env, wasi_snapshot_preview1 };
}

/**
 * @param {{ exports: object }} instance
 * @param {Coach} [itsCoach]
 */
export function add(instance, itsCoach) {
  const name = Object.keys(instance.exports).find((key) => key.startsWith("module "));
  if (!name) throw new TypeError("the WebAssembly is not one of libttt's modules");
  modules[name.slice(7)] ??= /** @type {any} */ (instance.exports);
  if ("ttt_engine_judge" in instance.exports) loadedCoach = itsCoach;
  // These two are compiled for size, so any other's functions are preferred. V8 gives an object
  // with so many keys its quick layout only as a prototype.
  const { "tic-tac-toe": smallest, coach: small, ...others } = modules;
  c = Object.create(Object.assign({}, smallest, small, ...Object.values(others)));
}

/**
 * Starts a module that is held in JavaScript, unless it runs already. Nothing is fetched or
 * awaited. So a bundler has no asset to carry along, `require` works, and a worker has set its
 * handler by the time that its first message is delivered.
 * @param {Encoded} encoded
 * @param {Coach} [itsCoach]
 */
export function start(encoded, itsCoach) {
  if (!started.has(encoded)) add(new WebAssembly.Instance(decode(encoded), imports()), itsCoach);
  started.add(encoded);
}

/**
 * The same, and passes on what runs on the module.
 * @template T
 * @param {Encoded} encoded
 * @param {T} value
 * @param {Coach} [itsCoach]
 */
export function using(encoded, value, itsCoach) {
  start(encoded, itsCoach);
  return value;
}
