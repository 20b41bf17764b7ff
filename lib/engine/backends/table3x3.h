/* Plain 3x3, read from the strategy table. The parts that a quick choice needs are inline. */
#ifndef TTT_ENGINE_TABLE3X3_H
#define TTT_ENGINE_TABLE3X3_H

#include "../../base/marks.h"
#include "../../strategy/strategy.h"
#include "../backend.h"

extern const struct ttt_table_backend ttt_table3x3;

static inline bool ttt_table3x3_supports(const struct ttt_position *variant)
{
    return variant->board.width == 3 && variant->board.height == 3 && variant->k == 3 &&
           ttt_rules_within(variant, TTT_RULE_EXACT | TTT_RULE_CARO);
}

/* The mover's nine bits, and above them the opponent's. */
static inline uint32_t ttt_table3x3_key(const ttt_game *game)
{
    return (uint32_t)(ttt_game_nine(game, game->side) |
                      ttt_game_nine(game, ttt_opponent(game->side)) << 9);
}

static inline int ttt_table3x3_choose_any(uint32_t key, int level, struct ttt_random *random)
{
    return ttt_strategy_move(key & TTT_NINE_ALL, (int)(key >> 9), level,
                             (uint32_t)(ttt_random_next(random) >> 32));
}

#endif
