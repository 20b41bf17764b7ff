/* What the strategy table holds for a position. */
#ifndef TTT_STRATEGY_TABLE_H
#define TTT_STRATEGY_TABLE_H

#include <ttt.h>

#include "../base/nine.h"

/* An entry is the outcome for the side to move above the set of its best moves. */
enum {
    TTT_ENTRY_OUTCOME_SHIFT = 9,
    TTT_ENTRY_BITS = 12,
};

/* The entry for two sets of cells that do not overlap. */
int ttt_table_entry(int mine, int theirs);

/* The full table, unless TTT_COMPACT_TABLE is defined; table_full.h describes its arrays. */
extern const uint16_t ttt_set_in_base_three[], ttt_full_entries[];

static inline int ttt_full_table_entry(int mine, int theirs)
{
    return ttt_full_entries[ttt_set_in_base_three[(unsigned)mine] +
                            2u * ttt_set_in_base_three[(unsigned)theirs]];
}

/* The empty cells on which `mine`, which has no line yet, would make one. */
static inline int ttt_table_completions(int mine, int theirs)
{
    int found = 0;
    for (int move = 1; move <= TTT_NINE_ALL; move <<= 1)
        found |= ttt_nine_lines(mine | move) & move;
    return found & ~theirs;
}

#endif
