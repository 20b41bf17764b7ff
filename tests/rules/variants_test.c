/* Misere, vanishing and Ultimate against known counts. TTT_TEST_SLOW=1 counts further. */
#include <stdlib.h>

#include "../../lib/base/random.h"
#include "play.h"

static ttt_game *new_ultimate(int rules)
{
    return new_game(9, 9, 3, TTT_RULE_ULTIMATE | rules);
}

static void perft(ttt_game *game, int plies, int64_t *games)
{
    int32_t moves[81];
    int count = ttt_game_legal_moves(game, moves, 81);
    *games += count;
    while (plies > 1 && count-- > 0) {
        expect_eq(ttt_game_move(game, moves[count]), TTT_OK);
        perft(game, plies - 1, games + 1);
        ttt_game_undo(game);
    }
}

static void expect_perft(ttt_game *game, int plies, const int64_t *known)
{
    int64_t games[10] = {0};
    perft(game, plies, games);
    for (int ply = 0; ply < plies; ply++)
        ck_assert_int_eq(games[ply], known[ply]);
    ttt_game_destroy(game);
}

START_TEST(perft_of_each)
{
    expect_perft(new_game(3, 3, 3, TTT_RULE_MISERE), 9,
                 (int64_t[]){9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872});
    expect_perft(new_game(3, 3, 3, TTT_RULE_VANISHING), 10,
                 (int64_t[]){9, 72, 504, 3024, 15120, 54720, 148176, 396576, 1059984, 2830752});
    expect_perft(
        new_ultimate(0), getenv("TTT_TEST_SLOW") ? 9 : 6,
        (int64_t[]){81, 720, 6336, 55080, 473256, 4020960, 33782544, 281067408, 2317018992});
}
END_TEST

/* Three bits for each of up to 16 cells, and the turn above them. */
static uint64_t key_of(const ttt_game *game, int turn)
{
    uint8_t marks[16], ages[16] = {0};
    uint64_t key = (uint64_t)turn;
    ttt_game_ages(game, ages, sizeof ages);
    for (int cell = ttt_game_marks(game, marks, sizeof marks); cell-- > 0;)
        key =
            key << 3 | (marks[cell] == TTT_O ? 4U : 0) | (ages[cell] ? ages[cell] : !!marks[cell]);
    return key;
}

/* Returns the turn. */
static int start_from_key(ttt_game *game, uint64_t key)
{
    uint8_t marks[16], ages[16];
    int cells = ttt_game_marks(game, NULL, 0);
    for (int cell = 0; cell < cells; cell++, key >>= 3) {
        ages[cell] = key & 3;
        marks[cell] = (uint8_t)(ages[cell] ? TTT_X + (key >> 2 & 1) : TTT_NONE);
    }
    expect_eq(ttt_game_start_with(game, marks, ages, (size_t)cells, (int)key, -1), TTT_OK);
    return (int)key;
}

static bool is_new_key(uint64_t *seen, size_t slots, uint64_t key)
{
    size_t slot = (size_t)(ttt_scramble(key) % slots);
    while (seen[slot] && seen[slot] != key)
        slot = (slot + 1) % slots;
    bool is_new = !seen[slot];
    seen[slot] = key;
    return is_new;
}

/* Sets up each position that can be reached, and returns how many of them are final. */
static int expect_positions(ttt_game *game, int known)
{
    size_t slots = 2 * (size_t)known;
    uint64_t *seen = calloc(slots, sizeof *seen), *queue = calloc(slots, sizeof *queue);
    ck_assert(seen && queue);
    int count = 1, finals = 0;
    queue[0] = key_of(game, TTT_X);
    for (int next = 0; next < count && count <= known; next++) {
        int32_t moves[16];
        int turn = start_from_key(game, queue[next]);
        finals += ttt_game_is_finished(game);
        for (int i = ttt_game_legal_moves(game, moves, 16); i-- > 0; ttt_game_undo(game)) {
            ttt_game_move(game, moves[i]);
            queue[count] = key_of(game, TTT_X + TTT_O - turn);
            count += is_new_key(seen, slots, queue[count]);
        }
    }
    ck_assert_int_eq(count, known);
    free(seen);
    free(queue);
    ttt_game_destroy(game);
    return finals;
}

START_TEST(distinct_positions)
{
    ck_assert_int_eq(expect_positions(new_game(3, 3, 3, TTT_RULE_VANISHING), 128170), 12096);
    expect_positions(new_game(3, 3, 3, TTT_RULE_MISERE), 5478);
    expect_positions(new_game(4, 3, 3, TTT_RULE_MISERE), 111973);
    if (getenv("TTT_TEST_SLOW")) {
        expect_positions(new_game(5, 3, 3, TTT_RULE_MISERE), 2286668);
        expect_positions(new_game(4, 4, 3, TTT_RULE_MISERE), 6036001);
        expect_positions(new_game(4, 4, 4, TTT_RULE_MISERE), 9722011);
    }
}
END_TEST

START_TEST(settings)
{
    static const int refused[] = {
        TTT_RULE_MOST_BOARDS,
        TTT_RULE_MISERE | TTT_RULE_EXACT,
        TTT_RULE_VANISHING | TTT_RULE_GRAVITY,
        TTT_RULE_VANISHING | TTT_RULE_MISERE,
        TTT_RULE_ULTIMATE | TTT_RULE_MISERE,
    };
    ttt_game *game = ttt_game_create();
    for (int i = 0; i < COUNT(refused); i++)
        expect_eq(ttt_game_configure(game, 9, 9, 3, refused[i]), TTT_E_UNSUPPORTED);
    expect_eq(ttt_game_configure(game, 9, 9, 4, TTT_RULE_ULTIMATE), TTT_E_UNSUPPORTED);
    expect_eq(ttt_game_configure(game, 9, 3, 3, TTT_RULE_ULTIMATE), TTT_E_UNSUPPORTED);
    expect_eq(ttt_default_k(9, 9, TTT_RULE_ULTIMATE | TTT_RULE_MOST_BOARDS), 3);
    expect_eq(ttt_default_k(3, 3, TTT_RULE_ULTIMATE), TTT_E_UNSUPPORTED);
    expect_eq(ttt_default_k(3, 3, TTT_RULE_VANISHING), 3);
    expect_eq(ttt_default_k(7, 6, TTT_RULE_MISERE | TTT_RULE_GRAVITY), 4);

    expect_eq(ttt_game_ages(game, NULL, 0), TTT_E_UNSUPPORTED);
    expect_eq(ttt_game_next_to_vanish(game, TTT_X), TTT_E_UNSUPPORTED);
    expect_eq(ttt_game_small_board(game, 0), TTT_E_UNSUPPORTED);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(there_are_no_threats_or_opening_rules)
{
    ttt_game *games[] = {new_game(15, 15, 5, TTT_RULE_MISERE),
                         new_game(15, 15, 5, TTT_RULE_VANISHING), new_ultimate(0), NULL};
    ttt_opening *opening = ttt_opening_create();
    for (ttt_game **game = games; *game; game++) {
        expect_eq(ttt_game_threats(*game, TTT_X, NULL, 0), TTT_E_UNSUPPORTED);
        expect_eq(ttt_opening_start(opening, *game, TTT_OPENING_SWAP), TTT_E_UNSUPPORTED);
        expect_eq(ttt_opening_start(opening, *game, TTT_OPENING_NONE), TTT_OK);
        ttt_game_destroy(*game);
    }
    ttt_opening_destroy(opening);
}
END_TEST

START_TEST(a_mark_that_leaves_makes_no_line)
{
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_VANISHING);
    expect_eq(play(game, "a3 a2 b3 b2 a1 c1"), TTT_OK);
    expect_eq(play(game, "a3"), TTT_E_OCCUPIED);
    expect_eq(play(game, "c3"), TTT_OK);
    expect_result(game, TTT_NONE, TTT_END_NONE);
    expect_eq(ttt_game_mark(game, 0), TTT_NONE);
    expect_eq(play(game, "a3"), TTT_OK);
    expect_result(game, TTT_O, TTT_END_LINE);
    expect_line(game, 0, "a3 b2 c1");
    ttt_game_destroy(game);
}
END_TEST

START_TEST(only_the_order_of_ages_counts_in_a_set_up)
{
    static const uint8_t marks[9] = {1, 1, 0, 2, 0, 1, 0, 2, 0}, crowd[9] = {1, 1, 0, 1, 1};
    uint8_t ages[9];
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_VANISHING);
    expect_eq(ttt_game_start_with(game, marks, (uint8_t[9]){0, 9, 7, 4, 0, 5, 0, 4}, 9, TTT_O, 99),
              TTT_OK);
    expect_eq(ttt_game_start_from(game, crowd, 9, TTT_O), TTT_E_LIMIT);
    expect_eq(ttt_game_ages(game, ages, 8), TTT_E_BUFFER);
    expect_eq(ttt_game_ages(game, ages, 9), 9);
    ck_assert_mem_eq(ages, ((uint8_t[9]){1, 3, 0, 2, 0, 2, 0, 1}), 9);
    expect_eq(ttt_game_start_from(game, marks, 9, TTT_X), TTT_OK);
    ttt_game_ages(game, ages, 9);
    ck_assert_mem_eq(ages, ((uint8_t[9]){3, 2, 0, 2, 0, 1, 0, 1}), 9);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_won_board_frees_the_move)
{
    ttt_game *game = new_ultimate(0);
    expect_eq(play(game, "d5 b5 e5 d6"), TTT_OK);
    expect_eq(play(game, "f5"), TTT_E_WRONG_BOARD);
    expect_eq(play(game, "b8 e6 e8 f6"), TTT_OK);
    expect_eq(ttt_game_small_board(game, 4), TTT_O);
    expect_eq(ttt_game_small_board(game, 2), TTT_SMALL_PLAYABLE);
    expect_eq(ttt_game_small_board(game, 3), TTT_SMALL_OPEN);
    expect_eq(play(game, "h8"), TTT_OK);
    expect_eq(ttt_game_legal_moves(game, NULL, 0), 8 * 9 - 4);
    expect_eq(play(game, "e4"), TTT_E_WRONG_BOARD);

    expect_eq(ttt_game_small_board(game, 9), TTT_E_ARGUMENT);
    expect_eq(ttt_game_start_with(game, (uint8_t[81]){0}, NULL, 81, TTT_X, 9), TTT_E_ARGUMENT);
    expect_eq(ttt_game_history(game, NULL, 0), 9);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(a_batch_shows_ages_and_the_board_to_play_in)
{
    uint8_t outcomes[2], ages[2][9], legal[2][81];
    ttt_batch *batch = ttt_batch_create();
    ttt_game *game = new_game(3, 3, 3, TTT_RULE_VANISHING);
    expect_eq(play(game, "a3 a2 b3 b2 a1 c1"), TTT_OK);
    expect_eq(ttt_batch_start(batch, game, 2), TTT_OK);
    expect_eq(ttt_batch_step(batch, (int32_t[]){2, 2}, outcomes, 2), TTT_OK);
    expect_eq(ttt_batch_step(batch, (int32_t[]){0, 7}, outcomes, 2), TTT_OK);
    ck_assert_mem_eq(outcomes, ((uint8_t[]){TTT_OUTCOME_WIN, TTT_OUTCOME_UNKNOWN}), 2);
    expect_eq(ttt_batch_observe_ages(batch, ages[0], 2), TTT_OK);
    ck_assert_mem_eq(ages[0], ((uint8_t[]){3, 2, 0, 3, 2, 0, 1, 0, 1}), 9);
    ck_assert_mem_eq(ages[1], ((uint8_t[]){0, 3, 1, 0, 3, 0, 2, 1, 2}), 9);
    ttt_game_destroy(game);

    game = new_ultimate(0);
    expect_eq(ttt_batch_start(batch, game, 2), TTT_OK);
    expect_eq(ttt_batch_observe_ages(batch, legal[0], 2), TTT_E_UNSUPPORTED);
    expect_eq(ttt_batch_step(batch, (int32_t[]){20, TTT_BATCH_WAIT}, outcomes, 2), TTT_OK);
    expect_eq(ttt_batch_observe(batch, NULL, legal[0], 2), TTT_OK);
    for (int cell = 0; cell < 81; cell++) {
        expect_eq(legal[0][cell], cell / 9 >= 6 && cell % 9 >= 6);
        expect_eq(legal[1][cell], 1);
    }
    ttt_game_destroy(game);
    ttt_batch_destroy(batch);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("variants", perft_of_each, distinct_positions, settings,
                 there_are_no_threats_or_opening_rules, a_mark_that_leaves_makes_no_line,
                 only_the_order_of_ages_counts_in_a_set_up, a_won_board_frees_the_move,
                 a_batch_shows_ages_and_the_board_to_play_in);
}
