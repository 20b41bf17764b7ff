/** @import { Mark } from "./game.js" */
/** @import { Answer, PeerState, Request } from "./header.js" */
/** @import { MatchOptions } from "./match.js" */
/** @import { AnyAction } from "./opening.js" */

import { CLOCK_OPTIONS, elapsed, timesOf } from "./clock.js";
import { Game, games, markNumber, MARKS, moveNumber, refusal, rulesOf } from "./game.js";
import { changed, Handles } from "./handle.js";
import { ANSWERS, EVENTS, OPENING_RULES, PEER_INFO, REASONS, REQUESTS, STATES } from "./header.js";
import { Match } from "./match.js";
import { matches } from "./match_text.js";
import { c } from "./modules.js";
import { bytesAt, check, readText, textOrBytes, withBuffer, withBytes } from "./native.js";
import { withString } from "./native.js";
import { checkOptions, flag, limitOf, nameOf, numberOf } from "./values.js";

const PROTOCOL_VERSION = 3;

const peers = /* @__PURE__ */ new Handles("Peer", "libttt/peer", () => [
  c.ttt_peer_create,
  c.ttt_peer_destroy,
]);

/** @type {(peer: Peer, key: number) => number} */
const info = (peer, key) => check(c.ttt_peer_info(peers.of(peer), key));

/** One end of a connection, with its own match. The application moves the bytes. */
export class Peer {
  /** @param {{ dialed: boolean, name?: string }} options `dialed` on the side that connected. */
  constructor(options) {
    checkOptions(options, ["dialed", "name"]);
    const { dialed, name = "" } = options;
    const peer = peers.create(this, undefined, flag("dialed", dialed));
    check(
      withString("a name", name, (text) => c.ttt_peer_introduce(peer, PROTOCOL_VERSION, text)),
      (reason) => `a name is up to 64 bytes, without control characters: ${reason}`,
    );
  }

  /**
   * Offers a game with the settings of `game`. Wait for the event "greeted" first.
   * @param {Game} game
   * @param {MatchOptions & { mark?: Mark }} [options] This side's `mark` is "x" by default.
   */
  offer(game, options = {}) {
    checkOptions(options, ["mark", "opening", ...CLOCK_OPTIONS]);
    const mark = markNumber(options.mark ?? "x");
    const rule = numberOf("an opening rule", OPENING_RULES, options.opening ?? "none");
    const times = timesOf(options);
    const result = c.ttt_peer_offer_match(peers.of(this), games.of(game), mark, rule, ...times);
    check(changed(this, result));
  }

  /**
   * Answers the other side's offer or request.
   * @param {Answer} answer
   */
  answer(answer) {
    check(changed(this, c.ttt_peer_answer(peers.of(this), numberOf("an answer", ANSWERS, answer))));
  }

  /**
   * Takes this side's step of the opening, or plays its move.
   * @param {AnyAction} action
   */
  move(action) {
    const number = matches.borrow((match) => {
      check(c.ttt_peer_copy_match(peers.of(this), match));
      return moveNumber(c.ttt_match_parse_action, match, action);
    });
    const result = number < 0 ? number : c.ttt_peer_move(peers.of(this), number);
    if (changed(this, result) < 0) throw refusal(result, action);
  }

  /**
   * Runs the clocks. Call it before each `receive` and `move`.
   * @param {number} elapsedMs
   */
  passTime(elapsedMs) {
    check(changed(this, c.ttt_peer_pass_time(peers.of(this), elapsed(elapsedMs))));
  }

  /** @param {Request} request */
  ask(request) {
    check(changed(this, c.ttt_peer_ask(peers.of(this), numberOf("a request", REQUESTS, request))));
  }

  resign() {
    check(changed(this, c.ttt_peer_resign(peers.of(this))));
  }

  /** Has the other side send a line, which shows that it is there. */
  ping() {
    check(c.ttt_peer_ping(peers.of(this)));
  }

  /** @param {"quit" | "protocol" | "lost"} [reason] The first two leave a farewell to drain. */
  close(reason = "quit") {
    check(changed(this, c.ttt_peer_close(peers.of(this), numberOf("a reason", REASONS, reason))));
  }

  /**
   * Takes bytes that arrived, and returns how many. If that is not all, drain the peer, take its
   * events and pass the rest.
   * @param {Uint8Array | ArrayBuffer} bytes
   */
  receive(bytes) {
    return withBytes(textOrBytes("what arrived", bytes), (start, length) =>
      check(changed(this, c.ttt_peer_receive(peers.of(this), start, length))),
    );
  }

  /** @returns {Uint8Array} The bytes that wait to be sent. */
  drain() {
    const length = check(c.ttt_peer_drain(peers.of(this), 0, 0));
    return withBuffer(length, (start) =>
      bytesAt(start, check(c.ttt_peer_drain(peers.of(this), start, length))).slice(),
    );
  }

  /** Takes the oldest event, or null. This side's calls raise them too. */
  nextEvent() {
    const event = nameOf(EVENTS, c.ttt_peer_next_event(peers.of(this)));
    return event && changed(this, event);
  }

  /** @returns {PeerState} */
  get state() {
    return nameOf(STATES, info(this, PEER_INFO.state)) ?? "closed";
  }

  /** The other side's. */
  get name() {
    return readText((...text) => c.ttt_peer_name(peers.of(this), ...text));
  }

  /** Of the protocol that both speak; 0 until the other side has greeted. */
  get version() {
    return info(this, PEER_INFO.version);
  }

  /** This side's in the match. */
  get seat() {
    return info(this, PEER_INFO.mySeat);
  }

  /** This side's; null before the first game. */
  get mark() {
    return MARKS[info(this, PEER_INFO.myMark)];
  }

  /** For the decline or close that was last taken as an event, or null. */
  get reason() {
    return nameOf(REASONS, info(this, PEER_INFO.reason));
  }

  get isReasonMine() {
    return info(this, PEER_INFO.reasonMine) === 1;
  }

  /** The request that awaits an answer, or null. */
  get request() {
    return nameOf(REQUESTS, info(this, PEER_INFO.request));
  }

  get isRequestMine() {
    return info(this, PEER_INFO.requestMine) === 1;
  }

  /** The terms of either side's open offer, with the mark that this side would play; or null. */
  get openOffer() {
    if (this.state !== "offering" && this.state !== "offered") return null;
    return {
      width: info(this, PEER_INFO.offerWidth),
      height: info(this, PEER_INFO.offerHeight),
      k: info(this, PEER_INFO.offerK),
      rules: rulesOf(info(this, PEER_INFO.offerRules)),
      mark: MARKS[info(this, PEER_INFO.offerMyMark)],
      opening: nameOf(OPENING_RULES, info(this, PEER_INFO.opening)) ?? "none",
      gameMs: limitOf(info(this, PEER_INFO.gameMs)),
      incrementMs: info(this, PEER_INFO.incrementMs),
      moveMs: limitOf(info(this, PEER_INFO.moveMs)),
    };
  }

  /** A copy of the present or the last match. */
  copyMatch() {
    return matches.make(Match, (match) => check(c.ttt_peer_copy_match(peers.of(this), match)));
  }

  /** A copy of its game. */
  copyGame() {
    return games.make(Game, (game) => {
      check(c.ttt_peer_copy_game(peers.of(this), game));
      if (!c.ttt_game_is_started(game)) c.ttt_game_start(game, markNumber("x"));
    });
  }

  /** Frees the peer now, instead of when it is garbage-collected. */
  dispose() {
    peers.release(this);
  }
}
