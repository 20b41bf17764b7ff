// Prints what tests/abi/seeded_game.c does, through the package.
import { Engine, Game, Level } from "./support.js";

const engine = new Engine({ seed: 2024, timeMs: Infinity, nodes: 3000 });

for (const [k, rules, bits, level] of [
  [5, "freestyle", 0, Level.BEST],
  [5, "renju", 4, Level.BEST],
  [4, "freestyle", 0, Level.BEST],
  [5, "caro", 8, Level.MEDIUM],
]) {
  console.log(`k = ${k}, rules ${bits}, level ${level}`);
  const game = new Game({ size: 15, k, rules });
  engine.configure({ level });
  while (!game.isFinished) {
    game.move(engine.choose(game));
    const name = game.cellName(game.lastMove);
    console.log(`${name} score ${engine.ranking[0].score} nodes ${engine.statistics.nodes}`);
  }
  console.log(`winner ${[null, "x", "o"].indexOf(game.winner)}`);
}
