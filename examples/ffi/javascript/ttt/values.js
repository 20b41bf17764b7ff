/**
 * Between JavaScript's values and the library's numbers. WebAssembly would quietly read 1.5 as 1
 * and undefined as 0, so whatever a caller passes comes through here.
 */

import { argumentError, TttError } from "./error.js";
import { UNLIMITED } from "./header.js";

/**
 * A value as an error message shows it.
 * @param {unknown} value
 */
export function show(value) {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  return Object(value) === value ? "an object" : String(value);
}

/**
 * @param {string} what
 * @param {string} expected
 * @param {unknown} value
 * @param {string} [type] A value of this type is out of range, and any other of the wrong type.
 */
export function badArgument(what, expected, value, type) {
  const Kind = typeof value === type ? RangeError : TypeError;
  return argumentError(Kind, `${what} must be ${expected}, not ${show(value)}`);
}

/**
 * @param {string} what
 * @param {number} value
 */
export function int32(what, value) {
  if (typeof value === "number" && value === (value | 0)) return value;
  throw badArgument(what, "a 32-bit integer", value, "number");
}

/**
 * @param {string} what
 * @param {number | bigint} value
 */
export function int64(what, value) {
  const isBig = typeof value === "bigint";
  if (isBig ? BigInt.asIntN(64, value) === value : Number.isSafeInteger(value)) {
    return BigInt(value);
  }
  throw badArgument(what, "a 64-bit integer", value, isBig ? "bigint" : "number");
}

/**
 * @param {string} what
 * @param {Iterable<number>} values
 */
export function int32Array(what, values) {
  if (values instanceof Int32Array) return values;
  return new Int32Array(arrayOf(what, values).map((value) => int32(`each of ${what}`, value)));
}

/**
 * @template T
 * @param {string} what
 * @param {Iterable<T>} values
 */
export function arrayOf(what, values) {
  if (typeof values === "object" && values?.[Symbol.iterator]) return [...values];
  throw badArgument(what, "an array", values);
}

/**
 * @param {string} what
 * @param {boolean} value
 */
export function flag(what, value) {
  if (typeof value === "boolean") return Number(value);
  throw badArgument(what, "true or false", value);
}

/**
 * @param {string} what
 * @param {number} value A limit, or Infinity for none.
 */
export function limit(what, value) {
  return value === Infinity ? UNLIMITED : int32(what, value);
}

/**
 * The reverse of limit.
 * @param {number} number
 */
export function limitOf(number) {
  return number < UNLIMITED ? number : Infinity;
}

/**
 * The number that one of the tables in header.js has for a name.
 * @template {string} Name
 * @param {string} what
 * @param {Record<Name, number>} table
 * @param {Name} name
 */
export function numberOf(what, table, name) {
  if (typeof name === "string" && Object.hasOwn(table, name)) return table[name];
  throw badArgument(what, `one of ${Object.keys(table).map(show).join(", ")}`, name, "string");
}

/**
 * The reverse of numberOf.
 * @template {string} Name
 * @param {Record<Name, number>} table
 * @param {number} number
 * @returns {Name | null}
 */
export function nameOf(table, number) {
  for (const name in table) {
    if (table[name] === number) return name;
  }
  return null;
}

/**
 * Refuses a misspelt option, which would otherwise do nothing.
 * @param {object} options
 * @param {string[]} known
 */
export function checkOptions(options, known) {
  if (typeof options !== "object" || options === null) {
    throw badArgument("the options", "an object", options);
  }
  for (const name in options) {
    if (!known.includes(name)) {
      throw new TttError("UNSUPPORTED", `no option ${show(name)} among ${known.join(", ")}`);
    }
  }
}
