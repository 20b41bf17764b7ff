/**
 * Each variant has one current game, which all tabs share, and a list of the games before it.
 * A game is stored as who starts, the opening rule if any, and the actions: "you:swap2 h8 i9".
 * Under a clock it is who starts and the match's own text, which has the times: "you m1 3,3,3 …".
 */

/** @import { OpeningRule } from "./ttt/index.js" */

import { load, store } from "./storage.js";
import { Game, Match, TttError } from "./ttt/tic-tac-toe.js";
import { VARIANTS } from "./variants.js";

/** @typedef {{ match: Match, seat: number }} SeatedMatch A match, and your seat in it. */

const MAX_EARLIER_GAMES = 10;

/**
 * @param {string} variant
 * @param {string} starter
 * @param {string} rule
 * @param {string} [clock]
 * @returns {SeatedMatch}
 */
export function newMatch(variant, starter, rule, clock = "none") {
  const { options, hasStones } = VARIANTS[variant];
  const opening = /** @type {OpeningRule} */ (hasStones ? rule : "none");
  const match = new Match(new Game(options), { opening, clock });
  return { match, seat: starter === "you" ? 0 : 1 };
}

/** @param {SeatedMatch} seated */
export function encode({ match, seat }) {
  const starter = seat === 0 ? "you" : "computer";
  if (match.clock.clock !== "none") return `${starter} ${match}`;
  const heading = match.rule === "none" ? starter : `${starter}:${match.rule}`;
  return [heading, ...match.history.map((action) => match.actionName(action))].join(" ");
}

/**
 * @param {string} variant
 * @param {string} text
 * @returns {SeatedMatch | null} Null if it is empty or damaged.
 */
export function decode(variant, text) {
  if (!text) return null;
  const [heading, ...actions] = text.split(" ");
  const [starter, rule = "none"] = heading.split(":");
  try {
    const seated = newMatch(variant, starter, rule);
    if (actions[1]?.includes(",")) return { ...seated, match: Match.parse(actions.join(" ")) };
    for (const action of actions) seated.match.act(action);
    return seated;
  } catch (error) {
    if (error instanceof TttError || error instanceof TypeError || error instanceof RangeError)
      return null;
    throw error;
  }
}

/**
 * The games that a new one has replaced, the latest first.
 * @param {string} variant
 */
export function earlierGames(variant) {
  return load(`${variant}.dropped`).split("\n").filter(Boolean);
}

/**
 * @param {string} variant
 * @param {string[]} games
 */
export function setEarlierGames(variant, games) {
  store(`${variant}.dropped`, games.slice(0, MAX_EARLIER_GAMES).join("\n"));
}

/**
 * Releases 1.0 and 1.1 kept a game for each tab. This tab's becomes the current one, unless that
 * has gone on from it. A different game that it replaces is kept among the earlier ones.
 */
export function migrateTabGames() {
  for (const variant of Object.keys(VARIANTS)) {
    const [own, shared] = [load(variant, "sessionStorage"), load(variant)];
    if (!own) continue;
    store(variant, "", "sessionStorage");
    if (`${shared} `.startsWith(`${own} `)) continue;
    if (shared && !own.startsWith(`${shared} `)) {
      setEarlierGames(variant, [shared, ...earlierGames(variant)]);
    }
    store(variant, own);
  }
}
