/* What the three backends share: the game on bitboards, and the player's and the prover's memory.
 */
#ifndef TTT_ENGINE_ULTIMATE_STATE_H
#define TTT_ENGINE_ULTIMATE_STATE_H

#include "search.h"
#include "solver.h"

enum {
    /* A fixed number stands in for sizeof, so that the table is the same on every platform. */
    UTTT_STATE_BYTES = 576 << 10,
    UTTT_LEAST_BYTES = UTTT_STATE_BYTES + (64 << 10),
};

/* The prover's work on one position: the query's, or the one after its first move. */
struct uttt_job {
    struct uttt_position position;
    int horizon;       /* the longest win that is asked for */
    int no_win[2];     /* it is proven that each side cannot force a win in so many plies */
    int winner, plies; /* 0 plies until a win is proven */
    int move;          /* that wins, or else that holds the longest */
    int stage;
    bool leaps; /* it is the turn of the search to the horizon */
    int64_t round_nodes,
        turn_nodes; /* that a turn gets in this round, and that this one has left */

    /* The line of play so far, where it has got to, and the plies of the win from there. */
    uint8_t line[UTTT_CELLS];
    int length;
    struct uttt_position line_end;
    int line_end_plies;
};

struct uttt_state {
    struct uttt_searcher searcher;
    struct uttt_solver solver;
    struct uttt_job jobs[2];
    _Alignas(64) struct uttt_bucket buckets[];
};

bool ttt_uttt_supports(const struct ttt_position *variant);

/* Of a game in play. */
struct uttt_position ttt_uttt_position_of(const ttt_game *game);

/* Sets it up if it is new. */
struct uttt_state *ttt_uttt_state_in(struct ttt_state memory);

#endif
