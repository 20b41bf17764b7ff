/** Carries errors, text and lists between JavaScript and the modules' memory. */

import { argumentError, TttError } from "./error.js";
import { ERRORS } from "./header.js";
import { c, heap } from "./modules.js";
import { badArgument, nameOf } from "./values.js";

/** More than the longest history. */
const LIST_CAPACITY = 4096;
const SCRATCH_SIZE = 1 << 16;

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

let bytes = new Uint8Array();
let words = new Int32Array();

/** A stack for small buffers, which spares most calls a malloc. Lists have the room below it. */
let list = 0;
let scratch = 0;
let scratchEnd = 0;

/** Growing the memory empties its views, so this follows each call that may allocate. */
function refresh() {
  if (words.length > 0) return;
  if (!list) {
    list = heap.js_malloc(4 * LIST_CAPACITY + SCRATCH_SIZE);
    scratch = list + 4 * LIST_CAPACITY;
    scratchEnd = scratch + SCRATCH_SIZE;
  }
  bytes = new Uint8Array(heap.memory.buffer);
  words = new Int32Array(bytes.buffer);
}

/**
 * A view that lasts only until the next call.
 * @param {number} start
 * @param {number} [length]
 */
export function bytesAt(start, length) {
  refresh();
  return new Uint8Array(bytes.buffer, start, length);
}

/**
 * Writes text as UTF-8, and returns its length.
 * @param {string} text
 * @param {number} start
 * @param {number} size
 */
export function writeText(text, start, size) {
  return encoder.encodeInto(text, bytesAt(start, size)).written;
}

/** @param {number} start That of a C string. */
export function textAt(start) {
  return decode(start, bytesAt(start).indexOf(0));
}

/**
 * @param {number} error
 * @param {(reason: string) => string} [explain] Words the error, given the library's phrase.
 */
export function errorOf(error, explain = (reason) => reason) {
  const message = explain(textAt(c.ttt_strerror(error)));
  if (error === ERRORS.ARGUMENT) return argumentError(RangeError, message);
  return new TttError(nameOf(ERRORS, error) ?? "STATE", message);
}

/**
 * Passes a call's result on, or throws if it is an error.
 * @param {number} result
 * @param {(reason: string) => string} [explain]
 */
export function check(result, explain) {
  if (result < 0) throw errorOf(result, explain);
  return result;
}

/** @param {number} pointer What an allocation returned. */
export function allocated(pointer) {
  return check(pointer || ERRORS.MEMORY);
}

/**
 * Lends `use` some of the memory.
 * @template T
 * @param {number} size
 * @param {(start: number) => T} use
 */
export function withBuffer(size, use) {
  refresh();
  const top = scratch;
  const fits = size < scratchEnd - top;
  const start = fits ? top : allocated(size < 2 ** 31 ? heap.js_malloc(size) : 0);
  if (fits) scratch += (size + 7) & ~7;
  try {
    return use(start);
  } finally {
    scratch = top;
    if (!fits) heap.js_free(start);
  }
}

/**
 * Lends `use` a copy of an array's bytes, or of a string as UTF-8 with a NUL after it.
 * @template T
 * @param {string | ArrayBufferView} data
 * @param {(start: number, length: number) => T} use
 */
export function withBytes(data, use) {
  if (typeof data !== "string") {
    const source = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    return withBuffer(source.length, (start) => {
      bytesAt(start).set(source);
      return use(start, source.length);
    });
  }
  // The encoder would put U+FFFD in its place.
  if (/\p{Cs}/u.test(data)) throw badArgument("text", "free of lone surrogates", data, "string");
  return withBuffer(3 * data.length + 1, (start) => {
    const length = writeText(data, start, 3 * data.length);
    bytes[start + length] = 0;
    return use(start, length);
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
  if (!isShortAscii(text)) return withBytes(cString(what, text), use);
  return withBuffer(text.length + 1, (start) => {
    refresh();
    for (let i = 0; i < text.length; i++) bytes[start + i] = text.charCodeAt(i);
    bytes[start + text.length] = 0;
    return use(start);
  });
}

/**
 * Such text, as in a key or a cell's name, is copied sooner than the encoder is called.
 * @param {string} text
 */
function isShortAscii(text) {
  if (typeof text !== "string" || text.length > 32) return false;
  for (let i = 0; i < text.length; i++) {
    if (text.charCodeAt(i) === 0 || text.charCodeAt(i) > 127) return false;
  }
  return true;
}

/**
 * The same, or NULL for null.
 * @template T
 * @param {string} what
 * @param {string | null} text
 * @param {(start: number) => T} use
 */
export function withOptionalString(what, text, use) {
  return text === null ? use(0) : withString(what, text, use);
}

/**
 * @param {string} what
 * @param {string} text
 */
export function cString(what, text) {
  if (typeof text === "string" && !/[\0\p{Cs}]/u.test(text)) return text;
  throw badArgument(what, "a string without NULs or lone surrogates", text, "string");
}

/**
 * @param {string} what
 * @param {string | Uint8Array | ArrayBuffer} data
 */
export function textOrBytes(what, data) {
  if (typeof data === "string" || ArrayBuffer.isView(data)) return data;
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  throw badArgument(what, "a string or bytes", data);
}

/**
 * Makes a call that writes as snprintf does, a second time if the guess at its size was short.
 * @template T
 * @param {(start: number, size: number) => number} write
 * @param {(start: number, length: number) => T} take
 * @param {number} size
 * @returns {T}
 */
function read(write, take, size) {
  return withBuffer(size, (start) => {
    const length = check(write(start, size));
    return length < size ? take(start, length) : read(write, take, length + 1);
  });
}

/** @param {(start: number, size: number) => number} write */
export function readBytes(write, size = 4096) {
  return read(write, (start, length) => bytesAt(start, length).slice(), size);
}

/** @param {(start: number, size: number) => number} write */
export function readText(write, size = 4096) {
  return read(write, decode, size);
}

/** @type {(start: number, length: number) => string} */
function decode(start, length) {
  return length > 0 ? decoder.decode(bytesAt(start, length)) : "";
}

/**
 * The cells from a call that lists them, and allocates nothing.
 * @param {(handle: number, start: number, capacity: number) => number} call
 * @param {number} handle
 * @returns {number[]}
 */
export function readCells(call, handle) {
  refresh();
  const length = check(call(handle, list, LIST_CAPACITY));
  const cells = new Array(length);
  for (let i = 0, from = words, first = list >> 2; i < length; i++) cells[i] = from[first + i];
  return cells;
}

/**
 * The same for a byte a cell, each of which stands for a name.
 * @template Name
 * @param {(handle: number, start: number, capacity: number) => number} call
 * @param {number} handle
 * @param {Name[]} names
 * @returns {Name[]}
 */
export function readNames(call, handle, names) {
  refresh();
  const length = check(call(handle, list, LIST_CAPACITY));
  const cells = new Array(length);
  for (let i = 0, from = bytes, first = list; i < length; i++) cells[i] = names[from[first + i]];
  return cells;
}
