// Written by lib/tools/bindings/generate.py; do not edit.

import * as api from "./api.js";
import * as batch from "./batch.js";
import * as board from "./board.js";
import * as book from "./book.js";
import * as coach from "./coach.js";
import * as ink from "./ink.js";
import * as peer from "./peer.js";
import * as players from "./players.js";
import * as record from "./record.js";
import { using } from "./modules.js";
import wasm from "./wasm/ttt.js";

export * from "./api.js";

// Entries share their classes. A bundler keeps the WebAssembly only if one of these is used.
export const Engine = /* @__PURE__ */ using(wasm, api.Engine, coach);
export const Game = /* @__PURE__ */ using(wasm, api.Game, coach);
export const Match = /* @__PURE__ */ using(wasm, api.Match, coach);
export const Opening = /* @__PURE__ */ using(wasm, api.Opening, coach);
export const strategy = /* @__PURE__ */ using(wasm, api.strategy, coach);
export const Batch = /* @__PURE__ */ using(wasm, batch.Batch, coach);
export const Board = /* @__PURE__ */ using(wasm, board.Board, coach);
export const Players = /* @__PURE__ */ using(wasm, players.Players, coach);
export const GameRecord = /* @__PURE__ */ using(wasm, record.GameRecord, coach);
export const Book = /* @__PURE__ */ using(wasm, book.Book, coach);
export const Peer = /* @__PURE__ */ using(wasm, peer.Peer, coach);
export const recognizeInk = /* @__PURE__ */ using(wasm, ink.recognizeInk, coach);

/** @typedef {api.Engine} Engine */
/** @typedef {api.Game} Game */
/** @typedef {api.Match} Match */
/** @typedef {api.Opening} Opening */
/** @typedef {batch.Batch} Batch */
/** @typedef {board.Board} Board */
/** @typedef {players.Players} Players */
/** @typedef {record.GameRecord} GameRecord */
/** @typedef {book.Book} Book */
/** @typedef {peer.Peer} Peer */
