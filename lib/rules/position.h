/* What the rules judge: a board, its settings, and under Ultimate the small boards. */
#ifndef TTT_RULES_POSITION_H
#define TTT_RULES_POSITION_H

#include "../board/board.h"

/* Sets of Ultimate's small boards, as in nine.h. One that is neither won nor open is drawn. */
struct ttt_small_boards {
    uint16_t won[2]; /* X's, then O's */
    uint16_t open;
    uint16_t playable; /* on the next move */
};

struct ttt_position {
    struct ttt_board board;
    int k, rules;
    struct ttt_small_boards boards; /* which ultimate.c keeps */
};

/* The cells first, first + step, and so on. */
struct ttt_line {
    int first, step, length;
};

static inline bool ttt_are_one_variant(const struct ttt_position *a, const struct ttt_position *b)
{
    return a->board.width == b->board.width && a->board.height == b->board.height && a->k == b->k &&
           a->rules == b->rules;
}

#endif
