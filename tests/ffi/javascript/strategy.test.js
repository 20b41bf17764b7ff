import assert from "node:assert/strict";
import test from "node:test";
import { Game, Level, played, refuses, strategy } from "./support.js";

test("the openings have their known answers", () => {
  assert.equal(strategy.outcome(new Game()), "draw");
  assert.deepEqual(strategy.safeMoves(played("a3")), [4]);
  assert.deepEqual(strategy.safeMoves(played("b2")), [0, 2, 6, 8]);
  assert.equal(strategy.outcome(played("b2 b3")), "win");
});

test("a position can be two sets of cells", () => {
  assert.deepEqual(strategy.bestMoves([0b11, 0b11000]), [2]);
  assert.equal(strategy.outcome([0, 0b111]), "loss");
  refuses("ARGUMENT", () => strategy.outcome([1, 1]));
});

test("the random numbers reach every open choice", () => {
  const choices = new Set();
  for (let i = 0; i < 200; i++) choices.add(strategy.choose([0, 0], Level.EASY, () => i / 200));
  assert.equal(choices.size, 9);
  assert.equal(strategy.choose(played("a3")), 4);
});

test("other games are refused", () => {
  refuses("UNSUPPORTED", () => strategy.outcome(new Game({ k: 2 })));
  refuses("UNSUPPORTED", () => strategy.outcome(new Game({ rules: "last-reply" })));
  refuses("UNSUPPORTED", () => strategy.outcome(new Game({ rules: "gravity" })));
  refuses("FINISHED", () => strategy.choose(played("a1 b1 a2 b2 a3")));
  refuses("ARGUMENT", () => strategy.outcome());
});
