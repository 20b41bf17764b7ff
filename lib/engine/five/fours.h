/* The search by fours, which settles a position before the network's value is believed. */
#ifndef TTT_ENGINE_FIVE_FOURS_H
#define TTT_ENGINE_FIVE_FOURS_H

#include "worker.h"

/*
 * In how many plies the side to move, facing no four, wins by one four after another, with the
 * first of them in `point`; or 0. It follows only fours that build on each other, and not far.
 */
int ttt_win_by_fours(struct ttt_worker *worker, int *point);

#endif
