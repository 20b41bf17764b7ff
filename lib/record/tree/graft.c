#include "graft.h"

#include "../../base/alloc.h"
#include "escape.h"
#include "game_settings.h"
#include "markup.h"

struct branch_size {
    int nodes;
    size_t bytes;
    bool is_ascii;
    int top_row; /* of a list's moves and markup */
};

static struct branch_size measure_branch(const struct ttt_store *store, int32_t top)
{
    const struct ttt_tree *tree = ttt_tree_of(store, top);
    struct branch_size size = {.is_ascii = true, .top_row = TTT_MAX_SIDE};
    for (int32_t node = top; node; node = ttt_next_node(store, node, top)) {
        const struct ttt_node *own = &store->nodes[node];
        size.nodes++;
        size.bytes += ttt_bytes_of_node(store, node);
        if (own->mark && !own->is_pass && (int)own->row < size.top_row)
            size.top_row = own->row;
        int marked_row = tree->list_height ? ttt_top_marked_row(store, node) : TTT_MAX_SIDE;
        size.top_row = marked_row < size.top_row ? marked_row : size.top_row;
        size.is_ascii &= ttt_is_plain_node(store, node, &tree->charset);
    }
    return size;
}

static void copy_node(struct ttt_store *store, int32_t copy, const struct ttt_store *from,
                      int32_t node)
{
    const struct ttt_node *own = &from->nodes[node];
    ttt_set_move(store, copy, own->mark,
                 own->is_pass ? NULL : &(struct ttt_point){own->column, own->row});
    ttt_copy_properties(store, copy, from, node);
}

/* Fills `first`, and adds all that lies below `top`. A list's moves go down by `shift` rows. */
static int32_t copy_branch(struct ttt_store *store, int32_t first, const struct ttt_store *from,
                           int32_t top, int shift, struct ttt_report *report)
{
    for (int32_t node = top, copy = first;;) {
        copy_node(store, copy, from, node);
        ttt_shift_rows(store, copy, ttt_tree_of(from, top)->list_height, shift);
        int32_t next = ttt_next_node(from, node, top), after = 0;
        if (!next)
            return first;
        for (; node != from->nodes[next].parent; node = from->nodes[node].parent) {
            after = copy;
            copy = store->nodes[copy].parent;
        }
        copy = ttt_add_node(store, copy, after, ttt_place_of(from, next), report);
        node = next;
    }
}

/* Below the root, the nearest node that states a setting counts. */
static struct ttt_settings settings_at(const struct ttt_store *store, int32_t node)
{
    const struct ttt_tree *tree = ttt_tree_of(store, node);
    struct ttt_settings nearest = TTT_NO_SETTINGS;
    for (; tree->has_inner_tags && node != tree->root; node = store->nodes[node].parent) {
        struct ttt_settings own = TTT_NO_SETTINGS;
        struct ttt_report unused;
        ttt_apply_settings(&own, store, node, &unused);
        nearest = ttt_settings_or(nearest, own);
    }
    nearest.width = TTT_UNSTATED; /* a size holds for the whole tree, wherever it is stated */
    return ttt_settings_or(nearest, tree->settings);
}

/* Makes room for `size`, and begins a tree like that of `top`. Returns its root. */
static int begin_copy(struct ttt_store *store, const struct ttt_store *from, int32_t top,
                      struct branch_size size, struct ttt_report *report)
{
    int error = ttt_reserve_nodes(store, size.nodes, 1, TTT_NOWHERE, report);
    if (!error)
        error = ttt_reserve_bytes(store, size.bytes, report);
    if (error)
        return error;
    const struct ttt_tree *source = ttt_tree_of(from, top);
    int32_t root = ttt_add_tree(store, source->format, ttt_place_of(from, top), report);
    struct ttt_tree *tree = ttt_edit_tree(store, root);
    *tree = *source;
    tree->root = root;
    tree->settings = settings_at(from, top);
    tree->is_branch |= top != source->root;
    return root;
}

int ttt_graft_as_tree(struct ttt_store *store, const struct ttt_store *from, int32_t top,
                      struct ttt_report *report)
{
    int root = begin_copy(store, from, top, measure_branch(from, top), report);
    return root < 0 ? root : copy_branch(store, root, from, top, 0, report);
}

int ttt_graft_line(struct ttt_store *store, const struct ttt_store *from, int32_t last,
                   struct ttt_report *report)
{
    struct branch_size size = {1, .bytes = ttt_bytes_of_node(from, last)};
    for (int32_t node = last; (node = from->nodes[node].parent); size.nodes++)
        size.bytes += ttt_bytes_of_node(from, node);
    int32_t *line = TTT_CALLOC((size_t)size.nodes, sizeof *line);
    if (!line)
        return TTT_E_MEMORY;

    /* A result holds for the main line below it. */
    int first_with_result = size.nodes;
    for (int32_t depth = size.nodes - 1, node = last, below = 0; depth >= 0; depth--) {
        if (first_with_result == depth + 1 && from->nodes[node].child == below)
            first_with_result = depth;
        line[depth] = below = node;
        node = from->nodes[node].parent;
    }
    int copy = begin_copy(store, from, line[0], size, report);
    for (int depth = 0; copy > 0 && depth < size.nodes; depth++) {
        if (depth > 0)
            copy = ttt_add_node(store, copy, 0, ttt_place_of(from, line[depth]), report);
        copy_node(store, copy, from, line[depth]);
        if (depth < first_with_result)
            ttt_remove_property(store, copy, "RE");
    }
    TTT_FREE(line);
    return copy;
}

/* The `board` of a tree that states no size grows to hold the branch's. */
static struct ttt_settings shared_board(const struct ttt_tree *tree, const struct ttt_tree *source,
                                        struct ttt_settings board)
{
    int width = source->list_height ? source->list_width : source->settings.width;
    int height = source->list_height ? source->list_height : source->settings.height;
    bool is_open = tree->settings.width == TTT_UNSTATED;
    return (struct ttt_settings){is_open && width > board.width ? width : board.width,
                                 is_open && height > board.height ? height : board.height,
                                 TTT_UNSTATED, TTT_UNSTATED};
}

/* A list keeps its size open only for moves that are stored as its own are. */
static void fit_board_to_branch(struct ttt_store *store, struct ttt_tree *tree,
                                const struct ttt_tree *source, struct ttt_settings board,
                                struct ttt_report *report)
{
    bool is_alike =
        tree->list_height == source->list_height && tree->list_width == source->list_width;
    if (tree->list_height && !is_alike)
        ttt_state_settings(store, tree->root, board, report);
    int rows = source->list_height && !tree->list_height ? board.height : source->rows_used;
    ttt_widen_to(tree, (struct ttt_point){source->columns_used - 1, rows - 1});
}

int ttt_graft(struct ttt_store *store, int32_t parent, struct ttt_settings board,
              const struct ttt_store *from, int32_t top, struct ttt_report *report)
{
    const struct ttt_tree *tree = ttt_tree_of(store, parent);
    const struct ttt_tree *source = ttt_tree_of(from, top);
    struct branch_size size = measure_branch(from, top);
    if (!size.is_ascii && !ttt_charsets_match(&tree->charset, &source->charset))
        return ttt_refuse(report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "the branch's text is in another charset than the tree's");
    board = shared_board(tree, source, board);
    int shift = ttt_row_on(source, (struct ttt_point){0, 0}, board.height);
    if (size.top_row + shift < 0)
        return ttt_refuse(report, TTT_E_OFF_BOARD, TTT_NOWHERE, "the moves need a board of %d rows",
                          source->list_height - size.top_row);
    bool declares = !size.is_ascii && ttt_lacks_utf8_label(store, tree->root) &&
                    ttt_has_property(store, tree->root, "CA");
    if (tree->list_height || declares)
        size.bytes += 3 * (ttt_bytes_of_node(store, tree->root) + TTT_ROOT_BYTES);
    int error = ttt_reserve_nodes(store, size.nodes, 0, TTT_NOWHERE, report);
    if (!error)
        error = ttt_reserve_bytes(store, size.bytes, report);
    if (error)
        return error;

    ttt_edit_tree(store, parent)->has_inner_tags = true;
    if (declares)
        ttt_put_string(store, tree->root, "CA", "UTF-8", report);
    if (source->columns_used > 0)
        fit_board_to_branch(store, ttt_edit_tree(store, parent), source, board, report);
    int32_t first =
        ttt_add_node(store, parent, ttt_last_child(store, parent), ttt_place_of(from, top), report);
    return copy_branch(store, first, from, top, shift, report);
}
