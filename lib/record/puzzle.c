/* Finding the puzzles in a record. The private property KP holds a puzzle's plies. */
#include "../rules/rules.h"
#include "handle.h"
#include "tree/property.h"

/* Release 1.1 wrote only a set-up with a comment such as "X to play and win in 3." */
static int plies_in_comment(const struct ttt_store *store, int32_t node)
{
    struct ttt_property comment = ttt_properties_of(store, node);
    if (!ttt_has_property(store, node, "PL") || !ttt_next_value(&comment, "C"))
        return 0;
    bool is_x = ttt_accept(&comment.value, "x");
    if (!(is_x || ttt_accept(&comment.value, "o")) ||
        !ttt_accept(&comment.value, " to play and win in "))
        return 0;
    int moves = ttt_take_number(&comment.value), rules = ttt_tree_of(store, node)->settings.rules;
    bool awaits_reply = is_x && rules != TTT_UNSTATED && ttt_rules_give_reply(rules);
    return moves <= TTT_MAX_CELLS && ttt_accept(&comment.value, ".") ? 2 * moves - !awaits_reply
                                                                     : 0;
}

static int puzzle_plies_at(const struct ttt_store *store, int32_t node)
{
    struct ttt_property p = ttt_properties_of(store, node);
    int plies = 0;
    if (ttt_next_value(&p, "KP")) {
        p.value = ttt_trimmed(p.value);
        plies = ttt_take_number(&p.value);
        plies = ttt_is_empty(p.value) ? plies : 0;
    } else {
        plies = plies_in_comment(store, node);
    }
    return store->nodes[node].child && plies > 0 && plies <= TTT_MAX_CELLS ? plies : 0;
}

int ttt_record_puzzle(const ttt_record *record, int node)
{
    return ttt_has_node(record, node) ? puzzle_plies_at(&record->store, node) : TTT_E_ARGUMENT;
}

int ttt_record_next_puzzle(const ttt_record *record, int node)
{
    if (!ttt_has_node_or_none(record, node))
        return TTT_E_ARGUMENT;
    const struct ttt_store *store = &record->store;
    node = node ? ttt_next_node(store, node, 0) : ttt_first_root(store);
    while (node && !puzzle_plies_at(store, node))
        node = ttt_next_node(store, node, 0);
    return node;
}
