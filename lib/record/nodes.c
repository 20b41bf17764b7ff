/* The public calls that walk a tree and change its shape. Each checks its arguments. */
#include "../match/opening.h"
#include "../rules/rules.h"
#include "handle.h"
#include "insert.h"
#include "replay.h"
#include "tree/defaults.h"
#include "tree/game_settings.h"
#include "tree/graft.h"
#include "tree/numbering.h"
#include "tree/steps.h"
#include "tree/tags.h"

/* ---- Walking ---- */

int ttt_record_leaf(ttt_record *record, int index)
{
    if (!ttt_has_game(record, index))
        return TTT_E_ARGUMENT;
    return ttt_leaf_of_game(&record->store, index);
}

int ttt_record_index(ttt_record *record, int node)
{
    if (!ttt_has_node(record, node))
        return TTT_E_ARGUMENT;
    return ttt_game_of_leaf(&record->store, ttt_main_leaf(&record->store, node));
}

int ttt_record_root(const ttt_record *record, int node)
{
    return ttt_has_node(record, node) ? ttt_tree_of(&record->store, node)->root : TTT_E_ARGUMENT;
}

int ttt_record_parent(const ttt_record *record, int node)
{
    return ttt_has_node(record, node) ? record->store.nodes[node].parent : TTT_E_ARGUMENT;
}

int ttt_record_child(const ttt_record *record, int node)
{
    if (record && node == TTT_NO_NODE)
        return ttt_first_root(&record->store);
    return ttt_has_node(record, node) ? record->store.nodes[node].child : TTT_E_ARGUMENT;
}

int ttt_record_sibling(const ttt_record *record, int node)
{
    return ttt_has_node(record, node) ? record->store.nodes[node].sibling : TTT_E_ARGUMENT;
}

int ttt_record_node_move(const ttt_record *record, int node, const ttt_game *game)
{
    if (!ttt_has_node(record, node) || !game)
        return TTT_E_ARGUMENT;
    struct ttt_step move;
    return ttt_find_move(&record->store, node, &move)
               ? ttt_cell_of_move(ttt_tree_of(&record->store, node), move, game)
               : TTT_E_STATE;
}

/* The stones of the opening rule that the RU of a node's main line names, if it names one. */
static int stones_of_opening_rule(const ttt_record *record, int node)
{
    char name[32];
    int32_t holder = ttt_tag_holder(&record->store, ttt_main_leaf(&record->store, node), "RU");
    int length = ttt_record_property(record, holder, "RU", 0, name, sizeof name);
    int rule = length > 0 ? ttt_opening_parse_rule(name) : TTT_E_UNSUPPORTED, stones = 0;
    if (rule < 0)
        return 0;
    for (const struct ttt_opening_step *step = ttt_opening_rules[rule].steps;
         step->kind != TTT_STEP_OVER; step++)
        stones += step->kind == TTT_STEP_PLACE ? step->count : step->kind == TTT_STEP_PICK;
    return stones;
}

int ttt_record_preset_moves(const ttt_record *record, int node)
{
    if (!ttt_has_node(record, node))
        return TTT_E_ARGUMENT;
    const struct ttt_store *store = &record->store;
    int by_rule = stones_of_opening_rule(record, node);
    node = ttt_main_leaf(store, node);

    /* Going up: the moves so far, those from the opening's last stone on, and the untimed ones. */
    int moves = 0, in_opening = 0, untimed = 0;
    for (bool timed = false, opening = false; node; node = store->nodes[node].parent) {
        struct ttt_step move;
        opening = opening || ttt_has_property(store, node, "KA");
        if (!ttt_find_move(store, node, &move))
            continue;
        bool took_time = ttt_move_milliseconds(store, node) > 0;
        timed = timed || took_time;
        untimed = took_time ? 0 : untimed + timed;
        in_opening += opening;
        moves++;
    }
    if (in_opening > 0 || untimed > 0)
        return in_opening > untimed ? in_opening : untimed;
    return by_rule < moves ? by_rule : moves;
}

/* ---- Games in and out ---- */

static int check_node_and_game(ttt_record *record, int node, const ttt_game *game)
{
    if (!ttt_has_node(record, node))
        return ttt_refuse_node(record);
    return game ? TTT_OK : ttt_refuse_call(record, TTT_E_ARGUMENT, "the game is NULL");
}

int ttt_record_replay_to(ttt_record *record, int node, ttt_game *game)
{
    int error = check_node_and_game(record, node, game);
    if (error)
        return error;
    struct ttt_replay replay = {&record->store, node, game, .is_lenient = true};
    return ttt_reported(record, ttt_replay(replay, ttt_settings_of(game), ttt_new_report(record)));
}

int ttt_record_play(ttt_record *record, int node, ttt_game *game, int cell)
{
    int error = check_node_and_game(record, node, game);
    if (error)
        return error;
    return ttt_reported(record,
                        ttt_insert_move(&record->store, node, game, cell, ttt_new_report(record)));
}

int ttt_record_add_line(ttt_record *record, int node, const ttt_game *game)
{
    int error = check_node_and_game(record, node, game);
    if (error)
        return error;
    if (!ttt_game_is_started(game))
        return ttt_refuse_call(record, TTT_E_NOT_STARTED, ttt_strerror(TTT_E_NOT_STARTED));
    return ttt_reported(record,
                        ttt_insert_line(&record->store, node, game, 0, ttt_new_report(record)));
}

int ttt_record_add_set_up(ttt_record *record, int node, const ttt_game *game, const ttt_game *to)
{
    int error = check_node_and_game(record, node, to ? game : NULL);
    if (error)
        return error;
    if (!ttt_game_is_started(to))
        return ttt_refuse_call(record, TTT_E_NOT_STARTED, ttt_strerror(TTT_E_NOT_STARTED));
    return ttt_reported(record,
                        ttt_insert_set_up(&record->store, node, game, to, ttt_new_report(record)));
}

/* ---- Changing the shape ---- */

int ttt_record_add_node(ttt_record *record, int parent)
{
    if (!ttt_has_node_or_none(record, parent))
        return ttt_refuse_node(record);
    struct ttt_store *store = &record->store;
    struct ttt_report *report = ttt_new_report(record);
    return ttt_reported(record, parent ? ttt_add_node(store, parent, ttt_last_child(store, parent),
                                                      TTT_NOWHERE, report)
                                       : ttt_begin_tree(store, TTT_NO_SETTINGS, report));
}

int ttt_record_graft(ttt_record *record, int parent, const ttt_record *from, int node)
{
    if (!ttt_has_node_or_none(record, parent) || !ttt_has_node(from, node))
        return ttt_refuse_node(record);
    if (from == record)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "a graft must come from another record");
    struct ttt_store *store = &record->store;
    struct ttt_report *report = ttt_new_report(record);
    if (parent == TTT_NO_NODE)
        return ttt_reported(record, ttt_graft_as_tree(store, &from->store, node, report));
    const struct ttt_tree *tree = ttt_tree_of(store, parent);
    struct ttt_settings board = ttt_usual_settings(tree, tree->settings);
    return ttt_reported(record, ttt_graft(store, parent, board, &from->store, node, report));
}

int ttt_record_copy_line(ttt_record *record, const ttt_record *from, int node)
{
    if (!record || !ttt_has_node(from, node))
        return ttt_refuse_node(record);
    if (from == record)
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the line must come from another record");
    return ttt_reported(record,
                        ttt_graft_line(&record->store, &from->store, node, ttt_new_report(record)));
}

int ttt_record_remove(ttt_record *record, int node)
{
    if (!ttt_has_node(record, node))
        return ttt_refuse_node(record);
    ttt_new_report(record);
    ttt_prune(&record->store, node);
    return TTT_OK;
}

int ttt_record_promote(ttt_record *record, int node)
{
    if (!ttt_has_node(record, node))
        return ttt_refuse_node(record);
    ttt_new_report(record);
    for (struct ttt_store *store = &record->store; store->nodes[node].parent;
         node = store->nodes[node].parent)
        ttt_move_node(store, node, 0);
    return TTT_OK;
}

int ttt_record_reorder(ttt_record *record, int node, int rank)
{
    if (!ttt_has_node(record, node))
        return ttt_refuse_node(record);
    ttt_new_report(record);
    int old_rank = rank < 0 ? TTT_E_ARGUMENT : ttt_reorder_node(&record->store, node, rank);
    return old_rank < 0 ? ttt_refuse_call(record, old_rank, "the node's siblings have no such rank")
                        : old_rank;
}

static int stated_or(int stated, int otherwise)
{
    return stated == TTT_UNSTATED ? otherwise : stated;
}

/* Whether settings can be completed: 9x9 suits every rule. */
static int error_of_some_settings(int width, int height, int k, int rules)
{
    rules = stated_or(rules, TTT_RULE_FREESTYLE);
    k = stated_or(k, rules & TTT_RULE_ULTIMATE ? 3 : 5);
    return ttt_settings_error(stated_or(width, 9), stated_or(height, 9), k, rules);
}

int ttt_record_settle(ttt_record *record, int node, int width, int height, int k, int rules)
{
    if (!ttt_has_node(record, node))
        return ttt_refuse_node(record);
    const struct ttt_tree *tree = ttt_tree_of(&record->store, node);
    int error = error_of_some_settings(width, height, k, rules);
    if ((width == TTT_UNSTATED) != (height == TTT_UNSTATED))
        error = TTT_E_ARGUMENT;
    if (!error)
        error = error_of_some_settings(
            stated_or(tree->settings.width, width), stated_or(tree->settings.height, height),
            stated_or(tree->settings.k, k), stated_or(tree->settings.rules, rules));
    if (error || tree->is_unplayable)
        return ttt_refuse_call(record, error ? error : TTT_E_UNSUPPORTED,
                               "those settings make no game");
    struct ttt_settings settings = {width, height, k, rules};
    if (ttt_rules_have(stated_or(tree->settings.rules, rules), TTT_RULE_ULTIMATE))
        settings.width = settings.height = 9;
    return ttt_reported(
        record, ttt_state_settings(&record->store, tree->root, settings, ttt_new_report(record)));
}
