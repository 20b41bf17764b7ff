#include "moves.h"

struct ttt_move_list ttt_moves_push(struct ttt_worker *worker,
                                    const struct ttt_appraisal *appraisal)
{
    struct ttt_grid *grid = &worker->grid;
    int16_t *points = worker->scratch;
    int32_t *moves = worker->moves + worker->move_count;
    int count = ttt_facing_three(grid) ? ttt_list_defences(grid, points) : -1;
    bool complete = count >= 0;
    if (!complete)
        count = ttt_network_active_points(&worker->network, grid, points);
    ttt_network_rate(&worker->network, grid, appraisal, points, count, moves);
    if (worker->tuning.history_gain)
        for (int i = 0; i < count; i++)
            moves[i] += worker->history[grid->side][points[i]] * worker->tuning.history_gain / 4096;

    int32_t best = INT32_MIN;
    for (int i = 0; i < count; i++) {
        moves[i] = moves[i] * TTT_MOVE_POINTS + points[i];
        best = moves[i] > best ? moves[i] : best;
    }
    worker->move_count += count;
    return (struct ttt_move_list){moves, count, ttt_move_logit(best), complete};
}

int32_t ttt_moves_take(struct ttt_move_list *list)
{
    int32_t *moves = list->moves, best = moves[0];
    int place = 0;
    for (int i = 1; i < list->count; i++) {
        place = moves[i] > best ? i : place;
        best = moves[i] > best ? moves[i] : best;
    }
    moves[place] = moves[--list->count];
    return best;
}
