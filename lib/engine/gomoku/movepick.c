#include "movepick.h"

enum {
    LIKELY_SPAN = 4 * TTT_ONE_FEATURE
};

struct ttt_move_picker ttt_picker_push(struct ttt_worker *worker,
                                       const struct ttt_evaluation *evaluation)
{
    struct ttt_gomoku_position *pos = &worker->pos;
    int16_t *points = worker->scratch;
    int32_t *moves = worker->moves + worker->move_count;
    int count = ttt_facing_three(pos) ? ttt_list_defences(pos, points) : -1;
    bool complete = count >= 0;
    if (!complete)
        count = ttt_nnue_active_points(pos, points);
    ttt_nnue_policy(&worker->nnue, pos, evaluation, points, count, moves);

    const int16_t *history = worker->history[pos->side];
    int32_t best = INT32_MIN;
    for (int i = 0; i < count; i++) {
        int logit = moves[i] + history[points[i]] * worker->params.history_gain / TTT_HISTORY_MAX;
        moves[i] = logit * TTT_MOVE_POINTS + points[i];
        best = moves[i] > best ? moves[i] : best;
    }
    worker->move_count += count;
    return (struct ttt_move_picker){
        .moves = moves,
        .count = count,
        .best_logit = ttt_move_logit(best),
        .likely_logit = ttt_move_logit(best),
        .complete = complete,
    };
}

/* Gathers the moves from `least` up at the end of the list, without a branch to mispredict. */
static void gather_likely_moves(struct ttt_move_picker *list, int32_t least)
{
    int32_t *moves = list->moves;
    int boundary = list->count;
    for (int i = list->count; i-- > 0;) {
        int32_t move = moves[i];
        moves[i] = moves[boundary - 1];
        moves[boundary - 1] = move;
        boundary -= move >= least;
    }
    list->likely = list->count - boundary;
}

int32_t ttt_picker_next(struct ttt_move_picker *list)
{
    while (list->likely == 0) {
        list->likely_logit -= LIKELY_SPAN;
        gather_likely_moves(list, list->likely_logit * TTT_MOVE_POINTS);
    }
    int32_t *moves = list->moves, best = INT32_MIN;
    int place = 0;
    for (int i = list->count - list->likely; i < list->count; i++) {
        place = moves[i] > best ? i : place;
        best = moves[i] > best ? moves[i] : best;
    }
    list->likely--;
    moves[place] = moves[--list->count];
    return best;
}
