/*
 * Principal variation search. The evaluation is so cheap that a node evaluates all its moves first.
 * Those values order the moves, and a move loses depth by how far its value falls short, which does
 * the work of late-move reductions and futility pruning both.
 */
#include "search.h"

#include <string.h>

#include "candidates.h"

enum {
    UTTT_PLY = 16, /* depths count in such parts of one */
    UTTT_ASPIRATION = 24,
    UTTT_OPENING_LEFT = 72,
    UTTT_OPENING_NOISE = 16, /* on the values of the first moves, so that games vary */
    UTTT_HISTORY_MAX = 1024,
    UTTT_BONUS_MAX = 8 * UTTT_PLY,

    UTTT_BELOW_ALPHA = 32, /* a move loses a ply for falling so far short of alpha */
    UTTT_BELOW_BEST = 64,  /* and for so far short of the move that looks best */
    UTTT_LATE = 10,        /* and so many parts whenever its place in the order doubles */
    UTTT_FUTILE = 80,      /* it is not searched if it is so far short of alpha for each ply */
};

static int uttt_search(struct uttt_searcher *searcher, int ply, int alpha, int beta, int depth);

/* The last ply: the best value at first sight, or one that reaches beta. */
static int uttt_search_leaves(struct uttt_searcher *searcher, int ply, int beta)
{
    const struct uttt_position *position = &searcher->path[ply].position;
    const int16_t *history = searcher->history[position->side];
    uint8_t moves[UTTT_CELLS];
    int count = uttt_list_moves(position, moves), first = 0, best = -TTT_VALUE_WIN;
    for (int i = 1; i < count; i++)
        first = history[moves[i]] > history[moves[first]] ? i : first;
    uint8_t likely = moves[first];
    moves[first] = moves[0];
    moves[0] = likely;
    for (int i = 0; i < count && best < beta; i++) {
        int value = uttt_glance(&searcher->network, searcher->path, ply, moves[i]).value;
        best = value > best ? value : best;
    }
    return best;
}

/* Of a move that `earlier` others precede, of which the best at first sight has the order `top`. */
static int uttt_reduction(struct uttt_candidate candidate, int earlier, int top, int alpha)
{
    int below_alpha = (alpha < TTT_VALUE_GUESS_MAX ? alpha : TTT_VALUE_GUESS_MAX) - candidate.order;
    return (below_alpha > 0 ? below_alpha * UTTT_PLY / UTTT_BELOW_ALPHA : 0) +
           (top > candidate.order ? (top - candidate.order) * UTTT_PLY / UTTT_BELOW_BEST : 0) +
           UTTT_LATE * ttt_highest_bit((uint64_t)earlier + 1);
}

/* The value of a move that has `depth` plies after it. A later move must first beat alpha. */
static int uttt_search_move(struct uttt_searcher *searcher, int ply,
                            struct uttt_candidate candidate, int alpha, int beta, int depth,
                            int reduction, bool is_first)
{
    bool is_pv = beta > alpha + 1;
    bool is_futile = !(is_first && is_pv) && !ttt_is_decided(alpha) &&
                     candidate.value + depth * UTTT_FUTILE / UTTT_PLY <= alpha;
    if (candidate.is_exact || depth <= 0 || is_futile ||
        (depth <= reduction && candidate.value <= alpha))
        return candidate.value;
    uttt_descend(&searcher->network, &searcher->path[ply], candidate.move,
                 &searcher->path[ply + 1]);
    int value = alpha + 1;
    if (reduction > 0 && reduction < depth)
        value = -uttt_search(searcher, ply + 1, -alpha - 1, -alpha, depth - reduction);
    if (value > alpha && !is_first && is_pv)
        value = -uttt_search(searcher, ply + 1, -alpha - 1, -alpha, depth);
    if (value > alpha && (is_first || !is_pv || value < beta))
        value = -uttt_search(searcher, ply + 1, -beta, -alpha, depth);
    return value;
}

/* Credits the move at `place` in the list, and debits those that were tried before it. */
static void uttt_note_cutoff(int16_t *history, const struct uttt_candidate *list, int place,
                             int depth)
{
    int bonus = depth < UTTT_BONUS_MAX ? depth : UTTT_BONUS_MAX;
    for (int i = 0; i <= place; i++) {
        int16_t *entry = &history[list[i].move];
        *entry =
            (int16_t)(*entry + (i == place ? bonus : -bonus) - *entry * bonus / UTTT_HISTORY_MAX);
    }
}

/* Whether an entry, whose `value` counts from the root, answers a search with a null window. */
static bool uttt_entry_decides(struct uttt_entry entry, int value, int beta, int depth)
{
    if (value >= beta)
        return entry.bound & UTTT_AT_LEAST && (entry.depth >= depth || value >= TTT_VALUE_DECIDED);
    return entry.bound & UTTT_AT_MOST && (entry.depth >= depth || value <= -TTT_VALUE_DECIDED);
}

static void uttt_store_value(struct uttt_searcher *searcher, uint64_t key, int move, int value,
                             unsigned bound, int depth)
{
    struct uttt_entry *entry = ttt_uttt_tt_claim(&searcher->tt, key);
    if (move != UTTT_NO_MOVE)
        entry->move = (uint8_t)move;
    entry->value = value;
    entry->bound = bound;
    entry->depth = (unsigned)depth;
}

/* The side to move has no line of small boards at hand: uttt_glance has seen to that. */
static int uttt_search(struct uttt_searcher *searcher, int ply, int alpha, int beta, int depth)
{
    struct ttt_budget *budget = searcher->root.budget;
    if (budget->spent || ttt_budget_spend(budget))
        return 0;
    if (depth <= UTTT_PLY)
        return uttt_search_leaves(searcher, ply, beta);
    if (alpha >= TTT_VALUE_WIN - ply - 1)
        return alpha;

    const struct uttt_position *position = &searcher->path[ply].position;
    uint64_t key = uttt_key(position);
    struct uttt_entry known = uttt_tt_probe(&searcher->tt, key);
    int value = ttt_value_shifted(known.value, -ply);
    if (beta == alpha + 1 && uttt_entry_decides(known, value, beta, depth))
        return value;

    /* The table's move often ends the search, so the others are listed only after it. */
    struct uttt_candidate list[UTTT_CELLS];
    int16_t *history = searcher->history[position->side];
    bool is_listed = known.move == UTTT_NO_MOVE || !uttt_is_legal(position, known.move);
    int count = 1, best = -TTT_VALUE_WIN, best_move = UTTT_NO_MOVE, place = 0;
    if (is_listed) {
        count = ttt_uttt_list_candidates(&searcher->network, searcher->path, ply, history,
                                         UTTT_NO_MOVE, list);
    } else {
        list[0] = uttt_glance(&searcher->network, searcher->path, ply, known.move);
        list[0].order = list[0].value;
    }
    for (int top = list[0].order; place < count; place++) {
        struct uttt_candidate candidate = list[place];
        int reduction = place > 0 ? uttt_reduction(candidate, place, top, alpha) : 0;
        value = uttt_search_move(searcher, ply, candidate, alpha, beta, depth - UTTT_PLY, reduction,
                                 place == 0);
        if (budget->spent)
            return 0;
        best = value > best ? value : best;
        if (value > alpha) {
            best_move = candidate.move;
            if (value >= beta)
                break;
            alpha = value;
        }
        if (!is_listed)
            count += ttt_uttt_list_candidates(&searcher->network, searcher->path, ply, history,
                                              known.move, list + 1);
        is_listed = true;
    }

    if (best >= beta)
        uttt_note_cutoff(history, list, place, depth);
    unsigned bound =
        (best_move != UTTT_NO_MOVE ? UTTT_AT_LEAST : 0) | (best < beta ? UTTT_AT_MOST : 0);
    uttt_store_value(searcher, key, best_move, ttt_value_shifted(best, ply), bound, depth);
    return best;
}

/* ---- The root -------------------------------------------------------------------------------- */

static int uttt_with_noise(int value, int noise)
{
    return ttt_is_decided(value) ? value : value + noise;
}

static int uttt_search_root_move(void *player, const struct ttt_root *root)
{
    struct uttt_searcher *searcher = player;
    int move = uttt_move_at(root->moves[root->place].cell), noise = searcher->noise[move];
    int alpha = uttt_with_noise(root->alpha, -noise), beta = uttt_with_noise(root->beta, -noise);
    struct uttt_candidate candidate = uttt_glance(&searcher->network, searcher->path, 0, move);
    int earlier = root->place - root->rank;
    int reduction =
        earlier > 0 ? uttt_reduction(candidate, earlier, candidate.value, alpha) / 2 : 0;
    int value = uttt_search_move(searcher, 0, candidate, alpha, beta, (root->depth - 1) * UTTT_PLY,
                                 reduction, earlier == 0);
    return uttt_with_noise(value, noise);
}

static struct ttt_ranked_move uttt_describe_root_move(void *player, struct ttt_root_move move)
{
    struct uttt_searcher *searcher = player;
    struct ttt_ranked_move ranked = ttt_ranked_guess(move.cell);
    ranked.score =
        (int16_t)ttt_score_of_value(move.value == TTT_VALUE_UNRATED ? move.prior : move.value);
    struct uttt_position position =
        uttt_after(&searcher->path[0].position, uttt_move_at(move.cell));
    while (move.value != TTT_VALUE_UNRATED && ranked.length < TTT_GUESSED_PLIES) {
        int next = uttt_winning_move(&position);
        if (next == UTTT_NO_MOVE)
            next = uttt_tt_probe(&searcher->tt, uttt_key(&position)).move;
        if (next == UTTT_NO_MOVE || !uttt_is_legal(&position, next))
            break;
        ranked.variation[ranked.length++] = (int16_t)uttt_game_cell(next);
        uttt_play(&position, next);
    }
    return ranked;
}

void ttt_uttt_begin_root(struct uttt_searcher *searcher, const struct uttt_position *position,
                         const struct ttt_player_query *query)
{
    searcher->root = (struct ttt_root){
        .player = searcher,
        .search = uttt_search_root_move,
        .describe = uttt_describe_root_move,
        .aspiration = UTTT_ASPIRATION,
        .max_depth = UTTT_DEPTH_MAX / UTTT_PLY,
        .query = query,
        .budget = query->budget,
    };
    searcher->tt.age++;
    memset(searcher->history, 0, sizeof searcher->history);
    ttt_uttt_set_node(&searcher->network, &searcher->path[0], position);
    bool is_varied = query->is_choice && position->left >= UTTT_OPENING_LEFT;
    uint8_t moves[UTTT_CELLS];
    for (int i = 0, count = uttt_list_moves(position, moves); i < count; i++) {
        struct uttt_candidate candidate =
            uttt_glance(&searcher->network, searcher->path, 0, moves[i]);
        searcher->noise[moves[i]] =
            (uint8_t)(is_varied ? ttt_random_below(query->random, UTTT_OPENING_NOISE) : 0);
        ttt_root_add(&searcher->root, uttt_game_cell(moves[i]), candidate.value);
    }
    ttt_root_begin(&searcher->root);
}
