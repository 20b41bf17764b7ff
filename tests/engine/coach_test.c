/* Exact answers, verdicts, restrictions and puzzles on full-sized boards. */
#include "../../lib/coach/grade.h"
#include "helpers.h"

#define SHARP "e8 j5 e7 h6 e6 e9 e5 e4 f8 g9 g8 h8"

static int64_t info(const ttt_engine *engine, int key)
{
    return ttt_engine_info(engine, 0, key);
}

static int best_is(const ttt_engine *engine, const ttt_game *game, const char *names)
{
    return is_among(game, (int)info(engine, TTT_INFO_CELL), names);
}

START_TEST(a_bound_is_told_from_the_shortest_win)
{
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_FREESTYLE), SHARP);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 1000000, 1);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_WIN);
    ck_assert_int_le(info(engine, TTT_INFO_MIN_PLIES), 7);
    ck_assert_int_ge(info(engine, TTT_INFO_PLIES), 7);
    ck_assert(variation_wins(engine, 0, game, TTT_X));

    ttt_engine_set(engine, TTT_OPT_SHORTEST, 1);
    ck_assert_int_eq(_i ? ttt_engine_analyze(engine, game, 1) : ttt_engine_solve(engine, game),
                     _i ? 1 : TTT_OUTCOME_WIN);
    ck_assert(best_is(engine, game, "d7 f5"));
    ck_assert_int_eq(info(engine, TTT_INFO_PLIES), 7);
    ck_assert_int_eq(info(engine, TTT_INFO_MIN_PLIES), 7);
    ck_assert_int_eq(ttt_engine_variation(engine, 0, NULL, 0), 7);
    ck_assert(variation_wins(engine, 0, game, TTT_X));
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(choosing_spends_nothing_on_the_shortest_win)
{
    ttt_game *game = game_after((struct settings){4, 4, 3, 0}, "");
    int64_t nodes[2];
    for (int shortest = 0; shortest <= 1; shortest++) {
        ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
        ttt_engine_set(engine, TTT_OPT_SHORTEST, shortest);
        ck_assert_int_ge(ttt_engine_choose(engine, game), 0);
        nodes[shortest] = info(engine, TTT_INFO_NODES);
        ttt_engine_destroy(engine);
    }
    ck_assert_int_eq(nodes[1], nodes[0]);
    ttt_game_destroy(game);
}
END_TEST

/* Three moves win in five plies, and the other four draw. */
START_TEST(a_later_rank_has_the_bound_of_its_own_move)
{
    ttt_game *game = game_after(TIC_TAC_TOE, "a1 b1");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 9), 7);
    for (int rank = 0; rank < 7; rank++)
        ck_assert_int_eq(ttt_engine_info(engine, rank, TTT_INFO_MIN_PLIES),
                         rank < 3 ? 5 : TTT_UNLIMITED);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(no_win_in_three_is_told_from_no_budget)
{
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_FREESTYLE), SHARP);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    ttt_engine_set(engine, TTT_OPT_DEPTH, 3);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
    ck_assert_int_gt(info(engine, TTT_INFO_MIN_PLIES), 3);
    ck_assert_int_eq(info(engine, TTT_INFO_DONE), 1);
    ck_assert_int_lt(info(engine, TTT_INFO_NODES), 300);

    ttt_engine_set(engine, TTT_OPT_DEPTH, 6);
    ttt_engine_set(engine, TTT_OPT_NODES, 1);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
    ck_assert_int_le(info(engine, TTT_INFO_MIN_PLIES), 6);
    ck_assert_int_eq(info(engine, TTT_INFO_DONE), 0);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* Two open twos make a double three, so X wins by threats but has no four to begin with. */
START_TEST(each_kind_of_proof_finds_only_its_own_wins)
{
    ttt_game *by_threats = game_set_up(FIFTEEN(0), "g8 i8 h7 h9", "a1 a15 o1 o15", TTT_X);
    ttt_game *by_fours = game_set_up(FIFTEEN(0), "e8 f8 g8 h9 h10", "d8 a1 a15 o1 o15", TTT_X);
    ttt_game *lost = game_set_up(FIFTEEN(0), "a1 o1", "e8 f8 g8 h8", TTT_X);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 100000, 1);
    ttt_engine_set(engine, TTT_OPT_PROOF, _i);
    ck_assert_int_eq(ttt_engine_solve(engine, by_threats),
                     _i == TTT_PROOF_VCF ? TTT_OUTCOME_UNKNOWN : TTT_OUTCOME_WIN);
    ck_assert_int_eq(info(engine, TTT_INFO_DONE), 1);
    ck_assert_int_eq(ttt_engine_solve(engine, by_fours), TTT_OUTCOME_WIN);
    ck_assert(variation_wins(engine, 0, by_fours, TTT_X));
    ck_assert_int_eq(ttt_engine_solve(engine, lost),
                     _i == TTT_PROOF_ANY ? TTT_OUTCOME_LOSS : TTT_OUTCOME_UNKNOWN);
    ttt_engine_destroy(engine);
    ttt_game_destroy(by_threats);
    ttt_game_destroy(by_fours);
    ttt_game_destroy(lost);
}
END_TEST

/* X wins in five plies by threats, but needs seven by fours alone. */
START_TEST(the_shortest_win_is_of_the_kind_that_was_asked_for)
{
    ttt_game *game =
        game_after(FIFTEEN(0), "h9 f10 f5 h6 j8 e5 g9 e11 f11 e10 g7 j10 g5 h10 i7 k8");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 100000, 1);
    ttt_engine_set(engine, TTT_OPT_SHORTEST, 1);
    ttt_engine_set(engine, TTT_OPT_PROOF, _i);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_WIN);
    ck_assert_int_eq(info(engine, TTT_INFO_PLIES), _i == TTT_PROOF_VCF ? 7 : 5);
    ck_assert_int_eq(info(engine, TTT_INFO_MIN_PLIES), 5);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_line_at_hand_is_a_proven_win_at_every_level)
{
    ttt_game *game =
        game_set_up(FIFTEEN(_i ? TTT_RULE_LAST_REPLY : 0), "c3 d4 f6 g7", "h8 h9", TTT_X);
    for (int level = TTT_LEVEL_EASY; level <= TTT_LEVEL_BEST; level++) {
        ttt_engine *engine = engine_with(level, 1000, level);
        ck_assert(is_among(game, ttt_engine_choose(engine, game), "e5"));
        ck_assert_int_eq(info(engine, TTT_INFO_OUTCOME), TTT_OUTCOME_WIN);
        ck_assert_int_eq(info(engine, TTT_INFO_PLIES), 1 + _i);
        ck_assert_int_eq(info(engine, TTT_INFO_MIN_PLIES), 1 + _i);
        ttt_engine_destroy(engine);
    }
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_move_by_rule_of_thumb_scores_500_however_good)
{
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_FREESTYLE), SHARP);
    for (int level = TTT_LEVEL_EASY; level <= TTT_LEVEL_HARD; level++) {
        ttt_engine *engine = engine_with(level, 1000, level);
        ttt_engine_choose(engine, game);
        ck_assert_int_eq(info(engine, TTT_INFO_SCORE), 500);
        ttt_engine_destroy(engine);
    }
    ttt_game_destroy(game);
}
END_TEST

/* Two threats stand, so the block is no use; only an open four keeps the reply. */
START_TEST(with_no_time_a_defence_is_still_made)
{
    ttt_game *game = game_in("xx.x./...../x.xx./...../.oo.. o k=4 freestyle,last-reply");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, 0);
    ck_assert(is_among(game, ttt_engine_choose(engine, game), "d1"));
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

static const struct {
    const char *moves, *judged;
    int verdict, flaw;
    const char *best;
} graded[] = {
    {"h8 a1 i8 a3 j8 a5 k8 a7", "g8", TTT_VERDICT_BEST, TTT_FLAW_NONE, "g8"},
    {"h8 a1 i8 a3 j8 a5 k8 o7", "c12", TTT_VERDICT_INACCURACY, TTT_FLAW_MISSED_WIN, "g8 l8"},
    {"h8 g8 i8 h9 j8 i10 k8 j11", "a1", TTT_VERDICT_BLUNDER, TTT_FLAW_MISSED_WIN, "l8"},
    {"h8 g8 i8 h9 j8 g9 k8", "a1", TTT_VERDICT_BLUNDER, TTT_FLAW_MISSED_BLOCK, "l8"},
    {"b2 h8 b3 i9 b4", "h9", TTT_VERDICT_BLUNDER, TTT_FLAW_LOSING_MOVE, "b5 b6 b1"},
};

START_TEST(plain_faults_are_named)
{
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_FREESTYLE), graded[_i].moves);
    ttt_engine *engine = engine_with(TTT_LEVEL_EASY, 20000, 1);
    int cell = ttt_game_parse_cell(game, graded[_i].judged);
    ck_assert_int_eq(ttt_engine_judge(engine, game, cell), graded[_i].verdict);
    ck_assert_int_eq(info(engine, TTT_INFO_FLAW), graded[_i].flaw);
    ck_assert(best_is(engine, game, graded[_i].best));
    ck_assert_int_eq(ttt_engine_info(engine, 1, TTT_INFO_CELL), cell);
    ck_assert_int_ne(ttt_engine_info(engine, 1, TTT_INFO_OUTCOME), TTT_OUTCOME_UNKNOWN);
    ck_assert_int_eq(ttt_engine_info(engine, 2, TTT_INFO_CELL), TTT_E_STATE);
    check_variation(engine, 0, game);
    check_variation(engine, 1, game);

    ck_assert_int_eq(ttt_engine_judge(engine, game, ttt_game_last_move(game)), TTT_E_OCCUPIED);
    ck_assert_int_eq(ttt_engine_judge(engine, game, TTT_PASS), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_engine_judge(engine, game, -1), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_engine_info(engine, 1, TTT_INFO_CELL), cell);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* No search can be steered to an exact score, so these are made up. Plies mean a proof. */
static const struct {
    int16_t best, best_plies, played, played_plies;
    int verdict, flaw;
} borders[] = {
    {600, 0, 501, 0, TTT_VERDICT_GOOD, TTT_FLAW_NONE},
    {600, 0, 500, 0, TTT_VERDICT_INACCURACY, TTT_FLAW_NONE},
    {600, 0, 401, 0, TTT_VERDICT_INACCURACY, TTT_FLAW_NONE},
    {600, 0, 400, 0, TTT_VERDICT_MISTAKE, TTT_FLAW_NONE},
    {600, 0, 251, 0, TTT_VERDICT_MISTAKE, TTT_FLAW_NONE},
    {600, 0, 250, 0, TTT_VERDICT_BLUNDER, TTT_FLAW_NONE},
    {1000, 7, 850, 0, TTT_VERDICT_INACCURACY, TTT_FLAW_MISSED_WIN},
    {1000, 6, 850, 0, TTT_VERDICT_MISTAKE, TTT_FLAW_MISSED_WIN},
    {150, 0, 0, 7, TTT_VERDICT_INACCURACY, TTT_FLAW_LOSING_MOVE},
    {150, 0, 0, 6, TTT_VERDICT_MISTAKE, TTT_FLAW_LOSING_MOVE},
    {50, 0, 0, 6, TTT_VERDICT_MISTAKE, TTT_FLAW_LOSING_MOVE},
    {49, 0, 0, 6, TTT_VERDICT_INACCURACY, TTT_FLAW_NONE},
    {49, 0, 0, 7, TTT_VERDICT_GOOD, TTT_FLAW_NONE},
    {150, 0, 0, 2, TTT_VERDICT_BLUNDER, TTT_FLAW_MISSED_BLOCK},
    {0, 4, 0, 2, TTT_VERDICT_INACCURACY, TTT_FLAW_MISSED_BLOCK},
};

static struct ttt_ranked_move made_up(int16_t cell, int16_t score, int16_t plies)
{
    struct ttt_ranked_move move = {.score = score, .length = 2, .variation = {cell, 2}};
    if (plies > 0)
        ttt_ranked_prove(&move, score > 0 ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS, plies);
    return move;
}

START_TEST(each_verdict_begins_where_the_header_says)
{
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_FREESTYLE), "");
    struct ttt_ranked_move best = made_up(0, borders[_i].best, borders[_i].best_plies);
    struct ttt_ranked_move played = made_up(1, borders[_i].played, borders[_i].played_plies);
    struct ttt_grade grade = ttt_grade_move(game, &best, &played, TTT_UNLIMITED);
    ck_assert_int_eq(grade.verdict, borders[_i].verdict);
    ck_assert_int_eq(grade.flaws & -grade.flaws, borders[_i].flaw ? 1 << borders[_i].flaw : 0);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(an_idle_move_in_an_even_game_gets_an_estimate)
{
    ttt_game *game = game_after(FIFTEEN(_i ? TTT_RULE_RENJU : 0), "l12 i13 h11 j11 k10");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 40000, 1);
    int idle = _i ? TTT_PASS : ttt_game_parse_cell(game, "a1");
    ck_assert_int_ge(ttt_engine_judge(engine, game, idle), TTT_VERDICT_INACCURACY);
    ck_assert_int_eq(info(engine, TTT_INFO_OUTCOME), TTT_OUTCOME_UNKNOWN);
    ck_assert_int_le(ttt_engine_judge(engine, game, (int)info(engine, TTT_INFO_CELL)),
                     TTT_VERDICT_GOOD);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_restriction_holds_at_every_level_until_it_is_lifted)
{
    static const struct settings games[] = {
        {3, 3, 3, 0}, {15, 15, 5, TTT_RULE_RENJU}, {15, 15, 5, TTT_RULE_LAST_REPLY}};
    ttt_game *game = game_after(games[_i], _i ? "h8 a15 i8 o13 j8 e2 k8" : "b2 a3 b1");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 2000, 1);
    const int32_t cells[] = {0, 6, 2, 6, TTT_MAX_CELLS - 1}, wild[] = {2, TTT_MAX_CELLS};
    ck_assert_int_eq(ttt_engine_restrict(engine, cells, 5), TTT_OK);
    ck_assert_int_eq(ttt_engine_restrict(engine, wild, 2), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_engine_restrict(engine, NULL, 1), TTT_E_ARGUMENT);
    for (int level = TTT_LEVEL_EASY; level <= TTT_LEVEL_BEST; level++) {
        ttt_engine_set(engine, TTT_OPT_LEVEL, level);
        int cell = ttt_engine_choose(engine, game);
        ck_assert(cell == 2 || cell == 6);
    }
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 9), 2);
    ck_assert_int_eq(ttt_engine_info(engine, 1, TTT_INFO_OUTCOME), TTT_OUTCOME_LOSS);

    ck_assert_int_eq(ttt_engine_restrict(engine, cells, 1), TTT_OK);
    ck_assert_int_eq(ttt_engine_choose(engine, game), TTT_E_STATE);
    ck_assert_int_eq(ttt_engine_restrict(engine, NULL, 0), TTT_OK);
    ck_assert(is_among(game, ttt_engine_choose(engine, game), _i ? "g8 l8" : "b3"));

    /* The other tasks pay it no heed, even when it leaves no legal move. */
    ck_assert_int_eq(ttt_engine_restrict(engine, cells, 1), TTT_OK);
    ck_assert_int_ge(ttt_engine_solve(engine, game), 0);
    ck_assert_int_ge(ttt_engine_judge(engine, game, 2), 0);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_puzzle_has_one_quickest_solution)
{
    ttt_game *one_way = game_set_up(FIFTEEN(0), "e8 f8 g8 h9 h10", "d8 a1 a15 o1 o15", TTT_X);
    ttt_game *two_ways = game_set_up(FIFTEEN(0), "e8 f8 g8", "a1 a15 o1", TTT_X);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    ttt_engine_set(engine, TTT_OPT_DEPTH, 5);
    ck_assert_int_eq(ttt_engine_check_puzzle(engine, one_way), 5);
    ck_assert(best_is(engine, one_way, "h8") && variation_wins(engine, 0, one_way, TTT_X));
    ck_assert_int_eq(ttt_engine_check_puzzle(engine, two_ways), 0);
    ttt_engine_set(engine, TTT_OPT_DEPTH, 4);
    ck_assert_int_eq(ttt_engine_check_puzzle(engine, one_way), 0);
    ck_assert_int_eq(info(engine, TTT_INFO_DONE), 1);

    ttt_engine_set(engine, TTT_OPT_DEPTH, 5);
    ttt_engine_set(engine, TTT_OPT_NODES, 1);
    ck_assert_int_eq(ttt_engine_check_puzzle(engine, one_way), 0);
    ck_assert_int_eq(info(engine, TTT_INFO_DONE), 0);
    ttt_engine_set(engine, TTT_OPT_NODES, TTT_UNLIMITED);
    ck_assert_int_eq(ttt_engine_resume(engine), 5);
    ttt_engine_destroy(engine);
    ttt_game_destroy(one_way);
    ttt_game_destroy(two_ways);
}
END_TEST

START_TEST(a_referees_stones_and_an_opening_rules_are_preset)
{
    static const char text[] = "(;GM[4]SZ[15];B[hh]MT[0];W[ii]"
                               "(;B[gg]MT[0];W[ff]MT[7];B[ee]MT[0];W[dd]MT[9])(;B[aa];W[bb]))";
    ttt_record *record = ttt_record_create();
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_SGF, text, sizeof text - 1), 2);
    ck_assert_int_eq(ttt_record_preset_moves(record, ttt_record_leaf(record, 0)), 3);
    ck_assert_int_eq(ttt_record_preset_moves(record, ttt_record_child(record, TTT_NO_NODE)), 3);
    ck_assert_int_eq(ttt_record_preset_moves(record, ttt_record_leaf(record, 1)), 0);
    ck_assert_int_eq(ttt_record_preset_moves(record, TTT_NO_NODE), TTT_E_ARGUMENT);

    static const char ruled[] =
        "(;GM[4]SZ[15]RU[Soosyrv-8];B[hh];W[hg];B[ig];W[gi];B[jj];W[aa];B[bb])"
        "(;GM[4]SZ[15];B[hh];W[hg];B[jf]KA[swap2 h8 h9 j10 swap];W[ig])"
        "(;GM[4]SZ[15]RU[RIF];B[hh];W[hg])(;GM[4]SZ[15]RU[renju];B[hh])";
    static const int stones[] = {5, 3, 2, 0};
    ck_assert_int_eq(ttt_record_read(record, TTT_FORMAT_SGF, ruled, sizeof ruled - 1), 4);
    for (int game = 0; game < 4; game++)
        ck_assert_int_eq(ttt_record_preset_moves(record, ttt_record_leaf(record, game)),
                         stones[game]);
    ttt_record_destroy(record);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("coach");
    TCase *tests = tcase_create("coach");
    tcase_add_loop_test(tests, a_bound_is_told_from_the_shortest_win, 0, 2);
    tcase_add_test(tests, choosing_spends_nothing_on_the_shortest_win);
    tcase_add_test(tests, a_later_rank_has_the_bound_of_its_own_move);
    tcase_add_test(tests, no_win_in_three_is_told_from_no_budget);
    tcase_add_loop_test(tests, each_kind_of_proof_finds_only_its_own_wins, TTT_PROOF_ANY,
                        TTT_PROOF_VCT + 1);
    tcase_add_loop_test(tests, the_shortest_win_is_of_the_kind_that_was_asked_for, TTT_PROOF_ANY,
                        TTT_PROOF_VCT + 1);
    tcase_add_loop_test(tests, a_line_at_hand_is_a_proven_win_at_every_level, 0, 2);
    tcase_add_test(tests, a_move_by_rule_of_thumb_scores_500_however_good);
    tcase_add_test(tests, with_no_time_a_defence_is_still_made);
    tcase_add_loop_test(tests, plain_faults_are_named, 0, sizeof graded / sizeof *graded);
    tcase_add_loop_test(tests, each_verdict_begins_where_the_header_says, 0,
                        sizeof borders / sizeof *borders);
    tcase_add_loop_test(tests, an_idle_move_in_an_even_game_gets_an_estimate, 0, 2);
    tcase_add_loop_test(tests, a_restriction_holds_at_every_level_until_it_is_lifted, 0, 3);
    tcase_add_test(tests, a_puzzle_has_one_quickest_solution);
    tcase_add_test(tests, a_referees_stones_and_an_opening_rules_are_preset);
    suite_add_tcase(suite, tests);
    return suite;
}
