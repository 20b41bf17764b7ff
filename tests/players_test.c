#include "rules/play.h"

static ttt_players *new_players(int count)
{
    ttt_players *players = ttt_players_create();
    for (int index = 0; index < count; index++)
        expect_eq(ttt_players_add(players, NULL, TTT_NONE), index);
    expect_eq(ttt_players_count(players), count);
    return players;
}

START_TEST(names_are_copied)
{
    ttt_players *players = new_players(1);
    char name[16] = "Zo\xc3\xab";
    ck_assert_int_eq(ttt_players_add(players, name, TTT_X), 1);
    ck_assert_int_eq(ttt_players_name(players, 0, name, sizeof name), 9);
    ck_assert_str_eq(name, "anonymous");
    ck_assert_int_eq(ttt_players_name(players, 1, name, sizeof name), 4);
    ck_assert_str_eq(name, "Zo\xc3\xab");

    ck_assert_int_eq(ttt_players_set_name(players, 1, "Grace"), TTT_OK);
    ck_assert_int_eq(ttt_players_name(players, 1, name, 3), 5);
    ck_assert_str_eq(name, "Gr");
    ck_assert_int_eq(ttt_players_set_name(players, 1, NULL), TTT_OK);
    ck_assert_int_eq(ttt_players_name(players, 1, NULL, 0), 9);
    ttt_players_destroy(players);
}
END_TEST

START_TEST(marks_find_their_first_player)
{
    ttt_players *players = new_players(3);
    ck_assert_int_eq(ttt_players_find(players, TTT_O), TTT_E_STATE);
    ck_assert_int_eq(ttt_players_set_mark(players, 2, TTT_O), TTT_OK);
    ck_assert_int_eq(ttt_players_mark(players, 2), TTT_O);
    ck_assert_int_eq(ttt_players_find(players, TTT_O), 2);
    ck_assert_int_eq(ttt_players_set_mark(players, 1, TTT_O), TTT_OK);
    ck_assert_int_eq(ttt_players_find(players, TTT_O), 1);
    ttt_players_destroy(players);
}
END_TEST

START_TEST(the_opener_rotates_however_long_a_round_is)
{
    for (int count = 1; count <= 9; count++) {
        ttt_players *players = new_players(count);
        for (int round = 0; round < 20; round++) {
            expect_eq(ttt_players_start(players), round % count);
            for (int turn = 1; turn <= round; turn++) {
                expect_eq(ttt_players_advance(players), (round + turn) % count);
                expect_eq(ttt_players_current(players), (round + turn) % count);
            }
        }
        ttt_players_destroy(players);
    }
}
END_TEST

START_TEST(a_drawn_opener_is_fair_and_repeatable)
{
    ttt_players *players = new_players(3);
    int opened[3] = {0};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        int opener = ttt_players_start_random(players, seed);
        expect_eq(ttt_players_current(players), opener);
        expect_eq(ttt_players_start(players), (opener + 1) % 3);
        expect_eq(ttt_players_start_random(players, seed), opener);
        opened[opener]++;
    }
    for (int index = 0; index < 3; index++)
        ck_assert_int_gt(opened[index], 900);
    ttt_players_destroy(players);
}
END_TEST

START_TEST(calls_out_of_order)
{
    ttt_players *players = new_players(0);
    ck_assert_int_eq(ttt_players_start(players), TTT_E_STATE);
    ck_assert_int_eq(ttt_players_start_random(players, 1), TTT_E_STATE);
    ck_assert_int_eq(ttt_players_current(players), TTT_E_NOT_STARTED);
    ck_assert_int_eq(ttt_players_advance(players), TTT_E_NOT_STARTED);
    ttt_players_destroy(players);
}
END_TEST

static void expect_no_player(ttt_players *players, int index)
{
    ck_assert_int_eq(ttt_players_name(players, index, NULL, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_set_name(players, index, "Ada"), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_mark(players, index), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_set_mark(players, index, TTT_X), TTT_E_ARGUMENT);
}

START_TEST(bad_arguments)
{
    ttt_players *players = new_players(2);
    expect_no_player(players, -1);
    expect_no_player(players, 2);
    ck_assert_int_eq(ttt_players_add(players, "Ada", 3), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_set_mark(players, 0, -1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_find(players, 3), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_name(players, 0, NULL, 1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_count(players), 2);
    ttt_players_destroy(players);

    expect_no_player(NULL, 0);
    ck_assert_int_eq(ttt_players_add(NULL, "Ada", TTT_X), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_count(NULL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_start(NULL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_start_random(NULL, 1), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_current(NULL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_advance(NULL), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_players_find(NULL, TTT_X), TTT_E_ARGUMENT);
    ttt_players_destroy(NULL);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("players", names_are_copied, marks_find_their_first_player,
                 the_opener_rotates_however_long_a_round_is, a_drawn_opener_is_fair_and_repeatable,
                 calls_out_of_order, bad_arguments);
}
