/* The tuned player for five in a row: any size and rule, except last reply. It proves nothing. */
#ifndef TTT_ENGINE_FIVE_H
#define TTT_ENGINE_FIVE_H

#include <stddef.h>
#include <ttt.h>

#include "../../base/random.h"
#include "../budget.h"
#include "../ranking.h"

struct ttt_five;

/*
 * Takes at most `memory` bytes, which must be 768 KiB or more, and only as many threads as fit in
 * half of that. NULL when memory runs out.
 */
struct ttt_five *ttt_five_create(size_t memory, int threads);
void ttt_five_destroy(struct ttt_five *five);

/* Ranks at least one legal move of a game in play, however small the budget. */
void ttt_five_search(struct ttt_five *five, const ttt_game *game, struct ttt_budget *budget,
                     struct ttt_random *random, struct ttt_ranking *ranking);

/* What the tests and the self-play tools may put in place of the built-in parts. */
struct ttt_five_parts;
struct ttt_five_parts *ttt_five_parts_of(struct ttt_five *five);

#endif
