import assert from "node:assert/strict";
import test from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { bytesAt } from "../../../examples/ffi/javascript/ttt/native.js";
import { Engine, Game, Level, played, refuses } from "./support.js";

const opening = () => played("h8 h9 k5 e11", { size: 15 });

function selfPlay(engine, game) {
  while (!game.isFinished) game.move(engine.choose(game));
  return game;
}

test("perfect play draws tic-tac-toe", () => {
  assert.equal(selfPlay(new Engine(), new Game()).ending, "full");
});

test("it blocks a four", () => {
  const game = played("a8 a1 b8 o1 c8 o15 d8", { size: 15 });
  assert.equal(game.cellName(new Engine({ timeMs: 100 }).choose(game)), "e8");
});

test("a seed repeats a game, and default seeds differ", () => {
  const history = (seed) => selfPlay(new Engine({ seed, level: Level.MEDIUM }), opening()).history;
  assert.deepEqual(history(7), history(7n));
  assert.notDeepEqual(history(7), history(8));
  assert.notEqual(new Engine().options.seed, new Engine().options.seed);
});

test("analyze ranks moves, and solve proves", () => {
  const engine = new Engine();
  const [best, ...others] = engine.analyze(played("a1 b1 a2 b2"), 3);
  assert.deepEqual(best, { cell: 0, outcome: "win", plies: 1, score: 1000, variation: [0] });
  assert.equal(others.length, 2);
  assert.equal(engine.solve(new Game()), "draw");
  assert.deepEqual(new Engine().ranking, []);
});

test("options are set together or not at all", () => {
  const engine = new Engine({ level: 3, seed: 2n ** 62n + 1n, timeMs: Infinity, nodes: 9 });
  const expected = {
    level: 3,
    seed: 2n ** 62n + 1n,
    timeMs: Infinity,
    timeLeftMs: Infinity,
    nodes: 9,
    depth: Infinity,
    memory: 2 ** 24,
    shortest: false,
    proof: "any",
    book: true,
    incrementMs: 0,
    horizon: Infinity,
    fold: false,
    difficulty: "any",
  };
  for (const options of [
    { level: 21 },
    { level: 4, depth: 0 },
    { seed: 2n ** 64n },
    { timeMs: 0.5 },
  ]) {
    refuses("ARGUMENT", () => engine.configure(options));
  }
  refuses("UNSUPPORTED", () => engine.configure({ time: 5 }), /timeMs/);
  assert.deepEqual(engine.options, expected);
  refuses("ARGUMENT", () => engine.choose(engine), /a Game/);
});

test("the clock ends a search", () => {
  const engine = new Engine({ timeMs: 50 });
  const game = opening();
  assert.equal(game.moveError(engine.choose(game)), null);
  assert.ok(engine.statistics.timeMs > 0);
});

test("onProgress watches a search and ends it", () => {
  const engine = new Engine({ timeMs: Infinity });
  const game = opening();
  const onProgress = ({ statistics, ranking }) => statistics.nodes > 500 && ranking.length > 0;
  assert.equal(game.moveError(engine.choose(game, { onProgress })), null);
  assert.ok(engine.statistics.nodes > 500);
});

test("onProgress can throw, and cannot pull the search's handles away", () => {
  const engine = new Engine({ timeMs: Infinity });
  const game = opening();
  const onProgress = () => {
    game.dispose();
    refuses("STATE", () => engine.dispose());
    refuses("STATE", () => engine.choose(new Game()));
    throw new RangeError("enough");
  };
  assert.throws(() => engine.choose(game, { onProgress }), RangeError);
  assert.equal(engine.solve(new Game()), "draw");
});

test("engines give their memory back, disposed or collected", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const searched = () => {
    const engine = new Engine({ nodes: 200, timeMs: Infinity });
    engine.choose(opening());
    return engine;
  };
  const before = bytesAt(0).length;
  for (let i = 0; i < 20; i++) {
    searched().dispose();
    searched();
    collect();
    await setImmediate();
  }
  assert.ok(bytesAt(0).length - before < 8 * 2 ** 24);
});
