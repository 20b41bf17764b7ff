import assert from "node:assert/strict";
import test from "node:test";
import { Game, PASS, played, refuses } from "./support.js";

test("a new game is tic-tac-toe, ready to play", () => {
  const { width, height, k, rules, turn, winner, ending, lastMove, history, isFinished } =
    new Game();
  assert.deepEqual([width, height, k, rules, turn], [3, 3, 3, ["freestyle"], "x"]);
  assert.deepEqual([winner, ending, lastMove, history, isFinished], [null, null, null, [], false]);
});

test("settings that are left out take their usual values", () => {
  for (const [options, expected] of [
    [{ size: 15 }, [15, 15, 5, ["freestyle"], "x"]],
    [{ rules: "renju" }, [15, 15, 5, ["renju"], "x"]],
    [{ width: 7, height: 6, rules: "gravity" }, [7, 6, 4, ["gravity"], "x"]],
    [{ width: 4, first: "o" }, [4, 4, 4, ["freestyle"], "o"]],
    [{ width: 7, height: 6, k: 4, rules: ["caro", "exact"] }, [7, 6, 4, ["exact", "caro"], "x"]],
  ]) {
    const { width, height, k, rules, turn } = new Game(options);
    assert.deepEqual([width, height, k, rules, turn], expected);
  }
});

test("moving and undoing reach the 5,478 positions of tic-tac-toe", () => {
  const game = new Game();
  const endings = new Map();
  (function visit() {
    if (endings.has(`${game}`)) return;
    endings.set(`${game}`, game.winner ?? game.ending);
    for (const cell of game.legalMoves) {
      game.move(cell);
      visit();
      game.undo();
    }
  })();
  const count = (ending) => [...endings.values()].filter((each) => each === ending).length;
  assert.deepEqual([endings.size, count("x"), count("o"), count("full")], [5478, 626, 316, 16]);
});

test("one move can make two lines", () => {
  const game = played("a2 a3 c2 c3 b1 a1 b3 c1 B2");
  assert.equal(game.winningLines.join(" "), "1,4,7 3,4,5");
  assert.deepEqual([game.winner, game.ending, game.turn, game.lastMove], ["x", "line", null, 4]);
  assert.equal(`${game}`, "o x o\nx x x\no x o");
  refuses("FINISHED", () => game.move(0));
});

test("cells go by number, by name, and by row and column", () => {
  const game = played("d1", { width: 4, height: 2 });
  assert.deepEqual([game.cell(1, 3), game.parseCell(" D1 "), game.cellName(7)], [7, 7, "d1"]);
  assert.deepEqual([game.mark("d1"), game.mark(0), game.marks.indexOf("x")], ["x", null, 7]);
  assert.deepEqual([game.cellName(PASS), game.cellName("D1")], ["pass", "d1"]);
  refuses("OFF_BOARD", () => game.cell(2, 0));
});

test("a refused move names its cause and changes nothing", () => {
  const game = played("b2");
  for (const [move, code] of [
    [4, "OCCUPIED"],
    [9, "OFF_BOARD"],
    [-1, "OFF_BOARD"],
    ["z9", "OFF_BOARD"],
    ["", "SYNTAX"],
    [PASS, "UNSUPPORTED"],
  ]) {
    refuses(code, () => game.move(move), /^cannot play/);
    assert.equal(game.moveError(move), code);
  }
  for (const move of [undefined, null, 0.5, NaN, 2 ** 32, 1n, true, [0], "a1\0"]) {
    refuses("ARGUMENT", () => game.move(move));
  }
  assert.deepEqual([game.history, game.moveError(0)], [[4], null]);
  assert.deepEqual([game.isLegal("a1"), game.isLegal("b2")], [true, false]);
});

test("bad settings are refused", () => {
  refuses("ARGUMENT", () => new Game({ size: 27 }), /27x27/);
  refuses("ARGUMENT", () => new Game({ size: "15" }), /"15"/);
  refuses("ARGUMENT", () => new Game({ rules: "toString" }), /"renju"/);
  refuses("ARGUMENT", () => new Game(15));
  refuses("UNSUPPORTED", () => new Game({ widht: 15 }), /widht/);
  refuses("UNSUPPORTED", () => new Game({ rules: ["renju", "caro"] }));
  refuses("TURN", () => new Game({ rules: "renju", first: "o" }));
});

test("renju has fouls and passes", () => {
  const game = played("g8 a1 f8 a3 h9 a5 h10 a7", { rules: "renju" });
  refuses("DOUBLE_THREE", () => game.move("h8"));
  game.move(PASS);
  game.move("pass");
  assert.deepEqual([game.ending, game.winner, game.lastMove], ["passes", null, PASS]);
});

test("a set-up stays under undo, and an ending does not", () => {
  const game = new Game();
  const marks = ["x", "x", null, "o", null, null, null, null, null];
  game.startFrom(marks, "o");
  game.end("x", "resigned");
  assert.deepEqual([game.winner, game.ending], ["x", "resigned"]);
  game.undo();
  refuses("STATE", () => game.undo());
  refuses("ARGUMENT", () => game.startFrom(["x"], "o"), /9/);
  assert.deepEqual([game.marks, game.turn], [marks, "o"]);
  game.start();
  assert.equal(game.legalMoves.length, 9);
});

test("a copy outlives its original", () => {
  const game = played("h8 h9", { size: 15 });
  const copy = game.copy();
  game.dispose();
  game.dispose();
  refuses("STATE", () => game.turn, /disposed/);
  assert.deepEqual(copy.history, [112, 97]);
});

test("under gravity, stones drop", () => {
  const game = played("a1 a2", { width: 3, height: 2, k: 3, rules: "gravity" });
  assert.deepEqual([game.rules, game.legalMoves, game.dropCell(1)], [["gravity"], [4, 5], 4]);
  refuses("FLOATING", () => game.move("b2"), /cannot float/);
  refuses("FLOATING", () => game.startFrom(["x", null, null, null, null, null], "o"));
  refuses("OCCUPIED", () => game.dropCell(0), /column 0 is full/);
  refuses("OFF_BOARD", () => game.dropCell(3), /column 3/);
  refuses("UNSUPPORTED", () => new Game().dropCell(0), /only under gravity/);
});

test("threats are told for either side", () => {
  const game = played("a3 b2 b3");
  assert.deepEqual(game.threats("x").slice(0, 4), [null, null, "win", "four"]);
  assert.equal(game.threats("o")[2], "four");
  refuses("ARGUMENT", () => game.threats(null));
});
