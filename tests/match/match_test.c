/* Known answers for a match's start, its clocks and their names. model_test.c has random ones. */
#include "matches.h"

START_TEST(a_new_match_is_tic_tac_toe_under_way)
{
    ttt_match *match = ttt_match_create();
    expect_eq(ttt_match_legal_actions(match, NULL, 0), 9);
    expect_for_seats(match, TTT_MATCH_MARK, TTT_X, TTT_O);
    act_every(match, TTT_UNLIMITED, "a1 b1 a2 b2 a3");
    expect_for_seats(match, TTT_MATCH_OUTCOME, TTT_OUTCOME_WIN, TTT_OUTCOME_LOSS);
    expect_for_seats(match, TTT_MATCH_TURN_LEFT_MS, TTT_UNLIMITED, TTT_UNLIMITED);
    ttt_match_destroy(match);
}
END_TEST

START_TEST(a_match_goes_on_from_a_game_and_seat_0_is_who_began_it)
{
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_FREESTYLE);
    set_up(game, "a1", "-", TTT_O);
    expect_eq(play(game, "b2 c3 a3"), TTT_OK);
    ttt_match *match = match_from(game, TTT_OPENING_NONE, "1+5");
    expect_for_seats(match, TTT_MATCH_MARK, TTT_O, TTT_X);
    expect_for_seats(match, TTT_MATCH_TIME_LEFT_MS, MINUTE, MINUTE);
    expect_eq(ttt_match_actor(match), 1);
    expect_eq(ttt_match_take_back(match, 1), TTT_OK);
    expect_eq(ttt_match_history(match, NULL, 0), 1);
    expect_for_seats(match, TTT_MATCH_TIME_LEFT_MS, MINUTE, MINUTE);

    ttt_game_end(game, TTT_X, TTT_END_FORFEIT);
    expect_eq(ttt_match_start(match, game, TTT_OPENING_NONE, 1, 0, 1), TTT_OK);
    expect_for_seats(match, TTT_MATCH_OUTCOME, TTT_OUTCOME_LOSS, TTT_OUTCOME_WIN);
    ttt_match_destroy(match);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(an_opening_rule_starts_on_an_empty_board)
{
    ttt_game *game = new_game(9, 9, 5, TTT_RULE_EXACT);
    set_up(game, "a1", "-", TTT_O);
    ttt_match *match = match_from(game, TTT_OPENING_SWAP2, "none");
    act_every(match, 0, "a1 b1 c1 swap");
    expect_for_seats(match, TTT_MATCH_MARK, TTT_O, TTT_X);
    ttt_opening *opening = ttt_opening_create();
    expect_eq(ttt_match_copy_opening(match, opening), TTT_OK);
    expect_eq(ttt_opening_history(opening, NULL, 0), 4);
    expect_eq(ttt_match_copy_game(match, game), TTT_OK);
    expect_eq(ttt_game_history(game, NULL, 0), 3);
    ttt_opening_destroy(opening);
    ttt_match_destroy(match);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_refused_call_changes_nothing)
{
    static const int clocks[][3] = {{0, 0, 1},          {1, -1, 1},
                                    {1, 0, 0},          {TTT_UNLIMITED, 1, 1},
                                    {1000000000, 0, 1}, {1, TTT_UNLIMITED, 1}};
    ttt_game *small = ttt_game_create();
    ttt_match *match = new_match(TTT_OPENING_SWAP2, "10+5");
    act_every(match, SECOND, "h8 h9");
    struct match_text before = text_of(match);
    for (int i = 0; i < COUNT(clocks); i++) {
        const int *ms = clocks[i];
        expect_eq(ttt_match_start(match, small, 0, ms[0], ms[1], ms[2]), TTT_E_ARGUMENT);
        expect_eq(ttt_match_set_clock(match, ms[0], ms[1], ms[2]), TTT_E_ARGUMENT);
        expect_eq(ttt_match_clock_name(ms[0], ms[1], ms[2], NULL, 0), TTT_E_ARGUMENT);
    }
    expect_eq(ttt_match_start(match, small, TTT_OPENING_SWAP2, 1, 0, 1), TTT_E_UNSUPPORTED);
    expect_eq(ttt_match_act(match, 2, 0), TTT_E_ARGUMENT);
    expect_eq(ttt_match_pass_time(match, -1), TTT_E_ARGUMENT);
    expect_eq(ttt_match_ask(match, 0, TTT_REQUEST_NONE), TTT_E_ARGUMENT);
    expect_eq(ttt_match_answer(match, 0, TTT_ANSWER_BUSY), TTT_E_ARGUMENT);
    expect_eq(ttt_match_info(match, 0, 0), TTT_E_UNSUPPORTED);
    expect_text(match, before.text);
    ttt_match_destroy(match);
    ttt_game_destroy(small);
}
END_TEST

START_TEST(a_turn_gains_one_increment_and_a_clock_follows_its_seat)
{
    ttt_match *match = new_match(TTT_OPENING_SWAP2, "100+60");
    act_every(match, 5 * MINUTE, "h8 h9");
    expect_for_seats(match, TTT_MATCH_TIME_LEFT_MS, 90 * MINUTE, 100 * MINUTE);
    act_every(match, 5 * MINUTE, "j10");
    act_every(match, 30 * MINUTE, "swap");
    act_every(match, 6 * MINUTE, "a1");
    expect_for_seats(match, TTT_MATCH_TIME_LEFT_MS, 81 * MINUTE, 71 * MINUTE);
    expect_eq(ttt_match_take_back(match, 1), TTT_OK);
    expect_for_seats(match, TTT_MATCH_TIME_LEFT_MS, 86 * MINUTE, 100 * MINUTE);

    expect_eq(ttt_match_set_clock(match, MINUTE, SECOND, TTT_UNLIMITED), TTT_OK);
    expect_for_seats(match, TTT_MATCH_TIME_LEFT_MS, MINUTE, MINUTE);
    ttt_match_destroy(match);
}
END_TEST

START_TEST(the_longest_times_do_not_overflow)
{
    ttt_match *match = ttt_match_create();
    expect_eq(ttt_match_set_clock(match, 999999999, 999999999, 999999999), TTT_OK);
    act_every(match, 1, "a1 a2 a3");
    expect_for_seats(match, TTT_MATCH_TIME_LEFT_MS, 999999999, 999999999);
    expect_eq(ttt_match_pass_time(match, TTT_UNLIMITED), TTT_OK);
    expect_for_seats(match, TTT_MATCH_TIME_LEFT_MS, 999999999, 0);
    expect_for_seats(match, TTT_MATCH_OUTCOME, TTT_OUTCOME_WIN, TTT_OUTCOME_LOSS);
    ttt_match_destroy(match);
}
END_TEST

START_TEST(clocks_are_read_and_named)
{
    static const struct {
        const char *typed, *name;
        int ms[3];
    } clocks[] = {
        {"10+5", "10+5", {600000, 5000, TTT_UNLIMITED}},
        {" 0.5 + .25\n", "0.5+0.25", {30000, 250, TTT_UNLIMITED}},
        {"90.", "90", {5400000, 0, TTT_UNLIMITED}},
        {"30s/Move", "30/move", {TTT_UNLIMITED, 0, 30000}},
        {"30/move, 10+0", "10,30/move", {600000, 0, 30000}},
        {"None", "none", {TTT_UNLIMITED, 0, TTT_UNLIMITED}},
    };
    static const char *const faulty[] = {"",
                                         "0",
                                         "-5",
                                         "+5",
                                         "10+",
                                         "1e3",
                                         "10,20",
                                         "10x",
                                         "10s",
                                         "20000",
                                         "1/move,2/move",
                                         "0/move",
                                         "10,",
                                         "none,5",
                                         "99999999999999999999"};
    char name[40];
    for (int i = 0; i < COUNT(clocks); i++) {
        const int *ms = clocks[i].ms;
        for (int key = 0; key < 3; key++)
            expect_eq(ttt_match_parse_clock(clocks[i].typed, TTT_MATCH_GAME_MS + key), ms[key]);
        ttt_match_clock_name(ms[0], ms[1], ms[2], name, sizeof name);
        ck_assert_str_eq(name, clocks[i].name);
    }
    for (int i = 0; i < COUNT(faulty); i++)
        expect_eq(ttt_match_parse_clock(faulty[i], TTT_MATCH_GAME_MS), TTT_E_SYNTAX);
    expect_eq(ttt_match_parse_clock("5", TTT_MATCH_MARK), TTT_E_UNSUPPORTED);
}
END_TEST

START_TEST(a_name_keeps_every_millisecond)
{
    char name[40];
    for (int i = 1; i <= 2 * MINUTE; i++) {
        int ms = i <= MINUTE ? i : 999999999 + i - 2 * MINUTE;
        expect_eq(ttt_match_clock_name(ms, ms, ms, name, sizeof name) < (int)sizeof name, true);
        for (int key = TTT_MATCH_GAME_MS; key <= TTT_MATCH_MOVE_MS; key++)
            expect_eq(ttt_match_parse_clock(name, key), ms);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("match", a_new_match_is_tic_tac_toe_under_way,
                 a_match_goes_on_from_a_game_and_seat_0_is_who_began_it,
                 an_opening_rule_starts_on_an_empty_board, a_refused_call_changes_nothing,
                 a_turn_gains_one_increment_and_a_clock_follows_its_seat,
                 the_longest_times_do_not_overflow, clocks_are_read_and_named,
                 a_name_keeps_every_millisecond);
}
