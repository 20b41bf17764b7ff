// Batches, boards, players, ink and the peer.
import assert from "node:assert/strict";
import test from "node:test";
import { Batch, BatchMove, BatchOutcome, Board, Game, Peer, Players } from "./support.js";
import { played, recognizeInk, refuses, strategy } from "./support.js";

test("a batch steps all its games or none", () => {
  const batch = new Batch(played("a3 a1 b3 b1"), 3);
  refuses("OCCUPIED", () => batch.step([2, 0, 4]));
  refuses("ARGUMENT", () => batch.step([2]), /3/);
  const outcomes = batch.step([2, BatchMove.RESIGN, 4]);
  assert.deepEqual([...outcomes], [BatchOutcome.win, BatchOutcome.loss, BatchOutcome.unknown]);
  assert.deepEqual([batch.copyGame(0).turn, batch.copyGame(2).lastMove], ["x", 4]);

  const seen = batch.observe();
  assert.equal(seen.legal.slice(18).join(""), "001101001");
  assert.equal(seen.planes.slice(36).join(""), "010100000100101000");
  batch.step(Int32Array.of(BatchMove.WAIT, BatchMove.WAIT, 2));
  assert.equal(batch.observe(seen), seen);
  assert.equal(seen.legal.slice(18).join(""), "000101001");
});

test("a board holds any marks", () => {
  const board = new Board(8);
  board.setMark(27, "o");
  assert.deepEqual([board.width, board.height, board.mark(27), board.mark(0)], [8, 8, "o", null]);
  refuses("OFF_BOARD", () => board.mark(64));
  refuses("LIMIT", () => board.resize(2000));
  board.clear();
  assert.equal(board.mark(27), null);
});

test("players take turns, and turns at opening", () => {
  const players = new Players();
  assert.deepEqual([players.add("Åsa", "x"), players.add("李明"), players.current], [0, 1, null]);
  players.setMark(1, "o");
  players.setName(0, "Bo");
  assert.deepEqual([players.start(), players.advance(), players.start()], [0, 1, 1]);
  assert.deepEqual([players.name(0), players.name(players.find("o"))], ["Bo", "李明"]);
  assert.deepEqual([players.length, players.mark(0), players.find(null)], [2, "x", null]);
  assert.equal(new Set([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => players.start(seed))).size, 2);
});

test("strokes are read as marks", () => {
  const stroke = (at) => Array.from({ length: 41 }, (_, i) => at(i / 40));
  const ring = stroke((t) => ({
    x: 50 + 30.5 * Math.cos(6.3 * t),
    y: 50 + 30.5 * Math.sin(6.3 * t),
  }));
  const down = stroke((t) => ({ x: 20 + 60 * t, y: 20 + 60 * t }));
  const up = stroke((t) => ({ x: 20 + 60 * t, y: 80 - 60 * t }));
  assert.deepEqual(
    [[ring], [down, up], [down]].map((each) => recognizeInk(each, 100)),
    ["o", "x", null],
  );
  assert.equal(recognizeInk([ring], 5000), null);
});

test("a line is found in a set of cells", () => {
  assert.deepEqual(strategy.line(0b100010011), [0, 4, 8]);
});

test("two peers play a match", () => {
  const [ann, bob] = [new Peer({ dialed: true, name: "Ann" }), new Peer({ dialed: false })];
  /** Carries the bytes across, and gives Bob's events. */
  function exchange() {
    for (const [from, to] of [
      [ann, bob],
      [bob, ann],
      [ann, bob],
    ]) {
      const bytes = from.drain();
      assert.equal(to.receive(bytes), bytes.length);
    }
    while (ann.nextEvent());
    const events = [];
    for (let event; (event = bob.nextEvent());) events.push(event);
    return events;
  }
  assert.deepEqual(
    [exchange(), bob.name, bob.version, bob.openOffer],
    [["greeted"], "Ann", 3, null],
  );

  ann.offer(new Game({ size: 15 }), { opening: "swap", clock: "5+1" });
  assert.deepEqual([exchange(), bob.state], [["offered"], "offered"]);
  const { width, mark, opening, gameMs, moveMs } = bob.openOffer;
  assert.deepEqual([width, mark, opening, gameMs, moveMs], [15, "o", "swap", 300000, Infinity]);
  bob.answer("accept");
  assert.deepEqual([exchange(), ann.seat, bob.seat], [["started"], 0, 1]);

  ann.passTime(3000);
  for (const action of ["h8", "h9", "i9"]) ann.move(action);
  refuses("TURN", () => ann.move("a1"));
  exchange();
  bob.move("swap");
  exchange();
  assert.deepEqual([bob.mark, bob.copyMatch().timeLeftMs(0)], ["x", 298000]);

  ann.ask("draw");
  assert.deepEqual([exchange(), bob.request, bob.isRequestMine], [["asked"], "draw", false]);
  bob.answer("decline");
  ann.ping();
  exchange();
  ann.resign();
  assert.deepEqual([exchange(), bob.copyGame().winner], [["finished"], "x"]);
  ann.close();
  assert.deepEqual([exchange(), bob.reason, bob.isReasonMine], [["closed"], "quit", false]);
});
