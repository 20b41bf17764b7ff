/* Gravity: its errors, and the published counts of Connect Four's games and positions. */
#include <stdlib.h>

#include "../../lib/base/random.h"
#include "../../lib/rules/moves.h"
#include "play.h"

START_TEST(stones_pile_up_from_the_bottom)
{
    ttt_game *game = new_game(7, 6, 4, TTT_RULE_GRAVITY);
    ck_assert_int_eq(play(game, "d2"), TTT_E_FLOATING);
    ck_assert_int_eq(play(game, "pass"), TTT_E_UNSUPPORTED);
    for (int row = 5; row >= 0; row--) {
        ck_assert_int_eq(ttt_game_drop_cell(game, 3), 7 * row + 3);
        ck_assert_int_eq(ttt_game_move(game, 7 * row + 3), TTT_OK);
    }
    ck_assert_int_eq(ttt_game_drop_cell(game, 3), TTT_E_OCCUPIED);
    ck_assert_int_eq(ttt_game_legal_moves(game, NULL, 0), 6);
    ck_assert_int_eq(ttt_game_undo(game), TTT_OK);
    ck_assert_int_eq(ttt_game_drop_cell(game, 3), 3);

    ck_assert_int_eq(ttt_game_drop_cell(game, -1), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_game_drop_cell(game, 7), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_game_drop_cell(NULL, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_game_configure(game, 7, 6, 4, TTT_RULE_FREESTYLE), TTT_OK);
    ck_assert_int_eq(ttt_game_drop_cell(game, 0), TTT_E_UNSUPPORTED);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_floating_set_up_changes_nothing)
{
    ttt_game *game = new_game(2, 3, 3, TTT_RULE_GRAVITY);
    ck_assert_int_eq(play(game, "b1"), TTT_OK);
    const uint8_t marks[] = {TTT_X, TTT_NONE, TTT_NONE, TTT_NONE, TTT_O, TTT_NONE};
    ck_assert_int_eq(ttt_game_start_from(game, marks, sizeof marks, TTT_X), TTT_E_FLOATING);
    ck_assert_int_eq(ttt_game_last_move(game), 5);
    ck_assert_int_eq(ttt_game_mark(game, 4), TTT_NONE);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(only_the_mirror_is_a_symmetry)
{
    struct ttt_position position = {.board = {4, 4, NULL}, .k = 4, .rules = TTT_RULE_GRAVITY};
    ck_assert_int_eq(ttt_position_symmetries(&position), 2);
    position.rules = TTT_RULE_FREESTYLE;
    ck_assert_int_eq(ttt_position_symmetries(&position), 8);
}
END_TEST

enum {
    PERFT_PLIES = 10,
    CENSUS_PLIES = 11,
    CENSUS_SLOTS = 1 << 24,
};

/* The deepest counts take a minute, so they are for those who ask. */
static int plies_to_count(int most)
{
    return getenv("TTT_TEST_SLOW") ? most : 8;
}

static void perft(ttt_game *game, int plies, int *games, int *wins)
{
    int32_t moves[7];
    for (int i = ttt_game_legal_moves(game, moves, 7); i-- > 0;) {
        expect_eq(ttt_game_move(game, moves[i]), TTT_OK);
        ++*games;
        *wins += ttt_game_winner(game) != TTT_NONE;
        if (plies > 1)
            perft(game, plies - 1, games + 1, wins + 1);
        ttt_game_undo(game);
    }
}

START_TEST(perft_of_seven_by_six)
{
    static const int known_games[PERFT_PLIES] = {7,      49,     343,     2401,     16807,
                                                 117649, 823536, 5673234, 39394572, 268031646};
    static const int known_wins[PERFT_PLIES] = {[6] = 13032, 44430, 1086882, 4261058};
    int games[PERFT_PLIES] = {0}, wins[PERFT_PLIES] = {0}, plies = plies_to_count(PERFT_PLIES);
    ttt_game *game = new_game(7, 6, 4, TTT_RULE_GRAVITY);
    perft(game, plies, games, wins);
    for (int ply = 0; ply < plies; ply++) {
        ck_assert_int_eq(games[ply], known_games[ply]);
        ck_assert_int_eq(wins[ply], known_wins[ply]);
    }
    ttt_game_destroy(game);
}
END_TEST

struct census {
    ttt_game *game;
    uint64_t *seen; /* a hash set */
    size_t slots;
    int last_ply, positions[7 * 6 + 1];
};

/* A key has a byte for each column: a 1, and then a bit for each stone. */
static void take_census(struct census *census, uint64_t key, int ply)
{
    size_t slot = (size_t)(ttt_scramble(key) % census->slots);
    for (; census->seen[slot]; slot = (slot + 1) % census->slots)
        if (census->seen[slot] == key)
            return;
    census->seen[slot] = key;
    census->positions[ply]++;
    for (int column = 0; ply < census->last_ply && column < 8; column++) {
        if (ttt_game_move(census->game, ttt_game_drop_cell(census->game, column)) != TTT_OK)
            continue;
        uint64_t pile = key >> 8 * column & 255;
        take_census(census, key + ((pile + (uint64_t)(ply & 1)) << 8 * column), ply + 1);
        ttt_game_undo(census->game);
    }
}

static struct census census_of(int width, int height, int last_ply)
{
    size_t slots = getenv("TTT_TEST_SLOW") ? CENSUS_SLOTS : CENSUS_SLOTS / 32;
    struct census census = {.game = new_game(width, height, 4, TTT_RULE_GRAVITY),
                            .seen = calloc(slots, sizeof(uint64_t)),
                            .slots = slots,
                            .last_ply = last_ply};
    ck_assert_ptr_nonnull(census.seen);
    take_census(&census, UINT64_C(0x0101010101010101), 0);
    ttt_game_destroy(census.game);
    free(census.seen);
    return census;
}

/* OEIS A212693, and John Tromp's total for 4x4. */
START_TEST(distinct_positions)
{
    static const int known[CENSUS_PLIES + 1] = {1,     7,     49,     238,    1120,    4263,
                                                16422, 54859, 184275, 558186, 1662623, 4568683};
    struct census census = census_of(7, 6, plies_to_count(CENSUS_PLIES));
    for (int ply = 0; ply <= census.last_ply; ply++)
        ck_assert_int_eq(census.positions[ply], known[ply]);

    census = census_of(4, 4, 16);
    int total = 0;
    for (int ply = 0; ply <= 16; ply++)
        total += census.positions[ply];
    ck_assert_int_eq(total, 161029);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("gravity", stones_pile_up_from_the_bottom, a_floating_set_up_changes_nothing,
                 only_the_mirror_is_a_symmetry, perft_of_seven_by_six, distinct_positions);
}
