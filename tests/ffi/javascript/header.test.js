import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import * as constants from "../../../examples/ffi/javascript/ttt/constants.js";
import {
  Engine,
  Game,
  GameRecord,
  Opening,
  version,
} from "../../../examples/ffi/javascript/ttt/index.js";

const read = (path, encoding) =>
  readFileSync(new URL(`../../../${path}`, import.meta.url), encoding);
const defines = [...read("include/ttt.h", "utf8").matchAll(/^#define TTT_(\w+) \(?(-?\d+)/gm)];
const header = Object.fromEntries(defines.map(([, name, value]) => [name, Number(value)]));
const inC = (name) => name.replace(/-|(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase();

for (const [table, prefix, leftOut = []] of [
  ["ERRORS", "E_"],
  ["RULES", "RULE_"],
  ["ENDINGS", "END_", ["END_NONE"]],
  ["THREATS", "THREAT_", ["THREAT_NONE"]],
  ["OUTCOMES", "OUTCOME_"],
  ["PROOFS", "PROOF_"],
  ["VERDICTS", "VERDICT_"],
  ["FLAWS", "FLAW_", ["FLAW_NONE"]],
  ["FORMATS", "FORMAT_"],
  ["OPTIONS", "OPT_", ["OPT_THREADS"]],
  ["INFO", "INFO_"],
  ["Level", "LEVEL_"],
  ["Action", "ACTION_"],
  ["STEPS", "STEP_"],
  ["OPENING_INFO", "OPENING_INFO_"],
  ["OPENING_RULES", "OPENING_", Object.keys(header).filter((name) => name.includes("_INFO_"))],
]) {
  test(`${table} is the header's TTT_${prefix}*`, () => {
    assert.deepEqual(
      Object.entries(constants[table]).map(([name, value]) => [prefix + inC(name), value]),
      Object.entries(header).filter(([name]) => name.startsWith(prefix) && !leftOut.includes(name)),
    );
  });
}

test("the single constants are the header's", () => {
  const { MARKS, PASS, UNLIMITED } = constants;
  assert.deepEqual(
    [MARKS.x, MARKS.o, PASS, UNLIMITED],
    [header.X, header.O, header.PASS, header.UNLIMITED],
  );
});

for (const [kind, prefix, own] of [
  [Game, "ttt_game_", ["isLegal", "winningLines", "toString"]],
  [Opening, "ttt_opening_", ["rule", "step", "due", "stones"]],
  [
    Engine,
    "ttt_engine_",
    ["configure", "options", "run", "ranking", "statistics", "isDone", "minPlies"],
  ],
  [GameRecord, "ttt_record_", ["toText", "toBytes", "length", "children", "properties"]],
]) {
  test(`the members of ${kind.name} are named after ${prefix}*`, () => {
    const text = read("include/ttt.h", "utf8");
    const others = Object.getOwnPropertyNames(kind.prototype).filter(
      (name) => !text.includes(`${prefix}${inC(name).toLowerCase()}(`),
    );
    assert.deepEqual(others, ["constructor", ...own, "dispose"]);
  });
}

test("the package has the library's version", () => {
  assert.equal(JSON.parse(read("examples/ffi/javascript/package.json")).version, version);
});

test("the module imports only a clock, entropy and the progress callback", () => {
  const module = new WebAssembly.Module(read("examples/ffi/javascript/ttt/ttt.wasm"));
  const names = WebAssembly.Module.imports(module).map(({ name }) => name);
  assert.deepEqual(names.sort(), ["clock_time_get", "js_progress", "random_get"]);
});
