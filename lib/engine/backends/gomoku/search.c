#include "search.h"

#include "../../../base/bits.h"
#include "vcf.h"

enum {
    CLAIM_DEPTH = 2 * TTT_PLY, /* threads keep out of each other's way in searches this deep */
    DEFERRED_MAX = 16
};

struct search_node {
    int alpha, beta, depth;
    bool pv;  /* the window is open */
    bool cut; /* a move is expected to reach beta */
    struct ttt_gomoku_tt_data known;
    int best, best_point;
    int searched;   /* moves so far */
    int next_depth; /* for a move that is not reduced */
};

static int search_position(struct ttt_worker *worker, int alpha, int beta, int depth, bool cut);

static struct ttt_gomoku_tt_data probe_node(struct ttt_worker *worker)
{
    struct ttt_gomoku_tt_data known = ttt_gomoku_tt_probe(worker->tt, worker->pos.key);
    known.value = ttt_value_shifted(known.value, -ttt_worker_ply(worker));
    if (worker->pos.squares[known.point] != TTT_NONE)
        known.point = TTT_NO_POINT;
    return known;
}

static int store_node(struct ttt_worker *worker, struct ttt_gomoku_tt_data data)
{
    int value = data.value;
    data.value = ttt_value_shifted(value, ttt_worker_ply(worker));
    if (data.depth > TTT_TT_DEPTH_MAX)
        data.depth = TTT_TT_DEPTH_MAX;
    if (!worker->budget->spent)
        ttt_gomoku_tt_store(worker->tt, worker->pos.key, data);
    return value;
}

static bool table_decides(const struct search_node *node)
{
    struct ttt_gomoku_tt_data known = node->known;
    bool high = (known.bound & TTT_BOUND_LOWER) && known.value >= node->beta;
    bool low = (known.bound & TTT_BOUND_UPPER) && known.value <= node->alpha;
    if ((high && known.value >= TTT_VALUE_DECIDED) || (low && known.value <= -TTT_VALUE_DECIDED))
        return true;
    if (node->depth <= 0)
        return high || low || known.bound == TTT_BOUND_EXACT;
    return (high || low) && !node->pv && known.depth >= node->depth;
}

/* At the horizon: the network's value, unless fours win. */
static int quiescence(struct ttt_worker *worker, const struct search_node *node)
{
    struct ttt_gomoku_tt_data found = {.bound = TTT_BOUND_LOWER,
                                       .value = ttt_nnue_evaluate(&worker->nnue, &worker->pos)};
    if (found.value < node->beta) {
        int plies = ttt_gomoku_vcf(worker, &found.point);
        if (plies)
            found.value = ttt_win_in(worker, plies);
        else
            found.bound = TTT_BOUND_EXACT;
    }
    /* Only a win is worth more than what a deeper search left in the table. */
    if (node->known.depth > 0 && found.value < TTT_VALUE_DECIDED)
        return found.value;
    return store_node(worker, found);
}

static int search_blocks(struct ttt_worker *worker, int alpha, int beta, int depth, bool cut)
{
    int16_t blocks[TTT_BLOCKS_MAX];
    int best = ttt_gomoku_drawing_move(worker) ? 0 : -ttt_win_in(worker, 2);
    for (int i = ttt_list_blocks(&worker->pos, blocks); i-- > 0 && best < beta;) {
        int value = ttt_gomoku_search_move(worker, blocks[i], best > alpha ? best : alpha, beta,
                                           depth, !cut);
        best = value > best ? value : best;
    }
    return best;
}

/* Eight times the logarithm to base 2, in straight pieces. */
static int log2_eighths(int n)
{
    int whole = 0;
    while (n >> (whole + 1))
        whole++;
    return 8 * whole + (8 * n >> whole) - 8;
}

int ttt_late_move_reduction(const struct ttt_params *params, int depth, int place, int logit_gap)
{
    int lateness = log2_eighths(place + 1) * log2_eighths(depth / TTT_PLY + 1);
    return (params->lmr_policy * logit_gap + params->lmr_place * lateness) / (16 * TTT_ONE_FEATURE);
}

static void try_move(struct ttt_worker *worker, struct search_node *node, int point, int depth,
                     int reduction)
{
    bool cut = !node->cut && !node->pv;
    int value = node->searched++ == 0
                    ? ttt_gomoku_search_move(worker, point, node->alpha, node->beta, depth, cut)
                    : ttt_gomoku_search_later_move(worker, point, node->alpha, node->beta, depth,
                                                   reduction, !node->cut);
    if (value > node->best)
        node->best = value;
    if (value > node->alpha) {
        node->alpha = value;
        node->best_point = point;
    }
}

static bool node_is_done(const struct ttt_worker *worker, const struct search_node *node)
{
    return node->best >= node->beta || worker->budget->spent;
}

static bool is_worth_a_claim(const struct ttt_worker *worker, int depth)
{
    return worker->team && depth >= CLAIM_DEPTH;
}

/* Every thread must search a node's first move, which is how they come to share the later ones. */
static bool is_taken(const struct ttt_worker *worker, const struct search_node *node, int point,
                     int reduction)
{
    return is_worth_a_claim(worker, node->next_depth - reduction) && node->searched > 0 &&
           ttt_team_has_claimed(worker->team, ttt_gomoku_key_after(&worker->pos, point));
}

static void try_listed_moves(struct ttt_worker *worker, struct search_node *node)
{
    const struct ttt_params *params = &worker->params;
    struct ttt_policy policy;
    ttt_nnue_policy(&worker->nnue, &worker->pos, &policy);
    int16_t deferred[DEFERRED_MAX], reductions[DEFERRED_MAX];
    int deferred_count = 0;
    int bias = (node->cut ? params->lmr_cut : 0) - (node->pv ? params->lmr_pv : 0);
    for (uint32_t best = TTT_NO_MOVE; !node_is_done(worker, node);) {
        uint32_t move = ttt_nnue_next_move(&worker->nnue, &worker->pos, &policy);
        if (move == TTT_NO_MOVE)
            break;
        best = move > best ? move : best;
        int point = ttt_move_point(move);
        if (point == node->known.point)
            continue;
        int logit_gap = ttt_move_logit(best) - ttt_move_logit(move);
        int reduction =
            bias + ttt_late_move_reduction(params, node->depth, node->searched, logit_gap);
        /* While every move loses, none is left out: a win must hold against them all. */
        if (node->best > -TTT_VALUE_DECIDED && node->next_depth - reduction < -params->prune_depth)
            break;
        if (!ttt_worker_allows(worker, point))
            continue;
        if (deferred_count < DEFERRED_MAX && is_taken(worker, node, point, reduction)) {
            deferred[deferred_count] = (int16_t)point;
            reductions[deferred_count++] = (int16_t)reduction;
            node->searched++;
        } else {
            try_move(worker, node, point, node->next_depth, reduction);
        }
    }
    for (int i = 0; i < deferred_count && !node_is_done(worker, node); i++)
        try_move(worker, node, deferred[i], node->next_depth, reductions[i]);
    /* With no stone in any possible five, what is left of the board is no more than a draw. */
    if (node->searched == 0 && !policy.complete)
        node->best = 0;
}

static int search_moves(struct ttt_worker *worker, struct search_node *node)
{
    node->best = -ttt_win_in(worker, 4); /* what a three with no defence comes to */
    node->next_depth =
        node->depth - (ttt_facing_three(&worker->pos) ? worker->params.defence_cost : TTT_PLY);
    int hash_move = node->known.point;
    if (hash_move && ttt_worker_allows(worker, hash_move))
        try_move(worker, node, hash_move, node->next_depth, 0);
    if (!node_is_done(worker, node))
        try_listed_moves(worker, node);
    return node->best;
}

static int search_quiet_position(struct ttt_worker *worker, struct search_node *node)
{
    node->known = probe_node(worker);
    if (table_decides(node))
        return node->known.value;
    if (node->depth <= 0)
        return quiescence(worker, node);

    if (node->known.depth == 0 && node->known.bound != TTT_BOUND_EXACT) {
        int point = TTT_NO_POINT, plies = ttt_gomoku_vcf(worker, &point);
        struct ttt_gomoku_tt_data win = {TTT_BOUND_LOWER, ttt_win_in(worker, plies), node->depth,
                                         point};
        if (plies && win.value >= node->beta)
            return store_node(worker, win);
        if (plies)
            node->known.point = point;
    }

    int value = search_moves(worker, node);
    enum ttt_bound bound = node->best_point ? TTT_BOUND_EXACT : TTT_BOUND_UPPER;
    if (value >= node->beta)
        bound = TTT_BOUND_LOWER;
    return store_node(worker,
                      (struct ttt_gomoku_tt_data){bound, value, node->depth, node->best_point});
}

static int search_position(struct ttt_worker *worker, int alpha, int beta, int depth, bool cut)
{
    struct ttt_gomoku_position *pos = &worker->pos;
    if (ttt_worker_spend(worker) || pos->empty == 0)
        return 0;
    int plies = ttt_quick_win(pos, NULL);
    if (plies)
        return ttt_win_in(worker, plies);
    if (ttt_facing_four(pos))
        return search_blocks(worker, alpha, beta, depth, cut);
    /* No win from here can beat a quicker one that is already known. */
    if (alpha >= ttt_win_in(worker, 3))
        return alpha;

    struct search_node node = {
        .alpha = alpha,
        .beta = beta,
        .depth = ttt_worker_ply(worker) < TTT_SEARCH_PLIES ? depth : 0,
        .pv = beta - alpha > 1,
        .cut = cut,
    };
    return search_quiet_position(worker, &node);
}

int ttt_gomoku_search(struct ttt_worker *worker, int alpha, int beta, int depth)
{
    return search_position(worker, alpha, beta, depth, false);
}

void ttt_gomoku_help(struct ttt_worker *worker)
{
    union ttt_team_task task = worker->task;
    bool is_quiet = !ttt_facing_four(&worker->pos) && !ttt_quick_win(&worker->pos, NULL);
    /* At the root, the defence of a three costs a whole ply. */
    int extra = ttt_facing_three(&worker->pos) ? TTT_PLY - worker->params.defence_cost : 0;
    for (int depth = task.depth; depth <= TTT_TT_DEPTH_MAX && !worker->budget->spent;
         depth += TTT_PLY) {
        struct search_node node = {.alpha = task.alpha,
                                   .beta = task.beta,
                                   .depth = depth - extra,
                                   .pv = true,
                                   .known.point = task.point};
        if (is_quiet)
            search_moves(worker, &node);
        else
            search_position(worker, task.alpha, task.beta, depth - TTT_PLY, false);
    }
}

int ttt_gomoku_known_win(struct ttt_worker *worker)
{
    struct ttt_gomoku_tt_data known = probe_node(worker);
    bool wins = (known.bound & TTT_BOUND_LOWER) && known.value >= TTT_VALUE_DECIDED;
    return wins ? known.point : TTT_NO_POINT;
}

bool ttt_gomoku_known_loss(struct ttt_worker *worker)
{
    struct ttt_gomoku_tt_data known = probe_node(worker);
    return (known.bound & TTT_BOUND_UPPER) && known.value <= -TTT_VALUE_DECIDED;
}

int ttt_gomoku_search_move(struct ttt_worker *worker, int point, int alpha, int beta, int depth,
                           bool cut)
{
    ttt_prefetch(ttt_gomoku_tt_bucket(worker->tt, ttt_gomoku_key_after(&worker->pos, point)));
    ttt_gomoku_play(&worker->pos, point);
    int value = -search_position(worker, -beta, -alpha, depth, cut);
    ttt_gomoku_undo(&worker->pos);
    return value;
}

int ttt_gomoku_search_pass(struct ttt_worker *worker, int alpha, int beta, int depth)
{
    ttt_gomoku_pass(&worker->pos);
    int value = -search_position(worker, -beta, -alpha, depth, false);
    ttt_gomoku_pass(&worker->pos);
    return value;
}

int ttt_gomoku_search_later_move(struct ttt_worker *worker, int point, int alpha, int beta,
                                 int depth, int reduction, bool cut)
{
    ttt_prefetch(ttt_gomoku_tt_bucket(worker->tt, ttt_gomoku_key_after(&worker->pos, point)));
    ttt_gomoku_play(&worker->pos, point);
    bool claims = is_worth_a_claim(worker, depth - reduction);
    if (claims)
        ttt_team_claim(worker->team, worker->pos.key, true);
    int value = alpha + 1;
    if (reduction > 0 && depth > 0)
        value = -search_position(worker, -alpha - 1, -alpha, depth - reduction, true);
    if (value > alpha)
        value = -search_position(worker, -alpha - 1, -alpha, depth, cut);
    if (value > alpha && value < beta)
        value = -search_position(worker, -beta, -alpha, depth, false);
    if (claims)
        ttt_team_claim(worker->team, worker->pos.key, false);
    ttt_gomoku_undo(&worker->pos);
    return value;
}
