/* What a search found: its best moves, in order. A search keeps it current while it runs. */
#ifndef TTT_ENGINE_RANKING_H
#define TTT_ENGINE_RANKING_H

#include "score.h"

enum {
    TTT_NO_CELL = -1,
    TTT_MAX_MOVES = TTT_MAX_CELLS + 1, /* with the pass */
    TTT_VARIATION_MAX = 32
};

struct ttt_ranked_move {
    int16_t score;   /* 0 and 1000 may be guesses */
    int16_t outcome; /* TTT_OUTCOME_*; only a proof sets it */
    int16_t plies;
    int16_t length;
    int16_t variation[TTT_VARIATION_MAX]; /* cells of the game, the move itself first */
};

struct ttt_ranking {
    struct ttt_ranked_move *moves;
    int capacity, count;
    int depth;
};

/* A move of which nothing is known. */
static inline struct ttt_ranked_move ttt_ranked_guess(int cell)
{
    return (struct ttt_ranked_move){
        .score = TTT_SCORE_EVEN, .length = 1, .variation = {(int16_t)cell}};
}

/* Gives a move its proven outcome, with the score that goes with it. */
void ttt_ranked_prove(struct ttt_ranked_move *move, int outcome, int plies);

/* Higher for a better move: proven wins by speed, then by score, then proven losses by length. */
int ttt_ranked_merit(const struct ttt_ranked_move *move);

/* The entry for `cell`, or NULL. */
const struct ttt_ranked_move *ttt_ranking_find(const struct ttt_ranking *ranking, int cell);

/*
 * Ranks `move` behind those that are as good, in place of any earlier entry for its cell. The
 * worst move drops out of a ranking that is full.
 */
void ttt_ranking_insert(struct ttt_ranking *ranking, const struct ttt_ranked_move *move);

#endif
