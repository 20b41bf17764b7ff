/* Searches in slices. */
#include "oracle.h"

/* Resumes until the search is done, within so many slices in all, and returns its last result. */
static int finish(ttt_engine *engine, int result, int slices)
{
    while (!ttt_engine_info(engine, 0, TTT_INFO_DONE)) {
        if (--slices == 0)
            ck_abort_msg("too many slices, with %d nodes",
                         (int)ttt_engine_info(engine, 0, TTT_INFO_NODES));
        result = ttt_engine_resume(engine);
    }
    return result;
}

START_TEST(there_must_be_something_to_resume)
{
    ttt_game *game = game_after(_i ? FIFTEEN(0) : TIC_TAC_TOE, "b2");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 500, 1);
    ck_assert_int_eq(ttt_engine_resume(engine), TTT_E_STATE);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_DONE), 0);
    int cell = ttt_engine_choose(engine, game);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_DONE), !_i);
    ttt_engine_set(engine, TTT_OPT_SEED, 2);
    ck_assert_int_eq(ttt_engine_resume(engine), TTT_E_STATE);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CELL), cell);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(only_time_and_nodes_are_taken_afresh)
{
    ttt_game *game = game_after((struct settings){5, 5, 4, 0}, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 0, 1);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, 0);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_NODES, TTT_UNLIMITED);
    /* Either of these would keep a new search from proving the draw. */
    ttt_engine_set(engine, TTT_OPT_DEPTH, 1);
    ttt_engine_set(engine, TTT_OPT_PROOF, TTT_PROOF_VCF);
    ck_assert_int_eq(ttt_engine_resume(engine), TTT_OUTCOME_DRAW);

    ttt_engine_set(engine, TTT_OPT_MEMORY, ttt_engine_get(engine, TTT_OPT_MEMORY));
    ck_assert_int_eq(ttt_engine_resume(engine), TTT_OUTCOME_DRAW);
    ttt_engine_set(engine, TTT_OPT_MEMORY, 1 << 20);
    ck_assert_int_eq(ttt_engine_resume(engine), TTT_E_STATE);
#ifdef TTT_THREADS
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
    ttt_engine_set(engine, TTT_OPT_THREADS, 2);
    ck_assert_int_eq(ttt_engine_resume(engine), TTT_E_STATE);
#endif
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_proof_adds_up_after_its_game_is_gone)
{
    ttt_game *game = game_after((struct settings){5, 5, 4, 0}, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 5000, 1);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
    ttt_game_destroy(game);
    ck_assert_int_eq(finish(engine, TTT_OUTCOME_UNKNOWN, 40), TTT_OUTCOME_DRAW);
    int64_t nodes = ttt_engine_info(engine, 0, TTT_INFO_NODES);
    ck_assert_int_gt(nodes, 10000);
    ck_assert_int_eq(ttt_engine_resume(engine), TTT_OUTCOME_DRAW);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_NODES), nodes);
    ttt_engine_destroy(engine);
}
END_TEST

#ifdef TTT_THREADS
START_TEST(small_slices_are_not_shared_among_threads)
{
    ttt_game *game = game_after(FIFTEEN(0), "h8 i9 j10 h9 g9 i7");
    int64_t depths[2];
    for (int i = 0; i < 2; i++) {
        ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 500, 1);
        ttt_engine_set(engine, TTT_OPT_THREADS, i ? 4 : 1);
        ck_assert_int_ge(ttt_engine_choose(engine, game), 0);
        for (int slice = 0; slice < 100; slice++)
            ck_assert_int_ge(ttt_engine_resume(engine), 0);
        depths[i] = ttt_engine_info(engine, 0, TTT_INFO_DEPTH);
        ttt_engine_destroy(engine);
    }
    ck_assert_int_eq(depths[1], depths[0]);
    ttt_game_destroy(game);
}
END_TEST
#endif

START_TEST(slices_reach_the_depth_of_one_long_search)
{
    ttt_game *game = game_after(FIFTEEN(_i ? TTT_RULE_LAST_REPLY : 0), "l12 i13 h11 j11 k10");
    ttt_engine *whole = engine_with(TTT_LEVEL_BEST, 60000, 1);
    ttt_engine *sliced = engine_with(TTT_LEVEL_BEST, 2000, 1);
    ttt_engine_choose(whole, game);
    ttt_engine_choose(sliced, game);
    for (int64_t slice = 1, depth = 0; slice < 30; slice++) {
        ck_assert_int_eq(ttt_game_move_error(game, ttt_engine_resume(sliced)), TTT_OK);
        ck_assert_int_ge(ttt_engine_info(sliced, 0, TTT_INFO_DEPTH), depth);
        depth = ttt_engine_info(sliced, 0, TTT_INFO_DEPTH);
    }
    ck_assert_int_le(ttt_engine_info(sliced, 0, TTT_INFO_NODES), 61000);
    ck_assert_int_ge(ttt_engine_info(sliced, 0, TTT_INFO_DEPTH),
                     ttt_engine_info(whole, 0, TTT_INFO_DEPTH) - 2);
    ttt_engine_destroy(whole);
    ttt_engine_destroy(sliced);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(slices_do_not_lift_a_level_above_itself)
{
    ttt_game *game = game_after(FIFTEEN(0), "l12 i13 h11 j11 k10");
    ttt_engine *engine = engine_with(_i, 100, 1);
    int cell = finish(engine, ttt_engine_choose(engine, game), 120);
    ck_assert_int_eq(ttt_engine_resume(engine), cell);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CELL), cell);
    ck_assert_int_eq(ttt_game_move_error(game, cell), TTT_OK);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* Each search begins with no nodes at all. */
static int in_slices(ttt_engine *engine, int first_result, struct ttt_random *random)
{
    ttt_engine_set(engine, TTT_OPT_NODES, 500 + ttt_random_below(random, 500));
    int result = finish(engine, first_result, 500);
    ttt_engine_set(engine, TTT_OPT_NODES, 0);
    return result;
}

START_TEST(every_task_ends_with_the_truth)
{
    struct ttt_random random = {(uint64_t)_i + 100};
    struct oracle *oracle = oracle_create();
    const ttt_game *game = oracle->game;
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 0, _i);
    ttt_engine_set(engine, TTT_OPT_SHORTEST, 1);
    for (long left = positions_to_try(15); left > 0; left--) {
        oracle_draw_position(oracle, _i, &random);
        int value = oracle_solve(oracle), outcome = outcome_of(value);
        expect(oracle, in_slices(engine, ttt_engine_solve(engine, game), &random) == outcome,
               "outcome");
        expect(oracle, ttt_engine_info(engine, 0, TTT_INFO_PLIES) == plies_of(value), "plies");
        int cell = in_slices(engine, ttt_engine_choose(engine, game), &random);
        expect(oracle, outcome_of(value_of_cell(oracle, cell)) == outcome, "choice");
        int verdict = in_slices(engine, ttt_engine_judge(engine, game, cell), &random);
        expect(oracle, (verdict == TTT_VERDICT_BEST) == (value_of_cell(oracle, cell) == value),
               "verdict");

        int count = in_slices(engine, ttt_engine_analyze(engine, game, TTT_MAX_CELLS), &random);
        expect(oracle, count >= ttt_game_legal_moves(game, NULL, 0), "number of moves");
        for (int rank = 0; rank < count; rank++) {
            int real = value_of_cell(oracle, (int)ttt_engine_info(engine, rank, TTT_INFO_CELL));
            expect(oracle,
                   ttt_engine_info(engine, rank, TTT_INFO_OUTCOME) == outcome_of(real) &&
                       ttt_engine_info(engine, rank, TTT_INFO_PLIES) == plies_of(real),
                   "analysis");
        }
    }
    ttt_engine_destroy(engine);
    oracle_destroy(oracle);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("resume");
    TCase *tests = tcase_create("resume");
    tcase_add_loop_test(tests, there_must_be_something_to_resume, 0, 2);
    tcase_add_test(tests, only_time_and_nodes_are_taken_afresh);
#ifdef TTT_THREADS
    tcase_add_test(tests, small_slices_are_not_shared_among_threads);
#endif
    tcase_add_test(tests, a_proof_adds_up_after_its_game_is_gone);
    tcase_add_loop_test(tests, slices_reach_the_depth_of_one_long_search, 0, 2);
    tcase_add_loop_test(tests, slices_do_not_lift_a_level_above_itself, TTT_LEVEL_HARD, 19);
    tcase_add_loop_test(tests, every_task_ends_with_the_truth, 0, EVERY_RULE);
    suite_add_tcase(suite, tests);
    return suite;
}
