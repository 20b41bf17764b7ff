/*
 * The opening book for 7x6: the outcome, and a move that keeps it, of every position of up to seven
 * stones and of later ones that take long to solve. tools/connect4_book.c makes it, and
 * TTT_NO_BOOK leaves it out.
 */
#ifndef TTT_ENGINE_CONNECT4_BOOK_H
#define TTT_ENGINE_CONNECT4_BOOK_H

#include "position.h"

/* An entry is (code * 3 + outcome + 1) * 7 + column, which fits 32 bits up to eleven stones. */
enum {
    C4_BOOK_STONES = 11,
    C4_BOOK_COLUMNS = 7,
    C4_BOOK_MOVES = 3 * C4_BOOK_COLUMNS,
};

struct c4_book_move {
    int outcome; /* -1, 0 or 1, for the side to move */
    int column;
};

/* In ascending order. */
extern const uint32_t ttt_c4_book[];
extern const int ttt_c4_book_size;

/*
 * A position that has not been pruned as a number in base three: each column from the bottom up,
 * with 1 for the mover's stones and 2 for the others, and a 0 between columns. Mirror images get
 * the smaller of their two numbers; `mirrored` tells whether that is the other one's.
 */
uint32_t ttt_c4_book_code(const struct c4_position *position, bool *mirrored);

/* False if the book does not have this 7x6 position, which has not been pruned. */
bool ttt_c4_book_probe(const struct c4_position *position, struct c4_book_move *move);

static inline struct c4_book_move c4_book_move_of(uint32_t entry, bool mirrored)
{
    int column = (int)(entry % C4_BOOK_COLUMNS);
    return (struct c4_book_move){(int)(entry / C4_BOOK_COLUMNS % 3) - 1,
                                 mirrored ? C4_BOOK_COLUMNS - 1 - column : column};
}

#endif
