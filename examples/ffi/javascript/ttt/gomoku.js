// Written by lib/tools/bindings/generate.py; do not edit.

import * as api from "./api.js";
import { using } from "./modules.js";
import wasm from "./wasm/gomoku.js";

export * from "./api.js";

// The classes are those of api.js. A bundler keeps the WebAssembly only if one of these is used.
export const Engine = /* @__PURE__ */ using(wasm, api.Engine);
export const Game = /* @__PURE__ */ using(wasm, api.Game);
export const Match = /* @__PURE__ */ using(wasm, api.Match);
export const Opening = /* @__PURE__ */ using(wasm, api.Opening);
export const strategy = /* @__PURE__ */ using(wasm, api.strategy);
export const Batch = /* @__PURE__ */ using(wasm, api.Batch);
export const Board = /* @__PURE__ */ using(wasm, api.Board);
export const Players = /* @__PURE__ */ using(wasm, api.Players);

/** @typedef {api.Engine} Engine */
/** @typedef {api.Game} Game */
/** @typedef {api.Match} Match */
/** @typedef {api.Opening} Opening */
/** @typedef {api.Batch} Batch */
/** @typedef {api.Board} Board */
/** @typedef {api.Players} Players */
