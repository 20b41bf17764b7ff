#include "search.h"

#include "fours.h"
#include "moves.h"

struct search_node {
    int alpha, beta, depth;
    bool pv;  /* the window is open */
    bool cut; /* a move is expected to reach beta */
    struct ttt_finding known;
    struct ttt_appraisal appraisal;
    int best, best_point;
    int searched;   /* moves so far */
    int next_depth; /* for a move that is not reduced */
};

static int search_position(struct ttt_worker *worker, int alpha, int beta, int depth, bool cut);

/* The table counts a win's plies from its own position, the search from the root. */
static int shift_decided(int value, int plies)
{
    if (!ttt_is_decided(value))
        return value;
    return value > 0 ? value + plies : value - plies;
}

static struct ttt_finding recall(struct ttt_worker *worker)
{
    struct ttt_finding known = ttt_five_hash_read(worker->hash, worker->grid.key);
    known.value = shift_decided(known.value, -ttt_worker_ply(worker));
    if (worker->grid.squares[known.point] != TTT_NONE)
        known.point = TTT_NO_POINT;
    return known;
}

static int remember(struct ttt_worker *worker, struct ttt_finding finding)
{
    int value = finding.value;
    finding.value = shift_decided(value, ttt_worker_ply(worker));
    if (finding.depth > TTT_FINDING_DEPTH_MAX)
        finding.depth = TTT_FINDING_DEPTH_MAX;
    if (!worker->budget->spent)
        ttt_five_hash_write(worker->hash, worker->grid.key, finding);
    return value;
}

static bool known_settles(const struct search_node *node)
{
    struct ttt_finding known = node->known;
    bool high = (known.bound & TTT_BOUND_LOWER) && known.value >= node->beta;
    bool low = (known.bound & TTT_BOUND_UPPER) && known.value <= node->alpha;
    if ((high && known.value >= TTT_VALUE_DECIDED) || (low && known.value <= -TTT_VALUE_DECIDED))
        return true;
    if (node->depth <= 0)
        return high || low || known.bound == TTT_BOUND_EXACT;
    return (high || low) && !node->pv && known.depth >= node->depth;
}

/* At the horizon: the network's value, unless fours win. */
static int search_leaf(struct ttt_worker *worker, const struct search_node *node)
{
    struct ttt_finding found = {.bound = TTT_BOUND_LOWER, .value = node->appraisal.value};
    if (found.value < node->beta) {
        int plies = ttt_win_by_fours(worker, &found.point);
        if (plies)
            found.value = ttt_win_in(worker, plies);
        else
            found.bound = TTT_BOUND_EXACT;
    }
    /* Only a win is worth more than what a deeper search left in the table. */
    if (node->known.depth > 0 && found.value < TTT_VALUE_DECIDED)
        return found.value;
    return remember(worker, found);
}

static int search_blocks(struct ttt_worker *worker, int alpha, int beta, int depth, bool cut)
{
    int16_t blocks[TTT_BLOCKS_MAX];
    int best = -ttt_win_in(worker, 2);
    for (int i = ttt_list_blocks(&worker->grid, blocks); i-- > 0 && best < beta;) {
        int value =
            ttt_search_move(worker, blocks[i], best > alpha ? best : alpha, beta, depth, !cut);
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

int ttt_search_reduction(const struct ttt_tuning *tuning, int depth, int place, int doubt)
{
    int lateness = log2_eighths(place + 1) * log2_eighths(depth / TTT_PLY + 1);
    return (tuning->doubt_slope * doubt + tuning->late_slope * lateness) / (16 * TTT_ONE_FEATURE);
}

/* Points that refute grow likelier for their side; those that fail to when expected, less so. */
static void note_history(struct ttt_worker *worker, const struct search_node *node, int point,
                         bool refutes)
{
    int16_t *history = &worker->history[worker->grid.side][point];
    int weight = node->depth < TTT_HISTORY_MAX / 16 ? 4 * node->depth : TTT_HISTORY_MAX / 4;
    int goal = refutes ? TTT_HISTORY_MAX : -TTT_HISTORY_MAX;
    if (refutes || node->cut)
        *history = (int16_t)(*history + (goal - *history) * weight / TTT_HISTORY_MAX);
}

static void try_move(struct ttt_worker *worker, struct search_node *node, int point, int depth,
                     int reduction)
{
    bool cut = !node->cut && !node->pv;
    int value = node->searched++ == 0
                    ? ttt_search_move(worker, point, node->alpha, node->beta, depth, cut)
                    : ttt_search_later_move(worker, point, node->alpha, node->beta, depth,
                                            reduction, !node->cut);
    note_history(worker, node, point, value >= node->beta);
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

static void try_listed_moves(struct ttt_worker *worker, struct search_node *node)
{
    const struct ttt_tuning *tuning = &worker->tuning;
    struct ttt_move_list list = ttt_moves_push(worker, &node->appraisal);
    int bias = (node->cut ? tuning->cut_reduction : 0) - (node->pv ? tuning->pv_relief : 0);
    while (list.count > 0 && !node_is_done(worker, node)) {
        int32_t move = ttt_moves_take(&list);
        int point = ttt_move_point(move);
        if (point == node->known.point)
            continue;
        int doubt = list.best_logit - ttt_move_logit(move);
        int reduction = bias + ttt_search_reduction(tuning, node->depth, node->searched, doubt);
        /* While every move loses, none is left out: that keeps claimed wins honest. */
        if (node->best > -TTT_VALUE_DECIDED && node->next_depth - reduction < -tuning->prune_depth)
            break;
        if (ttt_worker_allows(worker, point))
            try_move(worker, node, point, node->next_depth, reduction);
    }
    /* With no stone in any possible five, what is left of the board is no more than a draw. */
    if (node->searched == 0 && !list.complete)
        node->best = 0;
    ttt_moves_pop(worker, &list);
}

static int search_moves(struct ttt_worker *worker, struct search_node *node)
{
    if (!ttt_moves_have_room(worker))
        return node->appraisal.value;
    node->best = -ttt_win_in(worker, 4); /* what a three with no defence comes to */
    node->next_depth =
        node->depth - (ttt_facing_three(&worker->grid) ? worker->tuning.defence_cost : TTT_PLY);
    int favourite = node->known.point;
    if (favourite && ttt_worker_allows(worker, favourite))
        try_move(worker, node, favourite, node->next_depth, 0);
    if (!node_is_done(worker, node))
        try_listed_moves(worker, node);
    return node->best;
}

/* Whether the side to move reaches beta even if it passes. */
static bool passing_is_enough(struct ttt_worker *worker, const struct search_node *node)
{
    if (node->pv || node->depth < 3 * TTT_PLY || ttt_is_decided(node->beta) ||
        ttt_facing_three(&worker->grid))
        return false;
    int guess = node->appraisal.value;
    if (node->known.bound & (node->known.value > guess ? TTT_BOUND_LOWER : TTT_BOUND_UPPER))
        guess = node->known.value;
    if (guess - worker->tuning.null_margin < node->beta)
        return false;
    ttt_grid_pass(&worker->grid);
    int value = -search_position(worker, -node->beta, -node->alpha,
                                 node->depth * 2 / 3 - worker->tuning.null_cut, false);
    ttt_grid_pass(&worker->grid);
    return value >= node->beta;
}

static int search_quiet_position(struct ttt_worker *worker, struct search_node *node)
{
    node->known = recall(worker);
    if (known_settles(node))
        return node->known.value;
    ttt_network_appraise(&worker->network, &worker->grid, &node->appraisal);
    if (node->depth <= 0)
        return search_leaf(worker, node);

    if (passing_is_enough(worker, node))
        return node->beta;
    if (node->known.depth == 0 && node->known.bound != TTT_BOUND_EXACT) {
        int point = TTT_NO_POINT, plies = ttt_win_by_fours(worker, &point);
        struct ttt_finding win = {TTT_BOUND_LOWER, ttt_win_in(worker, plies), node->depth, point};
        if (plies && win.value >= node->beta)
            return remember(worker, win);
        if (plies)
            node->known.point = point;
    }

    int value = search_moves(worker, node);
    enum ttt_bound bound = node->best_point ? TTT_BOUND_EXACT : TTT_BOUND_UPPER;
    if (value >= node->beta)
        bound = TTT_BOUND_LOWER;
    return remember(worker, (struct ttt_finding){bound, value, node->depth, node->best_point});
}

static int search_position(struct ttt_worker *worker, int alpha, int beta, int depth, bool cut)
{
    struct ttt_grid *grid = &worker->grid;
    if (ttt_worker_spend(worker) || grid->empty == 0)
        return 0;
    int plies = ttt_quick_win(grid, NULL);
    if (plies)
        return ttt_win_in(worker, plies);
    if (ttt_facing_four(grid))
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

int ttt_search_move(struct ttt_worker *worker, int point, int alpha, int beta, int depth, bool cut)
{
    ttt_five_hash_prefetch(worker->hash, ttt_grid_key_after(&worker->grid, point));
    ttt_grid_place(&worker->grid, point);
    int value = -search_position(worker, -beta, -alpha, depth, cut);
    ttt_grid_lift(&worker->grid);
    return value;
}

int ttt_search_later_move(struct ttt_worker *worker, int point, int alpha, int beta, int depth,
                          int reduction, bool cut)
{
    ttt_five_hash_prefetch(worker->hash, ttt_grid_key_after(&worker->grid, point));
    ttt_grid_place(&worker->grid, point);
    int value = alpha + 1;
    if (reduction > 0 && depth > 0)
        value = -search_position(worker, -alpha - 1, -alpha, depth - reduction, true);
    if (value > alpha)
        value = -search_position(worker, -alpha - 1, -alpha, depth, cut);
    if (value > alpha && value < beta)
        value = -search_position(worker, -beta, -alpha, depth, false);
    ttt_grid_lift(&worker->grid);
    return value;
}
