#include "scored_tree.h"

#include <limits.h>
#include <string.h>

#include "../../common/games.h"
#include "../../common/nodes.h"
#include "../terminal/terminal.h"
#include "books.h"

/* A line that is one move longer ranks like one that gives away so much of the score. */
#define COST_OF_A_MOVE 20

/* Under vanishing, scores could go round a cycle of positions for ever. */
#define MOST_PASSES 64

/* Such as "640", or "1000!" where it is proven. */
int stored_score(const ttt_record *record, int node, const char *key, bool *is_proven)
{
    char value[16] = "", *end;

    ttt_record_property(record, node, key, 0, value, sizeof value);
    long score = strtol(value, &end, 10);
    bool is_score = end > value && score >= 0 && score <= 1000;
    *is_proven = is_score && score % 500 == 0 && strcmp(end, "!") == 0;
    return is_score && (*is_proven || !*end) ? (int)score : NO_SCORE;
}

static struct scored_node *add_scored_node(struct scored_tree *tree, int node, int parent, int side)
{
    if (node >= tree->index_count) {
        tree->indexes = need(realloc(tree->indexes, 2 * (size_t)node * sizeof *tree->indexes));
        while (tree->index_count < 2 * node)
            tree->indexes[tree->index_count++] = 0;
    }
    if (tree->count == tree->capacity) {
        tree->capacity += tree->capacity / 2 + 64;
        tree->nodes = need(realloc(tree->nodes, (size_t)tree->capacity * sizeof *tree->nodes));
    }

    struct scored_node *added = &tree->nodes[tree->count];
    *added =
        (struct scored_node){.node = node, .parent = parent, .twin = tree->count, .side = side};
    tree->indexes[node] = ++tree->count;
    added->rest = stored_score(tree->record, node, "XR", &added->is_proven);
    added->score = stored_score(tree->record, node, "XS", &added->is_proven);
    return added;
}

static int index_of(const struct scored_tree *tree, int node)
{
    return node < tree->index_count ? tree->indexes[node] - 1 : -1;
}

void free_scored_tree(struct scored_tree *tree)
{
    ttt_book_destroy(tree->book);
    free(tree->nodes);
    free(tree->indexes);
}

bool replay_position(const struct scored_tree *tree, int node, ttt_game *game)
{
    ttt_record *record = tree->record;

    must(ttt_game_copy(game, tree->settings));
    if (ttt_record_replay_to(record, node, game) != 0)
        return false;
    if (has_declared_ending(game))
        must(ttt_game_undo(game));
    /* A foul is not on the board. */
    return !mover_of(record, node) || has_set_up(record, node) ||
           ttt_record_node_move(record, node, game) == ttt_game_last_move(game);
}

/* The moves before the first branch say what is to be studied, so they get no alternatives. */
static void close_trunk(struct scored_tree *tree, int first)
{
    for (struct scored_node *at = tree->nodes + first; at->rest == NO_SCORE; at++) {
        int child = ttt_record_child(tree->record, at->node);

        if (!child || ttt_record_sibling(tree->record, child))
            return;
        at->is_closed = at->is_given = true;
    }
}

void add_scored_branch(struct scored_tree *tree, int top)
{
    ttt_record *record = tree->record;
    ttt_game *position = need(ttt_game_create());
    int first = tree->count;

    tree->book = tree->book ? tree->book : need(ttt_book_create());
    int games = ttt_book_add(tree->book, record, top, tree->settings);
    if (games < 0)
        die("cannot index the tree: %s", book_error(games));
    for (int node = top; node; node = next_node(record, node, top)) {
        int parent = node == top ? -1 : index_of(tree, ttt_record_parent(record, node));
        int side = parent < 0 ? TTT_NONE : tree->nodes[parent].side, mover = mover_of(record, node);

        if (parent < 0 || has_set_up(record, node) || (mover && mover != side)) {
            side = replay_position(tree, node, position) ? ttt_game_turn(position) : TTT_NONE;
            add_scored_node(tree, node, -1, side);
        } else if (mover) {
            add_scored_node(tree, node, parent, other_mark(side));
        } else { /* new moves go below a comment, but not below the mark of a game's end */
            bool is_end = !ttt_record_child(record, node) && ttt_record_sibling(record, node);

            tree->nodes[parent].is_closed |= !is_end;
            add_scored_node(tree, node, parent, side)->is_closed = is_end;
        }
    }
    close_trunk(tree, first);
    ttt_game_destroy(position);
}

/* ---- Twins ----------------------------------------------------------------------------------- */

/* The book's nodes for a position, up to TTT_NO_NODE, for the caller to free. */
static int32_t *list_twins(const struct scored_tree *tree, const ttt_game *game)
{
    size_t count = (size_t)must(ttt_book_nodes(tree->book, game, NULL, NULL, 0));
    int32_t *nodes = need(calloc(count + 1, sizeof *nodes));

    must(ttt_book_nodes(tree->book, game, nodes, NULL, count));
    return nodes;
}

/* The one that an earlier run has searched comes first, then one that may be extended. */
static int fitness(const struct scored_node *at)
{
    return 2 * (at->rest != NO_SCORE) + !at->is_closed;
}

static void join_position(struct scored_tree *tree, int first, ttt_game *game)
{
    int32_t *twins = list_twins(tree, game);
    int count = 0, chosen = first;

    for (const int32_t *node = twins; *node; node++) {
        int index = index_of(tree, *node);

        if (index > first && tree->nodes[index].side == tree->nodes[first].side &&
            replay_position(tree, *node, game)) {
            twins[count++] = index;
            chosen = fitness(&tree->nodes[index]) > fitness(&tree->nodes[chosen]) ? index : chosen;
        }
    }
    twins[count++] = first;
    while (count-- > 0) {
        struct scored_node *at = &tree->nodes[twins[count]];

        at->twin = chosen;
        if (at->is_proven)
            set_score(&tree->nodes[chosen], at->score, true);
    }
    free(twins);
}

void join_twins(struct scored_tree *tree)
{
    ttt_game *game = need(ttt_game_create());

    for (int i = 0; i < tree->count; i++)
        tree->nodes[i].twin = -1;
    for (int i = 0; i < tree->count; i++) {
        if (tree->nodes[i].twin >= 0)
            continue;
        tree->nodes[i].twin = i;
        if (replay_position(tree, tree->nodes[i].node, game))
            join_position(tree, i, game);
    }
    ttt_game_destroy(game);
}

struct scored_node *add_scored_move(struct scored_tree *tree, int node, int parent,
                                    const ttt_game *game)
{
    struct scored_node *added =
        add_scored_node(tree, node, parent, other_mark(tree->nodes[parent].side));
    int32_t *twins = list_twins(tree, game);

    for (const int32_t *twin = twins; *twin; twin++)
        if (index_of(tree, *twin) >= 0)
            added->twin = tree->nodes[index_of(tree, *twin)].twin;
    free(twins);
    must(ttt_book_add(tree->book, tree->record, node, tree->settings));
    return &tree->nodes[added->twin];
}

/* ---- Scores ---------------------------------------------------------------------------------- */

bool set_score(struct scored_node *node, int score, bool is_proven)
{
    bool is_new = score != node->score || is_proven != node->is_proven;

    node->has_changed |= is_new;
    node->score = score;
    node->is_proven = is_proven;
    return is_new;
}

/* The node that stands for the position before the move to `at`, or NULL. */
static struct scored_node *position_before(const struct scored_tree *tree,
                                           const struct scored_node *at)
{
    return at->parent < 0 ? NULL : &tree->nodes[tree->nodes[at->parent].twin];
}

/* Returns whether its score has changed. */
static bool back_up_position(const struct scored_tree *tree, struct scored_node *at)
{
    int best = score_for(at->side, at->rest);

    for (const struct scored_node *move = at->first_move; move; move = move->next_move) {
        const struct scored_node *after = &tree->nodes[move->twin];
        int score = score_for(at->side, after->score);

        if (after->is_proven && score == 1000)
            return set_score(at, after->score, true);
        best = score > best ? score : best;
    }
    return best != NO_SCORE && set_score(at, score_for(at->side, best), false);
}

void back_up_scores(struct scored_tree *tree)
{
    bool has_changed = true;

    for (int i = 0; i < tree->count; i++)
        tree->nodes[i].first_move = NULL;
    for (struct scored_node *at = tree->nodes; at < tree->nodes + tree->count; at++) {
        struct scored_node *before = position_before(tree, at);

        if (before && before != &tree->nodes[at->twin]) {
            at->next_move = before->first_move;
            before->first_move = at;
        }
    }
    /* A twin may stand before a move that leads to it, and then takes another pass. */
    for (int pass = 0; has_changed && pass < MOST_PASSES; pass++) {
        has_changed = false;
        for (int i = tree->count; i-- > 0;)
            if (tree->nodes[i].twin == i && !tree->nodes[i].is_proven)
                has_changed |= back_up_position(tree, &tree->nodes[i]);
    }
    for (struct scored_node *at = tree->nodes; at < tree->nodes + tree->count; at++)
        set_score(at, tree->nodes[at->twin].score, tree->nodes[at->twin].is_proven);
}

/* What the side to move gives away by going for `score`. */
static int shortfall(const struct scored_node *at, int score)
{
    return score == NO_SCORE ? 0 : abs(at->score - score);
}

/* Gives each open position the cost of the cheapest line to it. Returns whether one has fallen. */
static bool lower_costs(struct scored_tree *tree)
{
    bool has_fallen = false;

    for (const struct scored_node *at = tree->nodes; at < tree->nodes + tree->count; at++) {
        struct scored_node *before = position_before(tree, at), *after = &tree->nodes[at->twin];

        if (after->is_proven || after->score == NO_SCORE || (before && before->cost == INT_MAX))
            continue;
        int cost = before ? before->cost + shortfall(before, after->score) + COST_OF_A_MOVE : 0;
        has_fallen |= cost < after->cost;
        after->cost = cost < after->cost ? cost : after->cost;
    }
    return has_fallen;
}

int most_promising(struct scored_tree *tree)
{
    int chosen = -1, least = INT_MAX;

    for (int i = 0; i < tree->count; i++)
        tree->nodes[i].cost = INT_MAX;
    while (lower_costs(tree))
        continue;
    for (int i = 0; i < tree->count; i++) {
        const struct scored_node *at = &tree->nodes[i];

        if (!at->is_closed && at->cost < least - shortfall(at, at->rest)) {
            least = at->cost + shortfall(at, at->rest);
            chosen = i;
        }
    }
    return chosen;
}

static void store_score(ttt_record *record, int node, const char *key, int score, bool is_proven)
{
    struct phrase value = make_phrase("%d%s", score, is_proven ? "!" : "");

    must(ttt_record_set_property(record, node, key, score == NO_SCORE ? NULL : value.text));
}

bool has_own_score(const struct scored_tree *tree, const struct scored_node *at)
{
    return at->score != NO_SCORE && (at->is_proven || !tree->nodes[at->twin].is_given);
}

void store_scores(struct scored_tree *tree)
{
    for (struct scored_node *at = tree->nodes; at < tree->nodes + tree->count; at++) {
        if (at->has_changed) {
            store_score(tree->record, at->node, "XS",
                        has_own_score(tree, at) ? at->score : NO_SCORE, at->is_proven);
            store_score(tree->record, at->node, "XR", at->is_proven ? NO_SCORE : at->rest, false);
        }
        at->has_changed = false;
    }
}
