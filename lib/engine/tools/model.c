#include "model.h"

#include <math.h>
#include <string.h>

#include "../gomoku/nnue/nnue.h"
#include "../gomoku/tactics.h"

#define FEATURE_MAX ((float)TTT_FEATURE_MAX / TTT_ONE_FEATURE)
#define SIGNAL_MAX ((float)TTT_SIGNAL_MAX / TTT_ONE_SIGNAL)

/* One position on its way through the model. Of two views, the side to move's comes first. */
struct pass {
    struct ttt_gomoku_position *pos;
    const float *own, *other; /* the side to move's share of the weights, and the opponent's */
    float *own_gradient, *other_gradient;
    int count;
    int16_t points[TTT_MAX_CELLS];
    _Alignas(64) float features[TTT_POINTS][TTT_FEATURES];
    float logit_slopes[TTT_POINTS];
    float pooled[TTT_FEATURES], context[TTT_HIDDEN], query[TTT_FEATURES];
};

static float held(float value, float least, float most)
{
    float raised = value < least ? least : value;
    return raised > most ? most : raised;
}

static float dot(const float *a, const float *b, int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static void add_scaled(float *restrict to, const float *restrict from, float factor, int count)
{
    for (int i = 0; i < count; i++)
        to[i] += factor * from[i];
}

/* Adds the row of a shape of the opponent's, whose views are the other way round. */
static void add_swapped(float *restrict to, const float *restrict from)
{
    add_scaled(to, from + TTT_CHANNELS, 1, TTT_CHANNELS);
    add_scaled(to + TTT_CHANNELS, from, 1, TTT_CHANNELS);
}

static size_t shape_row(const struct ttt_gomoku_position *pos, int point, int side, int direction)
{
    return TTT_AT_SHAPES + ttt_shape_along(pos->lines[point].of[side], direction) * TTT_FEATURES;
}

static void points_forward(struct pass *pass)
{
    const struct ttt_gomoku_position *pos = pass->pos;
    float pool[TTT_FEATURES] = {0};
    pass->count = 0;
    for (int point = pos->first; point < pos->end; point++) {
        if (!ttt_point_is_active(pos->lines[point]))
            continue;
        float *features = pass->features[point], sums[TTT_FEATURES];
        pass->logit_slopes[point] = 0;
        pass->points[pass->count++] = (int16_t)point;
        for (int i = 0; i < TTT_CHANNELS; i++) {
            sums[i] = pass->own[TTT_AT_POINT_BIAS + i];
            sums[TTT_CHANNELS + i] = pass->other[TTT_AT_POINT_BIAS + i];
        }
        for (int direction = 0; direction < 4; direction++) {
            add_scaled(sums, pass->own + shape_row(pos, point, pos->side, direction), 1,
                       TTT_FEATURES);
            add_swapped(sums, pass->other + shape_row(pos, point, !pos->side, direction));
        }
        for (int i = 0; i < TTT_FEATURES; i++) {
            features[i] = held(sums[i], 0, FEATURE_MAX);
            pool[i] += features[i];
        }
    }
    for (int i = 0; i < TTT_FEATURES; i++)
        pass->pooled[i] = held(pool[i] / TTT_POOL_DIVISOR, 0, SIGNAL_MAX);
}

static void points_backward(struct pass *pass, const float *pooled_slopes)
{
    const struct ttt_gomoku_position *pos = pass->pos;
    float shared[TTT_FEATURES], total[TTT_FEATURES] = {0};
    for (int i = 0; i < TTT_FEATURES; i++)
        shared[i] = pass->pooled[i] < SIGNAL_MAX ? pooled_slopes[i] / TTT_POOL_DIVISOR : 0;
    for (int n = 0; n < pass->count; n++) {
        int point = pass->points[n];
        float slopes[TTT_FEATURES], logit_slope = pass->logit_slopes[point];
        for (int i = 0; i < TTT_FEATURES; i++) {
            /* Positive unless the feature is held at a limit. */
            float leeway = pass->features[point][i] * (FEATURE_MAX - pass->features[point][i]);
            slopes[i] = (shared[i] + logit_slope * pass->query[i]) * held(leeway * 1e6F, 0, 1);
            total[i] += slopes[i];
        }
        for (int direction = 0; direction < 4; direction++) {
            add_scaled(pass->own_gradient + shape_row(pos, point, pos->side, direction), slopes, 1,
                       TTT_FEATURES);
            add_swapped(pass->other_gradient + shape_row(pos, point, !pos->side, direction),
                        slopes);
        }
    }
    add_scaled(pass->own_gradient + TTT_AT_POINT_BIAS, total, 1, TTT_CHANNELS);
    add_scaled(pass->other_gradient + TTT_AT_POINT_BIAS, total + TTT_CHANNELS, 1, TTT_CHANNELS);
}

struct layer {
    int at, inputs, outputs;
    float least;
};

static const struct layer first_layer = {TTT_AT_FIRST_LAYER, TTT_FEATURES, TTT_HIDDEN, 0};
static const struct layer second_layer = {TTT_AT_SECOND_LAYER, TTT_HIDDEN, TTT_HIDDEN, 0};
static const struct layer policy_layer = {TTT_AT_POLICY_LAYER, TTT_HIDDEN, TTT_FEATURES,
                                          -SIGNAL_MAX};

static inline void layer_forward(const struct pass *pass, struct layer layer, const float *in,
                                 float *out)
{
    const float *weights = pass->own + layer.at;
    memcpy(out, weights + layer.inputs * layer.outputs, (size_t)layer.outputs * sizeof *out);
    for (int i = 0; i < layer.inputs; i++)
        add_scaled(out, weights + i * layer.outputs, in[i], layer.outputs);
    for (int o = 0; o < layer.outputs; o++)
        out[o] = held(out[o], layer.least, SIGNAL_MAX);
}

/* Adds to `in_slopes`. */
static inline void layer_backward(struct pass *pass, struct layer layer, const float *in,
                                  const float *out, float *out_slopes, float *in_slopes)
{
    float *gradient = pass->own_gradient + layer.at;
    for (int o = 0; o < layer.outputs; o++)
        if (out[o] <= layer.least || out[o] >= SIGNAL_MAX)
            out_slopes[o] = 0;
    add_scaled(gradient + layer.inputs * layer.outputs, out_slopes, 1, layer.outputs);
    for (int i = 0; i < layer.inputs; i++) {
        add_scaled(gradient + i * layer.outputs, out_slopes, in[i], layer.outputs);
        in_slopes[i] += dot(pass->own + layer.at + i * layer.outputs, out_slopes, layer.outputs);
    }
}

static float cross_entropy(float target, float estimate)
{
    estimate = held(estimate, 1e-6F, 1 - 1e-6F);
    return -target * logf(estimate) - (1 - target) * logf(1 - estimate);
}

static float learn_value(struct pass *pass, float target, float *context_slopes, struct loss *loss)
{
    float hidden[TTT_HIDDEN], hidden_slopes[TTT_HIDDEN] = {0};
    layer_forward(pass, second_layer, pass->context, hidden);
    float value = pass->own[TTT_AT_VALUE_BIAS] + dot(pass->own + TTT_AT_VALUE, hidden, TTT_HIDDEN);
    float expected = 1 / (1 + expf(-held(value, -30, 30))), slope = expected - target;
    loss->value += cross_entropy(target, expected) - cross_entropy(target, target);
    loss->values++;

    pass->own_gradient[TTT_AT_VALUE_BIAS] += slope;
    add_scaled(pass->own_gradient + TTT_AT_VALUE, hidden, slope, TTT_HIDDEN);
    add_scaled(hidden_slopes, pass->own + TTT_AT_VALUE, slope, TTT_HIDDEN);
    layer_backward(pass, second_layer, pass->context, hidden, hidden_slopes, context_slopes);
    return value;
}

/* The weight for how near `point` is to the move played `plies` ago. */
static int nearness_index(const struct ttt_gomoku_position *pos, int point, int plies)
{
    int recent = ttt_gomoku_recent(pos, plies);
    int nearness = ttt_nearness(pos->columns[point] - pos->columns[recent],
                                pos->rows[point] - pos->rows[recent]);
    return TTT_AT_NEARNESS + (plies - 1) * TTT_NEARNESSES + (recent ? nearness : 0);
}

static void soften(float *logits, int count)
{
    float most = logits[0], sum = 0;
    for (int i = 0; i < count; i++)
        most = logits[i] > most ? logits[i] : most;
    for (int i = 0; i < count; i++) {
        logits[i] = expf(held(logits[i] - most, -30, 0));
        sum += logits[i];
    }
    for (int i = 0; i < count; i++)
        logits[i] /= sum;
}

/* `best` competes with the moves that the search would list beside it. */
static void learn_policy(struct pass *pass, int best, float *context_slopes, struct loss *loss)
{
    int16_t defences[TTT_MOVE_ROOM];
    int count = ttt_facing_three(pass->pos) ? ttt_list_defences(pass->pos, defences) : -1;
    const int16_t *points = count < 0 ? pass->points : defences;
    count = count < 0 ? pass->count : count;
    int place = 0;
    while (place < count && points[place] != best)
        place++;
    if (place >= count)
        return;

    float chances[TTT_MOVE_ROOM], query_slopes[TTT_FEATURES] = {0};
    int nearness[TTT_MOVE_ROOM][2];
    for (int i = 0; i < count; i++) {
        if (!ttt_point_is_active(pass->pos->lines[points[i]]))
            memset(pass->features[points[i]], 0, sizeof pass->features[0]);
        nearness[i][0] = nearness_index(pass->pos, points[i], 1);
        nearness[i][1] = nearness_index(pass->pos, points[i], 2);
        chances[i] = dot(pass->query, pass->features[points[i]], TTT_FEATURES) +
                     pass->own[nearness[i][0]] + pass->own[nearness[i][1]];
    }
    soften(chances, count);
    loss->policy -= logf(chances[place]);
    loss->policies++;

    for (int i = 0; i < count; i++) {
        float slope = MODEL_POLICY_SHARE * (chances[i] - (float)(i == place));
        pass->logit_slopes[points[i]] = slope;
        pass->own_gradient[nearness[i][0]] += slope;
        pass->own_gradient[nearness[i][1]] += slope;
        add_scaled(query_slopes, pass->features[points[i]], slope, TTT_FEATURES);
    }
    layer_backward(pass, policy_layer, pass->context, pass->query, query_slopes, context_slopes);
}

float model_learn(const struct model *model, struct ttt_gomoku_position *pos, float target,
                  int best, struct model *gradient, struct loss *loss)
{
    struct pass pass;
    int own = pos->side % model->shares, other = (pos->side ^ 1) % model->shares;
    pass.pos = pos;
    pass.own = model->of[own];
    pass.other = model->of[other];
    pass.own_gradient = gradient->of[own];
    pass.other_gradient = gradient->of[other];

    points_forward(&pass);
    layer_forward(&pass, first_layer, pass.pooled, pass.context);
    layer_forward(&pass, policy_layer, pass.context, pass.query);

    float context_slopes[TTT_HIDDEN] = {0}, pooled_slopes[TTT_FEATURES] = {0};
    float value = learn_value(&pass, target, context_slopes, loss);
    learn_policy(&pass, best, context_slopes, loss);
    layer_backward(&pass, first_layer, pass.pooled, pass.context, context_slopes, pooled_slopes);
    points_backward(&pass, pooled_slopes);
    return value;
}
