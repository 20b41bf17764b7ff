#include "model.h"

#include <math.h>
#include <string.h>

#include "../../engine/backends/gomoku/nnue/nnue.h"

#define FEATURE_MAX ((float)TTT_FEATURE_MAX / TTT_ONE_FEATURE)
#define SIGNAL_MAX ((float)TTT_SIGNAL_MAX / TTT_ONE_SIGNAL)
#define FOCUS_SPAN ((float)TTT_FOCUS_SPAN / TTT_ONE_FEATURE)
#define SHORTLIST_SPAN ((float)TTT_SHORTLIST_SPAN / TTT_ONE_FEATURE)

/* Throughout, a slope is a derivative of the loss, and the side to move's view comes first. */
struct point_state {
    _Alignas(64) float features[TTT_FEATURES];
    float slopes[TTT_FEATURES];
};

struct salient_move {
    _Alignas(64) float mixed[TTT_FEATURES];
    float slopes[TTT_FEATURES];
    float lines[4][TTT_FEATURES]; /* before their gates */
    int place;                    /* among the candidates */
};

/* One position on its way through the model. */
struct pass {
    struct ttt_gomoku_position *pos;
    const float *own, *other; /* the side to move's share of the weights, and the opponent's */
    float *own_gradient, *other_gradient;

    int active_count, candidate_count, salient_count, focus_count;
    int16_t active[TTT_MOVE_ROOM], candidates[TTT_MOVE_ROOM];
    float saliences[TTT_MOVE_ROOM], salience_slopes[TTT_MOVE_ROOM];
    int16_t state_of[TTT_POINTS]; /* inactive points share the first, whose features are zero */
    struct point_state states[TTT_MAX_CELLS + 1];
    struct salient_move salient[TTT_SHORTLIST_MOVES];
    float inputs[2 * TTT_FEATURES]; /* the pool and the focus */
    float context[TTT_HIDDEN];      /* what the first layer makes of them */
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

static void add_products(float *restrict to, const float *restrict a, const float *restrict b)
{
    for (int i = 0; i < TTT_FEATURES; i++)
        to[i] += a[i] * b[i];
}

/* 1 for a value between 0 and `most`, and 0 for one that is held at either, without a branch. */
static float clip_slope(float value, float most)
{
    return held(value * (most - value) * 1e6F, 0, 1);
}

static struct point_state *state_at(struct pass *pass, int point)
{
    return &pass->states[pass->state_of[point]];
}

static size_t shape_row(const struct ttt_gomoku_position *pos, int point, int side, int direction)
{
    return TTT_AT_SHAPES + ttt_shape_along(pos->lines[point].of[side], direction) * TTT_FEATURES;
}

static size_t gate_row(const struct ttt_gomoku_position *pos, int point, int whose, int direction)
{
    unsigned shape = ttt_shape_along(pos->lines[point].of[pos->side ^ whose], direction);
    return TTT_AT_GATES + ((unsigned)whose * TTT_SHAPES + shape) * TTT_FEATURES;
}

static void points_forward(struct pass *pass)
{
    const struct ttt_gomoku_position *pos = pass->pos;
    float pool[TTT_FEATURES] = {0};
    int count = 0;
    for (int point = pos->first; point < pos->end; point++) {
        pass->active[count] = (int16_t)point;
        count += ttt_point_is_active(pos->lines[point]);
    }
    pass->active_count = count;
    memset(pass->state_of, 0, sizeof pass->state_of);
    pass->states[0] = (struct point_state){0};
    for (int n = 0; n < count; n++) {
        int point = pass->active[n];
        float sums[TTT_FEATURES];
        for (int i = 0; i < TTT_CHANNELS; i++) {
            sums[i] = pass->own[TTT_AT_POINT_BIAS + i];
            sums[TTT_CHANNELS + i] = pass->other[TTT_AT_POINT_BIAS + i];
        }
        for (int direction = 0; direction < 4; direction++) {
            add_scaled(sums, pass->own + shape_row(pos, point, pos->side, direction), 1,
                       TTT_FEATURES);
            add_swapped(sums, pass->other + shape_row(pos, point, !pos->side, direction));
        }
        pass->state_of[point] = (int16_t)(n + 1);
        for (int i = 0; i < TTT_FEATURES; i++) {
            float feature = held(sums[i], 0, FEATURE_MAX);
            pass->states[n + 1].features[i] = feature;
            pass->states[n + 1].slopes[i] = 0;
            pool[i] += feature;
        }
    }
    for (int i = 0; i < TTT_FEATURES; i++)
        pass->inputs[i] = held(pool[i] / TTT_POOL_DIVISOR, 0, SIGNAL_MAX);
}

static void points_backward(struct pass *pass, const float *pool_slopes)
{
    const struct ttt_gomoku_position *pos = pass->pos;
    float shared[TTT_FEATURES], total[TTT_FEATURES] = {0};
    for (int i = 0; i < TTT_FEATURES; i++)
        shared[i] = pass->inputs[i] < SIGNAL_MAX ? pool_slopes[i] / TTT_POOL_DIVISOR : 0;
    for (int n = 0; n < pass->active_count; n++) {
        int point = pass->active[n];
        const struct point_state *state = &pass->states[n + 1];
        float slopes[TTT_FEATURES];
        for (int i = 0; i < TTT_FEATURES; i++) {
            slopes[i] =
                (shared[i] + state->slopes[i]) * clip_slope(state->features[i], FEATURE_MAX);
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

/* Rates the moves that the search would list, and finds the `most` most salient within `span`. */
static void salience_forward(struct pass *pass, int most, float span)
{
    int count = ttt_facing_three(pass->pos) ? ttt_list_defences(pass->pos, pass->candidates) : -1;
    if (count < 0) {
        count = pass->active_count;
        memcpy(pass->candidates, pass->active, (size_t)count * sizeof *pass->active);
    }
    float *saliences = pass->saliences, least = -1e30F;
    for (int i = 0; i < count; i++) {
        saliences[i] = dot(pass->own + TTT_AT_SALIENCE,
                           state_at(pass, pass->candidates[i])->features, TTT_FEATURES);
        pass->salience_slopes[i] = 0;
        least = fmaxf(least, saliences[i] - span);
    }
    int places[TTT_SHORTLIST_MOVES + 1], kept = 0;
    for (int i = 0; i < count; i++) {
        if (saliences[i] <= least)
            continue;
        int rank = kept;
        for (; rank > 0 && saliences[places[rank - 1]] <= saliences[i]; rank--)
            places[rank] = places[rank - 1];
        places[rank] = i;
        kept += kept < most;
    }
    for (int rank = 0; rank < kept; rank++)
        pass->salient[rank].place = places[rank];
    pass->candidate_count = count;
    pass->salient_count = kept;
}

static void salience_backward(struct pass *pass)
{
    float weights[TTT_FEATURES], total[TTT_FEATURES] = {0};
    memcpy(weights, pass->own + TTT_AT_SALIENCE, sizeof weights);
    for (int i = 0; i < pass->candidate_count; i++) {
        struct point_state *state = state_at(pass, pass->candidates[i]);
        add_scaled(total, state->features, pass->salience_slopes[i], TTT_FEATURES);
        add_scaled(state->slopes, weights, pass->salience_slopes[i], TTT_FEATURES);
    }
    add_scaled(pass->own_gradient + TTT_AT_SALIENCE, total, 1, TTT_FEATURES);
}

static void sum_gates(const struct pass *pass, int point, int direction, float *restrict gates)
{
    const float *own = pass->own + gate_row(pass->pos, point, 0, direction);
    const float *other = pass->own + gate_row(pass->pos, point, 1, direction);
    for (int i = 0; i < TTT_FEATURES; i++)
        gates[i] = own[i] + other[i];
}

static void mix_forward(struct pass *pass, struct salient_move *move)
{
    int point = pass->candidates[move->place];
    float sums[TTT_FEATURES], gates[TTT_FEATURES];
    memcpy(sums, pass->own + TTT_AT_MIX_BIAS, sizeof sums);
    add_products(sums, pass->own + TTT_AT_MIX_SELF, state_at(pass, point)->features);
    for (int direction = 0; direction < 4; direction++) {
        float line[TTT_FEATURES] = {0};
        for (int apart = 1; apart <= TTT_MIX_REACH; apart++) {
            const float *weights = pass->own + TTT_AT_DISTANCES + (apart - 1) * TTT_FEATURES;
            int step = apart * pass->pos->steps[direction];
            add_products(line, weights, state_at(pass, point + step)->features);
            add_products(line, weights, state_at(pass, point - step)->features);
        }
        sum_gates(pass, point, direction, gates);
        add_products(sums, gates, line);
        memcpy(move->lines[direction], line, sizeof line);
    }
    for (int i = 0; i < TTT_FEATURES; i++) {
        move->mixed[i] = held(sums[i], 0, SIGNAL_MAX);
        move->slopes[i] = 0;
    }
}

/* For a point's features, each times its weight of the row `at`. */
static inline void weighing_backward(struct pass *pass, int at, int point, const float *slopes)
{
    struct point_state *state = state_at(pass, point);
    add_products(pass->own_gradient + at, slopes, state->features);
    add_products(state->slopes, slopes, pass->own + at);
}

static void mix_backward(struct pass *pass, const struct salient_move *move)
{
    int point = pass->candidates[move->place];
    float slopes[TTT_FEATURES], line_slopes[TTT_FEATURES];
    for (int i = 0; i < TTT_FEATURES; i++)
        slopes[i] = move->slopes[i] * clip_slope(move->mixed[i], SIGNAL_MAX);
    add_scaled(pass->own_gradient + TTT_AT_MIX_BIAS, slopes, 1, TTT_FEATURES);
    weighing_backward(pass, TTT_AT_MIX_SELF, point, slopes);
    for (int direction = 0; direction < 4; direction++) {
        for (int whose = 0; whose < 2; whose++)
            add_products(pass->own_gradient + gate_row(pass->pos, point, whose, direction), slopes,
                         move->lines[direction]);
        sum_gates(pass, point, direction, line_slopes);
        for (int i = 0; i < TTT_FEATURES; i++)
            line_slopes[i] *= slopes[i];
        for (int apart = 1; apart <= TTT_MIX_REACH; apart++) {
            int at = TTT_AT_DISTANCES + (apart - 1) * TTT_FEATURES;
            weighing_backward(pass, at, point + apart * pass->pos->steps[direction], line_slopes);
            weighing_backward(pass, at, point - apart * pass->pos->steps[direction], line_slopes);
        }
    }
}

/* How much of a salient move's mixed features goes into the focus: a half at most. */
static float part_in_focus(const struct pass *pass, int rank)
{
    float gap =
        pass->saliences[pass->salient[0].place] - pass->saliences[pass->salient[rank].place];
    return (FOCUS_SPAN - gap) / (2 * FOCUS_SPAN);
}

static void focus_forward(struct pass *pass)
{
    float focus[TTT_FEATURES] = {0};
    int rank = 0;
    for (; rank < pass->salient_count && rank < TTT_FOCUS_MOVES && part_in_focus(pass, rank) > 0;
         rank++)
        add_scaled(focus, pass->salient[rank].mixed, part_in_focus(pass, rank), TTT_FEATURES);
    pass->focus_count = rank;
    for (int i = 0; i < TTT_FEATURES; i++)
        pass->inputs[TTT_FEATURES + i] = held(focus[i], 0, SIGNAL_MAX);
}

static void focus_backward(struct pass *pass, float *slopes)
{
    for (int i = 0; i < TTT_FEATURES; i++)
        slopes[i] = pass->inputs[TTT_FEATURES + i] < SIGNAL_MAX ? slopes[i] : 0;
    for (int rank = 0; rank < pass->focus_count; rank++) {
        struct salient_move *move = &pass->salient[rank];
        add_scaled(move->slopes, slopes, part_in_focus(pass, rank), TTT_FEATURES);
        float slope = dot(slopes, move->mixed, TTT_FEATURES) / (2 * FOCUS_SPAN);
        pass->salience_slopes[move->place] += slope;
        pass->salience_slopes[pass->salient[0].place] -= slope;
    }
}

struct layer {
    int at, inputs, outputs;
    float least;
};

static const struct layer first_layer = {TTT_AT_FIRST_LAYER, 2 * TTT_FEATURES, TTT_HIDDEN, 0};
static const struct layer second_layer = {TTT_AT_SECOND_LAYER, TTT_HIDDEN, TTT_HIDDEN, 0};
static const struct layer policy_layer = {TTT_AT_POLICY_LAYER, TTT_HIDDEN, 2 * TTT_FEATURES,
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

/* Returns the cross-entropy of `logits` for the one at `best`, and `weight` times its slopes. */
static float softmax_loss(const float *logits, int count, int best, float weight, float *slopes)
{
    float most = logits[best], sum = 0;
    for (int i = 0; i < count; i++)
        most = logits[i] > most ? logits[i] : most;
    for (int i = 0; i < count; i++) {
        slopes[i] = expf(held(logits[i] - most, -30, 0));
        sum += slopes[i];
    }
    for (int i = 0; i < count; i++)
        slopes[i] *= weight / sum;
    slopes[best] -= weight;
    return logf(sum) + most - logits[best];
}

/* `best` is a place among the candidates. The salience learns alone too, since it shortlists. */
static void learn_policy(struct pass *pass, int best, float *context_slopes, struct loss *loss)
{
    int count = pass->candidate_count;
    float query[2 * TTT_FEATURES], query_slopes[2 * TTT_FEATURES] = {0};
    float logits[TTT_MOVE_ROOM], slopes[TTT_MOVE_ROOM];
    layer_forward(pass, policy_layer, pass->context, query);
    memcpy(logits, pass->saliences, (size_t)count * sizeof *logits);
    for (int rank = 0; rank < pass->salient_count; rank++) {
        const struct salient_move *move = &pass->salient[rank];
        int point = pass->candidates[move->place];
        logits[move->place] += dot(query, state_at(pass, point)->features, TTT_FEATURES) +
                               dot(query + TTT_FEATURES, move->mixed, TTT_FEATURES) +
                               pass->own[nearness_index(pass->pos, point, 1)] +
                               pass->own[nearness_index(pass->pos, point, 2)];
    }
    loss->salience +=
        softmax_loss(pass->saliences, count, best, MODEL_SALIENCE_SHARE, pass->salience_slopes);
    loss->policy += softmax_loss(logits, count, best, MODEL_POLICY_SHARE, slopes);
    loss->policies++;

    add_scaled(pass->salience_slopes, slopes, 1, count);
    for (int rank = 0; rank < pass->salient_count; rank++) {
        struct salient_move *move = &pass->salient[rank];
        int point = pass->candidates[move->place];
        struct point_state *state = state_at(pass, point);
        float slope = slopes[move->place];
        pass->own_gradient[nearness_index(pass->pos, point, 1)] += slope;
        pass->own_gradient[nearness_index(pass->pos, point, 2)] += slope;
        add_scaled(query_slopes, state->features, slope, TTT_FEATURES);
        add_scaled(query_slopes + TTT_FEATURES, move->mixed, slope, TTT_FEATURES);
        add_scaled(state->slopes, query, slope, TTT_FEATURES);
        add_scaled(move->slopes, query + TTT_FEATURES, slope, TTT_FEATURES);
    }
    layer_backward(pass, policy_layer, pass->context, query, query_slopes, context_slopes);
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
    salience_forward(&pass, best ? TTT_SHORTLIST_MOVES : TTT_FOCUS_MOVES, SHORTLIST_SPAN);
    for (int rank = 0; rank < pass.salient_count; rank++)
        mix_forward(&pass, &pass.salient[rank]);
    focus_forward(&pass);
    layer_forward(&pass, first_layer, pass.inputs, pass.context);

    float context_slopes[TTT_HIDDEN] = {0}, input_slopes[2 * TTT_FEATURES] = {0};
    float value = learn_value(&pass, target, context_slopes, loss);
    for (int place = 0; place < pass.candidate_count; place++)
        if (pass.candidates[place] == best)
            learn_policy(&pass, place, context_slopes, loss);

    layer_backward(&pass, first_layer, pass.inputs, pass.context, context_slopes, input_slopes);
    focus_backward(&pass, input_slopes + TTT_FEATURES);
    for (int rank = 0; rank < pass.salient_count; rank++)
        mix_backward(&pass, &pass.salient[rank]);
    salience_backward(&pass);
    points_backward(&pass, input_slopes);
    return value;
}
