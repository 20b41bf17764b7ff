#include "store.h"

#include <limits.h>

#include "../../base/alloc.h"

void *ttt_with_room(void *items, size_t item_size, struct ttt_extent *extent, int more)
{
    if (more <= extent->capacity - extent->count)
        return items;
    int64_t capacity = (int64_t)extent->count + extent->count / 2 + more + 16;
    if (capacity > INT_MAX || (size_t)capacity > SIZE_MAX / item_size)
        return NULL;
    items = TTT_REALLOC(items, (size_t)capacity * item_size);
    if (items)
        extent->capacity = (int)capacity;
    return items;
}

void ttt_store_free(struct ttt_store *store)
{
    TTT_FREE(store->nodes);
    TTT_FREE(store->trees);
    TTT_FREE(store->pool);
    TTT_FREE(store->leaves);
    TTT_FREE(store->path);
}

int ttt_store_finish(struct ttt_store *store)
{
    ttt_list_leaves(store);
    void *nodes = TTT_REALLOC(store->nodes, (size_t)store->node.count * sizeof *store->nodes);
    if (!nodes)
        return TTT_E_MEMORY;
    store->nodes = nodes;
    store->node.capacity = store->node.count;
    return TTT_OK;
}

/* ---- Growing ---- */

static int reserve_tree(struct ttt_store *store, struct ttt_place place, struct ttt_report *report)
{
    if (store->spare_tree)
        return TTT_OK;
    if (store->tree.count == TTT_MOST_TREES)
        return ttt_refuse(report, TTT_E_LIMIT, place, "there are more than %d trees",
                          TTT_MOST_TREES);
    void *trees = ttt_with_room(store->trees, sizeof *store->trees, &store->tree, 1);
    if (!trees)
        return TTT_E_MEMORY;
    store->trees = trees;
    return TTT_OK;
}

int ttt_reserve_nodes(struct ttt_store *store, int count, bool has_root, struct ttt_place place,
                      struct ttt_report *report)
{
    if (store->node.count - 1 - store->spare_nodes + count > TTT_MOST_NODES)
        return ttt_refuse(report, TTT_E_LIMIT, place, "there are more than %d nodes",
                          TTT_MOST_NODES);
    bool is_first = store->node.count == 0;
    void *nodes = ttt_with_room(store->nodes, sizeof *store->nodes, &store->node,
                                count + is_first - store->spare_nodes);
    if (!nodes)
        return TTT_E_MEMORY;
    store->nodes = nodes;
    if (is_first)
        store->nodes[store->node.count++] = (struct ttt_node){.tree = -1};

    struct ttt_extent all = {store->games, store->leaf.capacity};
    void *leaves = ttt_with_room(store->leaves, sizeof *store->leaves, &all, count);
    if (!leaves)
        return TTT_E_MEMORY;
    store->leaves = leaves;
    store->leaf.capacity = all.capacity;
    return has_root ? reserve_tree(store, place, report) : TTT_OK;
}

static int32_t *link_after(struct ttt_store *store, int32_t parent, int32_t after)
{
    return after ? &store->nodes[after].sibling : &store->nodes[parent].child;
}

static void attach_node(struct ttt_store *store, int32_t node, int32_t after)
{
    int32_t *link = link_after(store, store->nodes[node].parent, after);
    store->nodes[node].sibling = *link;
    *link = node;
    if (!store->nodes[node].parent && after == store->last_root)
        store->last_root = node;
}

static int32_t take_node(struct ttt_store *store, int32_t parent, int32_t tree,
                         struct ttt_place place)
{
    int32_t node = store->spare_node;
    if (node) {
        store->spare_node = store->nodes[node].sibling;
        store->spare_nodes--;
    } else {
        node = store->node.count++;
    }
    store->nodes[node] = (struct ttt_node){.parent = parent, .tree = tree};
    ttt_set_place(&store->nodes[node], place);
    return node;
}

int ttt_add_tree(struct ttt_store *store, int format, struct ttt_place place,
                 struct ttt_report *report)
{
    int error = ttt_reserve_nodes(store, 1, true, place, report);
    if (error)
        return error;
    int32_t tree = store->spare_tree ? store->spare_tree - 1 : store->tree.count++;
    if (store->spare_tree)
        store->spare_tree = store->trees[tree].root;
    int32_t root = take_node(store, 0, tree, place);
    store->trees[tree] = (struct ttt_tree){root, TTT_NO_SETTINGS, .format = format};
    attach_node(store, root, store->last_root);
    store->games++;
    return root;
}

/* The known leaves hold good if a change to the tree of `node` comes after them all. */
static void forget_leaves(struct ttt_store *store, int32_t node)
{
    int32_t tree = store->nodes[node].tree;
    if (store->leaf.count > 0 && store->trees[tree].root != store->last_root)
        store->leaf.count = 0;
    while (store->leaf.count > 0 && store->nodes[store->leaves[store->leaf.count - 1]].tree == tree)
        store->leaf.count--;
}

int ttt_add_node(struct ttt_store *store, int32_t parent, int32_t after, struct ttt_place place,
                 struct ttt_report *report)
{
    int error = ttt_reserve_nodes(store, 1, false, place, report);
    if (error)
        return error;
    forget_leaves(store, parent);
    store->games += store->nodes[parent].child != 0;
    int32_t node = take_node(store, parent, store->nodes[parent].tree, place);
    attach_node(store, node, after);
    return node;
}

/* ---- Pruning and ordering ---- */

/* Returns the node's rank among its siblings. */
static int detach_node(struct ttt_store *store, int32_t node)
{
    int32_t parent = store->nodes[node].parent, before = 0;
    int rank = 0;
    for (; *link_after(store, parent, before) != node; rank++)
        before = *link_after(store, parent, before);
    *link_after(store, parent, before) = store->nodes[node].sibling;
    if (node == store->last_root)
        store->last_root = before;
    return rank;
}

static void shorten_path(struct ttt_store *store, int32_t last)
{
    while (store->on_path.count > 0 && store->path[store->on_path.count - 1] != last)
        store->nodes[store->path[--store->on_path.count]].is_on_path = false;
}

void ttt_remove_branch(struct ttt_store *store, int32_t top)
{
    struct ttt_node *nodes = store->nodes;
    int32_t above = nodes[top].parent;
    forget_leaves(store, top);
    shorten_path(store, 0);
    detach_node(store, top);
    for (int32_t node = top; node; node = ttt_next_node(store, node, top))
        store->games -= !nodes[node].child;
    if (above) {
        store->games += !nodes[above].child;
    } else {
        ttt_tree_of(store, top)->root = store->spare_tree;
        store->spare_tree = nodes[top].tree + 1;
    }
    for (int32_t node = top; node != above; node = nodes[node].parent) {
        node = ttt_main_leaf(store, node);
        if (node != top)
            nodes[nodes[node].parent].child = nodes[node].sibling;
        nodes[node].tree = -1;
        nodes[node].sibling = store->spare_node;
        store->spare_node = node;
        store->spare_nodes++;
    }
}

int ttt_reorder_node(struct ttt_store *store, int32_t node, int rank)
{
    int32_t parent = store->nodes[node].parent, after = 0;
    for (int i = 0; i < rank; i++) {
        after = *link_after(store, parent, after);
        if (after == node)
            after = store->nodes[node].sibling;
        if (!after)
            return TTT_E_ARGUMENT;
    }
    store->leaf.count = 0;
    int old_rank = detach_node(store, node);
    attach_node(store, node, after);
    return old_rank;
}

/* ---- Walking ---- */

struct ttt_point ttt_used_by_all(const struct ttt_store *store)
{
    struct ttt_point used = {0, 0};
    for (int32_t root = ttt_first_root(store); root; root = store->nodes[root].sibling) {
        const struct ttt_tree *tree = ttt_tree_of(store, root);
        used.column = tree->columns_used > used.column ? tree->columns_used : used.column;
        used.row = tree->rows_used > used.row ? tree->rows_used : used.row;
    }
    return used;
}

int32_t ttt_last_child(const struct ttt_store *store, int32_t parent)
{
    int32_t child = store->nodes[parent].child;
    while (child && store->nodes[child].sibling)
        child = store->nodes[child].sibling;
    return child;
}

int32_t ttt_next_node(const struct ttt_store *store, int32_t node, int32_t top)
{
    if (store->nodes[node].child)
        return store->nodes[node].child;
    for (; node != top; node = store->nodes[node].parent)
        if (store->nodes[node].sibling)
            return store->nodes[node].sibling;
    return 0;
}

int32_t ttt_main_leaf(const struct ttt_store *store, int32_t node)
{
    while (store->nodes[node].child)
        node = store->nodes[node].child;
    return node;
}

static int32_t leaf_after(const struct ttt_store *store, int32_t leaf)
{
    return ttt_main_leaf(store, ttt_next_node(store, leaf, 0));
}

static int32_t last_known_leaf(const struct ttt_store *store)
{
    return store->leaf.count > 0 ? store->leaves[store->leaf.count - 1] : 0;
}

int32_t ttt_leaf_of_game(const struct ttt_store *store, int index)
{
    if (index < store->leaf.count)
        return store->leaves[index];
    int32_t leaf = last_known_leaf(store);
    for (int i = store->leaf.count; i <= index; i++)
        leaf = leaf_after(store, leaf);
    return leaf;
}

void ttt_list_leaves(struct ttt_store *store)
{
    for (; store->leaf.count < store->games; store->leaf.count++)
        store->leaves[store->leaf.count] = leaf_after(store, last_known_leaf(store));
}

int ttt_follow(struct ttt_store *store, int32_t node)
{
    int32_t shared = node;
    int fresh = 0;
    for (; shared && !store->nodes[shared].is_on_path; fresh++)
        shared = store->nodes[shared].parent;
    shorten_path(store, shared);
    void *path = ttt_with_room(store->path, sizeof *store->path, &store->on_path, fresh);
    if (!path)
        return TTT_E_MEMORY;
    store->path = path;
    store->on_path.count += fresh;
    for (int depth = store->on_path.count; node != shared; node = store->nodes[node].parent) {
        store->path[--depth] = node;
        store->nodes[node].is_on_path = true;
    }
    return store->on_path.count;
}
