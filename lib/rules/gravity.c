#include "gravity.h"

int ttt_gravity_drop(const struct ttt_board *board, int column)
{
    int cell = ttt_board_cells(board) - board->width + column;
    while (cell >= 0 && ttt_board_is_taken(board, cell))
        cell -= board->width;
    return cell >= 0 ? cell : TTT_E_OCCUPIED;
}

void ttt_gravity_remove_floating(const struct ttt_board *board, struct ttt_cells *empty)
{
    uint64_t next = 0;
    for (int i = ttt_board_blocks(board); i-- > 0;) {
        uint64_t word = empty->words[i];
        uint64_t above_empty = word >> board->width | next << (64 - board->width);
        empty->words[i] = word & ~above_empty;
        next = word;
    }
}
