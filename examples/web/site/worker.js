/** The engine's thread. It is sent a game and a level, and answers with a move. */

import { Engine, Game, GameRecord } from "./ttt/index.js";

const engine = new Engine();
const game = new Game();

/** @param {MessageEvent<{ sgf: string, level: number }>} event */
self.onmessage = ({ data: { sgf, level } }) => {
  engine.configure({ level });
  self.postMessage(engine.choose(GameRecord.parse(sgf).replay(0, game)));
};
