/*
 * A bound without search, after Victor Allis's rules claimeven, baseinverse and aftereven.
 *
 * The side that has just moved, the follower, answers each move on top of it, and so gets every
 * second cell of each column. Where its own cell is playable already, that cell is "loose": it
 * answers one loose cell with another, so there must be an even number. If the mover can make no
 * four against this, he draws at best, and if the follower can, he loses.
 */
#ifndef TTT_ENGINE_CONNECT4_ZUGZWANG_H
#define TTT_ENGINE_CONNECT4_ZUGZWANG_H

#include "position.h"

enum {
    C4_NO_BOUND = C4_BITS
};

struct c4_follow_up {
    c4_bits claimed, conceded; /* the cells that go to the follower, and those that may not */
    c4_bits loose;             /* those not yet given a partner */
};

/* The fewest moves in which the mover can fill `cells`, or C4_NO_BOUND if he loses on the way. */
TTT_INLINE int c4_moves_to_fill(const struct c4_shape *shape, const struct c4_position *position,
                                const struct c4_follow_up *plan, c4_bits cells)
{
    c4_bits filled = c4_downward(shape, cells, position->empty);
    if (c4_has_four(shape, c4_or(position->other.stones, c4_and(filled, plan->claimed))))
        return C4_NO_BOUND;
    return c4_count(shape, c4_or(cells, c4_without(c4_and(filled, plan->conceded), plan->loose)));
}

/* Whether the mover has no four within `moves` moves. */
TTT_INLINE bool c4_holds(const struct c4_shape *shape, const struct c4_position *position,
                         const struct c4_follow_up *plan, int moves, int *soonest)
{
    for (c4_bits rest = c4_and(position->own.threats, plan->conceded); c4_any(shape, rest);
         rest = c4_but_first(shape, rest)) {
        int needed = c4_moves_to_fill(shape, position, plan, c4_first(shape, rest));
        if (needed <= moves)
            return false;
        *soonest = needed < *soonest ? needed : *soonest;
    }
    c4_bits open = c4_or(position->own.stones, c4_without(plan->conceded, position->own.threats));
    c4_bits unpaired = plan->loose, pair = C4_NONE;
    TTT_UNROLLED
    for (int direction = 1; direction < C4_DIRECTIONS; direction++) {
        int step = c4_step(shape, direction);
        for (c4_bits rest = c4_starts(shape, open, step); c4_any(shape, rest);
             rest = c4_but_first(shape, rest)) {
            c4_bits cells = c4_and(c4_spread(shape, c4_first(shape, rest), step), position->empty);
            if (c4_several(shape, c4_and(cells, pair)))
                continue;
            int needed = c4_moves_to_fill(shape, position, plan, cells);
            if (needed > moves) {
                *soonest = needed < *soonest ? needed : *soonest;
                continue;
            }
            c4_bits ends = c4_and(cells, unpaired);
            if (!c4_several(shape, ends))
                return false;
            pair = c4_or(c4_first(shape, ends), c4_first(shape, c4_but_first(shape, ends)));
            unpaired = c4_xor(unpaired, pair);
        }
    }
    /* A column's four needs two cells on top of each other, or a loose one and that above it. */
    c4_bits upright = c4_starts(shape, open, 1);
    return !c4_any(shape, upright);
}

/* The bound that the follower gets by claiming the cells of `rows`, if it is below `beta`. */
TTT_INLINE int c4_follow(const struct c4_shape *shape, const struct c4_position *position,
                         c4_bits rows, int beta)
{
    struct c4_follow_up plan = {.loose = c4_and(c4_playable(shape, position), rows)};
    plan.claimed = c4_without(c4_and(position->empty, rows), plan.loose);
    c4_bits wins = c4_and(plan.claimed, position->other.threats);
    c4_bits beyond = c4_upward(shape, wins);
    plan.conceded = c4_without(position->empty, c4_or(plan.claimed, beyond));

    int bound = 0;
    if (c4_any(shape, wins)) {
        int columns = c4_count(shape, c4_without(beyond, c4_up(shape, beyond, 1)));
        bound = -c4_win_score(c4_count(shape, beyond) + columns - 1, 1);
    } else if (beta <= 0 && c4_has_four(shape, c4_or(position->other.stones, plan.claimed))) {
        bound = -1;
    }
    if (bound >= beta)
        return C4_NO_BOUND;
    int moves = c4_win_score(position->left, 1) - (beta > 1 ? beta - 1 : 0), soonest = C4_NO_BOUND;
    if (!c4_holds(shape, position, &plan, moves, &soonest))
        return C4_NO_BOUND;
    return soonest == C4_NO_BOUND ? bound : c4_win_score(position->left, soonest);
}

/* A score below `beta` that the mover cannot exceed, or C4_NO_BOUND. No threat is playable. */
TTT_INLINE int c4_zugzwang_bound(const struct c4_shape *shape, const struct c4_position *position,
                                 int beta)
{
    if (position->left % 2 == 0)
        return c4_follow(shape, position, shape->even, beta);

    /* A threat on an odd row ends its column early, which makes the rest come out even. */
    for (c4_bits rest = c4_without(position->other.threats, shape->even); c4_any(shape, rest);
         rest = c4_but_first(shape, rest)) {
        c4_bits threat = c4_first(shape, rest);
        c4_bits column = c4_downward(shape, threat, position->empty);
        int bound = c4_follow(shape, position, c4_xor(shape->even, column), beta);
        if (bound < beta)
            return bound;
    }
    return C4_NO_BOUND;
}

#endif
