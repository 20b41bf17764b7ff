import { Engine, Game } from "libttt";

self.onmessage = ({ data: moves }) => {
  const game = new Game({ size: 15 });
  for (const move of moves) game.move(move);
  self.postMessage(game.cellName(new Engine().choose(game)));
};
