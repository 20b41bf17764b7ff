/*
 * Ultimate: nine small boards in a big one of 9x9 cells. Small boards are numbered as the cells of
 * 3x3 are, and a move's place in its own names the one for the reply.
 */
#ifndef TTT_RULES_ULTIMATE_H
#define TTT_RULES_ULTIMATE_H

#include "position.h"

enum {
    TTT_ANY_BOARD = -1,
    TTT_CENTRE_OF_NINE = 4
};

/* The small board that holds `cell`. */
static inline int ttt_ultimate_board(int cell)
{
    return cell / 27 * 3 + cell % 9 / 3;
}

/* The cell's place in that board, from 0 to 8. */
static inline int ttt_ultimate_place(int cell)
{
    return cell / 9 % 3 * 3 + cell % 3;
}

static inline int ttt_ultimate_cell(int board, int place)
{
    return board / 3 * 27 + board % 3 * 3 + place / 3 * 9 + place % 3;
}

/* The stones of `side` in small board `index`, as a set of its nine places. */
int ttt_ultimate_nine(const struct ttt_board *board, int index, int side);

/* Notes whether small board `index` is won, drawn or open, after its stones have changed. */
void ttt_ultimate_update(struct ttt_position *position, int index);

/* Notes where the reply to `last_move` may go. After TTT_PASS that is any open board. */
void ttt_ultimate_send(struct ttt_small_boards *boards, int last_move);

/* The one small board to which the next move is confined, or TTT_ANY_BOARD. */
static inline int ttt_ultimate_next_board(const struct ttt_small_boards *boards)
{
    return boards->playable == boards->open ? TTT_ANY_BOARD : ttt_lowest_bit(boards->playable);
}

/* Given the set of all the empty cells, leaves in it those of the playable boards. */
void ttt_ultimate_keep_playable(const struct ttt_small_boards *boards, struct ttt_cells *empty);

/* The side that has won more small boards, or TTT_NONE. */
int ttt_ultimate_leader(const struct ttt_small_boards *boards);

/* As ttt_find_line, for lines of small boards. Each is given by its centre cell. */
struct ttt_line ttt_ultimate_line(const struct ttt_small_boards *boards, int index);

#endif
