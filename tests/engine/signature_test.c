/*
 * Fixed searches, with their node counts and moves: each backend, rule and call, at several levels.
 * A change that is meant to leave the search as it is must leave these too.
 */
#include <string.h>

#include "helpers.h"

enum call {
    CHOOSE,
    ANALYZE,
    SOLVE
};

enum {
    EXACT = TTT_RULE_EXACT,
    RENJU = TTT_RULE_RENJU,
    CARO = TTT_RULE_CARO,
    REPLY = TTT_RULE_LAST_REPLY,
};

#define QUIET "l12 i13 h11 j11 k10"
#define SHARP "e8 j5 e7 h6 e6 e9 e5 e4 f8 g9 g8 h8"

static const struct signature {
    struct settings settings;
    const char *moves;
    enum call call;
    int level, depth;
    int nodes;
    const char *best;
} signatures[] = {
    /* tablebase */
    {{3, 3, 3, 0}, "a1", CHOOSE, 7, 0, 0, "b2"},
    {{3, 3, 3, 0}, "a1 b1", ANALYZE, 20, 0, 0, "a3"},
    /* heuristic */
    {{3, 3, 3, REPLY}, "a1", CHOOSE, 4, 0, 0, "a2"},
    {{15, 15, 5, RENJU}, QUIET, CHOOSE, 3, 0, 0, "g10"},
    {{15, 15, 5, 0}, QUIET, CHOOSE, 10, 0, 0, "g8"},
    /* gomoku */
    {{15, 15, 5, 0}, QUIET, CHOOSE, 14, 0, 246, "j12"},
    {{15, 15, 5, 0}, QUIET, CHOOSE, 17, 0, 880, "h12"},
    {{15, 15, 5, 0}, QUIET, CHOOSE, 20, 12, 21173, "j12"},
    {{15, 15, 5, EXACT}, QUIET, CHOOSE, 18, 0, 677, "j12"},
    {{15, 15, 5, RENJU}, QUIET, CHOOSE, 20, 11, 10297, "j12"},
    {{15, 15, 5, CARO}, QUIET, CHOOSE, 20, 10, 6887, "j10"},
    {{20, 20, 5, CARO | EXACT}, QUIET, CHOOSE, 19, 11, 5013, "l11"},
    {{15, 15, 5, 0}, SHARP, CHOOSE, 20, 0, 1318, "d7"},
    {{15, 15, 5, REPLY}, QUIET, CHOOSE, 20, 10, 8589, "h12"},
    /* gomoku, then the prover */
    {{15, 15, 5, 0}, QUIET, ANALYZE, 20, 8, 54959, "j12"},
    {{15, 15, 5, 0}, SHARP, ANALYZE, 20, 0, 8192, "d7"},
    {{15, 15, 5, RENJU}, SHARP, ANALYZE, 20, 0, 14921, "d8"},
    /* alpha-beta, with the prover at level 20 */
    {{15, 15, 5, REPLY}, "h8 i9 i7 g9 h9", CHOOSE, 16, 0, 1436, "h10"},
    {{15, 15, 5, REPLY}, "h8 i9 i7 g9 h9", CHOOSE, 19, 0, 30348, "h10"},
    {{13, 13, 6, EXACT}, "g7 h8 h6", CHOOSE, 18, 0, 8325, "f8"},
    {{9, 9, 4, CARO}, "a1 e5 b1", ANALYZE, 20, 4, 6802, "f4"},
    {{4, 4, 4, 0}, "a1", CHOOSE, 20, 0, 10071, "b3"},
    {{4, 4, 3, EXACT | REPLY}, "a1", ANALYZE, 20, 0, 14616, "b2"},
    /* the prover */
    {{5, 5, 4, 0}, "", SOLVE, 20, 0, 29656, "c3"},
    {{6, 5, 4, 0}, "", SOLVE, 20, 0, 16611, "c3"},
    {{5, 4, 4, EXACT}, "", SOLVE, 20, 0, 1601, "c3"},
    {{5, 4, 3, CARO}, "a1", SOLVE, 20, 0, 303, "b2"},
    {{5, 5, 4, REPLY}, "c3 a1", SOLVE, 20, 0, 200000, "none"},
    {{6, 5, 5, RENJU}, "c3 a1 d3", SOLVE, 20, 0, 200000, "none"},
    {{15, 15, 5, 0}, SHARP, SOLVE, 20, 0, 6255, "f5"},
    {{15, 15, 5, RENJU}, SHARP, SOLVE, 20, 0, 16570, "d8"},
};

START_TEST(a_fixed_search_keeps_its_nodes_and_its_move)
{
    const struct signature *pinned = &signatures[_i];
    ttt_game *game = game_after(pinned->settings, pinned->moves);
    ttt_engine *engine = engine_with(pinned->level, 200000, 1);
    if (pinned->depth)
        ttt_engine_set(engine, TTT_OPT_DEPTH, pinned->depth);
    ck_assert_int_ge(pinned->call == CHOOSE    ? ttt_engine_choose(engine, game)
                     : pinned->call == ANALYZE ? ttt_engine_analyze(engine, game, 3)
                                               : ttt_engine_solve(engine, game),
                     0);
    char best[8] = "none";
    int nodes = (int)ttt_engine_info(engine, 0, TTT_INFO_NODES);
    ttt_game_cell_name(game, (int)ttt_engine_info(engine, 0, TTT_INFO_CELL), best, sizeof best);
    ck_assert_msg(nodes == pinned->nodes && strcmp(best, pinned->best) == 0,
                  "row %d is now %d, \"%s\"", _i, nodes, best);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("signature");
    TCase *searches = tcase_create("searches");
    tcase_add_loop_test(searches, a_fixed_search_keeps_its_nodes_and_its_move, 0,
                        sizeof signatures / sizeof *signatures);
    suite_add_tcase(suite, searches);
    return suite;
}
