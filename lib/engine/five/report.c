#include "report.h"

/* The logistic function in thousandths. Only a win or a loss that was found gets 1000 or 0. */
static int expected_result(int value)
{
    if (ttt_is_decided(value))
        return value > 0 ? 1000 : 0;
    /* e^-x as (1 - x / 2^12)^(2^12), with 30 bits after the point. */
    const uint64_t one = 1 << 30;
    uint64_t odds = one - (uint64_t)(value < 0 ? -value : value) * (one / TTT_VALUE_ONE >> 12);
    for (int i = 0; i < 12; i++)
        odds = odds * odds / one;
    int behind = (int)((1000 * odds + (one + odds) / 2) / (one + odds));
    behind = behind < 1 ? 1 : behind;
    return value < 0 ? behind : 1000 - behind;
}

/* What the search expects here, or TTT_NO_POINT. */
static int expected_move(struct ttt_worker *worker)
{
    struct ttt_grid *grid = &worker->grid;
    int point = TTT_NO_POINT;
    if (ttt_quick_win(grid, &point))
        return point;
    if (ttt_facing_four(grid)) {
        int16_t blocks[TTT_BLOCKS_MAX];
        point = ttt_list_blocks(grid, blocks)
                    ? blocks[0]
                    : ttt_grid_find(grid, !grid->side, TTT_MAKES_FIVE, grid->first);
    } else {
        point = ttt_five_hash_read(worker->hash, grid->key).point;
    }
    bool legal = grid->squares[point] == TTT_NONE && ttt_grid_allows(grid, grid->side, point);
    return legal ? point : TTT_NO_POINT;
}

static void trace_variation(struct ttt_worker *worker, int point, struct ttt_ranked_move *ranked)
{
    struct ttt_grid *grid = &worker->grid;
    while (point) {
        ranked->variation[ranked->length++] = (int16_t)ttt_grid_cell(grid, point);
        if (ranked->length == TTT_VARIATION_MAX ||
            grid->threats[grid->side][point] == TTT_MAKES_FIVE)
            break;
        ttt_grid_place(grid, point);
        point = expected_move(worker);
    }
    while (ttt_worker_ply(worker) > 0)
        ttt_grid_lift(grid);
}

void ttt_root_report(struct ttt_worker *worker, int count, int depth, struct ttt_ranking *ranking)
{
    for (int rank = 0; rank < count; rank++) {
        struct ttt_appraisal appraisal = {.value = worker->root[rank].value};
        if (appraisal.value == TTT_VALUE_UNRATED)
            ttt_network_appraise(&worker->network, &worker->grid, &appraisal);
        ranking->moves[rank] =
            (struct ttt_ranked_move){.score = (int16_t)expected_result(appraisal.value)};
        trace_variation(worker, worker->root[rank].point, &ranking->moves[rank]);
    }
    ranking->count = count;
    ranking->depth = depth;
}
