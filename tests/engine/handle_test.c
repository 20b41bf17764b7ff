/* The engine's options, errors, answers and callback. */
#include "../../lib/game/game.h"
#include "helpers.h"

START_TEST(options_have_defaults_and_ranges)
{
    static const struct {
        int option;
        int64_t initial, least, most;
    } options[] = {
        {TTT_OPT_LEVEL, TTT_LEVEL_BEST, 0, TTT_LEVEL_BEST},
        {TTT_OPT_TIME_MS, 1000, 0, TTT_UNLIMITED},
        {TTT_OPT_TIME_LEFT_MS, TTT_UNLIMITED, 0, TTT_UNLIMITED},
        {TTT_OPT_NODES, TTT_UNLIMITED, 0, TTT_UNLIMITED},
        {TTT_OPT_DEPTH, TTT_UNLIMITED, 1, TTT_UNLIMITED},
        {TTT_OPT_MEMORY, 16 << 20, 1 << 20, INT64_MAX},
        {TTT_OPT_SHORTEST, 0, 0, 1},
        {TTT_OPT_PROOF, TTT_PROOF_ANY, TTT_PROOF_ANY, TTT_PROOF_VCT},
        {TTT_OPT_BOOK, 1, 0, 1},
        {TTT_OPT_INCREMENT_MS, 0, 0, TTT_UNLIMITED},
    };
    ttt_engine *engine = ttt_engine_create();
    for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
        int option = options[i].option;
        ck_assert_int_eq(ttt_engine_set(engine, option, options[i].least - 1), TTT_E_ARGUMENT);
        if (options[i].most < INT64_MAX)
            ck_assert_int_eq(ttt_engine_set(engine, option, options[i].most + 1), TTT_E_ARGUMENT);
        ck_assert_int_eq(ttt_engine_get(engine, option), options[i].initial);
        ck_assert_int_eq(ttt_engine_set(engine, option, options[i].most), TTT_OK);
        ck_assert_int_eq(ttt_engine_set(engine, option, options[i].least), TTT_OK);
        ck_assert_int_eq(ttt_engine_get(engine, option), options[i].least);
    }
    ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_THREADS, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_THREADS, 65), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_get(engine, TTT_OPT_THREADS), 1);
#ifdef TTT_THREADS
    ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_THREADS, 64), TTT_OK);
#else
    ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_THREADS, 2), TTT_E_UNSUPPORTED);
#endif
    ck_assert_int_eq(ttt_engine_set(engine, 0, 1), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_engine_get(engine, TTT_OPT_DIFFICULTY + 1), TTT_E_UNSUPPORTED);

    ttt_engine *other = ttt_engine_create();
    ck_assert_int_ge(ttt_engine_get(other, TTT_OPT_SEED), 0);
    ck_assert_int_ne(ttt_engine_get(other, TTT_OPT_SEED), ttt_engine_get(engine, TTT_OPT_SEED));
    ck_assert_int_eq(ttt_engine_set(other, TTT_OPT_SEED, -1), TTT_E_ARGUMENT);
    ttt_engine_destroy(other);
    ttt_engine_destroy(engine);
}
END_TEST

static void expect_refusals(ttt_engine *engine, const ttt_game *game, int error)
{
    ck_assert_int_eq(ttt_engine_choose(engine, game), error);
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 1), error);
    ck_assert_int_eq(ttt_engine_solve(engine, game), error);
    int bottom_left = ttt_game_cell(game, ttt_game_height(game) - 1, 0);
    ck_assert_int_eq(ttt_engine_judge(engine, game, bottom_left), error);
    ck_assert_int_eq(ttt_engine_check_puzzle(engine, game), error);
}

START_TEST(null_is_refused)
{
    ttt_game *game = game_after(TIC_TAC_TOE, "");
    expect_refusals(NULL, game, TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_set(NULL, TTT_OPT_LEVEL, 1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_get(NULL, TTT_OPT_LEVEL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_info(NULL, 0, TTT_INFO_NODES), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_variation(NULL, 0, NULL, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_on_progress(NULL, NULL, NULL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_resume(NULL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_restrict(NULL, NULL, 0), TTT_E_ARGUMENT);
    ttt_engine_destroy(NULL);
    ttt_game_destroy(game);
}
END_TEST

/* As a rule would be that lib/rules has learnt and the engine has not. */
START_TEST(a_rule_that_no_player_knows_has_only_the_low_levels)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 1000, 1);
    ttt_game *game = game_after(assorted_games[_i], "");
    int last = ttt_engine_choose(engine, game);
    game->position.rules |= 1 << 20;
    for (int level = TTT_LEVEL_HARD + 1; level <= TTT_LEVEL_BEST; level++) {
        ttt_engine_set(engine, TTT_OPT_LEVEL, level);
        expect_refusals(engine, game, TTT_E_UNSUPPORTED);
    }
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CELL), last);
    ttt_engine_set(engine, TTT_OPT_LEVEL, TTT_LEVEL_HARD);
    ck_assert_int_eq(ttt_game_move_error(game, ttt_engine_choose(engine, game)), TTT_OK);
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

START_TEST(a_refused_call_keeps_the_last_answer)
{
    ttt_engine *engine = ttt_engine_create();
    ttt_game *idle = ttt_game_create();
    ttt_game *game = game_after(TIC_TAC_TOE, "b2 a1 c1 a3 a2 c2 b1 b3");
    int last = ttt_engine_choose(engine, game);
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_game_move(game, last), TTT_OK);
    expect_refusals(engine, game, TTT_E_FINISHED);
    expect_refusals(engine, idle, TTT_E_NOT_STARTED);
    expect_refusals(engine, NULL, TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CELL), last);
    ttt_game_destroy(idle);
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

START_TEST(ranks_keys_and_buffers_are_checked)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 5000, 1);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CELL), TTT_E_STATE);
    ck_assert_int_eq(ttt_engine_variation(engine, 0, NULL, 0), TTT_E_STATE);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_NODES), 0);

    ttt_game *game =
        _i ? game_after(FIFTEEN(TTT_RULE_LAST_REPLY), "h8 i9") : game_after(TIC_TAC_TOE, "b2 a1");
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 2), 2);
    ck_assert_int_eq(ttt_engine_info(engine, 2, TTT_INFO_CELL), TTT_E_STATE);
    ck_assert_int_eq(ttt_engine_info(engine, 2, TTT_INFO_NODES), TTT_E_STATE);
    ck_assert_int_eq(ttt_engine_info(engine, -1, TTT_INFO_CELL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_info(engine, 0, 0), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_DIFFICULTY + 1), TTT_E_UNSUPPORTED);

    int32_t cells[TTT_MAX_CELLS];
    int length = ttt_engine_variation(engine, 1, NULL, 0);
    ck_assert_int_gt(length, 1);
    ck_assert_int_eq(ttt_engine_variation(engine, 1, cells, (size_t)length), length);
    ck_assert_int_eq(ttt_engine_variation(engine, 1, cells, (size_t)length - 1), TTT_E_BUFFER);
    ck_assert_int_eq(ttt_engine_variation(engine, 1, NULL, 1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_variation(engine, -1, cells, 9), TTT_E_ARGUMENT);
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

START_TEST(analysis_is_in_order_and_within_its_limits)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_EASY, 3000, _i);
    ttt_game *game = game_after(assorted_games[_i], "");
    ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_DEPTH, 3), TTT_OK);
    for (int ply = 0; ply < 8 && !ttt_game_is_finished(game); ply++) {
        int count = ttt_engine_analyze(engine, game, 5);
        ck_assert(count >= 1 && count <= 5);
        ck_assert_int_le(ttt_engine_info(engine, 0, TTT_INFO_DEPTH), 3);
        ck_assert_int_le(ttt_engine_info(engine, 0, TTT_INFO_NODES), 3000 + 100);
        int64_t above = 1000;
        for (int rank = 0; rank < count; rank++) {
            int64_t score = ttt_engine_info(engine, rank, TTT_INFO_SCORE);
            ck_assert(score >= 0 && score <= above);
            above = score;
            check_variation(engine, rank, game);
        }
        ttt_game_move(game, ttt_engine_choose(engine, game));
    }
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

struct onlooker {
    ttt_engine *engine;
    const ttt_game *game;
    int calls;
    int64_t nodes;
};

static int look_then_cancel(void *data)
{
    struct onlooker *onlooker = data;
    ttt_engine *engine = onlooker->engine;
    expect_refusals(engine, onlooker->game, TTT_E_STATE);
    ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_LEVEL, 3), TTT_E_STATE);
    ck_assert_int_eq(ttt_engine_resume(engine), TTT_E_STATE);
    ttt_game *puzzle = ttt_game_create();
    ck_assert_int_eq(ttt_engine_make_puzzle(engine, puzzle, 1), TTT_E_STATE);
    ttt_game_destroy(puzzle);
    ck_assert_int_eq(ttt_engine_restrict(engine, NULL, 0), TTT_E_STATE);
    ck_assert_int_eq(ttt_engine_on_progress(engine, NULL, NULL), TTT_E_STATE);
    ck_assert_int_ge(ttt_engine_info(engine, 0, TTT_INFO_TIME_MS), 10 * ++onlooker->calls);
    ck_assert_int_ge(ttt_engine_info(engine, 0, TTT_INFO_NODES), onlooker->nodes);
    onlooker->nodes = ttt_engine_info(engine, 0, TTT_INFO_NODES);
    return onlooker->calls == 3;
}

/* With no limit at all, only the callback can end these searches. */
START_TEST(the_callback_watches_and_cancels)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    ttt_game *game = game_after(FIFTEEN(_i % 2 ? TTT_RULE_LAST_REPLY : TTT_RULE_RENJU), "h8 h9");
    struct onlooker onlooker = {.engine = engine, .game = game};
    ck_assert_int_eq(ttt_engine_on_progress(engine, look_then_cancel, &onlooker), TTT_OK);
    if (_i / 2 == 0)
        ck_assert_int_eq(ttt_game_move_error(game, ttt_engine_choose(engine, game)), TTT_OK);
    else if (_i / 2 == 1)
        ck_assert_int_eq(ttt_engine_analyze(engine, game, 3), 3);
    else
        ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
    ck_assert_int_eq(onlooker.calls, 3);
    ck_assert_int_le(ttt_engine_info(engine, 0, TTT_INFO_NODES), onlooker.nodes + 100);

    ck_assert_int_eq(ttt_engine_on_progress(engine, NULL, NULL), TTT_OK);
    ck_assert_int_eq(ttt_engine_set(engine, TTT_OPT_TIME_MS, 30), TTT_OK);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
    ck_assert_int_ge(ttt_engine_info(engine, 0, TTT_INFO_TIME_MS), 30);
    ck_assert_int_eq(onlooker.calls, 3);
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

static void expect_same_answers(const ttt_engine *one, const ttt_engine *other)
{
    for (int rank = 0; rank < 2; rank++) {
        for (int key = TTT_INFO_CELL; key <= TTT_INFO_CLOCK_MS; key++)
            ck_assert_int_eq(ttt_engine_info(one, rank, key), ttt_engine_info(other, rank, key));
        int32_t lines[2][9] = {{0}};
        ck_assert_int_eq(ttt_engine_variation(one, rank, lines[0], 9),
                         ttt_engine_variation(other, rank, lines[1], 9));
        ck_assert_mem_eq(lines[0], lines[1], sizeof lines[0]);
    }
}

/* A restriction to all nine cells takes the long way, through the driver. */
START_TEST(the_shortcut_on_3x3_answers_as_the_driver_does)
{
    static const int32_t all[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    ttt_engine *quick = engine_with(_i, 100, 5), *slow = engine_with(_i, 100, 5);
    ttt_game *game = game_after(TIC_TAC_TOE, "");
    ttt_game *other = game_after((struct settings){5, 5, 4, 0}, "c3");
    ttt_engine_restrict(slow, all, 9);
    while (!ttt_game_is_finished(game)) {
        ck_assert_int_eq(ttt_engine_judge(quick, other, 0), ttt_engine_judge(slow, other, 0));
        int cell = ttt_engine_choose(quick, game);
        ck_assert_int_eq(ttt_engine_choose(slow, game), cell);
        ttt_game_move(game, cell);
        expect_same_answers(quick, slow);
        ck_assert_int_eq(ttt_engine_judge(quick, other, 12), TTT_E_OCCUPIED);
        if (cell % 2) {
            ttt_engine_set(quick, TTT_OPT_SEED, cell);
            ttt_engine_set(slow, TTT_OPT_SEED, cell);
        }
        if (cell % 3)
            ck_assert_int_eq(ttt_engine_resume(quick), cell % 2 ? TTT_E_STATE : cell);
        expect_same_answers(quick, slow);
    }
    ttt_game_destroy(game);
    ttt_game_destroy(other);
    ttt_engine_destroy(quick);
    ttt_engine_destroy(slow);
}
END_TEST

START_TEST(the_clocks_share_is_told_whatever_the_slice)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 100, 1);
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_FREESTYLE), "h8 i9");
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CLOCK_MS), TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, 8);
    ttt_engine_choose(engine, game);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CLOCK_MS), TTT_UNLIMITED);

    /* A twentieth of the clock less 50 ms, and three quarters of the increment. */
    ttt_engine_set(engine, TTT_OPT_TIME_LEFT_MS, 60050);
    ttt_engine_set(engine, TTT_OPT_INCREMENT_MS, 1000);
    ttt_engine_choose(engine, game);
    ttt_engine_set(engine, TTT_OPT_TIME_LEFT_MS, 1000);
    ttt_engine_resume(engine);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CLOCK_MS), 3750);

    ttt_match *match = ttt_match_create();
    ck_assert_int_eq(ttt_match_start(match, game, TTT_OPENING_NONE, TTT_UNLIMITED, 0, 2000),
                     TTT_OK);
    ttt_engine_choose_in_match(engine, match);
    int64_t ms = ttt_engine_info(engine, 0, TTT_INFO_CLOCK_MS);
    ck_assert(ms > 1500 && ms < 2000);
    ttt_match_destroy(match);
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("engine");
    TCase *handle = tcase_create("handle");
    tcase_add_test(handle, options_have_defaults_and_ranges);
    tcase_add_test(handle, null_is_refused);
    tcase_add_loop_test(handle, a_rule_that_no_player_knows_has_only_the_low_levels, 0,
                        assorted_count);
    tcase_add_test(handle, a_refused_call_keeps_the_last_answer);
    tcase_add_loop_test(handle, ranks_keys_and_buffers_are_checked, 0, 2);
    tcase_add_loop_test(handle, analysis_is_in_order_and_within_its_limits, 0, assorted_count);
    tcase_add_loop_test(handle, the_callback_watches_and_cancels, 0, 6);
    tcase_add_loop_test(handle, the_shortcut_on_3x3_answers_as_the_driver_does, 0,
                        TTT_LEVEL_BEST + 1);
    tcase_add_test(handle, the_clocks_share_is_told_whatever_the_slice);
    suite_add_tcase(suite, handle);
    return suite;
}
