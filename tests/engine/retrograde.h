/* Misere and vanishing on up to 15 cells, solved backwards by code that shares none with lib/. */
#ifndef TESTS_ENGINE_RETROGRADE_H
#define TESTS_ENGINE_RETROGRADE_H

#include "../rules/play.h"
#include "helpers.h"

/* Its outcome for the side to move, and how many plies that takes unless it is a draw. */
struct solution {
    int outcome, plies;
};

/* Solves all that can follow from a game that began on an empty board. Returns how many positions.
 */
int solve_backwards(const ttt_game *game);

/* Position 0 is that game's. */
struct solution solution_of(int position);
struct solution solution_of_move(int position, int cell);

/* Sets the game up with a position, whose earlier moves are lost. */
void set_up_position(ttt_game *game, int position);

#endif
