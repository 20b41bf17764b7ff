// Compiled, not run, against the packed types.
import { Engine, Game, GameRecord, type Mark, type Outcome, strategy } from "libttt";
import { Level } from "libttt/constants";
import { load } from "libttt/fetch";
import "libttt/gomoku/renju";
import { GameRecord as SameRecord } from "libttt/records";
import { Game as SameGame, Match } from "libttt/tic-tac-toe";

const game = new Game({ size: 15, rules: "renju" });
const engine = new Engine({ timeMs: 100 });

export const cell: number = engine.choose(game, { onProgress: (e) => e.statistics.depth > 3 });
export const winners: (Mark | null)[] = [...new GameRecord([game])].map((each) => each.winner);
export const outcome: Outcome = strategy.outcome([1, 2]);
export const match: Match = new SameRecord([game]).replayMatch();
export const same: SameGame = Match.fromJSON(match.toJSON()).copyGame();
export const action: number = new Engine({ level: Level.EASY }).chooseInMatch(match);
export const lostAt: number | null = engine.review(match, { preset: 2 }).deciding;
export const reply: number | null = engine.checkAnswer(game, "h8", 3).reply;
export const loaded: Promise<void> = load("four.wasm");

// @ts-expect-error: no such rule
new Game({ rules: "chess" });
// @ts-expect-error: a draw has no winner
export const winner: Mark = game.winner;
// @ts-expect-error: not a game
engine.choose("h8");
