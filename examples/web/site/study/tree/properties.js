/** The SGF properties that the study reads and writes. */

/** @import { Verdict } from "../../ttt/index.js" */

/** @typedef {Record<string, string[] | undefined>} Properties */

/**
 * @param {Properties} properties
 * @returns {Verdict | null}
 */
export function verdictOf({ BM, DO }) {
  if (BM) return BM[0] === "2" ? "blunder" : "mistake";
  return DO ? "inaccuracy" : null;
}

/**
 * Black's expected result, 0 to 1000. A review keeps it in V, where 0 is even and more favours
 * Black. That comes first, since it goes with the verdicts. `ttt deepen` keeps it in XS.
 * @param {Properties} properties
 */
export function scoreOf({ XS, V }) {
  const score = V ? 500 + 5 * parseFloat(V[0]) : parseFloat(XS?.[0] ?? "");
  return Number.isNaN(score) ? null : Math.min(Math.max(score, 0), 1000);
}

/** @param {Properties} properties */
export function isSetUp({ AB, AW, AE }) {
  return Boolean(AB ?? AW ?? AE);
}

/** @param {string} text */
export function isAscii(text) {
  return !/[^\0-\x7f]/.test(text);
}
