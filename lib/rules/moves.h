/* Where the rules let a stone go, as pure functions of a position. */
#ifndef TTT_RULES_MOVES_H
#define TTT_RULES_MOVES_H

#include "../board/symmetry.h"
#include "lines.h"
#include "rules.h"

/* Whether `side` may be refused an empty cell. If not, there is no need to ask about one. */
static inline bool ttt_rules_restrict(int rules, int side)
{
    return (rules & (TTT_RULE_GRAVITY | TTT_RULE_ULTIMATE)) || ttt_rules_have_fouls(rules, side);
}

/* TTT_OK if `side` may put a stone on the empty `cell`, or else the error that says why not. */
int ttt_cell_error(const struct ttt_position *position, int cell, int side);

/* Finds all the cells where `side` may put a stone. */
void ttt_legal_cells(const struct ttt_position *position, int side, struct ttt_cells *legal);

/* TTT_OK if the stones may stand as they do, or else the error that says why not. */
int ttt_set_up_error(const struct ttt_position *position);

/* How many of the board's symmetries, counting from 0, the rules respect too. */
static inline int ttt_position_symmetries(const struct ttt_position *position)
{
    return position->rules & TTT_RULE_GRAVITY ? TTT_FLIP_COLUMNS + 1
                                              : ttt_board_symmetries(&position->board);
}

/*
 * A move that the rules look back on, from 1 for the last, of those that stop at `end`; or
 * TTT_PASS. Moves that have the same effect are given as one, so equal positions have equal recent
 * moves.
 */
int ttt_recent_move(const struct ttt_position *position, const uint16_t *end, int back);

/* As ttt_game_drop_cell. */
int ttt_drop_cell(const struct ttt_position *position, int column);

#endif
