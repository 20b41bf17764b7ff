/* Squares of three states, packed as one bit plane per mark. Nothing here checks its arguments. */
#ifndef TTT_BOARD_H
#define TTT_BOARD_H

#include <stdbool.h>
#include <string.h>
#include <ttt.h>

#include "../base/bits.h"
#include "../base/marks.h"

/* Sixty-four squares of both planes, side by side so that one cache line serves a look-up. */
struct ttt_block {
    uint64_t plane[2]; /* X's, then O's; bits past the board's last square are 0 */
};

struct ttt_board {
    int width, height;
    struct ttt_block *blocks; /* whoever sets up the board provides them */
};

/* Enough blocks for the board of any game. */
enum {
    TTT_MAX_BLOCKS = (TTT_MAX_CELLS + 63) / 64
};

/* A set of a game's cells. Only as many words are in use as the board has blocks. */
struct ttt_cells {
    uint64_t words[TTT_MAX_BLOCKS];
};

static inline int ttt_board_cells(const struct ttt_board *board)
{
    return board->width * board->height;
}

static inline int ttt_board_blocks(const struct ttt_board *board)
{
    return (ttt_board_cells(board) + 63) / 64;
}

static inline size_t ttt_board_bytes(const struct ttt_board *board)
{
    return (size_t)ttt_board_blocks(board) * sizeof *board->blocks;
}

static inline bool ttt_board_has_cell(const struct ttt_board *board, int cell)
{
    return (unsigned)cell < (unsigned)ttt_board_cells(board);
}

static inline bool ttt_board_has_square(const struct ttt_board *board, int row, int column)
{
    return (unsigned)row < (unsigned)board->height && (unsigned)column < (unsigned)board->width;
}

/* Whether `cell` holds a stone of `side`. */
static inline bool ttt_board_holds(const struct ttt_board *board, int cell, int side)
{
    return (board->blocks[cell >> 6].plane[side - TTT_X] >> (cell & 63)) & 1;
}

/* The mark on `cell`. */
static inline int ttt_board_at(const struct ttt_board *board, int cell)
{
    return ttt_board_holds(board, cell, TTT_X) * TTT_X +
           ttt_board_holds(board, cell, TTT_O) * TTT_O;
}

static inline bool ttt_board_is_taken(const struct ttt_board *board, int cell)
{
    const struct ttt_block *block = &board->blocks[cell >> 6];
    return ((block->plane[0] | block->plane[1]) >> (cell & 63)) & 1;
}

/* Puts a stone of `side` on an empty cell, or takes it off again. */
static inline void ttt_board_toggle(struct ttt_board *board, int cell, int side)
{
    board->blocks[cell >> 6].plane[side - TTT_X] ^= UINT64_C(1) << (cell & 63);
}

/* A copy that keeps its squares in `blocks`. */
static inline struct ttt_board ttt_board_clone(const struct ttt_board *board,
                                               struct ttt_block *blocks)
{
    memcpy(blocks, board->blocks, ttt_board_bytes(board));
    return (struct ttt_board){board->width, board->height, blocks};
}

static inline void ttt_board_wipe(struct ttt_board *board)
{
    memset(board->blocks, 0, ttt_board_bytes(board));
}

static inline void ttt_board_find_empty(const struct ttt_board *board, struct ttt_cells *empty)
{
    int cells = ttt_board_cells(board);
    for (int i = 0, words = ttt_board_blocks(board); i < words; i++, cells -= 64) {
        uint64_t taken = board->blocks[i].plane[0] | board->blocks[i].plane[1];
        empty->words[i] = ~taken & (cells < 64 ? ttt_low_bits(cells) : UINT64_MAX);
    }
}

static inline bool ttt_cells_hold(const struct ttt_cells *set, int cell)
{
    return (set->words[cell >> 6] >> (cell & 63)) & 1;
}

static inline void ttt_cells_add(struct ttt_cells *set, int cell)
{
    set->words[cell >> 6] |= UINT64_C(1) << (cell & 63);
}

static inline void ttt_cells_remove(struct ttt_cells *set, int cell)
{
    set->words[cell >> 6] &= ~(UINT64_C(1) << (cell & 63));
}

static inline int ttt_cells_count(const struct ttt_board *board, const struct ttt_cells *set)
{
    int count = 0;
    for (int i = 0; i < ttt_board_blocks(board); i++)
        count += ttt_bit_count(set->words[i]);
    return count;
}

#endif
