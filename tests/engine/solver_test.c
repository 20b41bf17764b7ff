/* Published values and wins, and positions in which a careless proof goes wrong. */
#include "helpers.h"
#include "puzzles.h"

START_TEST(known_values_are_reached)
{
    struct known_value known = known_values[_i];
    ttt_game *game = game_after((struct settings){known.width, known.height, known.k, 0}, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 300000, 1);
    ck_assert_int_eq(ttt_engine_solve(engine, game), known.outcome);
    check_variation(engine, 0, game);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* A bound left over from one search must not pass for a value in the next. */
START_TEST(one_engine_solves_then_analyzes)
{
    ttt_game *game = game_after(TIC_TAC_TOE, "");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_DRAW);
    ttt_game_move(game, ttt_game_parse_cell(game, "a1"));
    ttt_game_move(game, ttt_game_parse_cell(game, "b1"));
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 9), 7);
    for (int rank = 0; rank < 7; rank++) {
        int cell = (int)ttt_engine_info(engine, rank, TTT_INFO_CELL);
        ck_assert_int_eq(is_among(game, cell, "a2 b2 a3"), rank < 3);
        ck_assert_int_eq(ttt_engine_info(engine, rank, TTT_INFO_OUTCOME),
                         rank < 3 ? TTT_OUTCOME_WIN : TTT_OUTCOME_DRAW);
        ck_assert_int_eq(ttt_engine_info(engine, rank, TTT_INFO_SCORE), rank < 3 ? 1000 : 500);
        ck_assert_int_eq(ttt_engine_info(engine, rank, TTT_INFO_PLIES), rank < 3 ? 5 : 0);
        check_variation(engine, rank, game);
    }
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

static const struct trap {
    const char *what;
    struct settings settings;
    const char *x_stones, *o_stones;
    int turn, outcome;
    const char *only_move;
} traps[] = {
    {"caro: an open four is stopped from afar",
     {8, 1, 5, TTT_RULE_CARO},
     "c1 d1 e1 f1",
     "a1",
     TTT_O,
     TTT_OUTCOME_DRAW,
     "g1"},
    {"caro: the edge is no stone",
     {6, 1, 5, TTT_RULE_CARO},
     "b1 c1 d1 e1",
     "",
     TTT_O,
     TTT_OUTCOME_LOSS,
     NULL},
    {"exact: six is nothing",
     {6, 1, 5, TTT_RULE_EXACT},
     "a1 b1 c1 e1 f1",
     "",
     TTT_X,
     TTT_OUTCOME_DRAW,
     "d1"},
    {"last reply: a four of one's own meets an open four",
     {9, 9, 5, TTT_RULE_LAST_REPLY},
     "c5 d5 e5 f5",
     "b9 c9 d9",
     TTT_O,
     TTT_OUTCOME_DRAW,
     "e9"},
    {"last reply: a line that fills the board wins",
     {3, 1, 3, TTT_RULE_LAST_REPLY},
     "a1 b1",
     "",
     TTT_X,
     TTT_OUTCOME_WIN,
     "c1"},
    {"renju: a double three is no win for X",
     {15, 15, 5, TTT_RULE_RENJU},
     "g8 i8 h7 h9 c3",
     "d4 e5 f6 a15",
     TTT_O,
     TTT_OUTCOME_WIN,
     "g7"},
    {"a line longer than the board", {25, 25, 26, 0}, "", "", TTT_X, TTT_OUTCOME_DRAW, NULL},
    {"a line too long to be made", {26, 26, 13, 0}, "", "", TTT_X, TTT_OUTCOME_DRAW, NULL},
};

START_TEST(traps_are_avoided)
{
    const struct trap *trap = &traps[_i];
    ttt_game *game = game_set_up(trap->settings, trap->x_stones, trap->o_stones, trap->turn);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 100000, 1);
    int outcome = ttt_engine_solve(engine, game);
    ck_assert_msg(outcome == trap->outcome, "%s: the outcome is %d", trap->what, outcome);
    int cell = (int)ttt_engine_info(engine, 0, TTT_INFO_CELL);
    ck_assert_msg(!trap->only_move || is_among(game, cell, trap->only_move), "%s: the move is %d",
                  trap->what, cell);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(analysis_proves_the_moves_that_look_decided)
{
    int rules = _i ? TTT_RULE_LAST_REPLY : TTT_RULE_FREESTYLE;
    ttt_game *game = game_after(FIFTEEN(rules), "h8 a1 i8 a15 j8 o1");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 50000, 1);
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 2), 2);
    for (int rank = 0; rank < 2; rank++) {
        ck_assert(is_among(game, (int)ttt_engine_info(engine, rank, TTT_INFO_CELL), "g8 k8"));
        ck_assert_int_eq(ttt_engine_info(engine, rank, TTT_INFO_OUTCOME), TTT_OUTCOME_WIN);
        ck_assert_int_eq(ttt_engine_info(engine, rank, TTT_INFO_PLIES), 3 + _i);
    }
    ttt_game_move(game, ttt_game_parse_cell(game, "g8"));
    ck_assert_int_ge(ttt_engine_analyze(engine, game, 2), 1);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_OUTCOME), TTT_OUTCOME_LOSS);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_win_with_quiet_moves_is_proved_but_is_no_win_by_threats)
{
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_FREESTYLE), "h8 g9 i9 a1");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 400000, 1);
    ttt_engine_set(engine, TTT_OPT_MEMORY, 64 << 20);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_WIN);
    ck_assert(variation_wins(engine, 0, game, TTT_X));
    ttt_engine_set(engine, TTT_OPT_PROOF, TTT_PROOF_VCT);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* The benchmark gives these five seconds each; here a win by threats gets about 10 ms. */
START_TEST(published_wins_are_proved)
{
    FILE *file = test_data_open("tactics.tsv");
    ttt_game *game = ttt_game_create();
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 0, 1);
    int by_fours = 0, by_threats = 0;
    for (struct tactic tactic; read_tactic(file, game, &tactic);) {
        ttt_engine_set(engine, TTT_OPT_NODES, tactic.by_fours ? 200000 : 10000);
        int outcome = ttt_engine_solve(engine, game);
        if (outcome == TTT_OUTCOME_UNKNOWN && !tactic.by_fours)
            continue;
        ck_assert_msg(outcome == TTT_OUTCOME_WIN, "%s: the outcome is %d", tactic.name, outcome);
        ck_assert_msg(variation_wins(engine, 0, game, ttt_game_turn(game)),
                      "%s: the line stops short", tactic.name);
        by_fours += tactic.by_fours;
        by_threats += !tactic.by_fours;
    }
    ck_assert_int_eq(by_fours, 195);
    ck_assert_int_ge(by_threats, 35);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    fclose(file);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("solver");
    TCase *proofs = tcase_create("proofs");
    tcase_add_loop_test(proofs, known_values_are_reached, 0, quick_value_count);
    tcase_add_test(proofs, one_engine_solves_then_analyzes);
    tcase_add_loop_test(proofs, traps_are_avoided, 0, sizeof traps / sizeof *traps);
    tcase_add_loop_test(proofs, analysis_proves_the_moves_that_look_decided, 0, 2);
    tcase_add_test(proofs, a_win_with_quiet_moves_is_proved_but_is_no_win_by_threats);
    tcase_add_test(proofs, published_wins_are_proved);
    suite_add_tcase(suite, proofs);
    return suite;
}
