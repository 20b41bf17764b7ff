/* Plain 3x3, read from the strategy table. Its state is the two sets that ttt_strategy_* take. */
#include "../../base/bits.h"
#include "../../base/marks.h"
#include "../backend.h"

static bool tablebase_supports(const struct ttt_position *variant)
{
    return variant->board.width == 3 && variant->board.height == 3 && variant->k == 3 &&
           ttt_rules_within(variant, TTT_RULE_EXACT | TTT_RULE_CARO);
}

static void tablebase_describe(const struct ttt_query *query, struct ttt_ranked_move *move)
{
    const int32_t *sets = query->state.block;
    int mine = sets[0], theirs = sets[1], cell = move->variation[0];
    if (cell == TTT_NO_CELL)
        cell = ttt_lowest_bit((uint64_t)ttt_strategy_best_moves(mine, theirs));
    int outcome = ttt_outcome_reversed(ttt_strategy_outcome(theirs, mine | 1 << cell));
    move->length = 0;
    for (int best = 1 << cell; best != 0; best = ttt_strategy_best_moves(mine, theirs)) {
        int next = ttt_lowest_bit((uint64_t)best), mover = mine | 1 << next;
        move->variation[move->length++] = (int16_t)next;
        mine = theirs;
        theirs = mover;
    }
    ttt_ranked_prove(move, outcome, move->length);
    move->min_plies = move->plies;
}

/* The table's best moves go in first, and so stay ahead of their equals. */
static void rank_from_table(struct ttt_query *query, int mine, int theirs)
{
    int best = ttt_strategy_best_moves(mine, theirs);
    for (int i = 0; i < 2 * 9; i++) {
        int cell = i % 9, set = i < 9 ? best : ~(mine | theirs | best);
        if ((set >> cell & 1) && ttt_query_allows(query, cell)) {
            struct ttt_ranked_move move = ttt_ranked_guess(cell);
            tablebase_describe(query, &move);
            ttt_ranking_insert(query->ranking, &move);
        }
    }
}

static bool tablebase_step(struct ttt_query *query)
{
    int32_t *sets = query->state.block;
    int mine = sets[0] = ttt_game_nine(query->game, query->game->side);
    int theirs = sets[1] = ttt_game_nine(query->game, ttt_opponent(query->game->side));
    struct ttt_ranking *ranking = query->ranking;
    if (query->task != TTT_TASK_CHOOSE) {
        rank_from_table(query, mine, theirs);
        return true;
    }
    uint32_t bits = (uint32_t)(ttt_random_next(query->random) >> 32);
    int cell = ttt_strategy_choose(mine, theirs, query->level, bits);
    if (!ttt_query_allows(query, cell)) {
        rank_from_table(query, mine, theirs);
        bool careless = ttt_random_below(query->random, TTT_LEVEL_HARD) >= query->level;
        cell = *ttt_ranking_cell(ranking,
                                 careless ? ttt_random_below(query->random, ranking->count) : 0);
    }
    *ttt_ranking_cell(ranking, 0) = (int16_t)cell;
    ranking->count = 1;
    return true;
}

const struct ttt_backend ttt_tablebase = {
    .supports = tablebase_supports,
    .step = tablebase_step,
    .describe = tablebase_describe,
};
