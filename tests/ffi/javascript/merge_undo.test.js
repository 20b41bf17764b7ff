import assert from "node:assert/strict";
import test from "node:test";
import { GameRecord, refuses } from "./support.js";

const STUDY = "(;SZ[15];B[hh](;W[ig];B[jj])(;W[hg]))";
const RUSSIAN = Buffer.from("(;CA[KOI8-R]SZ[15]PB[\xe9\xd7\xc1\xce]RE[W+R];B[hh];W[hg])", "latin1");

const lines = (record) => record.toText("moves").trim().split("\n");

test("merging keeps each game with its tags", () => {
  const record = GameRecord.parse("(;SZ[15]PB[Ann]RE[B+R];B[hh];W[ig])");
  const other = GameRecord.parse(RUSSIAN);
  assert.equal(record.merge(other), 2);
  assert.deepEqual([record.children(null).length, lines(record)], [1, ["h8 i9", "h8 h9"]]);
  assert.deepEqual([record.tag(0, "PB"), record.tag(1, "PB")], ["Ann", "Иван"]);
  assert.deepEqual([record.replay(0).winner, record.replay(1).winner], ["x", "o"]);
  assert.equal(other.charset(other.leaf(0)), "KOI8-R");
  assert.throws(() => record.merge(record), { code: "ARGUMENT" });
});

test("repeats and mirror images", () => {
  const text = "(;SZ[15];B[hh];W[ig])".repeat(2) + "(;SZ[15];B[hh];W[gi])";
  const count = (options) => GameRecord.parse(text).merge(null, options);
  assert.deepEqual([{}, { unique: true }, { unique: true, fold: true }].map(count), [3, 2, 1]);
});

test("a line is copied", () => {
  const [study, record] = [GameRecord.parse(STUDY), new GameRecord()];
  const last = record.copyLine(study, study.leaf(1));
  assert.deepEqual([last, lines(record)], [record.leaf(0), ["h8 h9"]]);
});

test("steps are undone and redone", () => {
  const record = GameRecord.parse(STUDY);
  const [leaf, before] = [record.leaf(0), record.toText()];
  record.checkpoint(leaf);
  const added = record.play(leaf, record.replayTo(leaf), "a1");
  record.setProperty(added, "C", "Far off.");
  const { revision } = record;
  record.checkpoint();
  record.remove(record.parent(leaf));
  assert.deepEqual([lines(record), record.undoCount, record.redoCount], [["h8 h9"], 2, 0]);

  assert.deepEqual([record.undo(), record.revision], [null, revision]);
  assert.deepEqual([record.undo(), record.revision, record.toText()], [leaf, 0, before]);
  refuses("STATE", () => record.undo(), /nothing to undo/);
  assert.deepEqual([record.redo(), record.undoCount, record.redoCount], [added, 1, 1]);
  assert.equal(record.property(added, "C"), "Far off.");
});

test("saving converts the charset, but makes no step", () => {
  const record = GameRecord.parse(RUSSIAN);
  record.checkpoint();
  record.remove(record.leaf(0));
  record.undo();
  assert.match(record.toText(), /Иван/);
  assert.deepEqual([record.revision, record.redoCount], [0, 1]);
});
