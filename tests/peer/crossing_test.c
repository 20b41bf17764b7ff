/* Two peers whose messages cross: each crossing by itself, then all of them at random. */
#include "../../lib/base/random.h"
#include "pair.h"
#include <stdbool.h>

enum {
    LISTENER,
    DIALER,
};

/* Carries bytes both ways until there are none. */
static void settle(ttt_peer *one, ttt_peer *other)
{
    while (ttt_peer_drain(one, NULL, 0) + ttt_peer_drain(other, NULL, 0) > 0) {
        hear(other, said(one));
        hear(one, said(other));
    }
}

static void assert_result(const ttt_peer *peer, int winner, int ending, int ply_count)
{
    ck_assert_int_ne(state(peer), TTT_STATE_CLOSED);
    ck_assert_int_eq(ask_game(peer, ttt_game_winner), winner);
    ck_assert_int_eq(ask_game(peer, ttt_game_ending), ending);
    ck_assert_int_eq(ask_game(peer, plies), ply_count);
}

static void settle_on(ttt_peer *x, ttt_peer *o, int winner, int ending, int ply_count)
{
    settle(x, o);
    assert_result(x, winner, ending, ply_count);
    assert_result(o, winner, ending, ply_count);
    ttt_peer_destroy(x);
    ttt_peer_destroy(o);
}

START_TEST(of_two_offers_the_dialers_stands)
{
    ttt_peer *dialer = ttt_peer_create(1);
    ttt_peer *listener = ttt_peer_create(0);
    offer(dialer, 9, 5, 0, TTT_X);
    offer(listener, 4, 3, 0, TTT_X);
    settle(dialer, listener);
    ck_assert_int_eq(state(dialer), TTT_STATE_OFFERING);
    ck_assert_int_eq(ttt_peer_answer(listener, TTT_ANSWER_ACCEPT), TTT_OK);
    ck_assert_int_eq(ttt_peer_info(listener, TTT_PEER_MY_MARK), TTT_O);
    ck_assert_int_eq(ask_game(listener, ttt_game_width), 9);
    settle_on(dialer, listener, TTT_NONE, TTT_END_NONE, 0);
}

START_TEST(only_one_offer_can_cross)
{
    ttt_peer *dialer = peer_after(1, "");
    offer(dialer, 3, 3, 0, TTT_X);
    hear(dialer, "OFFER 3 3 3 freestyle x\nOFFER 3 3 3 freestyle x\n");
    ck_assert_int_eq(state(dialer), TTT_STATE_CLOSED);
    ttt_peer_destroy(dialer);
}

/* In the rest, _i says whether X dialed. */
START_TEST(a_resigner_applies_the_move_on_its_way)
{
    ttt_peer *x = peer_playing(_i, "3 3 3 freestyle", TTT_X);
    ttt_peer *o = peer_playing(!_i, "3 3 3 freestyle", TTT_O);
    move(x, "b2");
    ttt_peer_resign(o);
    settle_on(x, o, TTT_X, TTT_END_RESIGNED, 1);
}

START_TEST(a_move_that_ends_the_game_outranks_a_resignation)
{
    ttt_peer *x = peer_playing(_i, "1 1 3 freestyle", TTT_X);
    ttt_peer *o = peer_playing(!_i, "1 1 3 freestyle", TTT_O);
    move(x, "a1");
    offer(x, 3, 3, 0, TTT_O);
    ttt_peer_resign(o);
    settle(x, o);
    ck_assert_int_eq(state(o), TTT_STATE_OFFERED);
    settle_on(x, o, TTT_NONE, TTT_END_FULL, 1);
}

START_TEST(of_two_resignations_the_dialers_counts)
{
    ttt_peer *x = peer_playing(_i, "3 3 3 freestyle", TTT_X);
    ttt_peer *o = peer_playing(!_i, "3 3 3 freestyle", TTT_O);
    ttt_peer_resign(x);
    ttt_peer_resign(o);
    hear(x, "RESIGN\n");
    ck_assert_str_eq(said(x), "RESIGN\n");
    hear(o, "RESIGN\n");
    ck_assert_str_eq(said(o), "RESIGN\n");
    settle_on(x, o, _i ? TTT_O : TTT_X, TTT_END_RESIGNED, 0);
}

START_TEST(a_move_that_crosses_a_farewell_is_dropped)
{
    ttt_peer *x = peer_playing(_i, "3 3 3 freestyle", TTT_X);
    ttt_peer *o = peer_playing(!_i, "3 3 3 freestyle", TTT_O);
    move(x, "b2");
    ttt_peer_close(o, TTT_REASON_QUIT);
    settle(x, o);
    ck_assert_str_eq(events(x), "moved closed");
    ck_assert_str_eq(events(o), "closed");
    ck_assert_int_eq(ask_game(o, plies), 0);
    ck_assert_int_eq(ask_game(x, ttt_game_is_finished), 0);
    ttt_peer_destroy(x);
    ttt_peer_destroy(o);
}

/* ---- At random ------------------------------------------------------------------------------- */

struct side {
    ttt_peer *peer;
    ttt_game *game;
    uint64_t story; /* a hash of every game's terms, moves and result */
    int games;
};

struct crossings {
    int offers, resignations, resignation_and_move, resignation_and_ending;
};

static void add_to_story(struct side *side, int fact)
{
    side->story = ttt_scramble(side->story + (uint64_t)fact + 1);
}

static void take_events(struct side *side, int x_on_dialer)
{
    for (int event; (event = ttt_peer_next_event(side->peer)) != TTT_EVENT_NONE;) {
        if (event != TTT_EVENT_FINISHED)
            continue;
        int32_t moves[TTT_MAX_CELLS];
        ttt_peer_copy_game(side->peer, side->game);
        for (int ply = ttt_game_history(side->game, moves, TTT_MAX_CELLS); ply-- > 0;)
            add_to_story(side, moves[ply]);
        add_to_story(side, x_on_dialer);
        add_to_story(side, ttt_game_width(side->game));
        add_to_story(side, ttt_game_rules(side->game));
        add_to_story(side, ttt_game_winner(side->game));
        add_to_story(side, ttt_game_ending(side->game));
        side->games++;
    }
}

/* Tries one call. Most make no sense at the time, and must then be refused without a trace. */
static void act(struct side *side, struct ttt_random *random)
{
    int choice = ttt_random_below(random, 16);
    if (choice == 0) {
        ttt_peer_resign(side->peer);
    } else if (choice < 3) {
        int width = 1 + ttt_random_below(random, 3);
        ttt_game_configure(side->game, width, 2, 2, choice == 1 ? TTT_RULE_LAST_REPLY : 0);
        ttt_peer_offer(side->peer, side->game, TTT_X + ttt_random_below(random, 2));
    } else if (choice < 8) {
        ttt_peer_answer(side->peer, choice < 6 ? TTT_ANSWER_ACCEPT : choice - 4);
    } else {
        ttt_peer_move(side->peer, ttt_random_below(random, 6));
    }
}

/* Carries a few bytes, mostly less than a line, and notes what they turn out to have crossed. */
static void trickle(struct side *from, struct side *to, size_t most, struct crossings *seen)
{
    for (char byte; most-- > 0 && ttt_peer_drain(from->peer, &byte, 1) == 1;) {
        int before = state(to->peer);
        if (ttt_peer_receive(to->peer, &byte, 1) != 1)
            ck_abort_msg("a byte was not taken");
        if (byte != '\n')
            continue;
        int after = state(to->peer);
        seen->offers += before == TTT_STATE_OFFERING && after == TTT_STATE_OFFERED;
        if (before != TTT_STATE_RESIGNING)
            continue;
        ttt_peer_copy_game(to->peer, to->game);
        int ending = ttt_game_ending(to->game);
        bool i_won = ttt_game_winner(to->game) == ttt_peer_info(to->peer, TTT_PEER_MY_MARK);
        seen->resignation_and_move += ending == TTT_END_NONE;
        seen->resignations += ending == TTT_END_RESIGNED && i_won;
        seen->resignation_and_ending += ending != TTT_END_NONE && ending != TTT_END_RESIGNED;
    }
}

static void take_all_events(struct side *sides)
{
    for (int i = LISTENER; i <= DIALER; i++)
        take_events(&sides[i], (ttt_peer_info(sides[i].peer, TTT_PEER_MY_MARK) == TTT_X) == i);
}

static void run_connection(struct ttt_random *random, struct crossings *seen)
{
    struct side sides[2] = {{.peer = ttt_peer_create(0), .game = ttt_game_create()},
                            {.peer = ttt_peer_create(1), .game = ttt_game_create()}};
    int haste = 2 + ttt_random_below(random, 40);
    for (int step = 0; step < 2000; step++) {
        int i = ttt_random_below(random, 2);
        if (ttt_random_below(random, 3))
            act(&sides[i], random);
        else
            trickle(&sides[i], &sides[!i], (size_t)ttt_random_below(random, haste), seen);
        take_all_events(sides);
    }
    settle(sides[LISTENER].peer, sides[DIALER].peer);
    take_all_events(sides);

    static const int opposite[] = {
        [TTT_STATE_IDLE] = TTT_STATE_IDLE,
        [TTT_STATE_OFFERING] = TTT_STATE_OFFERED,
        [TTT_STATE_OFFERED] = TTT_STATE_OFFERING,
        [TTT_STATE_PLAYING] = TTT_STATE_PLAYING,
    };
    ck_assert_int_le(state(sides[DIALER].peer), TTT_STATE_PLAYING);
    ck_assert_int_eq(state(sides[LISTENER].peer), opposite[state(sides[DIALER].peer)]);
    ck_assert_int_eq(sides[LISTENER].games, sides[DIALER].games);
    ck_assert_uint_eq(sides[LISTENER].story, sides[DIALER].story);
    for (int i = LISTENER; i <= DIALER; i++) {
        ttt_peer_destroy(sides[i].peer);
        ttt_game_destroy(sides[i].game);
    }
}

START_TEST(both_sides_agree_however_the_bytes_are_split_and_delayed)
{
    struct ttt_random random = {5};
    struct crossings seen = {0};
    for (int connection = 0; connection < 500; connection++)
        run_connection(&random, &seen);
    ck_assert_int_gt(seen.offers, 100);
    ck_assert_int_gt(seen.resignations, 100);
    ck_assert_int_gt(seen.resignation_and_move, 100);
    ck_assert_int_gt(seen.resignation_and_ending, 100);
}

Suite *test_suite(void)
{
    TCase *tests = tcase_create("crossing");
    tcase_add_test(tests, of_two_offers_the_dialers_stands);
    tcase_add_test(tests, only_one_offer_can_cross);
    tcase_add_loop_test(tests, a_resigner_applies_the_move_on_its_way, 0, 2);
    tcase_add_loop_test(tests, a_move_that_ends_the_game_outranks_a_resignation, 0, 2);
    tcase_add_loop_test(tests, of_two_resignations_the_dialers_counts, 0, 2);
    tcase_add_loop_test(tests, a_move_that_crosses_a_farewell_is_dropped, 0, 2);
    tcase_add_test(tests, both_sides_agree_however_the_bytes_are_split_and_delayed);
    Suite *suite = suite_create("crossing");
    suite_add_tcase(suite, tests);
    return suite;
}
