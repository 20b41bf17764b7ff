#include "state.h"
#include "ultimate.h"

static bool uttt_player_supports(const struct ttt_position *variant, int level)
{
    (void)level;
    return ttt_uttt_supports(variant);
}

static const struct ttt_level *uttt_levels(const struct ttt_position *variant)
{
    /* The heuristic's percent, depth, nodes, choices, margin. */
    static const struct ttt_level levels[TTT_PLAYER_LEVELS] = {
        {60, 2, 200, 3, 50}, {25, 2, 200, 3, 40}, {10, 3, 400, 3, 40},
        {0, 3, 400, 3, 30},  {0, 4, 600, 2, 25},  {0, 5, 800, 2, 18},
        {0, 6, 1200, 2, 10}, {0, 8, 2000, 1, 0},  {0, 13, 8000, 1, 0},
    };
    (void)variant;
    return levels;
}

static bool uttt_player_begin(struct ttt_player_query *query)
{
    struct uttt_position position = ttt_uttt_position_of(query->game);
    ttt_uttt_begin_root(&ttt_uttt_state_in(query->state)->searcher, &position, query);
    return true;
}

static bool uttt_player_step(struct ttt_player_query *query)
{
    return ttt_root_step(&ttt_uttt_state_in(query->state)->searcher.root);
}

const struct ttt_player_backend ttt_uttt_player = {
    .supports = uttt_player_supports,
    .memory = {.bytes = UTTT_LEAST_BYTES, .grows = true},
    .levels = uttt_levels,
    .begin = uttt_player_begin,
    .step = uttt_player_step,
    .needs_no_prover = true,
};
