/* The engine in a match, on a clock that moves only when it is read. */
#include "../../lib/base/system.h"
#include "matches.h"

static int64_t now_us;

/* Takes the place of the library's clock. */
int64_t ttt_clock_us(void)
{
    return now_us += 2000;
}

static ttt_engine *new_engine(int level, int seed)
{
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_LEVEL, level);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    if (seed >= 0)
        ttt_engine_set(engine, TTT_OPT_SEED, seed);
    return engine;
}

/* Returns the milliseconds that it took. */
static int take_action(ttt_engine *engine, ttt_match *match)
{
    int64_t start_us = now_us;
    int seat = ttt_match_actor(match), action = ttt_engine_choose_in_match(engine, match);
    int ms = (int)((now_us - start_us) / 1000);
    ttt_match_pass_time(match, ms);
    expect_eq(ttt_match_act(match, seat, action), TTT_OK);
    return ms;
}

START_TEST(it_never_loses_on_time_and_uses_what_it_has)
{
    static const char *const clocks[] = {"0.2", "0.05+0.2", "0.5/move"};
    static const int rules[] = {TTT_OPENING_NONE, TTT_OPENING_SWAP2, TTT_OPENING_SOOSYRV8,
                                TTT_OPENING_TARAGUCHI10};
    ttt_engine *engine = new_engine(TTT_LEVEL_BEST, 1);
    for (int i = 0; i < COUNT(clocks) * COUNT(rules); i++) {
        ttt_match *match = new_match(rules[i / COUNT(clocks)], clocks[i % COUNT(clocks)]);
        int ms = 0;
        for (int count = 0; count < 24 && ttt_match_actor(match) >= 0; count++)
            ms += take_action(engine, match);
        ck_assert_int_gt(ms, SECOND);
        ttt_match_destroy(match);
    }
    expect_eq(ttt_engine_get(engine, TTT_OPT_TIME_MS), TTT_UNLIMITED);
    expect_eq(ttt_engine_get(engine, TTT_OPT_TIME_LEFT_MS), TTT_UNLIMITED);
    ttt_engine_destroy(engine);
}
END_TEST

START_TEST(its_own_limit_holds_under_a_long_clock)
{
    ttt_engine *engine = new_engine(TTT_LEVEL_BEST, 1);
    ttt_match *match = new_match(TTT_OPENING_NONE, "60,60/move");
    act_every(match, 0, "h8 i9");
    ttt_engine_set(engine, TTT_OPT_TIME_MS, 100);
    ck_assert_int_le(take_action(engine, match), 130);
    ttt_match_resign(match, 0);
    expect_eq(ttt_engine_choose_in_match(engine, match), TTT_E_FINISHED);
    ttt_match_destroy(match);
    ttt_engine_destroy(engine);
}
END_TEST

/* A game of random moves, by `kept` or else by a new engine for each. */
static struct match_text play_game(ttt_engine *kept, int seed)
{
    ttt_match *match = ttt_match_create();
    while (ttt_match_actor(match) >= 0) {
        ttt_engine *engine = new_engine(TTT_LEVEL_EASY, seed);
        take_action(kept ? kept : engine, match);
        ttt_engine_destroy(engine);
    }
    struct match_text text = text_of(match);
    ttt_match_destroy(match);
    return text;
}

enum {
    GAMES = 100
};

static int count_distinct(const struct match_text *games)
{
    int distinct = 0;
    for (int i = 0; i < GAMES; i++) {
        int first = 0;
        while (strcmp(games[first].text, games[i].text) != 0)
            first++;
        distinct += first == i;
    }
    return distinct;
}

START_TEST(a_new_engine_for_each_move_plays_as_one_that_is_kept)
{
    static struct match_text games[GAMES];
    for (int seed = 0; seed < GAMES; seed++) {
        ttt_engine *kept = new_engine(TTT_LEVEL_EASY, seed);
        games[seed] = play_game(NULL, seed);
        struct match_text by_kept = play_game(kept, seed);
        ck_assert_str_eq(by_kept.text, games[seed].text);
        ttt_engine_destroy(kept);
    }
    ck_assert_int_ge(count_distinct(games), 95);
}
END_TEST

START_TEST(without_a_seed_a_rematch_is_another_game)
{
    static struct match_text games[GAMES];
    ttt_engine *kept = new_engine(TTT_LEVEL_EASY, -1);
    for (int i = 0; i < GAMES; i++)
        games[i] = play_game(kept, -1);
    ck_assert_int_ge(count_distinct(games), 90);
    ttt_engine_destroy(kept);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("engine in a match", it_never_loses_on_time_and_uses_what_it_has,
                 its_own_limit_holds_under_a_long_clock,
                 a_new_engine_for_each_move_plays_as_one_that_is_kept,
                 without_a_seed_a_rematch_is_another_game);
}
