#include "nnue.h"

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
static inline uint16_t stone_at_ply(const struct ttt_gomoku_position *pos, int ply)
{
    int point = pos->plies[ply].point;
    return (uint16_t)(point * 4 + pos->squares[point]);
}

/* Refreshes the points listed after the saved ones, which saves them too. */
static void refresh_listed(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos, int count)
{
    nnue->kernels->refresh(nnue->weights, pos->lines, nnue->saved_points + nnue->saved_count, count,
                           nnue->features, &nnue->pool, nnue->saved + nnue->saved_count);
    for (; nnue->stone_count < pos->ply; nnue->stone_count++)
        nnue->stones[nnue->stone_count] = stone_at_ply(pos, nnue->stone_count);
}

static void start_afresh(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos)
{
    memset(&nnue->pool, 0, sizeof nnue->pool);
    memset(nnue->features, 0, (size_t)pos->end * sizeof *nnue->features);
    nnue->stone_count = nnue->step_count = nnue->saved_count = 0;
    refresh_listed(nnue, pos, ttt_nnue_active_points(pos, nnue->saved_points));
}

static void step_back(struct ttt_nnue *nnue)
{
    const struct ttt_nnue_step *step = &nnue->steps[--nnue->step_count];
    for (int i = nnue->saved_count; i-- > step->saved_count;)
        nnue->features[nnue->saved_points[i]] = nnue->saved[i];
    nnue->pool = step->pool;
    nnue->stone_count = step->stone_count;
    nnue->saved_count = step->saved_count;
}

/* False if there is no room to save what the step would replace. */
static bool step_forward(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos)
{
    int first_change = pos->plies[nnue->stone_count].first_change;
    int most = pos->ply - nnue->stone_count + pos->change_count - first_change;
    if (nnue->step_count == TTT_NNUE_STEPS || nnue->saved_count + most > TTT_NNUE_SAVED)
        return false;
    nnue->steps[nnue->step_count++] =
        (struct ttt_nnue_step){nnue->pool, nnue->stone_count, nnue->saved_count};

    int16_t *points = nnue->saved_points + nnue->saved_count;
    int count = 0;
    for (int ply = nnue->stone_count; ply < pos->ply; ply++)
        points[count++] = (int16_t)pos->plies[ply].point;
    for (int i = first_change; i < pos->change_count; i++) {
        const struct ttt_gomoku_change *change = &pos->changes[i];
        points[count] = (int16_t)(change->point_and_direction / 4);
        count += (change->flipped[0] | change->flipped[1]) != 0;
    }
    refresh_listed(nnue, pos, count);
    nnue->saved_count += count;
    return true;
}

static void catch_up(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos)
{
    int shared = 0;
    while (shared < nnue->stone_count && shared < pos->ply &&
           nnue->stones[shared] == stone_at_ply(pos, shared))
        shared++;
    while (nnue->stone_count > shared && nnue->step_count > 0)
        step_back(nnue);
    if (nnue->stone_count > shared || (nnue->stone_count < pos->ply && !step_forward(nnue, pos)))
        start_afresh(nnue, pos);
}

void ttt_nnue_attach(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos,
                     struct ttt_weights weights, const struct ttt_kernels *kernels)
{
    nnue->weights = weights;
    nnue->kernels = kernels;
    memset(nnue->nearness, 0, sizeof nnue->nearness);
    for (int down = -4; down <= 4; down++)
        for (int across = -4; across <= 4; across++)
            nnue->nearness[TTT_POINTS + down * pos->steps[1] + across] =
                (uint8_t)ttt_nearness(across, down);
    start_afresh(nnue, pos);
}

void ttt_nnue_evaluate(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos,
                       struct ttt_evaluation *evaluation)
{
    catch_up(nnue, pos);
    const int16_t *share = nnue->weights.of[pos->side];
    int16_t pooled[TTT_FEATURES], hidden[TTT_HIDDEN];
    for (int view = 0; view < 2; view++) {
        const int16_t *sums = nnue->pool.of[view ^ pos->side];
        for (int i = 0; i < TTT_CHANNELS; i++) {
            uint16_t signal =
                (uint16_t)sums[i] / (TTT_POOL_DIVISOR * TTT_ONE_FEATURE / TTT_ONE_SIGNAL);
            pooled[view * TTT_CHANNELS + i] =
                (int16_t)(signal < TTT_SIGNAL_MAX ? signal : TTT_SIGNAL_MAX);
        }
    }
    nnue->kernels->layer(share + TTT_AT_FIRST_LAYER, pooled, TTT_FEATURES, evaluation->context,
                         TTT_HIDDEN, 0);
    nnue->kernels->layer(share + TTT_AT_SECOND_LAYER, evaluation->context, TTT_HIDDEN, hidden,
                         TTT_HIDDEN, 0);
    int32_t sum = 0;
    for (int i = 0; i < TTT_HIDDEN; i++)
        sum += share[TTT_AT_VALUE + i] * hidden[i];
    int value = sum / TTT_ONE_WEIGHT + share[TTT_AT_VALUE_BIAS];
    value = value < TTT_VALUE_GUESS_MAX ? value : TTT_VALUE_GUESS_MAX;
    evaluation->value = value > -TTT_VALUE_GUESS_MAX ? value : -TTT_VALUE_GUESS_MAX;
}

int ttt_nnue_active_points(const struct ttt_gomoku_position *pos, int16_t *points)
{
    int count = 0;
    for (int row = pos->first; row < pos->end; row += pos->steps[1]) {
        for (int point = row, end = row + pos->width; point < end; point++) {
            points[count] = (int16_t)point;
            count += ttt_point_is_active(pos->lines[point]);
        }
    }
    return count;
}

void ttt_nnue_policy(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos,
                     const struct ttt_evaluation *evaluation, int16_t *points, int count,
                     int32_t *logits)
{
    catch_up(nnue, pos);
    const int16_t *share = nnue->weights.of[pos->side];
    int16_t own_view_first[TTT_FEATURES];
    nnue->kernels->layer(share + TTT_AT_POLICY_LAYER, evaluation->context, TTT_HIDDEN,
                         own_view_first, TTT_FEATURES, -TTT_SIGNAL_MAX);
    struct ttt_features query;
    memcpy(query.of[pos->side], own_view_first, sizeof query.of[0]);
    memcpy(query.of[!pos->side], own_view_first + TTT_CHANNELS, sizeof query.of[0]);
    memset(points + count, 0, 3 * sizeof *points);
    nnue->kernels->match(&query, nnue->features, points, count, logits);

    const int16_t *bonus = share + TTT_AT_NEARNESS;
    const uint8_t *to_last = nnue->nearness + TTT_POINTS - ttt_gomoku_recent(pos, 1);
    const uint8_t *to_own = nnue->nearness + TTT_POINTS - ttt_gomoku_recent(pos, 2);
    for (int i = 0; i < count; i++)
        logits[i] = (logits[i] >> TTT_PRODUCT_TO_LOGIT) + bonus[to_last[points[i]]] +
                    bonus[TTT_NEARNESSES + to_own[points[i]]];
}
