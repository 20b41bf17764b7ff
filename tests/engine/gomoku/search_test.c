/* The five-in-a-row player as a whole. */
#include <stdlib.h>

#include "../../../lib/engine/backends/gomoku/gomoku.h"
#include "scatter.h"

enum {
    MEMORY = 4 << 20
};

struct answer {
    struct ttt_ranked_move moves[3];
    int count, depth;
    int64_t nodes;
};

static struct ttt_player_query new_player(int threads)
{
    return (struct ttt_player_query){
        .player = &ttt_gomoku_player,
        .state = {.block = calloc(1, MEMORY), .bytes = MEMORY},
        .threads = threads,
        .judged = TTT_NO_CELL,
        .is_choice = true,
    };
}

static struct answer think(struct ttt_player_query player, const ttt_game *game, int wanted,
                           int nodes, int depth)
{
    struct answer answer;
    struct ttt_budget budget = ttt_budget_start();
    int16_t rows[3 * TTT_ROW_MAX];
    struct ttt_ranking ranking = ttt_ranking_in(rows, 3 * TTT_ROW_MAX, wanted);
    struct ttt_random random = {1};
    budget.node_limit = nodes;
    budget.depth_limit = depth;
    player.game = game;
    player.budget = &budget;
    player.random = &random;
    player.ranking = &ranking;
    player.wanted = wanted;
    ttt_player_run(&player);
    for (int rank = 0; rank < ranking.count; rank++)
        answer.moves[rank] = ttt_ranking_at(&ranking, rank);
    answer.count = ranking.count;
    answer.depth = ranking.depth;
    answer.nodes = budget.nodes;
    return answer;
}

static ttt_game *game_after(int rules, const char *moves)
{
    ttt_game *game = ttt_game_create();
    ck_assert_int_eq(ttt_game_configure(game, 15, 15, 5, rules), TTT_OK);
    ttt_game_start(game, TTT_X);
    char name[8];
    for (int length; sscanf(moves, "%7s%n", name, &length) == 1; moves += length)
        ck_assert_int_eq(ttt_game_move(game, ttt_game_parse_cell(game, name)), TTT_OK);
    return game;
}

static void expect_legal_variations(ttt_game *game, const struct answer *answer)
{
    ck_assert_int_ge(answer->count, 1);
    for (int rank = 0; rank < answer->count; rank++) {
        const struct ttt_ranked_move *move = &answer->moves[rank];
        ck_assert(move->length >= 1 && move->score >= 0 && move->score <= 1000);
        ck_assert(rank == 0 ||
                  (move->variation[0] != move[-1].variation[0] && move->score <= move[-1].score));
        for (int ply = 0; ply < move->length; ply++)
            ck_assert_int_eq(ttt_game_move(game, move->variation[ply]), TTT_OK);
        for (int ply = 0; ply < move->length; ply++)
            ttt_game_undo(game);
    }
}

START_TEST(any_position_and_budget_get_legal_lines_in_order)
{
    struct scatter *scatter = scatter_create(rule_sets[_i % RULE_SETS]);
    struct ttt_player_query player = new_player(1 + _i / RULE_SETS * 2);
    for (int round = 0; round < 120; round++) {
        scatter_stones(scatter, round % 4 ? 12 : 26, round % 2 ? 25 : 300);
        if (ttt_game_is_finished(scatter->game))
            continue;
        int nodes = round % 5 ? ttt_random_below(&scatter->random, 3000) : 0;
        struct answer answer = think(player, scatter->game, 1 + round % 3, nodes, TTT_UNLIMITED);
        expect_legal_variations(scatter->game, &answer);
    }
    free(player.state.block);
    scatter_destroy(scatter);
}
END_TEST

/* The solver shares no code with this player. Only what both of them settle is compared. */
START_TEST(last_reply_is_judged_as_the_solver_proves_it)
{
    struct scatter *scatter = scatter_create(TTT_RULE_LAST_REPLY | _i * TTT_RULE_EXACT);
    struct ttt_player_query player = new_player(1);
    ttt_engine *solver = ttt_engine_create();
    ttt_engine_set(solver, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(solver, TTT_OPT_NODES, 1000);
    int wins = 0, losses = 0, saved = 0;
    for (int round = 0; round < 600; round++) {
        scatter_stones(scatter, 8, 150);
        if (ttt_game_is_finished(scatter->game))
            continue;
        struct answer answer = think(player, scatter->game, 1, 1000, TTT_UNLIMITED);
        expect_legal_variations(scatter->game, &answer);
        int score = answer.moves[0].score, outcome = ttt_engine_solve(solver, scatter->game);
        if (outcome == TTT_OUTCOME_UNKNOWN)
            continue;
        ck_assert_msg(score < 1000 || outcome == TTT_OUTCOME_WIN, "round %d is no win", round);
        ck_assert_msg(score > 0 || outcome == TTT_OUTCOME_LOSS, "round %d is no loss", round);
        wins += score == 1000;
        losses += score == 0;
        saved += outcome == TTT_OUTCOME_DRAW && scatter->pos.side == 1 &&
                 ttt_gomoku_count(&scatter->pos, 0, TTT_MAKES_FIVE) > 1;
    }
    ck_assert(wins > 0 && losses > 0 && saved > 0);
    ttt_engine_destroy(solver);
    free(player.state.block);
    scatter_destroy(scatter);
}
END_TEST

static const struct {
    int rules, nodes;
    const char *moves, *best;
} puzzles[] = {
    /* With no time at all: a win comes before a block, and a block before anything else. */
    {TTT_RULE_FREESTYLE, 0, "a1 o1 a2 o2 a3 o3 a4 o4", "a5"},
    {TTT_RULE_FREESTYLE, 0, "a1 o1 a2 o2 a3 h8 a4", "a5"},
    /* Six in a row is no threat under exact, so O has time for its own open four. */
    {TTT_RULE_EXACT, 500, "a8 h2 b8 i2 c8 k2 e8 o15 f8", "j2"},
    /* Under caro, X's two ways to five are both spoilt by closing the open end. */
    {TTT_RULE_CARO, 0, "c8 a8 d8 o1 e8 o3 f8", "g8"},
    /* O's four leaves X only h8, a double three. */
    {TTT_RULE_RENJU, 500, "c3 d4 g8 e5 i8 f6 h7 a15 h9", "g7"},
    /* Under last reply O answers an open four with its own, and X blocks rather than draw. */
    {TTT_RULE_LAST_REPLY, 500, "e8 b2 f8 c2 g8 d2 h8", "e2"},
    {TTT_RULE_LAST_REPLY, 500, "a2 b2 e8 c2 f8 d2 g8 o15 h8 e2", "f2"},
};

START_TEST(each_rule_is_played_by_its_own_tactics)
{
    ttt_game *game = game_after(puzzles[_i].rules, puzzles[_i].moves);
    struct ttt_player_query player = new_player(1);
    struct answer answer = think(player, game, 1, puzzles[_i].nodes, TTT_UNLIMITED);
    ck_assert_int_eq(answer.moves[0].variation[0], ttt_game_parse_cell(game, puzzles[_i].best));
    free(player.state.block);
    ttt_game_destroy(game);
}
END_TEST

static int64_t signature(bool portable)
{
    struct ttt_player_query player = new_player(1);
    if (portable)
        ttt_gomoku_parts_of(player.state)->kernels = ttt_kernels_portable();
    int64_t nodes = 0;
    for (int i = 0; i < RULE_SETS; i++) {
        ttt_game *game = game_after(rule_sets[i], "l12 i13 h11 j11 k10");
        nodes += think(player, game, 1, 1000000, 10).nodes;
        ttt_game_destroy(game);
    }
    free(player.state.block);
    return nodes;
}

/* A change that is meant to alter the search or its weights puts the new count here. */
START_TEST(the_search_keeps_its_signature)
{
    ck_assert_int_eq(signature(_i), 37961);
}
END_TEST

#ifdef TTT_THREADS
START_TEST(helper_threads_search_too)
{
    ttt_game *game = game_after(TTT_RULE_FREESTYLE, "l12 i13 h11 j11 k10");
    struct ttt_player_query player = new_player(4);
    /* On a busy machine a helper can miss a whole search, but not every one of many. */
    int64_t nodes = 0;
    for (int tries = 0; tries < 100 && nodes < 21000; tries++)
        nodes = think(player, game, 1, 4 * 20000, TTT_UNLIMITED).nodes;
    ck_assert(nodes >= 21000 && nodes <= 4 * 20000 + 100);
    free(player.state.block);
    ttt_game_destroy(game);
}
END_TEST
#endif

Suite *test_suite(void)
{
    Suite *suite = suite_create("gomoku/search");
    TCase *tests = tcase_create("search");
    tcase_add_loop_test(tests, any_position_and_budget_get_legal_lines_in_order, 0, 2 * RULE_SETS);
    tcase_add_loop_test(tests, last_reply_is_judged_as_the_solver_proves_it, 0, 2);
    tcase_add_loop_test(tests, each_rule_is_played_by_its_own_tactics, 0,
                        sizeof puzzles / sizeof *puzzles);
    tcase_add_loop_test(tests, the_search_keeps_its_signature, 0, 2);
#ifdef TTT_THREADS
    tcase_add_test(tests, helper_threads_search_too);
#endif
    suite_add_tcase(suite, tests);
    return suite;
}
