/** Tic-tac-toe, any m,n,k game, gomoku and renju. Importing this loads the WebAssembly module. */

export { Action, Level, PASS } from "./constants.js";
export { Engine } from "./engine.js";
export { TttError } from "./error.js";
export { Game } from "./game.js";
export { version } from "./native.js";
export { Opening } from "./opening.js";
export { GameRecord } from "./record.js";
export * as strategy from "./strategy.js";

/** @typedef {import("./constants.js").Ending} Ending */
/** @typedef {import("./constants.js").ErrorCode} ErrorCode */
/** @typedef {import("./constants.js").Flaw} Flaw */
/** @typedef {import("./constants.js").Format} Format */
/** @typedef {import("./constants.js").Mark} Mark */
/** @typedef {import("./constants.js").OpeningRule} OpeningRule */
/** @typedef {import("./constants.js").Outcome} Outcome */
/** @typedef {import("./constants.js").Proof} Proof */
/** @typedef {import("./constants.js").Rule} Rule */
/** @typedef {import("./constants.js").Threat} Threat */
/** @typedef {import("./constants.js").Step} Step */
/** @typedef {import("./constants.js").Verdict} Verdict */
/** @typedef {import("./engine.js").AwaitOptions} AwaitOptions */
/** @typedef {import("./engine.js").Judgement} Judgement */
/** @typedef {import("./engine.js").RankedMove} RankedMove */
/** @typedef {import("./engine.js").SearchOptions} SearchOptions */
/** @typedef {import("./game.js").GameOptions} GameOptions */
/** @typedef {import("./game.js").Move} Move */
/** @typedef {import("./opening.js").AnyAction} AnyAction */
/** @typedef {import("./options.js").EngineOptions} EngineOptions */
