/* Playing Ultimate: the levels, the limits, and searches that repeat. */
#include <string.h>

#include "../helpers.h"

#define ULTIMATE(most_boards)                                                                      \
    ((struct settings){9, 9, 3, TTT_RULE_ULTIMATE | (most_boards)*TTT_RULE_MOST_BOARDS})

static const char opening[] = "e5 d4 b2 e6 e8 d5";

START_TEST(a_level_beats_one_far_below_it)
{
    int upper = 8 + 4 * _i, lead = 0;
    for (int round = 0; round < 8; round++) {
        ttt_game *game = game_after(ULTIMATE(round / 4), "");
        ttt_engine *players[2] = {engine_with(upper, 10000, round),
                                  engine_with(upper - 8, 10000, round)};
        ttt_engine_set(players[0], TTT_OPT_MEMORY, 1 << 20);
        int winner = play_out(game, players[round % 2], players[1 - round % 2]);
        lead += (winner == TTT_X + round % 2) - (winner == TTT_O - round % 2);
        ttt_engine_destroy(players[0]);
        ttt_engine_destroy(players[1]);
        ttt_game_destroy(game);
    }
    ck_assert_int_ge(lead, 5);
}
END_TEST

START_TEST(every_level_keeps_to_its_nodes_and_to_the_moves_allowed)
{
    ttt_game *game = game_after(ULTIMATE(_i % 2), "");
    ttt_engine *engine = engine_with(_i, 50, 1);
    const int32_t allowed[] = {1, 79};
    ttt_engine_restrict(engine, allowed, 2);
    int cell = ttt_engine_choose(engine, game);
    ck_assert(cell == allowed[0] || cell == allowed[1]);
    ck_assert_int_le(ttt_engine_info(engine, 0, TTT_INFO_NODES), 50);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(the_seed_varies_the_first_moves)
{
    ttt_game *game = game_after(ULTIMATE(0), "e5");
    char played[81] = {0};
    int different = 0;
    for (int seed = 0; seed < 12; seed++) {
        ttt_engine *engine = engine_with(_i ? TTT_LEVEL_BEST : 18, 5000, seed);
        different += !played[ttt_engine_choose(engine, game)]++;
        ttt_engine_destroy(engine);
    }
    ck_assert_int_ge(different, 3);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(analysis_ranks_every_move_and_threats_are_unsupported)
{
    ttt_game *game = game_after(ULTIMATE(0), "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 20000, 1);
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 81), 81);
    for (int rank = 0; rank < 81; rank++)
        check_variation(engine, rank, game);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
    ttt_engine_set(engine, TTT_OPT_PROOF, TTT_PROOF_VCF);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_E_UNSUPPORTED);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* A change that is meant to leave the search as it is must leave these too, on every platform. */
START_TEST(a_fixed_search_keeps_its_nodes_and_its_move)
{
    static const struct {
        int most_boards, level, nodes;
        const char *best;
    } rows[] = {{0, 9, 0, "c6"}, {1, 16, 310, "a5"}, {0, 20, 41834, "a5"}, {1, 20, 36241, "a5"}};
    ttt_game *game = game_after(ULTIMATE(rows[_i].most_boards), opening);
    ttt_engine *engine = engine_with(rows[_i].level, TTT_UNLIMITED, 1);
    ttt_engine_set(engine, TTT_OPT_DEPTH, 14);
    char best[8];
    ttt_game_cell_name(game, ttt_engine_choose(engine, game), best, sizeof best);
    int nodes = (int)ttt_engine_info(engine, 0, TTT_INFO_NODES);
    ck_assert_msg(nodes == rows[_i].nodes && strcmp(best, rows[_i].best) == 0,
                  "row %d is now %d, \"%s\"", _i, nodes, best);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("ultimate play");
    TCase *all = tcase_create("all");
    tcase_add_loop_test(all, a_level_beats_one_far_below_it, 0, 4);
    tcase_add_loop_test(all, every_level_keeps_to_its_nodes_and_to_the_moves_allowed, 0,
                        TTT_LEVEL_BEST + 1);
    tcase_add_loop_test(all, the_seed_varies_the_first_moves, 0, 2);
    tcase_add_test(all, analysis_ranks_every_move_and_threats_are_unsupported);
    tcase_add_loop_test(all, a_fixed_search_keeps_its_nodes_and_its_move, 0, 4);
    suite_add_tcase(suite, all);
    return suite;
}
