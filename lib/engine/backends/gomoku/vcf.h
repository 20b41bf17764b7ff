/* VCF, the search for a victory by continuous fours. It serves as the quiescence search. */
#ifndef TTT_ENGINE_GOMOKU_VCF_H
#define TTT_ENGINE_GOMOKU_VCF_H

#include "worker.h"

/*
 * In how many plies the side to move, facing no four, wins by one four after another, with the
 * first of them in `point`; or 0. It follows only fours that build on each other, and not far.
 */
int ttt_gomoku_vcf(struct ttt_worker *worker, int *point);

/* Facing a four, with no five that wins: a move that draws by the last reply, or TTT_NO_POINT. */
int ttt_gomoku_drawing_move(struct ttt_worker *worker);

#endif
