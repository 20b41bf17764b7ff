/* Misere, under which whoever makes a line loses. The moves are those of the plain game. */
#ifndef TTT_RULES_MISERE_H
#define TTT_RULES_MISERE_H

#include "../base/marks.h"

/* Who wins when only `side` has a line. */
static inline int ttt_line_winner(int rules, int side)
{
    return rules & TTT_RULE_MISERE ? ttt_opponent(side) : side;
}

#endif
