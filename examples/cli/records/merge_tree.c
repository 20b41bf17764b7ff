#include "merge_tree.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../common/nodes.h"
#include "../../common/records.h"
#include "../terminal/terminal.h"
#include "symmetry.h"

/* Lists of keys, each with a space before and after. */
static const char position_keys[] = " AB AW AE PL B W ";
static const char tag_keys[] = " PB PW BR WR BT WT RE GN EV RO DT PC TM OT ON AN US SO CP GC RU ";
static const char file_keys[] = " FF GM CA SZ KR AP ST ";
static const char point_keys[] = " B W AB AW AE CR MA SL SQ TR DD VW TB TW AR LN 5A ";

/* A node of the tree that is being added, and the merged tree's node for it. */
struct placement {
    int node, on;
    unsigned symmetries; /* each takes the line to `node` to the line to `on` */
};

static bool is_among(const char *key, const char *keys)
{
    for (const char *at = keys; (at = strstr(at, key)); at++)
        if (at[-1] == ' ' && at[strlen(key)] == ' ')
            return true;
    return false;
}

static int first_of(unsigned symmetries)
{
    int symmetry = 0;

    while (!(symmetries >> symmetry & 1))
        symmetry++;
    return symmetry;
}

/* ---- Values ---------------------------------------------------------------------------------- */

/* Two points make an arrow or a line, or else a block, whose upper left corner comes first. */
static void turn_value(const ttt_game *game, int symmetry, const char *key, char *value)
{
    bool is_label = strcmp(key, "LB") == 0;
    int cell = is_label || is_among(key, point_keys) ? cell_of_point(game, value) : TTT_E_SYNTAX;

    if (cell < 0 || symmetry == 0)
        return;
    put_point(game, image_of(game, symmetry, cell), value);
    cell = is_label || !value[2] ? TTT_E_SYNTAX : cell_of_point(game, value + 3);
    if (cell < 0)
        return;
    put_point(game, image_of(game, symmetry, cell), value + 3);
    for (int i = 0; i < 2 && !is_among(key, " AR LN "); i++) {
        char first = value[i];

        if (first > value[3 + i]) {
            value[i] = value[3 + i];
            value[3 + i] = first;
        }
    }
}

static bool has_value(const ttt_record *record, int node, const char *key, const char *value)
{
    bool found = false;
    char *own;

    for (int i = 0; !found && (own = node_value(record, node, key, i)); i++, free(own))
        found = strcmp(own, value) == 0;
    return found;
}

/* A comment that is not there yet becomes a paragraph of its own. */
static void join_text(struct merged_tree *merged, int node, const char *key, const char *text)
{
    const char *between = strcmp(key, "N") == 0 ? " / " : "\n\n";
    char *old = need(node_value(merged->record, node, key, 0)), *padded, *part, *joined;

    if (asprintf(&padded, "%s%s%s", between, old, between) < 0 ||
        asprintf(&part, "%s%s%s", between, text, between) < 0 ||
        asprintf(&joined, "%s%s%s", old, *old ? between : "", text) < 0)
        die("%s", ttt_strerror(TTT_E_MEMORY));
    if (*text && !strstr(padded, part))
        must(ttt_record_set_property(merged->record, node, key, joined));
    free(joined);
    free(part);
    free(padded);
    free(old);
}

/* ---- Finding or adding a child --------------------------------------------------------------- */

/* The child that some of the symmetries take this move to, or none. Leaves only those that do. */
static int match_move(const struct merged_tree *merged, int parent, int mark, int cell,
                      unsigned *symmetries)
{
    unsigned all = *symmetries;
    int child = ttt_record_child(merged->record, parent);

    for (;; child = ttt_record_sibling(merged->record, child)) {
        int goal = child ? ttt_record_node_move(merged->record, child, merged->game)
                         : image_of(merged->game, first_of(all), cell);

        *symmetries = 0;
        for (int symmetry = 0; symmetry < MOST_SYMMETRIES; symmetry++)
            if (all >> symmetry & 1 && image_of(merged->game, symmetry, cell) == goal)
                *symmetries |= 1U << symmetry;
        if (!child || (*symmetries && !has_set_up(merged->record, child) &&
                       (!mark || mover_of(merged->record, child) == mark)))
            return child;
    }
}

static void copy_values(struct merged_tree *merged, const ttt_record *from,
                        struct placement placement, const char *key)
{
    bool was_there = has_property(merged->record, placement.on, key);
    bool is_list = is_among(key, point_keys) || strcmp(key, "LB") == 0;
    char *value;

    for (int i = 0; (value = node_value(from, placement.node, key, i)); i++, free(value)) {
        unsigned symmetries = placement.symmetries;

        if (strcmp(key, "LB") == 0 &&
            cell_of_point(merged->game, value) >= 0) /* it follows its move */
            match_move(merged, placement.on, TTT_NONE, cell_of_point(merged->game, value),
                       &symmetries);
        turn_value(merged->game, first_of(symmetries), key, value);
        if (has_value(merged->record, placement.on, key, value))
            continue;
        if (was_there && is_among(key, " C N TX GC "))
            join_text(merged, placement.on, key, value);
        else if (was_there && !is_list)
            merged->clashes++;
        else if (ttt_record_add_property(merged->record, placement.on, key, value) < 0)
            die("cannot merge %s[%.40s]: %s", key, value, record_message(merged->record).text);
    }
}

/* Copies the properties that are among `keys`; or with NULL, all but moves, tags and settings. */
static void copy_properties(struct merged_tree *merged, const ttt_record *from,
                            struct placement placement, const char *keys)
{
    char *own = need(node_keys(from, placement.node)), *rest = own;

    for (const char *key; (key = strtok_r(rest, " ", &rest));)
        if (keys ? is_among(key, keys)
                 : !is_among(key, position_keys) && !is_among(key, tag_keys) &&
                       !is_among(key, file_keys))
            copy_values(merged, from, placement, key);
    free(own);
}

static bool has_all_of(const ttt_record *record, int node, int other, const char *keys)
{
    char *own = need(node_keys(record, other)), *rest = own, *value;
    bool has_all = true;

    for (const char *key; (key = strtok_r(rest, " ", &rest));)
        for (int i = 0; is_among(key, keys) && (value = node_value(record, other, key, i));
             i++, free(value))
            has_all = has_all && has_value(record, node, key, value);
    free(own);
    return has_all;
}

/* Returns an earlier sibling with the same values under `keys`, and then removes the new `node`. */
static int drop_if_duplicate(ttt_record *record, int node, const char *keys)
{
    int same = ttt_record_child(record, ttt_record_parent(record, node));

    while (!has_all_of(record, same, node, keys) || !has_all_of(record, node, same, keys))
        same = ttt_record_sibling(record, same);
    if (same != node)
        must(ttt_record_remove(record, node));
    return same;
}

/* A node that changes nothing on the board goes into its parent. */
static struct placement place_node(struct merged_tree *merged, const ttt_record *from, int node,
                                   struct placement parent)
{
    struct placement placement = {node, parent.on, parent.symmetries};
    int mark = mover_of(from, node), cell = ttt_record_node_move(from, node, merged->game);

    if (has_set_up(from, node) || (mark && cell < 0)) {
        placement.symmetries = 1U << first_of(parent.symmetries);
        placement.on = must(ttt_record_add_node(merged->record, parent.on));
        copy_properties(merged, from, placement, position_keys);
        placement.on = drop_if_duplicate(merged->record, placement.on, position_keys);
    } else if (mark) {
        placement.on = match_move(merged, parent.on, mark, cell, &placement.symmetries);
        if (placement.on == TTT_NO_NODE) {
            char point[3] = "";

            if (cell != TTT_PASS)
                put_point(merged->game,
                          image_of(merged->game, first_of(placement.symmetries), cell), point);
            placement.on = must(ttt_record_add_node(merged->record, parent.on));
            must(ttt_record_set_property(merged->record, placement.on, mark == TTT_X ? "B" : "W",
                                         point));
        }
    }
    return placement;
}

/* ---- The walk -------------------------------------------------------------------------------- */

/* Editors write blank names. Rules are no tag, unless they name an opening rule too. */
static bool has_tags(const ttt_record *record, int node)
{
    char *keys = need(node_keys(record, node)), *rest = keys;
    bool found = false;

    for (const char *key; !found && (key = strtok_r(rest, " ", &rest));) {
        char start[32] = "";

        ttt_record_property(record, node, key, 0, start, sizeof start);
        found = is_among(key, tag_keys) && start[strspn(start, " ")] &&
                (strcmp(key, "RU") != 0 || ttt_opening_parse_rule(start) > 0);
    }
    free(keys);
    return found;
}

/* Tags speak of the main line below them, so they get a node of their own at its end. */
static void place_tags(struct merged_tree *merged, const ttt_record *from, struct placement leaf)
{
    struct placement tags = {leaf.node, TTT_NO_NODE, 1};

    for (int below = TTT_NO_NODE; tags.node && ttt_record_child(from, tags.node) == below;
         below = tags.node, tags.node = ttt_record_parent(from, tags.node)) {
        if (!tags.on && has_tags(from, tags.node))
            tags.on = must(ttt_record_add_node(merged->record, leaf.on));
        if (tags.on)
            copy_properties(merged, from, tags, tag_keys);
    }
    if (tags.on)
        drop_if_duplicate(merged->record, tags.on, tag_keys);
}

void merge_tree(struct merged_tree *merged, const ttt_record *from, int root)
{
    size_t capacity = 64, depth = 0;
    struct placement *path = need(malloc(capacity * sizeof *path));

    path[0] = (struct placement){TTT_NO_NODE, merged->root,
                                 merged->folds ? symmetries_of(merged->game) : 1};
    for (int node = root; node;) {
        if (++depth == capacity)
            path = need(realloc(path, (capacity *= 2) * sizeof *path));
        path[depth] = place_node(merged, from, node, path[depth - 1]);
        node = ttt_record_child(from, node);
        if (!node)
            place_tags(merged, from, path[depth]);
        /* Labels wait for the children, whose way round they take. */
        for (; !node && depth > 0; depth--) {
            copy_properties(merged, from, path[depth], NULL);
            node = depth > 1 ? ttt_record_sibling(from, path[depth].node) : TTT_NO_NODE;
        }
    }
    free(path);
}
