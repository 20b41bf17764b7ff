/**
 * Between JavaScript's values and the library's numbers. WebAssembly would quietly read 1.5 as 1
 * and undefined as 0, so whatever a caller passes comes through here.
 */

import { TttError } from "./error.js";

/**
 * A value as an error message shows it.
 * @param {unknown} value
 */
export function show(value) {
  if (typeof value === "string") {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/**
 * @param {string} what
 * @param {string} expected
 * @param {unknown} value
 */
export function badArgument(what, expected, value) {
  return new TttError("ARGUMENT", `${what} must be ${expected}, not ${show(value)}`);
}

/**
 * @param {string} what
 * @param {number} value
 */
export function int32(what, value) {
  if (typeof value !== "number" || value !== (value | 0)) {
    throw badArgument(what, "a 32-bit integer", value);
  }
  return value;
}

/**
 * @param {string} what
 * @param {number | bigint} value
 */
export function int64(what, value) {
  const isWhole = typeof value === "bigint" || Number.isSafeInteger(value);
  if (!isWhole || BigInt.asIntN(64, BigInt(value)) !== BigInt(value)) {
    throw badArgument(what, "a 64-bit integer", value);
  }
  return BigInt(value);
}

/**
 * The number that one of the tables in constants.js has for a name.
 * @template {string} Name
 * @param {string} what
 * @param {Record<Name, number>} table
 * @param {Name} name
 */
export function numberOf(what, table, name) {
  if (!Object.hasOwn(table, name)) {
    throw badArgument(what, `one of ${Object.keys(table).map(show).join(", ")}`, name);
  }
  return table[name];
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
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new TttError("UNSUPPORTED", `no option ${show(unknown)} among ${known.join(", ")}`);
  }
}
