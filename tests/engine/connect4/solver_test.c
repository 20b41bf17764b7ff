/* The bitboard solver against plain minimax, published values and Pons's positions. */
#include <string.h>

#include "../../../lib/base/random.h"
#include "../helpers.h"
#include "columns.h"

static ttt_engine *exact_engine(int64_t bytes)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, TTT_UNLIMITED, 1);
    ttt_engine_set(engine, TTT_OPT_SHORTEST, 1);
    ttt_engine_set(engine, TTT_OPT_BOOK, 0);
    ttt_engine_set(engine, TTT_OPT_MEMORY, bytes);
    return engine;
}

/* Alpha-beta on the public rules, which shares nothing with the solver. */
static int minimax(ttt_game *game, int empty, int alpha, int beta)
{
    if (ttt_game_is_finished(game))
        return ttt_game_winner(game) == TTT_NONE ? 0 : -(empty / 2 + 1);
    beta = beta < (empty + 1) / 2 ? beta : (empty + 1) / 2;
    for (int column = 0; column < ttt_game_width(game) && alpha < beta; column++) {
        if (ttt_game_move(game, ttt_game_drop_cell(game, column)) != TTT_OK)
            continue;
        int score = -minimax(game, empty - 1, -beta, -alpha);
        ttt_game_undo(game);
        alpha = score > alpha ? score : alpha;
    }
    return alpha;
}

static bool drop_stone(ttt_game *game, uint8_t *marks, int cell, int mark)
{
    size_t cells = (size_t)ttt_game_width(game) * (size_t)ttt_game_height(game);
    marks[cell] = (uint8_t)mark;
    ck_assert_int_eq(ttt_game_start_from(game, marks, cells, TTT_X), TTT_OK);
    bool in_play = !ttt_game_is_finished(game);
    marks[cell] = (uint8_t)(in_play ? mark : TTT_NONE);
    ttt_game_start_from(game, marks, cells, TTT_X);
    return in_play;
}

static bool has_win_at_once(ttt_game *game)
{
    bool wins = false;
    for (int column = 0; column < ttt_game_width(game); column++) {
        if (ttt_game_move(game, ttt_game_drop_cell(game, column)) != TTT_OK)
            continue;
        wins = wins || ttt_game_winner(game) != TTT_NONE;
        ttt_game_undo(game);
    }
    return wins;
}

/*
 * Drops stones, without a four, until so many cells are left. False at a dead end. A large board
 * would seldom fill, so all but its last stones follow a pattern that has no four.
 */
static bool fill_at_random(ttt_game *game, int empty, struct ttt_random *random)
{
    uint8_t marks[TTT_MAX_CELLS] = {0};
    int width = ttt_game_width(game), left = width * ttt_game_height(game);
    ttt_game_start(game, TTT_X);
    for (int tries = left + 200; left > empty && tries > 0; tries--) {
        int cell = ttt_game_drop_cell(game, ttt_random_below(random, width));
        int colour =
            left > 42 ? (cell % width / 2 + cell / width) % 2 : ttt_random_below(random, 2);
        left -= cell >= 0 && drop_stone(game, marks, cell, TTT_X + colour);
    }
    return left == empty && !has_win_at_once(game);
}

/* Each copy of the search, each parity, the edges of one word and of two, and boards too thin. */
static const struct {
    int width, height;
} shapes[] = {{7, 6},  {4, 4},  {5, 5},  {6, 7},  {8, 7},  {7, 8},  {13, 4}, {9, 7},
              {8, 15}, {16, 7}, {25, 4}, {4, 26}, {3, 20}, {26, 1}, {1, 26}, {12, 2}};

START_TEST(every_move_scores_as_in_minimax)
{
    struct ttt_random random = {(uint64_t)_i};
    ttt_engine *engine = exact_engine(1 << 20);
    ttt_game *game = ttt_game_create();
    ck_assert(play_columns(game, shapes[_i].width, shapes[_i].height, ""));
    for (int tested = 0; tested < 24;) {
        int empty = (shapes[_i].width > 9 ? 7 : 11) + tested % 4;
        if (!fill_at_random(game, empty, &random))
            continue;
        tested++;
        int count = ttt_engine_analyze(engine, game, TTT_MAX_SIDE);
        ck_assert_int_eq(count, ttt_game_legal_moves(game, NULL, 0));
        for (int rank = 0; rank < count; rank++) {
            int score = score_of_rank(engine, rank, empty);
            check_variation(engine, rank, game);
            ck_assert(score <= 0 || variation_wins(engine, rank, game, TTT_X));
            ck_assert(score >= 0 || variation_wins(engine, rank, game, TTT_O));
            ttt_game_move(game, (int)ttt_engine_info(engine, rank, TTT_INFO_CELL));
            ck_assert_int_eq(-minimax(game, empty - 1, -score - 1, -score + 1), score);
            ttt_game_undo(game);
        }
    }
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

/* John Tromp's table. One engine does all, so its tables must not mix boards up. */
START_TEST(small_boards_have_their_published_values)
{
    static const struct {
        int width, height, outcome, plies;
    } values[] = {
        {4, 4, TTT_OUTCOME_DRAW, 0}, {5, 4, TTT_OUTCOME_DRAW, 0},  {6, 4, TTT_OUTCOME_LOSS, 24},
        {7, 4, TTT_OUTCOME_DRAW, 0}, {8, 4, TTT_OUTCOME_LOSS, 32}, {4, 5, TTT_OUTCOME_DRAW, 0},
        {5, 5, TTT_OUTCOME_DRAW, 0}, {6, 5, TTT_OUTCOME_DRAW, 0},  {4, 6, TTT_OUTCOME_DRAW, 0},
        {5, 6, TTT_OUTCOME_DRAW, 0}, {4, 7, TTT_OUTCOME_DRAW, 0},  {4, 8, TTT_OUTCOME_DRAW, 0},
    };
    ttt_engine *engine = exact_engine(16 << 20);
    ttt_game *game = ttt_game_create();
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        play_columns(game, values[i].width, values[i].height, "");
        ck_assert_int_eq(ttt_engine_solve(engine, game), values[i].outcome);
        ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_PLIES), values[i].plies);
    }
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

/* The benchmark does them all. */
START_TEST(pons_s_positions_score_exactly)
{
    static const struct {
        const char *name;
        int step;
    } sets[] = {{"connect4/Test_L3_R1", 1},  {"connect4/Test_L2_R1", 1},
                {"connect4/Test_L1_R1", 2},  {"connect4/Test_L2_R2", 4},
                {"connect4/Test_L1_R2", 50}, {"connect4/Test_L1_R3", 500}};
    FILE *file = test_data_open(sets[_i].name);
    ttt_engine *engine = exact_engine(16 << 20);
    ttt_game *game = ttt_game_create();
    int count = 0;
    for (struct scored scored; read_scored(file, &scored);) {
        if (++count % sets[_i].step != 0)
            continue;
        ck_assert(play_columns(game, 7, 6, scored.line));
        ck_assert_int_gt(ttt_engine_solve(engine, game), TTT_OUTCOME_UNKNOWN);
        ck_assert_msg(score_of_rank(engine, 0, 42 - (int)strlen(scored.line)) == scored.score, "%s",
                      scored.line);
    }
    ck_assert_int_eq(count, 1000);
    fclose(file);
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

/* Its node count also shows a change that was not meant, on any platform. */
START_TEST(a_search_in_slices_loses_little)
{
    ttt_game *game = ttt_game_create();
    play_columns(game, 7, 6, "7527327214");
    int64_t nodes[2];
    for (int sliced = 0; sliced < 2; sliced++) {
        ttt_engine *engine = exact_engine(1 << 20);
        ttt_engine_set(engine, TTT_OPT_NODES, sliced ? 5000 : TTT_UNLIMITED);
        int outcome = ttt_engine_solve(engine, game);
        while (!ttt_engine_info(engine, 0, TTT_INFO_DONE))
            outcome = ttt_engine_resume(engine);
        ck_assert_int_eq(outcome, TTT_OUTCOME_LOSS);
        ck_assert_int_eq(score_of_rank(engine, 0, 32), -4);
        nodes[sliced] = ttt_engine_info(engine, 0, TTT_INFO_NODES);
        ttt_engine_destroy(engine);
    }
    ck_assert_int_eq(nodes[0], 239722);
    ck_assert_int_lt(nodes[1], nodes[0] * 3 / 2);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("four in a row, solved");
    TCase *scores = tcase_create("scores");
    tcase_set_timeout(scores, 120);
    tcase_add_loop_test(scores, every_move_scores_as_in_minimax, 0, sizeof shapes / sizeof *shapes);
    tcase_add_test(scores, small_boards_have_their_published_values);
    tcase_add_loop_test(scores, pons_s_positions_score_exactly, 0, 6);
    tcase_add_test(scores, a_search_in_slices_loses_little);
    suite_add_tcase(suite, scores);
    return suite;
}
