/*
 * A position of Ultimate tic-tac-toe in 44 bytes, which a search copies rather than undoes. The big
 * board is kept as a tenth board, whose cells are the small ones.
 */
#ifndef TTT_ENGINE_ULTIMATE_POSITION_H
#define TTT_ENGINE_ULTIMATE_POSITION_H

#include "../../../base/bits.h"
#include "../../../base/nine.h"
#include "../../../base/random.h"
#include "../../../rules/ultimate.h"

enum {
    UTTT_BIG = 9,
    UTTT_BOARDS = 10,
    UTTT_OVER = 10, /* the target, once the game has ended */
    UTTT_CELLS = 81,
    UTTT_NEVER = 100,         /* more marks or plies than any game has */
    UTTT_BOTH = 01001,        /* times a set of cells: those cells, marked by both sides */
    UTTT_CLOSED = 0777777,    /* a small board that is won or full: its marks no longer matter */
    UTTT_MOVE_CODES = 9 << 4, /* a move is its board times 16, plus its cell there */
    UTTT_NO_MOVE = UINT8_MAX,
};

struct uttt_position {
    /* Nine bits for the marks of side 0, then nine for side 1. A drawn small board has both. */
    uint32_t boards[UTTT_BOARDS];
    uint8_t side;   /* to move: 0 for X, 1 for O */
    uint8_t target; /* the small board to play in, UTTT_BIG for any, or UTTT_OVER */
    uint8_t left;   /* empty cells in the open boards, so the most plies that the game can last */
    bool most_boards;
};

/* For each set of nine cells, the cells that make a line with two others of the set. */
extern const uint16_t ttt_uttt_completing[TTT_NINE_ALL + 1];

static inline int uttt_move(int board, int cell)
{
    return board << 4 | cell;
}

static inline int uttt_board_of(int move)
{
    return move >> 4;
}

static inline int uttt_cell_of(int move)
{
    return move & 15;
}

static inline int uttt_game_cell(int move)
{
    return ttt_ultimate_cell(uttt_board_of(move), uttt_cell_of(move));
}

static inline int uttt_move_at(int game_cell)
{
    return uttt_move(ttt_ultimate_board(game_cell), ttt_ultimate_place(game_cell));
}

static inline int uttt_empty(uint32_t marks)
{
    return (int)(~(marks | marks >> 9) & TTT_NINE_ALL);
}

/* The cells that are marked by `side` alone. */
static inline int uttt_own(uint32_t marks, int side)
{
    return (int)((side ? marks >> 9 & ~marks : marks & ~(marks >> 9)) & TTT_NINE_ALL);
}

/* The empty cells with which `side` would make a line. */
static inline int uttt_threats(uint32_t marks, int side)
{
    return ttt_uttt_completing[uttt_own(marks, side)] & uttt_empty(marks);
}

/* The fewest marks that would give `side` a line on a board that has none, or UTTT_NEVER. */
static inline int uttt_marks_needed(uint32_t marks, int side)
{
    int own = uttt_own(marks, side), empty = uttt_empty(marks);
    int in_open_lines = ttt_uttt_completing[own | empty];
    return uttt_threats(marks, side) ? 1
           : in_open_lines & own     ? 2
           : in_open_lines & empty   ? 3
                                     : UTTT_NEVER;
}

/* The small boards in which the next move may be. */
static inline int uttt_playable(const struct uttt_position *position)
{
    return position->target == UTTT_BIG ? uttt_empty(position->boards[UTTT_BIG])
                                        : 1 << position->target & TTT_NINE_ALL;
}

/* Lists the legal moves, and returns how many there are. */
static inline int uttt_list_moves(const struct uttt_position *position, uint8_t moves[UTTT_CELLS])
{
    int count = 0;
    for (int boards = uttt_playable(position); boards; boards &= boards - 1) {
        int board = ttt_lowest_bit((uint64_t)boards);
        int empty = uttt_empty(position->boards[board]);
        /* A loop over the empty cells alone would end at a branch that cannot be predicted. */
        TTT_UNROLLED
        for (int cell = 0; cell < 9; cell++) {
            moves[count] = (uint8_t)uttt_move(board, cell);
            count += empty >> cell & 1;
        }
    }
    return count;
}

static inline bool uttt_is_legal(const struct uttt_position *position, int move)
{
    int board = uttt_board_of(move);
    return uttt_playable(position) >> board & 1 &&
           uttt_empty(position->boards[board]) >> uttt_cell_of(move) & 1;
}

/* Plays a legal move. */
static inline void uttt_play(struct uttt_position *position, int move)
{
    int side = position->side, board = uttt_board_of(move), cell = uttt_cell_of(move);
    uint32_t marks = position->boards[board] | 1U << (9 * side + cell);
    uint32_t big = position->boards[UTTT_BIG];
    bool won = ttt_uttt_completing[marks >> 9 * side & TTT_NINE_ALL] >> cell & 1, over = false;
    position->left--;
    if (won || !uttt_empty(marks)) {
        position->left = (uint8_t)(position->left - ttt_bit_count((uint64_t)uttt_empty(marks)));
        over = position->left == 0 || (won && uttt_threats(big, side) >> board & 1);
        big |= (won ? 1U << 9 * side : UTTT_BOTH) << board;
        position->boards[UTTT_BIG] = big;
        marks = UTTT_CLOSED;
    }
    position->boards[board] = marks;
    position->target = (uint8_t)(over ? UTTT_OVER : uttt_empty(big) >> cell & 1 ? cell : UTTT_BIG);
    position->side = !side;
}

static inline struct uttt_position uttt_after(const struct uttt_position *position, int move)
{
    struct uttt_position after = *position;
    uttt_play(&after, move);
    return after;
}

/* A move that makes a line of small boards, or UTTT_NO_MOVE. */
static inline int uttt_winning_move(const struct uttt_position *position)
{
    int boards = uttt_threats(position->boards[UTTT_BIG], position->side) & uttt_playable(position);
    for (; boards; boards &= boards - 1) {
        int board = ttt_lowest_bit((uint64_t)boards);
        int cells = uttt_threats(position->boards[board], position->side);
        if (cells)
            return uttt_move(board, ttt_lowest_bit((uint64_t)cells));
    }
    return UTTT_NO_MOVE;
}

/* Of a game that has ended: 1 if `side` won, -1 if it lost, and 0 for a draw. */
static inline int uttt_result(const struct uttt_position *position, int side)
{
    int own = uttt_own(position->boards[UTTT_BIG], side);
    int other = uttt_own(position->boards[UTTT_BIG], !side);
    int lead = ttt_nine_has_line(own) - ttt_nine_has_line(other);
    if (lead == 0 && position->most_boards)
        lead = ttt_bit_count((uint64_t)own) - ttt_bit_count((uint64_t)other);
    return (lead > 0) - (lead < 0);
}

/* The hash of all that bears on the play from here, the rules too. */
static inline uint64_t uttt_key(const struct uttt_position *position)
{
    const uint32_t *boards = position->boards;
    uint64_t key = ttt_scramble(boards[UTTT_BIG] << 8 | position->target << 4 |
                                position->side << 2 | position->most_boards << 1 | 1);
    for (uint64_t row = 0; row < 3; row++, boards += 3)
        key ^= ttt_scramble(boards[0] | (uint64_t)boards[1] << 18 | (uint64_t)boards[2] << 36 |
                            (row + 1) << 54);
    return key;
}

#endif
