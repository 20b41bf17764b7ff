/* The m,n,k prover, with the five-in-a-row network to guide its search for wins by threats. */
#ifndef TTT_ENGINE_GOMOKU_GUIDED_PROVER_H
#define TTT_ENGINE_GOMOKU_GUIDED_PROVER_H

#include "../mnk/prover/guide.h"

extern const struct ttt_prover_backend ttt_guided_prover;

enum {
    TTT_GOMOKU_GUIDE_BYTES = 448 << 10
};

/*
 * The guide in a block of that size, which is zero when new. It forgets which moves have won, so
 * that a search does not depend on the one before.
 */
struct ttt_guide *ttt_gomoku_guide_in(void *block);

#endif
