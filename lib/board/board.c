#include "board.h"

#include "../base/alloc.h"

enum {
    BOARD_MAX_SQUARES = 1 << 20
};

ttt_board *ttt_board_create(void)
{
    ttt_board *board = TTT_CALLOC(1, sizeof *board);
    if (board && ttt_board_resize(board, 3, 3) < 0) {
        TTT_FREE(board);
        return NULL;
    }
    return board;
}

void ttt_board_destroy(ttt_board *board)
{
    if (board)
        TTT_FREE(board->blocks);
    TTT_FREE(board);
}

int ttt_board_resize(ttt_board *board, int width, int height)
{
    if (!board || width < 1 || height < 1)
        return TTT_E_ARGUMENT;
    if (width > BOARD_MAX_SQUARES / height)
        return TTT_E_LIMIT;
    struct ttt_board resized = {.width = width, .height = height};
    resized.blocks = TTT_CALLOC(1, ttt_board_bytes(&resized));
    if (!resized.blocks)
        return TTT_E_MEMORY;
    TTT_FREE(board->blocks);
    *board = resized;
    return TTT_OK;
}

int ttt_board_set_mark(ttt_board *board, int cell, int mark)
{
    if (!ttt_is_mark(mark))
        return TTT_E_ARGUMENT;
    int old = ttt_board_mark(board, cell);
    if (old < 0)
        return old;
    if (old != TTT_NONE)
        ttt_board_toggle(board, cell, old);
    if (mark != TTT_NONE)
        ttt_board_toggle(board, cell, mark);
    return TTT_OK;
}

int ttt_board_mark(const ttt_board *board, int cell)
{
    if (!board)
        return TTT_E_ARGUMENT;
    return ttt_board_has_cell(board, cell) ? ttt_board_at(board, cell) : TTT_E_OFF_BOARD;
}

int ttt_board_clear(ttt_board *board)
{
    if (!board)
        return TTT_E_ARGUMENT;
    ttt_board_wipe(board);
    return TTT_OK;
}

int ttt_board_width(const ttt_board *board)
{
    return board ? board->width : TTT_E_ARGUMENT;
}

int ttt_board_height(const ttt_board *board)
{
    return board ? board->height : TTT_E_ARGUMENT;
}
