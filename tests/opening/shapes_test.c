/* The 26 openings' names and the symmetry of offers, against geometry done another way. */
#include "act.h"

static const char *name_after(ttt_game *game, const char *moves)
{
    static char name[14];
    expect_eq(play(game, moves), TTT_OK);
    ck_assert_int_lt(ttt_game_opening_name(game, name, sizeof name), sizeof name);
    return name;
}

/* The cell under one of the board's symmetries: quarter turns, and from 4 on a mirror too. */
static int turned(int cell, int symmetry)
{
    for (int turn = 0; turn < symmetry % 4; turn++)
        cell = cell % 15 * 15 + 14 - cell / 15;
    return symmetry < 4 ? cell : cell / 15 * 15 + 14 - cell % 15;
}

START_TEST(the_26_have_their_names_under_every_symmetry)
{
    static const char *const thirds[] = {"h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6",
                                         "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6"};
    ttt_game *game = new_game(15, 15, 5, TTT_RULE_RENJU);
    for (int kind = 0; kind < 2; kind++) {
        int32_t third[13];
        parse_cells(game, thirds[kind], third);
        for (int i = 0; i < 13 * 8; i++) {
            char label[16];
            snprintf(label, sizeof label, "%c%d ", "DI"[kind], i / 8 + 1);
            ttt_game_start(game, TTT_X);
            ttt_game_move(game, 112);
            ttt_game_move(game, turned(97 + kind, i % 8));
            ttt_game_move(game, turned(third[i / 8], i % 8));
            expect_eq(strncmp(name_after(game, ""), label, strlen(label)), 0);
        }
    }
    ttt_game_destroy(game);
}
END_TEST

START_TEST(only_a_legal_start_has_a_name)
{
    ttt_game *game = new_game(15, 15, 5, TTT_RULE_RENJU);
    int named = 0;
    for (int moves = 0; moves < 225 * 225; moves++) {
        ttt_game_start(game, TTT_X);
        ttt_game_move(game, 112);
        if (ttt_game_move(game, moves / 225) == TTT_OK && !ttt_game_move(game, moves % 225))
            named += ttt_game_opening_name(game, NULL, 0) > 0;
    }
    expect_eq(named, 8 * 23);

    static const char *const games[][2] = {
        {"h8 g7 g9 a1 pass", "I7 Hogetsu"},
        {"h8 h9 i9", "D4 Kagetsu"},
        {"h8 h9", ""},
        {"g8 g9 h9", ""},
        {"h8 pass h9", ""},
        {"h8 h9 pass", ""},
    };
    for (int i = 0; i < COUNT(games); i++) {
        ttt_game_start(game, TTT_X);
        ck_assert_str_eq(name_after(game, games[i][0]), games[i][1]);
    }
    set_up(game, "-", "-", TTT_O);
    ck_assert_str_eq(name_after(game, "h8 h9 i9"), "");
    set_up(game, "a1", "a2", TTT_X);
    ck_assert_str_eq(name_after(game, "h8 h9 i9"), "");
    ttt_game_destroy(game);
}
END_TEST

/* Whether a symmetry and some shift take X's stones, O's stones and the offer to their like. */
static bool alike_by_trial(const int32_t *stones, int one, int other)
{
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        int right = other % 15 - turned(one, symmetry) % 15;
        int down = other / 15 - turned(one, symmetry) / 15;
        int matched = 0;
        for (int pair = 0; pair < 8; pair++) {
            int from = turned(stones[pair / 2], symmetry), to = stones[pair / 2 ^ pair % 2 * 2];
            matched += from % 15 + right == to % 15 && from / 15 + down == to / 15;
        }
        if (matched == 4)
            return true;
    }
    return false;
}

static int count_alike_offers(ttt_opening *opening, const int32_t *stones)
{
    int alike = 0;
    for (int one = 0; one < 225; one += 23) {
        if (ttt_opening_act(opening, one) != TTT_OK)
            continue;
        for (int other = 0; other < 225; other++) {
            int error = ttt_opening_action_error(opening, other);
            if (error != TTT_E_OCCUPIED)
                expect_eq(error, alike_by_trial(stones, one, other) ? TTT_E_SYMMETRIC : TTT_OK);
            alike += error == TTT_E_SYMMETRIC && other != one;
        }
        ttt_opening_undo(opening);
    }
    return alike;
}

START_TEST(offers_are_alike_when_the_shapes_are)
{
    int alike = 0;
    for (int shape = 0; shape < 2 * 25 * 25; shape++) {
        int third = shape / 25 % 25, fourth = shape % 25;
        const int32_t stones[] = {112, 97 + shape / 625, 80 + third / 5 * 15 + third % 5,
                                  80 + fourth / 5 * 15 + fourth % 5};
        ttt_opening *opening = opening_after(TTT_OPENING_RIF, "h8");
        if (!ttt_opening_act(opening, stones[1]) && !ttt_opening_act(opening, stones[2]) &&
            !ttt_opening_act(opening, TTT_ACTION_KEEP) && !ttt_opening_act(opening, stones[3]))
            alike += count_alike_offers(opening, stones);
        ttt_opening_destroy(opening);
    }
    ck_assert_int_gt(alike, 100);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("shapes", the_26_have_their_names_under_every_symmetry,
                 only_a_legal_start_has_a_name, offers_are_alike_when_the_shapes_are);
}
