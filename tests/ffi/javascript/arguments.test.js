// Every member of every class, given what it does not take.
import assert from "node:assert/strict";
import test from "node:test";
import * as ttt from "./support.js";

const { Batch, Board, Book, Engine, Game, GameRecord, Match, Opening, Peer, Players } = ttt;
const { TttError } = ttt;

const MAKERS = new Map([
  [Batch, () => new Batch(new Game(), 1)],
  [Board, () => new Board()],
  [Book, () => new Book(GameRecord.parse("(;SZ[3];B[bb])"))],
  [Engine, () => new Engine({ nodes: 10 })],
  [Game, () => ttt.played("b2")],
  [GameRecord, () => GameRecord.parse("(;SZ[3];B[bb]C[a])")],
  [Match, () => new Match()],
  [Opening, () => new Opening(new Game({ size: 15 }), "swap2")],
  [Peer, () => new Peer({ dialed: true })],
  [Players, () => new Players()],
]);

const disposed = new Game();
disposed.dispose();
const VALUES = [undefined, null, true, 0, 1, -1, 0.5, NaN, 2 ** 31 - 1, 2 ** 32, 1n, "", "C", "\0"];
VALUES.push(Symbol(), {}, Object.create(null), [], [null], disposed, new Game());

/** With those that it inherits. */
function membersOf(Class) {
  if (!Class.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(Class.prototype)).filter(
    ([name]) => name !== "constructor" && name !== "dispose" && name !== "run",
  );
  return [...own, ...membersOf(Object.getPrototypeOf(Class))];
}

/** It may succeed or be refused, but nothing else may go wrong. */
function attempt(name, call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof TttError, `${name}: ${error.stack}`);
  }
}

function withEachPair(name, call) {
  for (const first of VALUES) {
    for (const second of VALUES) attempt(name, () => call(first, second, second));
  }
}

test("each class is listed here", () => {
  const classes = Object.values(ttt).filter((each) => each.prototype?.dispose);
  assert.deepEqual(classes, [...MAKERS.keys()]);
});

for (const [Class, make] of MAKERS) {
  test(`${Class.name} refuses what it does not take`, () => {
    withEachPair("new", (...values) => new Class(...values).dispose());
    for (const name of ["parse", "fromJSON"].filter((each) => Class[each])) {
      withEachPair(name, (...values) => Class[name](...values));
    }
    for (const [name, { value }] of membersOf(Class).filter(([, member]) => member.value)) {
      const object = make();
      withEachPair(name, (...values) => value.apply(object, values));
      object.dispose();
    }
  });

  test(`${Class.name} refuses all use once it is disposed of`, () => {
    const object = make();
    object.dispose();
    object.dispose();
    for (const [name, { value, get }] of membersOf(Class)) {
      assert.throws(() => (value ?? get).call(object, 1, 1, 1), TttError, name);
      assert.throws(
        () => (value ?? get).call(Object.create(Class.prototype), 1, 1, 1),
        TttError,
        name,
      );
    }
  });
}

test("so do the functions", () => {
  for (const call of [ttt.recognizeInk, ...Object.values(ttt.strategy)]) {
    withEachPair(call.name, call);
  }
});

test("a wrong type is a TypeError, and a number that does not fit a RangeError", () => {
  const game = new Game();
  for (const [Kind, call] of [
    [TypeError, () => game.move(null)],
    [TypeError, () => new Engine().choose("b2")],
    [RangeError, () => game.move(2 ** 32 + 4)],
    [RangeError, () => new Engine({ seed: 2n ** 64n })],
    [RangeError, () => new Game({ size: 27 })],
  ]) {
    assert.throws(call, (error) => error instanceof Kind && error instanceof TttError);
  }
  assert.ok(!(new TypeError() instanceof TttError));
});

test("a shallow copy of an object shares its handle, and is safe once that is freed", () => {
  const game = new Game();
  const twin = Object.assign(Object.create(Game.prototype), game);
  game.dispose();
  ttt.refuses("STATE", () => twin.move(4), /disposed/);
  Object.freeze(new Game()).move(4);
});
