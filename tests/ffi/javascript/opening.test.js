import assert from "node:assert/strict";
import test from "node:test";
import { Action, Engine, Game, Opening, refuses } from "./support.js";

function openingAfter(rule, actions) {
  const opening = new Opening(new Game({ rules: "renju" }), rule);
  for (const action of actions.split(" ")) opening.act(action);
  return opening;
}

test("a whole opening", () => {
  const opening = openingAfter("soosyrv8", "h8 h9 i9 swap g7");
  assert.deepEqual([opening.ruleName, opening.step, opening.actor], ["Soosyrv-8", "declare", 0]);
  opening.act(Action.DECLARE + 2);
  assert.deepEqual(opening.legalActions, [Action.SWAP, Action.KEEP]);
  assert.equal(opening.describe(), "keep Black or swap to White");
  opening.act(Action.KEEP);
  assert.equal(opening.due, 2);
  for (const action of ["a1", "a2", "a2"]) opening.act(action);
  assert.equal(opening.offers.map((cell) => opening.actionName(cell)).join(), "a1,a2");
  assert.deepEqual([opening.step, opening.mark(1), opening.stones], ["over", "x", 5]);
  assert.equal(opening.copyGame().openingName, "D4 Kagetsu");
  assert.equal(new Game().openingName, null);
});

test("a refusal says why", () => {
  const opening = openingAfter("rif", "h8 h9 h10 keep h11 g9");
  refuses("SYMMETRIC", () => opening.act("i9"), /"i9".*symmetric/);
  assert.equal(opening.actionError("swap"), "STEP");
  assert.equal(opening.actionError("nonsense"), "SYNTAX");
  assert.equal(opening.actionError("a1"), null);
  refuses("UNSUPPORTED", () => new Opening(new Game(), "swap2"));
  refuses("ARGUMENT", () => new Opening(new Game(), "sakata"), /taraguchi10/);
});

test("a copy is independent", () => {
  const opening = openingAfter("taraguchi10", "h8 swap");
  const copy = opening.copy();
  opening.undo();
  assert.deepEqual([opening.history, copy.history], [[112], [112, Action.SWAP]]);
  assert.equal(copy.rule, "taraguchi10");
});

test("the engine plays every step", () => {
  const opening = openingAfter("taraguchi10", "h8");
  const engine = new Engine({ nodes: 200 });
  while (opening.step !== "over") opening.act(engine.chooseAction(opening));
  refuses("STATE", () => engine.chooseAction(opening));
  refuses("ARGUMENT", () => engine.chooseAction(opening.copyGame()));
});
