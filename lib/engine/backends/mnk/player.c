/* Principal variation search on the position's counts of open windows. It proves nothing. */
#include "player.h"

#include <stdlib.h>

#include "../../search/root.h"
#include "vcf.h"

enum {
    ALPHABETA_BYTES = 6 << 10,
    ALPHABETA_PLIES = 64,
    LEAF_VCF_PLIES = 11,
    LEAF_VCF_NODES = 16,
    DEFENCE_VCF_PLIES = 5,
    DEFENCE_VCF_NODES = 4,
    FORCED_PAST_DEPTH = 4, /* how many plies of defences are followed past a leaf */
    ENOUGH_CANDIDATES = 16,
    ROOT_CANDIDATES = 32,
    GRAVITY_DISCOUNT = 4, /* most windows are out of reach for long */
    TIMELY_THREAT = 300,
    UNTIMELY_THREAT = 100,
};

struct alphabeta {
    struct ttt_mnk_workspace *space;
    uint64_t noise_salt; /* salts the noise in the evaluation, by which games vary */
    struct ttt_root root;
};

_Static_assert(sizeof(struct alphabeta) <= ALPHABETA_BYTES, "raise ALPHABETA_BYTES");

struct alphabeta_window {
    int alpha, beta;
};

/*
 * Under gravity a threat can wait in mid-air. It is worth most to the side that would get its cell
 * if all the other columns were filled first.
 */
static int evaluate_waiting_threats(const struct ttt_mnk_position *pos, int side)
{
    struct ttt_window_walk walk = ttt_mnk_walk(pos, side, 1);
    int value = 0;
    for (const struct ttt_window *window; (window = ttt_next_window(&walk));) {
        int moves_before = pos->empty_cells - ttt_mnk_gap(pos, window) / pos->base.board.width - 1;
        value += (moves_before % 2 == 0) == (side == pos->side) ? TIMELY_THREAT : UNTIMELY_THREAT;
    }
    return value;
}

static int evaluate_windows(const struct alphabeta *player)
{
    /* By the stones that a window lacks. Those of the side to move are a step ahead. */
    static const int mine[] = {0, 0, 150, 30, 4, 2}, theirs[] = {0, 0, 115, 22, 4, 2};
    const struct ttt_mnk_position *pos = &player->space->pos;
    int value = (int)(ttt_scramble(pos->key ^ player->noise_salt) & 7) - 3;
    for (int lacking = 2; lacking < pos->base.k; lacking++) {
        int weight = lacking < 5 ? lacking : 5;
        value += mine[weight] * ttt_mnk_count(pos, pos->side, lacking) -
                 theirs[weight] * ttt_mnk_count(pos, ttt_opponent(pos->side), lacking);
    }
    if (ttt_mnk_has_gravity(pos))
        value = value / GRAVITY_DISCOUNT + evaluate_waiting_threats(pos, pos->side) -
                evaluate_waiting_threats(pos, ttt_opponent(pos->side));
    return abs(value) < TTT_VALUE_DECIDED ? value : value / abs(value) * (TTT_VALUE_DECIDED - 1);
}

/* The cells of both sides' fullest windows. */
static void add_candidates(struct ttt_move_list *list, const struct ttt_mnk_position *pos)
{
    if (ttt_mnk_has_gravity(pos)) {
        ttt_moves_add_all(list, pos); /* there are few, and a waiting move may be the best */
        return;
    }
    for (int lacking = 2; lacking <= pos->base.k; lacking++) {
        if (lacking > 3 && list->count >= ENOUGH_CANDIDATES)
            return;
        ttt_moves_add_windows(list, pos, TTT_X, lacking);
        ttt_moves_add_windows(list, pos, TTT_O, lacking);
    }
}

static int negamax(struct alphabeta *player, struct ttt_move *moves, int depth, int ply,
                   struct alphabeta_window window);

/* The value of playing `cell`. A move of later `rank` must first pass a cheaper probe. */
static int search_move(struct alphabeta *player, struct ttt_move *moves, int cell, int depth,
                       int ply, struct alphabeta_window window, int rank)
{
    struct alphabeta_window reply = {-window.beta, -window.alpha};
    struct alphabeta_window probe = {-window.alpha - 1, -window.alpha};
    int reduction = depth < 2 ? 0 : (rank >= 3) + (rank >= 8 && depth >= 3);
    int value = window.alpha + 1;
    ttt_mnk_play(&player->space->pos, cell);
    if (reduction > 0 || (rank > 0 && window.beta > window.alpha + 1))
        value = -negamax(player, moves, depth - reduction, ply + 1, probe);
    if (value > window.alpha)
        value = -negamax(player, moves, depth, ply + 1, reply);
    ttt_mnk_undo(&player->space->pos, cell);
    return value;
}

/* The best of a sorted list, with its value as its score; TTT_NO_CELL if none is legal. */
static struct ttt_move search_list(struct alphabeta *player, const struct ttt_move_list *list,
                                   int depth, int ply, struct alphabeta_window window)
{
    struct ttt_mnk_workspace *space = player->space;
    struct ttt_move best = {.cell = TTT_NO_CELL, .score = -TTT_VALUE_WIN};
    int width = 8 + 2 * (depth > 0 ? depth : 0);
    for (int i = 0; i < list->count && best.score < window.beta && !space->budget->spent; i++) {
        /* The unlikely moves are tried only while all the others lose. */
        if (i >= width && best.score > -TTT_VALUE_DECIDED)
            break;
        int cell = list->moves[i].cell;
        if (!ttt_workspace_allows(space, cell))
            continue;
        int value = search_move(player, list->moves + list->count, cell, depth, ply, window, i);
        if (value > best.score)
            best = (struct ttt_move){.cell = (int16_t)cell, .score = (int16_t)value};
        window.alpha = value > window.alpha ? value : window.alpha;
    }
    return best;
}

/* A value at or below alpha is an upper bound, one at or above beta a lower bound. */
static int negamax(struct alphabeta *player, struct ttt_move *moves, int depth, int ply,
                   struct alphabeta_window window)
{
    struct ttt_mnk_workspace *space = player->space;
    struct ttt_mnk_position *pos = &space->pos;
    if (ttt_mnk_is_over(pos) || ttt_budget_spend(space->budget))
        return 0;

    uint64_t key = ttt_salted(pos->key, TTT_SALT_PLAYER);
    const struct ttt_tt_entry *known = ttt_tt_probe(&space->tt, key);
    int first = known ? known->cell : TTT_NO_CELL;
    if (known && known->depth >= depth) {
        int low = ttt_value_shifted(known->low, -ply), high = ttt_value_shifted(known->high, -ply);
        if (low >= window.beta || low == high)
            return low;
        if (high <= window.alpha)
            return high;
    }
    int plies = known ? 0 : ttt_mnk_vcf(space, moves, LEAF_VCF_PLIES, LEAF_VCF_NODES).plies;
    if (plies > 0)
        return TTT_VALUE_WIN - ply - plies;
    if (ply >= ALPHABETA_PLIES || depth <= -FORCED_PAST_DEPTH ||
        !ttt_workspace_has_room(space, moves))
        return evaluate_windows(player);

    struct ttt_move_list list = {.moves = moves};
    bool forced = ttt_moves_add_defences(&list, pos);
    if (!forced && depth <= 0)
        return evaluate_windows(player);
    if (!forced)
        add_candidates(&list, pos);
    ttt_moves_sort(moves, list.count, pos, first);

    /* A reply that leaves no choice costs no depth. */
    int64_t nodes_before = space->budget->nodes;
    int next_depth = list.count == 1 && depth > 0 ? depth : depth - 1;
    struct ttt_move best = search_list(player, &list, next_depth, ply, window);
    if (best.cell == TTT_NO_CELL)
        return forced ? -TTT_VALUE_WIN + ply + 2 : 0;
    if (!space->budget->spent && depth >= 0) {
        int16_t value = (int16_t)ttt_value_shifted(best.score, ply);
        struct ttt_tt_entry entry = {
            .key = key,
            .low = (int16_t)(best.score > window.alpha ? value : -TTT_VALUE_WIN),
            .high = (int16_t)(best.score < window.beta ? value : TTT_VALUE_WIN),
            .cell = best.cell,
            .depth = (uint8_t)depth,
        };
        ttt_tt_store(&space->tt, entry, space->budget->nodes - nodes_before);
    }
    return best.score;
}

/* A root move, followed by the replies that the table has kept. */
static struct ttt_ranked_move alphabeta_describe(void *self, struct ttt_root_move root)
{
    struct ttt_mnk_workspace *space = ((struct alphabeta *)self)->space;
    struct ttt_mnk_position *pos = &space->pos;
    int value = root.value == TTT_VALUE_UNRATED ? root.prior : root.value;
    struct ttt_ranked_move move = {.score = (int16_t)ttt_score_of_value(value)};
    for (int cell = root.cell; cell != TTT_NO_CELL && move.length < TTT_GUESSED_PLIES;) {
        move.variation[move.length++] = (int16_t)cell;
        ttt_mnk_play(pos, cell);
        const struct ttt_tt_entry *known =
            ttt_tt_probe(&space->tt, ttt_salted(pos->key, TTT_SALT_PLAYER));
        cell = known && !ttt_mnk_is_over(pos) ? known->cell : TTT_NO_CELL;
    }
    for (int i = move.length - 1; i >= 0; i--)
        ttt_mnk_undo(pos, move.variation[i]);
    return move;
}

static int alphabeta_search_root_move(void *self, const struct ttt_root *root)
{
    struct alphabeta *player = self;
    int cell = root->moves[root->place].cell;
    if (ttt_mnk_wins_with(&player->space->pos, cell))
        return TTT_VALUE_WIN - 1;
    return search_move(player, player->space->moves, cell, root->depth - 1, 0,
                       (struct alphabeta_window){root->alpha, root->beta},
                       root->place - root->rank);
}

/* Shuffles, so that the sort leaves equal moves in a random order. */
static void sort_root_moves(struct ttt_move *moves, int count, const struct ttt_mnk_position *pos,
                            struct ttt_random *random)
{
    for (int i = 1; i < count; i++) {
        int place = ttt_random_below(random, i + 1);
        struct ttt_move move = moves[i];
        moves[i] = moves[place];
        moves[place] = move;
    }
    ttt_moves_sort(moves, count, pos, TTT_NO_CELL);
}

/* Under some rules a four has several answers, which a search with no time must tell apart. */
static int defence_prior(struct ttt_mnk_workspace *space, const struct ttt_move_list *list,
                         int cell)
{
    struct ttt_budget *budget = space->budget;
    struct ttt_budget extra = ttt_budget_start();
    space->budget = &extra;
    ttt_mnk_play(&space->pos, cell);
    int plies =
        ttt_mnk_vcf(space, list->moves + list->count, DEFENCE_VCF_PLIES, DEFENCE_VCF_NODES).plies;
    ttt_mnk_undo(&space->pos, cell);
    space->budget = budget;
    return plies > 0 ? plies + 1 - TTT_VALUE_WIN : 0;
}

/* A line first, then defences, then the rest. A move's prior is its value without a search. */
static void list_root_moves(struct alphabeta *player, struct ttt_random *random)
{
    struct ttt_mnk_workspace *space = player->space;
    const struct ttt_mnk_position *pos = &space->pos;
    struct ttt_root *root = &player->root;
    struct ttt_move_list list = {.moves = space->moves};
    int winning = ttt_mnk_winning_cell(pos);
    int line = winning != TTT_NO_CELL ? winning : ttt_mnk_line_cell(pos, pos->side, winning);
    if (line != TTT_NO_CELL)
        ttt_moves_add(&list, pos, line);
    bool forced = ttt_moves_add_defences(&list, pos);
    int urgent = list.count;
    ttt_moves_add_all(&list, pos);
    sort_root_moves(list.moves + urgent, list.count - urgent, pos, random);

    int considered = forced ? urgent : ROOT_CANDIDATES;
    for (int i = 0; i < list.count && (i < considered || root->count < root->query->wanted); i++) {
        int cell = list.moves[i].cell, value = 0;
        if (forced && i >= urgent)
            value = 1 - TTT_VALUE_WIN;
        else if (forced && urgent > 1)
            value = defence_prior(space, &list, cell);
        if (root->count == 0 ? ttt_mnk_allows(pos, cell) : ttt_workspace_allows(space, cell))
            ttt_root_add(root, cell, cell == winning ? TTT_VALUE_WIN : value);
    }
}

static bool alphabeta_begin(struct ttt_player_query *query)
{
    struct alphabeta *player = query->state.block;
    int empty = query->game->empty_cells;
    player->space = query->state.workspace;
    player->noise_salt = ttt_random_next(query->random);
    player->root = (struct ttt_root){
        .player = player,
        .search = alphabeta_search_root_move,
        .describe = alphabeta_describe,
        .max_depth = empty < ALPHABETA_PLIES ? empty : ALPHABETA_PLIES - 1,
        .query = query,
        .budget = query->budget,
    };
    list_root_moves(player, query->random);
    ttt_root_begin(&player->root);
    return !query->budget->spent;
}

static bool alphabeta_step(struct ttt_player_query *query)
{
    return ttt_root_step(&((struct alphabeta *)query->state.block)->root);
}

static bool alphabeta_supports(const struct ttt_position *variant, int level)
{
    (void)level;
    return ttt_mnk_supports(variant);
}

static const struct ttt_level *alphabeta_levels(const struct ttt_position *variant)
{
    /* The heuristic's percent, depth, nodes, choices, margin. */
    static const struct ttt_level plain[TTT_PLAYER_LEVELS] = {
        {70, 2, 1000, 3, 100}, {45, 2, 1500, 3, 70}, {25, 3, 2000, 3, 50},
        {12, 3, 3000, 3, 40},  {5, 4, 4000, 2, 30},  {0, 4, 6000, 2, 20},
        {0, 5, 10000, 2, 10},  {0, 6, 16000, 1, 0},  {0, 8, 80000, 1, 0},
    };
    /* Under gravity there are few moves, and little but depth tells players apart. */
    static const struct ttt_level under_gravity[TTT_PLAYER_LEVELS] = {
        {20, 2, 1000, 2, 10}, {10, 3, 1500, 2, 10}, {0, 4, 2000, 2, 10},
        {0, 5, 3000, 2, 5},   {0, 7, 4000, 1, 0},   {0, 9, 8000, 1, 0},
        {0, 12, 16000, 1, 0}, {0, 16, 40000, 1, 0}, {0, 24, 120000, 1, 0},
    };
    return variant->rules & TTT_RULE_GRAVITY ? under_gravity : plain;
}

const struct ttt_player_backend ttt_mnk_player = {
    .supports = alphabeta_supports,
    .memory = {.bytes = ALPHABETA_BYTES, .workspace = &ttt_mnk_workspace_kind},
    .levels = alphabeta_levels,
    .begin = alphabeta_begin,
    .step = alphabeta_step,
};
