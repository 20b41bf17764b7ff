#include "scored_tree.h"

#include <limits.h>
#include <string.h>

#include "../../common/games.h"
#include "../../common/nodes.h"
#include "../terminal/terminal.h"

/* A line that is one move longer ranks like one that gives away so much of the score. */
#define COST_OF_A_MOVE 20

/* Such as "640", or "1000!" where it is proven. */
static int stored_score(const ttt_record *record, int node, const char *key, bool *is_proven)
{
    char value[16] = "", *end;

    ttt_record_property(record, node, key, 0, value, sizeof value);
    long score = strtol(value, &end, 10);
    bool is_score = end > value && score >= 0 && score <= 1000;
    *is_proven = is_score && score % 500 == 0 && strcmp(end, "!") == 0;
    return is_score && (*is_proven || !*end) ? (int)score : NO_SCORE;
}

struct scored_node *add_scored_node(struct scored_tree *tree, int node, int parent, int side)
{
    if (tree->count == tree->capacity) {
        tree->capacity += tree->capacity / 2 + 64;
        tree->nodes = need(realloc(tree->nodes, (size_t)tree->capacity * sizeof *tree->nodes));
    }

    struct scored_node *added = &tree->nodes[tree->count++];
    *added = (struct scored_node){.node = node, .parent = parent, .side = side};
    added->rest = stored_score(tree->record, node, "XR", &added->is_proven);
    added->score = stored_score(tree->record, node, "XS", &added->is_proven);
    return added;
}

bool replay_position(ttt_record *record, int node, const ttt_game *settings, ttt_game *game)
{
    must(ttt_game_copy(game, settings));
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
        at->is_closed = true;
    }
}

void add_scored_branch(struct scored_tree *tree, int top, const ttt_game *game)
{
    ttt_record *record = tree->record;
    ttt_game *position = need(ttt_game_create());
    int first = tree->count, *above = NULL; /* the index of each one's parent node */

    for (int node = top, room = 0; node; node = next_node(record, node, top)) {
        int parent = node == top ? -1 : tree->count - 1, mover = mover_of(record, node);

        while (parent >= 0 && tree->nodes[parent].node != ttt_record_parent(record, node))
            parent = above[parent - first];
        if (tree->count - first == room)
            above = need(realloc(above, (size_t)(room += room + 64) * sizeof *above));
        above[tree->count - first] = parent;

        int side = parent < 0 ? TTT_NONE : tree->nodes[parent].side;
        if (parent < 0 || has_set_up(record, node) || (mover && mover != side)) {
            side = replay_position(record, node, game, position) ? ttt_game_turn(position) : 0;
            add_scored_node(tree, node, -1, side);
        } else if (mover) {
            add_scored_node(tree, node, parent, other_mark(side));
        } else if (ttt_record_child(record, node) || !ttt_record_sibling(record, node)) {
            tree->nodes[parent].is_closed = true; /* new moves go below the comment */
            add_scored_node(tree, node, parent, side);
        } else { /* it marks where a game ended */
            add_scored_node(tree, node, -1, side)->is_closed = true;
        }
    }
    close_trunk(tree, first);
    free(above);
    ttt_game_destroy(position);
}

void set_score(struct scored_node *node, int score, bool is_proven)
{
    node->has_changed |= score != node->score || is_proven != node->is_proven;
    node->score = score;
    node->is_proven = is_proven;
}

void back_up_scores(struct scored_tree *tree)
{
    for (struct scored_node *at = tree->nodes; at < tree->nodes + tree->count; at++)
        at->best = score_for(at->side, at->rest);
    for (int i = tree->count; i-- > 0;) {
        struct scored_node *at = &tree->nodes[i];

        if (!at->is_proven && at->best != NO_SCORE)
            set_score(at, score_for(at->side, at->best), false);
        if (at->parent < 0 || at->score == NO_SCORE)
            continue;

        struct scored_node *parent = &tree->nodes[at->parent];
        int score = score_for(parent->side, at->score);
        if (at->is_proven && (score == 1000 || at->side == parent->side))
            set_score(parent, at->score, true);
        parent->best = score > parent->best ? score : parent->best;
    }
}

/* What the side to move gives away by going for `score`. */
static int shortfall(const struct scored_node *at, int score)
{
    return score == NO_SCORE ? 0 : abs(at->score - score);
}

int most_promising(struct scored_tree *tree)
{
    int chosen = -1, least = INT_MAX;

    for (int i = 0; i < tree->count; i++) {
        struct scored_node *at = &tree->nodes[i];
        const struct scored_node *parent = at->parent < 0 ? NULL : &tree->nodes[at->parent];

        at->cost = -1;
        if (at->is_proven || at->score == NO_SCORE || (parent && parent->cost < 0))
            continue;
        at->cost = parent ? parent->cost + shortfall(parent, at->score) + COST_OF_A_MOVE : 0;
        if (!at->is_closed && at->cost + shortfall(at, at->rest) < least) {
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

void store_scores(struct scored_tree *tree)
{
    for (struct scored_node *at = tree->nodes; at < tree->nodes + tree->count; at++) {
        if (at->has_changed) {
            store_score(tree->record, at->node, "XS", at->score, at->is_proven);
            store_score(tree->record, at->node, "XR", at->is_proven ? NO_SCORE : at->rest, false);
        }
        at->has_changed = false;
    }
}
