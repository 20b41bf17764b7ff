#include "nnue.h"

#include <string.h>

#include "../../simd.h"

/* A ply as its point and its mark, since after a pass the same point can hold the other one. */
static inline uint16_t stone_at_ply(const struct ttt_gomoku_position *pos, int ply)
{
    int point = pos->plies[ply].point;
    return (uint16_t)(point * 4 + pos->squares[point]);
}

/* Refreshes the points listed after the saved ones, which saves them too. */
static void refresh_listed(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos, int count)
{
    nnue->kernels->refresh(nnue->weights, pos, nnue->saved_points + nnue->saved_count, count,
                           &nnue->board, nnue->saved + nnue->saved_count,
                           nnue->saved_moves + nnue->saved_count);
    for (; nnue->stone_count < pos->ply; nnue->stone_count++)
        nnue->stones[nnue->stone_count] = stone_at_ply(pos, nnue->stone_count);
}

static void start_afresh(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos)
{
    struct ttt_accumulator *board = &nnue->board;
    int count = 0, margin_end = pos->end + TTT_MIX_REACH * pos->steps[2];
    memset(&board->pool, 0, sizeof board->pool);
    memset(board->features, 0, (size_t)margin_end * sizeof *board->features);
    memset(board->moves, 0, sizeof board->moves);
    for (int point = pos->first; point < pos->end; point++) {
        nnue->saved_points[count] = (int16_t)point;
        count += ttt_point_is_active(pos->lines[point]);
    }
    nnue->stone_count = nnue->step_count = nnue->saved_count = 0;
    refresh_listed(nnue, pos, count);
}

static void step_back(struct ttt_nnue *nnue)
{
    const struct ttt_nnue_step *step = &nnue->steps[--nnue->step_count];
    struct ttt_accumulator *board = &nnue->board;
    for (int i = nnue->saved_count; i-- > step->saved_count;) {
        int point = nnue->saved_points[i];
        board->features[point] = nnue->saved[i];
        board->moves[0][point] = nnue->saved_moves[i][0];
        board->moves[1][point] = nnue->saved_moves[i][1];
    }
    board->pool = step->pool;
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
        (struct ttt_nnue_step){nnue->board.pool, nnue->stone_count, nnue->saved_count};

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

/* The moves of the side to move that are worth a thought, by salience, in no order. */
struct candidates {
    const uint32_t *moves; /* with gaps of TTT_NO_MOVE */
    int count;             /* a multiple of TTT_SCAN_BLOCK */
    int defences;          /* how many they are if they answer a three, or else -1 */
};

static int whole_blocks(int count)
{
    return (count + TTT_SCAN_BLOCK - 1) / TTT_SCAN_BLOCK * TTT_SCAN_BLOCK;
}

/* Brings the network up to date, too. */
static struct candidates candidates_in(struct ttt_nnue *nnue, struct ttt_gomoku_position *pos)
{
    catch_up(nnue, pos);
    const uint32_t *moves = nnue->board.moves[pos->side];
    int count = ttt_facing_three(pos) ? ttt_list_defences(pos, nnue->defence_points) : -1;
    if (count < 0) {
        int first = pos->first / TTT_SCAN_BLOCK * TTT_SCAN_BLOCK;
        return (struct candidates){moves + first, whole_blocks(pos->end - first), -1};
    }
    for (int i = 0; i < count; i++) {
        int point = nnue->defence_points[i];
        nnue->defences[i] = moves[point] ? moves[point] : ttt_rated_move(point, 0);
    }
    memset(nnue->defences + count, 0, TTT_SCAN_BLOCK * sizeof *nnue->defences);
    return (struct candidates){nnue->defences, whole_blocks(count), count};
}

static uint32_t candidate_after(const struct ttt_nnue *nnue, struct candidates candidates,
                                uint32_t move)
{
    return nnue->kernels->greatest_below(candidates.moves, candidates.count, move);
}

/* The most salient moves, in that order, and their mixed features. */
struct salient_moves {
    int count;
    uint32_t moves[TTT_SHORTLIST_MOVES]; /* and then the next, if there is room */
    int16_t mixed[TTT_SHORTLIST_MOVES][TTT_FEATURES];
};

static inline void find_salient_moves(struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos,
                                      struct candidates candidates, int most, int span,
                                      struct salient_moves *salient)
{
    uint32_t move = TTT_ANY_MOVE;
    int count = 0;
    for (; count < most; count++) {
        move = salient->moves[count] = candidate_after(nnue, candidates, move);
        if (move == TTT_NO_MOVE || ttt_move_logit(salient->moves[0]) - ttt_move_logit(move) >= span)
            break;
    }
    salient->count = count;
    const int16_t *share = nnue->weights.of[pos->side];
    for (int i = 0; i < count; i++)
        nnue->kernels->mix(share, pos, nnue->board.features, ttt_move_point(salient->moves[i]),
                           salient->mixed[i]);
    for (int i = 0; i < count; i++)
        nnue->kernels->layer(share + TTT_AT_MOVE_LAYER, salient->mixed[i], TTT_FEATURES,
                             salient->mixed[i], TTT_FEATURES, 0);
    if (count == 0)
        memset(salient->mixed[0], 0, sizeof salient->mixed[0]);
}

/* The best few moves' mixed features, added up; one counts less the more it trails. */
static void focus_on(const struct salient_moves *salient, int16_t *focus)
{
    uint16_t sums[TTT_FEATURES] = {0};
    for (int n = 0; n < salient->count && n < TTT_FOCUS_MOVES; n++) {
        int gap = ttt_move_logit(salient->moves[0]) - ttt_move_logit(salient->moves[n]);
        if (gap >= TTT_FOCUS_SPAN)
            break;
        /* In 2^16ths; the best move's is a half. */
        uint16_t part = (uint16_t)((TTT_FOCUS_SPAN - gap) * (0x8000 / TTT_FOCUS_SPAN));
        for (int i = 0; i < TTT_FEATURES; i++)
            sums[i] = (uint16_t)(sums[i] + ((uint32_t)(uint16_t)salient->mixed[n][i] * part >> 16));
    }
    for (int i = 0; i < TTT_FEATURES; i++)
        focus[i] = (int16_t)((int16_t)sums[i] < TTT_SIGNAL_MAX ? (int16_t)sums[i] : TTT_SIGNAL_MAX);
}

/* 4n / (n + 2), since the first few of anything matter most. A count of -1 stands for many. */
static int16_t signal_for_count(int count)
{
    static const int16_t signals[16] = {0,   341, 512, 614, 682, 731, 768, 796,
                                        819, 837, 853, 866, 877, 887, 896, 903};
    return signals[(unsigned)count < 15 ? count : 15];
}

static void list_counts(const struct ttt_gomoku_position *pos, int defences, int16_t *signals)
{
    for (int whose = 0; whose < 2; whose++) {
        TTT_UNROLLED
        for (int threat = TTT_MAKES_DOUBLE_THREE; threat <= TTT_MAKES_OPEN_FOUR; threat++)
            *signals++ =
                signal_for_count(ttt_gomoku_count(pos, pos->side ^ whose, (enum ttt_threat)threat));
    }
    *signals++ = signal_for_count(ttt_facing_three(pos) ? defences : 0);
    int room = pos->empty < TTT_AMPLE_ROOM ? pos->empty : TTT_AMPLE_ROOM;
    *signals = (int16_t)(3 * TTT_ONE_SIGNAL * room / TTT_AMPLE_ROOM);
}

/* The first layer, which the value and the policy share. */
static void work_out_context(const struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos,
                             const struct salient_moves *salient, int defences, int16_t *context)
{
    int16_t inputs[TTT_INPUTS];
    for (int view = 0; view < 2; view++) {
        const int16_t *sums = nnue->board.pool.of[view ^ pos->side];
        for (int i = 0; i < TTT_CHANNELS; i++) {
            uint16_t signal =
                (uint16_t)sums[i] / (TTT_POOL_DIVISOR * TTT_ONE_FEATURE / TTT_ONE_SIGNAL);
            inputs[view * TTT_CHANNELS + i] =
                (int16_t)(signal < TTT_SIGNAL_MAX ? signal : TTT_SIGNAL_MAX);
        }
    }
    focus_on(salient, inputs + TTT_FEATURES);
    memcpy(inputs + 2 * TTT_FEATURES, salient->mixed[0], sizeof salient->mixed[0]);
    list_counts(pos, defences, inputs + 3 * TTT_FEATURES);
    nnue->kernels->layer(nnue->weights.of[pos->side] + TTT_AT_FIRST_LAYER, inputs, TTT_INPUTS,
                         context, TTT_CONTEXT, 0);
}

int ttt_nnue_evaluate(struct ttt_nnue *nnue, struct ttt_gomoku_position *pos)
{
    const int16_t *share = nnue->weights.of[pos->side];
    struct salient_moves salient;
    int16_t context[TTT_CONTEXT], hidden[TTT_FEATURES];
    struct candidates candidates = candidates_in(nnue, pos);
    find_salient_moves(nnue, pos, candidates, TTT_FOCUS_MOVES, TTT_FOCUS_SPAN, &salient);
    work_out_context(nnue, pos, &salient, candidates.defences, context);
    nnue->kernels->layer(share + TTT_AT_SECOND_LAYER, context, TTT_CONTEXT, hidden, TTT_FEATURES,
                         0);
    int value = ttt_dot_product(share + TTT_AT_VALUE, hidden, TTT_FEATURES) / TTT_ONE_WEIGHT +
                share[TTT_AT_VALUE_BIAS];
    value = value < TTT_VALUE_GUESS_MAX ? value : TTT_VALUE_GUESS_MAX;
    return value > -TTT_VALUE_GUESS_MAX ? value : -TTT_VALUE_GUESS_MAX;
}

/* What a closer look adds to a move's salience. `query` is for its features, then the mixed. */
static int closer_look(const struct ttt_nnue *nnue, const struct ttt_gomoku_position *pos,
                       const int16_t *query, int point, const int16_t *mixed)
{
    const int16_t *bonus = nnue->weights.of[pos->side] + TTT_AT_NEARNESS;
    const struct ttt_features *features = &nnue->board.features[point];
    const uint8_t *nearness = nnue->nearness + TTT_POINTS + point;
    int32_t sum =
        ttt_dot_product(query, features->of[pos->side], TTT_CHANNELS) +
        ttt_dot_product(query + TTT_CHANNELS, features->of[!pos->side], TTT_CHANNELS) +
        (ttt_dot_product(query + TTT_FEATURES, mixed, TTT_FEATURES) >> TTT_SIGNAL_TO_FEATURE);
    return (sum >> TTT_PRODUCT_TO_LOGIT) + bonus[nearness[-ttt_gomoku_recent(pos, 1)]] +
           bonus[TTT_NEARNESSES + nearness[-ttt_gomoku_recent(pos, 2)]];
}

void ttt_nnue_policy(struct ttt_nnue *nnue, struct ttt_gomoku_position *pos,
                     struct ttt_policy *policy)
{
    struct candidates candidates = candidates_in(nnue, pos);
    struct salient_moves salient;
    int16_t context[TTT_CONTEXT], query[2 * TTT_FEATURES];
    find_salient_moves(nnue, pos, candidates, TTT_SHORTLIST_MOVES, TTT_SHORTLIST_SPAN, &salient);
    work_out_context(nnue, pos, &salient, candidates.defences, context);
    nnue->kernels->layer(nnue->weights.of[pos->side] + TTT_AT_POLICY_LAYER, context, TTT_CONTEXT,
                         query, 2 * TTT_FEATURES, -TTT_SIGNAL_MAX);
    for (int i = 0; i < salient.count; i++) {
        int point = ttt_move_point(salient.moves[i]);
        policy->shortlist[i] =
            ttt_rated_move(point, ttt_move_logit(salient.moves[i]) +
                                      closer_look(nnue, pos, query, point, salient.mixed[i]));
    }
    policy->count = salient.count;
    policy->runner_up = salient.count < TTT_SHORTLIST_MOVES
                            ? salient.moves[salient.count]
                            : candidate_after(nnue, candidates, salient.moves[salient.count - 1]);
    policy->complete = candidates.defences >= 0;
}

uint32_t ttt_nnue_next_move(struct ttt_nnue *nnue, struct ttt_gomoku_position *pos,
                            struct ttt_policy *policy)
{
    uint32_t best = policy->runner_up;
    int place = -1;
    for (int i = 0; i < policy->count; i++) {
        place = policy->shortlist[i] > best ? i : place;
        best = policy->shortlist[i] > best ? policy->shortlist[i] : best;
    }
    if (place >= 0)
        policy->shortlist[place] = policy->shortlist[--policy->count];
    else if (best != TTT_NO_MOVE)
        policy->runner_up = candidate_after(nnue, candidates_in(nnue, pos), best);
    return best;
}
