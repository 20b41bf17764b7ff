#include "network.h"

#include <string.h>

#include "../../base/bits.h"

struct ttt_weights ttt_weights_for(int rules)
{
    if (rules & TTT_RULE_RENJU)
        return (struct ttt_weights){{ttt_weights_renju_x, ttt_weights_renju_o}};
    if (rules & TTT_RULE_CARO)
        return (struct ttt_weights){{ttt_weights_caro, ttt_weights_caro}};
    if (rules & TTT_RULE_EXACT)
        return (struct ttt_weights){{ttt_weights_exact, ttt_weights_exact}};
    return (struct ttt_weights){{ttt_weights_freestyle, ttt_weights_freestyle}};
}

/* Appends `point` if its lines have changed. No branch: that would be mispredicted too often. */
static inline int note_if_stale(struct ttt_network *network, const struct ttt_grid *grid, int point,
                                int16_t *stale, int count)
{
    struct ttt_point_lines was = network->lines[point], now = grid->lines[point];
    network->lines[point] = now;
    stale[count] = (int16_t)point;
    return count + (((was.of[0] ^ now.of[0]) | (was.of[1] ^ now.of[1])) != 0);
}

static int note_stale_around(struct ttt_network *network, const struct ttt_grid *grid, int stone,
                             int16_t *stale, int count)
{
    int reach = grid->patterns->reach;
    count = note_if_stale(network, grid, stone, stale, count);
    for (int direction = 0; direction < 4; direction++) {
        int step = grid->steps[direction];
        for (int i = 1, offset = step; i <= reach; i++, offset += step) {
            count = note_if_stale(network, grid, stone - offset, stale, count);
            count = note_if_stale(network, grid, stone + offset, stale, count);
        }
    }
    return count;
}

static void refresh_points(struct ttt_network *network, const int16_t *stale, int count)
{
    for (int i = 0; i < count; i++) {
        unsigned point = (unsigned)stale[i];
        uint64_t *word = &network->active[point / 64];
        uint64_t active = ttt_point_is_active(network->lines[point]);
        *word = (*word & ~(UINT64_C(1) << point % 64)) | active << point % 64;
    }
    network->kernels->refresh(network->weights, network->lines, stale, count, network->features,
                              &network->pool);
}

/* A ply as its point and its mark, since after a pass the same point can hold the other one. */
static inline uint16_t stone_at_ply(const struct ttt_grid *grid, int ply)
{
    int point = grid->plies[ply].point;
    return (uint16_t)(point * 4 + grid->squares[point]);
}

static void catch_up(struct ttt_network *network, const struct ttt_grid *grid)
{
    int shared = 0;
    while (shared < network->stone_count && shared < grid->ply &&
           network->stones[shared] == stone_at_ply(grid, shared))
        shared++;
    if (shared == grid->ply && shared == network->stone_count)
        return;

    int16_t stale[TTT_MAX_CELLS + 1];
    int count = 0;
    for (int ply = shared; ply < network->stone_count; ply++)
        count = note_stale_around(network, grid, network->stones[ply] / 4, stale, count);
    for (int ply = shared; ply < grid->ply; ply++) {
        network->stones[ply] = stone_at_ply(grid, ply);
        count = note_stale_around(network, grid, grid->plies[ply].point, stale, count);
    }
    network->stone_count = grid->ply;
    refresh_points(network, stale, count);
}

void ttt_network_attach(struct ttt_network *network, const struct ttt_grid *grid,
                        struct ttt_weights weights, const struct ttt_kernels *kernels)
{
    memset(network, 0, sizeof *network);
    network->weights = weights;
    network->kernels = kernels;
    for (int down = -4; down <= 4; down++)
        for (int across = -4; across <= 4; across++)
            network->nearness[TTT_POINTS + down * grid->steps[1] + across] =
                (uint8_t)ttt_nearness(across, down);

    int16_t stale[TTT_MAX_CELLS + 1];
    int count = 0;
    for (int point = grid->first; point < grid->end; point++)
        count = note_if_stale(network, grid, point, stale, count);
    refresh_points(network, stale, count);
    for (; network->stone_count < grid->ply; network->stone_count++)
        network->stones[network->stone_count] = stone_at_ply(grid, network->stone_count);
}

void ttt_network_appraise(struct ttt_network *network, const struct ttt_grid *grid,
                          struct ttt_appraisal *appraisal)
{
    catch_up(network, grid);
    const int16_t *share = network->weights.of[grid->side];
    int16_t pooled[TTT_FEATURES], hidden[TTT_HIDDEN];
    for (int view = 0; view < 2; view++) {
        const int16_t *sums = network->pool.of[view ^ grid->side];
        for (int i = 0; i < TTT_CHANNELS; i++) {
            uint16_t signal =
                (uint16_t)sums[i] / (TTT_POOL_DIVISOR * TTT_ONE_FEATURE / TTT_ONE_SIGNAL);
            pooled[view * TTT_CHANNELS + i] =
                (int16_t)(signal < TTT_SIGNAL_MAX ? signal : TTT_SIGNAL_MAX);
        }
    }
    network->kernels->layer(share + TTT_AT_FIRST_LAYER, pooled, TTT_FEATURES, appraisal->context,
                            TTT_HIDDEN, 0);
    network->kernels->layer(share + TTT_AT_SECOND_LAYER, appraisal->context, TTT_HIDDEN, hidden,
                            TTT_HIDDEN, 0);
    int32_t sum = 0;
    for (int i = 0; i < TTT_HIDDEN; i++)
        sum += share[TTT_AT_VALUE + i] * hidden[i];
    int value = sum / TTT_ONE_WEIGHT + share[TTT_AT_VALUE_BIAS];
    value = value < TTT_VALUE_GUESS_MAX ? value : TTT_VALUE_GUESS_MAX;
    appraisal->value = value > -TTT_VALUE_GUESS_MAX ? value : -TTT_VALUE_GUESS_MAX;
}

int ttt_network_active_points(struct ttt_network *network, const struct ttt_grid *grid,
                              int16_t *points)
{
    catch_up(network, grid);
    int count = 0;
    for (int word = grid->first / 64; word <= grid->end / 64; word++)
        for (uint64_t bits = network->active[word]; bits; bits &= bits - 1)
            points[count++] = (int16_t)(word * 64 + ttt_lowest_bit(bits));
    return count;
}

void ttt_network_rate(struct ttt_network *network, const struct ttt_grid *grid,
                      const struct ttt_appraisal *appraisal, int16_t *points, int count,
                      int32_t *logits)
{
    catch_up(network, grid);
    const int16_t *share = network->weights.of[grid->side];
    int16_t own_view_first[TTT_FEATURES];
    network->kernels->layer(share + TTT_AT_POLICY_LAYER, appraisal->context, TTT_HIDDEN,
                            own_view_first, TTT_FEATURES, -TTT_SIGNAL_MAX);
    struct ttt_features query;
    memcpy(query.of[grid->side], own_view_first, sizeof query.of[0]);
    memcpy(query.of[!grid->side], own_view_first + TTT_CHANNELS, sizeof query.of[0]);
    memset(points + count, 0, 3 * sizeof *points);
    network->kernels->match(&query, network->features, points, count, logits);

    const int16_t *bonus = share + TTT_AT_NEARNESS;
    const uint8_t *to_last = network->nearness + TTT_POINTS - ttt_grid_recent(grid, 1);
    const uint8_t *to_own = network->nearness + TTT_POINTS - ttt_grid_recent(grid, 2);
    for (int i = 0; i < count; i++)
        logits[i] = (logits[i] >> 8) + bonus[to_last[points[i]]] +
                    bonus[TTT_NEARNESSES + to_own[points[i]]];
}
