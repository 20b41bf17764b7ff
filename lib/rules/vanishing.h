/*
 * Vanishing, under which a side keeps only its last k marks. So the last 2k moves are the whole
 * position. Here `end` points just past them, and TTT_PASS stands for a mark that a side lacks.
 */
#ifndef TTT_RULES_VANISHING_H
#define TTT_RULES_VANISHING_H

#include "position.h"

/* The cell that the next move clears, or TTT_PASS. */
static inline int ttt_vanishing_oldest(const uint16_t *end, int k)
{
    return *(end - k - k);
}

/* Whether the position has now come three times in the `plies` moves that led to it. */
bool ttt_vanishing_repeats(const uint16_t *end, int k, int plies);

/* As ttt_game_ages. */
void ttt_vanishing_ages(const struct ttt_position *position, const uint16_t *end, uint8_t *ages);

/*
 * Writes the moves for a board with at most k marks of each side, and `turn` to move. `ages` is as
 * for ttt_game_start_with. Slots without a mark are left as they are.
 */
void ttt_vanishing_order(const struct ttt_board *board, const uint8_t *ages, int turn,
                         uint16_t *end);

#endif
