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
  assert.match(GameRecord.parse("h8 # good").message, /comment/);
});

test("a record that makes the memory grow comes back whole", () => {
  const text = "a1 b2 c3\n".repeat(20000);
  assert.equal(GameRecord.parse(text).toText("moves"), text);
});

test("a tree is walked, edited and put back", () => {
  const record = GameRecord.parse("(;SZ[15];B[hh]C[centre]LB[ig:A][hg:B](;W[ig])(;W[hg]))");
  const [root] = record.children(null);
  const [first] = record.children(root);
  assert.deepEqual(record.properties(first), { B: ["hh"], C: ["centre"], LB: ["ig:A", "hg:B"] });
  const game = record.replayTo(first);
  assert.deepEqual([record.nodeMove(root, game), record.nodeMove(first, game)], [null, 112]);
  assert.deepEqual([record.parent(root), record.root(first)], [null, root]);

  const added = record.play(first, game, "a1");
  record.setProperty(added, "TR", ["aa", "bb"]);
  record.addProperty(added, "C", "é");
  record.promote(added);
  assert.deepEqual([record.index(added), record.leaf(0), record.length], [0, added, 3]);
  refuses("OCCUPIED", () => record.play(added, game, "a1"));
  refuses("ARGUMENT", () => record.setProperty(added, "TR", ["cc", 1]));
  refuses("STATE", () => record.setProperty(added, "W", ["cc", "dd"]));
  game.move("b1");
  assert.equal(record.parent(record.addLine(added, game)), added);

  const before = record.toText();
  assert.match(before, /W\[ao\]TR\[aa\]\[bb\]C\[é\];B\[bo\]/);
  const stash = new GameRecord();
  const kept = stash.graft(null, record, added);
  record.remove(added);
  refuses("ARGUMENT", () => record.parent(added));
  assert.equal(record.reorder(record.graft(first, stash, kept), 0), 2);
  assert.equal(record.toText(), before);
});

test("arrows are listed by cell", () => {
  const record = GameRecord.parse(`(;SZ[3]LN[ba:bc]AR${"[cc:aa]".repeat(50000)};)`);
  const [line, ...arrows] = record.arrows(record.root(record.leaf(0)), new Game());
  assert.deepEqual(line, { from: 1, to: 7, hasHead: false });
  assert.deepEqual(arrows, Array(50000).fill({ from: 8, to: 0, hasHead: true }));
  assert.deepEqual(record.arrows(record.leaf(0), new Game()), []);
});

test("signs and set-ups are given by cell", () => {
  const [record, game] = [GameRecord.parse("(;SZ[3]TR[aa:ca])"), new Game()];
  const root = record.leaf(0);
  record.setSign(root, game, "b3", "cross");
  record.setSign(root, game, 2, null);
  assert.deepEqual(record.signs(root, game).slice(0, 3), ["triangle", "cross", null]);
  refuses("ARGUMENT", () => record.setSign(root, game, 0, "TR"));
  const node = record.addSetUp(root, game, played("b2"));
  assert.deepEqual({ ...record.properties(node) }, { AB: ["bb"], PL: ["W"] });
});

test("labels are given by cell", () => {
  const [record, game] = [GameRecord.parse("(;SZ[3]LB[aa:A][ba:B])"), new Game()];
  const root = record.leaf(0);
  record.setLabel(root, game, "a3", null);
  record.setLabel(root, game, 2, "é]");
  const labels = [0, 1, "c3"].map((cell) => record.label(root, game, cell));
  assert.deepEqual(labels, [null, "B", "é]"]);
  refuses("OFF_BOARD", () => record.label(root, game, 9));
  refuses("OFF_BOARD", () => record.setLabel(root, game, 9, "A"));
});

test("a library goes out and comes in as bytes", () => {
  const record = GameRecord.parse(GameRecord.parse("(;PB[Ann];B[hh]C[good])").toBytes("renlib"));
  assert.deepEqual([record.format, record.properties(record.leaf(0)).C], ["renlib", ["good"]]);
  refuses("ARGUMENT", () => record.toText("renlib"));
  record.settle(record.leaf(0), { rules: "renju" });
  assert.deepEqual(record.replay().rules, ["renju"]);
  record.toText("moves");
  assert.equal(record.omissions, 2);
});

test("text in another charset is shown, and converted for new text", () => {
  const bytes = Buffer.from("(;CA[ISO-8859-2]PB[Dvo\xf8\xe1k]\n;B[hh])\n", "latin1");
  const record = GameRecord.parse(bytes);
  const leaf = record.leaf(0);
  assert.deepEqual([record.charset(leaf), record.tag(0, "PB")], ["ISO-8859-2", "Dvořák"]);
  record.setProperty(leaf, "C", "天元");
  assert.equal(record.toText(), "(;CA[UTF-8]PB[Dvořák]\n;B[hh]C[天元])\n");
});

test("an option settles columns from 0 and a wrong GM", () => {
  refuses("FROM_ZERO", () => GameRecord.parse("3 3 0 6"), /fromZero/);
  const game = GameRecord.parse("3 3 0 6", { fromZero: true }).replay();
  assert.deepEqual(game.history, GameRecord.parse("4417").replay().history);
  refuses("UNSUPPORTED", () => GameRecord.parse("(;GM[2]SZ[15];B[hh])"));
  assert.equal(GameRecord.parse("(;GM[2]SZ[15];B[hh])", { anyGm: true }).replay().lastMove, 112);
});
