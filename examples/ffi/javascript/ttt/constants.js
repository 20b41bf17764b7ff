/** The package's constants, which need no WebAssembly. */

import { ACTIONS, BATCH_MOVES, LEVELS, OUTCOMES } from "./header.js";

export { PASS, VERSION as version } from "./header.js";

/** Named levels. Every whole number from 0 to 20 is a level. */
export const Level = /* @__PURE__ */ Object.freeze(LEVELS);

/** An opening's actions other than cells. `DECLARE + n` declares n offers. */
export const Action = /* @__PURE__ */ Object.freeze(ACTIONS);

/** What a batch takes in place of a move. */
export const BatchMove = /* @__PURE__ */ Object.freeze(BATCH_MOVES);

/** The numbers in which a batch gives outcomes. */
export const BatchOutcome = /* @__PURE__ */ Object.freeze(OUTCOMES);
