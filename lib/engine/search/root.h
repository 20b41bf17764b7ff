/*
 * The top of every player's search: the root moves, iterative deepening, aspiration windows and
 * MultiPV. All its state is here, so that it can stop after any root move and go on later.
 */
#ifndef TTT_ENGINE_ROOT_H
#define TTT_ENGINE_ROOT_H

#include "../backend.h"

enum {
    TTT_VALUE_UNRATED = -TTT_VALUE_WIN /* a root move's, while it is only known to be no best */
};

struct ttt_root_move {
    int16_t cell, value;
    int32_t prior; /* the player's first impression, on a scale of its own */
};

struct ttt_root {
    /* The player sets these, and leaves the rest zero. */
    void *player;
    /* The value of moves[place] to `depth`; only a bound if it is not between alpha and beta. */
    int (*search)(void *player, const struct ttt_root *root);
    /* Its variation, and its score by the value or else by first impression. */
    struct ttt_ranked_move (*describe)(void *player, struct ttt_root_move move);
    int aspiration; /* half the first window around the last iteration's value, or 0 for none */
    int max_depth;
    const struct ttt_player_query *query;
    struct ttt_budget *budget;

    int wanted;             /* ranks */
    int depth;              /* of the iteration under way, from 1 */
    int rank, place;        /* it is looking for that rank's move, and has come to this place */
    int floor, alpha, beta; /* the window opened at `floor`, and alpha has risen since */
    int width, best;
    bool window_is_open, forced;
    int decided_for; /* iterations in a row */
    int count;
    struct ttt_root_move moves[TTT_MAX_MOVES];
};

/* Adds a legal move behind those of equal or higher prior, unless the query rules it out. */
void ttt_root_add(struct ttt_root *root, int cell, int prior);

/* Adds what the query asks for by name, or a pass if there is nothing, and ranks the list. */
void ttt_root_begin(struct ttt_root *root);

/* Goes on with the iteration under way and reports it. True once more would change nothing. */
bool ttt_root_step(struct ttt_root *root);

#endif
