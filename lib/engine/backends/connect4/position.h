/*
 * A position without the stones that can no longer matter, so that many positions share one entry
 * in the transposition table.
 *
 * Scores are Pascal Pons's, for the side to move: 0 is a draw, and a win counts the moves that the
 * winner had left, the winning one included. A loss is the opponent's win, negated.
 */
#ifndef TTT_ENGINE_CONNECT4_POSITION_H
#define TTT_ENGINE_CONNECT4_POSITION_H

#include "bitboard.h"

struct c4_side {
    c4_bits threats; /* the empty cells that would win */
    c4_bits stones;  /* only those that can still be part of a new threat */
};

struct c4_position {
    struct c4_side own, other; /* the side to move, and its opponent */
    c4_bits empty;
    int left; /* how many cells are empty */
};

/* The score of a win with the mover's `nth` move from now, or 0 if the board is full by then. */
TTT_INLINE int c4_win_score(int left, int nth)
{
    int score = (left + 1) / 2 - (nth - 1);
    return score > 0 ? score : 0;
}

/* The same for a loss to the opponent's `nth` move. */
TTT_INLINE int c4_loss_score(int left, int nth)
{
    return -c4_win_score(left - 1, nth);
}

TTT_INLINE int c4_sign(int score)
{
    return (score > 0) - (score < 0);
}

/* The plies to the end of the game, for an exact score. */
TTT_INLINE int c4_plies(int left, int score)
{
    if (score == 0)
        return left;
    return score > 0 ? 2 * ((left + 1) / 2 - score) + 1 : 2 * (left / 2 + score) + 2;
}

TTT_INLINE c4_bits c4_playable(const struct c4_shape *shape, const struct c4_position *position)
{
    return c4_fit(shape, c4_without(position->empty, c4_up(shape, position->empty, 1)));
}

/* The moves after which the opponent cannot win at once. */
TTT_INLINE c4_bits c4_safe_moves(const struct c4_shape *shape, const struct c4_position *position)
{
    c4_bits moves = c4_playable(shape, position), blocks = c4_and(moves, position->other.threats);
    if (c4_any(shape, blocks))
        moves = c4_several(shape, blocks) ? C4_NONE : blocks;
    return c4_without(moves, c4_down(shape, position->other.threats, 1));
}

/* A line through one of a side's own threats adds nothing: that cell wins by itself or is lost. */
TTT_INLINE struct c4_side c4_pruned(const struct c4_shape *shape, struct c4_side side,
                                    c4_bits empty)
{
    c4_bits threats = c4_fit(shape, c4_and(side.threats, empty));
    c4_bits open = c4_or(side.stones, c4_without(empty, threats));
    return (struct c4_side){threats, c4_and(side.stones, c4_fours(shape, open))};
}

/* Plays a move that does not win. Until c4_prune, the position may hold needless stones. */
TTT_INLINE struct c4_position c4_play(const struct c4_shape *shape,
                                      const struct c4_position *position, c4_bits move)
{
    c4_bits empty = c4_fit(shape, c4_xor(position->empty, move));
    c4_bits stones = c4_fit(shape, c4_or(position->own.stones, move));
    return (struct c4_position){
        .own = {c4_and(position->other.threats, empty), c4_fit(shape, position->other.stones)},
        .other = {c4_or(c4_and(position->own.threats, empty), c4_threats(shape, stones, empty)),
                  stones},
        .empty = empty,
        .left = position->left - 1,
    };
}

TTT_INLINE void c4_prune(const struct c4_shape *shape, struct c4_position *position)
{
    position->own = c4_pruned(shape, position->own, position->empty);
    position->other = c4_pruned(shape, position->other, position->empty);
}

#endif
