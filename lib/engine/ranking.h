/* What a search found: its best moves, in order. A search keeps it current while it runs. */
#ifndef TTT_ENGINE_RANKING_H
#define TTT_ENGINE_RANKING_H

#include <stdint.h>

enum {
    TTT_VARIATION_MAX = 32
};

struct ttt_ranked_move {
    int16_t score;   /* the expected result, 0 to 1000; 0 and 1000 may be guesses */
    int16_t outcome; /* TTT_OUTCOME_*; only a proof sets it */
    int16_t plies;
    int16_t length;
    int16_t variation[TTT_VARIATION_MAX]; /* cells of the game, the move itself first */
};

struct ttt_ranking {
    struct ttt_ranked_move *moves;
    int wanted; /* `moves` has room for this many */
    int count;
    int depth;
};

#endif
