/* Which moves the root lists, and how one is searched and described. */
#ifndef TTT_ENGINE_GOMOKU_ROOT_H
#define TTT_ENGINE_GOMOKU_ROOT_H

#include "worker.h"

/* Sets up the worker's root. False if the time cut its list short. */
bool ttt_gomoku_begin_root(struct ttt_worker *worker, const struct ttt_player_query *query);

#endif
