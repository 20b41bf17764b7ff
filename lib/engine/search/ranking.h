/* What a search found: its best moves, in order. A search keeps it current while it runs. */
#ifndef TTT_ENGINE_RANKING_H
#define TTT_ENGINE_RANKING_H

#include <stddef.h>

#include "score.h"

enum {
    TTT_NO_CELL = -1,
    TTT_MAX_MOVES = TTT_MAX_CELLS + 1, /* with the pass */
    TTT_VARIATION_MAX = 256,
    TTT_GUESSED_PLIES = 32, /* the most that a player's variation shows */
};

struct ttt_ranked_move {
    int16_t score;     /* 0 and 1000 may be guesses */
    int16_t outcome;   /* TTT_OUTCOME_*; only a proof sets it */
    int16_t plies;     /* a win or a loss takes at most so many... */
    int16_t min_plies; /* ...and, proven or not, at least so many */
    int16_t settled;   /* a prover has said all that it can */
    int16_t length;
    int16_t variation[TTT_VARIATION_MAX]; /* cells of the game, the move itself first */
};

/* Each row is a ranked move, cut off in its variation: the fewer the rows, the longer the lines. */
struct ttt_ranking {
    int16_t *rows;
    int stride; /* in int16_t */
    int capacity, count;
    int depth;
};

enum {
    TTT_ROW_HEAD = offsetof(struct ttt_ranked_move, variation) / sizeof(int16_t),
    TTT_ROW_MAX = TTT_ROW_HEAD + TTT_VARIATION_MAX,
};

/* An empty ranking of `capacity` moves in an array of `size` elements. */
static inline struct ttt_ranking ttt_ranking_in(int16_t *array, int size, int capacity)
{
    int stride = size / capacity < TTT_ROW_MAX ? size / capacity : TTT_ROW_MAX;
    return (struct ttt_ranking){array, stride, capacity, 0, 0};
}

/* A move of which nothing is known. */
struct ttt_ranked_move ttt_ranked_guess(int cell);

/* Gives a move its proven outcome, with the score that goes with it. */
void ttt_ranked_prove(struct ttt_ranked_move *move, int outcome, int plies);

/* The move `cell`, given what is proven for the opponent after it. */
struct ttt_ranked_move ttt_ranked_after(int cell, const struct ttt_ranked_move *reply);

/* Takes a move and its line through one of the game's symmetries. */
void ttt_ranked_mirror(struct ttt_ranked_move *move, const ttt_game *game, int symmetry);

/* Higher for a better move: proven wins by speed, then by score, then proven losses by length. */
int ttt_ranked_merit(const struct ttt_ranked_move *move);

struct ttt_ranked_move ttt_ranking_at(const struct ttt_ranking *ranking, int rank);

/* Where the cell of a ranked move is kept. */
static inline int16_t *ttt_ranking_cell(const struct ttt_ranking *ranking, int rank)
{
    return ranking->rows + rank * ranking->stride + TTT_ROW_HEAD;
}

/* The rank of `cell`, or the count if it has none. */
int ttt_ranking_find(const struct ttt_ranking *ranking, int cell);

/* The entry for `cell`, or a guess if it has none. */
struct ttt_ranked_move ttt_ranking_move(const struct ttt_ranking *ranking, int cell);

/*
 * Ranks `move` behind those that are as good, in place of any earlier entry for its cell. The
 * worst move drops out of a ranking that is full.
 */
void ttt_ranking_insert(struct ttt_ranking *ranking, const struct ttt_ranked_move *move);

void ttt_ranking_remove(struct ttt_ranking *ranking, int cell);

/* Leaves only the proven moves. */
void ttt_ranking_drop_guesses(struct ttt_ranking *ranking);

#endif
