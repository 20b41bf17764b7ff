/* The choice of a 3x3 move, for callers that need no checks. */
#ifndef TTT_STRATEGY_H
#define TTT_STRATEGY_H

#include <stdint.h>

/* As ttt_strategy_choose, for a position in play and a valid level. */
int ttt_strategy_move(int mine, int theirs, int level, uint32_t random);

#endif
