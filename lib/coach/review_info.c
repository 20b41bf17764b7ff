/* A review as callers see it. */
#include "../base/list.h"
#include "grade.h"
#include "review.h"

enum {
    REVIEW_DONE = 1000,
    LONGEST_PUZZLE_PLIES = 10
};

/* By the nodes that are spent or, where searches end early, by the first pass. */
static int review_progress(const struct ttt_review *review)
{
    if (review->job.done)
        return REVIEW_DONE;
    int positions = review->whole.game.plies + 1;
    int64_t by_moves =
        (positions - review->unseen) * (REVIEW_DONE / 4) / (positions - review->first);
    int64_t by_nodes = review->job.budget.nodes * REVIEW_DONE / (review->node_limit + 1);
    int64_t progress = by_moves > by_nodes ? by_moves : by_nodes;
    return progress < REVIEW_DONE ? (int)progress : REVIEW_DONE - 1;
}

static int puzzle_plies(const struct ttt_reviewed_move *move)
{
    bool is_puzzle = ttt_has_flaw(move->grade, TTT_FLAW_MISSED_WIN) &&
                     ttt_ends_within(&move->best, TTT_OUTCOME_WIN, LONGEST_PUZZLE_PLIES);
    return is_puzzle ? move->best.plies : 0;
}

static int move_info(const struct ttt_reviewed_move *move, int rank, int key)
{
    const struct ttt_ranked_move *ranked = rank == 0 ? &move->best : &move->played;
    switch (key) {
    case TTT_REVIEW_VERDICT:
        return move->grade.verdict;
    case TTT_REVIEW_FLAWS:
        return move->grade.flaws;
    case TTT_REVIEW_THREAT:
        return move->grade.threat;
    case TTT_REVIEW_THREAT_CELL:
        return move->grade.threat ? move->grade.threat_cell : TTT_E_STATE;
    case TTT_REVIEW_PUZZLE_PLIES:
        return puzzle_plies(move);
    case TTT_REVIEW_CELL:
        return ranked->variation[0];
    case TTT_REVIEW_OUTCOME:
        return ranked->outcome;
    case TTT_REVIEW_PLIES:
        return ranked->plies;
    default:
        return ranked->score;
    }
}

int ttt_engine_review_info(const ttt_engine *engine, int move, int rank, int key)
{
    if (!engine)
        return TTT_E_ARGUMENT;
    if (key < TTT_REVIEW_VERDICT || key > TTT_REVIEW_DECIDING_MOVE)
        return TTT_E_UNSUPPORTED;
    const struct ttt_review *review = ttt_review_of(engine);
    if (key < TTT_REVIEW_PROGRESS) {
        if (move < 1 || rank < 0 || rank > 1)
            return TTT_E_ARGUMENT;
        const struct ttt_reviewed_move *graded = ttt_graded_move(review, move);
        return graded ? move_info(graded, rank, key) : TTT_E_STATE;
    }
    if (!review)
        return TTT_E_STATE;
    if (key == TTT_REVIEW_PROGRESS)
        return review_progress(review);
    return key == TTT_REVIEW_DECISION ? review->decision : review->deciding;
}

int ttt_engine_review_variation(const ttt_engine *engine, int move, int rank, int32_t *cells,
                                size_t capacity)
{
    if (!engine || move < 1 || rank < 0 || rank > 1 || (!cells && capacity > 0))
        return TTT_E_ARGUMENT;
    const struct ttt_reviewed_move *graded = ttt_graded_move(ttt_review_of(engine), move);
    if (!graded)
        return TTT_E_STATE;
    const struct ttt_ranked_move *ranked = rank == 0 ? &graded->best : &graded->played;
    int length = ttt_list_result(cells, capacity, ranked->length);
    for (int i = 0; cells && i < length; i++)
        cells[i] = ranked->variation[i];
    return length;
}
