import assert from "node:assert/strict";
import test from "node:test";
import { Engine, Game, GameRecord, Match, Opening, played, refuses } from "./support.js";

function gomoku(moves) {
  const game = new Game({ size: 15 });
  for (const name of moves.split(" ")) game.move(game.parseCell(name));
  return game;
}

test("a missed block is named", () => {
  const game = gomoku("h8 g8 i8 h9 j8 g9 k8");
  const engine = new Engine({ timeMs: Infinity, nodes: 2000 });
  const { verdict, flaw, isProven, best, played: own } = engine.judge(game, game.parseCell("a1"));
  assert.deepEqual([verdict, flaw, isProven], ["blunder", "missed-block", false]);
  assert.deepEqual([game.cellName(best.cell), own.outcome, own.plies], ["l8", "loss", 2]);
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
  assert.equal(engine.makePuzzle(settings, 9), null);
  refuses("UNSUPPORTED", () => engine.makePuzzle(new Game(), 7));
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

test("an awaited puzzle ends when its nodes are spent", async () => {
  const [settings, engine] = [new Game({ size: 15 }), new Engine({ timeMs: Infinity })];
  engine.configure({ seed: 1, nodes: 5000 });
  assert.equal(await engine.run(() => engine.makePuzzle(settings, 31), { sliceMs: 1 }), null);
  assert.ok(Math.abs(engine.statistics.nodes - 5000) < 500, `${engine.statistics.nodes} nodes`);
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
  const make = () => engine.makePuzzle(new Game({ size: 15 }), 31);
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

test("a puzzle is filed and answered", () => {
  const engine = new Engine({ seed: 1, timeMs: Infinity, difficulty: "easy" });
  const made = new GameRecord();
  made.addPuzzle(engine.makePuzzle(new Game({ size: 15 }), 3), engine);
  assert.equal(engine.puzzleDifficulty, "easy");
  const record = GameRecord.parse(made.toText());
  const [node] = record.puzzles();
  const game = record.replayTo(node);
  const key = record.nodeMove(record.children(node)[0], game);
  const { verdict, reply } = engine.checkAnswer(game, key, record.puzzlePlies(node));
  game.move(key);
  assert.deepEqual([verdict, game.isLegal(reply)], ["right", true]);
});

test("each kind of answer", () => {
  const engine = new Engine();
  const check = (moves, answer) => {
    const { verdict, reply } = engine.checkAnswer(played(moves), answer, 1);
    return [verdict, reply];
  };
  assert.deepEqual(check("a1 b1 a2 c2", "a3"), ["right", null]);
  assert.equal(check("a1 b1 a2 c2", "b2")[0], "slower");
  assert.deepEqual(check("a1 b1 a2 b2", "c1"), ["wrong", 1]);
});

test("a verdict tells all that happened, within the horizon", () => {
  const engine = new Engine();
  const { flaws, threat, threatCell, text } = engine.judge(played("a1 b1 a2 b2"), "c1");
  assert.deepEqual(flaws.slice(0, 2), ["missed-win", "missed-block"]);
  assert.deepEqual([threat, threatCell, text.slice(0, 7)], ["win", 1, "Blunder"]);
  assert.match(engine.judge(played("b2"), "b1").verdict, /mistake|blunder/);
  engine.configure({ horizon: 2 });
  assert.match(engine.judge(played("b2"), "b1").verdict, /best|good/);
  assert.deepEqual([Engine.horizonFor(0) < 10, Engine.horizonFor(20)], [true, Infinity]);
});

test("mirrored moves are folded, and defences listed, awaited or not", async () => {
  const engine = new Engine({ fold: true, timeMs: Infinity, nodes: 50000 });
  assert.equal(engine.analyze(new Game(), 9).length, 3);
  const game = gomoku("h8 a1 i8 a15 j8");
  const names = (moves) => moves.map(({ cell }) => game.cellName(cell)).sort();
  assert.deepEqual(names(await engine.run(() => engine.defences(game), { sliceMs: 1 })), [
    "g8",
    "k8",
  ]);
  assert.deepEqual(names(engine.defences(game)), ["g8", "k8"]);
  assert.equal(await engine.run(() => engine.defences(new Game({ size: 15 }))), null);
});

test("a review names the move that lost, and annotates a record", () => {
  const [game, engine] = [played("b2 b1 a1 c3 a3 a2 c1"), new Engine()];
  assert.equal(engine.lastReview, null);
  const review = engine.review(game);
  assert.deepEqual([review.decision, review.deciding, review.isDone], ["move", 2, true]);
  assert.deepEqual(
    review.moves.map((move) => move.played.cell),
    game.history,
  );
  assert.deepEqual(engine.lastReview, review);
  const record = new GameRecord([game]);
  record.annotate(record.leaf(0), engine);
  assert.ok(record.toText().includes(review.moves[1].text));
  assert.equal(engine.review(new Match(game), { preset: 2 }).moves[0].number, 3);
});

test("a review outlasts the limits, and is the same in slices", async () => {
  const game = gomoku("h8 i9 i8 g8 j8 g7 k8 l8 j9 a1 j10 a2 j7 a3 j6");
  const engine = new Engine({ timeMs: 0, nodes: 5000 });
  const whole = engine.review(game);
  assert.deepEqual([whole.isDone, engine.options.timeMs], [true, 0]);
  const progress = [];
  const onProgress = () => void progress.push(engine.lastReview.progress);
  assert.deepEqual(await engine.run(() => engine.review(game), { sliceMs: 1, onProgress }), whole);
  assert.ok(progress.some((share) => share > 0 && share < 1));
  engine.review(game, { onProgress: () => true });
  assert.deepEqual(engine.resume(), whole);
});

test("a diagram shows what is asked for, and a label stays text", () => {
  const game = gomoku("h8 i9");
  assert.match(game.diagram(), /^<svg[^]*>15</);
  assert.doesNotMatch(game.diagram({ coordinates: false }), />15<|>2</);
  assert.match(game.diagram({ coordinates: false, numbers: true }), />2</);
  const [listed, labelled] = ["h8 i9", "(;SZ[9];B[ee]LB[aa:<é])"].map((t) => GameRecord.parse(t));
  assert.equal(listed.diagram(listed.leaf(0), { settings: game }), game.diagram());
  assert.match(labelled.diagram(labelled.leaf(0)), />&lt;é</);
});
