/* The player for five in a row. */
#ifndef TTT_ENGINE_GOMOKU_H
#define TTT_ENGINE_GOMOKU_H

#include "../../backend.h"
#include "nnue/kernels_vector.h"
#include "params.h"

extern const struct ttt_player_backend ttt_gomoku_player;

bool ttt_gomoku_supports(const struct ttt_position *variant);

/* What the tests and the self-play tools may replace. */
struct ttt_gomoku_parts {
    struct ttt_params params;
    struct ttt_weights weights; /* NULL for the built-in ones of the game's rules */
    const struct ttt_kernels *kernels;
};

/* The parts in a state of 768 KiB or more. */
struct ttt_gomoku_parts *ttt_gomoku_parts_of(struct ttt_state state);

#endif
