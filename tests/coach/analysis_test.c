/* Analysis for preparation: mirrored moves, offers, defences, and shallow questions. */
#include "../engine/oracle.h"
#include "reviews.h"

static int cell_at(const ttt_engine *engine, int rank)
{
    return (int)ttt_engine_info(engine, rank, TTT_INFO_CELL);
}

static int rank_of(const ttt_engine *engine, int count, int cell)
{
    int rank = 0;
    while (rank < count && cell_at(engine, rank) != cell)
        rank++;
    return rank;
}

/* Each is its own mirror image, left for right. */
static const struct {
    struct settings settings;
    const char *moves;
} mirrored[] = {
    {{15, 15, 5, TTT_RULE_RENJU}, "h8 h7 h10 h6"},
    {{11, 9, 6, 0}, "f5 f6"},
    {{7, 6, 4, TTT_RULE_GRAVITY}, "d1 d2 d3"},
    {{15, 15, 5, 0}, "g8 a1 h8 o1 i8 h1"},
    {{3, 3, 3, 0}, "b1"},
};

START_TEST(mirrored_moves_get_one_score_or_are_folded)
{
    ttt_game *game = game_after(mirrored[_i].settings, mirrored[_i].moves);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 10000, 1);
    ttt_engine_set(engine, TTT_OPT_BOOK, 0);
    int count = ttt_engine_analyze(engine, game, 10), twins = 0;
    for (int rank = 0; rank < count; rank++) {
        int twin = rank_of(engine, count, ttt_game_image(game, 1, cell_at(engine, rank)));
        ck_assert_int_eq(rank_of(engine, count, cell_at(engine, rank)), rank);
        ck_assert(twin < count || rank == count - 1);
        for (int key = TTT_INFO_OUTCOME; key <= TTT_INFO_SCORE && twin < count; key++)
            ck_assert_int_eq(ttt_engine_info(engine, twin, key),
                             ttt_engine_info(engine, rank, key));
        twins += twin != rank;
        check_variation(engine, rank, game);
    }
    ck_assert_int_ge(twins, 2);

    ttt_engine_set(engine, TTT_OPT_FOLD, 1);
    count = ttt_engine_analyze(engine, game, 10);
    for (int rank = 0; rank < count; rank++) {
        int twin = rank_of(engine, count, ttt_game_image(game, 1, cell_at(engine, rank)));
        ck_assert(twin == rank || twin == count);
    }
    int cell = cell_at(engine, 0), image = ttt_game_image(game, 1, cell);
    ck_assert_int_ge(ttt_engine_judge(engine, game, image), TTT_VERDICT_BEST);
    ck_assert(cell == image || cell_at(engine, 0) != cell);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* The second shape is symmetric only about its own centre. */
START_TEST(the_best_ten_folded_are_a_legal_offer)
{
    static const char *const actions[][8] = {
        {"h8", "keep", "h7", "keep", "h10", "keep", "h6", "offer"},
        {"h8", "keep", "h9", "keep", "i8", "keep", "i9", "offer"},
    };
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_RENJU), "");
    ttt_match *match = ttt_match_create();
    ttt_match_start(match, game, TTT_OPENING_TARAGUCHI10, TTT_UNLIMITED, 0, TTT_UNLIMITED);
    for (int i = 0; i < 8; i++)
        ck_assert_int_eq(ttt_match_act(match, ttt_match_actor(match),
                                       ttt_match_parse_action(match, actions[_i][i])),
                         TTT_OK);
    ttt_match_copy_game(match, game);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 10000, 1);
    ttt_engine_set(engine, TTT_OPT_FOLD, 1);
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 10), 10);
    for (int rank = 0; rank < 10; rank++)
        ck_assert_int_eq(ttt_match_act(match, ttt_match_actor(match), cell_at(engine, rank)),
                         TTT_OK);
    ttt_engine_destroy(engine);
    ttt_match_destroy(match);
    ttt_game_destroy(game);
}
END_TEST

static const struct {
    const char *x_stones, *o_stones, *defences;
    int count;
} threats[] = {
    {"a1", "g8 h8 i8", "f8 j8", 2}, {"a1", "f8 g8 i8", "e8 h8 j8", 3},
    {"e8", "f8 g8 h8 i8", "j8", 1}, {"a1", "f8 g8 h8 i8", "", 0},
    {"a1", "h8", "", TTT_E_STATE},
};

START_TEST(every_defence_is_listed_in_any_slices)
{
    ttt_game *game = game_set_up(FIFTEEN(0), threats[_i].x_stones, threats[_i].o_stones, TTT_X);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 1, 1);
    int count = ttt_engine_defences(engine, game);
    while (count >= 0 && !ttt_engine_info(engine, 0, TTT_INFO_DONE)) {
        ck_assert_int_ge(count, threats[_i].count);
        count = ttt_engine_resume(engine);
    }
    ck_assert_int_eq(count, threats[_i].count);
    for (int rank = 0; rank < count; rank++) {
        ck_assert(is_among(game, cell_at(engine, rank), threats[_i].defences));
        check_variation(engine, rank, game);
    }
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(finding_no_threat_leaves_the_last_answer)
{
    ttt_game *game = game_after(FIFTEEN(0), "h8"), *quiet = game_after(FOUR_IN_A_ROW, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 20000, 1);
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 3), 3);
    int third = cell_at(engine, 2);
    ck_assert_int_eq(ttt_engine_defences(engine, quiet), TTT_E_STATE);
    ck_assert_int_eq(cell_at(engine, 2), third);
    ck_assert_int_eq(ttt_engine_resume(engine), 3);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    ttt_game_destroy(quiet);
}
END_TEST

START_TEST(no_move_that_holds_is_left_out_and_none_that_loses_at_once_is_listed)
{
    struct oracle *oracle = oracle_create();
    struct ttt_random random = {(uint64_t)_i};
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    for (long left = positions_to_try(10); left > 0;) {
        oracle_draw_position(oracle, _i, &random);
        int count = ttt_engine_defences(engine, oracle->game);
        if (count == TTT_E_STATE)
            continue;
        left--;
        oracle_solve(oracle);
        for (int i = 0; i < oracle->count; i++) {
            int value = value_of_cell(oracle, oracle->cells[i]);
            if (value >= 0 || value == UNSEEN || plies_of(value) <= 2)
                expect(oracle, (rank_of(engine, count, oracle->cells[i]) < count) == (value >= 0),
                       "defence");
        }
    }
    ttt_engine_destroy(engine);
    oracle_destroy(oracle);
}
END_TEST

START_TEST(a_solve_to_a_depth_stops_with_its_answer)
{
    static const struct settings games[] = {
        {15, 15, 5, 0}, {15, 15, 5, TTT_RULE_RENJU}, {19, 19, 6, 0}, {8, 8, 5, 0}};
    ttt_game *game = game_after(games[_i], "e5 f6");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 1000000, 1);
    ttt_engine_set(engine, TTT_OPT_DEPTH, 5);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_DONE), 1);
    ck_assert_int_gt(ttt_engine_info(engine, 0, TTT_INFO_MIN_PLIES), 5);
    ck_assert_int_lt(ttt_engine_info(engine, 0, TTT_INFO_NODES), 20000);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("analysis");
    TCase *tests = tcase_create("analysis");
    tcase_add_loop_test(tests, mirrored_moves_get_one_score_or_are_folded, 0,
                        sizeof mirrored / sizeof *mirrored);
    tcase_add_loop_test(tests, the_best_ten_folded_are_a_legal_offer, 0, 2);
    tcase_add_loop_test(tests, every_defence_is_listed_in_any_slices, 0,
                        sizeof threats / sizeof *threats);
    tcase_add_test(tests, finding_no_threat_leaves_the_last_answer);
    tcase_add_loop_test(tests, no_move_that_holds_is_left_out_and_none_that_loses_at_once_is_listed,
                        0, EVERY_RULE);
    tcase_add_loop_test(tests, a_solve_to_a_depth_stops_with_its_answer, 0, 4);
    suite_add_tcase(suite, tests);
    return suite;
}
