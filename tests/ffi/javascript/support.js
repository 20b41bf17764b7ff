import assert from "node:assert/strict";
import { Game } from "../../../examples/ffi/javascript/ttt/index.js";

export * from "../../../examples/ffi/javascript/ttt/index.js";

export function played(moves, options) {
  const game = new Game(options);
  for (const move of moves.split(" ")) game.move(move);
  return game;
}

export function refuses(code, action, message = /./) {
  assert.throws(action, { name: "TttError", code, message });
}
