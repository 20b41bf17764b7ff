/* The solved 3x3 game. This file and table.c need no C library, so firmware can take just them. */
#include <stdbool.h>

#include "table.h"

static bool is_cell_set(int cells)
{
    return (cells & ~TTT_NINE_ALL) == 0;
}

static bool sets_are_position(int mine, int theirs)
{
    return is_cell_set(mine | theirs) && (mine & theirs) == 0;
}

int ttt_strategy_outcome(int mine, int theirs)
{
    if (!sets_are_position(mine, theirs))
        return TTT_E_ARGUMENT;
    return ttt_table_entry(mine, theirs) >> TTT_ENTRY_OUTCOME_SHIFT;
}

int ttt_strategy_best_moves(int mine, int theirs)
{
    if (!sets_are_position(mine, theirs))
        return TTT_E_ARGUMENT;
    return ttt_table_entry(mine, theirs) & TTT_NINE_ALL;
}

int ttt_strategy_safe_moves(int mine, int theirs)
{
    int safe = ttt_strategy_best_moves(mine, theirs);
    if (safe <= 0)
        return safe;
    int their_outcome = TTT_OUTCOME_WIN + TTT_OUTCOME_LOSS - ttt_strategy_outcome(mine, theirs);
    for (int move = 1; move <= TTT_NINE_ALL; move <<= 1)
        if (!((mine | theirs) & move) && ttt_strategy_outcome(theirs, mine | move) == their_outcome)
            safe |= move;
    return safe;
}

int ttt_strategy_line(int cells)
{
    return is_cell_set(cells) ? ttt_nine_lines(cells) : TTT_E_ARGUMENT;
}

/* Win, else block, else the centre, else a corner, else any cell. */
static int rule_of_thumb_moves(int mine, int theirs, int empty)
{
    int moves = ttt_table_completions(mine, theirs);
    if (!moves)
        moves = ttt_table_completions(theirs, mine);
    if (!moves)
        moves = empty & TTT_NINE_CENTRE;
    if (!moves)
        moves = empty & TTT_NINE_CORNERS;
    return moves ? moves : empty;
}

int ttt_strategy_choose(int mine, int theirs, int level, uint32_t random)
{
    if (level < TTT_LEVEL_EASY || level > TTT_LEVEL_BEST)
        return TTT_E_ARGUMENT;
    int moves = ttt_strategy_best_moves(mine, theirs);
    if (moves <= 0)
        return moves < 0 ? moves : TTT_E_FINISHED;

    /* Each level raises a tenth of the moves: from chance to the rule, then from that to best. */
    int tenth = (int)(random % 10);
    int empty = TTT_NINE_ALL & ~(mine | theirs);
    if (level <= tenth)
        moves = empty;
    else if (level <= tenth + TTT_LEVEL_HARD)
        moves = rule_of_thumb_moves(mine, theirs, empty);
    int32_t cells[9];
    uint32_t count = (uint32_t)ttt_nine_list(moves, cells);
    return cells[random / 10 % count];
}
