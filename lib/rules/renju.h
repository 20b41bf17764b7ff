/* The moves that renju forbids to X, as pure functions of a board. */
#ifndef TTT_RULES_RENJU_H
#define TTT_RULES_RENJU_H

#include "../board/board.h"

/* For the empty `cell`: TTT_OK, TTT_E_OVERLINE, TTT_E_DOUBLE_FOUR or TTT_E_DOUBLE_THREE. */
int ttt_renju_foul(const struct ttt_board *board, int cell);

/* Whether the empty `cell` is legal at a glance. No white stone can then make it a foul. */
bool ttt_renju_is_plainly_legal(const struct ttt_board *board, int cell);

/* Takes every forbidden cell out of the set. */
void ttt_renju_remove_fouls(const struct ttt_board *board, struct ttt_cells *cells);

#endif
