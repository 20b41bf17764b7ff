// Written by lib/tools/bindings/generate.py; do not edit.

import * as api from "./api.js";
import { using } from "./modules.js";
import wasm from "./wasm/tic-tac-toe.js";

export * from "./api.js";

// The classes are those of api.js. A bundler keeps the WebAssembly only if one of these is used.
export const Engine = /* @__PURE__ */ using(wasm, api.Engine);
export const Game = /* @__PURE__ */ using(wasm, api.Game);
export const Match = /* @__PURE__ */ using(wasm, api.Match);
export const Opening = /* @__PURE__ */ using(wasm, api.Opening);
export const strategy = /* @__PURE__ */ using(wasm, api.strategy);

/** @typedef {api.Engine} Engine */
/** @typedef {api.Game} Game */
/** @typedef {api.Match} Match */
/** @typedef {api.Opening} Opening */
