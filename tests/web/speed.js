// The package's search beside the native library's: node tests/web/speed.js build/prefix/bin/ttt
// It fails if the target is missed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Engine, Game } from "../../examples/ffi/javascript/ttt/index.js";

const TARGET = 0.6;
const NODES = 1_000_000;
const ROUNDS = 5;
const OPENINGS = ["c3 d4 f4", "h8 h9 h12 j10", "m13 l11 j12 k10 i9"];

function native(moves) {
  const flags = `analyze --game gomoku --count 1 --seed 1 --nodes ${NODES} --json`.split(" ");
  const answer = JSON.parse(execFileSync(process.argv[2], [...flags, "--moves", moves]));
  return { nodes: answer.nodes, timeMs: answer.time_ms };
}

function webAssembly(moves) {
  const game = new Game({ size: 15 });
  for (const move of moves.split(" ")) game.move(move);
  const engine = new Engine({ seed: 1, nodes: NODES, timeMs: Infinity });
  engine.analyze(game, 1);
  return engine.statistics;
}

let [nodes, nativeMs, webAssemblyMs] = [0, 0, 0];
for (const moves of OPENINGS) {
  const rounds = Array.from({ length: ROUNDS }, () => [native(moves), webAssembly(moves)]);
  assert.equal(rounds[0][0].nodes, rounds[0][1].nodes, "both make the same search");
  nodes += rounds[0][0].nodes;
  nativeMs += Math.min(...rounds.map((round) => round[0].timeMs));
  webAssemblyMs += Math.min(...rounds.map((round) => round[1].timeMs));
}
const share = nativeMs / webAssemblyMs;
const speed = (ms) => Math.round(nodes / ms);
console.log(`native ${speed(nativeMs)}, WebAssembly ${speed(webAssemblyMs)} thousand nodes/s`);
console.log(`${Math.round(100 * share)}%, target ${100 * TARGET}%`);
process.exitCode = share >= TARGET ? 0 : 1;
