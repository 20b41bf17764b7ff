/** @import { ErrorCode } from "./header.js" */

/** A call that was refused. For a bad argument it is also a TypeError or a RangeError. */
export class TttError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "TttError";
    /** The name of a TTT_E_* code in ttt.h, such as "OCCUPIED". */
    this.code = code;
  }

  /**
   * @param {unknown} error
   * @returns {error is TttError}
   */
  static [Symbol.hasInstance](error) {
    return error instanceof Error && error.name === "TttError";
  }
}

/**
 * @param {TypeErrorConstructor | RangeErrorConstructor} Kind
 * @param {string} message
 */
export function argumentError(Kind, message) {
  return Object.assign(new Kind(message), { name: "TttError", code: "ARGUMENT" });
}

/**
 * @param {string} what
 * @param {string} entry
 */
export function needsImport(what, entry) {
  return new TttError("UNSUPPORTED", `${what} is not loaded: import it from "${entry}"`);
}

/**
 * Stands in for a class or a function that an entry leaves out.
 * @param {string} name
 * @param {string} entry One that has it.
 * @returns {unknown}
 */
export function leftOut(name, entry) {
  function refuse() {
    throw needsImport(name, entry);
  }
  return Object.assign(refuse, { parse: refuse });
}
