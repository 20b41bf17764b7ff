/* One peer against written-out lines, which pins the wire as well as the calls. */
#include "pair.h"
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static void assert_reason(const ttt_peer *peer, int reason, int mine)
{
    ck_assert_int_eq(ttt_peer_info(peer, TTT_PEER_REASON), reason);
    ck_assert_int_eq(ttt_peer_info(peer, TTT_PEER_REASON_MINE), mine);
}

START_TEST(a_game_with_a_last_reply_that_draws)
{
    ttt_peer *peer = ttt_peer_create(1);
    ck_assert_int_eq(ask_game(peer, ttt_game_is_started), 0);
    ck_assert_int_eq(offer(peer, 3, 2, TTT_RULE_LAST_REPLY, TTT_O), TTT_OK);
    ck_assert_int_eq(ttt_peer_info(peer, TTT_PEER_MY_MARK), TTT_NONE);
    ck_assert_str_eq(said(peer), "TTT 1 1\nOFFER 3 3 2 freestyle,last-reply o\n");
    hear(peer, "TTT 1 1\r\nACCEPT\r\nMOVE 0 a1\r\n");
    ck_assert_int_eq(move(peer, "c3"), TTT_OK);
    hear(peer, "MOVE 2 b1\n");
    ck_assert_str_eq(events(peer), "offered started moved moved moved last-reply");
    ck_assert_int_eq(move(peer, "b3"), TTT_OK);
    ck_assert_str_eq(events(peer), "moved finished");
    ck_assert_str_eq(said(peer), "MOVE 1 c3\nMOVE 3 b3\n");
    ck_assert_int_eq(ask_game(peer, ttt_game_ending), TTT_END_BOTH_LINES);
    ck_assert_int_eq(state(peer), TTT_STATE_IDLE);
    ttt_peer_destroy(peer);
}

START_TEST(gravity_is_offered_and_enforced)
{
    ttt_peer *peer = ttt_peer_create(1);
    ck_assert_int_eq(offer(peer, 6, 4, TTT_RULE_GRAVITY, TTT_X), TTT_OK);
    ck_assert_str_eq(said(peer), "TTT 1 1\nOFFER 6 6 4 gravity x\n");
    ttt_peer_destroy(peer);

    peer = ttt_peer_create(0);
    ck_assert_int_eq(ttt_peer_introduce(peer, 2, NULL), TTT_OK);
    hear(peer, "TTT 1 1\nOFFER 7 6 4 gravity o\n");
    ck_assert_int_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
    events(peer);
    ck_assert_int_eq(move(peer, "d2"), TTT_E_FLOATING);
    ck_assert_int_eq(move(peer, "d1"), TTT_OK);
    hear(peer, "MOVE 1 d3\n");
    assert_reason(peer, TTT_REASON_ILLEGAL_MOVE, 1);
    ttt_peer_destroy(peer);
}

START_TEST(two_passes_draw_a_game_of_renju)
{
    ttt_peer *peer = peer_playing(0, "15 15 5 renju", TTT_X);
    ck_assert_int_eq(ttt_peer_move(peer, TTT_PASS), TTT_OK);
    ck_assert_str_eq(said(peer), "MOVE 0 pass\n");
    hear(peer, "MOVE 1 pass\n");
    ck_assert_int_eq(ask_game(peer, ttt_game_ending), TTT_END_PASSES);
    ttt_peer_destroy(peer);
}

START_TEST(an_open_offer_shows_its_terms_and_leaves_the_last_game)
{
    ttt_peer *peer = peer_playing(0, "3 3 3 freestyle", TTT_X);
    ck_assert_int_eq(ttt_peer_info(peer, TTT_PEER_OFFER_K), TTT_E_STATE);
    hear(peer, "RESIGN\nOFFER 26 9 6 caro,exact x clock=5 note=\n");
    ck_assert_str_eq(said(peer), "RESIGNED\n");
    ck_assert_str_eq(events(peer), "finished offered");
    ck_assert_int_eq(ttt_peer_info(peer, TTT_PEER_OFFER_WIDTH), 26);
    ck_assert_int_eq(ttt_peer_info(peer, TTT_PEER_OFFER_HEIGHT), 9);
    ck_assert_int_eq(ttt_peer_info(peer, TTT_PEER_OFFER_K), 6);
    ck_assert_int_eq(ttt_peer_info(peer, TTT_PEER_OFFER_RULES), TTT_RULE_CARO | TTT_RULE_EXACT);
    ck_assert_int_eq(ttt_peer_info(peer, TTT_PEER_OFFER_MY_MARK), TTT_O);
    ck_assert_int_eq(ttt_peer_answer(peer, TTT_ANSWER_DECLINE), TTT_OK);
    ck_assert_str_eq(said(peer), "DECLINE no\n");
    ck_assert_int_eq(ttt_peer_info(peer, TTT_PEER_MY_MARK), TTT_X);
    ck_assert_int_eq(ask_game(peer, ttt_game_winner), TTT_X);
    ttt_peer_destroy(peer);
}

static const char *const unsupported_offers[] = {
    "OFFER 27 15 5 freestyle o\n",       "OFFER 0 15 5 freestyle o\n",
    "OFFER 15 15 4 renju o\n",           "OFFER 15 15 999999999 freestyle o\n",
    "OFFER 15 15 5 capture o\n",         "OFFER 15 15 5 caro,last-reply o\n",
    "OFFER 15 15 5 freestyle,exact o\n", "OFFER 7 6 4 gravity o\n",
};

START_TEST(an_unsupported_offer_is_declined_unasked)
{
    ttt_peer *peer = peer_after(0, "");
    hear(peer, unsupported_offers[_i]);
    ck_assert_str_eq(said(peer), "DECLINE unsupported\n");
    ck_assert_str_eq(events(peer), "declined");
    assert_reason(peer, TTT_REASON_UNSUPPORTED, 1);
    ck_assert_int_eq(state(peer), TTT_STATE_IDLE);
    ttt_peer_destroy(peer);
}

static const struct {
    const char *text;
    int declined, closed;
} farewells[] = {
    {"DECLINE busy\nBYE quit\n", TTT_REASON_BUSY, TTT_REASON_QUIT},
    {"DECLINE no\nBYE version\n", TTT_REASON_DECLINED, TTT_REASON_VERSION},
    {"DECLINE unsupported\nBYE protocol\n", TTT_REASON_UNSUPPORTED, TTT_REASON_PROTOCOL},
    {"DECLINE asleep\nBYE bedtime\n", TTT_REASON_DECLINED, TTT_REASON_QUIT},
    {"DECLINE quit\nBYE busy\n", TTT_REASON_DECLINED, TTT_REASON_QUIT},
};

START_TEST(each_event_keeps_its_reason)
{
    ttt_peer *peer = peer_after(1, "");
    offer(peer, 3, 3, 0, TTT_O);
    said(peer);
    events(peer);
    hear(peer, farewells[_i].text);
    ck_assert_int_eq(ttt_peer_next_event(peer), TTT_EVENT_DECLINED);
    assert_reason(peer, farewells[_i].declined, 0);
    ck_assert_int_eq(ttt_peer_next_event(peer), TTT_EVENT_CLOSED);
    assert_reason(peer, farewells[_i].closed, 0);
    ck_assert_str_eq(said(peer), "");
    ttt_peer_destroy(peer);
}

static const struct {
    const char *text;
    const char *farewell;
} greetings[] = {
    {"TTT 1 7 name=later\n", ""},
    {"TTT 2 3\n", "BYE version\n"},
    {"TTT 0 0\n", "BYE version\n"},
    {"TTT 2 1\n", "BYE protocol\n"},
    {"TTT 1\n", "BYE protocol\n"},
    {"TTT 1 4294967297\n", "BYE protocol\n"},
    {"OFFER 3 3 3 freestyle o\n", "BYE protocol\n"},
    {"GET / HTTP/1.1\r\n", "BYE protocol\n"},
    {"\x16\x03\x01", "BYE protocol\n"},
};

START_TEST(the_greeting_comes_first)
{
    ttt_peer *peer = ttt_peer_create(0);
    ck_assert_str_eq(said(peer), "TTT 1 1\n");
    hear(peer, greetings[_i].text);
    ck_assert_str_eq(said(peer), greetings[_i].farewell);
    ttt_peer_destroy(peer);
}

/* Each follows X's b2, with O to move. */
static const struct {
    const char *text;
    int reason;
    int plies;
} offences[] = {
    {"MOVE 1 a1\nMOVE 2 a2\n", TTT_REASON_OUT_OF_TURN, 2},
    {"MOVE 1 b2\n", TTT_REASON_ILLEGAL_MOVE, 1},
    {"MOVE 1 d1\n", TTT_REASON_ILLEGAL_MOVE, 1},
    {"MOVE 1 a99\n", TTT_REASON_ILLEGAL_MOVE, 1},
    {"MOVE 1 pass\n", TTT_REASON_ILLEGAL_MOVE, 1},
    {"MOVE 3 a1\n", TTT_REASON_PROTOCOL, 1},
    {"MOVE -1 a1\n", TTT_REASON_PROTOCOL, 1},
    {"MOVE 1 A1\n", TTT_REASON_PROTOCOL, 1},
    {"MOVE 1 a000001\n", TTT_REASON_PROTOCOL, 1},
    {"MOVE 1 a100\n", TTT_REASON_PROTOCOL, 1},
    {"MOVE 1\n", TTT_REASON_PROTOCOL, 1},
    {"MOVE  1 a1\n", TTT_REASON_PROTOCOL, 1},
    {"MOVE 1 a1 \n", TTT_REASON_PROTOCOL, 1},
    {"MOVE 1 a1 a2\n", TTT_REASON_PROTOCOL, 1},
    {"MOVE 1 a1 =2\n", TTT_REASON_PROTOCOL, 1},
    {"MOVE 1 a1 k=\xc3\xa9\n", TTT_REASON_PROTOCOL, 1},
    {"MOVE 1 a1\r\r\n", TTT_REASON_PROTOCOL, 1},
    {"move 1 a1\n", TTT_REASON_PROTOCOL, 1},
    {"\n", TTT_REASON_PROTOCOL, 1},
    {"TTT 1 1\n", TTT_REASON_PROTOCOL, 1},
    {"OFFER 3 3 3 freestyle o\n", TTT_REASON_PROTOCOL, 1},
    {"ACCEPT\n", TTT_REASON_PROTOCOL, 1},
    {"DECLINE no\n", TTT_REASON_PROTOCOL, 1},
    {"RESIGNED\n", TTT_REASON_PROTOCOL, 1},
    {"BYE\n", TTT_REASON_PROTOCOL, 1},
};

START_TEST(an_offence_closes_the_peer_and_leaves_the_game)
{
    ttt_peer *peer = peer_playing(0, "3 3 3 freestyle", TTT_X);
    move(peer, "b2");
    hear(peer, offences[_i].text);
    hear(peer, "RESIGN\n");
    ck_assert_str_eq(said(peer), "MOVE 0 b2\nBYE protocol\n");
    assert_reason(peer, offences[_i].reason, 1);
    ck_assert_int_eq(state(peer), TTT_STATE_CLOSED);
    ck_assert_int_eq(ask_game(peer, plies), offences[_i].plies);
    ck_assert_int_eq(ask_game(peer, ttt_game_is_finished), 0);
    ttt_peer_destroy(peer);
}

static const char *const after_the_end[] = {"MOVE 1 a1\n", "RESIGN\nRESIGN\n", "RESIGNED\n"};

START_TEST(nothing_changes_a_result)
{
    ttt_peer *peer = peer_playing(0, "3 3 1 freestyle", TTT_X);
    move(peer, "b2");
    hear(peer, after_the_end[_i]);
    assert_reason(peer, TTT_REASON_PROTOCOL, 1);
    ck_assert_int_eq(ask_game(peer, ttt_game_ending), TTT_END_LINE);
    ck_assert_int_eq(ask_game(peer, ttt_game_winner), TTT_X);
    ttt_peer_destroy(peer);
}

START_TEST(a_line_has_256_bytes_with_its_end)
{
    const char *end = _i % 2 ? "\r\n" : "\n";
    int excess = _i / 2;
    char line[300];
    int padding = 256 + excess - (int)strlen("RESIGN pad=") - (int)strlen(end);
    snprintf(line, sizeof line, "RESIGN pad=%0*d%s", padding, 0, end);
    ttt_peer *peer = peer_playing(0, "3 3 3 freestyle", TTT_X);
    hear(peer, line);
    ck_assert_str_eq(said(peer), excess ? "BYE protocol\n" : "RESIGNED\n");
    assert_reason(peer, excess ? TTT_REASON_LONG_LINE : TTT_REASON_NONE, excess);
    ttt_peer_destroy(peer);
}

/* With _i the bytes are taken and the events left; without it, the other way round. */
START_TEST(a_flood_waits_for_the_application)
{
    const char *line = unsupported_offers[0];
    ttt_peer *peer = peer_after(0, "");
    for (int lines = 0; ttt_peer_receive(peer, line, strlen(line)) > 0; lines++) {
        ck_assert_int_lt(lines, 100);
        (_i ? said : events)(peer);
    }
    ck_assert_int_eq(offer(peer, 3, 3, 0, TTT_X), TTT_E_LIMIT);
    (_i ? events : said)(peer);
    while (ttt_peer_receive(peer, line, strlen(line)) > 0)
        ck_assert_int_eq(state(peer), TTT_STATE_IDLE);
    ck_assert_int_eq(ttt_peer_close(peer, TTT_REASON_QUIT), TTT_OK);
    ck_assert_ptr_nonnull(strstr(said(peer), "DECLINE unsupported\nBYE quit\n"));
    ck_assert_ptr_nonnull(strstr(events(peer), "declined closed"));
    ttt_peer_destroy(peer);
}

START_TEST(a_refused_call_changes_nothing)
{
    ttt_peer *peer = peer_playing(0, "3 3 3 freestyle", TTT_O);
    ck_assert_int_eq(move(peer, "b2"), TTT_E_TURN);
    hear(peer, "MOVE 0 b2\n");
    ck_assert_int_eq(move(peer, "b2"), TTT_E_OCCUPIED);
    ck_assert_int_eq(ttt_peer_move(peer, 9), TTT_E_OFF_BOARD);
    ck_assert_int_eq(offer(peer, 3, 3, 0, TTT_X), TTT_E_STATE);
    ck_assert_int_eq(offer(peer, 3, 3, 0, TTT_NONE), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_peer_offer(peer, NULL, TTT_X), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_E_STATE);
    ck_assert_int_eq(ttt_peer_answer(peer, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_peer_close(peer, TTT_REASON_BUSY), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_peer_receive(peer, NULL, 1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_peer_drain(peer, NULL, 1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_peer_info(peer, 0), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_peer_copy_game(peer, NULL), TTT_E_ARGUMENT);
    ck_assert_str_eq(said(peer), "");
    ck_assert_str_eq(events(peer), "moved");

    ck_assert_int_eq(ttt_peer_resign(peer), TTT_OK);
    ck_assert_int_eq(ttt_peer_resign(peer), TTT_E_STATE);
    ck_assert_int_eq(move(peer, "a1"), TTT_E_STATE);
    ck_assert_int_eq(ttt_peer_drain(peer, NULL, 0), (int)strlen("RESIGN\n"));
    ck_assert_int_eq(ttt_peer_close(peer, TTT_REASON_LOST), TTT_OK);
    ck_assert_int_eq(ttt_peer_close(peer, TTT_REASON_QUIT), TTT_E_STATE);
    ck_assert_str_eq(said(peer), "");
    ck_assert_int_eq(ask_game(peer, ttt_game_is_finished), 0);
    ttt_peer_destroy(peer);
}

START_TEST(a_null_peer_is_refused)
{
    ttt_game *game = ttt_game_create();
    const int results[] = {
        ttt_peer_offer(NULL, game, TTT_X),
        ttt_peer_answer(NULL, TTT_ANSWER_BUSY),
        ttt_peer_move(NULL, 0),
        ttt_peer_resign(NULL),
        ttt_peer_close(NULL, TTT_REASON_QUIT),
        ttt_peer_receive(NULL, "", 0),
        ttt_peer_drain(NULL, NULL, 0),
        ttt_peer_next_event(NULL),
        ttt_peer_info(NULL, TTT_PEER_STATE),
        ttt_peer_copy_game(NULL, game),
    };
    for (int i = 0; i < COUNT(results); i++)
        ck_assert_int_eq(results[i], TTT_E_ARGUMENT);
    ttt_peer_destroy(NULL);
    ttt_game_destroy(game);
}

Suite *test_suite(void)
{
    TCase *tests = tcase_create("peer");
    tcase_add_test(tests, a_game_with_a_last_reply_that_draws);
    tcase_add_test(tests, gravity_is_offered_and_enforced);
    tcase_add_test(tests, two_passes_draw_a_game_of_renju);
    tcase_add_test(tests, an_open_offer_shows_its_terms_and_leaves_the_last_game);
    tcase_add_loop_test(tests, an_unsupported_offer_is_declined_unasked, 0,
                        COUNT(unsupported_offers));
    tcase_add_loop_test(tests, each_event_keeps_its_reason, 0, COUNT(farewells));
    tcase_add_loop_test(tests, the_greeting_comes_first, 0, COUNT(greetings));
    tcase_add_loop_test(tests, an_offence_closes_the_peer_and_leaves_the_game, 0, COUNT(offences));
    tcase_add_loop_test(tests, nothing_changes_a_result, 0, COUNT(after_the_end));
    tcase_add_loop_test(tests, a_line_has_256_bytes_with_its_end, 0, 4);
    tcase_add_loop_test(tests, a_flood_waits_for_the_application, 0, 2);
    tcase_add_test(tests, a_refused_call_changes_nothing);
    tcase_add_test(tests, a_null_peer_is_refused);
    Suite *suite = suite_create("peer");
    suite_add_tcase(suite, tests);
    return suite;
}
