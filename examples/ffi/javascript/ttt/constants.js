/** The numbers of ttt.h, under the names that this package gives them. A test compares the two. */

/** The move that places no stone. */
export const PASS = 32767;

/** Named levels. Every whole number from 0 to 20 is a level. */
export const Level = Object.freeze({ EASY: 0, MEDIUM: 5, HARD: 10, BEST: 20 });

export const UNLIMITED = 2147483647;

/** @typedef {keyof typeof MARKS} Mark "x" is Black and "o" is White. */
export const MARKS = { x: 1, o: 2 };

/** @typedef {keyof typeof RULES} Rule */
export const RULES = { freestyle: 0, exact: 1, renju: 4, caro: 8, "last-reply": 256, gravity: 512 };

/** @typedef {keyof typeof ENDINGS} Ending */
export const ENDINGS = {
  line: 1,
  full: 2,
  "both-lines": 3,
  passes: 4,
  resigned: 5,
  timeout: 6,
  forfeit: 7,
  agreed: 8,
};

/** @typedef {keyof typeof OPENING_RULES} OpeningRule */
export const OPENING_RULES = {
  none: 0,
  pro: 1,
  "long-pro": 2,
  swap: 3,
  swap2: 4,
  rif: 5,
  yamaguchi: 6,
  soosyrv8: 7,
  taraguchi10: 8,
};

/** An opening's actions other than cells. `DECLARE + n` declares n offers. */
export const Action = Object.freeze({
  SWAP: 1000,
  KEEP: 1001,
  EXTEND: 1002,
  OFFER: 1003,
  DECLARE: 1100,
});

/** @typedef {keyof typeof STEPS} Step What an opening asks for next. */
export const STEPS = { over: 0, place: 1, swap: 2, declare: 3, offer: 4, pick: 5 };

export const OPENING_INFO = { rule: 1, step: 2, due: 3, offers: 4, stones: 5 };

/** @typedef {keyof typeof THREATS} Threat What a stone would make, from least to most. */
export const THREATS = {
  three: 1,
  "double-three": 2,
  four: 3,
  "four-three": 4,
  "open-four": 5,
  win: 6,
};

/** @typedef {keyof typeof OUTCOMES} Outcome Under perfect play, for the side to move. */
export const OUTCOMES = { unknown: 0, loss: 1, draw: 2, win: 3 };

/** @typedef {keyof typeof FORMATS} Format */
export const FORMATS = { auto: 0, sgf: 1, psq: 2, moves: 3, position: 4, renlib: 5, columns: 6 };

export const OPTIONS = {
  level: 1,
  seed: 2,
  timeMs: 3,
  timeLeftMs: 4,
  nodes: 5,
  depth: 6,
  memory: 8,
  shortest: 9,
  proof: 10,
  book: 11,
  incrementMs: 12,
};

export const INFO = {
  cell: 1,
  outcome: 2,
  plies: 3,
  score: 4,
  depth: 5,
  nodes: 6,
  timeMs: 7,
  done: 8,
  minPlies: 9,
  flaw: 10,
};

/** @typedef {keyof typeof PROOFS} Proof A kind of win: by any moves, by fours, or by threats. */
export const PROOFS = { any: 0, vcf: 1, vct: 2 };

/** @typedef {keyof typeof VERDICTS} Verdict */
export const VERDICTS = { best: 0, good: 1, inaccuracy: 2, mistake: 3, blunder: 4 };

/** @typedef {keyof typeof FLAWS} Flaw */
export const FLAWS = { "missed-win": 1, "missed-block": 2, "losing-move": 3 };

/** @typedef {keyof typeof ERRORS} ErrorCode */
export const ERRORS = {
  ARGUMENT: -1,
  MEMORY: -2,
  BUFFER: -3,
  UNSUPPORTED: -4,
  LIMIT: -5,
  STATE: -6,
  NOT_STARTED: -7,
  FINISHED: -8,
  TURN: -9,
  OFF_BOARD: -10,
  OCCUPIED: -11,
  OVERLINE: -12,
  DOUBLE_FOUR: -13,
  DOUBLE_THREE: -14,
  SYNTAX: -15,
  FLOATING: -16,
  STEP: -17,
  REGION: -18,
  SYMMETRIC: -19,
  NOT_OFFERED: -20,
};
