/* What a grid's threats settle without a search: short wins, and the only defences. */
#ifndef TTT_ENGINE_FIVE_TACTICS_H
#define TTT_ENGINE_FIVE_TACTICS_H

#include "fouls.h"

enum {
    TTT_BLOCKS_MAX = 3, /* under caro: the gap and both ends */
    TTT_MOVE_ROOM = TTT_MAX_CELLS + 4
};

static inline bool ttt_facing_four(const struct ttt_grid *grid)
{
    return ttt_grid_has(grid, !grid->side, TTT_MAKES_FIVE);
}

static inline bool ttt_facing_three(const struct ttt_grid *grid)
{
    return ttt_grid_has(grid, !grid->side, TTT_MAKES_OPEN_FOUR);
}

/* In how many plies the side to move plainly wins, or 0. `point`, unless NULL, gets the move. */
int ttt_quick_win(struct ttt_grid *grid, int *point);

/* Facing a four: lists the legal moves that stop it, and returns how many. */
int ttt_list_blocks(struct ttt_grid *grid, int16_t points[TTT_BLOCKS_MAX]);

/*
 * Facing a three: lists the moves that can spoil it, and the fours that put it off. Some may be
 * fouls. It returns how many, or -1 if the three is harmless because its extensions are fouls.
 */
int ttt_list_defences(struct ttt_grid *grid, int16_t points[TTT_MOVE_ROOM]);

#endif
