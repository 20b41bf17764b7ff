/* Analysis of plain 3x3, read from the strategy table. Sets are as for ttt_strategy_*. */
#ifndef TTT_ENGINE_TABLED_H
#define TTT_ENGINE_TABLED_H

#include "ranking.h"

/* What comes of playing `cell`. */
struct ttt_ranked_move ttt_tabled_move(int mine, int theirs, int cell);

/* Lists the empty cells, best first, and returns how many there are. */
int ttt_tabled_order(int mine, int theirs, uint8_t cells[9]);

#endif
