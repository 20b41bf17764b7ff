#include "store.h"

#include <limits.h>

#include "../../base/alloc.h"
#include "numbering.h"

void *ttt_with_room(void *items, size_t item_size, struct ttt_extent *extent, int more)
{
    if (more <= extent->capacity - extent->count)
        return items;
    /* By half of the old capacity: a caller may ask for ever more without using any of it. */
    int64_t capacity = (int64_t)extent->count + more + extent->capacity / 2 + 16;
    if (capacity > INT_MAX || (size_t)capacity > SIZE_MAX / item_size)
        return NULL;
    items = TTT_REALLOC(items, (size_t)capacity * item_size);
    if (items)
        extent->capacity = (int)capacity;
    return items;
}

void ttt_journal_free(struct ttt_journal *journal)
{
    if (journal) {
        TTT_FREE(journal->steps);
        TTT_FREE(journal->copies);
        TTT_FREE(journal->is_copied);
    }
    TTT_FREE(journal);
}

void ttt_store_free(struct ttt_store *store)
{
    TTT_FREE(store->nodes);
    TTT_FREE(store->trees);
    TTT_FREE(store->pool);
    TTT_FREE(store->slots);
    ttt_journal_free(store->journal);
    TTT_FREE(store->path);
}

int ttt_store_finish(struct ttt_store *store)
{
    for (int32_t node = 0; (node = ttt_next_node(store, node, 0));)
        if (!store->nodes[node].child)
            ttt_number_next_leaf(store, node);
    ttt_number_next_leaf(store, 0);
    store->is_reading = false;
    void *nodes = TTT_REALLOC(store->nodes, (size_t)store->node.count * sizeof *store->nodes);
    if (!nodes)
        return TTT_E_MEMORY;
    store->nodes = nodes;
    store->node.capacity = store->node.count;
    void *slots = TTT_REALLOC(store->slots, (size_t)store->slot.count * sizeof *store->slots);
    if (!slots)
        return TTT_E_MEMORY;
    store->slots = slots;
    store->slot.capacity = store->slot.count;
    return TTT_OK;
}

/* ---- Growing ---- */

static int reserve_trees(struct ttt_store *store, int count, struct ttt_place place,
                         struct ttt_report *report)
{
    if (count == 0 || (count == 1 && store->spare_tree))
        return TTT_OK;
    if (store->tree.count + count > TTT_MOST_TREES)
        return ttt_refuse(report, TTT_E_LIMIT, place, "there are more than %d trees",
                          TTT_MOST_TREES);
    void *trees = ttt_with_room(store->trees, sizeof *store->trees, &store->tree, count);
    if (!trees)
        return TTT_E_MEMORY;
    store->trees = trees;
    return TTT_OK;
}

int ttt_reserve_nodes(struct ttt_store *store, int count, int roots, struct ttt_place place,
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

    void *slots = ttt_with_room(store->slots, sizeof *store->slots, &store->slot,
                                1 + store->games + count - store->slot.count);
    if (!slots)
        return TTT_E_MEMORY;
    store->slots = slots;
    if (store->slot.count == 0)
        store->slots[store->slot.count++] = (struct ttt_slot){0};
    return reserve_trees(store, roots, place, report);
}

static int32_t sibling_after(const struct ttt_store *store, int32_t parent, int32_t after)
{
    return after ? store->nodes[after].sibling : store->nodes[parent].child;
}

static int32_t sibling_before(const struct ttt_store *store, int32_t node)
{
    const struct ttt_node *own = &store->nodes[node];
    return store->nodes[own->parent].child == node ? 0 : own->previous;
}

static inline void attach_node(struct ttt_store *store, int32_t node, int32_t after)
{
    struct ttt_node *own = ttt_edit_node(store, node);
    int32_t first = store->nodes[own->parent].child;
    own->sibling = sibling_after(store, own->parent, after);
    own->previous = node;
    if (after)
        ttt_edit_node(store, after)->sibling = node;
    else
        ttt_edit_node(store, own->parent)->child = node;
    if (first) {
        struct ttt_node *next = ttt_edit_node(store, own->sibling ? own->sibling : first);
        own->previous = next->previous;
        next->previous = node;
    }
}

/* How many games come before the place after `after`, among the children that `parent` has. */
static int games_before(const struct ttt_store *store, int32_t parent, int32_t after)
{
    if (!after)
        return parent ? ttt_game_of_leaf(store, ttt_main_leaf(store, parent)) : 0;
    while (store->nodes[after].child)
        after = ttt_last_child(store, after);
    return ttt_game_of_leaf(store, after) + 1;
}

static inline int32_t take_node(struct ttt_store *store, int32_t parent, int32_t tree,
                                struct ttt_place place)
{
    int32_t node = store->spare_node;
    if (node) {
        store->spare_node = store->nodes[node].sibling;
        store->spare_nodes--;
    } else {
        node = store->node.count++;
    }
    *ttt_edit_node(store, node) = (struct ttt_node){.parent = parent, .tree = tree};
    ttt_set_place(&store->nodes[node], place);
    if (store->journal)
        store->journal->steps[store->journal->done - 1].last_added = node;
    return node;
}

int ttt_add_tree(struct ttt_store *store, int format, struct ttt_place place,
                 struct ttt_report *report)
{
    int error = ttt_reserve_nodes(store, 1, 1, place, report);
    if (error)
        return error;
    int32_t tree = store->spare_tree ? store->spare_tree - 1 : store->tree.count++;
    if (store->spare_tree)
        store->spare_tree = store->trees[tree].root;
    int32_t root = take_node(store, 0, tree, place);
    *ttt_edit_tree(store, root) = (struct ttt_tree){root, TTT_NO_SETTINGS, .format = format};
    if (store->is_reading)
        store->games++;
    else
        ttt_number_leaf(store, root, store->games);
    attach_node(store, root, ttt_last_child(store, 0));
    return root;
}

int ttt_add_node(struct ttt_store *store, int32_t parent, int32_t after, struct ttt_place place,
                 struct ttt_report *report)
{
    bool has_room = store->node.count < store->node.capacity &&
                    store->node.count <= TTT_MOST_NODES && store->games + 1 < store->slot.capacity;
    int error = has_room ? TTT_OK : ttt_reserve_nodes(store, 1, 0, place, report);
    if (error)
        return error;
    int32_t node = take_node(store, parent, store->nodes[parent].tree, place);
    if (store->is_reading)
        store->games += store->nodes[parent].child != 0;
    else if (store->nodes[parent].child)
        ttt_number_leaf(store, node, games_before(store, parent, after));
    else
        ttt_move_end_of_game(store, parent, node);
    attach_node(store, node, after);
    return node;
}

/* ---- Pruning and ordering ---- */

static void detach_node(struct ttt_store *store, int32_t node)
{
    const struct ttt_node *own = &store->nodes[node];
    int32_t before = sibling_before(store, node);
    if (before)
        ttt_edit_node(store, before)->sibling = own->sibling;
    else
        ttt_edit_node(store, own->parent)->child = own->sibling;
    int32_t next = own->sibling ? own->sibling : store->nodes[own->parent].child;
    if (next)
        ttt_edit_node(store, next)->previous = own->previous;
}

static void shorten_path(struct ttt_store *store, int32_t last)
{
    while (store->on_path.count > 0 && store->path[store->on_path.count - 1] != last)
        store->nodes[store->path[--store->on_path.count]].is_on_path = false;
}

void ttt_leave_path(struct ttt_store *store)
{
    shorten_path(store, 0);
}

void ttt_remove_branch(struct ttt_store *store, int32_t top)
{
    const struct ttt_node *nodes = store->nodes;
    int32_t above = nodes[top].parent;
    ttt_leave_path(store);
    detach_node(store, top);
    int32_t kept = above && !nodes[above].child ? ttt_main_leaf(store, top) : 0;
    if (kept && !store->is_reading)
        ttt_move_end_of_game(store, kept, above);
    for (int32_t node = top; node; node = ttt_next_node(store, node, top))
        if (store->is_reading)
            store->games -= !nodes[node].child && node != kept;
        else if (!nodes[node].child && node != kept)
            ttt_unnumber_leaf(store, node);
    if (!above) {
        ttt_edit_tree(store, top)->root = store->spare_tree;
        store->spare_tree = nodes[top].tree + 1;
    }
    for (int32_t node = top; node != above; node = nodes[node].parent) {
        node = ttt_main_leaf(store, node);
        struct ttt_node *own = ttt_edit_node(store, node);
        if (node != top)
            ttt_edit_node(store, own->parent)->child = own->sibling;
        own->tree = -1;
        own->sibling = store->spare_node;
        store->spare_node = node;
        store->spare_nodes++;
    }
}

void ttt_move_node(struct ttt_store *store, int32_t node, int32_t after)
{
    int32_t parent = store->nodes[node].parent, before = sibling_before(store, node);
    if (after == before)
        return;
    int first = games_before(store, parent, before), end = games_before(store, parent, node);
    int place = games_before(store, parent, after);
    if (place < first)
        ttt_exchange_games(store, place, first, end);
    else
        ttt_exchange_games(store, first, end, place);
    detach_node(store, node);
    attach_node(store, node, after);
}

int ttt_reorder_node(struct ttt_store *store, int32_t node, int rank)
{
    int32_t parent = store->nodes[node].parent, after = 0;
    for (int i = 0; i < rank; i++) {
        after = sibling_after(store, parent, after);
        if (after == node)
            after = store->nodes[node].sibling;
        if (!after)
            return TTT_E_ARGUMENT;
    }
    int old_rank = 0;
    for (int32_t before = node; (before = sibling_before(store, before));)
        old_rank++;
    ttt_move_node(store, node, after);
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
    return child ? store->nodes[child].previous : 0;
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
