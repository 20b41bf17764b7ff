/* What a stone would threaten, as a pure function of a position. */
#ifndef TTT_RULES_THREATS_H
#define TTT_RULES_THREATS_H

#include "lines.h"

/* Writes one of TTT_THREAT_* for each cell, as ttt_game_threats describes them. */
void ttt_find_threats(const struct ttt_position *position, int side, uint8_t *threats);

#endif
