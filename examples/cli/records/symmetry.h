/* The turns and reflections of a board. A set of them has bit s for symmetry s, and 0 is none. */
#ifndef CLI_SYMMETRY_H
#define CLI_SYMMETRY_H

#include <ttt.h>

#define MOST_SYMMETRIES 8

/* The set of those that the game's board and rules allow. */
static inline unsigned symmetries_of(const ttt_game *game)
{
    if (ttt_game_rules(game) & TTT_RULE_GRAVITY)
        return 0x03;
    return ttt_game_width(game) == ttt_game_height(game) ? 0xFF : 0x0F;
}

/* Where a symmetry takes a cell. A pass stays one. */
static inline int image_of(const ttt_game *game, int symmetry, int cell)
{
    int width = ttt_game_width(game), height = ttt_game_height(game);
    int column = symmetry & 1 ? width - 1 - cell % width : cell % width;
    int row = symmetry & 2 ? height - 1 - cell / width : cell / width;

    if (cell == TTT_PASS)
        return cell;
    return symmetry & 4 ? column * width + row : row * width + column;
}

#endif
