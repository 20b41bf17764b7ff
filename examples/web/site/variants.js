/** @import { GameOptions } from "./ttt/index.js" */

/**
 * @typedef {object} Variant
 * @property {GameOptions} options
 * @property {boolean} hasStones Stones on the crossings, rather than X and O in the squares.
 * @property {boolean} [hasDiscs] Discs in a rack, instead of either.
 * @property {string} rules
 */

/** @type {Record<string, string | undefined>} */
export const OPENING_RULES = {
  swap2:
    "Swap2 makes the start fair: one player places three stones, and the other picks a colour, " +
    "or adds two stones and leaves the pick to the first.",
  taraguchi10:
    "Taraguchi-10 makes the start fair: the first five stones go near the centre, and after each " +
    "the other player may swap colours. Black may instead offer ten fifth moves, of which White " +
    "picks one.",
};

/** @type {Record<string, Variant>} */
export const VARIANTS = {
  tictactoe: {
    options: { size: 3 },
    hasStones: false,
    rules: "Three in a row wins: across, down or on a diagonal.",
  },
  ultimate: {
    options: { rules: "ultimate" },
    hasStones: false,
    rules:
      "Three in a row win a small board, and three small boards in a row win the game. The square " +
      "that you play names the board for the reply. If that is won or full, any open one will do.",
  },
  vanishing: {
    options: { size: 3, rules: "vanishing" },
    hasStones: false,
    rules:
      "Three in a row wins, but each side keeps only three marks: a fourth removes its oldest, " +
      "which is drawn pale. The third time that a position comes, the game is drawn.",
  },
  misere: {
    options: { size: 3, rules: "misere" },
    hasStones: false,
    rules: "Whoever makes three in a row loses.",
  },
  gomoku: {
    options: { size: 15 },
    hasStones: true,
    rules: "Five or more in a row win: across, down or on a diagonal.",
  },
  renju: {
    options: { size: 15, rules: "renju" },
    hasStones: true,
    rules:
      "Five in a row win, but Black may not make two open threes, two fours, or six in a row. " +
      "Red crosses mark those points. Two passes in a row draw.",
  },
  four: {
    options: { width: 7, height: 6, k: 4, rules: "gravity" },
    hasStones: false,
    hasDiscs: true,
    rules: "Discs drop down their columns, and four in a row win. The keys 1 to 7 drop one too.",
  },
};
