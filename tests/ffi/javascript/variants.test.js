import assert from "node:assert/strict";
import test from "node:test";
import { Batch, Game, GameRecord, Match, played, refuses } from "./support.js";

const marksOf = (text) => [...text].map((mark) => (mark === "." ? null : mark));

/** The game after each way of storing it. */
function stored(game) {
  const texts = ["sgf", "position"].map((format) => new GameRecord([game]).toText(format));
  const copies = [game.copy(), Game.fromJSON(JSON.parse(JSON.stringify(game)))];
  return [...copies, ...texts.map((text) => GameRecord.parse(text).replay())];
}

test("under misere, a line loses", () => {
  const game = played("a1 a2 b1 b2 c1", { rules: "misere" });
  assert.deepEqual([game.winner, game.ending, game.rules], ["o", "line", ["misere"]]);
  assert.match(game.describeResult(), /^O wins/);
  refuses("UNSUPPORTED", () => game.threats("x"));
});

test("under vanishing, the oldest mark goes", () => {
  const game = played("a3 b3 c3 a2 b2", { rules: "vanishing" });
  assert.deepEqual(game.ages, [3, 2, 2, 1, 1, 0, 0, 0, 0]);
  assert.deepEqual([game.nextToVanish("x"), game.nextToVanish("o")], [0, null]);
  assert.deepEqual([...new Batch(game, 2).observeAges()], [...game.ages, ...game.ages]);
  for (const move of ["c2", "c1"]) game.move(move);
  assert.deepEqual([game.marks, game.isFinished], [marksOf(".oxoxo..x"), false]);
  refuses("UNSUPPORTED", () => new Game().ages);
  refuses("UNSUPPORTED", () => new Game().nextToVanish("x"));
});

test("a set-up keeps its ages, however it is stored", () => {
  const [game, ages] = [new Game({ rules: "vanishing" }), [1, 1, 3, 2, 2, 0, 0, 0, 0]];
  game.startFrom(marksOf("xoxox...."), "o", { ages });
  for (const twin of stored(game)) assert.deepEqual(twin.ages, ages);
  for (const bad of [[1], ...[257, 1.5].map((age) => [age, ...ages.slice(1)])]) {
    refuses("ARGUMENT", () => game.startFrom(game.marks, "o", { ages: bad }));
  }
  assert.deepEqual(game.ages, ages);
});

test("a game can be far longer than its board has cells", () => {
  const game = new Game({ size: 26, k: 20, rules: "vanishing" });
  // Each side goes round its own cells, which hold no line, in rounds of coprime lengths.
  const round = (ply) => (ply % 2 ? 338 + 2 * ((ply >> 1) % 29) : 2 * ((ply >> 1) % 31));
  for (let ply = 0; !game.isFinished; ply++) game.move(round(ply));
  assert.deepEqual([game.ending, game.history.length], ["too-long", 1354]);
  assert.deepEqual(new Match(game).history, game.history);
  for (const twin of stored(game).slice(0, 3)) assert.deepEqual(twin.history, game.history);
});

test("in Ultimate, a move names the next small board", () => {
  const game = played("f4", { rules: "ultimate" });
  assert.deepEqual([game.width, game.height, game.k], [9, 9, 3]);
  assert.deepEqual(game.smallBoards, [...Array(8).fill("open"), "playable"]);
  refuses("WRONG_BOARD", () => game.move("a9"));

  const marks = marksOf("xxxooo".padEnd(81, "."));
  game.startFrom(marks, "x", { board: 5 });
  const boards = "x o open open open playable open open open".split(" ");
  for (const twin of stored(game)) assert.deepEqual(twin.smallBoards, boards);
  game.startFrom(marks, "x");
  for (const twin of stored(game)) assert.equal(twin.legalMoves.length, 63);
  refuses("UNSUPPORTED", () => new Game().smallBoards);
});

test("each game has its own words", () => {
  const games = [{}, { size: 15 }, { width: 7, height: 6, rules: "gravity" }].map(
    (o) => new Game(o),
  );
  assert.equal(games.map((game) => game.markName("x")).join(), "X,Black,Red");
  assert.equal(games.map((game) => game.moveName("c1")).join(), "c1,c1,3");
  assert.equal(games.map((game) => game.threatName("open-four")).join(), "fork,open four,fork");
  assert.equal(games[0].describeResult(), "");
});
