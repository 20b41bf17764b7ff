/** An engine's handle, the module that it lives in, and the one way that its searches start. */

/** @import { Engine, SearchOptions } from "./engine.js" */
/** @import { Outcome } from "./header.js" */
/** @import { Exports } from "./modules.js" */
/** @import { EngineOptions } from "./options.js" */

import { needsImport, TttError } from "./error.js";
import { games } from "./game.js";
import { changed, Handles } from "./handle.js";
import { ERRORS, OUTCOMES, RULES } from "./header.js";
import { c, callbacks, modules } from "./modules.js";
import { allocated, check, textAt, withBytes } from "./native.js";
import { setOptions } from "./options.js";
import { badArgument, checkOptions, nameOf } from "./values.js";

/**
 * @typedef {object} EngineState
 * @property {Exports} module
 * @property {EngineOptions} given The options so far, to be set again in another module.
 * @property {Int32Array | null} only Likewise the restriction.
 * @property {boolean} isBusy
 * @property {(result: number) => unknown} answer What the last search makes of its result.
 * @property {Kind} kind That of the last search.
 * @property {Slice | null} slice While `run` makes a call.
 */

/**
 * No limit ends a review, and for defences the error STATE is an answer: there is no threat.
 * @typedef {"plain" | "review" | "defences"} Kind
 */

/**
 * @typedef {object} Slice
 * @property {EngineOptions} limits
 * @property {() => void} widen Gives all the time to what cannot be resumed.
 */

/** @type {Handles<EngineState>} */
export const engines = /* @__PURE__ */ new Handles("Engine", "libttt", () => {
  const module = moduleFor(0);
  return [module?.ttt_engine_create, module?.ttt_engine_destroy];
});

/** @type {Map<number, () => boolean>} What each watched engine calls, by its address. */
const watchers = new Map();

/** The rule whose network the last search asked for in vain. */
let missingNetwork = "";

/**
 * The best module that is loaded for a game's rules.
 * @param {number} rules
 */
function moduleFor(rules) {
  const { ttt, four, gomoku, ultimate, coach } = modules;
  const own = modules[entryFor(rules)];
  return ttt ?? own ?? four ?? gomoku ?? ultimate ?? coach ?? modules["tic-tac-toe"];
}

/** @param {number} rules */
function entryFor(rules) {
  return rules & RULES.ultimate ? "ultimate" : rules & RULES.gravity ? "four" : "gomoku";
}

/** @param {Engine} owner */
export function createEngine(owner) {
  callbacks.js_progress = (engine) => Number(watchers.get(engine)?.() ?? false);
  callbacks.ttt_external_weights = (start) => {
    const name = textAt(start);
    const address = /** @type {any} */ (c)[`ttt_weights_${name}`]?.value;
    if (!address) missingNetwork = name.replace("_", "-");
    return address ?? 0;
  };
  const module = moduleFor(0);
  engines.create(owner, {
    module,
    given: {},
    only: null,
    isBusy: false,
    answer: Number,
    kind: "plain",
    slice: null,
  });
}

/**
 * The handle of an engine that may be changed.
 * @param {Engine} owner
 */
export function idle(owner) {
  const handle = engines.handle(owner);
  if (handle.state.isBusy) throw new TttError("STATE", "the engine is in the middle of a search");
  return handle;
}

/** @type {(number: number) => Outcome} */
export const outcomeOf = (number) => nameOf(OUTCOMES, number) ?? "unknown";

/** @type {(owner: Engine, key: number, rank?: number) => number} */
export function info(owner, key, rank = 0) {
  const { pointer, state } = engines.handle(owner);
  return Number(state.module.ttt_engine_info(pointer, rank, key));
}

/**
 * @param {Engine} owner
 * @param {EngineOptions} options
 */
export function configure(owner, options) {
  const { pointer, state } = idle(owner);
  // Setting the seed back would not restore the random stream, so a spare engine goes first.
  engines.borrow((spare) => setOptions(moduleFor(0), spare, options));
  changed(owner, setOptions(state.module, pointer, options));
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  Object.assign(state.given, Object.fromEntries(entries));
}

/**
 * @param {Engine} owner
 * @param {Int32Array | null} cells
 */
export function restrict(owner, cells) {
  const { pointer, state } = idle(owner);
  withBytes(cells ?? "", (start) =>
    check(state.module.ttt_engine_restrict(pointer, cells ? start : 0, cells?.length ?? 0)),
  );
  state.only = cells;
}

/**
 * Makes the engine anew in another module.
 * @param {Engine} owner
 * @param {Exports} module
 */
function moveTo(owner, module) {
  const handle = engines.handle(owner);
  const { state } = handle;
  const pointer = allocated(module.ttt_engine_create());
  handle.destroy(handle.pointer);
  Object.assign(handle, { pointer, destroy: module.ttt_engine_destroy });
  state.module = module;
  setOptions(module, pointer, { ...state.given, ...state.slice?.limits });
  restrict(owner, state.only);
}

/**
 * @template T
 * @param {Engine} owner
 * @param {number} position The game's handle, or 0 to go on with the last search.
 * @param {SearchOptions | undefined} options
 * @param {(result: number) => T} answer
 * @param {(module: Exports, engine: number, game: number) => number} call
 * @param {Kind} [kind]
 * @param {(reason: string) => string} [explain] Words an error.
 */
export function search(owner, position, options, answer, call, kind = "plain", explain) {
  const handle = idle(owner);
  const { state } = handle;
  if (options !== undefined) checkOptions(options, ["onProgress"]);
  const rules = position && state.module !== modules.ttt ? c.ttt_game_rules(position) : -1;
  if (rules >= 0 && moduleFor(rules) !== state.module) moveTo(owner, moduleFor(rules));
  missingNetwork = "";
  const onProgress = options?.onProgress;
  // A review goes by its nodes, and the time would only leave it unfinished. A slice has its own.
  const timeMs = kind === "review" && !state.slice ? owner.options.timeMs : Infinity;
  if (timeMs < Infinity) setOptions(state.module, handle.pointer, { timeMs: Infinity });
  let result;
  try {
    result =
      onProgress === undefined
        ? call(state.module, handle.pointer, position)
        : watch(owner, position, onProgress, call);
  } finally {
    if (timeMs < Infinity) setOptions(state.module, handle.pointer, { timeMs });
  }
  if (result === ERRORS.UNSUPPORTED && position) explainUnsupported(state.module, position);
  if (result === ERRORS.STATE && kind === "defences") state.slice?.widen();
  else check(result, explain);
  Object.assign(state, { answer, kind });
  return answer(changed(owner, result));
}

/**
 * @param {Exports} module
 * @param {number} game
 */
function explainUnsupported(module, game) {
  if (missingNetwork) {
    throw needsImport(`the network for ${missingNetwork}`, `libttt/gomoku/${missingNetwork}`);
  }
  const isSmall = c.ttt_game_bits(game, 0) >= 0 && c.ttt_game_k(game) === 3;
  if (module === modules["tic-tac-toe"] || (module === modules.coach && !isSmall)) {
    throw needsImport("an Engine for this", `libttt/${entryFor(c.ttt_game_rules(game))}`);
  }
}

/**
 * Searches with a callback. That is free to change or dispose of the caller's game, so the search
 * gets a copy. An exception must not unwind through the library, so it stops the search and is
 * thrown after.
 * @param {Engine} owner
 * @param {number} game Or 0.
 * @param {(engine: Engine) => boolean | void} onProgress
 * @param {(module: Exports, engine: number, game: number) => number} call
 */
function watch(owner, game, onProgress, call) {
  if (typeof onProgress !== "function") throw badArgument("onProgress", "a function", onProgress);
  const { pointer, state } = engines.handle(owner);
  /** @type {unknown[]} */
  const thrown = [];
  return games.borrow((copy) => {
    if (game) check(c.ttt_game_copy(copy, game));
    watchers.set(pointer, () => {
      try {
        return changed(owner, onProgress(owner)) === true;
      } catch (error) {
        thrown.push(error);
        return true;
      }
    });
    state.module.js_watch_engine(pointer, 1);
    state.isBusy = true;
    const result = call(state.module, pointer, copy);
    state.isBusy = false;
    state.module.js_watch_engine(pointer, 0);
    watchers.delete(pointer);
    if (thrown.length > 0) throw thrown[0];
    return result;
  });
}
