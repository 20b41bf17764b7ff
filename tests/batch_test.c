/* Batches, against single games that make the same moves. */
#include <stdlib.h>

#include "../lib/base/random.h"
#include "../lib/rules/rules.h"
#include "rules/play.h"

enum {
    GAMES = 5
};

static struct ttt_random dice = {1};
static int outcomes_met[TTT_OUTCOME_WIN + 1];

static int roll(int sides)
{
    return ttt_random_below(&dice, sides);
}

/* The arrays are just long enough, so that a sanitizer sees an overrun. */
static void expect_observations(const ttt_batch *batch, ttt_game *const *games)
{
    int cells = ttt_game_marks(games[0], NULL, 0);
    uint8_t *planes = malloc(2 * GAMES * (size_t)cells), *legal = malloc(GAMES * (size_t)cells);
    expect_eq(ttt_batch_observe(batch, NULL, legal, GAMES), TTT_OK);
    expect_eq(ttt_batch_observe(batch, planes, NULL, GAMES), TTT_OK);
    for (int i = 0; i < GAMES * cells; i++) {
        const ttt_game *game = games[i / cells];
        int mark = ttt_game_mark(game, i % cells), turn = ttt_game_turn(game);
        expect_eq(planes[2 * i], mark == turn);
        expect_eq(planes[2 * i + 1], mark != turn && mark != TTT_NONE);
        expect_eq(legal[i], ttt_game_move_error(game, i % cells) == TTT_OK);
    }
    free(planes);
    free(legal);
}

/* Makes a random move in a single game, and returns what a batch should say of it. */
static int play_alone(ttt_game *game, int32_t *cell)
{
    int32_t moves[TTT_MAX_CELLS];
    int mover = ttt_game_turn(game), odd = roll(200);
    *cell = moves[roll(ttt_game_legal_moves(game, moves, TTT_MAX_CELLS))];
    if (odd < 10 && ttt_game_move_error(game, TTT_PASS) == TTT_OK)
        *cell = TTT_PASS;
    if (odd >= 190) {
        *cell = odd == 190 ? TTT_BATCH_RESIGN : TTT_BATCH_WAIT;
        return odd == 190 ? TTT_OUTCOME_LOSS : TTT_OUTCOME_UNKNOWN;
    }
    expect_eq(ttt_game_move(game, *cell), TTT_OK);
    if (!ttt_game_is_finished(game))
        return TTT_OUTCOME_UNKNOWN;
    if (ttt_game_winner(game) == TTT_NONE)
        return TTT_OUTCOME_DRAW;
    return ttt_game_winner(game) == mover ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
}

static void play_side_by_side(ttt_batch *batch, const ttt_game *from)
{
    ttt_game *games[GAMES], *copy = ttt_game_create();
    expect_eq(ttt_batch_start(batch, from, GAMES), TTT_OK);
    for (int i = 0; i < GAMES; i++)
        expect_eq(ttt_game_copy(games[i] = ttt_game_create(), from), TTT_OK);
    for (int step = 0; step < 100; step++) {
        int32_t cells[GAMES];
        uint8_t got[GAMES], wanted[GAMES];
        expect_observations(batch, games);
        for (int i = 0; i < GAMES; i++)
            wanted[i] = (uint8_t)play_alone(games[i], &cells[i]);
        expect_eq(ttt_batch_step(batch, cells, got, GAMES), TTT_OK);
        for (int i = 0; i < GAMES; i++) {
            expect_eq(got[i], wanted[i]);
            outcomes_met[got[i]]++;
            if (wanted[i] != TTT_OUTCOME_UNKNOWN)
                expect_eq(ttt_game_copy(games[i], from), TTT_OK);
            expect_eq(ttt_batch_copy_game(batch, (size_t)i, copy), TTT_OK);
            expect_eq(ttt_game_history(copy, NULL, 0), ttt_game_history(games[i], NULL, 0));
            expect_eq(ttt_game_last_move(copy), ttt_game_last_move(games[i]));
        }
    }
    for (int i = 0; i < GAMES; i++)
        ttt_game_destroy(games[i]);
    ttt_game_destroy(copy);
}

START_TEST(every_rule_agrees_with_single_games)
{
    static const int boards[][3] = {{1, 1, 1}, {1, 2, 2},  {3, 3, 3}, {7, 6, 4},
                                    {8, 8, 4}, {26, 7, 3}, {9, 9, 3}};
    ttt_batch *batch = ttt_batch_create();
    for (int i = 0; i < TTT_RULE_SET_COUNT * COUNT(boards); i++) {
        const int *board = boards[i % COUNT(boards)], rules = ttt_rule_sets[i / COUNT(boards)];
        if ((rules & TTT_RULE_ULTIMATE) && board[0] != 9)
            continue;
        ttt_game *from =
            new_game(board[0], board[1], rules == TTT_RULE_RENJU ? 5 : board[2], rules);
        play_side_by_side(batch, from);
        if (board[0] > 1 && play(from, "b1") == TTT_OK)
            play_side_by_side(batch, from);
        ttt_game_destroy(from);
    }
    ttt_batch_destroy(batch);
    for (int outcome = 0; outcome <= TTT_OUTCOME_WIN; outcome++)
        ck_assert_int_gt(outcomes_met[outcome], 100);
}
END_TEST

START_TEST(a_mover_who_must_pass_has_no_legal_cell)
{
    ttt_batch *batch = ttt_batch_create();
    ttt_game *game = new_game(6, 1, 5, TTT_RULE_RENJU);
    uint8_t planes[12] = {0}, legal[6] = {9, 9, 9, 9, 9, 9}, outcome;
    set_up(game, "a1 b1 c1 e1 f1", "-", TTT_X);
    ck_assert_int_eq(ttt_batch_start(batch, game, 1), TTT_OK);
    ck_assert_int_eq(ttt_batch_observe(batch, planes, legal, 1), TTT_OK);
    ck_assert_mem_eq(planes, "\1\0\1\0\1\0\0\0\1\0\1\0", sizeof planes);
    ck_assert_mem_eq(legal, "\0\0\0\0\0\0", sizeof legal);
    ck_assert_int_eq(ttt_batch_step(batch, (int32_t[]){TTT_PASS}, &outcome, 1), TTT_OK);
    ttt_game_destroy(game);
    ttt_batch_destroy(batch);
}
END_TEST

START_TEST(a_refused_call_changes_no_game)
{
    ttt_batch *batch = ttt_batch_create();
    ttt_game *game = ttt_game_create();
    uint8_t outcomes[3] = {9, 9, 9};
    ck_assert_int_eq(ttt_batch_step(batch, (int32_t[]){0}, outcomes, 1), TTT_E_NOT_STARTED);
    ck_assert_int_eq(ttt_batch_observe(batch, NULL, NULL, 0), TTT_E_NOT_STARTED);
    ck_assert_int_eq(ttt_batch_copy_game(batch, 0, game), TTT_E_NOT_STARTED);
    ck_assert_int_eq(ttt_batch_start(batch, game, 3), TTT_E_NOT_STARTED);
    ck_assert_int_eq(ttt_game_start(game, TTT_X), TTT_OK);
    ck_assert_int_eq(play(game, "b2"), TTT_OK);
    ck_assert_int_eq(ttt_batch_start(batch, game, 3), TTT_OK);

    ck_assert_int_eq(ttt_batch_start(batch, game, 0), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_batch_start(batch, game, SIZE_MAX), TTT_E_LIMIT);
    ck_assert_int_eq(ttt_game_end(game, TTT_X, TTT_END_RESIGNED), TTT_OK);
    ck_assert_int_eq(ttt_batch_start(batch, game, 3), TTT_E_FINISHED);
    ck_assert_int_eq(ttt_batch_step(batch, (int32_t[]){0, 4, 9}, outcomes, 3), TTT_E_OCCUPIED);
    ck_assert_int_eq(ttt_batch_step(batch, (int32_t[]){0, 1, 9}, outcomes, 3), TTT_E_OFF_BOARD);
    ck_assert_int_eq(ttt_batch_step(batch, (int32_t[]){0, 1}, outcomes, 2), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_batch_step(batch, (int32_t[]){0, 1, 2}, NULL, 3), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_batch_observe(batch, NULL, NULL, 2), TTT_E_ARGUMENT);
    ck_assert_int_eq(ttt_batch_copy_game(batch, 3, game), TTT_E_ARGUMENT);
    ck_assert_int_eq(outcomes[0], 9);
    ck_assert_int_eq(ttt_batch_copy_game(batch, 0, game), TTT_OK);
    ck_assert_int_eq(ttt_game_last_move(game), 4);
    ttt_game_destroy(game);
    ttt_batch_destroy(batch);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("batch", every_rule_agrees_with_single_games,
                 a_mover_who_must_pass_has_no_legal_cell, a_refused_call_changes_no_game);
}
