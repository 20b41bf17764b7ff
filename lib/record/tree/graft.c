#include "graft.h"

#include "meaning.h"
#include "text.h"

struct branch_size {
    int nodes;
    size_t bytes;
    bool is_ascii;
};

static struct branch_size measure_branch(const struct ttt_store *store, int32_t top)
{
    struct branch_size size = {.is_ascii = true};
    for (int32_t node = top; node; node = ttt_next_node(store, node, top)) {
        size.nodes++;
        size.bytes += ttt_bytes_of_node(store, node);
        for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);)
            size.is_ascii = size.is_ascii && ttt_is_ascii(p.value.at, p.value.end);
    }
    return size;
}

/* A branch that becomes a tree takes its heading along, though not its root's properties. */
static int32_t graft_top(struct ttt_store *store, int32_t parent, const struct ttt_heading *source,
                         struct ttt_place place, struct ttt_report *report)
{
    if (!parent) {
        int32_t root = ttt_add_tree(store, source->format, place, report);
        *ttt_heading_of(store, root) = *source;
        ttt_heading_of(store, root)->root = root;
        return root;
    }
    struct ttt_heading *heading = ttt_heading_of(store, parent);
    heading->has_inner_tags = true;
    if (source->columns_used > 0 && !heading->list_height)
        ttt_widen_to(heading,
                     (struct ttt_point){
                         source->columns_used - 1,
                         (source->list_height ? source->list_height : source->rows_used) - 1});
    return ttt_add_node(store, parent, ttt_last_child(store, parent), place, report);
}

int ttt_graft(struct ttt_store *store, int32_t parent, const struct ttt_store *from, int32_t top,
              struct ttt_report *report)
{
    const struct ttt_heading *source = ttt_heading_of(from, top);
    struct branch_size size = measure_branch(from, top);
    if (parent && !size.is_ascii && ttt_heading_of(store, parent)->charset != source->charset)
        return ttt_refuse(report, TTT_E_UNSUPPORTED, TTT_NOWHERE,
                          "the branch's text is in another charset than the tree's");
    int error = ttt_reserve_nodes(store, size.nodes, !parent, TTT_NOWHERE, report);
    if (!error)
        error = ttt_reserve_bytes(store, size.bytes, report);
    if (error)
        return error;

    int32_t first = graft_top(store, parent, source, ttt_place_of(from, top), report);
    for (int32_t node = top, copy = first;;) {
        ttt_copy_properties(store, copy, from, node);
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
