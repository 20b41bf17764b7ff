/* Merging. Each game is laid into a draft, which takes the record's place once it is whole. */
#include "../../base/alloc.h"
#include "../../rules/moves.h"
#include "../handle.h"
#include "../insert.h"
#include "../replay.h"
#include "../tree/defaults.h"
#include "../tree/escape.h"
#include "../tree/game_settings.h"
#include "../tree/graft.h"
#include "../tree/steps.h"
#include "annotations.h"
#include "game_info.h"
#include "positions.h"

/* A node on the way from a root to the game that is being laid. */
struct merge_stop {
    struct ttt_origin origin;
    struct ttt_settings stated;
    int main_from; /* the least depth from which the main line leads here */
};

struct merge_walk {
    struct ttt_draft draft;
    struct ttt_game_info info;
    struct merge_stop *stops;
    struct ttt_extent stop;
    int placed;   /* so many stops have their node in the draft, */
    int32_t root; /* in this tree */
    bool folds;
};

/* ---- One game ---- */

/* Other rules can give a game another winner. Rules that nobody has named stay open. */
static int32_t tree_for_settings(struct ttt_draft *draft, const struct ttt_tree *tree,
                                 struct ttt_settings stated)
{
    struct ttt_settings settings = ttt_usual_settings(tree, stated);
    ttt_begin_name(draft, TTT_NAME_TREE, 0);
    ttt_spell_bytes(draft, &settings, sizeof settings);
    int32_t root = ttt_find_name(draft);
    if (settings.rules == TTT_RULE_FREESTYLE)
        settings.rules = stated.rules;
    if (draft->error)
        return 0;
    if (!root)
        return ttt_claim_name(
            draft,
            ttt_draft_checked(draft, ttt_begin_tree(&draft->store, settings, draft->report)));
    ttt_draft_checked(draft, ttt_state_settings(&draft->store, root, settings, draft->report));
    return root;
}

/* A PSQ file may leave a forfeit to be worked out, which a merged tree could no longer do. */
static const char *implied_result(struct ttt_draft *draft, const struct merge_stop *leaf)
{
    const struct ttt_store *from = leaf->origin.from;
    const struct ttt_tree *tree = ttt_tree_of(from, leaf->origin.node);
    if (!tree->psq.verdict || ttt_stated_result(from, leaf->origin.node).ending != TTT_END_NONE)
        return NULL;
    struct ttt_store line = {0};
    struct ttt_report remarks = {0};
    struct ttt_replay replay = {&line, ttt_graft_line(&line, from, leaf->origin.node, &remarks),
                                .game = ttt_game_create()};
    int result = replay.node > 0 && replay.game
                     ? ttt_replay(replay, ttt_usual_settings(tree, leaf->stated), &remarks)
                     : TTT_E_MEMORY;
    bool is_forfeit = result >= 0 && ttt_game_ending(replay.game) == TTT_END_FORFEIT;
    const char *text = is_forfeit ? ttt_result_text(ttt_result_of(replay.game)) : NULL;
    ttt_draft_checked(draft, result == TTT_E_MEMORY ? result : TTT_OK);
    ttt_game_destroy(replay.game);
    ttt_store_free(&line);
    return text;
}

/* Returns the node that ends a game whose moves lead to `on`. Its tags are the loose values. */
static int32_t end_merged_game(struct ttt_draft *draft, int32_t on, bool needs_node, int32_t fresh)
{
    const struct ttt_loose_value *tags = draft->values;
    int count = draft->value.count;
    if (!(draft->flags & TTT_MERGE_UNIQUE)) {
        if (count == 0 && !needs_node && on >= fresh)
            return on;
        on = ttt_add_draft_child(draft, on, fresh);
    } else if (count > 0) {
        ttt_begin_name(draft, TTT_NAME_END, on);
        for (int i = 0; i < count; i++)
            ttt_spell_value(draft, tags[i].key, tags[i].value);
        if (ttt_find_name(draft))
            return ttt_find_name(draft);
        on = ttt_claim_name(draft, ttt_add_draft_child(draft, on, fresh));
    }
    for (int i = 0; i < count; i++)
        ttt_draft_value(draft, on, tags[i].key, false, tags[i].value);
    return on;
}

/* Lays the game that ends at the last stop. The nodes that it shares with the one before stay. */
static void lay_merged_game(struct merge_walk *walk)
{
    struct ttt_draft *draft = &walk->draft;
    struct merge_stop *leaf = &walk->stops[walk->stop.count - 1];
    const struct ttt_store *from = leaf->origin.from;
    const struct ttt_tree *tree = ttt_tree_of(from, leaf->origin.node);
    int32_t fresh = draft->store.node.count, root = tree_for_settings(draft, tree, leaf->stated);
    if (draft->error)
        return;
    struct ttt_settings settings = ttt_usual_settings(tree, leaf->stated);
    int symmetries = ttt_position_symmetries(&(struct ttt_position){
        .board = {.width = settings.width, .height = settings.height}, .rules = settings.rules});
    walk->placed = root == walk->root ? walk->placed : 0;
    walk->root = root;

    struct ttt_origin above = {.on = root, .symmetries = walk->folds ? (1U << symmetries) - 1 : 1};
    for (; walk->placed < walk->stop.count && !draft->error; walk->placed++) {
        struct ttt_origin *origin = &walk->stops[walk->placed].origin;
        above = walk->placed > 0 ? walk->stops[walk->placed - 1].origin : above;
        origin->on = above.on;
        origin->symmetries = above.symmetries;
        ttt_place_origin(draft, origin, fresh);
        if (origin != &leaf->origin || origin->on != above.on)
            ttt_keep_annotations(draft, *origin);
    }
    /* A last node with no move is about its game, not about the position. */
    struct ttt_origin last = leaf->origin;
    bool is_closing = last.on == above.on && ttt_has_annotations(from, last.node);
    ttt_list_game_info(draft, &walk->info, leaf->main_from, settings.rules,
                       implied_result(draft, leaf));
    last.on = end_merged_game(draft, last.on, is_closing, fresh);
    if (is_closing)
        ttt_keep_annotations(draft, last);
}

/* ---- One tree ---- */

static bool has_set_up(const struct ttt_store *from, int32_t node)
{
    struct ttt_step step;
    for (struct ttt_steps steps = ttt_steps_of(from, node); ttt_take_step(&steps, &step);)
        if (ttt_is_setup(&step))
            return true;
    return false;
}

/*
 * Whether a tree can be joined with others. An opening's moves are named in KA, and cannot turn.
 * Nor can a set-up of vanishing, whose ages may follow the cells' order, or of Ultimate.
 */
static bool survey_tree(struct merge_walk *walk, const struct ttt_store *from, int32_t root)
{
    const struct ttt_tree *tree = ttt_tree_of(from, root);
    const char *obstacle = tree->is_unplayable ? "cannot be played" : NULL;
    const int looking_back = TTT_RULE_VANISHING | TTT_RULE_ULTIMATE;
    bool looks_back = ttt_rules_have(tree->settings.rules, looking_back), sets_up = false;
    walk->folds = walk->draft.flags & TTT_MERGE_FOLD;
    for (int32_t node = root; node && !obstacle; node = ttt_next_node(from, node, root)) {
        struct ttt_report refusal;
        if (!from->nodes[node].properties)
            continue;
        walk->folds = walk->folds && !ttt_has_property(from, node, "KA");
        struct ttt_settings stated = TTT_NO_SETTINGS;
        if (tree->has_inner_tags && ttt_apply_settings(&stated, from, node, &refusal))
            obstacle = "cannot be played";
        looks_back |= ttt_rules_have(stated.rules, looking_back);
        sets_up = sets_up || (walk->folds && has_set_up(from, node));
        if (tree->charset.state != TTT_CHARSET_UTF8 &&
            !ttt_is_plain_node(from, node, &tree->charset))
            obstacle = "is not in UTF-8";
    }
    walk->folds = walk->folds && !(looks_back && sets_up);
    if (obstacle)
        ttt_remark(walk->draft.report, TTT_NOWHERE, "a tree that %s was kept apart", obstacle);
    return !obstacle;
}

static void enter_merge_stop(struct merge_walk *walk, const struct ttt_store *from, int32_t node)
{
    const struct ttt_tree *tree = ttt_tree_of(from, node);
    int32_t parent = from->nodes[node].parent;
    int depth = walk->stop.count;
    while (depth > 0 && (!parent || walk->stops[depth - 1].origin.node != parent))
        depth--;
    walk->stop.count = depth;
    walk->placed = walk->placed < depth ? walk->placed : depth;

    struct merge_stop stop = {{from, .node = node}, tree->settings, depth};
    if (depth > 0) {
        struct ttt_report refusal;
        stop.stated = walk->stops[depth - 1].stated;
        if (tree->has_inner_tags)
            ttt_apply_settings(&stop.stated, from, node, &refusal);
        if (from->nodes[parent].child == node)
            stop.main_from = walk->stops[depth - 1].main_from;
    }
    ttt_enter_game_info(&walk->draft, &walk->info, from, node, depth);
    walk->stops = ttt_draft_room(&walk->draft, walk->stops, sizeof stop, &walk->stop, 1);
    if (!walk->draft.error)
        walk->stops[walk->stop.count++] = stop;
}

static void lay_merged_trees(struct merge_walk *walk, const struct ttt_store *from)
{
    struct ttt_draft *draft = &walk->draft;
    for (int32_t root = ttt_first_root(from); root && !draft->error;
         root = from->nodes[root].sibling) {
        if (!survey_tree(walk, from, root)) {
            ttt_draft_checked(draft, ttt_graft_as_tree(&draft->store, from, root, draft->report));
            continue;
        }
        for (int32_t node = root; node && !draft->error; node = ttt_next_node(from, node, root)) {
            enter_merge_stop(walk, from, node);
            if (!from->nodes[node].child && !draft->error)
                lay_merged_game(walk);
        }
    }
}

/* ---- The record ---- */

/* A record that can undo takes the draft by ordinary edits. Any other changes places with it. */
static int adopt_draft(struct ttt_store *store, struct ttt_store *draft, struct ttt_report *report)
{
    if (!store->journal) {
        struct ttt_store old = *store;
        *store = *draft;
        *draft = old;
        return TTT_OK;
    }
    int error = ttt_reserve_nodes(store, draft->node.count, draft->tree.count, TTT_NOWHERE, report);
    if (!error)
        error = ttt_reserve_bytes(store, (size_t)draft->pooled.count, report);
    while (!error && store->games > 0)
        ttt_prune(store, ttt_first_root(store));
    for (int32_t root = ttt_first_root(draft); root && !error; root = draft->nodes[root].sibling)
        ttt_graft_as_tree(store, draft, root, report);
    return error;
}

int ttt_record_merge(ttt_record *record, const ttt_record *from, int flags)
{
    if (!record || from == record)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "a record cannot be merged into itself");
    if (flags & ~(TTT_MERGE_FOLD | TTT_MERGE_UNIQUE))
        return ttt_refuse_call(record, TTT_E_UNSUPPORTED, "there is no such flag");
    struct merge_walk walk = {{.report = ttt_new_report(record), .flags = flags}, .root = 0};
    lay_merged_trees(&walk, &record->store);
    if (from)
        lay_merged_trees(&walk, &from->store);
    ttt_join_annotations(&walk.draft);
    int error = walk.draft.error;
    if (!error)
        error = adopt_draft(&record->store, &walk.draft.store, &record->report);
    ttt_draft_free(&walk.draft);
    ttt_game_info_free(&walk.info);
    TTT_FREE(walk.stops);
    return error ? ttt_reported(record, error) : record->store.games;
}
