/** The SGF properties that the study reads and writes. */

/** @import { Game, Verdict } from "../../ttt/index.js" */

/** @typedef {Record<string, string[] | undefined>} Properties */

/**
 * The two cells of a value such as "aa:cc", or its one cell twice. None if one is off the board.
 * @param {Game} game
 * @param {string} value
 */
export function cellPair({ width, height }, value) {
  const [first, second = first] = value.trim().split(":");
  const cells = [first, second].map((name) => {
    const [x, y] = [0, 1].map((at) => name.charCodeAt(at) - "a".charCodeAt(0));
    return name.length === 2 && x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  });
  return cells.includes(-1) ? [] : cells;
}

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
