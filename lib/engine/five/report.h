/* The root's best moves in the caller's terms: cells, expected results and lines of play. */
#ifndef TTT_ENGINE_FIVE_REPORT_H
#define TTT_ENGINE_FIVE_REPORT_H

#include "../ranking.h"
#include "worker.h"

/* Ranks the first `count` root moves. One that has no value yet gets the position's. */
void ttt_root_report(struct ttt_worker *worker, int count, int depth, struct ttt_ranking *ranking);

#endif
