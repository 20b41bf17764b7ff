/* Plain 3x3, read from the strategy table. The parts that a quick choice needs are inline. */
#ifndef TTT_ENGINE_TABLE3X3_H
#define TTT_ENGINE_TABLE3X3_H

#include "../../base/marks.h"
#include "../../strategy/quick.h"
#include "../backend.h"

extern const struct ttt_table_backend ttt_table3x3;

static inline bool ttt_table3x3_supports(const struct ttt_position *variant)
{
    return variant->board.width == 3 && variant->board.height == 3 && variant->k == 3 &&
           ttt_rules_within(variant, TTT_RULE_EXACT | TTT_RULE_CARO);
}

/* The key of a position, given the stones of the side to move and the opponent's. */
static inline uint32_t ttt_table3x3_key(int mine, int theirs)
{
    return (uint32_t)(mine | theirs << 9);
}

/* As the backend's `look_up`, after the game has moved on. */
struct ttt_ranked_move ttt_table3x3_look_up(uint32_t key, int cell);

/* The choice when any move may be played. */
static inline int ttt_table3x3_choose(int mine, int theirs, int level, struct ttt_random *random)
{
    return ttt_strategy_choose_quickly(mine, theirs, level,
                                       (uint32_t)(ttt_random_next(random) >> 32));
}

#endif
