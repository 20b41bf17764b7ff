import assert from "node:assert/strict";
import test from "node:test";
import { Engine, Game, Opening } from "../../../examples/ffi/javascript/ttt/index.js";

function gomoku(moves) {
  const game = new Game({ size: 15 });
  for (const name of moves.split(" ")) game.move(game.parseCell(name));
  return game;
}

test("a missed block is named", () => {
  const game = gomoku("h8 g8 i8 h9 j8 g9 k8");
  const engine = new Engine({ timeMs: Infinity, nodes: 2000 });
  const { verdict, flaw, isProven, best, played } = engine.judge(game, game.parseCell("a1"));
  assert.deepEqual([verdict, flaw, isProven], ["blunder", "missed-block", false]);
  assert.deepEqual([game.cellName(best.cell), played.outcome, played.plies], ["l8", "loss", 2]);
  assert.throws(() => engine.judge(game, game.parseCell("h8")), { code: "OCCUPIED" });
  assert.equal(engine.resume().flaw, "missed-block");
  assert.equal(engine.judge(game, "l8").verdict, "best");
});

test("the shortest win is exact, and a puzzle has one solution", () => {
  const game = gomoku("e8 j5 e7 h6 e6 e9 e5 e4 f8 g9 g8 h8");
  const engine = new Engine({ timeMs: Infinity, shortest: true, proof: "any" });
  assert.equal(engine.solve(game), "win");
  assert.deepEqual([engine.ranking[0].plies, engine.options.shortest], [7, true]);
  assert.deepEqual([engine.minPlies(), engine.checkPuzzle(game)], [7, 0]);
  assert.equal(engine.checkPuzzle(gomoku("e8 d8 f8 a1 g8 a15 h9 o1 h10 o15")), 5);
  assert.throws(() => engine.configure({ proof: "luck" }), { code: "ARGUMENT" });
  assert.throws(() => engine.configure({ shortest: 1 }), { code: "ARGUMENT" });
});

test("a puzzle is made", () => {
  const [settings, engine] = [new Game({ size: 15 }), new Engine({ seed: 1, timeMs: Infinity })];
  assert.deepEqual([engine.checkPuzzle(engine.makePuzzle(settings, 5)), settings.history], [5, []]);
  engine.configure({ nodes: 100 });
  assert.equal(engine.makePuzzle(settings, 4), null);
});

test("a restriction is set and lifted", () => {
  const [game, engine] = [new Game(), new Engine()];
  engine.restrict(new Set([1, 3]));
  assert.throws(() => engine.restrict([1.5]), { code: "ARGUMENT" });
  assert.deepEqual(new Set(engine.analyze(game, 9).map(({ cell }) => cell)), new Set([1, 3]));
  engine.restrict([]);
  assert.throws(() => engine.choose(game), { code: "STATE" });
  engine.restrict(null);
  assert.equal(engine.analyze(game, 9).length, 9);
});

test("an awaited search lets timers run, and keeps the options", async () => {
  const engine = new Engine({ timeMs: Infinity });
  let ticks = 0;
  const timer = setInterval(() => ticks++, 1);
  const solve = () => engine.solve(new Game({ size: 5, k: 4 }));
  const outcome = await engine.run(solve, { sliceMs: 2 }).finally(() => clearInterval(timer));
  assert.deepEqual([outcome, engine.isDone, engine.minPlies()], ["draw", true, Infinity]);
  assert.ok(ticks > 0);
  assert.equal(engine.options.timeMs, Infinity);
});

test("an awaited search ends at its nodes, on request, or by a signal", async () => {
  const game = gomoku("l12 i13 h11 j11 k10");
  const engine = new Engine({ timeMs: Infinity, nodes: 30000 });
  assert.ok(game.isLegal(await engine.run(() => engine.choose(game), { sliceMs: 2 })));
  assert.ok(Math.abs(engine.statistics.nodes - 30000) < 200);

  engine.configure({ nodes: Infinity });
  const onProgress = () => engine.statistics.depth > 3;
  assert.equal((await engine.run(() => engine.analyze(game, 2), { onProgress })).length, 2);

  const controller = new AbortController();
  const endless = engine.run(() => engine.choose(game), { signal: controller.signal });
  assert.throws(() => engine.choose(game), { code: "STATE" });
  controller.abort();
  await assert.rejects(endless, { name: "AbortError" });
  assert.ok(game.isLegal(engine.ranking[0].cell));
  engine.dispose();
});

test("an awaited puzzle is tried for in each slice, until it is found or the nodes are spent", async () => {
  const [settings, engine] = [new Game({ size: 15 }), new Engine({ timeMs: Infinity })];
  let tries = 0;
  // No win takes an even number of plies.
  const make = () => engine.makePuzzle(settings, ++tries < 3 ? 4 : 3);
  assert.equal(engine.checkPuzzle(await engine.run(make, { sliceMs: 20 })), 3);

  let nodes = 0;
  const fail = () => {
    const puzzle = engine.makePuzzle(settings, 4);
    nodes += engine.statistics.nodes;
    return puzzle;
  };
  engine.configure({ nodes: 5000 });
  assert.equal(await engine.run(fail, { sliceMs: 1 }), null);
  assert.ok(Math.abs(nodes - 5000) < 200, `${nodes} nodes`);
  assert.ok(settings.isLegal(await engine.run(() => engine.choose(settings))));
});

test("a seed makes the same puzzle, awaited or not", async () => {
  const settings = new Game({ size: 15 });
  for (const seed of [1, 2, 3]) {
    const [one, other] = [0, 1].map(() => new Engine({ seed, timeMs: Infinity }));
    const awaited = await one.run(() => one.makePuzzle(settings, 5), { sliceMs: 1 });
    assert.deepEqual(awaited.history, other.makePuzzle(settings, 5).history);
  }
});

test("a seeded search for a puzzle that cannot be found still yields", async () => {
  const engine = new Engine({ seed: 1, timeMs: Infinity });
  const make = () => engine.makePuzzle(new Game({ size: 15 }), 4);
  assert.equal(await engine.run(make, { onProgress: () => true }), null);
});

test("an opening's action is awaited in one piece, since slices would weaken it", async () => {
  const opening = new Opening(new Game({ size: 15 }), "swap2");
  for (const action of ["h8", "h9", "k11"]) opening.act(action);
  const [one, other] = [0, 1].map(() => new Engine({ seed: 1, timeMs: Infinity, nodes: 20000 }));
  const awaited = await one.run(() => one.chooseAction(opening), { sliceMs: 1 });
  assert.equal(awaited, other.chooseAction(opening));
  assert.equal(one.statistics.nodes, other.statistics.nodes);
});
