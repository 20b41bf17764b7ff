/* ttt_strategy_choose for the engine, with perfect play inline and unchecked. */
#ifndef TTT_STRATEGY_QUICK_H
#define TTT_STRATEGY_QUICK_H

#include "table.h"

/*
 * For each set, its cells from the lowest up, over and over, as twelve hexadecimal digits under a
 * leading 1. So digit n % 12 is cell n % size, found with no division by the size. The entry is 0
 * if that does not divide 12, which few sets of best moves fail to do.
 */
extern const uint64_t ttt_repeated_cells[TTT_NINE_ALL + 1];

/* The position must be in play, and the level valid. */
static inline int ttt_strategy_choose_quickly(int mine, int theirs, int level, uint32_t random)
{
#ifndef TTT_COMPACT_TABLE
    uint64_t cells = ttt_repeated_cells[ttt_full_table_entry(mine, theirs) & TTT_NINE_ALL];
    if (level == TTT_LEVEL_BEST && cells)
        return (int)(cells >> random / 10 % 12 * 4 & 15);
#endif
    return ttt_strategy_choose(mine, theirs, level, random);
}

#endif
