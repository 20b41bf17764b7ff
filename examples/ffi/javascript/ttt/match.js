/** @import { Clock } from "./clock.js" */
/** @import { Mark } from "./game.js" */
/** @import { Answer, ErrorCode, OpeningRule, Outcome, Request, Step } from "./header.js" */
/** @import { AnyAction } from "./opening.js" */

import { CLOCK_OPTIONS, elapsed, timesOf } from "./clock.js";
import { Game, games, moveNumber, parseMove, refusal } from "./game.js";
import { changed } from "./handle.js";
import { ANSWERS, ENDINGS, ERRORS, MATCH_INFO, OPENING_RULES, OUTCOMES } from "./header.js";
import { REQUESTS, STEPS, X } from "./header.js";
import { matches, readMatch, writeMatch } from "./match_text.js";
import { c } from "./modules.js";
import { check, readCells, readText } from "./native.js";
import { Opening, openings } from "./opening.js";
import { badArgument, checkOptions, limitOf, nameOf, numberOf, show } from "./values.js";

/** @typedef {Clock & { opening?: OpeningRule }} MatchOptions */

/** @param {number} seat */
function seatNumber(seat) {
  if (seat === 0 || seat === 1) return seat;
  throw badArgument("a seat", "0 or 1", seat, "number");
}

/**
 * As `check`, with the cause of a STATE error, of which the library says only "not possible now".
 * @param {number} result
 * @param {string} cause
 */
function checkState(result, cause) {
  check(result, (reason) => (result === ERRORS.STATE ? cause : reason));
}

/** @type {(match: Match, key: number, seat?: number) => number} */
const info = (match, key, seat = 0) => check(c.ttt_match_info(matches.of(match), seat, key));

/** @type {(match: Match, action: AnyAction) => number} */
const actionNumber = (match, action) =>
  moveNumber(c.ttt_match_parse_action, matches.of(match), action);

/**
 * Seats 0 and 1 play one game, under an opening rule and a clock. Seat 0 begins. The match reads
 * no clock: `passTime` tells it how much time has gone by.
 */
export class Match {
  /**
   * @param {Game} [game] The match goes on from it. An opening rule takes only its settings.
   * @param {MatchOptions} [options]
   */
  constructor(game = new Game(), options = {}) {
    checkOptions(options, ["opening", ...CLOCK_OPTIONS]);
    const { opening = "none" } = options;
    const rule = numberOf("an opening rule", OPENING_RULES, opening);
    check(
      c.ttt_match_start(matches.create(this), games.of(game), rule, ...timesOf(options)),
      (reason) => `cannot start a match with that game, opening and clock: ${reason}`,
    );
  }

  /** @param {string} text What `toString` gave. */
  static parse(text) {
    return matches.make(Match, (match) => readMatch(match, text));
  }

  /** @param {string} text What `toJSON` gave. */
  static fromJSON(text) {
    return Match.parse(text);
  }

  /**
   * Takes a step of the opening, or plays a move.
   * @param {AnyAction} action
   * @param {number} [seat] If it is given, it must be the actor.
   */
  act(action, seat = this.actor ?? 0) {
    const number = actionNumber(this, action);
    const result =
      number < 0 ? number : c.ttt_match_act(matches.of(this), seatNumber(seat), number);
    if (changed(this, result) < 0) throw refusal(result, action);
  }

  /**
   * Why `act` would refuse, or null.
   * @param {AnyAction} action
   * @param {number} [seat]
   * @returns {ErrorCode | null}
   */
  actionError(action, seat = this.actor ?? 0) {
    const number = actionNumber(this, action);
    if (number < 0) return nameOf(ERRORS, number);
    return nameOf(ERRORS, c.ttt_match_action_error(matches.of(this), seatNumber(seat), number));
  }

  /**
   * Charges the actor, who loses if no time is left. Call it before each action.
   * @param {number} elapsedMs It is rounded, and may be as long as you like.
   */
  passTime(elapsedMs) {
    check(changed(this, c.ttt_match_pass_time(matches.of(this), elapsed(elapsedMs))));
  }

  /**
   * Puts the match under another clock, with both seats' whole time.
   * @param {Clock} clock
   */
  setClock(clock) {
    checkOptions(clock, CLOCK_OPTIONS);
    check(changed(this, c.ttt_match_set_clock(matches.of(this), ...timesOf(clock))));
  }

  /** @param {number} seat */
  resign(seat) {
    check(changed(this, c.ttt_match_resign(matches.of(this), seatNumber(seat))));
  }

  /**
   * Takes back a seat's last action and all that followed, with the time that they took.
   * @param {number} seat
   */
  takeBack(seat) {
    const result = c.ttt_match_take_back(matches.of(this), seatNumber(seat));
    checkState(changed(this, result), `seat ${seat} has nothing to take back`);
  }

  /** Takes back the last action or, after an ending that no move brought about, only that. */
  undo() {
    checkState(changed(this, c.ttt_match_undo(matches.of(this))), "there is nothing to take back");
  }

  /**
   * Makes a request, which lapses with the next action.
   * @param {number} seat
   * @param {Request} request
   */
  ask(seat, request) {
    const number = numberOf("a request", REQUESTS, request);
    const isOpen = this.request(0) || this.request(1);
    const cause = isOpen ? "a request is open" : `seat ${seat} has nothing to take back`;
    checkState(changed(this, c.ttt_match_ask(matches.of(this), seatNumber(seat), number)), cause);
  }

  /**
   * Answers the other seat's request.
   * @param {number} seat
   * @param {Exclude<Answer, "busy">} answer
   */
  answer(seat, answer) {
    const number = numberOf("an answer", ANSWERS, answer);
    const result = c.ttt_match_answer(matches.of(this), seatNumber(seat), number);
    checkState(changed(this, result), `seat ${seat} has no request to answer`);
  }

  /** The seat that is to act; null after the end. */
  get actor() {
    const seat = c.ttt_match_actor(matches.of(this));
    return seat < 0 ? null : seat;
  }

  get isFinished() {
    return this.actor === null;
  }

  /** Null while play goes on. */
  get ending() {
    return nameOf(ENDINGS, info(this, MATCH_INFO.ending));
  }

  /** @returns {OpeningRule} */
  get rule() {
    return nameOf(OPENING_RULES, info(this, MATCH_INFO.opening)) ?? "none";
  }

  /** @returns {Step} What the opening asks for next. */
  get step() {
    return nameOf(STEPS, info(this, MATCH_INFO.step)) ?? "over";
  }

  /** The clock's times and its name, as the constructor takes them. */
  get clock() {
    const keys = [MATCH_INFO.gameMs, MATCH_INFO.incrementMs, MATCH_INFO.moveMs];
    const [game, increment, move] = keys.map((key) => info(this, key));
    const clock = readText((...text) => c.ttt_match_clock_name(game, increment, move, ...text));
    return { gameMs: limitOf(game), incrementMs: increment, moveMs: limitOf(move), clock };
  }

  /** In ascending order; none after the end. */
  get legalActions() {
    return readCells(c.ttt_match_legal_actions, matches.of(this));
  }

  /** The opening's actions, and then the moves. */
  get history() {
    return readCells(c.ttt_match_history, matches.of(this));
  }

  /** @type {(seat: number) => Mark} The mark that a seat holds now. */
  mark(seat) {
    return info(this, MATCH_INFO.mark, seatNumber(seat)) === X ? "x" : "o";
  }

  /** @type {(seat: number) => Outcome} "unknown" until the end. */
  outcome(seat) {
    return nameOf(OUTCOMES, info(this, MATCH_INFO.outcome, seatNumber(seat))) ?? "unknown";
  }

  /** @type {(seat: number) => number} On a seat's game clock, or Infinity. */
  timeLeftMs(seat) {
    return limitOf(info(this, MATCH_INFO.timeLeftMs, seatNumber(seat)));
  }

  /** @type {(seat: number) => number} Before it loses on time in this turn or its next. */
  turnLeftMs(seat) {
    return limitOf(info(this, MATCH_INFO.turnLeftMs, seatNumber(seat)));
  }

  /** @type {(seat: number) => Request | null} That to which a seat awaits an answer. */
  request(seat) {
    return nameOf(REQUESTS, info(this, MATCH_INFO.request, seatNumber(seat)));
  }

  /** @type {(seat: number) => number} How many actions `takeBack` would withdraw, or 0. */
  takebackLength(seat) {
    return info(this, MATCH_INFO.takeback, seatNumber(seat));
  }

  /** @param {string} name */
  parseAction(name) {
    const action = parseMove(c.ttt_match_parse_action, matches.of(this), name);
    return check(action, (reason) => `${show(name)}: ${reason}`);
  }

  /** @param {AnyAction} action */
  actionName(action) {
    const number = check(actionNumber(this, action));
    return readText((...text) => c.ttt_match_action_name(matches.of(this), number, ...text));
  }

  /** A new game, whose first moves are the opening's stones. */
  copyGame() {
    return games.make(Game, (game) => check(c.ttt_match_copy_game(matches.of(this), game)));
  }

  /** A new opening, which has the offers and describes the step. */
  copyOpening() {
    return openings.make(Opening, (to) => check(c.ttt_match_copy_opening(matches.of(this), to)));
  }

  copy() {
    return matches.make(Match, (copy) => check(c.ttt_match_copy(copy, matches.of(this))));
  }

  /** All of the match as one short line of ASCII, which every later release reads. */
  toString() {
    return writeMatch(matches.of(this));
  }

  toJSON() {
    return this.toString();
  }

  /** Frees the match now, instead of when it is garbage-collected. */
  dispose() {
    matches.release(this);
  }
}
