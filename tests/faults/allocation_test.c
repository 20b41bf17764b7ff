/*
 * A sequence of calls is run once with enough memory, and again for each allocation that it made,
 * with that one refused. The call must say so and change nothing. Made again, it and all that
 * follow must go as they did the first time, and nothing may leak.
 */
#include "../../lib/game/game.h"
#include "heap.h"
#include "world.h"

enum {
    MOST_CALLS = 80,
    NO_STEP = -1,
};

/* The functions that allocate, by the part whose sequences must reach them. */
static const struct {
    int seeds, calls;
    const char *functions[32];
} plans[PART_COUNT] = {
    [PART_GAME] = {20, MOST_CALLS, {"ttt_game_create", "ttt_game_configure", "ttt_game_copy"}},
    [PART_SMALL] = {10,
                    MOST_CALLS,
                    {"ttt_board_create", "ttt_board_resize", "ttt_players_create",
                     "ttt_players_add", "ttt_players_set_name", "ttt_batch_create",
                     "ttt_batch_start", "ttt_batch_copy_game"}},
    [PART_RECORD] =
        {160, 40, {"ttt_record_create",       "ttt_record_read",          "ttt_record_replay",
                   "ttt_record_add",          "ttt_record_write",         "ttt_record_replay_to",
                   "ttt_record_play",         "ttt_record_add_line",      "ttt_record_add_node",
                   "ttt_record_graft",        "ttt_record_settle",        "ttt_record_set_property",
                   "ttt_record_add_property", "ttt_record_set_tag",       "ttt_record_read_with",
                   "ttt_record_recode",       "ttt_record_preview",       "ttt_record_text",
                   "ttt_record_set_text",     "ttt_record_check_replace", "ttt_record_append",
                   "ttt_record_copy_line",    "ttt_record_merge",         "ttt_record_checkpoint",
                   "ttt_record_search",       "ttt_record_diagram",       "ttt_record_set_sign",
                   "ttt_record_add_set_up",   "ttt_record_label",         "ttt_record_set_label"}},
    [PART_PEER] = {60,
                   MOST_CALLS,
                   {"ttt_peer_create", "ttt_peer_offer", "ttt_peer_receive", "ttt_peer_copy_game",
                    "ttt_peer_offer_match", "ttt_peer_copy_opening", "ttt_peer_copy_match"}},
    [PART_ENGINE] = {24,
                     12,
                     {"ttt_engine_create", "ttt_engine_choose", "ttt_engine_analyze",
                      "ttt_engine_solve", "ttt_engine_judge", "ttt_engine_check_puzzle",
                      "ttt_engine_make_puzzle"}},
    [PART_OPENING] = {20,
                      MOST_CALLS,
                      {"ttt_opening_create", "ttt_opening_start", "ttt_opening_copy",
                       "ttt_opening_copy_game", "ttt_engine_choose_action"}},
    [PART_MATCH] = {30,
                    MOST_CALLS,
                    {"ttt_match_create", "ttt_match_start", "ttt_match_copy", "ttt_match_read",
                     "ttt_match_copy_game", "ttt_match_copy_opening", "ttt_record_add_match",
                     "ttt_record_replay_match", "ttt_engine_choose_in_match"}},
    [PART_BOOK] = {6, MOST_CALLS, {"ttt_book_create", "ttt_book_add"}},
    [PART_COACH] = {42,
                    12,
                    {"ttt_engine_review", "ttt_engine_defences", "ttt_engine_check_answer",
                     "ttt_record_annotate", "ttt_record_add_puzzle"}},
};

struct fault {
    int step, allocation;
    int refusals; /* 1, or HEAP_ALL for the rest of the call */
};

struct trace {
    int64_t results[MOST_CALLS];
    int allocations[MOST_CALLS];
    uint64_t digest;
};

static char ran_out[4096];

/* Returns the result of the call, or of its second try. */
static int64_t make_with_fault(struct call *call, struct fault fault)
{
    uint64_t before = world_digest(call->world);
    heap_watch(fault.allocation, fault.refusals);
    int64_t result = call_make(call);
    expect_eq(heap_stop().refusals > 0, true);

    /* That function's second try is part of the call. */
    if (result >= 0 && fault.refusals == 1 && calls_function(call->source, "ttt_peer_receive"))
        return result;
    /* A long search does without more room in its table, and must still answer as it did. */
    if (result >= 0 && call->part == PART_COACH && strstr(call->source, "ttt_engine_"))
        return result;
    /* Trying which rules would fit only adds to the message. */
    char message[1024] = "";
    bool is_of_source = strstr(call->source, "(c->world->source") != NULL;
    ttt_record_message(is_of_source ? call->world->source : call->record, message, sizeof message);
    if (result != TTT_E_MEMORY && strstr(call->source, "ttt_record_") &&
        (strstr(message, "is illegal") || strstr(message, "no point") ||
         calls_function(call->source, "ttt_record_add_line")))
        return result;
    if (result != TTT_E_MEMORY)
        ck_abort_msg("without allocation %d, %s gave %d", fault.allocation, call->source,
                     (int)result);
    if (world_digest(call->world) != before)
        ck_abort_msg("without allocation %d, %s changed something", fault.allocation, call->source);
    call_note(call, ran_out, sizeof ran_out);
    return call_make(call);
}

static struct trace run_sequence(int seed, enum part part, struct fault fault)
{
    struct trace trace = {0};
    int64_t held = heap_held();
    struct world world = world_open((uint64_t)seed, part, true);
    for (int step = 0; step < plans[part].calls; step++) {
        struct call call = call_draw(&world);
        /* A record keeps the memory that a digest makes it take, so every run must take one. */
        if (part == PART_RECORD || part == PART_MATCH || part == PART_COACH)
            world_digest(&world);
        heap_watch(HEAP_ALL, 0);
        trace.results[step] = step == fault.step ? make_with_fault(&call, fault) : call_make(&call);
        trace.allocations[step] = heap_stop().requests;
    }
    trace.digest = world_digest(&world);
    world_close(&world);
    if (heap_held() != held)
        ck_abort_msg("seed %d leaks, with a fault at step %d", seed, fault.step);
    return trace;
}

static void refuse_each_in_turn(int seed, enum part part)
{
    struct trace clean = run_sequence(seed, part, (struct fault){.step = NO_STEP});
    struct fault fault = {.refusals = seed % 2 ? 1 : HEAP_ALL};
    for (; fault.step < plans[part].calls; fault.step++) {
        int allocations = clean.allocations[fault.step];
        for (fault.allocation = 0; fault.allocation < allocations; fault.allocation++) {
            struct trace trace = run_sequence(seed, part, fault);
            if (trace.digest != clean.digest ||
                memcmp(trace.results, clean.results, sizeof clean.results) != 0)
                ck_abort_msg("seed %d goes otherwise without allocation %d of step %d", seed,
                             fault.allocation, fault.step);
        }
    }
}

START_TEST(a_call_that_runs_out_leaves_no_trace)
{
    for (int seed = 0; seed < plans[_i].seeds; seed++)
        refuse_each_in_turn(seed, _i);
    for (const char *const *function = plans[_i].functions; *function; function++)
        ck_assert_msg(calls_function(ran_out, *function), "%s never ran out", *function);
}
END_TEST

START_TEST(play_allocates_nothing)
{
    ttt_game *game = ttt_game_create(), *copy = ttt_game_create();
    ttt_engine *engine = ttt_engine_create();
    heap_watch(HEAP_ALL, 0);
    expect_eq(ttt_game_start(game, TTT_X), TTT_OK);
    while (!ttt_game_is_finished(game))
        expect_eq(ttt_game_move(game, ttt_engine_choose(engine, game)), TTT_OK);
    expect_eq(ttt_game_copy(copy, game), TTT_OK);
    expect_eq(ttt_game_undo(copy), TTT_OK);
    expect_eq(heap_stop().requests, 0);
    ttt_engine_destroy(engine);
    ttt_game_destroy(copy);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_batch_takes_under_2_gib_and_no_more_as_it_steps)
{
    ttt_game *game = new_game(15, 15, 5, TTT_RULE_RENJU);
    ttt_batch *batch = ttt_batch_create();
    expect_eq(ttt_batch_start(batch, game, 2), TTT_OK);
    size_t fitting = ((size_t)1 << 31) / (sizeof *game + ttt_game_storage_bytes(&game->position));
    heap_watch(0, HEAP_ALL);
    int over = ttt_batch_start(batch, game, fitting + 1);
    int under = ttt_batch_start(batch, game, fitting / 10 * 9);
    heap_stop();
    expect_eq(over, TTT_E_LIMIT);
    expect_eq(under, TTT_E_MEMORY);

    /* One game ends in a line and the other by resignation, so both start again. */
    uint8_t outcomes[2];
    heap_watch(HEAP_ALL, 0);
    for (int ply = 0; ply < 9; ply++) {
        const int32_t cells[] = {ply % 2 * 15 + ply / 2, TTT_BATCH_RESIGN};
        expect_eq(ttt_batch_step(batch, cells, outcomes, 2), TTT_OK);
    }
    expect_eq(heap_stop().requests, 0);
    expect_eq(outcomes[0], TTT_OUTCOME_WIN);
    ttt_batch_destroy(batch);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("allocation");
    TCase *tests = tcase_create("allocation");
    tcase_add_loop_test(tests, a_call_that_runs_out_leaves_no_trace, 0, PART_COUNT);
    tcase_add_test(tests, play_allocates_nothing);
    tcase_add_test(tests, a_batch_takes_under_2_gib_and_no_more_as_it_steps);
    suite_add_tcase(suite, tests);
    return suite;
}
