/* Room is reserved before anything changes, so that the steps after that need no checking. */
#include "insert.h"

#include "replay.h"
#include "tree/defaults.h"
#include "tree/escape.h"
#include "tree/game_settings.h"
#include "tree/result.h"
#include "tree/steps.h"

enum {
    SETUP_BYTES = 4 * TTT_MAX_CELLS + 64
};

static int add_cell_move(struct ttt_store *store, int32_t parent, int mark, int cell, int width,
                         struct ttt_report *report)
{
    struct ttt_point point = {cell % width, cell / width};
    return ttt_add_move(store, parent, ttt_last_child(store, parent), mark,
                        cell == TTT_PASS ? NULL : &point, TTT_NOWHERE, report);
}

/* ---- A game as a new tree ---- */

int ttt_begin_tree(struct ttt_store *store, struct ttt_settings settings, struct ttt_report *report)
{
    int error = ttt_reserve_bytes(store, 2 * (size_t)TTT_ROOT_BYTES, report);
    int root = error ? error : ttt_add_tree(store, TTT_FORMAT_SGF, TTT_NOWHERE, report);
    if (root < 0)
        return root;
    ttt_put_string(store, root, "FF", "4", report);
    ttt_put_string(store, root, "GM", "4", report);
    ttt_put_string(store, root, "CA", "UTF-8", report);
    ttt_state_settings(store, root, settings, report);
    return root;
}

int ttt_insert_game(struct ttt_store *store, const ttt_game *game, size_t spare,
                    struct ttt_report *report)
{
    int error = ttt_reserve_nodes(store, 1 + game->plies, 1, TTT_NOWHERE, report);
    if (!error)
        error = ttt_reserve_bytes(store, 2 * TTT_ROOT_BYTES + SETUP_BYTES + spare, report);
    if (error)
        return error;
    struct ttt_settings settings = ttt_settings_of(game);
    int32_t node = ttt_begin_tree(store, settings, report);
    if (ttt_game_is_finished(game))
        ttt_put_string(store, node, "RE", ttt_result_text(ttt_result_of(game)), report);
    struct ttt_set_up set_up;
    if (ttt_first_set_up_of(&set_up, game))
        ttt_state_setup(store, node, &set_up, NULL, settings.width, report);
    for (int ply = 0; ply < game->plies; ply++)
        node = add_cell_move(store, node, ttt_game_mover(game, ply), game->history[ply],
                             settings.width, report);
    return node;
}

/* ---- Moves into a tree ---- */

static int32_t child_with_move(const struct ttt_store *store, int32_t node, int mark, int cell,
                               const ttt_game *game)
{
    for (int32_t child = store->nodes[node].child; child; child = store->nodes[child].sibling) {
        struct ttt_steps steps = ttt_steps_of(store, child);
        struct ttt_step step;
        if (ttt_take_step(&steps, &step) && !ttt_is_setup(&step) && step.mark == mark &&
            ttt_cell_of_move(steps.tree, step, game) == cell && !ttt_take_step(&steps, &step))
            return child;
    }
    return 0;
}

/* What it takes to edit each node on the line to `node`, and add `spare` bytes. */
static size_t bytes_to_edit_line(const struct ttt_store *store, int32_t node, size_t spare)
{
    for (; node && spare > 0; node = store->nodes[node].parent)
        spare += ttt_bytes_of_node(store, node);
    return spare;
}

/*
 * Makes room for `count` nodes and a result, and has the tree state what new moves depend on. Open
 * rules stay open under freestyle, which is what they are taken for anyway.
 */
static int prepare_to_grow(struct ttt_store *store, int32_t node, int count, const ttt_game *game,
                           size_t spare, struct ttt_report *report)
{
    const struct ttt_tree *tree = ttt_tree_of(store, node);
    struct ttt_settings settings = ttt_settings_of(game), stated = settings;
    stated.k = TTT_UNSTATED;
    if (settings.k == ttt_usual_settings(tree, stated).k)
        settings.k = TTT_UNSTATED;
    if (settings.rules == TTT_RULE_FREESTYLE || tree->has_inner_tags)
        settings.rules = TTT_UNSTATED;
    size_t bytes = 3 * (ttt_bytes_of_node(store, tree->root) + TTT_ROOT_BYTES) +
                   bytes_to_edit_line(store, node, spare);
    int error = ttt_reserve_nodes(store, count, 0, TTT_NOWHERE, report);
    if (!error)
        error = ttt_reserve_bytes(store, bytes, report);
    return error ? error : ttt_state_settings(store, tree->root, settings, report);
}

static bool ends_with_result(const struct ttt_store *store, int32_t node)
{
    return !store->nodes[node].child && ttt_stated_result(store, node).ending != TTT_END_NONE;
}

/* A line with a result keeps its end, as an empty node, when play goes on from there. */
static void keep_result(struct ttt_store *store, int32_t node, struct ttt_report *report)
{
    if (ends_with_result(store, node))
        ttt_add_node(store, node, 0, TTT_NOWHERE, report);
}

static int refuse_other_game(struct ttt_report *report, const char *what)
{
    return ttt_refuse(report, TTT_E_STATE, TTT_NOWHERE, "the game has %s than the tree", what);
}

int ttt_check_board(const struct ttt_store *store, int32_t node, const ttt_game *game,
                    struct ttt_report *report)
{
    struct ttt_settings stated = ttt_tree_of(store, node)->settings;
    if (stated.width != TTT_UNSTATED &&
        (stated.width != ttt_game_width(game) || stated.height != ttt_game_height(game)))
        return refuse_other_game(report, "another board");
    return TTT_OK;
}

int ttt_insert_move(struct ttt_store *store, int32_t node, ttt_game *game, int cell,
                    struct ttt_report *report)
{
    int error = ttt_check_board(store, node, game, report);
    if (error)
        return error;
    error = ttt_game_move_error(game, cell);
    if (error)
        return ttt_refuse(report, error, TTT_NOWHERE, "%s", ttt_strerror(error));
    int32_t child = child_with_move(store, node, game->side, cell, game);
    if (!child) {
        error = prepare_to_grow(store, node, 2, game, 0, report);
        if (error)
            return error;
        keep_result(store, node, report);
        child = add_cell_move(store, node, game->side, cell, ttt_game_width(game), report);
    }
    ttt_game_move(game, cell);
    return child;
}

int ttt_prepare_for_points(struct ttt_store *store, int32_t node, const ttt_game *game,
                           size_t spare, struct ttt_report *report)
{
    int error = ttt_check_board(store, node, game, report);
    return error ? error : prepare_to_grow(store, node, 2, game, spare, report);
}

int ttt_insert_set_up(struct ttt_store *store, int32_t node, const ttt_game *game,
                      const ttt_game *to, struct ttt_report *report)
{
    if (!ttt_are_one_variant(&game->position, &to->position))
        return ttt_refuse(report, TTT_E_STATE, TTT_NOWHERE, "the games differ in their settings");
    int error = ttt_prepare_for_points(store, node, game, SETUP_BYTES, report);
    if (error)
        return error;
    struct ttt_set_up before, after;
    ttt_set_up_of(&before, game);
    ttt_set_up_of(&after, to);
    keep_result(store, node, report);
    int32_t child = ttt_add_node(store, node, ttt_last_child(store, node), TTT_NOWHERE, report);
    ttt_state_setup(store, child, &after, before.marks, ttt_game_width(game), report);
    if (after.board == TTT_ANY_BOARD && before.board != TTT_ANY_BOARD) /* though no mark changes */
        ttt_put_string(store, child, "KB", "0", report);
    return child;
}

/* ---- A game into the tree that it came from ---- */

static bool starts_alike(const ttt_game *game, const ttt_game *other)
{
    struct ttt_settings settings = ttt_settings_of(game), other_settings = ttt_settings_of(other);
    struct ttt_set_up set_up, other_set_up;
    ttt_first_set_up_of(&set_up, game);
    ttt_first_set_up_of(&other_set_up, other);
    return memcmp(&settings, &other_settings, sizeof settings) == 0 &&
           memcmp(&set_up, &other_set_up, sizeof set_up) == 0;
}

static bool ends_alike(const ttt_game *game, const ttt_game *other)
{
    return game->plies == other->plies && game->winner == other->winner &&
           game->ending == other->ending;
}

/* Whether a result for `leaf` belongs at the root: it ends the main line, which has none. */
static bool root_awaits_result(const struct ttt_store *store, int32_t root, int32_t leaf)
{
    for (struct ttt_property p = ttt_properties_of(store, root); ttt_next_value(&p, "RE");)
        if (!ttt_says(p.value, "") && !ttt_says(p.value, "?"))
            return false;
    return ttt_main_leaf(store, root) == leaf;
}

static bool is_bare_ending(const struct ttt_store *store, int32_t node, const char *result)
{
    struct ttt_steps steps = ttt_steps_of(store, node);
    struct ttt_step step;
    return !store->nodes[node].child && !ttt_take_step(&steps, &step) &&
           strcmp(ttt_result_text(ttt_stated_result(store, node)), result) == 0;
}

/* An ending that the board does not show needs a node of its own, unless the root takes it. */
static int32_t insert_ending(struct ttt_store *store, int32_t node, const ttt_game *game,
                             struct ttt_report *report)
{
    const char *text = ttt_result_text(ttt_result_of(game));
    int32_t root = ttt_tree_of(store, node)->root;
    bool is_open = ttt_stated_result(store, node).ending == TTT_END_NONE;
    if (is_open && root_awaits_result(store, root, node)) {
        ttt_put_string(store, root, "RE", text, report);
    } else if (ttt_ending_is_declared(game->ending)) {
        for (int32_t child = store->nodes[node].child; child; child = store->nodes[child].sibling)
            if (is_bare_ending(store, child, text))
                return child;
        keep_result(store, node, report);
        node = ttt_add_node(store, node, ttt_last_child(store, node), TTT_NOWHERE, report);
        ttt_put_string(store, node, "RE", text, report);
    }
    return node;
}

/* `known` is the tree's own game at `node`. */
static int insert_new_moves(struct ttt_store *store, int32_t node, const ttt_game *game,
                            const ttt_game *known, const struct ttt_trace *trace, size_t spare,
                            struct ttt_report *report)
{
    int ply = 0;
    while (ply < game->plies && ply < known->plies && game->history[ply] == known->history[ply])
        ply++;
    if (ply == game->plies && ends_alike(game, known))
        return node;
    bool leaves_line = ply < known->plies || trace->ends_in_forfeit;
    int depth = (leaves_line ? trace->depths[ply] : store->on_path.count) - 1;
    if (depth < trace->start)
        return refuse_other_game(report, "another first move");
    node = store->path[depth];
    for (int32_t child; ply < game->plies; ply++, node = child)
        if (!(child = child_with_move(store, node, ttt_game_mover(game, ply), game->history[ply],
                                      game)))
            break;
    bool plays_on = !ttt_game_is_finished(game) && ends_with_result(store, node);
    if (ply == game->plies && !ttt_ending_is_declared(game->ending) && !plays_on)
        return node;

    int error = prepare_to_grow(store, node, game->plies - ply + 3, game, spare, report);
    if (error)
        return error;
    if (ply < game->plies || plays_on)
        keep_result(store, node, report);
    for (; ply < game->plies; ply++)
        node = add_cell_move(store, node, ttt_game_mover(game, ply), game->history[ply],
                             ttt_game_width(game), report);
    return ttt_game_is_finished(game) ? insert_ending(store, node, game, report) : node;
}

int ttt_insert_line(struct ttt_store *store, int32_t node, const ttt_game *game, size_t spare,
                    struct ttt_report *report)
{
    struct ttt_trace trace = {0};
    struct ttt_replay replay = {store, node, ttt_game_create(), true, .trace = &trace};
    int result = replay.game ? ttt_replay(replay, ttt_settings_of(game), report) : TTT_E_MEMORY;
    if (result >= 0 && starts_alike(game, replay.game)) {
        *report = (struct ttt_report){0};
        result = insert_new_moves(store, node, game, replay.game, &trace, spare, report);
        /* If the line grew, this room is there already. */
        int error = result > 0 && spare > 0
                        ? ttt_reserve_bytes(store, bytes_to_edit_line(store, result, spare), report)
                        : TTT_OK;
        result = error ? error : result;
    } else if (result != TTT_E_MEMORY) {
        result = refuse_other_game(report, "other settings or another start");
    }
    ttt_game_destroy(replay.game);
    return result;
}
