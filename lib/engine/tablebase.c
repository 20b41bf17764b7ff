/* Plain 3x3, read from the strategy table. Its state is the two sets that ttt_strategy_* take. */
#include "../base/bits.h"
#include "../base/marks.h"
#include "backend.h"

static bool tablebase_supports(const struct ttt_position *variant)
{
    return variant->board.width == 3 && variant->board.height == 3 && variant->k == 3 &&
           ttt_rules_within(variant, TTT_RULE_EXACT | TTT_RULE_CARO);
}

static bool tablebase_begin(struct ttt_query *query)
{
    int32_t *sets = query->state.block;
    sets[0] = ttt_game_nine(query->game, query->game->side);
    sets[1] = ttt_game_nine(query->game, ttt_opponent(query->game->side));
    return true;
}

static void tablebase_describe(const struct ttt_query *query, struct ttt_ranked_move *move)
{
    const int32_t *sets = query->state.block;
    int mine = sets[0], theirs = sets[1], best = 1 << move->variation[0];
    int outcome = ttt_outcome_reversed(ttt_strategy_outcome(theirs, mine | best));
    for (move->length = 0; best != 0; best = ttt_strategy_best_moves(mine, theirs)) {
        int next = ttt_lowest_bit((uint64_t)best), mover = mine | 1 << next;
        move->variation[move->length++] = (int16_t)next;
        mine = theirs;
        theirs = mover;
    }
    ttt_ranked_prove(move, outcome, move->length);
}

static bool tablebase_step(struct ttt_query *query)
{
    const int32_t *sets = query->state.block;
    struct ttt_ranking *ranking = query->ranking;
    if (query->task == TTT_TASK_CHOOSE) {
        uint32_t bits = (uint32_t)(ttt_random_next(query->random) >> 32);
        ranking->moves[ranking->count++].variation[0] =
            (int16_t)ttt_strategy_choose(sets[0], sets[1], query->level, bits);
        return true;
    }
    /* The table's best moves go in first, and so stay ahead of their equals. */
    int best = ttt_strategy_best_moves(sets[0], sets[1]);
    for (int i = 0; i < 2 * 9; i++) {
        int cell = i % 9, set = i < 9 ? best : ~(sets[0] | sets[1] | best);
        if (set >> cell & 1) {
            struct ttt_ranked_move move = ttt_ranked_guess(cell);
            tablebase_describe(query, &move);
            ttt_ranking_insert(ranking, &move);
        }
    }
    return true;
}

const struct ttt_backend ttt_tablebase = {
    .supports = tablebase_supports,
    .begin = tablebase_begin,
    .step = tablebase_step,
    .describe = tablebase_describe,
};
