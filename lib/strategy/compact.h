/* What the compact table leaves to be worked out, for its reader and for the generator. */
#ifndef TTT_STRATEGY_COMPACT_H
#define TTT_STRATEGY_COMPACT_H

#include "table.h"

/* The outcome if the game is over, else TTT_OUTCOME_UNKNOWN. */
static inline int ttt_table_final_outcome(int mine, int theirs)
{
    int i_have_line = ttt_nine_lines(mine) != 0, they_have_line = ttt_nine_lines(theirs) != 0;
    if (i_have_line != they_have_line)
        return i_have_line ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
    return i_have_line || (mine | theirs) == TTT_NINE_ALL ? TTT_OUTCOME_DRAW : TTT_OUTCOME_UNKNOWN;
}

/*
 * The square's eight symmetries are the products of two reflections taken in turn: step 0 mirrors
 * the columns, step 1 transposes, step 2 mirrors again. Each step undoes itself.
 */
enum {
    TTT_SYMMETRIES = 8
};

static inline int ttt_table_reflect(int cells, int step)
{
    if (step % 2 == 0)
        return (cells & 0222) | (cells & 0111) << 2 | (cells & 0444) >> 2;
    return (cells & 0421) | (cells & 0042) << 2 | (cells & 0210) >> 2 | (cells & 0004) << 4 |
           (cells & 0100) >> 4;
}

/* A position as one number. The compact table keeps the least of its eight images. */
static inline uint32_t ttt_table_key(int mine, int theirs)
{
    return (uint32_t)mine << 9 | (uint32_t)theirs;
}

/* The least key among a position's images, and through `steps` how many reflections lead to it. */
static inline uint32_t ttt_table_least_key(int mine, int theirs, int *steps)
{
    uint32_t least = UINT32_MAX;
    for (int step = 0; step < TTT_SYMMETRIES; step++) {
        if (ttt_table_key(mine, theirs) < least) {
            least = ttt_table_key(mine, theirs);
            *steps = step;
        }
        mine = ttt_table_reflect(mine, step);
        theirs = ttt_table_reflect(theirs, step);
    }
    return least;
}

#endif
