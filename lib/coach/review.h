/* Inside a review. Only review.c writes it. */
#ifndef TTT_COACH_REVIEW_H
#define TTT_COACH_REVIEW_H

#include "../engine/engine.h"

/* What is proven of a position, for the side to move. The fields are a ranked move's. */
struct ttt_proven {
    int outcome, plies, min_plies;
};

/* A position of the game, and the move that was played there. */
struct ttt_reviewed_move {
    struct ttt_proven proven;
    struct ttt_ranked_move rival; /* the best of the other moves; of no length if there is none */
    struct ttt_ranked_move best, played;
    struct ttt_grade grade;
    int64_t nodes;   /* of its last search */
    bool is_forced;  /* every other move loses at once */
    bool is_settled; /* more search would not change its score */
    bool is_exact;   /* nor its plies */
};

struct ttt_review {
    struct ttt_job job;
    struct ttt_game_room whole, room; /* the game, and the position in hand */
    int first;                        /* the first ply to grade, from 0 */
    int unseen;                       /* the plies before this one have no grade yet */
    int horizon;
    bool guesses_poorly; /* the game's prover is so good that its player is a stand-in */
    int64_t nodes_per_move, node_limit;

    /* The search under way. */
    int ply;
    int64_t search_nodes;

    int decision, deciding; /* TTT_REVIEW_DECISION and _DECIDING_MOVE */

    /* By ply. One more is the last position, which counts if the game was not played out. */
    struct ttt_reviewed_move moves[];
};

static inline const struct ttt_review *ttt_review_of(const ttt_engine *engine)
{
    return (const struct ttt_review *)engine->review;
}

/* The move of that number, from 1, if the review has graded it; else NULL. */
static inline const struct ttt_reviewed_move *ttt_graded_move(const struct ttt_review *review,
                                                              int number)
{
    return review && number > review->unseen && number <= review->whole.game.plies
               ? &review->moves[number - 1]
               : NULL;
}

#endif
