/* The m,n,k prover, with the five-in-a-row network to guide its search for wins by threats. */
#ifndef TTT_ENGINE_GOMOKU_GUIDED_PROVER_H
#define TTT_ENGINE_GOMOKU_GUIDED_PROVER_H

#include "../mnk/prover/guide.h"

extern const struct ttt_prover_backend ttt_guided_prover;

enum {
    TTT_GOMOKU_GUIDE_BYTES = 480 << 10, /* at least */
    TTT_GOMOKU_GUIDE_MOST_BYTES = 4 << 20
};

/*
 * The guide in a block that is zero when new. It forgets which moves have won, so that a search
 * does not depend on the one before.
 */
struct ttt_guide *ttt_gomoku_guide_in(void *block, int64_t bytes);

#endif
