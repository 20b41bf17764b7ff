/** Starts the WebAssembly module, and carries errors, text and lists across to it. */

import { ERRORS } from "./constants.js";
import { TttError } from "./error.js";
import { badArgument, nameOf } from "./values.js";
import { base64 } from "./wasm.js";

/**
 * What each watched engine calls during its search, by the engine's address.
 * @type {Map<number, () => boolean>}
 */
export const watchers = new Map();

const imports = {
  env: {
    /** @param {number} engine */
    js_progress: (engine) => Number(watchers.get(engine)?.() ?? false),
  },
  // The library takes two things from its system: a clock that times searches, and default seeds.
  wasi_snapshot_preview1: {
    /** @type {(clock: number, precision: bigint, result: number) => number} */
    clock_time_get(_clock, _precision, result) {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      new DataView(memory.buffer).setBigUint64(result, nanoseconds, true);
      return 0;
    },
    /** @type {(start: number, length: number) => number} */
    random_get(start, length) {
      bytesAt(start).set(Array.from({ length }, () => Math.random() * 256));
      return 0;
    },
  },
};

function decodeModule() {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

// Nothing is fetched or awaited. So a bundler has no asset to carry along, `require` works, and a
// worker has set its handler by the time that its first message is delivered.
const { exports: instance } = new WebAssembly.Instance(
  new WebAssembly.Module(decodeModule()),
  imports,
);
const memory = /** @type {WebAssembly.Memory} */ (instance.memory);

/** The C functions. build.sh exports those that are named through this object. */
export const c = /** @type {Record<string, (...values: (number | bigint)[]) => number>} */ (
  instance
);
c._initialize();

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * A view that lasts only until the next call, since growing the memory detaches it.
 * @param {number} start
 * @param {number} [length]
 */
export function bytesAt(start, length) {
  return new Uint8Array(memory.buffer, start, length);
}

/** @param {number} start */
function staticText(start) {
  return decoder.decode(bytesAt(start, bytesAt(start).indexOf(0)));
}

/** The library's release, as "major.minor.patch". */
export const version = staticText(c.ttt_version());

/**
 * Passes a call's result on, or throws if it is an error.
 * @param {number} result
 * @param {(reason: string) => string} [explain] Words the error, given the library's phrase.
 */
export function check(result, explain = (reason) => reason) {
  if (result >= 0) return result;
  const error = Number(result);
  throw new TttError(nameOf(ERRORS, error) ?? "STATE", explain(staticText(c.ttt_strerror(error))));
}

/** @param {number} pointer What an allocation returned. */
export function allocated(pointer) {
  return check(pointer === 0 ? ERRORS.MEMORY : pointer);
}

/**
 * Lends `use` some of the module's memory.
 * @template T
 * @param {number} size
 * @param {(start: number) => T} use
 */
export function withBuffer(size, use) {
  const start = allocated(size < 2 ** 31 ? c.malloc(size || 1) : 0);
  try {
    return use(start);
  } finally {
    c.free(start);
  }
}

/**
 * Lends `use` a copy of some bytes, or of a string as UTF-8.
 * @template T
 * @param {string | Uint8Array} data
 * @param {(start: number, length: number) => T} use
 */
export function withBytes(data, use) {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  return withBuffer(bytes.length, (start) => {
    bytesAt(start).set(bytes);
    return use(start, bytes.length);
  });
}

/**
 * Lends `use` a C string.
 * @template T
 * @param {string} what
 * @param {string} text
 * @param {(start: number) => T} use
 */
export function withString(what, text, use) {
  if (typeof text !== "string") throw badArgument(what, "a string", text);
  if (text.includes("\0")) throw badArgument(what, "free of NUL characters", text);
  return withBytes(`${text}\0`, use);
}

/**
 * The bytes from a call that writes as snprintf does.
 * @param {(start: number, size: number) => number} write
 */
export function readBytes(write) {
  const length = check(write(0, 0));
  return withBuffer(length + 1, (start) => {
    check(write(start, length + 1));
    return bytesAt(start, length).slice();
  });
}

/**
 * The same as text.
 * @param {(start: number, size: number) => number} write
 */
export function readText(write) {
  return decoder.decode(readBytes(write));
}

/**
 * The cells from a call that lists them.
 * @param {(start: number, capacity: number) => number} list
 */
export function readCells(list) {
  const length = check(list(0, 0));
  return withBuffer(length * Int32Array.BYTES_PER_ELEMENT, (start) => {
    check(list(start, length));
    return Array.from(new Int32Array(memory.buffer, start, length));
  });
}
