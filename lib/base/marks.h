/* The two sides, and the marks that a square can hold. */
#ifndef TTT_BASE_MARKS_H
#define TTT_BASE_MARKS_H

#include <stdbool.h>
#include <ttt.h>

static inline bool ttt_is_side(int mark)
{
    return mark == TTT_X || mark == TTT_O;
}

static inline bool ttt_is_mark(int mark)
{
    return mark == TTT_NONE || ttt_is_side(mark);
}

static inline int ttt_opponent(int side)
{
    return TTT_X + TTT_O - side;
}

#endif
