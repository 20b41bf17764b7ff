#include "search.h"

#include "fours.h"
#include "moves.h"

struct search_node {
    int alpha, beta, depth;
    bool pv;      /* the window is open */
    bool cut;     /* a move is expected to reach beta */
    int excluded; /* a move left out, to see whether it stands alone */
    struct ttt_finding known;
    struct ttt_appraisal appraisal;
    int best, best_point;
    int searched; /* moves so far */
    int expected; /* the likeliest move's depth: a move's cost depends on what it answers */
};

static int search_position(struct ttt_worker *worker, int alpha, int beta, int depth, bool cut);
static int search_moves(struct ttt_worker *worker, struct search_node *node);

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
    return node->known.depth > 0 && found.value < TTT_VALUE_DECIDED ? found.value
                                                                    : remember(worker, found);
}

static int search_blocks(struct ttt_worker *worker, int alpha, int beta, int depth, bool cut)
{
    int16_t blocks[TTT_BLOCKS_MAX];
    int best = -ttt_win_in(worker, 2);
    for (int i = ttt_list_blocks(&worker->grid, blocks); i-- > 0 && best < beta;) {
        int value = ttt_search_move(worker, blocks[i], best > alpha ? best : alpha, beta,
                                    depth - worker->tuning.block_cost, !cut);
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

/* A move that the table favours goes deeper if no other comes close to it. */
static int singular_extension(struct ttt_worker *worker, const struct search_node *node)
{
    const struct ttt_tuning *tuning = &worker->tuning;
    if (node->depth < tuning->singular_depth || !(node->known.bound & TTT_BOUND_LOWER) ||
        node->known.depth < node->depth - 3 * TTT_PLY || ttt_is_decided(node->known.value))
        return 0;
    struct search_node others = *node;
    others.beta = node->known.value - tuning->singular_margin * node->depth / TTT_PLY;
    others.alpha = others.beta - 1;
    others.depth = node->depth / 2;
    others.pv = false;
    others.excluded = node->known.point;
    others.known.point = TTT_NO_POINT;
    return search_moves(worker, &others) < others.beta ? tuning->singular_gain : 0;
}

static void try_move(struct ttt_worker *worker, struct search_node *node, int point, int depth,
                     int reduction)
{
    bool cut = !node->cut && !node->pv;
    int value = node->searched++ == 0
                    ? ttt_search_move(worker, point, node->alpha, node->beta, depth, cut)
                    : ttt_search_later_move(worker, point, node->alpha, node->beta, depth,
                                            reduction, !node->cut);
    if (worker->tuning.history_gain) {
        int16_t *h = &worker->history[worker->grid.side][point];
        int bonus = node->depth * 4 > 1000 ? 1000 : node->depth * 4;
        if (value >= node->beta)
            *h += bonus - *h * bonus / 4096;
        else if (node->cut)
            *h += -bonus - *h * bonus / 4096;
    }
    if (value > node->best)
        node->best = value;
    if (value > node->alpha) {
        node->alpha = value;
        node->best_point = point;
        if (value < node->beta && node->expected > 2 * TTT_PLY)
            node->expected -= worker->tuning.fail_high_cut;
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
        if (point == node->known.point || point == node->excluded)
            continue;
        int doubt = list.best_logit - ttt_move_logit(move);
        int reduction = bias + ttt_search_reduction(tuning, node->depth, node->searched, doubt);
        /* While every move loses, none is left out: that keeps claimed wins honest. */
        if (node->best > -TTT_VALUE_DECIDED &&
            (node->expected - reduction < -tuning->prune_depth ||
             node->searched >= tuning->count_base + tuning->count_slope * node->depth / 64))
            break;
        if (ttt_worker_allows(worker, point))
            try_move(worker, node, point, node->expected, reduction);
    }
    /* With no stone in any possible five, what is left of the board is no more than a draw. */
    if (node->searched == 0 && !list.complete && !node->excluded)
        node->best = 0;
    ttt_moves_pop(worker, &list);
}

static int search_moves(struct ttt_worker *worker, struct search_node *node)
{
    if (!ttt_moves_have_room(worker))
        return node->appraisal.value;
    node->best = -ttt_win_in(worker, 4); /* what a three with no defence comes to */
    node->expected =
        node->depth - (ttt_facing_three(&worker->grid) ? worker->tuning.defence_cost : TTT_PLY);
    int favourite = node->known.point;
    if (favourite && ttt_worker_allows(worker, favourite))
        try_move(worker, node, favourite, node->expected + singular_extension(worker, node), 0);
    if (!node_is_done(worker, node))
        try_listed_moves(worker, node);
    return node->best;
}

/* Whether the position is so far outside the window that its moves are not worth a look. */
static bool is_clear_cut(struct ttt_worker *worker, const struct search_node *node, int *value)
{
    const struct ttt_tuning *tuning = &worker->tuning;
    if (node->pv || ttt_is_decided(node->beta))
        return false;
    int guess = node->appraisal.value;
    if (node->known.bound & (node->known.value > guess ? TTT_BOUND_LOWER : TTT_BOUND_UPPER))
        guess = node->known.value;

    if (guess - tuning->futility_base - tuning->futility_slope * node->depth / TTT_PLY >=
        node->beta) {
        *value = (guess + node->beta) / 2;
        return true;
    }
    if (guess + tuning->razor_base + tuning->razor_slope * node->depth / TTT_PLY <= node->alpha &&
        !ttt_is_decided(guess)) {
        *value = search_leaf(worker, node);
        return *value <= node->alpha || *value >= TTT_VALUE_DECIDED;
    }
    if (guess - tuning->null_margin >= node->beta && node->depth >= 3 * TTT_PLY &&
        !ttt_facing_three(&worker->grid)) {
        ttt_grid_pass(&worker->grid);
        *value = -search_position(worker, -node->beta, -node->alpha,
                                  node->depth * 2 / 3 - 3 * TTT_PLY, false);
        ttt_grid_pass(&worker->grid);
        return *value >= node->beta && !ttt_is_decided(*value);
    }
    return false;
}

static int search_quiet_position(struct ttt_worker *worker, struct search_node *node)
{
    node->known = recall(worker);
    if (known_settles(node))
        return node->known.value;
    ttt_network_appraise(&worker->network, &worker->grid, &node->appraisal);
    if (node->depth <= 0)
        return search_leaf(worker, node);

    int value;
    if (is_clear_cut(worker, node, &value))
        return value;
    if (node->known.bound == TTT_BOUND_NONE) {
        int point, plies = ttt_win_by_fours(worker, &point);
        if (plies && ttt_win_in(worker, plies) >= node->beta)
            return remember(worker, (struct ttt_finding){TTT_BOUND_LOWER, ttt_win_in(worker, plies),
                                                         node->depth, point});
        if (plies)
            node->known.point = point;
    }
    if (!node->known.point && node->depth >= 4 * TTT_PLY)
        node->depth -= worker->tuning.unhashed_cut;

    value = search_moves(worker, node);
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
