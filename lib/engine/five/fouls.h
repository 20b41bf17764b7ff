/* Renju's fouls read from the patterns: the fast path of rules/, and tested against it. */
#ifndef TTT_ENGINE_FIVE_FOULS_H
#define TTT_ENGINE_FIVE_FOULS_H

#include "grid.h"

static inline bool ttt_grid_can_foul(const struct ttt_grid *grid, int side)
{
    return side == 0 && (grid->patterns->rules & TTT_RULE_RENJU);
}

/* Whether X may not play an empty point. It tries stones, and leaves the grid as it was. */
bool ttt_grid_is_foul(struct ttt_grid *grid, int point);

/* Whether `side`, to move or not, may play an empty point. */
static inline bool ttt_grid_allows(struct ttt_grid *grid, int side, int point)
{
    return !ttt_grid_can_foul(grid, side) || grid->threats[0][point] == TTT_MAKES_NOTHING ||
           !ttt_grid_is_foul(grid, point);
}

#endif
