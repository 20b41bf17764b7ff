/** @import { ErrorCode, Mark, OpeningRule, Step } from "./constants.js" */

import { ERRORS, MARKS, OPENING_INFO, OPENING_RULES, STEPS } from "./constants.js";
import { Game, games } from "./game.js";
import { Handles } from "./handle.js";
import { c, check, readCells, readText, withString } from "./native.js";
import { int32, nameOf, numberOf, show } from "./values.js";

/**
 * A cell, one of `Action`, `Action.DECLARE + n`, or the name of one: "h8", "swap", "5".
 * @typedef {number | string} AnyAction
 */

export const openings = new Handles("Opening", c.ttt_opening_destroy);

/** A tournament's opening. Seat 0 begins as "x". Once it is over, play goes on in `copyGame()`. */
export class Opening {
  /**
   * @param {Game} settings Gives the board and the rules.
   * @param {OpeningRule} rule
   */
  constructor(settings, rule) {
    const number = numberOf("an opening rule", OPENING_RULES, rule);
    openings.adopt(this, c.ttt_opening_create());
    check(
      c.ttt_opening_start(openings.of(this), games.of(settings), number),
      (reason) => `cannot open this game by ${rule}: ${reason}`,
    );
  }

  /**
   * Takes the actor's action.
   * @param {AnyAction} action
   */
  act(action) {
    /** @param {string} reason */
    const refusal = (reason) => `cannot take ${show(action)}: ${reason}`;
    check(c.ttt_opening_act(openings.of(this), check(this.#number(action), refusal)), refusal);
  }

  /**
   * Why `action` would be refused, or null if it is legal.
   * @param {AnyAction} action
   * @returns {ErrorCode | null}
   */
  actionError(action) {
    const number = this.#number(action);
    const error = number < 0 ? number : c.ttt_opening_action_error(openings.of(this), number);
    return nameOf(ERRORS, error);
  }

  undo() {
    check(c.ttt_opening_undo(openings.of(this)), () => "there is nothing to take back");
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
    return mark === MARKS.x ? "x" : "o";
  }

  /** @returns {OpeningRule} */
  get rule() {
    return nameOf(OPENING_RULES, this.#info("rule")) ?? "none";
  }

  /** As people write it: "Taraguchi-10". */
  get ruleName() {
    return readText((...text) => c.ttt_opening_rule_name(this.#info("rule"), ...text));
  }

  /** @returns {Step} */
  get step() {
    return nameOf(STEPS, this.#info("step")) ?? "over";
  }

  /** The actions left in this step. */
  get due() {
    return this.#info("due");
  }

  /** How many are on the board. */
  get stones() {
    return this.#info("stones");
  }

  /** In ascending order; none once it is over. */
  get legalActions() {
    return readCells((...list) => c.ttt_opening_legal_actions(openings.of(this), ...list));
  }

  get history() {
    return readCells((...list) => c.ttt_opening_history(openings.of(this), ...list));
  }

  /** The fifth moves offered so far. */
  get offers() {
    return readCells((...list) => c.ttt_opening_offers(openings.of(this), ...list));
  }

  /** What the actor may do: "keep White or swap to Black". */
  describe() {
    return readText((...text) => c.ttt_opening_describe(openings.of(this), ...text));
  }

  /** @param {string} name */
  parseAction(name) {
    return check(this.#parse(name), (reason) => `${show(name)}: ${reason}`);
  }

  /** @param {AnyAction} action */
  actionName(action) {
    const number = check(this.#number(action));
    return readText((...text) => c.ttt_opening_action_name(openings.of(this), number, ...text));
  }

  /** A new game, with the stones so far as its moves. */
  copyGame() {
    const game = new Game();
    check(c.ttt_opening_copy_game(openings.of(this), games.of(game)));
    return game;
  }

  copy() {
    const settings = new Game();
    const copy = new Opening(settings, "none");
    settings.dispose();
    check(c.ttt_opening_copy(openings.of(copy), openings.of(this)));
    return copy;
  }

  /** Frees the opening now, instead of when it is garbage-collected. */
  dispose() {
    openings.release(this);
  }

  /** @param {keyof typeof OPENING_INFO} key */
  #info(key) {
    return c.ttt_opening_info(openings.of(this), OPENING_INFO[key]);
  }

  /** @param {string} name */
  #parse(name) {
    return withString("an action's name", name, (text) =>
      c.ttt_opening_parse_action(openings.of(this), text),
    );
  }

  /**
   * An action's number, or an error's.
   * @param {AnyAction} action
   */
  #number(action) {
    if (typeof action === "string") return this.#parse(action);
    return int32("an action", action) < 0 ? ERRORS.OFF_BOARD : action;
  }
}
