/* What a review and a verdict say of games that people might play. */
#include <stdbool.h>
#include <string.h>

#include "reviews.h"

/* Each is the last move of its game, which is graded by a review and by judge on any budget. */
static const struct {
    struct settings settings;
    const char *moves, *last;
    int flaws, threat;
    const char *words;
} faults[] = {
    {{15, 15, 5, 0},
     "h8 h9 i8 g10 j8",
     "a1",
     FLAW(IGNORED_THREAT),
     TTT_THREAT_OPEN_FOUR,
     ": it ignores Black's open three, and loses in 2. Best was "},
    {{15, 15, 5, TTT_RULE_RENJU},
     "a1 h8 o1 i9 a15 k11",
     "o15",
     FLAW(IGNORED_THREAT),
     TTT_THREAT_OPEN_FOUR,
     ": it ignores White's open three, and loses in 2."},
    {{15, 15, 5, 0},
     "h8 g8 i8 h9 j8 g9 k8",
     "c3",
     FLAW(MISSED_BLOCK),
     TTT_THREAT_WIN,
     ": it ignores Black's four, and loses at once. Best was l8."},
    {{7, 6, 4, TTT_RULE_GRAVITY},
     "a1 g1 a2 g2 a3 g3",
     "d1",
     FLAW(MISSED_WIN) | FLAW(MISSED_BLOCK) | FLAW(LOSING_MOVE),
     TTT_THREAT_WIN,
     "Blunder: it misses a win in 1, ignores Yellow's threat to win, and loses at once. "
     "Best was column 1."},
    {{7, 6, 4, TTT_RULE_GRAVITY},
     "d1 d2 c1",
     "c2",
     FLAW(IGNORED_THREAT),
     TTT_THREAT_OPEN_FOUR,
     " ignores Red's threat to fork, and loses in 2."},
    {{3, 3, 3, 0},
     "b2 a3 b1",
     "c1",
     FLAW(MISSED_BLOCK) | FLAW(LOSING_MOVE),
     TTT_THREAT_WIN,
     "Blunder: it ignores X's threat to win, and loses at once. Best was b3."},
};

static void check_words(const char *verdict, const char *words)
{
    ck_assert_msg(strstr(verdict, words), "\"%s\" lacks \"%s\"", verdict, words);
}

START_TEST(a_fault_is_named_with_its_threat_on_any_budget)
{
    ttt_game *game = game_after(faults[_i].settings, faults[_i].moves);
    int cell = ttt_game_parse_cell(game, faults[_i].last), flaws = faults[_i].flaws;
    for (int64_t nodes = 0; nodes < 20000; nodes = 30 * nodes + 10) {
        ttt_engine *engine = engine_with(TTT_LEVEL_BEST, nodes, 1);
        ck_assert_int_ge(ttt_engine_judge(engine, game, cell), TTT_VERDICT_INACCURACY);
        ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_FLAWS) & flaws, flaws);
        ck_assert_int_le(ttt_engine_info(engine, 0, TTT_INFO_FLAW), TTT_FLAW_LOSING_MOVE);
        ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_THREAT), faults[_i].threat);
        check_words(verdict_on(engine, TTT_JUDGED_MOVE), faults[_i].words);
        int threat_cell = (int)ttt_engine_info(engine, 0, TTT_INFO_THREAT_CELL);
        uint8_t threats[TTT_MAX_CELLS];
        ttt_game_threats(game, TTT_X + TTT_O - ttt_game_turn(game), threats, sizeof threats);
        ck_assert_int_eq(threats[threat_cell], faults[_i].threat);

        ttt_game_move(game, cell);
        int move = ttt_game_history(game, NULL, 0);
        begin_review(engine, game, move - 1);
        ck_assert_int_eq(review_says(engine, move, TTT_REVIEW_FLAWS) & flaws, flaws);
        ck_assert_int_eq(threats[review_says(engine, move, TTT_REVIEW_THREAT_CELL)],
                         review_says(engine, move, TTT_REVIEW_THREAT));
        check_words(verdict_on(engine, move), faults[_i].words);
        ck_assert_int_eq(review_says(engine, move, TTT_REVIEW_PUZZLE_PLIES),
                         !!(flaws & FLAW(MISSED_WIN)));
        ttt_game_undo(game);
        ttt_engine_destroy(engine);
    }
    ttt_game_destroy(game);
}
END_TEST

START_TEST(an_open_four_that_is_not_even_blocked_is_a_missed_block)
{
    ttt_game *game =
        game_after(FIFTEEN(0), _i ? "h8 a1 i8 a3 j8 a5 k8 g8" : "h8 a1 i8 a3 j8 a5 k8 o1");
    ttt_engine *engine = reviewed(game, 7, 10, TTT_UNLIMITED);
    ck_assert_int_eq(review_says(engine, 8, TTT_REVIEW_FLAWS), _i ? 0 : FLAW(MISSED_BLOCK));
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_horizon_forgives_only_what_lies_past_it)
{
    ttt_game *game = game_after(TIC_TAC_TOE, "b2");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 20000, 1);
    for (int horizon = 1; horizon < 9; horizon++) {
        ttt_engine_set(engine, TTT_OPT_HORIZON, horizon);
        ck_assert_int_eq(ttt_engine_judge(engine, game, 1),
                         horizon < 6 ? TTT_VERDICT_GOOD : TTT_VERDICT_BLUNDER);
    }
    ttt_game_destroy(game);

    game = game_after(FOUR_IN_A_ROW, "");
    ttt_engine_set(engine, TTT_OPT_HORIZON, ttt_level_horizon(TTT_LEVEL_HARD));
    for (int column = 0; column < 7; column++)
        ck_assert_int_le(ttt_engine_judge(engine, game, ttt_game_drop_cell(game, column)),
                         TTT_VERDICT_GOOD);
    ck_assert_int_eq(ttt_level_horizon(TTT_LEVEL_HARD + 1), TTT_UNLIMITED);
    ck_assert_int_eq(ttt_level_horizon(TTT_LEVEL_BEST + 1), TTT_E_ARGUMENT);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

/* O's first move loses in six plies, and the second leaves a line unblocked. */
START_TEST(under_a_horizon_the_fault_that_could_be_seen_decides)
{
    ttt_game *game = game_after(TIC_TAC_TOE, "b2 b1 a1 a2 c3");
    ttt_engine *engine = reviewed(game, 0, 100, _i ? 2 : TTT_UNLIMITED);
    ck_assert_int_eq(review_says(engine, 0, TTT_REVIEW_DECIDING_MOVE), _i ? 4 : 2);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

static const struct {
    const char *moves;
    int preset, resigns, decision;
    const char *words;
} decisions[] = {
    {"b2 b1 a1 c3 a3 a2 c1", 0, 0, TTT_DECISION_MOVE, "O lost the game with move 2, b1."},
    {"b2 b1", 0, TTT_O, TTT_DECISION_MOVE, "O lost the game with move 2, b1."},
    {"b2 b1 a1 c3 a3 a2 c1", 2, 0, TTT_DECISION_OPENING, "O was lost from the opening."},
    {"b2 b1 a1 c3 a3 a2 c1", 99, 0, TTT_DECISION_OPENING, "O was lost from the opening."},
    {"b2 b1", 0, TTT_X, TTT_DECISION_OFF_BOARD, "X was not lost on the board, but resigned."},
    {"", 0, TTT_O, TTT_DECISION_OFF_BOARD, "O was not lost on the board, but resigned."},
    {"b2 b1", 0, 0, TTT_DECISION_NONE, "The game is not over."},
    {"b2 a3 c3 a1 a2 c2 b1 b3 c1", 0, 0, TTT_DECISION_NONE, "The game was drawn."},
};

START_TEST(a_review_says_what_decided_the_game)
{
    ttt_game *game = game_after(TIC_TAC_TOE, decisions[_i].moves);
    if (decisions[_i].resigns)
        ttt_game_end(game, TTT_X + TTT_O - decisions[_i].resigns, TTT_END_RESIGNED);
    ttt_engine *engine = reviewed(game, decisions[_i].preset, 100, TTT_UNLIMITED);
    ck_assert_int_eq(review_says(engine, 0, TTT_REVIEW_DECISION), decisions[_i].decision);
    ck_assert_str_eq(verdict_on(engine, TTT_WHOLE_GAME), decisions[_i].words);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_first_stone_in_the_centre_is_no_lost_opening)
{
    ttt_game *game = game_after(FIFTEEN(0), "h8 a1 i8 a3 j8 a5 k8 g8 l8");
    ttt_engine *engine = reviewed(game, 0, 1000 << 2 * _i, TTT_UNLIMITED);
    ck_assert_int_eq(review_says(engine, 0, TTT_REVIEW_DECIDING_MOVE), 2);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(the_stones_of_an_opening_rule_get_no_verdict)
{
    ttt_game *game = game_after(FIFTEEN(0), "");
    ttt_match *match = ttt_match_create();
    ttt_match_start(match, game, TTT_OPENING_SWAP2, TTT_UNLIMITED, 0, TTT_UNLIMITED);
    static const char *const actions[] = {"h8", "h9", "j10", "swap", "i9", "i8"};
    for (int i = 0; i < 6; i++)
        ck_assert_int_eq(
            ttt_match_act(match, ttt_match_actor(match), ttt_match_parse_action(match, actions[i])),
            TTT_OK);
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 100, 1);
    ck_assert_int_eq(review_says(engine, 0, TTT_REVIEW_PROGRESS), TTT_E_STATE);
    ck_assert_int_eq(ttt_engine_review(engine, match, 0), 5);
    for (int move = 1; move <= 6; move++)
        ck_assert_int_eq(review_says(engine, move, TTT_REVIEW_VERDICT) >= 0,
                         move == 4 || move == 5);
    ttt_engine_destroy(engine);
    ttt_match_destroy(match);
    ttt_game_destroy(game);
}
END_TEST

static int cancel(void *unused)
{
    (void)unused;
    return 1;
}

/* The second engine has another seed, more memory, a past, and slices that are as short as any. */
START_TEST(a_review_is_the_same_however_it_was_made)
{
    ttt_game *game = _i ? game_after(FOUR_IN_A_ROW, "a1 d1 g1 d2 d3 c1 b1 e1 f1 c2 c3 e2 b2 f2")
                        : game_after(FIFTEEN(0), "h8 h9 i9 g7 j8 i8 g10 j7 k7 h10 h7 i11 l6");
    ttt_engine *whole = reviewed(game, 0, 8000, TTT_UNLIMITED);
    ttt_engine *sliced = engine_with(TTT_LEVEL_EASY, 8000, 2);
    ttt_engine_set(sliced, TTT_OPT_MEMORY, 32 << 20);
    begin_review(sliced, game, 5);
    ttt_engine_set(sliced, TTT_OPT_TIME_MS, 0);
    ttt_engine_on_progress(sliced, cancel, NULL);
    begin_review(sliced, game, 0);
    ck_assert_int_eq(ttt_engine_describe_verdict(sliced, TTT_WHOLE_GAME, NULL, 0), TTT_E_STATE);
    for (int progress = 0; !ttt_engine_info(sliced, 0, TTT_INFO_DONE);) {
        ck_assert_int_ge(review_says(sliced, 0, TTT_REVIEW_PROGRESS), progress);
        progress = review_says(sliced, 0, TTT_REVIEW_PROGRESS);
        ck_assert_int_lt(progress, 1000);
        ck_assert_int_gt(ttt_engine_resume(sliced), 0);
    }
    int moves = ttt_game_history(game, NULL, 0);
    int64_t nodes = ttt_engine_info(whole, 0, TTT_INFO_NODES);
    ck_assert_int_eq(ttt_engine_info(sliced, 0, TTT_INFO_NODES), nodes);
    ck_assert_int_le(nodes, 8100 * moves);

    /* It outlasts other searches, too. */
    ttt_game_undo(game);
    ck_assert_int_ge(ttt_engine_analyze(sliced, game, 2), 1);
    for (int move = 1; move <= moves; move++)
        for (int key = TTT_REVIEW_VERDICT; key <= TTT_REVIEW_DECIDING_MOVE; key++)
            for (int rank = 0; rank < 2; rank++)
                ck_assert_int_eq(ttt_engine_review_info(sliced, move, rank, key),
                                 ttt_engine_review_info(whole, move, rank, key));
    ttt_engine_destroy(whole);
    ttt_engine_destroy(sliced);
    ttt_game_destroy(game);
}
END_TEST

/* The moves are random, but none may make a line. */
START_TEST(the_longest_game_is_reviewed)
{
    ttt_game *game = game_after((struct settings){5, 5, 4, TTT_RULE_VANISHING}, "");
    for (unsigned turn = 1; ttt_game_history(game, NULL, 0) < TTT_MAX_HISTORY;) {
        turn = turn * 1103515245 + 12345;
        if (ttt_game_move(game, (int)(turn >> 16) % 25) == TTT_OK && ttt_game_winner(game))
            ttt_game_undo(game);
    }
    ttt_engine *engine = reviewed(game, 0, 20, TTT_UNLIMITED);
    for (int move = 1; move <= TTT_MAX_HISTORY; move++)
        verdict_on(engine, move);
    ttt_record *record = ttt_record_create();
    ttt_record_add(record, game);
    ck_assert_int_eq(ttt_record_annotate(record, ttt_record_leaf(record, 0), engine), TTT_OK);
    ck_assert_int_gt(ttt_record_count(record), 1);
    ttt_record_destroy(record);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

static const struct {
    struct settings settings;
    const char *moves, *side, *move, *three, *result;
} wordings[] = {
    {{3, 3, 3, 0}, "a1 b1 a2 b2 a3", "O", "a3", "threat to fork", "X wins with three in a row"},
    {{3, 3, 3, TTT_RULE_MISERE},
     "a1 b1 a2 b2 a3",
     "O",
     "a3",
     "threat to fork",
     "O wins: X made three in a row"},
    {{7, 6, 4, TTT_RULE_GRAVITY},
     "b1 c1 b2 c2 b3 c3 b4",
     "Yellow",
     "2",
     "threat to fork",
     "Red wins with four in a row"},
    {{15, 15, 5, TTT_RULE_RENJU},
     "pass pass",
     "White",
     "pass",
     "open three",
     "Draw: both sides passed"},
    {{19, 19, 6, 0}, "k10", "White", "k10", "open four", ""},
    {{9, 9, 3, TTT_RULE_ULTIMATE}, "e5", "O", "e5", "threat to fork", ""},
};

START_TEST(each_game_has_its_own_words)
{
    ttt_game *game = game_after(wordings[_i].settings, wordings[_i].moves);
    char text[64];
    ttt_game_mark_name(game, TTT_O, text, sizeof text);
    ck_assert_str_eq(text, wordings[_i].side);
    ttt_game_move_name(game, ttt_game_last_move(game), text, sizeof text);
    ck_assert_str_eq(text, wordings[_i].move);
    ttt_game_threat_name(game, TTT_THREAT_THREE, text, sizeof text);
    ck_assert_str_eq(text, wordings[_i].three);
    ttt_game_describe_result(game, text, sizeof text);
    ck_assert_str_eq(text, wordings[_i].result);
    ck_assert_int_eq(ttt_game_mark_name(game, TTT_NONE, text, sizeof text), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_game_move_name(game, -1, text, sizeof text), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_game_threat_name(game, TTT_THREAT_WIN + 1, NULL, 0), TTT_E_ARGUMENT);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_loss_off_the_board_says_how_it_came)
{
    ttt_game *game = game_after(TIC_TAC_TOE, "b2 b1");
    ttt_game_end(game, TTT_O, _i ? TTT_END_TIMEOUT : TTT_END_AGREED);
    ttt_engine *engine = reviewed(game, 0, 100, TTT_UNLIMITED);
    ck_assert_str_eq(verdict_on(engine, TTT_WHOLE_GAME),
                     _i ? "X was not lost on the board, but ran out of time."
                        : "X was not lost on the board.");
    char text[64];
    ttt_game_describe_result(game, text, sizeof text);
    ck_assert_str_eq(text, _i ? "O wins: X ran out of time" : "O wins");
    ttt_game_undo(game);
    ttt_game_end(game, TTT_NONE, TTT_END_AGREED);
    ttt_game_describe_result(game, text, sizeof text);
    ck_assert_str_eq(text, "Draw by agreement");
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("review");
    TCase *tests = tcase_create("review");
    tcase_add_loop_test(tests, a_fault_is_named_with_its_threat_on_any_budget, 0,
                        sizeof faults / sizeof *faults);
    tcase_add_loop_test(tests, a_loss_off_the_board_says_how_it_came, 0, 2);
    tcase_add_loop_test(tests, an_open_four_that_is_not_even_blocked_is_a_missed_block, 0, 2);
    tcase_add_test(tests, a_horizon_forgives_only_what_lies_past_it);
    tcase_add_loop_test(tests, under_a_horizon_the_fault_that_could_be_seen_decides, 0, 2);
    tcase_add_loop_test(tests, a_review_says_what_decided_the_game, 0,
                        sizeof decisions / sizeof *decisions);
    tcase_add_loop_test(tests, a_first_stone_in_the_centre_is_no_lost_opening, 0, 4);
    tcase_add_test(tests, the_stones_of_an_opening_rule_get_no_verdict);
    tcase_add_loop_test(tests, a_review_is_the_same_however_it_was_made, 0, 2);
    tcase_add_test(tests, the_longest_game_is_reviewed);
    tcase_add_loop_test(tests, each_game_has_its_own_words, 0, sizeof wordings / sizeof *wordings);
    suite_add_tcase(suite, tests);
    return suite;
}
