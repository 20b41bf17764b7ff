/** @import { Mark } from "./game.js" */
/** @import { ErrorCode, OpeningRule, Step } from "./header.js" */

import { Game, games, moveNumber, parseMove, refusal } from "./game.js";
import { changed, Handles } from "./handle.js";
import { ERRORS, OPENING_INFO, OPENING_RULES, STEPS, X } from "./header.js";
import { matches, readMatch, startMatch, writeMatch } from "./match_text.js";
import { c } from "./modules.js";
import { check, readCells, readText } from "./native.js";
import { int32, nameOf, numberOf, show } from "./values.js";

/**
 * A cell, one of `Action`, `Action.DECLARE + n`, or the name of one: "h8", "swap", "5".
 * @typedef {number | string} AnyAction
 */

export const openings = /* @__PURE__ */ new Handles("Opening", "libttt", () => [
  c.ttt_opening_create,
  c.ttt_opening_destroy,
]);

/** @type {(opening: Opening, key: number) => number} */
const info = (opening, key) => c.ttt_opening_info(openings.of(opening), key);

/** @type {(opening: Opening, action: AnyAction) => number} */
const actionNumber = (opening, action) =>
  moveNumber(c.ttt_opening_parse_action, openings.of(opening), action);

/** A tournament's opening. Seat 0 begins as "x". Once it is over, play goes on in `copyGame()`. */
export class Opening {
  /**
   * @param {Game} settings Gives the board and the rules.
   * @param {OpeningRule} rule
   */
  constructor(settings, rule) {
    const number = numberOf("an opening rule", OPENING_RULES, rule);
    check(
      c.ttt_opening_start(openings.create(this), games.of(settings), number),
      (reason) => `cannot open this game by ${rule}: ${reason}`,
    );
  }

  /**
   * Takes the actor's action.
   * @param {AnyAction} action
   */
  act(action) {
    const number = actionNumber(this, action);
    const result = number < 0 ? number : c.ttt_opening_act(openings.of(this), number);
    if (changed(this, result) < 0) throw refusal(result, action, "take");
  }

  /**
   * Why `action` would be refused, or null if it is legal.
   * @param {AnyAction} action
   * @returns {ErrorCode | null}
   */
  actionError(action) {
    const number = actionNumber(this, action);
    const error = number < 0 ? number : c.ttt_opening_action_error(openings.of(this), number);
    return nameOf(ERRORS, error);
  }

  undo() {
    check(
      changed(this, c.ttt_opening_undo(openings.of(this))),
      () => "there is nothing to take back",
    );
  }

  /** The seat that is to act or, once it is over, to make the first ordinary move. */
  get actor() {
    return c.ttt_opening_actor(openings.of(this));
  }

  /**
   * The mark that seat 0 or 1 holds now.
   * @param {number} seat
   * @returns {Mark}
   */
  mark(seat) {
    const mark = check(c.ttt_opening_mark(openings.of(this), int32("a seat", seat)));
    return mark === X ? "x" : "o";
  }

  /** @returns {OpeningRule} */
  get rule() {
    return nameOf(OPENING_RULES, info(this, OPENING_INFO.rule)) ?? "none";
  }

  /** As people write it: "Taraguchi-10". */
  get ruleName() {
    return readText((...text) => c.ttt_opening_rule_name(info(this, OPENING_INFO.rule), ...text));
  }

  /** @returns {Step} */
  get step() {
    return nameOf(STEPS, info(this, OPENING_INFO.step)) ?? "over";
  }

  /** The actions left in this step. */
  get due() {
    return info(this, OPENING_INFO.due);
  }

  /** How many are on the board. */
  get stones() {
    return info(this, OPENING_INFO.stones);
  }

  /** In ascending order; none once it is over. */
  get legalActions() {
    return readCells(c.ttt_opening_legal_actions, openings.of(this));
  }

  get history() {
    return readCells(c.ttt_opening_history, openings.of(this));
  }

  /** The fifth moves offered so far. */
  get offers() {
    return readCells(c.ttt_opening_offers, openings.of(this));
  }

  /** What the actor may do: "keep White or swap to Black". */
  describe() {
    return readText((...text) => c.ttt_opening_describe(openings.of(this), ...text));
  }

  /** @param {string} name */
  parseAction(name) {
    return check(
      parseMove(c.ttt_opening_parse_action, openings.of(this), name),
      (reason) => `${show(name)}: ${reason}`,
    );
  }

  /** @param {AnyAction} action */
  actionName(action) {
    const number = check(actionNumber(this, action));
    return readText((...text) => c.ttt_opening_action_name(openings.of(this), number, ...text));
  }

  /** A new game, with the stones so far as its moves. */
  copyGame() {
    return games.make(Game, (game) => check(c.ttt_opening_copy_game(openings.of(this), game)));
  }

  copy() {
    return openings.make(Opening, (copy) => check(c.ttt_opening_copy(copy, openings.of(this))));
  }

  /** The settings, the rule and the actions, as one short line. */
  toJSON() {
    return matches.borrow((match) => {
      games.borrow((game) => {
        check(c.ttt_opening_copy_game(openings.of(this), game));
        startMatch(match, game, info(this, OPENING_INFO.rule));
      });
      for (const action of this.history) {
        check(c.ttt_match_act(match, c.ttt_match_actor(match), action));
      }
      return writeMatch(match);
    });
  }

  /** @param {string} text What `toJSON` gave. */
  static fromJSON(text) {
    return matches.borrow((match) => {
      readMatch(match, text);
      return openings.make(Opening, (to) => check(c.ttt_match_copy_opening(match, to)));
    });
  }

  /** Frees the opening now, instead of when it is garbage-collected. */
  dispose() {
    openings.release(this);
  }
}
