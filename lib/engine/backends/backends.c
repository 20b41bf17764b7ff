/* The lists of backends, the best first. What a switch takes out of them is not linked. */
#include "backends.h"

#include "connect4/connect4.h"
#include "gomoku/gomoku.h"
#include "gomoku/guided_prover.h"
#include "heuristic.h"
#include "lookahead.h"
#include "mnk/player.h"
#include "mnk/prover/prover.h"
#include "table3x3.h"
#include "ultimate/ultimate.h"
#include "variants/heuristic.h"
#include "variants/player.h"
#include "variants/prover.h"
#include "variants3x3.h"

static const struct ttt_table_backend *const table_backends[] = {
    &ttt_table3x3,
#ifndef TTT_NO_VARIANTS
    &ttt_variants3x3,
#endif
    NULL,
};

static const struct ttt_heuristic_backend *const heuristic_backends[] = {
    &ttt_heuristic,
#ifndef TTT_NO_SEARCH
#ifndef TTT_NO_ULTIMATE
    &ttt_uttt_heuristic,
#endif
#ifndef TTT_NO_VARIANTS
    &ttt_variant_heuristic,
#endif
#endif
    NULL,
};

static const struct ttt_player_backend *const player_backends[] = {
#ifndef TTT_NO_SEARCH
#ifndef TTT_NO_GOMOKU
    &ttt_gomoku_player,
#endif
#ifndef TTT_NO_ULTIMATE
    &ttt_uttt_player,
#endif
#ifndef TTT_NO_VARIANTS
    &ttt_variant_player,
#endif
    &ttt_mnk_player,
#endif
    NULL,
};

static const struct ttt_prover_backend *const prover_backends[] = {
#ifndef TTT_NO_SEARCH
#ifndef TTT_NO_CONNECT4
    &ttt_connect4_prover,
#endif
#ifndef TTT_NO_GOMOKU
    &ttt_guided_prover,
#endif
#ifndef TTT_NO_ULTIMATE
    &ttt_uttt_prover,
#endif
#ifndef TTT_NO_VARIANTS
    &ttt_variant_prover,
#endif
    &ttt_mnk_prover,
#endif
    NULL,
};

/* A network that has yet to be supplied is an error, lest a weaker backend stand in unnoticed. */
static bool lacks_network(const struct ttt_position *variant)
{
#if defined(TTT_EXTERNAL_NETWORKS) && !defined(TTT_NO_GOMOKU) && !defined(TTT_NO_SEARCH)
    if (ttt_gomoku_supports(variant)) {
        struct ttt_weights weights = ttt_weights_for(variant->rules);
        return !weights.of[0] || !weights.of[1];
    }
#endif
    (void)variant;
    return false;
}

const struct ttt_table_backend *ttt_find_table(const struct ttt_position *variant)
{
    const struct ttt_table_backend *const *table = table_backends;
    while (*table && !(*table)->supports(variant))
        table++;
    return *table;
}

const struct ttt_heuristic_backend *ttt_find_heuristic(const struct ttt_position *variant)
{
    const struct ttt_heuristic_backend *const *heuristic = heuristic_backends;
    while (*heuristic && !(*heuristic)->supports(variant))
        heuristic++;
    return *heuristic ? *heuristic : &ttt_lookahead;
}

const struct ttt_player_backend *ttt_find_player(const struct ttt_position *variant, int level,
                                                 bool every_move)
{
    for (const struct ttt_player_backend *const *player = player_backends; *player; player++)
        if ((*player)->supports(variant, level) && !(every_move && (*player)->skips_hopeless_moves))
            return lacks_network(variant) ? NULL : *player;
    return NULL;
}

const struct ttt_prover_backend *ttt_find_prover(const struct ttt_position *variant,
                                                 enum ttt_task task, int kind)
{
    for (const struct ttt_prover_backend *const *prover = prover_backends; *prover; prover++)
        if ((*prover)->supports(variant) && (kind == TTT_PROOF_ANY || (*prover)->proves_threats) &&
            (task != TTT_TASK_PUZZLE || (*prover)->checks_puzzles))
            return lacks_network(variant) ? NULL : *prover;
    return NULL;
}
