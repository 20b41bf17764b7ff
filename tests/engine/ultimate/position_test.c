/* Ultimate's bitboards against the library's referee, and its network against the trainer's. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../../../lib/engine/backends/ultimate/state.h"
#include "../../../lib/game/game.h"
#include "../../../lib/tools/ultimate/model.h"
#include "../helpers.h"

static int64_t perft(const struct uttt_position *position, int plies)
{
    uint8_t moves[UTTT_CELLS];
    int64_t count = uttt_list_moves(position, moves), total = 0;
    for (int i = 0; plies > 1 && i < count; i++) {
        struct uttt_position after = uttt_after(position, moves[i]);
        total += perft(&after, plies - 1);
    }
    return plies > 1 ? total : count;
}

static int random_move(const struct uttt_position *position, struct ttt_random *random)
{
    uint8_t moves[UTTT_CELLS];
    return moves[ttt_random_below(random, uttt_list_moves(position, moves))];
}

START_TEST(perft_has_the_published_counts)
{
    static const int64_t counts[] = {81, 720, 6336, 55080, 473256, 4020960};
    struct uttt_position start = uttt_start(false);
    for (int plies = 1; plies <= 6; plies++)
        ck_assert_int_eq(perft(&start, plies), counts[plies - 1]);
}
END_TEST

/* The same moves are legal, and the same ones make a line of small boards. */
static bool has_the_moves_of(const struct uttt_position *position, ttt_game *game)
{
    int winning = uttt_winning_move(position), legal = 0;
    bool wins = false;
    for (int cell = 0; cell < UTTT_CELLS; cell++) {
        bool is_legal = ttt_game_move(game, cell) == TTT_OK;
        bool makes_line = is_legal && ttt_game_ending(game) == TTT_END_LINE;
        if (is_legal != uttt_is_legal(position, uttt_move_at(cell)) ||
            (winning == uttt_move_at(cell) && !makes_line))
            return false;
        if (is_legal)
            ttt_game_undo(game);
        legal += is_legal;
        wins = wins || makes_line;
    }
    uint8_t moves[UTTT_CELLS];
    return uttt_list_moves(position, moves) == legal && wins == (winning != UTTT_NO_MOVE);
}

START_TEST(random_games_agree_with_the_referee)
{
    struct ttt_random random = {1};
    int results[3] = {0};
    ttt_game *game =
        game_after((struct settings){9, 9, 3, TTT_RULE_ULTIMATE | _i * TTT_RULE_MOST_BOARDS}, "");
    for (int round = 0; round < 200; round++) {
        ttt_game_start(game, TTT_X);
        struct uttt_position position = uttt_start(_i);
        while (!ttt_game_is_finished(game)) {
            struct uttt_position loaded = ttt_uttt_position_of(game);
            /* With one board open, naming it and leaving the choice are the same. */
            if (uttt_playable(&loaded) == uttt_playable(&position))
                loaded.target = position.target;
            if (memcmp(&loaded, &position, sizeof position) != 0 ||
                !has_the_moves_of(&position, game))
                ck_abort_msg("game %d differs at ply %d", round, game->plies);
            int move = random_move(&position, &random);
            uttt_play(&position, move);
            ttt_game_move(game, uttt_game_cell(move));
        }
        int result = (ttt_game_winner(game) == TTT_X) - (ttt_game_winner(game) == TTT_O);
        ck_assert_int_eq(position.target, UTTT_OVER);
        ck_assert_int_eq(uttt_result(&position, 0), result);
        results[1 + result]++;
    }
    ck_assert(results[0] && results[1] && results[2]);
    ttt_game_destroy(game);
}
END_TEST

START_TEST(every_way_to_evaluate_gives_the_same_value)
{
    static struct uttt_network network;
    static struct uttt_node path[UTTT_CELLS + 1];
    static union model model;
    struct ttt_random random = {2};
    network.weights = &ttt_uttt_weights;
    network.kernels = _i ? ttt_uttt_kernels_fastest() : ttt_uttt_kernels_portable();
    model_from_weights(&model, &ttt_uttt_weights);
    for (int round = 0; round < 100; round++) {
        struct uttt_position start = uttt_start(round % 2);
        ttt_uttt_set_node(&network, path, &start);
        for (struct uttt_node *node = path; node->position.target != UTTT_OVER; node++) {
            int value = uttt_evaluate(&network, node);
            float trained = model_predict(&model, &(struct sample){node->position, 0}, NULL);
            if (value != ttt_uttt_evaluate_alone(&node->position) ||
                fabsf((float)ttt_score_of_value(value) / TTT_SCORE_WON - trained) > 0.005F)
                ck_abort_msg("game %d differs at ply %d", round, (int)(node - path));
            uttt_descend(&network, node, random_move(&node->position, &random), node + 1);
        }
    }
}
END_TEST

START_TEST(the_table_keeps_its_entries_as_it_grows)
{
    static struct uttt_bucket buckets[30000];
    struct uttt_tt tt;
    ttt_uttt_tt_open(&tt, buckets, sizeof buckets);
    int stored = 20000, kept = 0;
    for (int i = 1; i <= stored; i++)
        ttt_uttt_tt_claim(&tt, ttt_scramble((uint64_t)i))->value = i;
    for (int i = 1; i <= stored; i++)
        kept += uttt_tt_probe(&tt, ttt_scramble((uint64_t)i)).value == i;
    ck_assert_int_gt(kept, stored * 8 / 10);
    ck_assert_uint_lt(tt.used, tt.capacity);
    for (int i = 1; i <= 4 * stored; i++)
        ttt_uttt_tt_claim(&tt, ttt_scramble((uint64_t)-i));
    ck_assert_uint_eq(tt.used, tt.capacity);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("ultimate position");
    TCase *all = tcase_create("all");
    tcase_add_test(all, perft_has_the_published_counts);
    tcase_add_loop_test(all, random_games_agree_with_the_referee, 0, 2);
    tcase_add_loop_test(all, every_way_to_evaluate_gives_the_same_value, 0, 2);
    tcase_add_test(all, the_table_keeps_its_entries_as_it_grows);
    suite_add_tcase(suite, all);
    return suite;
}
