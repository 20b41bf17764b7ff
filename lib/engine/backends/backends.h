/* Which backend serves a variant. Each of these returns the best one, or NULL. */
#ifndef TTT_ENGINE_BACKENDS_H
#define TTT_ENGINE_BACKENDS_H

#include "../backend.h"

const struct ttt_table_backend *ttt_find_table(const struct ttt_position *variant);

/* Never NULL, since ttt_lookahead plays any game. */
const struct ttt_heuristic_backend *ttt_find_heuristic(const struct ttt_position *variant);

/* With `every_move`, only one that skips no hopeless moves. */
const struct ttt_player_backend *ttt_find_player(const struct ttt_position *variant, int level,
                                                 bool every_move);

/* Only one that can serve the task, with a proof of that TTT_PROOF_* kind. */
const struct ttt_prover_backend *ttt_find_prover(const struct ttt_position *variant,
                                                 enum ttt_task task, int kind);

#endif
