/* The engine's heap and stack. */
#include <pthread.h>

#include "../faults/heap.h"
#include "helpers.h"

START_TEST(the_table_and_the_low_levels_take_no_memory)
{
    ttt_game *small = game_after(TIC_TAC_TOE, "b2");
    ttt_game *large = game_after(FIFTEEN(TTT_RULE_RENJU), "h8 h9");
    ttt_engine *engine = ttt_engine_create();
    heap_watch(HEAP_ALL, 0);
    for (int level = TTT_LEVEL_EASY; level <= TTT_LEVEL_BEST; level++) {
        ttt_engine_set(engine, TTT_OPT_LEVEL, level);
        ttt_engine_choose(engine, small);
        if (level <= TTT_LEVEL_HARD)
            ttt_engine_choose(engine, large);
    }
    ttt_engine_analyze(engine, small, 9);
    ttt_engine_solve(engine, small);
    int requests = heap_stop().requests;
    ck_assert_int_eq(requests, 0);
    ttt_engine_destroy(engine);
    ttt_game_destroy(small);
    ttt_game_destroy(large);
}
END_TEST

/* The solver's table grows, and must then make way for the five-in-a-row player, and so on. */
START_TEST(memory_stays_within_the_option)
{
    static const int64_t sizes[] = {1 << 20, (3 << 20) + 12345, 20 << 20};
    ttt_game *small = game_after((struct settings){8, 4, 4, 0}, "");
    ttt_game *large = game_after(FIFTEEN(TTT_RULE_FREESTYLE), "h8 h9");
    heap_watch(HEAP_ALL, 0);
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_MEMORY, sizes[_i]);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    int failures = 0;
    for (int round = 0; round < 2; round++) {
        ttt_engine_set(engine, TTT_OPT_NODES, 100000);
        failures += ttt_engine_solve(engine, small) < 0;
        ttt_engine_set(engine, TTT_OPT_NODES, 2000);
        failures += ttt_engine_analyze(engine, large, TTT_MAX_CELLS) < 0;
    }
    ttt_engine_destroy(engine);
    struct heap_use use = heap_stop();
    ck_assert_int_eq(failures, 0);
    ck_assert_int_eq(use.held, 0);
    ck_assert_int_le(use.peak, sizes[_i]);
    ck_assert_int_ge(use.peak, sizes[_i] * 3 / 4);
    ttt_game_destroy(small);
    ttt_game_destroy(large);
}
END_TEST

START_TEST(a_level_takes_only_what_it_needs)
{
    ttt_game *game = game_after(FIFTEEN(_i ? TTT_RULE_LAST_REPLY : TTT_RULE_FREESTYLE), "h8 h9");
    heap_watch(HEAP_ALL, 0);
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_MEMORY, INT64_C(1) << 32);
    for (int level = TTT_LEVEL_EASY; level <= 18; level++) {
        ttt_engine_set(engine, TTT_OPT_LEVEL, level);
        ttt_engine_choose(engine, game);
    }
    ttt_engine_destroy(engine);
    ck_assert_int_le(heap_stop().peak, 1 << 20);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_failed_search_leaves_the_last_one_to_be_resumed)
{
    ttt_game *small = game_after((struct settings){5, 5, 4, 0}, "");
    ttt_game *large = game_after(FIFTEEN(TTT_RULE_FREESTYLE), "h8 h9");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 500, 1);
    ttt_engine_solve(engine, small);
    heap_watch(0, HEAP_ALL);
    int result = ttt_engine_choose(engine, large);
    heap_stop();
    ck_assert_int_eq(result, TTT_E_MEMORY);
    ttt_engine_set(engine, TTT_OPT_NODES, TTT_UNLIMITED);
    ck_assert_int_eq(ttt_engine_resume(engine), TTT_OUTCOME_DRAW);
    ttt_engine_destroy(engine);
    ttt_game_destroy(small);
    ttt_game_destroy(large);
}
END_TEST

/* With no time to shrink the solver's table, a search leaves taking its memory to the resume. */
START_TEST(a_resume_that_runs_out_can_be_tried_again)
{
    ttt_game *small = game_after((struct settings){8, 4, 4, 0}, "");
    ttt_game *large = game_after(FIFTEEN(TTT_RULE_FREESTYLE), "h8 h9");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 30000, 1);
    ttt_engine_set(engine, TTT_OPT_MEMORY, 1 << 20);
    ttt_engine_solve(engine, small);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, 0);
    int hasty = ttt_engine_choose(engine, large);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_NODES, 500);
    heap_watch(0, HEAP_ALL);
    int result = ttt_engine_resume(engine);
    heap_stop();
    ck_assert_int_eq(result, TTT_E_MEMORY);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CELL), hasty);
    ck_assert_int_eq(ttt_game_move_error(large, ttt_engine_resume(engine)), TTT_OK);
    ttt_engine_destroy(engine);
    ttt_game_destroy(small);
    ttt_game_destroy(large);
}
END_TEST

START_TEST(a_search_without_memory_changes_nothing)
{
    ttt_game *small = game_after(TIC_TAC_TOE, "b2");
    ttt_game *large = game_after(FIFTEEN(TTT_RULE_FREESTYLE), "h8 h9");
    ttt_engine *spoilt = engine_with(TTT_LEVEL_BEST, 500, 1);
    ttt_engine *fresh = engine_with(TTT_LEVEL_BEST, 500, 1);
    int earlier = ttt_engine_choose(spoilt, small);
    ttt_engine_choose(fresh, small);

    heap_watch(_i, HEAP_ALL);
    int result = ttt_engine_choose(spoilt, large);
    ttt_engine *another = ttt_engine_create();
    heap_stop();
    ck_assert_int_eq(result, TTT_E_MEMORY);
    ck_assert_ptr_null(another);
    ck_assert_int_eq(ttt_engine_info(spoilt, 0, TTT_INFO_CELL), earlier);
    ck_assert_int_eq(ttt_engine_choose(spoilt, large), ttt_engine_choose(fresh, large));
    ttt_engine_destroy(spoilt);
    ttt_engine_destroy(fresh);
    ttt_game_destroy(small);
    ttt_game_destroy(large);
}
END_TEST

START_TEST(a_table_that_cannot_grow_still_serves)
{
    ttt_game *game = game_after((struct settings){6, 5, 4, 0}, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    heap_watch(5, HEAP_ALL);
    int outcome = ttt_engine_solve(engine, game);
    int refused = heap_stop().refusals;
    ck_assert_int_eq(outcome, TTT_OUTCOME_WIN);
    ck_assert_int_eq(refused, 1);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

static void *search_deeply(void *game)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 20000, 1);
    ck_assert_int_ge(ttt_engine_choose(engine, game), 0);
    ck_assert_int_ge(ttt_engine_analyze(engine, game, 2), 1);
    ck_assert_int_ge(ttt_engine_solve(engine, game), 0);
    ttt_engine_destroy(engine);
    return NULL;
}

/* Every third row holds blocked threes, the rest is dead: X can play 36 fours to no purpose. */
START_TEST(searches_fit_a_small_stack)
{
    static const int rules[] = {TTT_RULE_FREESTYLE, TTT_RULE_RENJU, TTT_RULE_LAST_REPLY};
    ttt_game *game = game_after((struct settings){26, 26, 5, rules[_i]}, "");
    uint8_t marks[TTT_MAX_CELLS];
    for (int cell = 0; cell < TTT_MAX_CELLS; cell++) {
        static const uint8_t three[] = {TTT_O, TTT_X, TTT_X, TTT_X, TTT_NONE, TTT_NONE};
        int row = cell / 26, column = cell % 26;
        marks[cell] = row % 3 == 0 ? three[column % 6] : TTT_X + (column / 2 + row) % 2;
    }
    ck_assert_int_eq(ttt_game_start_from(game, marks, sizeof marks, TTT_X), TTT_OK);

    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    ck_assert_int_eq(pthread_attr_setstacksize(&attributes, 256 << 10), 0);
    ck_assert_int_eq(pthread_create(&thread, &attributes, search_deeply, game), 0);
    ck_assert_int_eq(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("footprint");
    TCase *memory = tcase_create("memory");
    tcase_add_test(memory, the_table_and_the_low_levels_take_no_memory);
    tcase_add_loop_test(memory, memory_stays_within_the_option, 0, 3);
    tcase_add_loop_test(memory, a_search_without_memory_changes_nothing, 0, 6);
    tcase_add_loop_test(memory, a_level_takes_only_what_it_needs, 0, 2);
    tcase_add_test(memory, a_failed_search_leaves_the_last_one_to_be_resumed);
    tcase_add_test(memory, a_resume_that_runs_out_can_be_tried_again);
    tcase_add_test(memory, a_table_that_cannot_grow_still_serves);
    tcase_add_loop_test(memory, searches_fit_a_small_stack, 0, 3);
    suite_add_tcase(suite, memory);
    return suite;
}
