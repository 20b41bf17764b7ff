#include "small_boards.h"

int small_board_of(int cell)
{
    return cell / 27 * 3 + cell % 9 / 3;
}

int centre_of_small_board(int index)
{
    return (index / 3 * 3 + 1) * 9 + index % 3 * 3 + 1;
}

int only_playable_board(const ttt_game *game)
{
    int count = 0, board = 0;

    for (int index = 0; index < SMALL_BOARDS; index++) {
        if (ttt_game_small_board(game, index) == TTT_SMALL_PLAYABLE) {
            board = index;
            count++;
        }
    }
    return count == 1 ? board : -1;
}
