// Behind Vue's proxies, each change must reach what was computed from the object.
import assert from "node:assert/strict";
import { Batch, Board, Book, Engine, Game, GameRecord, Match, Opening } from "libttt";
import { Peer, Players } from "libttt";
import { reactive, watchSyncEffect } from "vue";

const large = () => new Game({ size: 15 });
const club = new GameRecord();

for (const [object, change, read] of [
  [new Game(), (game) => game.move("b2"), (game) => game.turn],
  [new Game(), (game) => GameRecord.parse("b2").replay(0, game), JSON.stringify],
  [new Opening(large(), "swap2"), (opening) => opening.act("h8"), JSON.stringify],
  [new Match(large(), { clock: "1" }), (match) => match.passTime(5), JSON.stringify],
  [new GameRecord([large()]), (record) => record.setTag(0, "PB", "é"), (r) => r.tag(0, "PB")],
  [new Engine({ nodes: 99 }), (e) => e.run(() => e.choose(large())), (e) => e.ranking.length],
  [new Batch(new Game(), 1), (batch) => batch.step([4]), (batch) => batch.observe().legal[4]],
  [new Book(club), (book) => book.add(club.leaf(club.add(large()))), (book) => book.length],
  [new Board(), (board) => board.setMark(0, "x"), (board) => board.mark(0)],
  [new Players(), (players) => players.add("Ann"), (players) => players.length],
  [new Peer({ dialed: true }), (peer) => peer.close(), (peer) => peer.state],
]) {
  const proxy = reactive(object);
  assert.notEqual(proxy, object);
  const seen = [];
  const stop = watchSyncEffect(() => seen.push(read(proxy)));
  await change(proxy);
  stop();
  assert.notEqual(seen.at(-1), seen[0], `${change}`);
  assert.equal(seen.at(-1), read(object));
  proxy.dispose();
}
