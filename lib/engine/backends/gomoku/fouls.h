/* Renju's fouls, read from the patterns. It is quicker than rules/, and tested against it. */
#ifndef TTT_ENGINE_GOMOKU_FOULS_H
#define TTT_ENGINE_GOMOKU_FOULS_H

#include "position.h"

/* Whether X may not play an empty point. It tries stones, and leaves the position as it was. */
bool ttt_gomoku_is_foul(struct ttt_gomoku_position *pos, int point);

#endif
