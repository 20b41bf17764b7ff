// Written by lib/tools/bindings/generate.py; do not edit.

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
  CHARSET: -21,
  ASSUMED: -22,
  FROM_ZERO: -23,
  LOSS: -24,
  WRONG_BOARD: -25,
};

/** @typedef {keyof typeof RULES} Rule */
export const RULES = {
  freestyle: 0,
  exact: 1,
  renju: 4,
  caro: 8,
  "last-reply": 256,
  gravity: 512,
  misere: 1024,
  vanishing: 2048,
  ultimate: 4096,
  "most-boards": 8192,
};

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
  repeated: 9,
  "too-long": 10,
  "most-boards": 11,
};

/** @typedef {keyof typeof THREATS} Threat */
export const THREATS = {
  three: 1,
  "double-three": 2,
  four: 3,
  "four-three": 4,
  "open-four": 5,
  win: 6,
};

/** @typedef {keyof typeof SIGNS} Sign */
export const SIGNS = {
  triangle: 1,
  circle: 2,
  square: 3,
  cross: 4,
  dot: 5,
};

/** @typedef {keyof typeof OUTCOMES} Outcome */
export const OUTCOMES = {
  unknown: 0,
  loss: 1,
  draw: 2,
  win: 3,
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

/** @typedef {keyof typeof STEPS} Step */
export const STEPS = {
  over: 0,
  place: 1,
  swap: 2,
  declare: 3,
  offer: 4,
  pick: 5,
};

/** @typedef {keyof typeof PROOFS} Proof */
export const PROOFS = {
  any: 0,
  vcf: 1,
  vct: 2,
};

/** @typedef {keyof typeof VERDICTS} Verdict */
export const VERDICTS = {
  best: 0,
  good: 1,
  inaccuracy: 2,
  mistake: 3,
  blunder: 4,
};

/** @typedef {keyof typeof FLAWS} Flaw */
export const FLAWS = {
  "missed-win": 1,
  "missed-block": 2,
  "losing-move": 3,
  "ignored-threat": 4,
};

/** @typedef {keyof typeof DIFFICULTIES} Difficulty */
export const DIFFICULTIES = {
  any: 0,
  easy: 1,
  medium: 2,
  hard: 3,
};

export const DECISIONS = {
  move: 1,
  opening: 2,
  "off-board": 3,
};

/** @typedef {keyof typeof PUZZLE_VERDICTS} PuzzleVerdict */
export const PUZZLE_VERDICTS = {
  unknown: 0,
  right: 1,
  slower: 2,
  wrong: 3,
};

/** @typedef {keyof typeof FORMATS} Format */
export const FORMATS = {
  auto: 0,
  sgf: 1,
  psq: 2,
  moves: 3,
  position: 4,
  renlib: 5,
  columns: 6,
};

/** @typedef {keyof typeof ANSWERS} Answer */
export const ANSWERS = {
  accept: 1,
  decline: 2,
  busy: 3,
};

/** @typedef {keyof typeof REQUESTS} Request */
export const REQUESTS = {
  draw: 1,
  takeback: 2,
};

/** @typedef {keyof typeof EVENTS} PeerEvent */
export const EVENTS = {
  offered: 1,
  started: 2,
  declined: 3,
  moved: 4,
  "last-reply": 5,
  finished: 6,
  closed: 7,
  greeted: 8,
  acted: 9,
  asked: 10,
  refused: 11,
  "taken-back": 12,
};

/** @typedef {keyof typeof STATES} PeerState */
export const STATES = {
  idle: 0,
  offering: 1,
  offered: 2,
  playing: 3,
  resigning: 4,
  closed: 5,
};

/** @typedef {keyof typeof REASONS} Reason */
export const REASONS = {
  declined: 1,
  busy: 2,
  unsupported: 3,
  quit: 4,
  lost: 5,
  version: 6,
  protocol: 7,
  "out-of-turn": 8,
  "illegal-move": 9,
  "long-line": 10,
};

export const OPTIONS = {
  level: 1,
  seed: 2,
  timeMs: 3,
  timeLeftMs: 4,
  nodes: 5,
  depth: 6,
  threads: 7,
  memory: 8,
  shortest: 9,
  proof: 10,
  book: 11,
  incrementMs: 12,
  horizon: 13,
  fold: 14,
  difficulty: 15,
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
  clockMs: 11,
  flaws: 12,
  threat: 13,
  threatCell: 14,
  difficulty: 15,
};

export const OPENING_INFO = {
  rule: 1,
  step: 2,
  due: 3,
  offers: 4,
  stones: 5,
};

export const MATCH_INFO = {
  mark: 1,
  outcome: 2,
  timeLeftMs: 3,
  turnLeftMs: 4,
  request: 5,
  takeback: 6,
  step: 7,
  ending: 8,
  opening: 9,
  gameMs: 10,
  incrementMs: 11,
  moveMs: 12,
};

export const REVIEW_INFO = {
  verdict: 1,
  flaws: 2,
  threat: 3,
  threatCell: 4,
  puzzlePlies: 5,
  cell: 6,
  outcome: 7,
  plies: 8,
  score: 9,
  progress: 10,
  decision: 11,
  decidingMove: 12,
};

export const SMALL_BOARDS = {
  open: 0,
  drawn: 3,
  playable: 4,
};

export const DIAGRAM_FLAGS = {
  coordinates: 1,
  numbers: 2,
  lastMove: 4,
};

export const PEER_INFO = {
  state: 1,
  myMark: 2,
  reason: 3,
  reasonMine: 4,
  offerWidth: 5,
  offerHeight: 6,
  offerK: 7,
  offerRules: 8,
  offerMyMark: 9,
  version: 10,
  opening: 11,
  gameMs: 12,
  incrementMs: 13,
  moveMs: 14,
  mySeat: 15,
  theirTimeMs: 16,
  request: 17,
  requestMine: 18,
};

export const CHARSETS = {
  utf8: 0,
  stated: 1,
  assumed: 2,
};

export const READ_FLAGS = {
  fromZero: 1,
  anyGm: 2,
};

export const MERGE_FLAGS = {
  fold: 1,
  unique: 2,
};

export const RECORD_INFO = {
  undos: 1,
  redos: 2,
  revision: 3,
};

export const BOOK_INFO = {
  anyMove: -1,
  games: 1,
  wins: 2,
  draws: 3,
  losses: 4,
  score: 5,
  outcome: 6,
  good: 7,
  bad: 8,
};

export const LEVELS = {
  EASY: 0,
  MEDIUM: 5,
  HARD: 10,
  BEST: 20,
};

export const ACTIONS = {
  SWAP: 1000,
  KEEP: 1001,
  EXTEND: 1002,
  OFFER: 1003,
  DECLARE: 1100,
};

export const BATCH_MOVES = {
  WAIT: 32765,
  RESIGN: 32766,
};

export const VERSION = "1.2.0";
export const NONE = 0;
export const X = 1;
export const O = 2;
export const PASS = 32767;
export const MAX_SIDE = 26;
export const MAX_CELLS = 676;
export const MAX_HISTORY = 1354;
export const OK = 0;
export const UNLIMITED = 2147483647;
export const JUDGED_MOVE = 0;
export const WHOLE_GAME = -1;
export const NO_NODE = 0;
export const ALL_VALUES = -2;
export const AS_TAG = -1;
