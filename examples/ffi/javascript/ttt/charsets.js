/** The one strict call through which the library turns text into UTF-8. */

import { ERRORS } from "./header.js";
import { c, callbacks } from "./modules.js";
import { bytesAt, textAt, writeText } from "./native.js";

/** @type {(...values: number[]) => number} A ttt_converter. */
function convert(_data, charset, bytes, length, text, size) {
  try {
    const decoder = new TextDecoder(textAt(charset), { fatal: true, ignoreBOM: true });
    return writeText(decoder.decode(bytesAt(bytes, length)), text, size);
  } catch (error) {
    return error instanceof RangeError ? ERRORS.UNSUPPORTED : ERRORS.CHARSET;
  }
}

/** A pointer to it, which is good in the module whose ttt_record_* are in use. */
export function converter() {
  callbacks.js_convert ??= convert;
  return c.js_record_converter();
}
