#include "model.h"

#include <math.h>
#include <string.h>

enum {
    MOST_FEATURES = (UTTT_BOARDS + 1) * 10
};

/* A position as one side sees it. */
struct view {
    float sums[UTTT_WIDTH];
    int count;
    uint16_t features[MOST_FEATURES];
};

static float noise(struct ttt_random *random, float size)
{
    return size * (float)(ttt_random_below(random, 2001) - 1000) / 1000;
}

void model_randomize(union model *model, struct ttt_random *random)
{
    *model = (union model){0};
    for (int feature = 0; feature < UTTT_FEATURES; feature++) {
        /* The sums begin halfway between their clips. */
        bool is_big = feature < UTTT_AT_CLOSED && feature >= UTTT_AT_CLOSED - UTTT_BOARD_KINDS;
        for (int i = 0; i < UTTT_WIDTH; i++)
            model->features[feature][i] = noise(random, 0.03F) + (is_big ? 0.5F : 0);
    }
    for (int h = 0; h < UTTT_HIDDEN; h++) {
        for (int i = 0; i < 2 * UTTT_PAIRS; i++)
            model->heads[0].layer[i][h] = noise(random, 0.25F);
        model->heads[0].biases[h] = 0.3F;
        model->heads[0].output[h] = h % 2 ? 0.2F : -0.2F;
    }
    model->heads[1] = model->heads[0];
}

static float floating(int weight, int bits)
{
    return ldexpf((float)weight, -bits);
}

void model_from_weights(union model *model, const struct uttt_weights *weights)
{
    for (int feature = 0; feature < UTTT_FEATURES; feature++)
        for (int i = 0; i < UTTT_WIDTH; i++)
            model->features[feature][i] = floating(weights->features[feature][i], UTTT_SUM_BITS);
    for (int rules = 0; rules < 2; rules++) {
        const struct uttt_head *from = &weights->heads[rules];
        struct model_head *to = &model->heads[rules];
        for (int h = 0; h < UTTT_HIDDEN; h++) {
            for (int i = 0; i < 2 * UTTT_PAIRS; i++)
                to->layer[i][h] = floating(from->layer[i / 2][h][i % 2], UTTT_LAYER_BITS);
            to->biases[h] = floating(from->biases[h], UTTT_HIDDEN_BITS);
            to->output[h] = floating(from->output[h], UTTT_HIDDEN_BITS);
        }
        to->output_bias = floating(from->output_bias, UTTT_HIDDEN_BITS);
    }
}

static int16_t fixed(float weight, int bits)
{
    return (int16_t)lrintf(ldexpf(weight, bits));
}

void model_to_weights(const union model *model, struct uttt_weights *weights)
{
    for (int feature = 0; feature < UTTT_FEATURES; feature++)
        for (int i = 0; i < UTTT_WIDTH; i++)
            weights->features[feature][i] =
                (int8_t)fixed(model->features[feature][i], UTTT_SUM_BITS);
    for (int rules = 0; rules < 2; rules++) {
        const struct model_head *from = &model->heads[rules];
        struct uttt_head *to = &weights->heads[rules];
        for (int h = 0; h < UTTT_HIDDEN; h++) {
            for (int i = 0; i < 2 * UTTT_PAIRS; i++)
                to->layer[i / 2][h][i % 2] = fixed(from->layer[i][h], UTTT_LAYER_BITS);
            to->biases[h] = fixed(from->biases[h], UTTT_HIDDEN_BITS);
            to->output[h] = fixed(from->output[h], UTTT_HIDDEN_BITS);
        }
        to->output_bias = fixed(from->output_bias, UTTT_HIDDEN_BITS);
    }
}

/* Listing a board's features takes longer than all the arithmetic, so each list is kept. */
static const struct uttt_features *features_of(int board, uint32_t marks, int side)
{
    static struct uttt_features lists[UTTT_BOARDS << 15][2];
    static uint32_t numbers[UTTT_BOARDS][1 << 18], count;
    if (side)
        marks = (marks >> 9 | marks << 9) & UTTT_CLOSED;
    uint32_t *number = &numbers[board][marks];
    if (!*number) {
        *number = ++count;
        ttt_uttt_features(board, marks, 0, &lists[count][0], &lists[count][1]);
    }
    return lists[*number];
}

static void add_features(struct view *view, const struct uttt_features *features)
{
    memcpy(view->features + view->count, features->list, sizeof features->list);
    view->count += features->count;
}

static void look(const union model *model, const struct uttt_position *position, int side,
                 struct view *view)
{
    view->count = 0;
    for (int board = 0; board < UTTT_BOARDS; board++)
        if (position->boards[board] != UTTT_CLOSED)
            add_features(view, features_of(board, position->boards[board], side));
    if (side == position->side)
        add_features(view,
                     features_of(position->target, position->boards[position->target], side) + 1);
    float sums[UTTT_WIDTH] = {0};
    for (int n = 0; n < view->count; n++)
        for (int i = 0; i < UTTT_WIDTH; i++)
            sums[i] += model->features[view->features[n]][i];
    for (int i = 0; i < UTTT_WIDTH; i++)
        view->sums[i] = fminf(fmaxf(sums[i], 0), 1);
}

/* Takes the slopes of one view's products back to its features. */
static void blame_features(const struct view *view, const float *product_slopes,
                           union model *gradient)
{
    float slopes[UTTT_WIDTH];
    for (int i = 0; i < UTTT_PAIRS; i++) {
        float a = view->sums[i], b = view->sums[i + UTTT_PAIRS];
        slopes[i] = a > 0 && a < 1 ? product_slopes[i] * b : 0;
        slopes[i + UTTT_PAIRS] = b > 0 && b < 1 ? product_slopes[i] * a : 0;
    }
    for (int n = 0; n < view->count; n++)
        for (int i = 0; i < UTTT_WIDTH; i++)
            gradient->features[view->features[n]][i] += slopes[i];
}

float model_predict(const union model *model, const struct sample *sample, union model *gradient)
{
    const struct uttt_position *position = &sample->position;
    const struct model_head *head = &model->heads[position->most_boards];
    struct view views[2];
    float products[2 * UTTT_PAIRS], hidden[UTTT_HIDDEN], output = head->output_bias;
    for (int v = 0; v < 2; v++) {
        look(model, position, position->side ^ v, &views[v]);
        for (int i = 0; i < UTTT_PAIRS; i++)
            products[v * UTTT_PAIRS + i] = views[v].sums[i] * views[v].sums[i + UTTT_PAIRS];
    }
    memcpy(hidden, head->biases, sizeof hidden);
    for (int i = 0; i < 2 * UTTT_PAIRS; i++)
        for (int h = 0; h < UTTT_HIDDEN; h++)
            hidden[h] += head->layer[i][h] * products[i];
    for (int h = 0; h < UTTT_HIDDEN; h++) {
        hidden[h] = fminf(fmaxf(hidden[h], 0), UTTT_HEAD_MAX);
        output += hidden[h] * head->output[h];
    }
    float score = 1 / (1 + expf(-output));
    if (!gradient)
        return score;

    struct model_head *blame = &gradient->heads[position->most_boards];
    float error = score - sample->score, slopes[UTTT_HIDDEN], product_slopes[2 * UTTT_PAIRS];
    blame->output_bias += error;
    for (int h = 0; h < UTTT_HIDDEN; h++) {
        slopes[h] = hidden[h] > 0 && hidden[h] < UTTT_HEAD_MAX ? error * head->output[h] : 0;
        blame->output[h] += error * hidden[h];
        blame->biases[h] += slopes[h];
    }
    for (int i = 0; i < 2 * UTTT_PAIRS; i++) {
        float slope = 0;
        for (int h = 0; h < UTTT_HIDDEN; h++) {
            slope += slopes[h] * head->layer[i][h];
            blame->layer[i][h] += slopes[h] * products[i];
        }
        product_slopes[i] = slope;
    }
    for (int v = 0; v < 2; v++)
        blame_features(&views[v], product_slopes + v * UTTT_PAIRS, gradient);
    return score;
}
