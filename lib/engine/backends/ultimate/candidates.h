/* Moves with their values at first sight, which is how the player and the prover order them. */
#ifndef TTT_ENGINE_ULTIMATE_CANDIDATES_H
#define TTT_ENGINE_ULTIMATE_CANDIDATES_H

#include "network.h"

struct uttt_candidate {
    int16_t value; /* for the side that moves */
    int16_t order; /* the value, and a little for how the move has fared elsewhere */
    uint8_t move;
    bool is_exact; /* the move ends the game, or the reply can win it */
};

/* Rates a move of path[ply], and leaves the node after it in the path. */
static inline struct uttt_candidate uttt_glance(struct uttt_network *network,
                                                struct uttt_node *path, int ply, int move)
{
    const struct uttt_position *after = &path[ply + 1].position;
    uttt_descend(network, &path[ply], move, &path[ply + 1]);
    bool is_exact = after->target == UTTT_OVER || uttt_winning_move(after) != UTTT_NO_MOVE;
    int value = !is_exact ? -uttt_evaluate(network, &path[ply + 1])
                : after->target == UTTT_OVER
                    ? uttt_result(after, !after->side) * (TTT_VALUE_WIN - ply - 1)
                    : ply + 2 - TTT_VALUE_WIN;
    return (struct uttt_candidate){(int16_t)value, (int16_t)value, (uint8_t)move, is_exact};
}

/* Lists the moves of path[ply] but for `left_out`, the most promising first. Returns how many. */
int ttt_uttt_list_candidates(struct uttt_network *network, struct uttt_node *path, int ply,
                             const int16_t history[UTTT_MOVE_CODES], int left_out,
                             struct uttt_candidate *list);

#endif
