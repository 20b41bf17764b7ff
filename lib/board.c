#include "board.h"

#include "base/alloc.h"
#include "base/bits.h"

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

/* Which bits each group of four has set, and how many. */
static const int32_t nibble_bits[16][4] = {
    {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
    {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3},
};
static const uint8_t nibble_count[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

/*
 * Testing each cell would cost a branch that cannot be predicted. Instead four cells at a time go
 * through a table, which always fills four slots; the next group overwrites the spare ones.
 */
void ttt_board_list_empty(const struct ttt_board *board, int32_t *cells, size_t capacity)
{
    int total = ttt_board_cells(board);
    size_t count = 0;
    for (int cell = 0; cell < total;) {
        const struct ttt_block *block = &board->blocks[cell >> 6];
        int end = total - cell < 64 ? total : cell + 64;
        uint64_t empty = ~(block->plane[0] | block->plane[1]) & ttt_low_bits(end - cell);
        for (; cell < end && count + 4 <= capacity; cell += 4, empty >>= 4) {
            for (size_t i = 0; i < 4; i++)
                cells[count + i] = cell + nibble_bits[empty & 15][i];
            count += nibble_count[empty & 15];
        }
        for (; empty; empty &= empty - 1)
            cells[count++] = cell + ttt_lowest_bit(empty);
        cell = end;
    }
}
