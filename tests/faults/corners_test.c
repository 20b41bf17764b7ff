/* Behaviour so rare that neither the other tests nor random calls come upon it. */
#include <stdlib.h>
#include <string.h>

#include "../engine/helpers.h"
#include "../record/describe.h"

/* The only empty cell would give X six, on a board large enough for the five-in-a-row player. */
START_TEST(every_searching_level_passes_when_no_cell_is_legal)
{
    uint8_t marks[60] = {TTT_X, TTT_X, TTT_X, TTT_NONE, TTT_X, TTT_X, TTT_O, TTT_O};
    for (int cell = 8; cell < COUNT(marks); cell++)
        marks[cell] = TTT_X + (cell % 10 / 2 + cell / 10) % 2;
    ttt_game *game = game_after((struct settings){10, 6, 5, TTT_RULE_RENJU}, "");
    ck_assert_int_eq(ttt_game_start_from(game, marks, sizeof marks, TTT_X), TTT_OK);
    ttt_engine *engine = engine_with(_i, 1000, 1);
    ck_assert_int_eq(ttt_engine_choose(engine, game), TTT_PASS);
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 3), 1);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_CELL), TTT_PASS);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* The solver's table fills the memory, and must shrink before the next game can be searched. */
START_TEST(a_search_with_no_time_to_make_room_still_blocks)
{
    ttt_game *small = game_after((struct settings){8, 4, 4, TTT_RULE_FREESTYLE}, "");
    ttt_game *large = game_set_up(FIFTEEN(TTT_RULE_FREESTYLE), "a1 b1 c1 d1", "h8 i9 h10", TTT_O);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 30000, 1);
    ttt_engine_set(engine, TTT_OPT_MEMORY, 1 << 20);
    ck_assert_int_ge(ttt_engine_solve(engine, small), 0);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, 0);
    ck_assert(is_among(large, ttt_engine_choose(engine, large), "e1"));
    ttt_engine_destroy(engine);
    ttt_game_destroy(small);
    ttt_game_destroy(large);
}
END_TEST

static const struct {
    const char *text, *game, *message;
} oddities[] = {
    {"# an opening\n# with no name\nb2 a1\n", "3x3 k3 r0 X: b2 a1", "comments"},
    {"x..\n...\n...\nx\n", "3x3 k3 r0 [Xa3] X:", ""},
    {"(;SZ[3]RE[B+R];B[bb]RE[W+R])", "3x3 k3 r0 X: b2 =O resigned", ""},
    {"Piskvorky 15x15, 0:0, 0\n8,8,0\nA\nB\n-1\n0,Blitz\n", NULL, "\"Blitz\" names no known rules"},
};

START_TEST(odd_records_are_read_and_remarked_on)
{
    ttt_record *record = record_of(oddities[_i].text);
    ck_assert_msg(strstr(message_of(record), oddities[_i].message), "%s", message_of(record));
    if (oddities[_i].game)
        ck_assert_str_eq(describe_all(record, 3), oddities[_i].game);
    ttt_record_destroy(record);
}
END_TEST

START_TEST(saving_keeps_the_name_of_unknown_rules)
{
    ttt_record *record = record_of("(;SZ[15]RU[Pente];B[hh])");
    char *text = written(record, TTT_FORMAT_SGF);
    ck_assert_ptr_nonnull(strstr(text, "RU[Pente]"));
    free(text);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("corners");
    TCase *tests = tcase_create("corners");
    tcase_add_loop_test(tests, every_searching_level_passes_when_no_cell_is_legal,
                        TTT_LEVEL_HARD + 1, TTT_LEVEL_BEST + 1);
    tcase_add_test(tests, a_search_with_no_time_to_make_room_still_blocks);
    tcase_add_loop_test(tests, odd_records_are_read_and_remarked_on, 0, COUNT(oddities));
    tcase_add_test(tests, saving_keeps_the_name_of_unknown_rules);
    suite_add_tcase(suite, tests);
    return suite;
}
