/* Version 2, line by line: names, openings, clocks, requests, and what version 1 sees of them. */
#include "../rules/play.h"
#include "pair.h"

static ttt_peer *peer_of_version_2(const char *heard)
{
    ttt_peer *peer = ttt_peer_create(0);
    expect_eq(ttt_peer_introduce(peer, 2, NULL), TTT_OK);
    ck_assert_str_eq(said(peer), "TTT 1 2\n");
    hear(peer, heard);
    return peer;
}

/* It begins as O, under swap2 and a clock of a minute. */
static ttt_peer *peer_in_swap2(const char *heard)
{
    ttt_peer *peer = peer_of_version_2("TTT 1 2\nOFFER 15 15 5 exact x opening=swap2 game=60000\n");
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
    said(peer);
    events(peer);
    hear(peer, heard);
    return peer;
}

#define THREE_STONES "ACT 0 h8\nACT 1 h9\nACT 2 j10 left=55000\n"

static const char *name_of(const ttt_peer *peer)
{
    static char name[65];
    ck_assert_int_lt(ttt_peer_name(peer, name, sizeof name), sizeof name);
    return name;
}

START_TEST(a_name_crosses_as_text)
{
    static const char name[] = "Zo\xc3\xab 100% =x";
    ttt_peer *peer = ttt_peer_create(1);
    expect_eq(ttt_peer_introduce(peer, 1, name), TTT_E_UNSUPPORTED);
    expect_eq(ttt_peer_introduce(peer, 4, name), TTT_E_UNSUPPORTED);
    expect_eq(ttt_peer_introduce(peer, 2, "a\nBYE quit"), TTT_E_ARGUMENT);
    expect_eq(ttt_peer_introduce(peer, 2, "Zo\xeb"), TTT_E_ARGUMENT);
    expect_eq(ttt_peer_introduce(peer, 2, name), TTT_OK);
    ck_assert_str_eq(said(peer), "TTT 1 2 name=Zo%C3%AB%20100%25%20=x\n");
    expect_eq(ttt_peer_introduce(peer, 2, name), TTT_E_STATE);
    hear(peer, "TTT 1 7 later=1 name=Zo%c3%AB%20100%25%20=x\n");
    ck_assert_str_eq(events(peer), "greeted");
    expect_eq(ttt_peer_info(peer, TTT_PEER_VERSION), 2);
    ck_assert_str_eq(name_of(peer), name);
    ttt_peer_destroy(peer);
}
END_TEST

START_TEST(only_a_program_of_version_3_is_offered_a_variant)
{
    static const char *const offers[] = {"OFFER 3 3 3 misere x\n", "OFFER 7 6 4 gravity,misere x\n",
                                         "OFFER 3 3 3 vanishing x\n", "OFFER 9 9 3 ultimate x\n",
                                         "OFFER 9 9 3 ultimate,most-boards x\n"};
    for (int i = 0; i < COUNT(offers); i++) {
        for (int version = 1; version <= 3; version++) {
            ttt_peer *peer = ttt_peer_create(0);
            ttt_peer_introduce(peer, version, NULL);
            said(peer);
            hear(peer, "TTT 1 3\n");
            hear(peer, offers[i]);
            ck_assert_str_eq(said(peer), version < 3 ? "DECLINE unsupported\n" : "");
            expect_eq(state(peer), version < 3 ? TTT_STATE_IDLE : TTT_STATE_OFFERED);
            ttt_peer_destroy(peer);
        }
    }
}
END_TEST

/* Two peers that have started a game of these rules, which the first opens. */
static void start_variant(ttt_peer *peers[2], int side, int rules)
{
    for (int i = 0; i < 2; i++) {
        peers[i] = ttt_peer_create(i == 0);
        expect_eq(ttt_peer_introduce(peers[i], 3, NULL), TTT_OK);
    }
    expect_eq(offer(peers[0], side, 3, rules, TTT_X), TTT_OK);
    hear(peers[1], said(peers[0]));
    expect_eq(ttt_peer_answer(peers[1], TTT_ANSWER_ACCEPT), TTT_OK);
    hear(peers[0], said(peers[1]));
}

START_TEST(both_sides_referee_a_variant)
{
    static const char circle[][3] = {"a3", "b3", "c3", "a2", "b1", "c1", "c2", "a1"};
    ttt_peer *peers[2];
    start_variant(peers, 3, TTT_RULE_VANISHING);
    for (int ply = 0; ply < 6 + 2 * 8; ply++) {
        expect_eq(move(peers[ply % 2], circle[ply % 8]), TTT_OK);
        hear(peers[1 - ply % 2], said(peers[ply % 2]));
        events(peers[0]);
        events(peers[1]);
    }
    for (int i = 0; i < 2; i++) {
        expect_eq(ask_game(peers[i], ttt_game_ending), TTT_END_REPEATED);
        ttt_peer_destroy(peers[i]);
    }

    start_variant(peers, 9, TTT_RULE_ULTIMATE);
    expect_eq(move(peers[0], "e5"), TTT_OK);
    hear(peers[1], said(peers[0]));
    expect_eq(move(peers[1], "a1"), TTT_E_WRONG_BOARD);
    hear(peers[0], "MOVE 1 a1\n");
    events(peers[0]);
    expect_eq(ttt_peer_info(peers[0], TTT_PEER_REASON), TTT_REASON_ILLEGAL_MOVE);
    expect_eq(state(peers[0]), TTT_STATE_CLOSED);
    ttt_peer_destroy(peers[0]);
    ttt_peer_destroy(peers[1]);
}
END_TEST

START_TEST(the_longest_name_fits_and_a_bad_one_is_none)
{
    char name[67] = "";
    ttt_peer *peer = ttt_peer_create(1), *other = peer_of_version_2("");
    expect_eq(ttt_peer_introduce(peer, 2, memset(name, ' ', 65)), TTT_E_LIMIT);
    expect_eq(ttt_peer_introduce(peer, 2, name + 1), TTT_OK);
    hear(other, said(peer));
    ck_assert_str_eq(name_of(other), name + 1);
    ttt_peer_destroy(peer);
    ttt_peer_destroy(other);

    memset(name, 'a', 66);
    const char *const bad[] = {"%1B[2J", "a%00b", "%C2%9B", "%FF", "%", "%4", name + 1, name};
    for (int i = 0; i < COUNT(bad); i++) {
        char line[100];
        snprintf(line, sizeof line, "TTT 1 2 name=%s\n", bad[i]);
        peer = peer_of_version_2(line);
        expect_eq(state(peer), TTT_STATE_IDLE);
        ck_assert_str_eq(name_of(peer), "");
        ttt_peer_destroy(peer);
    }
}
END_TEST

START_TEST(a_program_that_did_not_ask_for_version_2_sees_none_of_it)
{
    ttt_peer *peer = ttt_peer_create(0);
    hear(peer, "TTT 1 2 name=Ann\nOFFER 9 9 5 exact x opening=swap2 game=?\n");
    expect_eq(ttt_peer_introduce(peer, 2, NULL), TTT_E_STATE);
    expect_eq(ttt_peer_info(peer, TTT_PEER_VERSION), 1);
    ck_assert_str_eq(name_of(peer), "");
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
    expect_eq(ttt_peer_ask(peer, TTT_REQUEST_DRAW), TTT_E_UNSUPPORTED);
    hear(peer, "MOVE 0 a1 left=?\nPING\n");
    ck_assert_str_eq(events(peer), "offered started moved closed");
    ck_assert_str_eq(said(peer), "TTT 1 1\nACCEPT\nBYE protocol\n");
    ttt_peer_destroy(peer);
}
END_TEST

START_TEST(against_version_1_only_version_1_is_sent)
{
    ttt_peer *peer = peer_of_version_2("");
    ttt_game *game = new_game(9, 9, 5, 0);
    expect_eq(ttt_peer_offer_match(peer, game, TTT_X, 0, 1000, 0, TTT_UNLIMITED), TTT_E_STATE);
    expect_eq(ttt_peer_ping(peer), TTT_E_STATE);
    expect_eq(ttt_peer_info(peer, TTT_PEER_VERSION), 0);
    hear(peer, "TTT 1 1\n");
    expect_eq(
        ttt_peer_offer_match(peer, game, TTT_X, TTT_OPENING_SWAP, TTT_UNLIMITED, 0, TTT_UNLIMITED),
        TTT_E_UNSUPPORTED);
    expect_eq(ttt_peer_offer_match(peer, game, TTT_X, 0, TTT_UNLIMITED, 0, 1), TTT_E_UNSUPPORTED);
    expect_eq(ttt_peer_offer_match(peer, game, TTT_X, 0, 1000, 0, TTT_UNLIMITED),
              TTT_E_UNSUPPORTED);
    expect_eq(ttt_peer_offer(peer, game, TTT_X), TTT_OK);
    hear(peer, "ACCEPT\n");
    expect_eq(ttt_peer_act(peer, 0, 500), TTT_OK);
    expect_eq(ttt_peer_ping(peer), TTT_E_UNSUPPORTED);
    expect_eq(ttt_peer_lose_on_time(peer), TTT_E_UNSUPPORTED);
    expect_eq(ttt_peer_ask(peer, TTT_REQUEST_TAKEBACK), TTT_E_UNSUPPORTED);
    ck_assert_str_eq(said(peer), "OFFER 9 9 5 freestyle x\nMOVE 0 a9\n");
    ttt_game_destroy(game);
    ttt_peer_destroy(peer);
}
END_TEST

START_TEST(an_opening_has_no_pass_on_the_wire)
{
    ttt_peer *peer = peer_of_version_2("TTT 1 2\nOFFER 15 15 5 renju x opening=RIF\n");
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
    hear(peer, "ACT 0 h8\nACT 1 h9\nACT 2 h10\n");
    expect_eq(ttt_peer_act(peer, TTT_ACTION_KEEP, TTT_UNLIMITED), TTT_OK);
    expect_eq(ttt_peer_act(peer, TTT_PASS, TTT_UNLIMITED), TTT_E_STEP);
    expect_eq(ttt_peer_act(peer, 0, TTT_UNLIMITED), TTT_OK);
    ttt_peer_destroy(peer);
}
END_TEST

START_TEST(an_offer_carries_the_opening_rule_and_the_clock)
{
    ttt_peer *peer = peer_of_version_2("TTT 1 2\n"), *other = peer_of_version_2("TTT 2 2\n");
    ttt_game *game = new_game(15, 15, 5, TTT_RULE_RENJU);
    expect_eq(ttt_peer_offer_match(peer, game, TTT_O, 9, 1, 0, 1), TTT_E_UNSUPPORTED);
    static const int bad_clocks[][3] = {
        {TTT_UNLIMITED, 5, 1}, {0, 0, 1},          {1, -1, 1},        {1, 0, 0},
        {1000000000, 0, 1},    {1, 1000000000, 1}, {1, 0, 1000000000}};
    for (int i = 0; i < COUNT(bad_clocks); i++) {
        const int *ms = bad_clocks[i];
        expect_eq(ttt_peer_offer_match(peer, game, TTT_O, 0, ms[0], ms[1], ms[2]), TTT_E_ARGUMENT);
    }
    expect_eq(ttt_peer_offer_match(peer, game, TTT_O, TTT_OPENING_TARAGUCHI10, 600, 5, 30), TTT_OK);
    const char *line = said(peer);
    ck_assert_str_eq(line,
                     "OFFER 15 15 5 renju o opening=Taraguchi-10 game=600 increment=5 move=30\n");
    hear(other, line);
    static const int wanted[] = {TTT_OPENING_TARAGUCHI10, 600, 5, 30};
    for (int i = 0; i < COUNT(wanted); i++)
        expect_eq(ttt_peer_info(other, TTT_PEER_OPENING + i), wanted[i]);
    expect_eq(ttt_peer_answer(other, TTT_ANSWER_ACCEPT), TTT_OK);
    for (int i = 0; i < COUNT(wanted); i++)
        expect_eq(ttt_peer_info(other, TTT_PEER_OPENING + i), wanted[i]);
    expect_eq(ttt_peer_info(other, TTT_PEER_MY_SEAT), 0);

    hear(peer, "DECLINE no\n");
    const int most = 999999999;
    expect_eq(ttt_peer_offer_match(peer, game, TTT_O, 0, most, most, most), TTT_OK);
    ttt_game_destroy(game);
    ttt_peer_destroy(peer);
    ttt_peer_destroy(other);

    peer = peer_of_version_2("TTT 1 2\nOFFER 15 15 5 renju x opening=Sakata\n"
                             "OFFER 3 3 3 exact x opening=swap\nOFFER 9 9 5 exact x game=0\n");
    ck_assert_str_eq(events(peer), "greeted declined declined declined");
    ttt_peer_destroy(peer);
}
END_TEST

START_TEST(a_swap_changes_the_marks_and_the_times_are_told)
{
    ttt_peer *peer = peer_in_swap2(THREE_STONES);
    expect_eq(ttt_peer_info(peer, TTT_PEER_THEIR_TIME_MS), 55000);
    expect_eq(move(peer, "a1"), TTT_E_STEP);
    expect_eq(ttt_peer_act(peer, TTT_ACTION_SWAP, 58000), TTT_OK);
    expect_eq(ttt_peer_info(peer, TTT_PEER_MY_MARK), TTT_X);
    expect_eq(ttt_peer_info(peer, TTT_PEER_MY_SEAT), 1);
    expect_eq(move(peer, "a1"), TTT_E_TURN);
    hear(peer, "MOVE 3 a1 left=50000\nPING\nPONG\n");
    expect_eq(ttt_peer_lose_on_time(peer), TTT_OK);
    hear(peer, "RESIGNED\n");
    ck_assert_str_eq(said(peer), "ACT 3 swap left=58000\nPONG\nTIMEOUT\n");
    ck_assert_str_eq(events(peer), "acted acted acted acted moved finished");
    expect_eq(ask_game(peer, ttt_game_winner), TTT_O);
    expect_eq(ask_game(peer, ttt_game_ending), TTT_END_TIMEOUT);
    expect_eq(ttt_peer_lose_on_time(peer), TTT_E_STATE);
    expect_eq(ttt_peer_ask(peer, TTT_REQUEST_DRAW), TTT_E_STATE);

    ttt_opening *opening = ttt_opening_create();
    expect_eq(ttt_peer_copy_opening(peer, opening), TTT_OK);
    expect_eq(ttt_opening_info(opening, TTT_OPENING_INFO_RULE), TTT_OPENING_SWAP2);
    expect_eq(ttt_opening_history(opening, NULL, 0), 4);
    ttt_opening_destroy(opening);
    ttt_peer_destroy(peer);
}
END_TEST

START_TEST(a_takeback_goes_back_before_the_askers_last_action)
{
    ttt_peer *peer = peer_in_swap2(THREE_STONES);
    expect_eq(ttt_peer_ask(peer, TTT_REQUEST_TAKEBACK), TTT_E_STATE);
    expect_eq(ttt_peer_move(peer, TTT_ACTION_SWAP), TTT_OK);
    hear(peer, "MOVE 3 a1\n");
    expect_eq(ttt_peer_ask(peer, TTT_REQUEST_TAKEBACK), TTT_OK);
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_E_STATE);
    hear(peer, "YES 5\n");
    ck_assert_str_eq(said(peer), "ACT 3 swap\nASK 5 takeback\nYES 5\n");
    expect_eq(ask_game(peer, plies), 3);
    expect_eq(ttt_peer_info(peer, TTT_PEER_MY_MARK), TTT_O);

    events(peer);
    hear(peer, "ASK 3 takeback\n");
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
    hear(peer, "ASK 2 draw\n");
    expect_eq(ttt_peer_info(peer, TTT_PEER_REQUEST), TTT_REQUEST_DRAW);
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
    expect_eq(ask_game(peer, ttt_game_ending), TTT_END_NONE);
    hear(peer, "YES 2\n");
    ck_assert_str_eq(events(peer), "asked taken-back asked finished");
    expect_eq(ask_game(peer, ttt_game_ending), TTT_END_AGREED);
    expect_eq(ask_game(peer, plies), 2);
    ttt_peer_destroy(peer);
}
END_TEST

START_TEST(a_request_is_open_until_it_is_refused_or_either_side_acts)
{
    ttt_peer *peer = peer_in_swap2(THREE_STONES);
    events(peer);
    for (int mine = 1; mine >= 0; mine--) {
        if (mine)
            expect_eq(ttt_peer_ask(peer, TTT_REQUEST_DRAW), TTT_OK);
        else
            hear(peer, "ASK 3 draw\n");
        expect_eq(ttt_peer_info(peer, TTT_PEER_REQUEST_MINE), mine);
        expect_eq(ttt_peer_ask(peer, TTT_REQUEST_DRAW), TTT_E_STATE);
        if (mine)
            hear(peer, "NO 3\n");
        else
            expect_eq(ttt_peer_answer(peer, TTT_ANSWER_DECLINE), TTT_OK);
        ck_assert_str_eq(events(peer), "asked refused");
        expect_eq(ttt_peer_info(peer, TTT_PEER_REASON_MINE), !mine);
    }

    expect_eq(ttt_peer_ask(peer, TTT_REQUEST_DRAW), TTT_OK);
    expect_eq(ttt_peer_move(peer, TTT_ACTION_SWAP), TTT_OK);
    expect_eq(ttt_peer_info(peer, TTT_PEER_REQUEST), TTT_REQUEST_NONE);
    expect_eq(ttt_peer_ask(peer, TTT_REQUEST_DRAW), TTT_OK);
    hear(peer, "MOVE 3 a1\n");
    expect_eq(ttt_peer_info(peer, TTT_PEER_REQUEST), TTT_REQUEST_NONE);
    expect_eq(ttt_peer_info(peer, TTT_PEER_THEIR_TIME_MS), 55000); /* that move told no time */
    ttt_peer_destroy(peer);
}
END_TEST

START_TEST(a_ping_raises_no_event_and_a_full_peer_sends_nothing)
{
    ttt_peer *peer = peer_in_swap2(THREE_STONES);
    events(peer);
    expect_eq(ttt_peer_ping(peer), TTT_OK);
    ck_assert_str_eq(said(peer), "PING\n");
    ck_assert_str_eq(events(peer), "");
    for (int pings = 0; pings < 1000; pings++)
        ttt_peer_ping(peer);
    expect_eq(ttt_peer_ping(peer), TTT_E_LIMIT);
    expect_eq(ttt_peer_ask(peer, TTT_REQUEST_DRAW), TTT_E_LIMIT);
    expect_eq(ttt_peer_act(peer, TTT_ACTION_SWAP, 58000), TTT_E_LIMIT);
    expect_eq(ttt_peer_lose_on_time(peer), TTT_E_LIMIT);
    ttt_peer_destroy(peer);
}
END_TEST

START_TEST(a_time_means_nothing_without_a_clock)
{
    ttt_peer *peer = peer_of_version_2("TTT 1 2\nOFFER 9 9 5 exact x\n");
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
    hear(peer, "MOVE 0 a1 left=5\n");
    expect_eq(ask_game(peer, plies), 1);
    expect_eq(ttt_peer_info(peer, TTT_PEER_THEIR_TIME_MS), TTT_UNLIMITED);
    ttt_peer_destroy(peer);
}
END_TEST

START_TEST(a_request_awaits_its_answer_until_there_is_room)
{
    ttt_peer *peer = peer_in_swap2("ASK 0 draw\n");
    int pings = 0;
    while (ttt_peer_ping(peer) == TTT_OK)
        ck_assert_int_lt(++pings, 1000);
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_E_LIMIT);
    expect_eq(ttt_peer_info(peer, TTT_PEER_REQUEST), TTT_REQUEST_DRAW);
    said(peer);
    expect_eq(ttt_peer_answer(peer, TTT_ANSWER_ACCEPT), TTT_OK);
    ck_assert_str_eq(said(peer), "YES 0\n");
    expect_eq(ttt_peer_info(peer, TTT_PEER_REQUEST), TTT_REQUEST_NONE);
    expect_eq(state(peer), TTT_STATE_PLAYING);
    hear(peer, "ACT 0 h8\nASK 1 draw\n");
    expect_eq(ttt_peer_resign(peer), TTT_OK);
    expect_eq(ttt_peer_info(peer, TTT_PEER_REQUEST), TTT_REQUEST_NONE);
    ttt_peer_destroy(peer);
    expect_eq(ttt_peer_ping(NULL), TTT_E_ARGUMENT);
}
END_TEST

START_TEST(a_fault_closes_the_connection_with_its_reason)
{
    static const struct {
        const char *heard;
        int reason;
    } faults[] = {
        {"MOVE 0 h8\n", TTT_REASON_PROTOCOL},
        {"ACT 1 h8\n", TTT_REASON_PROTOCOL},
        {"ACT 0 H8\n", TTT_REASON_PROTOCOL},
        {"ACT 0 h8!\n", TTT_REASON_PROTOCOL},
        {"ACT first h8\n", TTT_REASON_PROTOCOL},
        {"ASK draw\n", TTT_REASON_PROTOCOL},
        {"TIMEOUT\nOFFER - 9 5 exact x\n", TTT_REASON_PROTOCOL},
        {"TIMEOUT\nOFFER 9 9 5 exact, x\n", TTT_REASON_PROTOCOL},
        {"TIMEOUT\nOFFER 9 - 5 exact x\n", TTT_REASON_PROTOCOL},
        {"TIMEOUT\nOFFER 9 9 five exact x\n", TTT_REASON_PROTOCOL},
        {"TIMEOUT\nOFFER 9 9 5 exact x game=1s\n", TTT_REASON_PROTOCOL},
        {"TIMEOUT\nOFFER 9 9 5 exact x game=1 increment=\n", TTT_REASON_PROTOCOL},
        {"TIMEOUT\nOFFER 9 9 5 exact x move=1000000000\n", TTT_REASON_PROTOCOL},
        {"ACT 0 extends\n", TTT_REASON_PROTOCOL},
        {"ACT 0 h8 left=-1\n", TTT_REASON_PROTOCOL},
        {"ACT 0 swap\n", TTT_REASON_ILLEGAL_MOVE},
        {THREE_STONES "ACT 3 keep\n", TTT_REASON_OUT_OF_TURN},
        {"ASK 0 takeback\n", TTT_REASON_PROTOCOL},
        {"ASK 0 mercy\n", TTT_REASON_PROTOCOL},
        {"ASK 1 draw\n", TTT_REASON_PROTOCOL},
        {"ASK 0 draw\nASK 0 draw\n", TTT_REASON_PROTOCOL},
        {"ASK 0 draw\nYES 0\n", TTT_REASON_PROTOCOL},
        {"YES 0\n", TTT_REASON_PROTOCOL},
        {"NO 0\n", TTT_REASON_PROTOCOL},
        {"TIMEOUT\nASK 0 draw\n", TTT_REASON_PROTOCOL},
    };
    for (int i = 0; i < COUNT(faults); i++) {
        ttt_peer *peer = peer_in_swap2(faults[i].heard);
        ck_assert_msg(state(peer) == TTT_STATE_CLOSED, "%s", faults[i].heard);
        expect_eq(ttt_peer_info(peer, TTT_PEER_REASON), faults[i].reason);
        expect_eq(ttt_peer_ping(peer), TTT_E_STATE);
        ttt_peer_destroy(peer);
    }
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("match", a_name_crosses_as_text, only_a_program_of_version_3_is_offered_a_variant,
                 both_sides_referee_a_variant, the_longest_name_fits_and_a_bad_one_is_none,
                 a_program_that_did_not_ask_for_version_2_sees_none_of_it,
                 against_version_1_only_version_1_is_sent, an_opening_has_no_pass_on_the_wire,
                 an_offer_carries_the_opening_rule_and_the_clock,
                 a_swap_changes_the_marks_and_the_times_are_told,
                 a_takeback_goes_back_before_the_askers_last_action,
                 a_time_means_nothing_without_a_clock,
                 a_request_is_open_until_it_is_refused_or_either_side_acts,
                 a_ping_raises_no_event_and_a_full_peer_sends_nothing,
                 a_request_awaits_its_answer_until_there_is_room,
                 a_fault_closes_the_connection_with_its_reason);
}
