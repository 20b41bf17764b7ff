import assert from "node:assert/strict";
import test from "node:test";
import { Game, GameRecord, played, refuses } from "./support.js";

test("SGF keeps games and tags", () => {
  const games = [played("h8 pass i9", { rules: "renju" }), played("b2", { first: "o" })];
  games[0].end("o", "timeout");
  const record = new GameRecord(games);
  const name = "Zoë [五目] \\ 🙂";
  record.setTag(1, "PB", name);

  const read = GameRecord.parse(record.toText());
  const facts = ({ marks, rules, history, ending, winner }) => [
    marks,
    rules,
    history,
    ending,
    winner,
  ];
  assert.deepEqual([...read].map(facts), games.map(facts));
  assert.deepEqual([read.length, read.tag(0, "PB"), read.tag(1, "PB")], [2, null, name]);
  read.setTag(1, "PB", null);
  assert.equal(read.tag(1, "PB"), null);
});

test("a move list takes its board from the game", () => {
  const record = GameRecord.parse("h8i9\r\n");
  const game = record.replay(0, new Game({ size: 15 }));
  assert.deepEqual(game.history, [112, 98]);
  assert.equal(new GameRecord([game]).toText("moves").trim(), "h8 i9");
});

test("strings and bytes in any encoding read alike", () => {
  const sgf = (charset) => `(;GM[4]CA[${charset}]SZ[15]PB[Zoë];B[hh])`;
  for (const text of [
    sgf("UTF-8"),
    sgf("ISO-8859-1"),
    `\ufeff${sgf("UTF-8")}`,
    Buffer.from(sgf("ISO-8859-1"), "latin1"),
    Buffer.from(`\ufeff${sgf("UTF-8")}`, "utf16le"),
    new TextEncoder().encode(sgf("UTF-8")).buffer,
  ]) {
    assert.equal(GameRecord.parse(text).tag(0, "PB"), "Zoë");
  }
});

test("refusals say where and why", () => {
  refuses("SYNTAX", () => GameRecord.parse("(;GM[4]\n;B[hh", "sgf"), /line 2/);
  refuses("SYNTAX", () => GameRecord.parse(""));
  refuses("ARGUMENT", () => GameRecord.parse(null));
  const record = GameRecord.parse("b2 a1 b2");
  const game = new Game();
  refuses("OCCUPIED", () => record.replay(0, game), /column 7/);
  assert.deepEqual(game.history, [4, 6]);
  refuses("ARGUMENT", () => record.replay(1), /1 games/);
  refuses("UNSUPPORTED", () => record.setTag(0, "SZ", "9"), /SZ/);
});

test("the message says what was left out", () => {
  assert.match(GameRecord.parse("(;GM[4]SZ[15];B[hh]C[good])").message, /comment/);
});

test("a record that makes the memory grow comes back whole", () => {
  const text = "a1 b2 c3\n".repeat(20000);
  assert.equal(GameRecord.parse(text).toText("moves"), text);
});
