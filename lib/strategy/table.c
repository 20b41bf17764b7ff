/* Reads the full table, or with TTT_COMPACT_TABLE the compact one. Their answers are the same. */
#include "table.h"

#ifndef TTT_COMPACT_TABLE

#include "table_full.h"

int ttt_table_entry(int mine, int theirs)
{
    return ttt_full_table_entry(mine, theirs);
}

#else

#include "compact.h"
#include "table_compact.h"

static int compact_entry(uint32_t key)
{
    size_t low = 0, high = sizeof compact_rows / sizeof *compact_rows;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (compact_rows[middle] >> TTT_ENTRY_BITS <= key)
            low = middle;
        else
            high = middle;
    }
    return (int)(compact_rows[low] ^ key << TTT_ENTRY_BITS);
}

int ttt_table_entry(int mine, int theirs)
{
    int outcome = ttt_table_final_outcome(mine, theirs);
    if (outcome != TTT_OUTCOME_UNKNOWN)
        return outcome << TTT_ENTRY_OUTCOME_SHIFT;
    int wins = ttt_table_completions(mine, theirs);
    if (wins)
        return TTT_OUTCOME_WIN << TTT_ENTRY_OUTCOME_SHIFT | wins;

    int steps = 0;
    int entry = compact_entry(ttt_table_least_key(mine, theirs, &steps));
    int moves = entry & TTT_NINE_ALL;
    while (steps-- > 0)
        moves = ttt_table_reflect(moves, steps);
    return (entry & ~TTT_NINE_ALL) | moves;
}

#endif
