#include "network.h"

#include <string.h>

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

/* A ply as its point and its mark, since after a pass the same point can hold the other one. */
static inline uint16_t stone_at_ply(const struct ttt_grid *grid, int ply)
{
    int point = grid->plies[ply].point;
    return (uint16_t)(point * 4 + grid->squares[point]);
}

/* Refreshes the points listed after the saved ones, which saves them too. */
static void refresh_listed(struct ttt_network *network, const struct ttt_grid *grid, int count)
{
    network->kernels->refresh(
        network->weights, grid->lines, network->saved_points + network->saved_count, count,
        network->features, &network->pool, network->saved + network->saved_count);
    for (; network->stone_count < grid->ply; network->stone_count++)
        network->stones[network->stone_count] = stone_at_ply(grid, network->stone_count);
}

static void start_afresh(struct ttt_network *network, const struct ttt_grid *grid)
{
    memset(&network->pool, 0, sizeof network->pool);
    memset(network->features, 0, (size_t)grid->end * sizeof *network->features);
    network->stone_count = network->step_count = network->saved_count = 0;
    refresh_listed(network, grid, ttt_network_active_points(grid, network->saved_points));
}

static void step_back(struct ttt_network *network)
{
    const struct ttt_network_step *step = &network->steps[--network->step_count];
    for (int i = network->saved_count; i-- > step->saved_count;)
        network->features[network->saved_points[i]] = network->saved[i];
    network->pool = step->pool;
    network->stone_count = step->stone_count;
    network->saved_count = step->saved_count;
}

/* False if there is no room to save what the step would replace. */
static bool step_forward(struct ttt_network *network, const struct ttt_grid *grid)
{
    int first_change = grid->plies[network->stone_count].first_change;
    int most = grid->ply - network->stone_count + grid->change_count - first_change;
    if (network->step_count == TTT_NETWORK_STEPS || network->saved_count + most > TTT_NETWORK_SAVED)
        return false;
    network->steps[network->step_count++] =
        (struct ttt_network_step){network->pool, network->stone_count, network->saved_count};

    int16_t *points = network->saved_points + network->saved_count;
    int count = 0;
    for (int ply = network->stone_count; ply < grid->ply; ply++)
        points[count++] = (int16_t)grid->plies[ply].point;
    for (int i = first_change; i < grid->change_count; i++) {
        const struct ttt_grid_change *change = &grid->changes[i];
        points[count] = (int16_t)(change->point_and_direction / 4);
        count += (change->flipped[0] | change->flipped[1]) != 0;
    }
    refresh_listed(network, grid, count);
    network->saved_count += count;
    return true;
}

static void catch_up(struct ttt_network *network, const struct ttt_grid *grid)
{
    int shared = 0;
    while (shared < network->stone_count && shared < grid->ply &&
           network->stones[shared] == stone_at_ply(grid, shared))
        shared++;
    while (network->stone_count > shared && network->step_count > 0)
        step_back(network);
    if (network->stone_count > shared ||
        (network->stone_count < grid->ply && !step_forward(network, grid)))
        start_afresh(network, grid);
}

void ttt_network_attach(struct ttt_network *network, const struct ttt_grid *grid,
                        struct ttt_weights weights, const struct ttt_kernels *kernels)
{
    network->weights = weights;
    network->kernels = kernels;
    memset(network->nearness, 0, sizeof network->nearness);
    for (int down = -4; down <= 4; down++)
        for (int across = -4; across <= 4; across++)
            network->nearness[TTT_POINTS + down * grid->steps[1] + across] =
                (uint8_t)ttt_nearness(across, down);
    start_afresh(network, grid);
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

int ttt_network_active_points(const struct ttt_grid *grid, int16_t *points)
{
    int count = 0;
    for (int row = grid->first; row < grid->end; row += grid->steps[1]) {
        for (int point = row, end = row + grid->width; point < end; point++) {
            points[count] = (int16_t)point;
            count += ttt_point_is_active(grid->lines[point]);
        }
    }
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
        logits[i] = (logits[i] >> TTT_PRODUCT_TO_LOGIT) + bonus[to_last[points[i]]] +
                    bonus[TTT_NEARNESSES + to_own[points[i]]];
}
