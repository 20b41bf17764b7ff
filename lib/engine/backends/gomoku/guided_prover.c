#include "guided_prover.h"

#include "../mnk/prover/prover.h"
#include "gomoku.h"
#include "search.h"
#include "vcf.h"

/*
 * A cost is sixteen times the binary logarithm of a first proof number. These are its terms, fitted
 * to how many published wins are proven within a number of nodes.
 */
enum {
    ATTACK_COST = 80,
    ATTACK_BY_GAP = 6,    /* for each logit by which the move trails the likeliest */
    ATTACK_BY_VALUE = 10, /* less, for each unit of the attacker's value */
    ATTACK_BY_PLY = 8,    /* for sixteen plies */
    ATTACK_FOUR = 12,     /* an open three adds nothing */
    ATTACK_CLOSED_THREE = 24,
    ATTACK_TWO = 48,
    ATTACK_KILLER = 32, /* less, for each of the two that the move is */
    ATTACK_HAS_WON = 12,
    ATTACK_BESIDE_WIN = 96, /* where the guide's own search wins by another move */
    ATTACK_GAP_KNEE = 300,  /* the network knows little of moves this far behind */
    ATTACK_REFUTATION = 16,

    DEFENCE_COST = 32,
    DEFENCE_BY_GAP = 8,
    DEFENCE_BY_VALUE = 6,
    REFUTATION_COST = 64,
    REFUTATION_BY_GAP = 12,
    REFUTATION_BY_VALUE = 8,

    LIKELY_DEFENCES = 8, /* of a VCF that starts with no open three */
    GUIDE_VCF_EFFORT = 12,
    GUIDE_ASPIRATION = 64,
    GUIDE_VALUE_MAX = 1536,
};

enum {
    COST_MAX = 11 * 16 - 1,
    KILLERS = 4096,
    GUIDE_FIXED_BYTES = 448 << 10, /* for sizeof, so that the table is the same on every platform */
};

/* Hashes of the line so far. What won after one defence mostly wins after another. */
struct line_hashes {
    uint16_t attacks; /* the attacker's free moves, in any order */
    uint16_t defence; /* the defender's last free move that was no four */
};

struct network_guide {
    struct ttt_guide base;
    struct ttt_worker worker;
    struct ttt_patterns patterns;
    int attacker; /* as a side of the gomoku position */
    enum ttt_following following;
    struct ttt_gomoku_tt tt; /* of the guide's own search; unused until that begins */
    uint64_t searched_key;   /* its position, the depth under way, and the last depth's value */
    int depth, value;
    struct line_hashes hashes[TTT_MAX_CELLS + 1];
    int16_t killers[KILLERS];
    bool has_won[TTT_POINTS];
    _Alignas(64) struct ttt_bucket buckets[];
};

_Static_assert(sizeof(struct network_guide) + _Alignof(struct network_guide) <= GUIDE_FIXED_BYTES,
               "raise GUIDE_FIXED_BYTES");

static struct network_guide *network_guide_of(struct ttt_guide *base)
{
    return (void *)base;
}

static void guide_load(struct ttt_guide *base, const struct ttt_mnk_workspace *space, int attacker,
                       enum ttt_following following)
{
    struct network_guide *guide = network_guide_of(base);
    const struct ttt_position *variant = &space->pos.base;
    struct ttt_worker *worker = &guide->worker;
    if (!guide->patterns.reach || guide->patterns.rules != variant->rules)
        ttt_patterns_build(&guide->patterns, variant->rules);
    ttt_gomoku_load(&worker->pos, &guide->patterns, variant->board.width, variant->board.height,
                    space->pos.marks, space->pos.side);
    ttt_nnue_attach(&worker->nnue, &worker->pos, ttt_weights_for(variant->rules),
                    ttt_kernels_fastest());
    worker->params = ttt_params_default();
    if (following == TTT_FOLLOW_NOTHING)
        worker->params.vcf_effort = GUIDE_VCF_EFFORT;
    worker->tt = &guide->tt;
    worker->budget = space->budget;
    worker->team = NULL;
    worker->foul_trials_at_poll = worker->pos.foul_trials;
    guide->attacker = attacker - TTT_X;
    guide->following = following;
}

static int guide_find_winner(struct ttt_guide *base, const struct ttt_mnk_workspace *space)
{
    struct network_guide *guide = network_guide_of(base);
    struct ttt_worker *worker = &guide->worker;
    int mover = space->pos.side;
    guide_load(base, space, mover, TTT_FOLLOW_ALL);
    if (guide->tt.used == 0)
        memset(guide->buckets, 0, guide->tt.capacity * sizeof *guide->buckets);
    if (guide->tt.used == 0 || guide->searched_key != worker->pos.key) {
        ttt_gomoku_tt_begin(&guide->tt, INT32_MAX);
        guide->searched_key = worker->pos.key;
        guide->depth = TTT_PLY;
        guide->value = 0;
    }
    for (int width = GUIDE_ASPIRATION; !ttt_is_decided(guide->value);) {
        int alpha = guide->value - width, beta = guide->value + width;
        int value = ttt_gomoku_search(worker, alpha, beta, guide->depth);
        if (worker->budget->spent || guide->depth > TTT_TT_DEPTH_MAX)
            return TTT_NONE;
        bool is_exact = value > alpha && value < beta;
        guide->value = value;
        guide->depth += is_exact ? TTT_PLY : 0;
        width = is_exact ? GUIDE_ASPIRATION : 2 * width;
    }
    return guide->value > 0 ? mover : ttt_opponent(mover);
}

static void guide_play(struct ttt_guide *base, int cell)
{
    struct network_guide *guide = network_guide_of(base);
    struct ttt_gomoku_position *pos = &guide->worker.pos;
    if (cell == TTT_PASS) {
        ttt_gomoku_pass(pos);
        return;
    }
    struct line_hashes line = guide->hashes[pos->ply];
    uint16_t hash = (uint16_t)ttt_scramble(2 * (uint64_t)cell + (uint64_t)pos->side + 1);
    bool forced = ttt_facing_four(pos), attacks = pos->side == guide->attacker;
    ttt_gomoku_play(pos, ttt_gomoku_point(pos, cell));
    if (!forced && attacks)
        line.attacks ^= hash;
    else if (!forced && !ttt_facing_four(pos))
        line.defence = hash;
    guide->hashes[pos->ply] = line;
}

static void guide_undo(struct ttt_guide *base, int cell)
{
    struct network_guide *guide = network_guide_of(base);
    if (cell == TTT_PASS)
        ttt_gomoku_pass(&guide->worker.pos);
    else
        ttt_gomoku_undo(&guide->worker.pos);
}

/* The point that last won after the same attacks, against any defence or against the same one. */
static int16_t *killer_slot(struct network_guide *guide, bool same_defence)
{
    struct line_hashes line = guide->hashes[guide->worker.pos.ply];
    return &guide->killers[(line.attacks ^ (same_defence ? line.defence : 0)) % KILLERS];
}

static void guide_note_win(struct ttt_guide *base, int cell)
{
    struct network_guide *guide = network_guide_of(base);
    const struct ttt_gomoku_position *pos = &guide->worker.pos;
    if (ttt_facing_four(pos))
        return;
    int point = ttt_gomoku_point(pos, cell);
    *killer_slot(guide, false) = *killer_slot(guide, true) = (int16_t)point;
    guide->has_won[point] = true;
}

static int guide_find_vcf(struct ttt_guide *base)
{
    struct network_guide *guide = network_guide_of(base);
    struct ttt_gomoku_position *pos = &guide->worker.pos;
    int point = TTT_NO_POINT;
    if (ttt_quick_win(pos, &point) && pos->threats[pos->side][point] >= TTT_MAKES_FOUR)
        return ttt_gomoku_cell(pos, point);
    if (ttt_facing_four(pos) || !ttt_gomoku_vcf(&guide->worker, &point))
        return TTT_NO_CELL;
    return ttt_gomoku_cell(pos, point);
}

/* The power of two, in straight pieces. */
static int16_t number_for_cost(int cost)
{
    cost = cost < 0 ? 0 : cost < COST_MAX ? cost : COST_MAX;
    return (int16_t)((16 + cost % 16) << cost / 16 >> 4);
}

/* The costs are those of the opponent getting its way after the move, and of the mover. */
static void add_guess(struct ttt_move_list *list, const struct ttt_mnk_position *pos, int cell,
                      int refutation, int cost)
{
    int count = list->count;
    ttt_moves_add(list, pos, cell);
    if (list->count > count) {
        list->moves[count].proof = number_for_cost(refutation);
        list->moves[count].disproof = number_for_cost(cost);
    }
}

static int value_for_attacker(struct network_guide *guide)
{
    int value = ttt_nnue_evaluate(&guide->worker.nnue, &guide->worker.pos);
    value = value < GUIDE_VALUE_MAX ? value : GUIDE_VALUE_MAX;
    value = value > -GUIDE_VALUE_MAX ? value : -GUIDE_VALUE_MAX;
    return guide->worker.pos.side == guide->attacker ? value : -value;
}

/* The defences of a three, or else each point in line with a stone of the attacker's. Unsorted. */
static int rate_attacks(struct ttt_worker *worker, uint32_t moves[TTT_MOVE_ROOM])
{
    struct ttt_gomoku_position *pos = &worker->pos;
    struct ttt_policy policy;
    int count = 0;
    ttt_nnue_policy(&worker->nnue, pos, &policy);
    if (policy.complete) {
        while ((moves[count] = ttt_nnue_next_move(&worker->nnue, pos, &policy)) != TTT_NO_MOVE)
            count++;
        return count;
    }
    for (; count < policy.count; count++)
        moves[count] = policy.shortlist[count];
    for (int point = pos->first; point < pos->end; point++) {
        moves[count] = worker->nnue.board.moves[pos->side][point];
        count += moves[count] != TTT_NO_MOVE && moves[count] <= policy.runner_up &&
                 (pos->lines[point].of[pos->side] & TTT_EACH_DIRECTION * TTT_PATTERN_STONE);
    }
    return count;
}

static int cost_of_shape(const struct ttt_gomoku_position *pos, int point)
{
    int threat = pos->threats[pos->side][point];
    if (threat >= TTT_MAKES_THREE)
        return threat >= TTT_MAKES_FOUR ? ATTACK_FOUR : 0;
    bool three = pos->lines[point].of[pos->side] & TTT_EACH_DIRECTION * TTT_PATTERN_CLASS_MASK;
    return three ? ATTACK_CLOSED_THREE : ATTACK_TWO;
}

static int guide_add_attacks(struct ttt_guide *base, struct ttt_move_list *list,
                             const struct ttt_mnk_position *mnk, int limit)
{
    struct network_guide *guide = network_guide_of(base);
    struct ttt_gomoku_position *pos = &guide->worker.pos;
    int winner = TTT_NO_POINT, least_left_out = 0;
    if (ttt_quick_win(pos, &winner))
        add_guess(list, mnk, ttt_gomoku_cell(pos, winner), 0, 0);

    int common = ATTACK_COST - ATTACK_BY_VALUE * value_for_attacker(guide) / TTT_VALUE_ONE +
                 ATTACK_BY_PLY * pos->ply / 16;
    int known_win = guide->following ? ttt_gomoku_known_win(&guide->worker) : TTT_NO_POINT;
    if (known_win) {
        add_guess(list, mnk, ttt_gomoku_cell(pos, known_win), ATTACK_REFUTATION, 0);
        common += ATTACK_BESIDE_WIN;
    }
    int killer = *killer_slot(guide, false), close_killer = *killer_slot(guide, true);
    uint32_t moves[TTT_MOVE_ROOM], best = TTT_NO_MOVE;
    int count = rate_attacks(&guide->worker, moves);
    for (int i = 0; i < count; i++)
        best = moves[i] > best ? moves[i] : best;
    for (int i = 0; i < count; i++) {
        int point = ttt_move_point(moves[i]), gap = ttt_move_logit(best) - ttt_move_logit(moves[i]);
        gap = gap < ATTACK_GAP_KNEE ? gap : ATTACK_GAP_KNEE + (gap - ATTACK_GAP_KNEE) / 4;
        int cost = common + ATTACK_BY_GAP * gap / TTT_ONE_FEATURE + cost_of_shape(pos, point) -
                   ATTACK_KILLER * ((point == killer) + (point == close_killer)) -
                   ATTACK_HAS_WON * guide->has_won[point];
        int number = number_for_cost(cost);
        if (number < limit)
            add_guess(list, mnk, ttt_gomoku_cell(pos, point), ATTACK_REFUTATION, cost);
        else if (least_left_out == 0 || number < least_left_out)
            least_left_out = number;
    }
    return least_left_out;
}

static bool guide_add_defences(struct ttt_guide *base, struct ttt_move_list *list,
                               const struct ttt_mnk_position *mnk)
{
    struct network_guide *guide = network_guide_of(base);
    struct ttt_worker *worker = &guide->worker;
    struct ttt_gomoku_position *pos = &worker->pos;
    ttt_gomoku_pass(pos);
    bool threatened = guide_find_vcf(base) != TTT_NO_CELL;
    ttt_gomoku_pass(pos);
    bool lost_quietly = guide->following == TTT_FOLLOW_ALL && ttt_gomoku_known_loss(worker);
    if (!threatened && !lost_quietly)
        return false;

    int value = value_for_attacker(guide);
    int refutation = REFUTATION_COST - REFUTATION_BY_VALUE * value / TTT_VALUE_ONE +
                     ATTACK_BY_PLY * pos->ply / 16;
    int cost = DEFENCE_COST + DEFENCE_BY_VALUE * value / TTT_VALUE_ONE;
    struct ttt_policy policy;
    ttt_nnue_policy(&worker->nnue, pos, &policy);
    for (uint32_t best = TTT_NO_MOVE; policy.complete || list->count < LIKELY_DEFENCES;) {
        uint32_t move = ttt_nnue_next_move(&worker->nnue, pos, &policy);
        if (move == TTT_NO_MOVE)
            break;
        best = move > best ? move : best;
        int gap = ttt_move_logit(best) - ttt_move_logit(move);
        add_guess(list, mnk, ttt_gomoku_cell(pos, ttt_move_point(move)),
                  refutation - REFUTATION_BY_GAP * gap / TTT_ONE_FEATURE,
                  cost + DEFENCE_BY_GAP * gap / TTT_ONE_FEATURE);
    }
    return true;
}

struct ttt_guide *ttt_gomoku_guide_in(void *block, int64_t bytes)
{
    struct network_guide *guide =
        (void *)((char *)block + (0 - (uintptr_t)block) % _Alignof(struct network_guide));
    guide->base = (struct ttt_guide){
        .find_winner = guide_find_winner,
        .load = guide_load,
        .play = guide_play,
        .undo = guide_undo,
        .note_win = guide_note_win,
        .find_vcf = guide_find_vcf,
        .add_attacks = guide_add_attacks,
        .add_defences = guide_add_defences,
    };
    guide->tt = (struct ttt_gomoku_tt){
        .buckets = guide->buckets,
        .capacity = (uint32_t)((bytes - GUIDE_FIXED_BYTES) / (int64_t)sizeof *guide->buckets),
    };
    memset(guide->killers, 0, sizeof guide->killers);
    memset(guide->has_won, 0, sizeof guide->has_won);
    return &guide->base;
}

static void begin_with_guide(struct ttt_prover_query *query)
{
    char *room = (char *)query->state.block + TTT_MNK_PROVER_BYTES;
    int64_t bytes = query->state.bytes - TTT_MNK_PROVER_BYTES;
    ttt_mnk_prover_begin(query, bytes > 0 ? ttt_gomoku_guide_in(room, bytes) : NULL);
}

const struct ttt_prover_backend ttt_guided_prover = {
    .supports = ttt_gomoku_supports,
    .memory = {.bytes = TTT_MNK_PROVER_BYTES,
               .optional = {TTT_GOMOKU_GUIDE_BYTES, TTT_GOMOKU_GUIDE_MOST_BYTES},
               .workspace = &ttt_mnk_workspace_kind},
    .begin = begin_with_guide,
    .step = ttt_mnk_prover_step,
    .end = ttt_mnk_prover_end,
    .proves_threats = true,
    .checks_puzzles = true,
};
