/* The time that ttt_engine_choose_action takes, on a clock that moves only when it is read. */
#include "../../lib/base/system.h"
#include "act.h"

static int64_t now_us, tick_us;

/* Takes the place of the library's clock. */
int64_t ttt_clock_us(void)
{
    return now_us += tick_us;
}

/* Takes the engine's actions until the step changes, and returns how long that took. */
static int64_t ms_for_step(int rule, const char *actions, int time_ms)
{
    ttt_opening *opening = opening_after(rule, actions);
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_SEED, 1);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, time_ms);
    int64_t start_us = now_us;
    for (int step = step_of(opening); step_of(opening) == step;)
        expect_eq(ttt_opening_act(opening, ttt_engine_choose_action(engine, opening)), TTT_OK);
    ttt_engine_destroy(engine);
    ttt_opening_destroy(opening);
    return (now_us - start_us) / 1000;
}

START_TEST(with_no_limit_a_step_takes_ten_seconds)
{
    tick_us = 5000;
    int64_t ms = ms_for_step(TTT_OPENING_SWAP2, "h8 h9 j10", TTT_UNLIMITED);
    ck_assert_int_ge(ms, 9000);
    ck_assert_int_le(ms, 10500);
}
END_TEST

START_TEST(ten_offers_share_the_time_of_one_step)
{
    tick_us = 200;
    int64_t ms = ms_for_step(TTT_OPENING_TARAGUCHI10, "h8 keep i9 keep j6 keep k5 offer", 1000);
    ck_assert_int_ge(ms, 900);
    ck_assert_int_le(ms, 1050);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("opening time", with_no_limit_a_step_takes_ten_seconds,
                 ten_offers_share_the_time_of_one_step);
}
