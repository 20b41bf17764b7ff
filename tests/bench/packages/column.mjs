// The cases of compare.py in JavaScript.
import { readFileSync } from "node:fs";
import { Batch, BatchMove, Book, Engine } from "../../../examples/ffi/javascript/ttt/index.js";
import { Game, GameRecord, Match } from "../../../examples/ffi/javascript/ttt/index.js";

const GAMES = 256;

function casesFor(file) {
  const record = GameRecord.parse(file);
  const game = record.replay();
  const moves = game.history;
  const kept = game.copy();
  kept.start();
  const [book, empty] = [new Book(record), kept.copy()];
  const batch = new Batch(kept, GAMES);
  const [cells, seen] = [new Int32Array(GAMES), batch.observe()];
  const played = new Match(game);
  const text = played.toString();
  const vanishing = new Game({ size: game.width, rules: "vanishing" });
  const ultimate = new Game({ rules: "ultimate" });
  const [weak, perfect] = [5, 20].map(
    (level) => new Engine({ level, seed: 1, timeMs: Infinity, nodes: 2000 }),
  );

  function walkBelow(parent) {
    let count = 0;
    for (const node of record.children(parent)) {
      const [move, comment] = [record.nodeMove(node, game), record.property(node, "C")];
      count += Number(move !== null || comment !== null) + walkBelow(node);
    }
    return count;
  }

  return {
    moves() {
      let count = 0;
      kept.start();
      while (count < moves.length && !kept.isFinished) kept.move(moves[count++]);
      return count;
    },
    legal: () => game.legalMoves.length,
    copy() {
      const copy = game.copy();
      const { lastMove } = copy;
      copy.dispose();
      return lastMove;
    },
    threats: () => game.threats("x").length,
    weak: () => Number(weak.choose(game) < 0),
    perfect: () => Number(perfect.choose(game) < 0),
    judge: () => perfect.judge(game, game.legalMoves[0]).text.length,
    review: () => perfect.review(played).moves.length,
    diagram: () => game.diagram().length,
    vanishing() {
      let count = 0;
      vanishing.start();
      for (const move of moves) {
        vanishing.move(move);
        if (vanishing.ages.length > 0 && vanishing.nextToVanish("x") !== null) count++;
      }
      return count;
    },
    ultimate() {
      let count = 0;
      ultimate.start();
      while (!ultimate.isFinished) {
        ultimate.move(ultimate.legalMoves[0]);
        if (ultimate.smallBoards.length > 0) count++;
      }
      return count;
    },
    match() {
      const match = Match.parse(text);
      const { length } = match.toString();
      match.dispose();
      return length;
    },
    read() {
      const read = GameRecord.parse(file);
      const { length } = read;
      read.dispose();
      return length;
    },
    walk: () => walkBelow(null),
    write: () => record.toBytes().length,
    book: () => book.moves(empty).reduce((sum, { games }) => sum + games, 0),
    merge() {
      const merged = new GameRecord();
      const count = merged.merge(record);
      merged.dispose();
      return count;
    },
    batch() {
      for (const move of moves) {
        batch.step(cells.fill(move));
        batch.observe(seen);
      }
      return batch.step(cells.fill(BatchMove.RESIGN))[0];
    },
  };
}

function nanoseconds(work, repeats) {
  const start = process.cpuUsage();
  for (let i = 0; i < repeats; i++) work();
  const { user, system } = process.cpuUsage(start);
  return 1000 * (user + system);
}

for (const path of process.argv.slice(2)) {
  for (const [name, work] of Object.entries(casesFor(readFileSync(path)))) {
    const checksum = work();
    let repeats = 1;
    // The compiler's threads are busy at first, so one long round warms up.
    while (nanoseconds(work, repeats) < 200e6) repeats *= 2;
    const best = Math.min(...Array.from({ length: 5 }, () => nanoseconds(work, repeats)));
    console.log(name, (best / repeats).toFixed(1), checksum);
  }
}
