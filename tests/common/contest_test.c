/* Clocks, which the test runs forward by setting back the time at which a turn began. */
#include "../../examples/common/contest.h"
#include "../rules/play.h"

/* What passes for real between two lines of a test, on a very busy machine. */
#define SLACK_MS 5000
#define MINUTE 60000

static ttt_game *game;
static struct contest *contest;

static void begin(int opening, const char *clock)
{
    struct terms terms = {.opening = opening};
    game = new_game(15, 15, 5, TTT_RULE_RENJU);
    contest = contest_create();
    ck_assert(parse_clock(clock, &terms.clock));
    expect_eq(contest_start(contest, game, terms), TTT_OK);
}

static void end(void)
{
    contest_destroy(contest);
    ttt_game_destroy(game);
}

static void act_after(int minutes, const char *name)
{
    contest->since_ms -= minutes * MINUTE;
    expect_eq(contest_call_time(contest, game), false);
    expect_eq(contest_act(contest, game, ttt_opening_parse_action(contest->opening, name)), TTT_OK);
}

static void expect_minutes(int x_minutes, int o_minutes)
{
    expect_eq((contest_time(contest, game, TTT_X) + SLACK_MS) / MINUTE, x_minutes);
    expect_eq((contest_time(contest, game, TTT_O) + SLACK_MS) / MINUTE, o_minutes);
}

START_TEST(clocks_are_read_and_named)
{
    static const char *const clocks[][3] = {
        {"10+5", "10+5", "10 min + 5 s"},
        {" 0.5 + .25\n", "0.5+0.25", "30 s + 0.25 s"},
        {"90", "90", "90 min"},
        {"30s/Move", "30/move", "30 s a move"},
        {"30/move, 10+0", "10,30/move", "10 min, 30 s a move"},
        {"None", "none", ""},
    };
    static const char *const faulty[] = {"",    "0",     "-5",  "+5",    "10+",
                                         "1e3", "10,20", "10x", "20000", "99999999999999999999"};
    struct terms terms = {0};
    for (int i = 0; i < COUNT(clocks); i++) {
        ck_assert(parse_clock(clocks[i][0], &terms.clock));
        struct phrase name = clock_name(terms.clock), words = describe_terms(terms);
        ck_assert_str_eq(name.text, clocks[i][1]);
        ck_assert_str_eq(words.text, clocks[i][2]);
    }
    for (int i = 0; i < COUNT(faulty); i++)
        ck_assert_msg(!parse_clock(faulty[i], &terms.clock), "%s", faulty[i]);
}
END_TEST

START_TEST(a_turn_gains_one_increment_and_a_clock_follows_its_player)
{
    begin(TTT_OPENING_SWAP2, "100+60");
    act_after(5, "h8");
    act_after(5, "h9");
    expect_minutes(90, 100);
    act_after(5, "j10");
    expect_minutes(86, 100);
    act_after(30, "swap");
    expect_minutes(71, 86);
    act_after(6, "a1");
    expect_minutes(71, 81);

    expect_eq(contest_undo(contest, game), TTT_OK);
    expect_eq(contest_undo(contest, game), TTT_OK);
    expect_minutes(86, 100);
    expect_eq(contest_turn(contest, game), TTT_O);
    expect_eq(moves_played(game), 3);
    end();
}
END_TEST

START_TEST(the_time_for_a_move_covers_a_whole_turn)
{
    begin(TTT_OPENING_SWAP2, "600/move");
    act_after(4, "h8");
    expect_minutes(6, 10);
    contest->since_ms -= 6 * MINUTE;
    expect_eq(contest_call_time(contest, game), true);
    expect_result(game, TTT_O, TTT_END_TIMEOUT); /* though a white stone was due */
    expect_minutes(0, 10);
    expect_eq(contest_undo(contest, game), TTT_OK);
    expect_eq(contest_step(contest, game), TTT_STEP_PLACE);
    end();
}
END_TEST

START_TEST(sudden_death_ends_the_game)
{
    begin(TTT_OPENING_NONE, "10");
    act_after(9, "h8");
    act_after(9, "h9");
    contest->since_ms -= MINUTE;
    expect_eq(contest_call_time(contest, game), true);
    expect_result(game, TTT_O, TTT_END_TIMEOUT);
    end();
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("contest", clocks_are_read_and_named,
                 a_turn_gains_one_increment_and_a_clock_follows_its_player,
                 the_time_for_a_move_covers_a_whole_turn, sudden_death_ends_the_game);
}
