// Random games through the package, as a multiple of the speed of a plain loop over an array.
// It fails if a target is missed.
import { Game } from "./support.js";

const any = (cells) => cells[Math.floor(Math.random() * cells.length)];

function plainGame(side, k) {
  const marks = new Array(side * side).fill(0);
  const reach = (cell, down, right) => {
    let [length, row, column] = [0, Math.floor(cell / side) + down, (cell % side) + right];
    while (row >= 0 && row < side && column >= 0 && column < side) {
      if (marks[row * side + column] !== marks[cell]) break;
      length++;
      row += down;
      column += right;
    }
    return length;
  };
  const isLine = (cell, down, right) =>
    reach(cell, down, right) + reach(cell, -down, -right) >= k - 1;
  for (let ply = 0; ply < marks.length; ply++) {
    const empty = [];
    for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === 0) empty.push(cell);
    const cell = any(empty);
    marks[cell] = 1 + (ply % 2);
    if (isLine(cell, 0, 1) || isLine(cell, 1, 0) || isLine(cell, 1, 1) || isLine(cell, 1, -1))
      return;
  }
}

function packageGame(game) {
  game.start();
  while (!game.isFinished) game.move(any(game.legalMoves));
}

function bestTime(games, play) {
  const times = Array.from({ length: 7 }, () => {
    const start = process.cpuUsage();
    for (let i = 0; i < games; i++) play();
    const { user, system } = process.cpuUsage(start);
    return user + system;
  });
  return Math.min(...times);
}

for (const { size, games, target } of [
  { size: 3, games: 100000, target: 1 },
  { size: 15, games: 1000, target: 2 },
]) {
  const game = new Game({ size });
  const { k } = game;
  const ratio =
    bestTime(games, () => plainGame(size, k)) / bestTime(games, () => packageGame(game));
  console.log(`${size}x${size}: ${ratio.toFixed(1)} times as fast, target ${target}`);
  if (ratio < target) process.exitCode = 1;
}
