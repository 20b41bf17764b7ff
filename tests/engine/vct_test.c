/* Wins by threats: the relevance zone against every move, and guided proofs against a defender. */
#include <stdlib.h>

#include "../../lib/base/random.h"
#include "../../lib/engine/backends/mnk/prover/reduce.h"
#include "helpers.h"

static const int rule_sets[] = {TTT_RULE_FREESTYLE, TTT_RULE_EXACT, TTT_RULE_RENJU, TTT_RULE_CARO,
                                TTT_RULE_LAST_REPLY};
enum {
    RULE_SETS = sizeof rule_sets / sizeof *rule_sets,
    SETS_WITH_A_ZONE = 3
};

static int play_at_random(ttt_game *game, struct ttt_random *random)
{
    int32_t cells[TTT_MAX_CELLS];
    int count = ttt_game_legal_moves(game, cells, TTT_MAX_CELLS);
    return ttt_game_move(game, cells[ttt_random_below(random, count)]);
}

static int plies_of_vcf_after(struct ttt_mnk_workspace *space, int cell, int plies)
{
    ttt_mnk_play(&space->pos, cell);
    plies = ttt_mnk_vcf(space, space->moves, plies, INT32_MAX).plies;
    ttt_mnk_undo(&space->pos, cell);
    return plies;
}

/* Returns how many moves were outside the zone. */
static int check_zone(struct ttt_mnk_workspace *space, const ttt_game *game)
{
    struct ttt_budget budget = ttt_budget_start();
    struct ttt_move moves[TTT_MAX_CELLS + 1];
    struct ttt_move_list zone = {.moves = moves};
    ttt_tt_reset(&space->tt, 1 << 20);
    ttt_mnk_workspace_load(space, game, &budget);
    if (ttt_mnk_winning_cell(&space->pos) != TTT_NO_CELL)
        return 0;
    ttt_mnk_play(&space->pos, TTT_PASS);
    struct ttt_vcf_win threat = ttt_mnk_vcf(space, space->moves, 21, 2000);
    ttt_mnk_undo(&space->pos, TTT_PASS);
    if (threat.plies < 3 || !ttt_add_relevant_defences(&zone, space, threat))
        return 0;

    int outside = 0;
    for (int cell = 0; cell < ttt_game_width(game) * ttt_game_height(game); cell++) {
        if (ttt_cells_hold(&zone.seen, cell) || ttt_game_move_error(game, cell) != TTT_OK)
            continue;
        if (plies_of_vcf_after(space, cell, threat.plies) == 0)
            ck_abort_msg("cell %d defends, at ply %d", cell, ttt_game_history(game, NULL, 0));
        outside++;
    }
    return outside;
}

START_TEST(no_move_outside_the_relevance_zone_defends)
{
    struct ttt_random random = {1};
    struct ttt_mnk_workspace *space = calloc(1, sizeof *space);
    ck_assert(space && ttt_tt_open(&space->tt, 1 << 20));
    ttt_game *game = game_after((struct settings){9, 9, 5, rule_sets[_i]}, "");
    int outside = 0;
    for (int n = 0; n < 200; n++) {
        for (ttt_game_start(game, TTT_X); !ttt_game_is_finished(game);) {
            outside += check_zone(space, game);
            if (play_at_random(game, &random) != TTT_OK)
                break;
        }
    }
    ck_assert(_i < SETS_WITH_A_ZONE ? outside > 10000 : outside == 0);
    ttt_game_destroy(game);
    ttt_tt_close(&space->tt);
    free(space);
}
END_TEST

/* The winner follows its proofs, and they must hold against a player that knows nothing of them. */
static void play_out_proof(ttt_game *game, ttt_engine *prover, ttt_engine *defender)
{
    int winner = ttt_game_turn(game);
    ttt_engine_set(prover, TTT_OPT_NODES, 2000000);
    while (!ttt_game_is_finished(game)) {
        int cell;
        if (ttt_game_turn(game) == winner) {
            ck_assert_int_eq(ttt_engine_solve(prover, game), TTT_OUTCOME_WIN);
            cell = (int)ttt_engine_info(prover, 0, TTT_INFO_CELL);
        } else {
            cell = ttt_engine_choose(defender, game);
        }
        ck_assert_int_eq(ttt_game_move(game, cell), TTT_OK);
    }
    ck_assert_int_eq(ttt_game_winner(game), winner);
}

START_TEST(a_guided_proof_wins_against_a_strong_defence)
{
    ttt_engine *prover = engine_with(TTT_LEVEL_BEST, 0, 1), *casual = engine_with(8, 0, 1);
    ttt_engine *defender = engine_with(18, 0, 1);
    ttt_engine_set(prover, TTT_OPT_PROOF, TTT_PROOF_VCT);
    for (int long_wins = 0; long_wins < 3;) {
        ttt_game *game = game_after(FIFTEEN(rule_sets[_i]), "h8 i9");
        ttt_engine_set(prover, TTT_OPT_NODES, 2000);
        while (!ttt_game_is_finished(game) && ttt_engine_solve(prover, game) != TTT_OUTCOME_WIN)
            ttt_game_move(game, ttt_engine_choose(casual, game));
        if (!ttt_game_is_finished(game) && ttt_engine_info(prover, 0, TTT_INFO_PLIES) >= 11) {
            ck_assert(variation_wins(prover, 0, game, ttt_game_turn(game)));
            play_out_proof(game, prover, defender);
            long_wins++;
        }
        ttt_game_destroy(game);
    }
    ttt_engine_destroy(prover);
    ttt_engine_destroy(casual);
    ttt_engine_destroy(defender);
}
END_TEST

START_TEST(the_guide_saves_nodes_where_there_is_memory_for_it)
{
    ttt_game *game = game_after(FIFTEEN(TTT_RULE_RENJU), "e8 j5 e7 h6 e6 e9 e5 e4 f8 g9 g8 h8");
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 1000000, 1);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_WIN);
    int64_t guided = ttt_engine_info(engine, 0, TTT_INFO_NODES);
    ttt_engine_set(engine, TTT_OPT_MEMORY, 4 << 20);
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_OUTCOME_WIN);
    ck_assert_int_lt(guided, ttt_engine_info(engine, 0, TTT_INFO_NODES));
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("wins by threats");
    TCase *proofs = tcase_create("proofs");
    tcase_set_timeout(proofs, 120);
    tcase_add_loop_test(proofs, no_move_outside_the_relevance_zone_defends, 0, RULE_SETS);
    tcase_add_loop_test(proofs, a_guided_proof_wins_against_a_strong_defence, 0, RULE_SETS);
    tcase_add_test(proofs, the_guide_saves_nodes_where_there_is_memory_for_it);
    suite_add_tcase(suite, proofs);
    return suite;
}
