/* The engine's calls on 7x6: choices, levels, verdicts and puzzles. */
#include <string.h>

#include "../../../lib/base/random.h"
#include "../helpers.h"
#include "columns.h"

static ttt_game *game;
static ttt_engine *player, *oracle;
static struct ttt_random dice;

static void set_up(void)
{
    game = ttt_game_create();
    player = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    oracle = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 2);
    ttt_engine_set(oracle, TTT_OPT_SHORTEST, 1);
    dice.state = 1;
}

static void tear_down(void)
{
    ttt_game_destroy(game);
    ttt_engine_destroy(player);
    ttt_engine_destroy(oracle);
}

static int empty_cells(void)
{
    return 42 - ttt_game_history(game, NULL, 0);
}

static int exact_score(void)
{
    if (ttt_game_is_finished(game))
        return ttt_game_winner(game) == TTT_NONE ? 0 : -(empty_cells() / 2 + 1);
    ck_assert_int_gt(ttt_engine_solve(oracle, game), TTT_OUTCOME_UNKNOWN);
    return score_of_rank(oracle, 0, empty_cells());
}

static int score_of_move(int cell)
{
    ck_assert_int_eq(ttt_game_move(game, cell), TTT_OK);
    int score = -exact_score();
    ttt_game_undo(game);
    return score;
}

static int sign_of(int score)
{
    return (score > 0) - (score < 0);
}

/* A position after so many random moves, in which nobody is about to win. */
static void play_at_random(int plies)
{
    do {
        play_columns(game, 7, 6, "");
        while (!ttt_game_is_finished(game) && 42 - empty_cells() < plies)
            ttt_game_move(game, ttt_game_drop_cell(game, ttt_random_below(&dice, 7)));
    } while (ttt_game_is_finished(game) || abs(exact_score()) > empty_cells() / 2 - 3);
}

/* The replies that are worse in outcome than the best, but do not lose at once. */
static int traps_after(int cell)
{
    int32_t replies[7];
    ttt_game_move(game, cell);
    int best = sign_of(exact_score()), traps = 0;
    for (int i = ttt_game_legal_moves(game, replies, 7) - 1; i >= 0; i--) {
        int score = score_of_move(replies[i]);
        traps += sign_of(score) < best && score > -(empty_cells() / 2);
    }
    ttt_game_undo(game);
    return traps;
}

START_TEST(the_choice_wins_soonest_or_lasts_longest_and_sets_most_traps)
{
    int preferences = 0;
    for (int n = 0; n < 60; n++) {
        play_at_random(20 + n % 4);
        int chosen = ttt_engine_choose(player, game), best = exact_score();
        ck_assert_int_eq(ttt_engine_info(player, 0, TTT_INFO_DONE), 1);
        ck_assert_int_eq(score_of_move(chosen), best);
        int32_t moves[7];
        for (int i = ttt_game_legal_moves(game, moves, 7) - 1; i >= 0 && best <= 0; i--) {
            if (score_of_move(moves[i]) < best)
                continue;
            int lead = traps_after(chosen) - traps_after(moves[i]);
            ck_assert_int_ge(lead, 0);
            preferences += lead > 0;
        }
    }
    ck_assert_int_gt(preferences, 5);
}
END_TEST

START_TEST(a_move_is_a_blunder_just_if_it_changes_the_outcome)
{
    for (int n = 0; n < 20; n++) {
        play_at_random(18 + n % 4);
        int32_t moves[7];
        for (int i = ttt_game_legal_moves(game, moves, 7) - 1; i >= 0; i--) {
            int best = exact_score(), score = score_of_move(moves[i]);
            int verdict = ttt_engine_judge(player, game, moves[i]);
            ck_assert_int_eq(verdict == TTT_VERDICT_BLUNDER, sign_of(score) < sign_of(best));
            ck_assert_int_eq(verdict == TTT_VERDICT_BEST, score == best);
        }
    }
}
END_TEST

START_TEST(a_puzzle_is_a_quick_win_with_one_key)
{
    int puzzles = 0;
    ttt_engine_set(player, TTT_OPT_DEPTH, 9);
    for (int n = 0; n < 60; n++) {
        play_at_random(20);
        int32_t moves[7];
        int best = exact_score(), plies = (int)ttt_engine_info(oracle, 0, TTT_INFO_PLIES), keys = 0;
        for (int i = ttt_game_legal_moves(game, moves, 7) - 1; i >= 0; i--)
            keys += score_of_move(moves[i]) == best;
        bool is_puzzle = best > 0 && plies <= 9 && keys == 1;
        ck_assert_int_eq(ttt_engine_check_puzzle(player, game), is_puzzle ? plies : 0);
        puzzles += is_puzzle;
    }
    ck_assert_int_gt(puzzles, 2);
}
END_TEST

START_TEST(a_depth_limit_tells_no_win_from_no_time)
{
    play_columns(game, 7, 6, "4455"); /* X wins in three plies */
    ttt_engine_set(player, TTT_OPT_DEPTH, 2);
    ck_assert_int_eq(ttt_engine_solve(player, game), TTT_OUTCOME_UNKNOWN);
    ck_assert_int_eq(ttt_engine_info(player, 0, TTT_INFO_MIN_PLIES), 3);
    ck_assert_int_eq(ttt_engine_info(player, 0, TTT_INFO_DONE), 1);
    ttt_engine_set(player, TTT_OPT_DEPTH, 3);
    ck_assert_int_eq(ttt_engine_solve(player, game), TTT_OUTCOME_WIN);
    ck_assert_int_eq(score_of_rank(player, 0, 38), 18);
}
END_TEST

START_TEST(a_higher_level_wins_more)
{
    static const int levels[] = {0, 5, 10, 16};
    int lead = 0;
    ttt_engine_set(player, TTT_OPT_LEVEL, levels[_i + 1]);
    ttt_engine_set(oracle, TTT_OPT_LEVEL, levels[_i]);
    for (int n = 0; n < 100; n++) {
        char opening[] = {(char)('2' + n / 2 % 5), (char)('2' + n / 10 % 5), '\0'};
        play_columns(game, 7, 6, opening);
        int winner = n % 2 ? play_out(game, oracle, player) : play_out(game, player, oracle);
        lead += winner == TTT_NONE ? 0 : (winner == TTT_O) == n % 2 ? 1 : -1;
    }
    ck_assert_msg(lead >= 15, "level %d leads by %d", levels[_i + 1], lead);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("four in a row, played");
    TCase *calls = tcase_create("calls");
    tcase_set_timeout(calls, 120);
    tcase_add_checked_fixture(calls, set_up, tear_down);
    tcase_add_test(calls, the_choice_wins_soonest_or_lasts_longest_and_sets_most_traps);
    tcase_add_test(calls, a_move_is_a_blunder_just_if_it_changes_the_outcome);
    tcase_add_test(calls, a_puzzle_is_a_quick_win_with_one_key);
    tcase_add_test(calls, a_depth_limit_tells_no_win_from_no_time);
    tcase_add_loop_test(calls, a_higher_level_wins_more, 0, 3);
    suite_add_tcase(suite, calls);
    return suite;
}
