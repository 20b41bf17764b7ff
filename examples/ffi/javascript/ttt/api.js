/** What every entry exports, without the WebAssembly that it adds. */

export * from "./constants.js";
export { Engine } from "./engine.js";
export { TttError } from "./error.js";
export { Game } from "./game.js";
export { Match } from "./match.js";
export { Opening } from "./opening.js";
export * as strategy from "./strategy.js";

/** @typedef {import("./book.js").BookEntry} BookEntry */
/** @typedef {import("./book.js").BookOptions} BookOptions */
/** @typedef {import("./clock.js").Clock} Clock */
/** @typedef {import("./coach.js").CheckedAnswer} CheckedAnswer */
/** @typedef {import("./coach.js").Judgement} Judgement */
/** @typedef {import("./coach.js").Review} Review */
/** @typedef {import("./coach.js").ReviewedMove} ReviewedMove */
/** @typedef {import("./diagram.js").DiagramOptions} DiagramOptions */
/** @typedef {import("./engine.js").RankedMove} RankedMove */
/** @typedef {import("./engine.js").SearchOptions} SearchOptions */
/** @typedef {import("./game.js").GameOptions} GameOptions */
/** @typedef {import("./game.js").Mark} Mark */
/** @typedef {import("./game.js").Move} Move */
/** @typedef {import("./game.js").SmallBoard} SmallBoard */
/** @typedef {import("./header.js").Answer} Answer */
/** @typedef {import("./header.js").Difficulty} Difficulty */
/** @typedef {import("./header.js").Ending} Ending */
/** @typedef {import("./header.js").ErrorCode} ErrorCode */
/** @typedef {import("./header.js").Flaw} Flaw */
/** @typedef {import("./header.js").Format} Format */
/** @typedef {import("./header.js").OpeningRule} OpeningRule */
/** @typedef {import("./header.js").Outcome} Outcome */
/** @typedef {import("./header.js").PeerEvent} PeerEvent */
/** @typedef {import("./header.js").PeerState} PeerState */
/** @typedef {import("./header.js").Proof} Proof */
/** @typedef {import("./header.js").PuzzleVerdict} PuzzleVerdict */
/** @typedef {import("./header.js").Reason} Reason */
/** @typedef {import("./header.js").Request} Request */
/** @typedef {import("./header.js").Rule} Rule */
/** @typedef {import("./header.js").Sign} Sign */
/** @typedef {import("./header.js").Step} Step */
/** @typedef {import("./header.js").Threat} Threat */
/** @typedef {import("./header.js").Verdict} Verdict */
/** @typedef {import("./match.js").MatchOptions} MatchOptions */
/** @typedef {import("./opening.js").AnyAction} AnyAction */
/** @typedef {import("./options.js").EngineOptions} EngineOptions */
/** @typedef {import("./record.js").ParseOptions} ParseOptions */
/** @typedef {import("./slices.js").AwaitOptions} AwaitOptions */
