/** The engine's thread. It is sent a game and a level, and answers with a move. */

/** @import { OpeningRule } from "./ttt/index.js" */

import { Engine, Game, GameRecord, Opening } from "./ttt/index.js";

/**
 * @typedef {object} Request
 * @property {string} sgf
 * @property {number} level
 * @property {{ rule: OpeningRule, history: number[] } | null} opening
 */

const engine = new Engine();
const game = new Game();

/** @param {NonNullable<Request["opening"]>} told */
function chooseAction({ rule, history }) {
  const opening = new Opening(game, rule);
  for (const action of history) opening.act(action);
  return engine.chooseAction(opening);
}

/** @param {MessageEvent<Request>} event */
self.onmessage = ({ data: { sgf, level, opening } }) => {
  engine.configure({ level });
  GameRecord.parse(sgf).replay(0, game);
  self.postMessage(opening ? chooseAction(opening) : engine.choose(game));
};
