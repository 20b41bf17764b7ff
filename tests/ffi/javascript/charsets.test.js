import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { Game, GameRecord, played, refuses } from "./support.js";

const SAMPLES = {
  CP1251: "Хороший ход, ёлка",
  "KOI8-R": "Белые сдались",
  "ISO-8859-2": "Dvořák zvítězil",
  CP1252: "Zoë paid 5 € for “this”",
  CP1253: "Καλή κίνηση",
  CP874: "ตาเดินที่ดี",
  CP932: "表の三々は禁手①",
  "EUC-JP": "黒の勝ち",
  GBK: "黑棋胜，谢伟",
  Big5: "許功蓋的妙手",
  "EUC-KR": "흑의 승리",
};

/** Python's codecs are the reference. */
function encoded(text, charset) {
  const script =
    "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read().decode().encode(sys.argv[1]))";
  return execFileSync("python3", ["-c", script, charset], { input: text });
}

const tree = (text, charset) =>
  `(;GM[4]${charset ? `CA[${charset}]` : ""}SZ[15]\n;B[hh]C[${text}.])\n`;
const comment = (record, index = 0) => record.property(record.leaf(index), "C");

for (const [charset, text] of Object.entries(SAMPLES)) {
  test(`${charset}, stated by the file or by the caller, becomes UTF-8`, () => {
    for (const record of [
      GameRecord.parse(encoded(tree(text, charset), charset)),
      GameRecord.parse(encoded(tree(text), charset), { charset }),
      GameRecord.parse(encoded(tree(text, "ISO-8859-5"), charset), { charset }),
      GameRecord.parse(tree(text, charset)),
    ]) {
      assert.deepEqual([comment(record), record.isCharsetAssumed()], [`${text}.`, false]);
      record.setTag(0, "PB", "é李");
      const saved = Buffer.from(record.toBytes()).toString();
      for (const part of ["CA[UTF-8]", "PB[é李]", `C[${text}.]`])
        assert.ok(saved.includes(part), saved);
    }
  });

  test(`${charset}, unstated, is not rewritten until it is`, () => {
    const file = encoded(tree(text), charset);
    const record = GameRecord.parse(file);
    const leaf = record.leaf(0);
    assert.ok(record.isCharsetAssumed(leaf));
    for (const rewrite of [
      () => record.setTag(0, "PB", "é"),
      () => record.setProperty(leaf, "C", ["plain", "é"]),
      () => record.addProperty(leaf, "LB", "hh:é"),
      () => record.toText(),
      () => record.recode(leaf),
    ]) {
      refuses("ASSUMED", rewrite, /recode/);
      assert.deepEqual(Buffer.from(record.toBytes()), file);
    }
    assert.equal(record.toText("moves"), "h8\n");
    assert.ok(record.preview(leaf, charset).includes(text));
    record.recode(null, charset);
    assert.ok(record.toText().includes(`C[${text}.]`));
    assert.ok(record.keeps(encoded(tree(text, charset), charset)));
  });
}

test("text that is not in its charset, or in one that nobody knows, keeps its bytes", () => {
  for (const [charset, code] of [
    ["EUC-KR", "CHARSET"],
    ["Martian", "UNSUPPORTED"],
  ]) {
    const file = Buffer.from(tree("\xff\xff", charset), "latin1");
    const record = GameRecord.parse(file);
    refuses(code, () => record.setTag(0, "PB", "é"));
    refuses(code, () => record.toText());
    refuses(code, () => record.preview(null));
    assert.deepEqual(Buffer.from(record.toBytes()), file);
  }
});

test("each tree is read in its own charset, and all are converted or none", () => {
  const trees = ["CP1251", "GBK"].map((name) => encoded(tree(SAMPLES[name], name), name));
  const text = GameRecord.parse(Buffer.concat(trees)).toText();
  assert.equal(text, tree(SAMPLES.CP1251, "UTF-8") + tree(SAMPLES.GBK, "UTF-8"));

  const record = GameRecord.parse(
    Buffer.concat([trees[0], Buffer.from(tree("\xff\xff", "EUC-KR"), "latin1")]),
  );
  refuses("CHARSET", () => record.recode(null));
  assert.notEqual(record.charset(record.leaf(0)), "UTF-8");
});

test("half a character is refused, not replaced", () => {
  refuses("ARGUMENT", () => new GameRecord([new Game()]).setTag(0, "PB", "🙂".slice(0, 1)));
  refuses("ARGUMENT", () => GameRecord.parse(tree("\ud83d")));
});

test("a record tells whether it keeps a file, or goes after it", () => {
  const file = tree("Worth keeping");
  const record = GameRecord.parse(file);
  assert.deepEqual(
    [record.keeps(file), record.keeps(""), record.keeps(file, "moves")],
    [true, true, false],
  );
  const other = new GameRecord([played("a1", { size: 15 })]);
  assert.deepEqual([other.keeps(file), other.keeps("A shopping list")], [false, false]);
  assert.notEqual(other.message, "");

  const both = GameRecord.parse(other.appendTo(file));
  assert.deepEqual([both.length, both.keeps(file), both.replay(1).history], [2, true, [210]]);
  refuses("LOSS", () => other.appendTo("A shopping list"));
});

test("bytes can be taken without converting the record", () => {
  const record = GameRecord.parse(Buffer.from("(;CA[KOI8-R]SZ[3];B[bb]C[\xc4\xc1])", "latin1"));
  assert.ok(Buffer.from(record.toBytes("sgf", { recode: false })).includes("\xc4\xc1", "latin1"));
  assert.equal(record.charset(record.leaf(0)), "KOI8-R");
});
