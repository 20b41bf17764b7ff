/* The general player, for any k and any rule. It proves nothing. */
#ifndef TTT_ENGINE_PLAYER_H
#define TTT_ENGINE_PLAYER_H

#include "../ranking.h"
#include "workspace.h"

/* Ranks at least one legal move of the workspace's field, however small the budget. */
void ttt_player_search(struct ttt_workspace *space, struct ttt_random *random,
                       struct ttt_ranking *ranking);

#endif
