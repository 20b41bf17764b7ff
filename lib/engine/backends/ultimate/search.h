/* The player's alpha-beta search, below the root that all players share. */
#ifndef TTT_ENGINE_ULTIMATE_SEARCH_H
#define TTT_ENGINE_ULTIMATE_SEARCH_H

#include "../../search/root.h"
#include "network.h"
#include "tt.h"

/* It begins as zeros, but for an open table and the network's weights and kernels. */
struct uttt_searcher {
    struct uttt_network network;
    struct uttt_node path[UTTT_CELLS + 1]; /* from the root down */
    struct uttt_tt tt;
    struct ttt_root root;
    int16_t history[2][UTTT_MOVE_CODES]; /* how each side's moves have fared in this search */
    uint8_t noise[UTTT_MOVE_CODES];      /* added to each root move's value */
};

/* Lists the root's moves, after which ttt_root_step searches. It never looks at the query's game.
 */
void ttt_uttt_begin_root(struct uttt_searcher *searcher, const struct uttt_position *position,
                         const struct ttt_player_query *query);

#endif
