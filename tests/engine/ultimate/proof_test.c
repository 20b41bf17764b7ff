/* What the engine proves in Ultimate, against a plain minimax on the public calls. */
#include <stdbool.h>
#include <stdlib.h>

#include "../../../lib/base/random.h"
#include "../helpers.h"

enum {
    WON = 100, /* a win in n plies is worth WON - n, and a loss the opposite */
    ENDGAMES = 60,
};

static int minimax(ttt_game *game, int plies, int alpha, int beta);

static int result_for(const ttt_game *finished, int side)
{
    return ttt_game_winner(finished) == TTT_NONE ? 0
           : ttt_game_winner(finished) == side   ? WON
                                                 : -WON;
}

static int value_of_move(ttt_game *game, int cell, int plies, int alpha, int beta)
{
    int mover = ttt_game_turn(game), value;
    ttt_game_move(game, cell);
    if (ttt_game_is_finished(game))
        value = result_for(game, mover);
    else
        value = -minimax(game, plies - 1, -beta - 1, -alpha + 1);
    ttt_game_undo(game);
    return value - (value > 0) + (value < 0);
}

/* It is 0 if nobody can force a win within `plies`. */
static int minimax(ttt_game *game, int plies, int alpha, int beta)
{
    int32_t cells[81];
    int count = plies > 0 ? ttt_game_legal_moves(game, cells, 81) : 0, best = count ? -WON : 0;
    for (int i = 0; i < count && best < beta; i++) {
        int value = value_of_move(game, cells[i], plies, best > alpha ? best : alpha, beta);
        best = value > best ? value : best;
    }
    return best;
}

static int outcome_of(int value)
{
    return TTT_OUTCOME_DRAW + (value > 0) - (value < 0);
}

static int plies_of(int value)
{
    return value ? WON - abs(value) : 0;
}

static int open_cells(const ttt_game *game)
{
    int count = 0;
    for (int cell = 0; cell < 81; cell++) {
        int state = ttt_game_small_board(game, cell / 27 * 3 + cell % 9 / 3);
        count += ttt_game_mark(game, cell) == TTT_NONE &&
                 (state == TTT_SMALL_OPEN || state == TTT_SMALL_PLAYABLE);
    }
    return count;
}

/* A random game, stopped when at most `cells` are left to play on. The seed picks the rules too. */
static ttt_game *endgame(int seed, int cells)
{
    struct ttt_random random = {(uint64_t)seed};
    ttt_game *game = game_after(
        (struct settings){9, 9, 3, TTT_RULE_ULTIMATE | seed % 2 * TTT_RULE_MOST_BOARDS}, "");
    while (open_cells(game) > cells) {
        int32_t legal[81];
        ttt_game_move(game,
                      legal[ttt_random_below(&random, ttt_game_legal_moves(game, legal, 81))]);
        if (ttt_game_is_finished(game))
            ttt_game_start(game, TTT_X);
    }
    return game;
}

static int info(const ttt_engine *engine, int rank, int key)
{
    return (int)ttt_engine_info(engine, rank, key);
}

static ttt_engine *exact_engine(int64_t nodes)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, nodes, 1);
    ttt_engine_set(engine, TTT_OPT_SHORTEST, 1);
    ttt_engine_set(engine, TTT_OPT_MEMORY, 1 << 20);
    return engine;
}

/* The line runs to the end of the game, and each of its moves is a best one. */
static void check_best_line(const ttt_engine *engine, ttt_game *game)
{
    int32_t line[81];
    int length = ttt_engine_variation(engine, 0, line, 81);
    for (int i = 0; i < length; i++) {
        ck_assert_int_eq(value_of_move(game, line[i], 81, -WON, WON), minimax(game, 81, -WON, WON));
        ttt_game_move(game, line[i]);
    }
    ck_assert(ttt_game_is_finished(game));
}

START_TEST(solve_finds_the_outcome_its_distance_and_its_line)
{
    ttt_engine *engine =
        exact_engine(_i ? 1 : TTT_UNLIMITED); /* in one call, or a node at a time */
    int seen[TTT_OUTCOME_WIN + 1] = {0};
    for (int seed = 0; seed < ENDGAMES; seed++) {
        ttt_game *game = endgame(seed + _i * ENDGAMES, 12);
        int value = minimax(game, 81, -WON, WON), outcome = ttt_engine_solve(engine, game);
        for (int slices = 0; !info(engine, 0, TTT_INFO_DONE) && slices < 100000; slices++)
            outcome = ttt_engine_resume(engine);
        ck_assert_int_eq(outcome, outcome_of(value));
        ck_assert_int_eq(info(engine, 0, TTT_INFO_PLIES), plies_of(value));
        ck_assert_int_eq(info(engine, 0, TTT_INFO_MIN_PLIES),
                         value ? plies_of(value) : TTT_UNLIMITED);
        check_best_line(engine, game);
        seen[outcome]++;
        ttt_game_destroy(game);
    }
    ck_assert(seen[TTT_OUTCOME_WIN] && seen[TTT_OUTCOME_DRAW] && seen[TTT_OUTCOME_LOSS]);
    ttt_engine_destroy(engine);
}
END_TEST

START_TEST(analyze_proves_every_move)
{
    ttt_engine *engine = exact_engine(TTT_UNLIMITED);
    for (int seed = 0; seed < ENDGAMES; seed++) {
        ttt_game *game = endgame(200 + seed, 11);
        int count = ttt_engine_analyze(engine, game, 81);
        ck_assert_int_eq(count, ttt_game_legal_moves(game, NULL, 0));
        for (int rank = 0; rank < count; rank++) {
            int value = value_of_move(game, info(engine, rank, TTT_INFO_CELL), 81, -WON, WON);
            ck_assert_int_eq(info(engine, rank, TTT_INFO_OUTCOME), outcome_of(value));
            ck_assert_int_eq(info(engine, rank, TTT_INFO_PLIES), plies_of(value));
            check_variation(engine, rank, game);
        }
        ttt_game_destroy(game);
    }
    ttt_engine_destroy(engine);
}
END_TEST

START_TEST(choose_keeps_the_outcome_and_judge_sees_it_lost)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 100000, 1);
    int spoilt = 0;
    for (int seed = 0; seed < ENDGAMES; seed++) {
        ttt_game *game = endgame(300 + seed, 12);
        int value = minimax(game, 81, -WON, WON), cell = ttt_engine_choose(engine, game);
        ck_assert_int_eq(info(engine, 0, TTT_INFO_OUTCOME), outcome_of(value));
        ck_assert_int_ge(info(engine, 0, TTT_INFO_PLIES), plies_of(value));
        ck_assert_int_eq(outcome_of(value_of_move(game, cell, 81, -WON, WON)), outcome_of(value));

        int32_t legal[81];
        cell = legal[seed % ttt_game_legal_moves(game, legal, 81)];
        int outcome = outcome_of(value_of_move(game, cell, 81, -WON, WON));
        int verdict = ttt_engine_judge(engine, game, cell);
        ck_assert_int_eq(info(engine, 1, TTT_INFO_OUTCOME), outcome);
        ck_assert(outcome == outcome_of(value) || verdict >= TTT_VERDICT_MISTAKE);
        spoilt += outcome != outcome_of(value);
        ttt_game_destroy(game);
    }
    ck_assert_int_gt(spoilt, 0);
    ttt_engine_destroy(engine);
}
END_TEST

START_TEST(a_depth_limits_proofs_and_puzzles)
{
    const int depth = 5;
    ttt_engine *engine = exact_engine(TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_DEPTH, depth);
    int puzzles = 0, unknown = 0;
    for (int seed = 0; seed < 2 * ENDGAMES; seed++) {
        ttt_game *game = endgame(400 + seed, 22);
        int value = minimax(game, depth, -WON, WON), solutions = 0;
        ck_assert_int_eq(ttt_engine_solve(engine, game),
                         value ? outcome_of(value) : TTT_OUTCOME_UNKNOWN);
        ck_assert_int_eq(info(engine, 0, TTT_INFO_MIN_PLIES), value ? plies_of(value) : depth + 1);

        int32_t legal[81];
        for (int i = ttt_game_legal_moves(game, legal, 81); value > 0 && i-- > 0;)
            solutions += value_of_move(game, legal[i], plies_of(value), -WON, WON) == value;
        ck_assert_int_eq(ttt_engine_check_puzzle(engine, game),
                         solutions == 1 ? plies_of(value) : 0);
        puzzles += solutions == 1 && plies_of(value) > 1;
        unknown += value == 0;
        ttt_game_destroy(game);
    }
    ck_assert(puzzles > 0 && unknown > 0);
    ttt_engine_destroy(engine);
}
END_TEST

/* Too far for the minimax, but a proof and the one after its move must agree. */
START_TEST(long_proofs_hold_along_their_lines)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    for (int seed = 0; seed < 20; seed++) {
        ttt_game *game = endgame(600 + seed, 28);
        int outcome = ttt_engine_solve(engine, game), mover = ttt_game_turn(game);
        ck_assert_int_ne(outcome, TTT_OUTCOME_UNKNOWN);
        int32_t line[81];
        int length = ttt_engine_variation(engine, 0, line, 81);
        for (int i = 0; i < length; i++)
            ck_assert_int_eq(ttt_game_move(game, line[i]), TTT_OK);
        ck_assert(ttt_game_is_finished(game));
        ck_assert_int_eq(outcome_of(result_for(game, mover)), outcome);
        ck_assert(outcome == TTT_OUTCOME_DRAW || length <= info(engine, 0, TTT_INFO_PLIES));

        while (length-- > 1)
            ttt_game_undo(game);
        ttt_engine_set(engine, TTT_OPT_SEED, seed);
        if (!ttt_game_is_finished(game))
            ck_assert_int_eq(ttt_engine_solve(engine, game),
                             TTT_OUTCOME_WIN + TTT_OUTCOME_LOSS - outcome);
        ttt_game_destroy(game);
    }
    ttt_engine_destroy(engine);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("ultimate proofs");
    TCase *all = tcase_create("all");
    tcase_add_loop_test(all, solve_finds_the_outcome_its_distance_and_its_line, 0, 2);
    tcase_add_test(all, analyze_proves_every_move);
    tcase_add_test(all, choose_keeps_the_outcome_and_judge_sees_it_lost);
    tcase_add_test(all, a_depth_limits_proofs_and_puzzles);
    tcase_add_test(all, long_proofs_hold_along_their_lines);
    suite_add_tcase(suite, all);
    return suite;
}
