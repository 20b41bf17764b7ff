/* The clocks that a peer keeps, and its copy of the match. */
#include "../match/matches.h"
#include "pair.h"

/* Seat 0 of swap2, with a minute and a second for each turn. */
static ttt_peer *peer_on_a_clock(void)
{
    ttt_peer *peer = ttt_peer_create(0);
    ttt_peer_introduce(peer, 2, NULL);
    hear(peer, "TTT 1 2\nOFFER 9 9 5 exact o opening=swap2 game=60000 increment=1000\n");
    expect_eq(ttt_peer_pass_time(peer, MINUTE), TTT_OK);
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
    said(peer);
    events(peer);
    return peer;
}

static void expect_in_match(const ttt_peer *peer, int key, int first, int second)
{
    ttt_match *match = ttt_match_create(), *read = ttt_match_create();
    expect_eq(ttt_peer_copy_match(peer, match), TTT_OK);
    expect_eq(ttt_match_read(read, text_of(match).text), TTT_OK);
    expect_for_seats(read, key, first, second);
    ttt_match_destroy(read);
    ttt_match_destroy(match);
}

static void place_three_stones(ttt_peer *peer)
{
    for (int cell = 0; cell < 3; cell++) {
        expect_eq(ttt_peer_pass_time(peer, 2 * SECOND), TTT_OK);
        expect_eq(ttt_peer_move(peer, cell), TTT_OK);
    }
}

START_TEST(each_side_tells_its_own_time_and_a_takeback_restores_both)
{
    ttt_peer *peer = peer_on_a_clock();
    place_three_stones(peer);
    ck_assert_str_eq(said(peer), "ACT 0 a9 left=58000\nACT 1 b9 left=56000\nACT 2 c9 left=55000\n");
    ttt_peer_pass_time(peer, 10 * SECOND);
    expect_in_match(peer, TTT_MATCH_TIME_LEFT_MS, 55000, 50000);
    hear(peer, "ACT 3 swap left=70000\nASK 4 takeback\n");
    expect_in_match(peer, TTT_MATCH_TIME_LEFT_MS, 55000, 70000);
    expect_in_match(peer, TTT_MATCH_REQUEST, TTT_REQUEST_NONE, TTT_REQUEST_TAKEBACK);
    ttt_peer_pass_time(peer, SECOND);
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
    expect_in_match(peer, TTT_MATCH_TIME_LEFT_MS, 55000, 60000);
    ttt_peer_destroy(peer);
}
END_TEST

START_TEST(only_this_sides_own_clock_ends_the_game)
{
    ttt_peer *peer = peer_on_a_clock();
    place_three_stones(peer);
    said(peer);
    ttt_peer_pass_time(peer, 5 * MINUTE);
    expect_in_match(peer, TTT_MATCH_TIME_LEFT_MS, 55000, 0);
    expect_eq(state(peer), TTT_STATE_PLAYING);

    hear(peer, "ACT 3 swap left=1200\n");
    ttt_peer_pass_time(peer, 54999);
    ck_assert_str_eq(said(peer), "");
    ttt_peer_pass_time(peer, 1);
    ck_assert_str_eq(said(peer), "TIMEOUT\n");
    hear(peer, "RESIGNED\n");
    expect_in_match(peer, TTT_MATCH_TIME_LEFT_MS, 0, 1200);
    expect_in_match(peer, TTT_MATCH_OUTCOME, TTT_OUTCOME_LOSS, TTT_OUTCOME_WIN);
    ttt_peer_destroy(peer);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("peer clock", each_side_tells_its_own_time_and_a_takeback_restores_both,
                 only_this_sides_own_clock_ends_the_game);
}
