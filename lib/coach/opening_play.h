/* One decision of an opening, which takes many short searches out of one budget. */
#ifndef TTT_ENGINE_OPENING_PLAY_H
#define TTT_ENGINE_OPENING_PLAY_H

#include <stdlib.h>

#include "../base/random.h"
#include "../engine/search/budget.h"
#include "../match/opening.h"

/* How far from the others a stone goes that is to belong with them, and one that is weighed. */
enum {
    TTT_NEAR_REACH = 2,
    TTT_FAR_REACH = 3,
};

struct ttt_deliberation {
    ttt_engine *engine;
    ttt_opening *opening; /* a copy, to try actions on */
    struct ttt_random *random;
    int level;
    struct ttt_budget budget; /* of the whole; it holds the application's callback */
    bool cancelled;           /* by that callback, or by an error */
    int error;
};

/* A share of the budget. Either may be TTT_BUDGET_ENDLESS. */
struct ttt_allowance {
    int64_t us, nodes;
};

struct ttt_candidate {
    int action, worth;
};

/* opening_play.c */
int ttt_decide_action(struct ttt_deliberation *mind);

/* opening_search.c */
struct ttt_allowance ttt_allowance_left(const struct ttt_deliberation *mind);
bool ttt_deliberation_is_over(struct ttt_deliberation *mind);

/* One of so many parts, and all but one of them. */
struct ttt_allowance ttt_part_of(struct ttt_allowance allowance, int parts);
struct ttt_allowance ttt_most_of(struct ttt_allowance allowance, int parts);

/* Whether a cell is within `reach` of a stone or, on an empty board, of the centre. */
bool ttt_is_within_reach(const ttt_game *game, int cell, int reach);

/*
 * Lists up to `count` of the best moves with their scores, no two of them symmetric, and returns
 * how many. Where a stone is to be placed, they are those that the rule allows.
 */
int ttt_rank_unlike_moves(struct ttt_deliberation *mind, struct ttt_allowance allowance,
                          struct ttt_candidate *moves, int count);

/* The move that the engine would play at its level, among the cells that the rule allows. */
int ttt_choose_legal_cell(struct ttt_deliberation *mind, struct ttt_allowance allowance);

#endif
