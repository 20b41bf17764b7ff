/* The many short searches behind one decision of an opening, which share one budget. */
#ifndef TTT_COACH_OPENING_SEARCH_H
#define TTT_COACH_OPENING_SEARCH_H

#include "../engine/engine.h"
#include "../match/opening.h"

/* How far from the others a stone goes that is to belong with them, and one that is weighed. */
enum {
    TTT_NEAR_REACH = 2,
    TTT_FAR_REACH = 3,
};

struct ttt_opening_search {
    ttt_engine *engine;
    ttt_opening *opening; /* a copy, to try actions on */
    struct ttt_random *random;
    int level;
    struct ttt_budget budget; /* of the whole; it holds the application's callback */
    bool cancelled;           /* by that callback, or by an error */
    int error;
    struct ttt_options saved_options;
    struct ttt_random saved_random;
};

/* A share of the budget. Either may be TTT_BUDGET_ENDLESS. */
struct ttt_share {
    int64_t us, nodes;
};

struct ttt_candidate {
    int action, worth;
};

/* Takes the engine over, with its limits as the budget. The struct must then stay in place. */
void ttt_opening_search_begin(struct ttt_opening_search *search, ttt_engine *engine,
                              ttt_opening *opening);

/* Gives the engine its options back. Returns `action`, or the error of a search that failed. */
int ttt_opening_search_end(struct ttt_opening_search *search, int action);

struct ttt_share ttt_share_left(const struct ttt_opening_search *search);
bool ttt_opening_search_is_over(struct ttt_opening_search *search);

/* One of so many parts, and all but one of them. */
struct ttt_share ttt_part_of(struct ttt_share share, int parts);
struct ttt_share ttt_most_of(struct ttt_share share, int parts);

/* Whether a cell is within `reach` of a stone or, on an empty board, of the centre. */
bool ttt_is_within_reach(const ttt_game *game, int cell, int reach);

/*
 * Lists up to `count` of the best moves with their scores, no two of them symmetric, and returns
 * how many. Where a stone is to be placed, they are those that the rule allows.
 */
int ttt_rank_distinct_moves(struct ttt_opening_search *search, struct ttt_share share,
                            struct ttt_candidate *moves, int count);

/* The move that the engine would play at its level, among the cells that the rule allows. */
int ttt_choose_legal_cell(struct ttt_opening_search *search, struct ttt_share share);

#endif
