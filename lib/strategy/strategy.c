/* The solved 3x3 game. This file and table.c need no C library, so firmware can take just them. */
#include "strategy.h"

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

/*
 * The cell of a set whose place, counting from the lowest, is `number` modulo the size of the set.
 * It works on cells 0 to 7 at once, a hexadecimal digit each, which is twice as quick as a list.
 */
static int pick_cell(int set, uint32_t number)
{
    const uint32_t ones = 0x11111111;
    uint32_t digits = (uint32_t)set & 0xff;
    digits = (digits | digits << 12) & 0x000f000f;
    digits = (digits | digits << 6) & 0x03030303;
    digits = (digits | digits << 3) & ones;
    uint32_t counts = digits * ones; /* of the set's cells up to each */
    uint32_t place = number % ((counts >> 28) + ((uint32_t)set >> 8));
    uint32_t earlier = ((8 + place) * ones - counts) >> 3 & ones; /* where count <= place */
    return (int)(earlier * ones >> 28);
}

int ttt_strategy_move(int mine, int theirs, int level, uint32_t random)
{
    /* Each level raises a tenth of the moves: from chance to the rule, then from that to best. */
    int tenth = (int)(random % 10);
    int moves = TTT_NINE_ALL & ~(mine | theirs);
    if (level > tenth + TTT_LEVEL_HARD)
        moves = ttt_table_entry(mine, theirs) & TTT_NINE_ALL;
    else if (level > tenth)
        moves = rule_of_thumb_moves(mine, theirs, moves);
    return pick_cell(moves, random / 10);
}

int ttt_strategy_choose(int mine, int theirs, int level, uint32_t random)
{
    if (level < TTT_LEVEL_EASY || level > TTT_LEVEL_BEST)
        return TTT_E_ARGUMENT;
    int moves = ttt_strategy_best_moves(mine, theirs);
    if (moves <= 0)
        return moves < 0 ? moves : TTT_E_FINISHED;
    return ttt_strategy_move(mine, theirs, level, random);
}
