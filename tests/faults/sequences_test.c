/* Random calls with wild arguments. TTT_TEST_SEEDS says how many sequences to run for each part. */
#include <stdlib.h>

#include "world.h"

enum {
    CALLS = 500,
    SEEDS = 20,
};

static char succeeded[1 << 16];

/* The two documented cases of a failed call that changes something. */
static bool may_have_changed(const struct call *call, int64_t error)
{
    /* A list of defences ends when a later slice finds that there is no threat. */
    if (calls_function(call->source, "ttt_engine_resume"))
        return error == TTT_E_STATE && ttt_engine_info(call->engine, 0, TTT_INFO_DONE) == 1 &&
               ttt_engine_info(call->engine, 0, TTT_INFO_CELL) < 0;
    return calls_function(call->source, "ttt_record_replay") && error != TTT_E_ARGUMENT &&
           error != TTT_E_MEMORY;
}

static void run_sequence(int seed, enum part part)
{
    struct world world = world_open((uint64_t)seed, part, false);
    uint64_t digest = world_digest(&world);
    for (int step = 0; step < CALLS; step++) {
        struct call call = call_draw(&world);
        int64_t result = call_make(&call);
        uint64_t before = digest;
        digest = world_digest(&world);
        if (result >= 0)
            call_note(&call, succeeded, sizeof succeeded);
        else if (result < TTT_E_WRONG_BOARD || result == TTT_E_MEMORY ||
                 (digest != before && !may_have_changed(&call, result)))
            ck_abort_msg("seed %d, step %d: %s gave %d%s", seed, step, call.source, (int)result,
                         digest != before ? " and changed something" : "");
    }
    world_close(&world);
}

static void expect_every_function_to_have_succeeded(void)
{
    char *exports = test_read_file(TTT_SOURCE_DIR "/lib/ttt.map", NULL), function[48];
    int count = 0;
    for (const char *at = exports; (at = strstr(at, " ttt_")); at++, count++) {
        ck_assert_int_eq(sscanf(at, " %47[^;]", function), 1);
        ck_assert_msg(calls_function(succeeded, function), "%s never succeeded", function);
    }
    ck_assert_int_gt(count, 0);
    free(exports);
}

START_TEST(any_call_succeeds_or_changes_nothing)
{
    const char *asked = getenv("TTT_TEST_SEEDS");
    long seeds = asked ? strtol(asked, NULL, 10) : SEEDS;
    for (int seed = 0; seed < seeds; seed++)
        for (enum part part = 0; part < PART_COUNT; part++)
            run_sequence(seed, part);
    expect_every_function_to_have_succeeded();
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("sequences", any_call_succeeds_or_changes_nothing);
}
