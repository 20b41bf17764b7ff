/* Numbers the 3x3 positions of misere and vanishing, alike under every symmetry. */
#ifndef TTT_ENGINE_VARIANTS3X3_INDEX_H
#define TTT_ENGINE_VARIANTS3X3_INDEX_H

#include <limits.h>

#include "../../board/symmetry.h"
#include "../../game/game.h"

enum {
    /* The groups before it are vanishing's: 4 times the mover's marks, plus the opponent's. */
    TTT_MISERE_GROUP = 16,
    TTT_INDEX_GROUPS,
    TTT_INDEX_BLOCK = 2048, /* the sets say how many losses come before each block of indices */
};

struct ttt_3x3_index {
    int group, number;
};

/* The board as a number in base three. */
static inline struct ttt_3x3_index ttt_misere_index(const ttt_game *game, int symmetry)
{
    const struct ttt_board *board = &game->position.board, square = {.width = 3, .height = 3};
    int number = 0;
    for (int cell = 0; cell < 9; cell++) {
        int mark = ttt_board_at(board, ttt_board_image(&square, symmetry, cell));
        number = 3 * number + (mark != TTT_NONE) + (mark == game->side);
    }
    return (struct ttt_3x3_index){TTT_MISERE_GROUP, number};
}

/* The marks from the newest back, each as its place among the cells that are left. */
static inline struct ttt_3x3_index ttt_vanishing_index(const ttt_game *game, int symmetry)
{
    const struct ttt_board square = {.width = 3, .height = 3};
    struct ttt_3x3_index index = {0, 0};
    for (int back = 1, left = TTT_NINE_ALL, count = 9; back <= 6; back++) {
        int cell = game->history[game->plies - back];
        if (cell == TTT_PASS)
            continue;
        int bit = 1 << ttt_board_image(&square, symmetry, cell);
        index.number = count-- * index.number + ttt_bit_count((uint64_t)(left & (bit - 1)));
        index.group += back % 2 ? 1 : 4;
        left ^= bit;
    }
    return index;
}

static inline struct ttt_3x3_index ttt_3x3_index_of(const ttt_game *game)
{
    struct ttt_3x3_index least = {0, INT_MAX};
    for (int symmetry = 0; symmetry < TTT_MAX_SYMMETRIES; symmetry++) {
        struct ttt_3x3_index index = game->position.rules & TTT_RULE_MISERE
                                         ? ttt_misere_index(game, symmetry)
                                         : ttt_vanishing_index(game, symmetry);
        least = index.number < least.number ? index : least;
    }
    return least;
}

#endif
