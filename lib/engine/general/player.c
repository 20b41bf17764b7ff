/* Principal variation search with iterative deepening, on the field's counts of open windows. */
#include "player.h"

#include <stdlib.h>

#include "fours.h"

enum {
    VALUE_WIN = 30000, /* less the plies to the end */
    VALUE_DECIDED = 29000,
    VALUE_LIKELY = 200, /* a lead that is expected to score three in four */
    PLAYER_PLIES = 64,
    LEAF_FOURS_PLIES = 11,
    LEAF_FOURS_NODES = 16,
    FORCED_PAST_DEPTH = 4, /* how many plies of defences are followed past a leaf */
    ENOUGH_CANDIDATES = 16,
    ROOT_CANDIDATES = 32,
};

struct player {
    struct ttt_workspace *space;
    uint64_t mood; /* salts the noise in the evaluation, by which games vary */
};

struct player_window {
    int alpha, beta;
};

static int evaluate_windows(const struct player *player)
{
    /* By the stones that a window lacks. Those of the side to move are a step ahead. */
    static const int mine[] = {0, 0, 150, 30, 4, 2}, theirs[] = {0, 0, 115, 22, 4, 2};
    const struct ttt_field *field = &player->space->field;
    int value = (int)(ttt_scramble(field->key ^ player->mood) & 7) - 3;
    for (int lacking = 2; lacking < field->position.k; lacking++) {
        int weight = lacking < 5 ? lacking : 5;
        value += mine[weight] * ttt_field_count(field, field->side, lacking) -
                 theirs[weight] * ttt_field_count(field, ttt_opponent(field->side), lacking);
    }
    return abs(value) < VALUE_DECIDED ? value : value / abs(value) * (VALUE_DECIDED - 1);
}

/* The cells of both sides' fullest windows. */
static void add_candidates(struct ttt_candidates *list, const struct ttt_field *field)
{
    for (int lacking = 2; lacking <= field->position.k; lacking++) {
        if (lacking > 3 && list->count >= ENOUGH_CANDIDATES)
            return;
        ttt_moves_add_windows(list, field, TTT_X, lacking);
        ttt_moves_add_windows(list, field, TTT_O, lacking);
    }
}

/* The table counts a win's plies from its own position, the search from the root. */
static int plies_shifted(int value, int plies)
{
    return abs(value) < VALUE_DECIDED ? value : value + (value > 0 ? plies : -plies);
}

static int negamax(struct player *player, struct ttt_move *moves, int depth, int ply,
                   struct player_window window);

/* The value of playing `cell`. A move of later `rank` must first pass a cheaper probe. */
static int search_move(struct player *player, struct ttt_move *moves, int cell, int depth, int ply,
                       struct player_window window, int rank)
{
    struct player_window reply = {-window.beta, -window.alpha};
    struct player_window probe = {-window.alpha - 1, -window.alpha};
    int reduction = depth < 2 ? 0 : (rank >= 3) + (rank >= 8 && depth >= 3);
    int value = window.alpha + 1;
    ttt_field_play(&player->space->field, cell);
    if (reduction > 0 || (rank > 0 && window.beta > window.alpha + 1))
        value = -negamax(player, moves, depth - reduction, ply + 1, probe);
    if (value > window.alpha)
        value = -negamax(player, moves, depth, ply + 1, reply);
    ttt_field_undo(&player->space->field, cell);
    return value;
}

/* The best of a sorted list, with its value as its appeal; TTT_NO_CELL if none is legal. */
static struct ttt_move search_list(struct player *player, const struct ttt_candidates *list,
                                   int depth, int ply, struct player_window window)
{
    struct ttt_workspace *space = player->space;
    struct ttt_move best = {.cell = TTT_NO_CELL, .appeal = -VALUE_WIN};
    int width = 8 + 2 * (depth > 0 ? depth : 0);
    for (int i = 0; i < list->count && best.appeal < window.beta && !space->budget->spent; i++) {
        /* The unlikely moves are tried only while all the others lose. */
        if (i >= width && best.appeal > -VALUE_DECIDED)
            break;
        int cell = list->moves[i].cell;
        if (!ttt_workspace_allows(space, cell))
            continue;
        int value = search_move(player, list->moves + list->count, cell, depth, ply, window, i);
        if (value > best.appeal)
            best = (struct ttt_move){.cell = (int16_t)cell, .appeal = (int16_t)value};
        window.alpha = value > window.alpha ? value : window.alpha;
    }
    return best;
}

/* A value at or below alpha is an upper bound, one at or above beta a lower bound. */
static int negamax(struct player *player, struct ttt_move *moves, int depth, int ply,
                   struct player_window window)
{
    struct ttt_workspace *space = player->space;
    struct ttt_field *field = &space->field;
    if (ttt_field_is_over(field) || ttt_budget_spend(space->budget))
        return 0;

    uint64_t key = ttt_salted(field->key, TTT_SALT_PLAYER);
    const struct ttt_table_entry *known = ttt_table_find(&space->table, key);
    int first = known ? known->cell : TTT_NO_CELL;
    if (known && known->depth >= depth) {
        int low = plies_shifted(known->low, -ply), high = plies_shifted(known->high, -ply);
        if (low >= window.beta || low == high)
            return low;
        if (high <= window.alpha)
            return high;
    }
    int plies =
        known ? 0 : ttt_fours_search(space, moves, LEAF_FOURS_PLIES, LEAF_FOURS_NODES).plies;
    if (plies > 0)
        return VALUE_WIN - ply - plies;
    if (ply >= PLAYER_PLIES || depth <= -FORCED_PAST_DEPTH || !ttt_workspace_has_room(space, moves))
        return evaluate_windows(player);

    struct ttt_candidates list = {.moves = moves};
    bool forced = ttt_moves_add_defences(&list, field);
    if (!forced && depth <= 0)
        return evaluate_windows(player);
    if (!forced)
        add_candidates(&list, field);
    ttt_moves_sort(moves, list.count, field, first);

    /* A reply that leaves no choice costs no depth. */
    int64_t nodes_before = space->budget->nodes;
    int next_depth = list.count == 1 && depth > 0 ? depth : depth - 1;
    struct ttt_move best = search_list(player, &list, next_depth, ply, window);
    if (best.cell == TTT_NO_CELL)
        return forced ? -VALUE_WIN + ply + 2 : 0;
    if (!space->budget->spent && depth >= 0) {
        int16_t value = (int16_t)plies_shifted(best.appeal, ply);
        struct ttt_table_entry entry = {
            .key = key,
            .low = (int16_t)(best.appeal > window.alpha ? value : -VALUE_WIN),
            .high = (int16_t)(best.appeal < window.beta ? value : VALUE_WIN),
            .cell = best.cell,
            .depth = (uint8_t)depth,
        };
        ttt_table_store(&space->table, entry, space->budget->nodes - nodes_before);
    }
    return best.appeal;
}

static int score_of_value(int value)
{
    if (abs(value) >= VALUE_DECIDED)
        return value > 0 ? 1000 : 0;
    return 500 + 499 * value / (abs(value) + VALUE_LIKELY);
}

/* A root move, followed by the replies that the table has kept. */
static struct ttt_ranked_move ranked_with_line(struct ttt_workspace *space, struct ttt_move root)
{
    struct ttt_field *field = &space->field;
    struct ttt_ranked_move move = {.score = (int16_t)score_of_value(root.appeal)};
    for (int cell = root.cell; cell != TTT_NO_CELL && move.length < TTT_VARIATION_MAX;) {
        move.variation[move.length++] = (int16_t)cell;
        ttt_field_play(field, cell);
        const struct ttt_table_entry *known =
            ttt_table_find(&space->table, ttt_salted(field->key, TTT_SALT_PLAYER));
        cell = known && !ttt_field_is_over(field) ? known->cell : TTT_NO_CELL;
    }
    for (int i = move.length - 1; i >= 0; i--)
        ttt_field_undo(field, move.variation[i]);
    return move;
}

static void publish_root(struct ttt_workspace *space, int count, struct ttt_ranking *ranking)
{
    ranking->count = count < ranking->wanted ? count : ranking->wanted;
    for (int rank = 0; rank < ranking->count; rank++)
        ranking->moves[rank] = ranked_with_line(space, space->moves[rank]);
}

/* Shuffles, so that the sort leaves equal moves in a random order. */
static void sort_root_moves(struct ttt_move *moves, int count, const struct ttt_field *field,
                            struct ttt_random *random)
{
    for (int i = 1; i < count; i++) {
        int place = ttt_random_below(random, i + 1);
        struct ttt_move move = moves[i];
        moves[i] = moves[place];
        moves[place] = move;
    }
    ttt_moves_sort(moves, count, field, TTT_NO_CELL);
}

/*
 * Lists legal moves at the foot of the workspace's stack, with values that need no search as their
 * appeal: a line first, then defences, then the rest. Returns how many.
 */
static int list_root_moves(struct ttt_workspace *space, struct ttt_random *random, int wanted)
{
    const struct ttt_field *field = &space->field;
    struct ttt_move *moves = space->moves;
    struct ttt_candidates list = {.moves = moves};
    int winning = ttt_field_winning_cell(field);
    int line = winning != TTT_NO_CELL ? winning : ttt_field_line_cell(field, field->side, winning);
    if (line != TTT_NO_CELL)
        ttt_moves_add(&list, field, line);
    bool forced = ttt_moves_add_defences(&list, field);
    int urgent = list.count;
    ttt_moves_add_all(&list, field);
    sort_root_moves(moves + urgent, list.count - urgent, field, random);

    int count = 0;
    int considered = forced ? urgent : ROOT_CANDIDATES;
    for (int i = 0; i < list.count && (i < considered || count < wanted); i++) {
        int cell = moves[i].cell;
        if (count == 0 ? !ttt_field_allows(field, cell) : !ttt_workspace_allows(space, cell))
            continue;
        int value = forced && i >= urgent ? -VALUE_DECIDED : 0;
        moves[count++] = (struct ttt_move){
            .cell = (int16_t)cell, .appeal = (int16_t)(cell == winning ? VALUE_WIN : value)};
    }
    if (count == 0)
        moves[count++] = (struct ttt_move){.cell = TTT_PASS};
    return count;
}

/* One iteration, which keeps the moves sorted: the first `wanted` of them have exact values. */
static void search_root(struct player *player, int count, int depth, int wanted)
{
    struct ttt_workspace *space = player->space;
    struct ttt_move *moves = space->moves;
    for (int i = 0; i < count; i++) {
        struct ttt_move move = moves[i];
        struct player_window window = {i < wanted ? -VALUE_WIN : moves[wanted - 1].appeal,
                                       VALUE_WIN};
        int value = ttt_field_wins_with(&space->field, move.cell)
                        ? VALUE_WIN - 1
                        : search_move(player, moves + count, move.cell, depth - 1, 0, window,
                                      i < wanted ? 0 : 1 + i - wanted);
        if (space->budget->spent)
            return;
        if (value <= window.alpha)
            continue;
        move.appeal = (int16_t)value;
        int place = i;
        for (; place >= wanted || (place > 0 && moves[place - 1].appeal < value); place--)
            moves[place] = moves[place - 1];
        moves[place] = move;
    }
}

void ttt_player_search(struct ttt_workspace *space, struct ttt_random *random,
                       struct ttt_ranking *ranking)
{
    struct player player = {space, ttt_random_next(random)};
    int count = list_root_moves(space, random, ranking->wanted);
    ranking->depth = 0;
    publish_root(space, count, ranking);

    int last = ranking->count - 1;
    for (int depth = 1; depth <= space->budget->depth_limit && depth < PLAYER_PLIES &&
                        depth <= space->field.empty_cells;
         depth++) {
        search_root(&player, count, depth, ranking->wanted);
        /* An unfinished iteration can find a better move, but its scores do not compare. */
        if (!space->budget->spent || last == 0)
            publish_root(space, count, ranking);
        if (space->budget->spent)
            return;
        ranking->depth = depth;
        if (count == 1 || space->moves[0].appeal <= -VALUE_DECIDED ||
            space->moves[last].appeal >= VALUE_DECIDED)
            return;
    }
}
