/** The engine's thread. It is sent a match and a level, and answers with an action. */

import { Engine, Match } from "./ttt/tic-tac-toe.js";

/** @typedef {{ match: string, level: number }} Request */

const engine = new Engine();

// The searches for larger boards are most of the site's bytes, so tic-tac-toe does not wait for them.
const searches = import("./ttt/index.js");
searches.catch(() => {}); // A request that needs them reports it.

/** @param {Request} request */
async function choose({ match: text, level }) {
  const match = Match.parse(text);
  if (match.copyGame().width > 3) await searches;
  engine.configure({ level });
  return engine.chooseInMatch(match);
}

/** @param {MessageEvent<Request>} event */
self.onmessage = ({ data }) => choose(data).then((action) => self.postMessage(action), reportError);
