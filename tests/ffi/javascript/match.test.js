import assert from "node:assert/strict";
import test from "node:test";
import { Engine, Game, GameRecord, Match, Opening, played, refuses } from "./support.js";

function swap2(actions, clock = {}) {
  const match = new Match(new Game({ size: 15 }), { opening: "swap2", ...clock });
  for (const action of actions.split(" ")) match.act(action);
  return match;
}

const throughJson = (Class, value) => Class.fromJSON(JSON.parse(JSON.stringify({ value })).value);

test("a match goes from its opening to its end", () => {
  const match = swap2("h8 h9 i9");
  assert.deepEqual([match.actor, match.step, match.rule], [1, "swap", "swap2"]);
  assert.match(match.copyOpening().describe(), /swap/);
  refuses("TURN", () => match.act("swap", 0), /"swap"/);
  assert.deepEqual([match.actionError("a1"), match.actionError("swap")], ["STEP", null]);
  match.act(match.parseAction("swap"), 1);
  assert.deepEqual([match.step, match.mark(0), match.mark(1), match.actor], ["over", "o", "x", 0]);
  assert.equal(match.history.map((action) => match.actionName(action)).join(), "h8,h9,i9,swap");
  match.resign(1);
  assert.deepEqual([match.actor, match.isFinished, match.ending], [null, true, "resigned"]);
  assert.deepEqual([match.outcome(0), match.copyGame().winner], ["win", "o"]);
  refuses("FINISHED", () => match.act("a1"));
  match.undo();
  assert.equal(match.legalActions.length, 222);
});

test("the clock runs when it is told to", () => {
  const match = new Match(new Game(), { clock: "1+2,30/move" });
  const clock = { gameMs: 60000, incrementMs: 2000, moveMs: 30000, clock: "1+2,30/move" };
  assert.deepEqual(match.clock, clock);
  match.passTime(4999.6);
  match.act("b2");
  assert.deepEqual([match.timeLeftMs(0), match.turnLeftMs(1)], [57000, 30000]);
  refuses("ARGUMENT", () => match.passTime(-1));
  match.passTime(365 * 86400e3);
  assert.deepEqual([match.ending, match.outcome(1)], ["timeout", "loss"]);
  match.takeBack(0);
  assert.equal(match.timeLeftMs(0), 60000);
  match.setClock({});
  assert.equal(match.timeLeftMs(0), Infinity);
  refuses("SYNTAX", () => match.setClock({ clock: "soon" }), /10\+5/);
});

test("a request is made, kept in the text and answered", () => {
  const asked = new Match(played("b2 a1"));
  asked.ask(0, "takeback");
  const match = Match.parse(`${asked}`);
  assert.deepEqual([match.request(0), match.request(1)], ["takeback", null]);
  assert.equal(match.takebackLength(0), 2);
  const copy = match.copy();
  match.answer(1, "accept");
  copy.answer(1, "decline");
  assert.deepEqual([match.history, copy.history], [[], [4, 6]]);
});

test("a refused request names its cause", () => {
  const match = new Match();
  refuses("ARGUMENT", () => match.act("b2", 2), /a seat must be 0 or 1, not 2/);
  refuses("STATE", () => match.undo(), /there is nothing to take back/);
  refuses("STATE", () => match.takeBack(1), /seat 1 has nothing to take back/);
  refuses("STATE", () => match.ask(0, "takeback"), /seat 0 has nothing to take back/);
  refuses("STATE", () => match.answer(1, "accept"), /seat 1 has no request to answer/);
  match.ask(0, "draw");
  refuses("STATE", () => match.ask(1, "draw"), /a request is open/);
  match.answer(1, "accept");
  refuses("FINISHED", () => match.ask(1, "draw"), /over/);
});

test("games survive JSON", () => {
  const setUp = new Game({ width: 4, height: 2, k: 3 });
  setUp.startFrom(["x", "x", null, null, "o", null, null, null], "o");
  setUp.move(2);
  const [resigned, drawn] = [played("h8 pass", { rules: "renju" }), played("a1", { first: "o" })];
  resigned.end("o", "forfeit");
  drawn.end(null, "agreed");
  const four = played("d1 d2", { width: 7, height: 6, rules: "gravity" });
  const facts = (game) =>
    ["marks", "width", "k", "rules", "history", "turn", "winner", "ending"].map((key) => game[key]);
  for (const game of [new Game(), played("a1 b1 a2 b2 a3"), setUp, resigned, drawn, four]) {
    assert.deepEqual(facts(throughJson(Game, game)), facts(game));
  }
});

test("openings and matches survive JSON at every step, and no step replays as a game", () => {
  for (const rule of ["none", "pro", "swap2", "rif", "soosyrv8", "taraguchi10"]) {
    const opening = new Opening(new Game({ rules: "renju" }), rule);
    const match = new Match(new Game({ rules: "renju" }), { opening: rule, gameMs: 9000 });
    for (let n = 1; ; n = (n * 37 + 11) % 1009) {
      const facts = (each) => [each.rule, each.history, each.step, each.actor, each.mark(0)];
      assert.deepEqual(facts(throughJson(Opening, opening)), facts(opening));
      const back = throughJson(Match, match);
      assert.deepEqual(
        [...facts(back), back.timeLeftMs(0)],
        [...facts(opening), match.timeLeftMs(0)],
      );
      const record = new GameRecord();
      record.addMatch(match);
      if (opening.step === "over") {
        assert.deepEqual(record.replay().history, match.copyGame().history);
        break;
      }
      refuses("STATE", () => record.replay(), /replayMatch/);
      const action = opening.legalActions[n % opening.legalActions.length];
      opening.act(action);
      match.passTime(n % 100);
      match.act(action);
    }
  }
});

test("a damaged text is refused", () => {
  const text = swap2("h8 h9").toString();
  for (const Class of [Game, Opening, Match]) {
    refuses("SYNTAX", () => Class.fromJSON(text.slice(0, -3)));
    refuses("ARGUMENT", () => Class.fromJSON({}));
  }
});

test("a game that was saved in its opening never loads as free play", () => {
  const match = swap2("h8 h9 i9", { gameMs: 60000 });
  const saved = new GameRecord();
  assert.equal(saved.addMatch(match), 0);
  const record = GameRecord.parse(saved.toText());
  const game = played("b2");
  refuses("STATE", () => record.replay(0, game), /replayMatch/);
  refuses("STATE", () => [...record], /replayMatch/);
  refuses("STATE", () => Game.fromJSON(match.toJSON()), /Match/);
  assert.deepEqual(game.history, [4]);
  assert.equal(`${record.replayMatch()}`, `${match}`);

  match.act("keep");
  match.act("a1");
  record.addMatch(match, record.leaf(0));
  assert.deepEqual([record.length, record.replay().history.length], [1, 4]);
});

test("the engine plays a match, and a seed makes a new engine answer as a kept one", () => {
  const options = { seed: 7, level: 12, nodes: 300, timeMs: Infinity };
  const [match, engine] = [swap2("h8"), new Engine(options)];
  while (match.history.length < 12) {
    engine.configure({ seed: 7 }); // so that it forgets what it has searched
    const action = engine.chooseInMatch(match);
    assert.equal(new Engine(options).chooseInMatch(Match.parse(`${match}`)), action);
    match.act(action);
  }
  refuses("ARGUMENT", () => engine.chooseInMatch(match.copyGame()), /a Match/);
});

test("`run` keeps to a clock, and uses more of it than one slice", async () => {
  const game = played("l12 i13 h11 j11 k10", { size: 15 });
  const match = new Match(game, { gameMs: 20000 });
  for (const [options, choose] of [
    [{ timeLeftMs: 20000 }, (engine) => engine.choose(game)],
    [{}, (engine) => engine.chooseInMatch(match)],
  ]) {
    const engine = new Engine({ timeMs: Infinity, ...options });
    let slices = 0;
    const onProgress = () => void slices++;
    const signal = AbortSignal.timeout(20000);
    assert.ok(game.isLegal(await engine.run(() => choose(engine), { onProgress, signal })));
    assert.ok(slices > 1);
  }
});
