/*
 * The search asks one question of each position: is its score at least beta? This answers what can
 * be answered without branching, and makes a node of the rest.
 */
#ifndef TTT_ENGINE_CONNECT4_NODE_H
#define TTT_ENGINE_CONNECT4_NODE_H

#include "table.h"
#include "zugzwang.h"

enum {
    C4_UNSETTLED = C4_NO_BOUND
};

/* A position whose mover cannot win at once and has a choice of safe moves. */
struct c4_node {
    struct c4_position position;
    uint64_t key;
    int merit;
    uint8_t cell; /* the move that led here */
    bool turned;  /* its mover is the opponent of the side that asked */
};

TTT_INLINE int c4_turned_score(bool turned, int score)
{
    return turned ? -score : score;
}

TTT_INLINE int c4_turned_beta(bool turned, int beta)
{
    return turned ? 1 - beta : beta;
}

/* About how many plies deep the question goes: a quick win is settled before the board is full. */
TTT_INLINE int c4_horizon(const struct c4_position *position, int beta)
{
    return position->left - (beta > 0 ? 2 * beta - 1 : 1 - 2 * beta);
}

/*
 * Plays out the forced moves from `at`, whose mover cannot win at once. Returns a bound that
 * answers the question, or C4_UNSETTLED with `node` filled in. If `turned`, beta and the bound are
 * those of the mover's opponent.
 */
TTT_INLINE int c4_settle(const struct c4_shape *shape, struct c4_position at, bool turned, int beta,
                         struct c4_node *node)
{
    for (;; turned = !turned) {
        int own_beta = c4_turned_beta(turned, beta);
        c4_bits moves = c4_safe_moves(shape, &at);
        if (!c4_any(shape, moves))
            return c4_turned_score(turned, c4_loss_score(at.left, 1));
        if (c4_win_score(at.left, 2) < own_beta)
            return c4_turned_score(turned, c4_win_score(at.left, 2));
        if (c4_loss_score(at.left, 2) >= own_beta)
            return c4_turned_score(turned, c4_loss_score(at.left, 2));
        if (c4_several(shape, moves)) {
            int bound = c4_zugzwang_bound(shape, &at, own_beta);
            if (bound < own_beta)
                return c4_turned_score(turned, bound);
            c4_prune(shape, &at);
            node->position = at;
            node->turned = turned;
            node->key = c4_key(shape, &at);
            return C4_UNSETTLED;
        }
        at = c4_play(shape, &at, moves);
    }
}

#endif
