/* Written from include/ttt.h by lib/tools/bindings/generate.py; do not edit. */
/* clang-format off */
#include "native.h"

static FUNCTION(version)
{
    if (!has_count(given, 0))
        return NULL;
    return PyUnicode_FromString(ttt_version());
}

static FUNCTION(strerror)
{
    int error;
    if (!has_count(given, 1) ||
        !to_int(args[0], &error))
        return NULL;
    return PyUnicode_FromString(ttt_strerror(error));
}

static FUNCTION(game_configure)
{
    void *game;
    int width;
    int height;
    int k;
    int rules;
    if (!has_count(given, 5) ||
        !to_int(args[1], &width) ||
        !to_int(args[2], &height) ||
        !to_int(args[3], &k) ||
        !to_int(args[4], &rules) ||
        !to_handle(args[0], &game_kind, WRITE, &game))
        return NULL;
    int result = ttt_game_configure(game, width, height, k, rules);
    return from_result(result);
}

static FUNCTION(default_k)
{
    int width;
    int height;
    int rules;
    if (!has_count(given, 3) ||
        !to_int(args[0], &width) ||
        !to_int(args[1], &height) ||
        !to_int(args[2], &rules))
        return NULL;
    int result = ttt_default_k(width, height, rules);
    return from_result(result);
}

static FUNCTION(game_copy)
{
    void *to;
    void *from;
    if (!has_count(given, 2) ||
        !to_handle(args[0], &game_kind, WRITE, &to) ||
        !to_handle(args[1], &game_kind, READ, &from))
        return NULL;
    int result = ttt_game_copy(to, from);
    return from_result(result);
}

static FUNCTION(game_start)
{
    void *game;
    int first_mark;
    if (!has_count(given, 2) ||
        !to_int(args[1], &first_mark) ||
        !to_handle(args[0], &game_kind, WRITE, &game))
        return NULL;
    int result = ttt_game_start(game, first_mark);
    return from_result(result);
}

static FUNCTION(game_start_from)
{
    void *game;
    const void *marks;
    size_t count;
    int turn;
    if (!has_count(given, 3) ||
        !to_bytes(args[1], &marks, &count) ||
        !to_int(args[2], &turn) ||
        !to_handle(args[0], &game_kind, WRITE, &game))
        return NULL;
    int result = ttt_game_start_from(game, marks, count, turn);
    return from_result(result);
}

static FUNCTION(game_move)
{
    void *game;
    int cell;
    if (!has_count(given, 2) ||
        !to_int(args[1], &cell) ||
        !to_handle(args[0], &game_kind, WRITE, &game))
        return NULL;
    int result = ttt_game_move(game, cell);
    return from_result(result);
}

static FUNCTION(game_move_error)
{
    void *game;
    int cell;
    if (!has_count(given, 2) ||
        !to_int(args[1], &cell) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_move_error(game, cell);
    return from_result(result);
}

static FUNCTION(game_undo)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, WRITE, &game))
        return NULL;
    int result = ttt_game_undo(game);
    return from_result(result);
}

static FUNCTION(game_end)
{
    void *game;
    int winner;
    int ending;
    if (!has_count(given, 3) ||
        !to_int(args[1], &winner) ||
        !to_int(args[2], &ending) ||
        !to_handle(args[0], &game_kind, WRITE, &game))
        return NULL;
    int result = ttt_game_end(game, winner, ending);
    return from_result(result);
}

static FUNCTION(game_is_started)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    return PyBool_FromLong(ttt_game_is_started(game));
}

static FUNCTION(game_is_finished)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    return PyBool_FromLong(ttt_game_is_finished(game));
}

static FUNCTION(game_turn)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_turn(game);
    return from_result(result);
}

static FUNCTION(game_winner)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_winner(game);
    return from_result(result);
}

static FUNCTION(game_ending)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_ending(game);
    return from_result(result);
}

static FUNCTION(game_winning_line)
{
    void *game;
    int index;
    if (!has_count(given, 2) ||
        !to_int(args[1], &index) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_winning_line(game, index, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(game_legal_moves)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_legal_moves(game, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(game_history)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_history(game, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(game_last_move)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_last_move(game);
    if (result == TTT_E_STATE)
        Py_RETURN_NONE;
    return from_result(result);
}

static FUNCTION(game_mark)
{
    void *game;
    int cell;
    if (!has_count(given, 2) ||
        !to_int(args[1], &cell) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_mark(game, cell);
    return from_result(result);
}

static FUNCTION(game_marks)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_marks(game, out.data, out.size);
    while (grow_for_list(&out, &result));
    return from_bytes(&out, result);
}

static FUNCTION(game_threats)
{
    void *game;
    int mark;
    if (!has_count(given, 2) ||
        !to_int(args[1], &mark) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_threats(game, mark, out.data, out.size);
    while (grow_for_list(&out, &result));
    return from_bytes(&out, result);
}

static FUNCTION(game_ages)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_ages(game, out.data, out.size);
    while (grow_for_list(&out, &result));
    return from_bytes(&out, result);
}

static FUNCTION(game_next_to_vanish)
{
    void *game;
    int mark;
    if (!has_count(given, 2) ||
        !to_int(args[1], &mark) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_next_to_vanish(game, mark);
    if (result == TTT_E_STATE)
        Py_RETURN_NONE;
    return from_result(result);
}

static FUNCTION(game_small_board)
{
    void *game;
    int index;
    if (!has_count(given, 2) ||
        !to_int(args[1], &index) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_small_board(game, index);
    return from_result(result);
}

static FUNCTION(game_bits)
{
    void *game;
    int mark;
    if (!has_count(given, 2) ||
        !to_int(args[1], &mark) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_bits(game, mark);
    return from_result(result);
}

static FUNCTION(game_width)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_width(game);
    return from_result(result);
}

static FUNCTION(game_height)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_height(game);
    return from_result(result);
}

static FUNCTION(game_k)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_k(game);
    return from_result(result);
}

static FUNCTION(game_rules)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_rules(game);
    return from_result(result);
}

static FUNCTION(game_cell)
{
    void *game;
    int row;
    int column;
    if (!has_count(given, 3) ||
        !to_int(args[1], &row) ||
        !to_int(args[2], &column) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_cell(game, row, column);
    return from_result(result);
}

static FUNCTION(game_drop_cell)
{
    void *game;
    int column;
    if (!has_count(given, 2) ||
        !to_int(args[1], &column) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_drop_cell(game, column);
    return from_result(result);
}

static FUNCTION(game_parse_cell)
{
    void *game;
    const char *name;
    if (!has_count(given, 2) ||
        !to_string(args[1], 0, &name) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_parse_cell(game, name);
    return from_result(result);
}

static FUNCTION(game_cell_name)
{
    void *game;
    int cell;
    if (!has_count(given, 2) ||
        !to_int(args[1], &cell) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_cell_name(game, cell, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(game_symmetries)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_symmetries(game);
    return from_result(result);
}

static FUNCTION(game_image)
{
    void *game;
    int symmetry;
    int cell;
    if (!has_count(given, 3) ||
        !to_int(args[1], &symmetry) ||
        !to_int(args[2], &cell) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    int result = ttt_game_image(game, symmetry, cell);
    return from_result(result);
}

static FUNCTION(game_mark_name)
{
    void *game;
    int mark;
    if (!has_count(given, 2) ||
        !to_int(args[1], &mark) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_mark_name(game, mark, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(game_move_name)
{
    void *game;
    int cell;
    if (!has_count(given, 2) ||
        !to_int(args[1], &cell) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_move_name(game, cell, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(game_threat_name)
{
    void *game;
    int threat;
    if (!has_count(given, 2) ||
        !to_int(args[1], &threat) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_threat_name(game, threat, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(game_describe_result)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_describe_result(game, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(game_diagram)
{
    void *game;
    int flags;
    if (!has_count(given, 2) ||
        !to_int(args[1], &flags) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_diagram(game, flags, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(opening_start)
{
    void *opening;
    void *settings;
    int rule;
    if (!has_count(given, 3) ||
        !to_int(args[2], &rule) ||
        !to_handle(args[0], &opening_kind, WRITE, &opening) ||
        !to_handle(args[1], &game_kind, READ, &settings))
        return NULL;
    int result = ttt_opening_start(opening, settings, rule);
    return from_result(result);
}

static FUNCTION(opening_copy)
{
    void *to;
    void *from;
    if (!has_count(given, 2) ||
        !to_handle(args[0], &opening_kind, WRITE, &to) ||
        !to_handle(args[1], &opening_kind, READ, &from))
        return NULL;
    int result = ttt_opening_copy(to, from);
    return from_result(result);
}

static FUNCTION(opening_act)
{
    void *opening;
    int action;
    if (!has_count(given, 2) ||
        !to_int(args[1], &action) ||
        !to_handle(args[0], &opening_kind, WRITE, &opening))
        return NULL;
    int result = ttt_opening_act(opening, action);
    return from_result(result);
}

static FUNCTION(opening_action_error)
{
    void *opening;
    int action;
    if (!has_count(given, 2) ||
        !to_int(args[1], &action) ||
        !to_handle(args[0], &opening_kind, READ, &opening))
        return NULL;
    int result = ttt_opening_action_error(opening, action);
    return from_result(result);
}

static FUNCTION(opening_undo)
{
    void *opening;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &opening_kind, WRITE, &opening))
        return NULL;
    int result = ttt_opening_undo(opening);
    return from_result(result);
}

static FUNCTION(opening_actor)
{
    void *opening;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &opening_kind, READ, &opening))
        return NULL;
    int result = ttt_opening_actor(opening);
    return from_result(result);
}

static FUNCTION(opening_mark)
{
    void *opening;
    int seat;
    if (!has_count(given, 2) ||
        !to_int(args[1], &seat) ||
        !to_handle(args[0], &opening_kind, READ, &opening))
        return NULL;
    int result = ttt_opening_mark(opening, seat);
    return from_result(result);
}

static FUNCTION(opening_info)
{
    void *opening;
    int key;
    if (!has_count(given, 2) ||
        !to_int(args[1], &key) ||
        !to_handle(args[0], &opening_kind, READ, &opening))
        return NULL;
    int result = ttt_opening_info(opening, key);
    return from_result(result);
}

static FUNCTION(opening_legal_actions)
{
    void *opening;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &opening_kind, READ, &opening))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_opening_legal_actions(opening, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(opening_history)
{
    void *opening;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &opening_kind, READ, &opening))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_opening_history(opening, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(opening_offers)
{
    void *opening;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &opening_kind, READ, &opening))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_opening_offers(opening, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(opening_copy_game)
{
    void *opening;
    void *to;
    if (!has_count(given, 2) ||
        !to_handle(args[0], &opening_kind, READ, &opening) ||
        !to_handle(args[1], &game_kind, WRITE, &to))
        return NULL;
    int result = ttt_opening_copy_game(opening, to);
    return from_result(result);
}

static FUNCTION(opening_describe)
{
    void *opening;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &opening_kind, READ, &opening))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_opening_describe(opening, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(opening_parse_action)
{
    void *opening;
    const char *name;
    if (!has_count(given, 2) ||
        !to_string(args[1], 0, &name) ||
        !to_handle(args[0], &opening_kind, READ, &opening))
        return NULL;
    int result = ttt_opening_parse_action(opening, name);
    return from_result(result);
}

static FUNCTION(opening_action_name)
{
    void *opening;
    int action;
    if (!has_count(given, 2) ||
        !to_int(args[1], &action) ||
        !to_handle(args[0], &opening_kind, READ, &opening))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_opening_action_name(opening, action, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(opening_parse_rule)
{
    const char *name;
    if (!has_count(given, 1) ||
        !to_string(args[0], 0, &name))
        return NULL;
    int result = ttt_opening_parse_rule(name);
    return from_result(result);
}

static FUNCTION(opening_rule_name)
{
    int rule;
    if (!has_count(given, 1) ||
        !to_int(args[0], &rule))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_opening_rule_name(rule, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(game_opening_name)
{
    void *game;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_game_opening_name(game, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(match_start)
{
    void *match;
    void *from;
    int opening;
    int game_ms;
    int increment_ms;
    int move_ms;
    if (!has_count(given, 6) ||
        !to_int(args[2], &opening) ||
        !to_int(args[3], &game_ms) ||
        !to_int(args[4], &increment_ms) ||
        !to_int(args[5], &move_ms) ||
        !to_handle(args[0], &match_kind, WRITE, &match) ||
        !to_handle(args[1], &game_kind, READ, &from))
        return NULL;
    int result = ttt_match_start(match, from, opening, game_ms, increment_ms, move_ms);
    return from_result(result);
}

static FUNCTION(match_set_clock)
{
    void *match;
    int game_ms;
    int increment_ms;
    int move_ms;
    if (!has_count(given, 4) ||
        !to_int(args[1], &game_ms) ||
        !to_int(args[2], &increment_ms) ||
        !to_int(args[3], &move_ms) ||
        !to_handle(args[0], &match_kind, WRITE, &match))
        return NULL;
    int result = ttt_match_set_clock(match, game_ms, increment_ms, move_ms);
    return from_result(result);
}

static FUNCTION(match_copy)
{
    void *to;
    void *from;
    if (!has_count(given, 2) ||
        !to_handle(args[0], &match_kind, WRITE, &to) ||
        !to_handle(args[1], &match_kind, READ, &from))
        return NULL;
    int result = ttt_match_copy(to, from);
    return from_result(result);
}

static FUNCTION(match_actor)
{
    void *match;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &match_kind, READ, &match))
        return NULL;
    int result = ttt_match_actor(match);
    return from_result(result);
}

static FUNCTION(match_legal_actions)
{
    void *match;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &match_kind, READ, &match))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_match_legal_actions(match, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(match_act)
{
    void *match;
    int seat;
    int action;
    if (!has_count(given, 3) ||
        !to_int(args[1], &seat) ||
        !to_int(args[2], &action) ||
        !to_handle(args[0], &match_kind, WRITE, &match))
        return NULL;
    int result = ttt_match_act(match, seat, action);
    return from_result(result);
}

static FUNCTION(match_action_error)
{
    void *match;
    int seat;
    int action;
    if (!has_count(given, 3) ||
        !to_int(args[1], &seat) ||
        !to_int(args[2], &action) ||
        !to_handle(args[0], &match_kind, READ, &match))
        return NULL;
    int result = ttt_match_action_error(match, seat, action);
    return from_result(result);
}

static FUNCTION(match_pass_time)
{
    void *match;
    int elapsed_ms;
    if (!has_count(given, 2) ||
        !to_int(args[1], &elapsed_ms) ||
        !to_handle(args[0], &match_kind, WRITE, &match))
        return NULL;
    int result = ttt_match_pass_time(match, elapsed_ms);
    return from_result(result);
}

static FUNCTION(match_resign)
{
    void *match;
    int seat;
    if (!has_count(given, 2) ||
        !to_int(args[1], &seat) ||
        !to_handle(args[0], &match_kind, WRITE, &match))
        return NULL;
    int result = ttt_match_resign(match, seat);
    return from_result(result);
}

static FUNCTION(match_take_back)
{
    void *match;
    int seat;
    if (!has_count(given, 2) ||
        !to_int(args[1], &seat) ||
        !to_handle(args[0], &match_kind, WRITE, &match))
        return NULL;
    int result = ttt_match_take_back(match, seat);
    return from_result(result);
}

static FUNCTION(match_undo)
{
    void *match;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &match_kind, WRITE, &match))
        return NULL;
    int result = ttt_match_undo(match);
    return from_result(result);
}

static FUNCTION(match_ask)
{
    void *match;
    int seat;
    int request;
    if (!has_count(given, 3) ||
        !to_int(args[1], &seat) ||
        !to_int(args[2], &request) ||
        !to_handle(args[0], &match_kind, WRITE, &match))
        return NULL;
    int result = ttt_match_ask(match, seat, request);
    return from_result(result);
}

static FUNCTION(match_answer)
{
    void *match;
    int seat;
    int answer;
    if (!has_count(given, 3) ||
        !to_int(args[1], &seat) ||
        !to_int(args[2], &answer) ||
        !to_handle(args[0], &match_kind, WRITE, &match))
        return NULL;
    int result = ttt_match_answer(match, seat, answer);
    return from_result(result);
}

static FUNCTION(match_info)
{
    void *match;
    int seat;
    int key;
    if (!has_count(given, 3) ||
        !to_int(args[1], &seat) ||
        !to_int(args[2], &key) ||
        !to_handle(args[0], &match_kind, READ, &match))
        return NULL;
    int result = ttt_match_info(match, seat, key);
    return from_result(result);
}

static FUNCTION(match_history)
{
    void *match;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &match_kind, READ, &match))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_match_history(match, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(match_copy_game)
{
    void *match;
    void *to;
    if (!has_count(given, 2) ||
        !to_handle(args[0], &match_kind, READ, &match) ||
        !to_handle(args[1], &game_kind, WRITE, &to))
        return NULL;
    int result = ttt_match_copy_game(match, to);
    return from_result(result);
}

static FUNCTION(match_copy_opening)
{
    void *match;
    void *to;
    if (!has_count(given, 2) ||
        !to_handle(args[0], &match_kind, READ, &match) ||
        !to_handle(args[1], &opening_kind, WRITE, &to))
        return NULL;
    int result = ttt_match_copy_opening(match, to);
    return from_result(result);
}

static FUNCTION(match_parse_action)
{
    void *match;
    const char *name;
    if (!has_count(given, 2) ||
        !to_string(args[1], 0, &name) ||
        !to_handle(args[0], &match_kind, READ, &match))
        return NULL;
    int result = ttt_match_parse_action(match, name);
    return from_result(result);
}

static FUNCTION(match_action_name)
{
    void *match;
    int action;
    if (!has_count(given, 2) ||
        !to_int(args[1], &action) ||
        !to_handle(args[0], &match_kind, READ, &match))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_match_action_name(match, action, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(match_write)
{
    void *match;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &match_kind, READ, &match))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_match_write(match, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(match_read)
{
    void *match;
    const char *text;
    if (!has_count(given, 2) ||
        !to_string(args[1], 0, &text) ||
        !to_handle(args[0], &match_kind, WRITE, &match))
        return NULL;
    int result = ttt_match_read(match, text);
    return from_result(result);
}

static FUNCTION(match_parse_clock)
{
    const char *name;
    int key;
    if (!has_count(given, 2) ||
        !to_string(args[0], 0, &name) ||
        !to_int(args[1], &key))
        return NULL;
    int result = ttt_match_parse_clock(name, key);
    return from_result(result);
}

static FUNCTION(match_clock_name)
{
    int game_ms;
    int increment_ms;
    int move_ms;
    if (!has_count(given, 3) ||
        !to_int(args[0], &game_ms) ||
        !to_int(args[1], &increment_ms) ||
        !to_int(args[2], &move_ms))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_match_clock_name(game_ms, increment_ms, move_ms, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(batch_start)
{
    void *batch;
    void *from;
    size_t count;
    if (!has_count(given, 3) ||
        !to_size(args[2], &count) ||
        !to_handle(args[0], &batch_kind, WRITE, &batch) ||
        !to_handle(args[1], &game_kind, READ, &from))
        return NULL;
    int result = ttt_batch_start(batch, from, count);
    return from_result(result);
}

static FUNCTION(batch_copy_game)
{
    void *batch;
    size_t index;
    void *to;
    if (!has_count(given, 3) ||
        !to_size(args[1], &index) ||
        !to_handle(args[0], &batch_kind, READ, &batch) ||
        !to_handle(args[2], &game_kind, WRITE, &to))
        return NULL;
    int result = ttt_batch_copy_game(batch, index, to);
    return from_result(result);
}

static FUNCTION(strategy_outcome)
{
    int mine;
    int theirs;
    if (!has_count(given, 2) ||
        !to_int(args[0], &mine) ||
        !to_int(args[1], &theirs))
        return NULL;
    int result = ttt_strategy_outcome(mine, theirs);
    return from_result(result);
}

static FUNCTION(strategy_safe_moves)
{
    int mine;
    int theirs;
    if (!has_count(given, 2) ||
        !to_int(args[0], &mine) ||
        !to_int(args[1], &theirs))
        return NULL;
    int result = ttt_strategy_safe_moves(mine, theirs);
    return from_result(result);
}

static FUNCTION(strategy_best_moves)
{
    int mine;
    int theirs;
    if (!has_count(given, 2) ||
        !to_int(args[0], &mine) ||
        !to_int(args[1], &theirs))
        return NULL;
    int result = ttt_strategy_best_moves(mine, theirs);
    return from_result(result);
}

static FUNCTION(strategy_line)
{
    int cells;
    if (!has_count(given, 1) ||
        !to_int(args[0], &cells))
        return NULL;
    int result = ttt_strategy_line(cells);
    return from_result(result);
}

static FUNCTION(strategy_choose)
{
    int mine;
    int theirs;
    int level;
    uint32_t random;
    if (!has_count(given, 4) ||
        !to_int(args[0], &mine) ||
        !to_int(args[1], &theirs) ||
        !to_int(args[2], &level) ||
        !to_uint32(args[3], &random))
        return NULL;
    int result = ttt_strategy_choose(mine, theirs, level, random);
    return from_result(result);
}

static FUNCTION(level_horizon)
{
    int level;
    if (!has_count(given, 1) ||
        !to_int(args[0], &level))
        return NULL;
    int result = ttt_level_horizon(level);
    return from_result(result);
}

static FUNCTION(engine_set)
{
    void *engine;
    int option;
    int64_t value;
    if (!has_count(given, 3) ||
        !to_int(args[1], &option) ||
        !to_int64(args[2], &value) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine))
        return NULL;
    int result = ttt_engine_set(engine, option, value);
    return from_result(result);
}

static FUNCTION(engine_get)
{
    void *engine;
    int option;
    if (!has_count(given, 2) ||
        !to_int(args[1], &option) ||
        !to_handle(args[0], &engine_kind, READ, &engine))
        return NULL;
    int64_t result = ttt_engine_get(engine, option);
    return from_result(result);
}

static FUNCTION(engine_choose)
{
    void *engine;
    void *game;
    if (!has_count(given, 3) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    int result = TTT_OK;
    ttt_game *game_copy = ttt_game_create();
    if (!game_copy || ttt_game_copy(game_copy, game) < 0)
        result = TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[2]);
        result = ttt_engine_choose(engine, game_copy);
        end_search(&search, "choose", result);
    }
    ttt_game_destroy(game_copy);
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(engine_choose_action)
{
    void *engine;
    void *opening;
    if (!has_count(given, 3) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &opening_kind, READ, &opening))
        return NULL;
    int result = TTT_OK;
    ttt_opening *opening_copy = ttt_opening_create();
    if (!opening_copy || ttt_opening_copy(opening_copy, opening) < 0)
        result = TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[2]);
        result = ttt_engine_choose_action(engine, opening_copy);
        end_search(&search, "choose_action", result);
    }
    ttt_opening_destroy(opening_copy);
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(engine_choose_in_match)
{
    void *engine;
    void *match;
    if (!has_count(given, 3) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &match_kind, READ, &match))
        return NULL;
    int result = TTT_OK;
    ttt_match *match_copy = ttt_match_create();
    if (!match_copy || ttt_match_copy(match_copy, match) < 0)
        result = TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[2]);
        result = ttt_engine_choose_in_match(engine, match_copy);
        end_search(&search, "choose_in_match", result);
    }
    ttt_match_destroy(match_copy);
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(engine_analyze)
{
    void *engine;
    void *game;
    int count;
    if (!has_count(given, 4) ||
        !to_int(args[2], &count) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    int result = TTT_OK;
    ttt_game *game_copy = ttt_game_create();
    if (!game_copy || ttt_game_copy(game_copy, game) < 0)
        result = TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[3]);
        result = ttt_engine_analyze(engine, game_copy, count);
        end_search(&search, "analyze", result);
    }
    ttt_game_destroy(game_copy);
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(engine_solve)
{
    void *engine;
    void *game;
    if (!has_count(given, 3) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    int result = TTT_OK;
    ttt_game *game_copy = ttt_game_create();
    if (!game_copy || ttt_game_copy(game_copy, game) < 0)
        result = TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[2]);
        result = ttt_engine_solve(engine, game_copy);
        end_search(&search, "solve", result);
    }
    ttt_game_destroy(game_copy);
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(engine_judge)
{
    void *engine;
    void *game;
    int cell;
    if (!has_count(given, 4) ||
        !to_int(args[2], &cell) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    int result = TTT_OK;
    ttt_game *game_copy = ttt_game_create();
    if (!game_copy || ttt_game_copy(game_copy, game) < 0)
        result = TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[3]);
        result = ttt_engine_judge(engine, game_copy, cell);
        end_search(&search, "judge", result);
    }
    ttt_game_destroy(game_copy);
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(engine_check_puzzle)
{
    void *engine;
    void *game;
    if (!has_count(given, 3) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    int result = TTT_OK;
    ttt_game *game_copy = ttt_game_create();
    if (!game_copy || ttt_game_copy(game_copy, game) < 0)
        result = TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[2]);
        result = ttt_engine_check_puzzle(engine, game_copy);
        end_search(&search, "check_puzzle", result);
    }
    ttt_game_destroy(game_copy);
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(engine_make_puzzle)
{
    void *engine;
    void *game;
    int plies;
    if (!has_count(given, 4) ||
        !to_int(args[2], &plies) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &game_kind, WRITE, &game))
        return NULL;
    int result = TTT_OK;
    ttt_game *game_copy = ttt_game_create();
    if (!game_copy || ttt_game_copy(game_copy, game) < 0)
        result = TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[3]);
        result = ttt_engine_make_puzzle(engine, game_copy, plies);
        end_search(&search, "make_puzzle", result);
    }
    if (result >= 0 && ttt_game_copy(game, game_copy) < 0)
        result = TTT_E_MEMORY;
    ttt_game_destroy(game_copy);
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(engine_resume)
{
    void *engine;
    if (!has_count(given, 2) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine))
        return NULL;
    int result = TTT_OK;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[1]);
        result = ttt_engine_resume(engine);
        end_search(&search, NULL, result);
    }
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(engine_info)
{
    void *engine;
    int rank;
    int key;
    if (!has_count(given, 3) ||
        !to_int(args[1], &rank) ||
        !to_int(args[2], &key) ||
        !to_handle(args[0], &engine_kind, READ, &engine))
        return NULL;
    int64_t result = ttt_engine_info(engine, rank, key);
    return from_result(result);
}

static FUNCTION(engine_variation)
{
    void *engine;
    int rank;
    if (!has_count(given, 2) ||
        !to_int(args[1], &rank) ||
        !to_handle(args[0], &engine_kind, READ, &engine))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_engine_variation(engine, rank, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(engine_review)
{
    void *engine;
    void *match;
    int preset;
    if (!has_count(given, 4) ||
        !to_int(args[2], &preset) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &match_kind, READ, &match))
        return NULL;
    int result = TTT_OK;
    ttt_match *match_copy = ttt_match_create();
    if (!match_copy || ttt_match_copy(match_copy, match) < 0)
        result = TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[3]);
        result = ttt_engine_review(engine, match_copy, preset);
        end_search(&search, "review", result);
    }
    ttt_match_destroy(match_copy);
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(engine_review_info)
{
    void *engine;
    int move;
    int rank;
    int key;
    if (!has_count(given, 4) ||
        !to_int(args[1], &move) ||
        !to_int(args[2], &rank) ||
        !to_int(args[3], &key) ||
        !to_handle(args[0], &engine_kind, READ, &engine))
        return NULL;
    int result = ttt_engine_review_info(engine, move, rank, key);
    return from_result(result);
}

static FUNCTION(engine_review_variation)
{
    void *engine;
    int move;
    int rank;
    if (!has_count(given, 3) ||
        !to_int(args[1], &move) ||
        !to_int(args[2], &rank) ||
        !to_handle(args[0], &engine_kind, READ, &engine))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_engine_review_variation(engine, move, rank, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(engine_describe_verdict)
{
    void *engine;
    int move;
    if (!has_count(given, 2) ||
        !to_int(args[1], &move) ||
        !to_handle(args[0], &engine_kind, READ, &engine))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_engine_describe_verdict(engine, move, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(engine_check_answer)
{
    void *engine;
    void *game;
    int cell;
    int plies;
    if (!has_count(given, 5) ||
        !to_int(args[2], &cell) ||
        !to_int(args[3], &plies) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    int result = TTT_OK;
    ttt_game *game_copy = ttt_game_create();
    if (!game_copy || ttt_game_copy(game_copy, game) < 0)
        result = TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[4]);
        result = ttt_engine_check_answer(engine, game_copy, cell, plies);
        end_search(&search, "check_answer", result);
    }
    ttt_game_destroy(game_copy);
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(engine_defences)
{
    void *engine;
    void *game;
    if (!has_count(given, 3) ||
        !to_handle(args[0], &engine_kind, WRITE, &engine) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    int result = TTT_OK;
    ttt_game *game_copy = ttt_game_create();
    if (!game_copy || ttt_game_copy(game_copy, game) < 0)
        result = TTT_E_MEMORY;
    if (result == TTT_OK) {
        struct search search;
        begin_search(&search, args[0], args[2]);
        result = ttt_engine_defences(engine, game_copy);
        end_search(&search, "defences", result);
    }
    ttt_game_destroy(game_copy);
    return PyErr_Occurred() ? NULL : from_result(result);
}

static FUNCTION(board_resize)
{
    void *board;
    int width;
    int height;
    if (!has_count(given, 3) ||
        !to_int(args[1], &width) ||
        !to_int(args[2], &height) ||
        !to_handle(args[0], &board_kind, WRITE, &board))
        return NULL;
    int result = ttt_board_resize(board, width, height);
    return from_result(result);
}

static FUNCTION(board_set_mark)
{
    void *board;
    int cell;
    int mark;
    if (!has_count(given, 3) ||
        !to_int(args[1], &cell) ||
        !to_int(args[2], &mark) ||
        !to_handle(args[0], &board_kind, WRITE, &board))
        return NULL;
    int result = ttt_board_set_mark(board, cell, mark);
    return from_result(result);
}

static FUNCTION(board_mark)
{
    void *board;
    int cell;
    if (!has_count(given, 2) ||
        !to_int(args[1], &cell) ||
        !to_handle(args[0], &board_kind, READ, &board))
        return NULL;
    int result = ttt_board_mark(board, cell);
    return from_result(result);
}

static FUNCTION(board_clear)
{
    void *board;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &board_kind, WRITE, &board))
        return NULL;
    int result = ttt_board_clear(board);
    return from_result(result);
}

static FUNCTION(board_width)
{
    void *board;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &board_kind, READ, &board))
        return NULL;
    int result = ttt_board_width(board);
    return from_result(result);
}

static FUNCTION(board_height)
{
    void *board;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &board_kind, READ, &board))
        return NULL;
    int result = ttt_board_height(board);
    return from_result(result);
}

static FUNCTION(players_add)
{
    void *players;
    const char *name;
    int mark;
    if (!has_count(given, 3) ||
        !to_string(args[1], OR_NONE, &name) ||
        !to_int(args[2], &mark) ||
        !to_handle(args[0], &players_kind, WRITE, &players))
        return NULL;
    int result = ttt_players_add(players, name, mark);
    return from_result(result);
}

static FUNCTION(players_count)
{
    void *players;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &players_kind, READ, &players))
        return NULL;
    int result = ttt_players_count(players);
    return from_result(result);
}

static FUNCTION(players_start)
{
    void *players;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &players_kind, WRITE, &players))
        return NULL;
    int result = ttt_players_start(players);
    return from_result(result);
}

static FUNCTION(players_start_random)
{
    void *players;
    uint64_t seed;
    if (!has_count(given, 2) ||
        !to_uint64(args[1], &seed) ||
        !to_handle(args[0], &players_kind, WRITE, &players))
        return NULL;
    int result = ttt_players_start_random(players, seed);
    return from_result(result);
}

static FUNCTION(players_current)
{
    void *players;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &players_kind, READ, &players))
        return NULL;
    int result = ttt_players_current(players);
    return from_result(result);
}

static FUNCTION(players_advance)
{
    void *players;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &players_kind, WRITE, &players))
        return NULL;
    int result = ttt_players_advance(players);
    return from_result(result);
}

static FUNCTION(players_find)
{
    void *players;
    int mark;
    if (!has_count(given, 2) ||
        !to_int(args[1], &mark) ||
        !to_handle(args[0], &players_kind, READ, &players))
        return NULL;
    int result = ttt_players_find(players, mark);
    return from_result(result);
}

static FUNCTION(players_name)
{
    void *players;
    int index;
    if (!has_count(given, 2) ||
        !to_int(args[1], &index) ||
        !to_handle(args[0], &players_kind, READ, &players))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_players_name(players, index, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(players_set_name)
{
    void *players;
    int index;
    const char *name;
    if (!has_count(given, 3) ||
        !to_int(args[1], &index) ||
        !to_string(args[2], OR_NONE, &name) ||
        !to_handle(args[0], &players_kind, WRITE, &players))
        return NULL;
    int result = ttt_players_set_name(players, index, name);
    return from_result(result);
}

static FUNCTION(players_mark)
{
    void *players;
    int index;
    if (!has_count(given, 2) ||
        !to_int(args[1], &index) ||
        !to_handle(args[0], &players_kind, READ, &players))
        return NULL;
    int result = ttt_players_mark(players, index);
    return from_result(result);
}

static FUNCTION(players_set_mark)
{
    void *players;
    int index;
    int mark;
    if (!has_count(given, 3) ||
        !to_int(args[1], &index) ||
        !to_int(args[2], &mark) ||
        !to_handle(args[0], &players_kind, WRITE, &players))
        return NULL;
    int result = ttt_players_set_mark(players, index, mark);
    return from_result(result);
}

static FUNCTION(record_read)
{
    void *record;
    int format;
    const void *text;
    size_t length;
    if (!has_count(given, 3) ||
        !to_int(args[1], &format) ||
        !to_bytes(args[2], &text, &length) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_read(record, format, text, length);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_read_with)
{
    void *record;
    int format;
    int flags;
    const char *charset;
    const void *text;
    size_t length;
    if (!has_count(given, 5) ||
        !to_int(args[1], &format) ||
        !to_int(args[2], &flags) ||
        !to_string(args[3], OR_NONE, &charset) ||
        !to_bytes(args[4], &text, &length) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_read_with(record, format, flags, charset, text, length);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_replay)
{
    void *record;
    int index;
    void *game;
    if (!has_count(given, 3) ||
        !to_int(args[1], &index) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[2], &game_kind, WRITE, &game))
        return NULL;
    int result = ttt_record_replay(record, index, game);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_add)
{
    void *record;
    void *game;
    if (!has_count(given, 2) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    int result = ttt_record_add(record, game);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_write)
{
    void *record;
    int format;
    size_t expected;
    if (!has_count(given, 3) ||
        !to_int(args[1], &format) ||
        !to_size(args[2], &expected) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    struct output out;
    open_output(&out);
    reserve_output(&out, expected);
    int result;
    do
        result = ttt_record_write(record, format, out.data, out.size);
    while (grow_for_text(&out, &result));
    if (result < 0)
        raise_for_record(record, result);
    return from_bytes(&out, result);
}

static FUNCTION(record_count)
{
    void *record;
    if (!has_count(given, 1) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_count(record);
    return from_result(result);
}

static FUNCTION(record_tag)
{
    void *record;
    int index;
    const char *key;
    if (!has_count(given, 3) ||
        !to_int(args[1], &index) ||
        !to_string(args[2], 0, &key) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_record_tag(record, index, key, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(record_set_tag)
{
    void *record;
    int index;
    const char *key;
    const char *value;
    if (!has_count(given, 4) ||
        !to_int(args[1], &index) ||
        !to_string(args[2], 0, &key) ||
        !to_string(args[3], 0, &value) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_set_tag(record, index, key, value);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_message)
{
    void *record;
    if (!has_count(given, 1) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_record_message(record, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(record_format)
{
    void *record;
    if (!has_count(given, 1) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_format(record);
    return from_result(result);
}

static FUNCTION(record_omissions)
{
    void *record;
    if (!has_count(given, 1) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_omissions(record);
    return from_result(result);
}

static FUNCTION(record_leaf)
{
    void *record;
    int index;
    if (!has_count(given, 2) ||
        !to_int(args[1], &index) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_leaf(record, index);
    return from_result(result);
}

static FUNCTION(record_index)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_index(record, node);
    return from_result(result);
}

static FUNCTION(record_root)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_root(record, node);
    return from_result(result);
}

static FUNCTION(record_parent)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_parent(record, node);
    return from_result(result);
}

static FUNCTION(record_child)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_child(record, node);
    return from_result(result);
}

static FUNCTION(record_sibling)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_sibling(record, node);
    return from_result(result);
}

static FUNCTION(record_node_move)
{
    void *record;
    int node;
    void *game;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record) ||
        !to_handle(args[2], &game_kind, READ, &game))
        return NULL;
    int result = ttt_record_node_move(record, node, game);
    return from_result(result);
}

static FUNCTION(record_preset_moves)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_preset_moves(record, node);
    return from_result(result);
}

static FUNCTION(record_replay_to)
{
    void *record;
    int node;
    void *game;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[2], &game_kind, WRITE, &game))
        return NULL;
    int result = ttt_record_replay_to(record, node, game);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_play)
{
    void *record;
    int node;
    void *game;
    int cell;
    if (!has_count(given, 4) ||
        !to_int(args[1], &node) ||
        !to_int(args[3], &cell) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[2], &game_kind, WRITE, &game))
        return NULL;
    int result = ttt_record_play(record, node, game, cell);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_add_line)
{
    void *record;
    int node;
    void *game;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[2], &game_kind, READ, &game))
        return NULL;
    int result = ttt_record_add_line(record, node, game);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_add_match)
{
    void *record;
    int node;
    void *match;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[2], &match_kind, READ, &match))
        return NULL;
    int result = ttt_record_add_match(record, node, match);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_replay_match)
{
    void *record;
    int node;
    void *match;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[2], &match_kind, WRITE, &match))
        return NULL;
    int result = ttt_record_replay_match(record, node, match);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_add_node)
{
    void *record;
    int parent;
    if (!has_count(given, 2) ||
        !to_int(args[1], &parent) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_add_node(record, parent);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_add_set_up)
{
    void *record;
    int node;
    void *game;
    void *to;
    if (!has_count(given, 4) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[2], &game_kind, READ, &game) ||
        !to_handle(args[3], &game_kind, READ, &to))
        return NULL;
    int result = ttt_record_add_set_up(record, node, game, to);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_graft)
{
    void *record;
    int parent;
    void *from;
    int node;
    if (!has_count(given, 4) ||
        !to_int(args[1], &parent) ||
        !to_int(args[3], &node) ||
        !await_records(args[0], args[2]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[2], &record_kind, READ, &from))
        return NULL;
    int result = ttt_record_graft(record, parent, from, node);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_copy_line)
{
    void *record;
    void *from;
    int node;
    if (!has_count(given, 3) ||
        !to_int(args[2], &node) ||
        !await_records(args[0], args[1]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[1], &record_kind, READ, &from))
        return NULL;
    int result = ttt_record_copy_line(record, from, node);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_remove)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_remove(record, node);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_promote)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_promote(record, node);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_reorder)
{
    void *record;
    int node;
    int rank;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !to_int(args[2], &rank) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_reorder(record, node, rank);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_settle)
{
    void *record;
    int node;
    int width;
    int height;
    int k;
    int rules;
    if (!has_count(given, 6) ||
        !to_int(args[1], &node) ||
        !to_int(args[2], &width) ||
        !to_int(args[3], &height) ||
        !to_int(args[4], &k) ||
        !to_int(args[5], &rules) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_settle(record, node, width, height, k, rules);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_keys)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_record_keys(record, node, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(record_property)
{
    void *record;
    int node;
    const char *key;
    int index;
    if (!has_count(given, 4) ||
        !to_int(args[1], &node) ||
        !to_string(args[2], 0, &key) ||
        !to_int(args[3], &index) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_record_property(record, node, key, index, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_bytes(&out, result);
}

static FUNCTION(record_set_property)
{
    void *record;
    int node;
    const char *key;
    const char *value;
    if (!has_count(given, 4) ||
        !to_int(args[1], &node) ||
        !to_string(args[2], 0, &key) ||
        !to_string(args[3], OR_BYTES | OR_NONE, &value) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_set_property(record, node, key, value);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_add_property)
{
    void *record;
    int node;
    const char *key;
    const char *value;
    if (!has_count(given, 4) ||
        !to_int(args[1], &node) ||
        !to_string(args[2], 0, &key) ||
        !to_string(args[3], OR_BYTES, &value) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_add_property(record, node, key, value);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_charset)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_record_charset(record, node, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(record_merge)
{
    void *record;
    void *from = NULL;
    int flags;
    if (!has_count(given, 3) ||
        !to_int(args[2], &flags) ||
        !await_records(args[0], args[1]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !(args[1] == Py_None || to_handle(args[1], &record_kind, READ, &from)))
        return NULL;
    int result = ttt_record_merge(record, from, flags);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_checkpoint)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_checkpoint(record, node);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_undo)
{
    void *record;
    if (!has_count(given, 1) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_undo(record);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_redo)
{
    void *record;
    if (!has_count(given, 1) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    int result = ttt_record_redo(record);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_info)
{
    void *record;
    int key;
    if (!has_count(given, 2) ||
        !to_int(args[1], &key) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_info(record, key);
    return from_result(result);
}

static FUNCTION(record_charset_state)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_charset_state(record, node);
    return from_result(result);
}

static FUNCTION(record_recode)
{
    void *record;
    int node;
    const char *charset;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !to_string(args[2], OR_NONE, &charset) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    claim(args[0], NO_ACCESS);
    int result = ttt_record_recode(record, node, charset, decode, NULL);
    release(args[0]);
    if (PyErr_Occurred())
        result = TTT_E_MEMORY; /* keeps that exception */
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_preview)
{
    void *record;
    int node;
    const char *charset;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !to_string(args[2], OR_NONE, &charset) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    claim(args[0], NO_ACCESS);
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_record_preview(record, node, charset, decode, NULL, out.data, out.size);
    while (grow_for_text(&out, &result));
    release(args[0]);
    if (PyErr_Occurred())
        result = TTT_E_MEMORY; /* keeps that exception */
    return from_text(&out, result);
}

static FUNCTION(record_text)
{
    void *record;
    int node;
    const char *key;
    int index;
    if (!has_count(given, 4) ||
        !to_int(args[1], &node) ||
        !to_string(args[2], 0, &key) ||
        !to_int(args[3], &index) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    claim(args[0], NO_ACCESS);
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_record_text(record, node, key, index, decode, NULL, out.data, out.size);
    while (grow_for_text(&out, &result));
    release(args[0]);
    if (PyErr_Occurred())
        result = TTT_E_MEMORY; /* keeps that exception */
    return from_text(&out, result);
}

static FUNCTION(record_search)
{
    void *record;
    int node;
    const char *words;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !to_string(args[2], 0, &words) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    claim(args[0], NO_ACCESS);
    int result = ttt_record_search(record, node, words, decode, NULL);
    release(args[0]);
    if (PyErr_Occurred())
        result = TTT_E_MEMORY; /* keeps that exception */
    return from_result(result);
}

static FUNCTION(record_set_text)
{
    void *record;
    int node;
    const char *key;
    int index;
    const char *text;
    if (!has_count(given, 5) ||
        !to_int(args[1], &node) ||
        !to_string(args[2], 0, &key) ||
        !to_int(args[3], &index) ||
        !to_string(args[4], OR_NONE, &text) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    claim(args[0], NO_ACCESS);
    int result = ttt_record_set_text(record, node, key, index, text, decode, NULL);
    release(args[0]);
    if (PyErr_Occurred())
        result = TTT_E_MEMORY; /* keeps that exception */
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_check_replace)
{
    void *record;
    const void *old;
    size_t old_length;
    const void *text;
    size_t length;
    if (!has_count(given, 3) ||
        !to_bytes(args[1], &old, &old_length) ||
        !to_bytes(args[2], &text, &length) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    claim(args[0], NO_ACCESS);
    int result = ttt_record_check_replace(record, old, old_length, text, length, decode, NULL);
    release(args[0]);
    if (PyErr_Occurred())
        result = TTT_E_MEMORY; /* keeps that exception */
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_append)
{
    void *record;
    int format;
    const void *old;
    size_t old_length;
    size_t expected;
    if (!has_count(given, 4) ||
        !to_int(args[1], &format) ||
        !to_bytes(args[2], &old, &old_length) ||
        !to_size(args[3], &expected) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record))
        return NULL;
    struct output out;
    open_output(&out);
    reserve_output(&out, expected);
    int result;
    do
        result = ttt_record_append(record, format, old, old_length, out.data, out.size);
    while (grow_for_text(&out, &result));
    if (result < 0)
        raise_for_record(record, result);
    return from_bytes(&out, result);
}

static FUNCTION(record_annotate)
{
    void *record;
    int node;
    void *engine;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[2], &engine_kind, READ, &engine))
        return NULL;
    int result = ttt_record_annotate(record, node, engine);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_add_puzzle)
{
    void *record;
    void *game;
    void *engine;
    if (!has_count(given, 3) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[1], &game_kind, READ, &game) ||
        !to_handle(args[2], &engine_kind, READ, &engine))
        return NULL;
    int result = ttt_record_add_puzzle(record, game, engine);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_puzzle)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_puzzle(record, node);
    return from_result(result);
}

static FUNCTION(record_next_puzzle)
{
    void *record;
    int node;
    if (!has_count(given, 2) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record))
        return NULL;
    int result = ttt_record_next_puzzle(record, node);
    return from_result(result);
}

static FUNCTION(record_signs)
{
    void *record;
    int node;
    void *game;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record) ||
        !to_handle(args[2], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_record_signs(record, node, game, out.data, out.size);
    while (grow_for_list(&out, &result));
    return from_bytes(&out, result);
}

static FUNCTION(record_set_sign)
{
    void *record;
    int node;
    void *game;
    int cell;
    int sign;
    if (!has_count(given, 5) ||
        !to_int(args[1], &node) ||
        !to_int(args[3], &cell) ||
        !to_int(args[4], &sign) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[2], &game_kind, READ, &game))
        return NULL;
    int result = ttt_record_set_sign(record, node, game, cell, sign);
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_arrows)
{
    void *record;
    int node;
    void *game;
    if (!has_count(given, 3) ||
        !to_int(args[1], &node) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record) ||
        !to_handle(args[2], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_record_arrows(record, node, game, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(record_label)
{
    void *record;
    int node;
    void *game;
    int cell;
    if (!has_count(given, 4) ||
        !to_int(args[1], &node) ||
        !to_int(args[3], &cell) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record) ||
        !to_handle(args[2], &game_kind, READ, &game))
        return NULL;
    claim(args[0], NO_ACCESS);
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_record_label(record, node, game, cell, decode, NULL, out.data, out.size);
    while (grow_for_text(&out, &result));
    release(args[0]);
    if (PyErr_Occurred())
        result = TTT_E_MEMORY; /* keeps that exception */
    return from_text(&out, result);
}

static FUNCTION(record_set_label)
{
    void *record;
    int node;
    void *game;
    int cell;
    const char *label;
    if (!has_count(given, 5) ||
        !to_int(args[1], &node) ||
        !to_int(args[3], &cell) ||
        !to_string(args[4], OR_NONE, &label) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, WRITE, &record) ||
        !to_handle(args[2], &game_kind, READ, &game))
        return NULL;
    claim(args[0], NO_ACCESS);
    int result = ttt_record_set_label(record, node, game, cell, label, decode, NULL);
    release(args[0]);
    if (PyErr_Occurred())
        result = TTT_E_MEMORY; /* keeps that exception */
    if (result < 0)
        raise_for_record(record, result);
    return from_result(result);
}

static FUNCTION(record_diagram)
{
    void *record;
    int node;
    void *game;
    int flags;
    if (!has_count(given, 4) ||
        !to_int(args[1], &node) ||
        !to_int(args[3], &flags) ||
        !await_records(args[0], args[0]) ||
        !to_handle(args[0], &record_kind, READ, &record) ||
        !to_handle(args[2], &game_kind, READ, &game))
        return NULL;
    claim(args[0], NO_ACCESS);
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_record_diagram(record, node, game, flags, decode, NULL, out.data, out.size);
    while (grow_for_text(&out, &result));
    release(args[0]);
    if (PyErr_Occurred())
        result = TTT_E_MEMORY; /* keeps that exception */
    return from_text(&out, result);
}

static FUNCTION(book_filter)
{
    void *book;
    const char *player;
    int mark;
    const char *since;
    const char *until;
    if (!has_count(given, 5) ||
        !to_string(args[1], OR_NONE, &player) ||
        !to_int(args[2], &mark) ||
        !to_string(args[3], OR_NONE, &since) ||
        !to_string(args[4], OR_NONE, &until) ||
        !to_handle(args[0], &book_kind, WRITE, &book))
        return NULL;
    int result = ttt_book_filter(book, player, mark, since, until);
    return from_result(result);
}

static FUNCTION(book_add)
{
    void *book;
    void *record;
    int node;
    void *settings;
    if (!has_count(given, 4) ||
        !to_int(args[2], &node) ||
        !await_records(args[1], args[1]) ||
        !to_handle(args[0], &book_kind, WRITE, &book) ||
        !to_handle(args[1], &record_kind, WRITE, &record) ||
        !to_handle(args[3], &game_kind, READ, &settings))
        return NULL;
    int result = ttt_book_add(book, record, node, settings);
    return from_result(result);
}

static FUNCTION(book_moves)
{
    void *book;
    void *game;
    if (!has_count(given, 2) ||
        !to_handle(args[0], &book_kind, READ, &book) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_book_moves(book, game, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(book_info)
{
    void *book;
    void *game;
    int cell;
    int key;
    if (!has_count(given, 4) ||
        !to_int(args[2], &cell) ||
        !to_int(args[3], &key) ||
        !to_handle(args[0], &book_kind, READ, &book) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    int64_t result = ttt_book_info(book, game, cell, key);
    return from_result(result);
}

static FUNCTION(book_games)
{
    void *book;
    void *game = NULL;
    int cell;
    if (!has_count(given, 3) ||
        !to_int(args[2], &cell) ||
        !to_handle(args[0], &book_kind, READ, &book) ||
        !(args[1] == Py_None || to_handle(args[1], &game_kind, READ, &game)))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_book_games(book, game, cell, out.data, out.size / sizeof(int32_t));
    while (grow_for_list(&out, &result));
    return from_cells(&out, result);
}

static FUNCTION(book_choose)
{
    void *book;
    void *game;
    uint32_t random;
    if (!has_count(given, 3) ||
        !to_uint32(args[2], &random) ||
        !to_handle(args[0], &book_kind, READ, &book) ||
        !to_handle(args[1], &game_kind, READ, &game))
        return NULL;
    int result = ttt_book_choose(book, game, random);
    if (result == TTT_E_STATE)
        Py_RETURN_NONE;
    return from_result(result);
}

static FUNCTION(peer_offer)
{
    void *peer;
    void *settings;
    int my_mark;
    if (!has_count(given, 3) ||
        !to_int(args[2], &my_mark) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer) ||
        !to_handle(args[1], &game_kind, READ, &settings))
        return NULL;
    int result = ttt_peer_offer(peer, settings, my_mark);
    return from_result(result);
}

static FUNCTION(peer_answer)
{
    void *peer;
    int answer;
    if (!has_count(given, 2) ||
        !to_int(args[1], &answer) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_answer(peer, answer);
    return from_result(result);
}

static FUNCTION(peer_move)
{
    void *peer;
    int cell;
    if (!has_count(given, 2) ||
        !to_int(args[1], &cell) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_move(peer, cell);
    return from_result(result);
}

static FUNCTION(peer_resign)
{
    void *peer;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_resign(peer);
    return from_result(result);
}

static FUNCTION(peer_close)
{
    void *peer;
    int reason;
    if (!has_count(given, 2) ||
        !to_int(args[1], &reason) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_close(peer, reason);
    return from_result(result);
}

static FUNCTION(peer_receive)
{
    void *peer;
    const void *bytes;
    size_t length;
    if (!has_count(given, 2) ||
        !to_bytes(args[1], &bytes, &length) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_receive(peer, bytes, length);
    return from_result(result);
}

static FUNCTION(peer_drain)
{
    void *peer;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_peer_drain(peer, out.data, out.size);
    while (grow_for_list(&out, &result));
    return from_bytes(&out, result);
}

static FUNCTION(peer_next_event)
{
    void *peer;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_next_event(peer);
    return from_result(result);
}

static FUNCTION(peer_info)
{
    void *peer;
    int key;
    if (!has_count(given, 2) ||
        !to_int(args[1], &key) ||
        !to_handle(args[0], &peer_kind, READ, &peer))
        return NULL;
    int result = ttt_peer_info(peer, key);
    return from_result(result);
}

static FUNCTION(peer_copy_game)
{
    void *peer;
    void *to;
    if (!has_count(given, 2) ||
        !to_handle(args[0], &peer_kind, READ, &peer) ||
        !to_handle(args[1], &game_kind, WRITE, &to))
        return NULL;
    int result = ttt_peer_copy_game(peer, to);
    return from_result(result);
}

static FUNCTION(peer_introduce)
{
    void *peer;
    int version;
    const char *name;
    if (!has_count(given, 3) ||
        !to_int(args[1], &version) ||
        !to_string(args[2], OR_NONE, &name) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_introduce(peer, version, name);
    return from_result(result);
}

static FUNCTION(peer_name)
{
    void *peer;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &peer_kind, READ, &peer))
        return NULL;
    struct output out;
    open_output(&out);
    int result;
    do
        result = ttt_peer_name(peer, out.data, out.size);
    while (grow_for_text(&out, &result));
    return from_text(&out, result);
}

static FUNCTION(peer_offer_match)
{
    void *peer;
    void *settings;
    int my_mark;
    int opening;
    int game_ms;
    int increment_ms;
    int move_ms;
    if (!has_count(given, 7) ||
        !to_int(args[2], &my_mark) ||
        !to_int(args[3], &opening) ||
        !to_int(args[4], &game_ms) ||
        !to_int(args[5], &increment_ms) ||
        !to_int(args[6], &move_ms) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer) ||
        !to_handle(args[1], &game_kind, READ, &settings))
        return NULL;
    int result = ttt_peer_offer_match(peer, settings, my_mark, opening, game_ms, increment_ms, move_ms);
    return from_result(result);
}

static FUNCTION(peer_act)
{
    void *peer;
    int action;
    int left_ms;
    if (!has_count(given, 3) ||
        !to_int(args[1], &action) ||
        !to_int(args[2], &left_ms) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_act(peer, action, left_ms);
    return from_result(result);
}

static FUNCTION(peer_lose_on_time)
{
    void *peer;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_lose_on_time(peer);
    return from_result(result);
}

static FUNCTION(peer_ask)
{
    void *peer;
    int request;
    if (!has_count(given, 2) ||
        !to_int(args[1], &request) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_ask(peer, request);
    return from_result(result);
}

static FUNCTION(peer_ping)
{
    void *peer;
    if (!has_count(given, 1) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_ping(peer);
    return from_result(result);
}

static FUNCTION(peer_copy_opening)
{
    void *peer;
    void *to;
    if (!has_count(given, 2) ||
        !to_handle(args[0], &peer_kind, READ, &peer) ||
        !to_handle(args[1], &opening_kind, WRITE, &to))
        return NULL;
    int result = ttt_peer_copy_opening(peer, to);
    return from_result(result);
}

static FUNCTION(peer_copy_match)
{
    void *peer;
    void *to;
    if (!has_count(given, 2) ||
        !to_handle(args[0], &peer_kind, READ, &peer) ||
        !to_handle(args[1], &match_kind, WRITE, &to))
        return NULL;
    int result = ttt_peer_copy_match(peer, to);
    return from_result(result);
}

static FUNCTION(peer_pass_time)
{
    void *peer;
    int elapsed_ms;
    if (!has_count(given, 2) ||
        !to_int(args[1], &elapsed_ms) ||
        !to_handle(args[0], &peer_kind, WRITE, &peer))
        return NULL;
    int result = ttt_peer_pass_time(peer, elapsed_ms);
    return from_result(result);
}

PyMethodDef functions[] = {
    ENTRY(batch_step),
    ENTRY(batch_observe),
    ENTRY(batch_observe_ages),
    ENTRY(book_transposition),
    ENTRY(book_nodes),
    ENTRY(engine_choose_in_batch),
    ENTRY(engine_last_search),
    ENTRY(engine_restrict),
    ENTRY(game_small_boards),
    ENTRY(game_start_with),
    ENTRY(look_up),
    ENTRY(record_children),
    ENTRY(record_properties),
    ENTRY(ink_recognize),
    ENTRY(version),
    ENTRY(strerror),
    ENTRY(game_configure),
    ENTRY(default_k),
    ENTRY(game_copy),
    ENTRY(game_start),
    ENTRY(game_start_from),
    ENTRY(game_move),
    ENTRY(game_move_error),
    ENTRY(game_undo),
    ENTRY(game_end),
    ENTRY(game_is_started),
    ENTRY(game_is_finished),
    ENTRY(game_turn),
    ENTRY(game_winner),
    ENTRY(game_ending),
    ENTRY(game_winning_line),
    ENTRY(game_legal_moves),
    ENTRY(game_history),
    ENTRY(game_last_move),
    ENTRY(game_mark),
    ENTRY(game_marks),
    ENTRY(game_threats),
    ENTRY(game_ages),
    ENTRY(game_next_to_vanish),
    ENTRY(game_small_board),
    ENTRY(game_bits),
    ENTRY(game_width),
    ENTRY(game_height),
    ENTRY(game_k),
    ENTRY(game_rules),
    ENTRY(game_cell),
    ENTRY(game_drop_cell),
    ENTRY(game_parse_cell),
    ENTRY(game_cell_name),
    ENTRY(game_symmetries),
    ENTRY(game_image),
    ENTRY(game_mark_name),
    ENTRY(game_move_name),
    ENTRY(game_threat_name),
    ENTRY(game_describe_result),
    ENTRY(game_diagram),
    ENTRY(opening_start),
    ENTRY(opening_copy),
    ENTRY(opening_act),
    ENTRY(opening_action_error),
    ENTRY(opening_undo),
    ENTRY(opening_actor),
    ENTRY(opening_mark),
    ENTRY(opening_info),
    ENTRY(opening_legal_actions),
    ENTRY(opening_history),
    ENTRY(opening_offers),
    ENTRY(opening_copy_game),
    ENTRY(opening_describe),
    ENTRY(opening_parse_action),
    ENTRY(opening_action_name),
    ENTRY(opening_parse_rule),
    ENTRY(opening_rule_name),
    ENTRY(game_opening_name),
    ENTRY(match_start),
    ENTRY(match_set_clock),
    ENTRY(match_copy),
    ENTRY(match_actor),
    ENTRY(match_legal_actions),
    ENTRY(match_act),
    ENTRY(match_action_error),
    ENTRY(match_pass_time),
    ENTRY(match_resign),
    ENTRY(match_take_back),
    ENTRY(match_undo),
    ENTRY(match_ask),
    ENTRY(match_answer),
    ENTRY(match_info),
    ENTRY(match_history),
    ENTRY(match_copy_game),
    ENTRY(match_copy_opening),
    ENTRY(match_parse_action),
    ENTRY(match_action_name),
    ENTRY(match_write),
    ENTRY(match_read),
    ENTRY(match_parse_clock),
    ENTRY(match_clock_name),
    ENTRY(batch_start),
    ENTRY(batch_copy_game),
    ENTRY(strategy_outcome),
    ENTRY(strategy_safe_moves),
    ENTRY(strategy_best_moves),
    ENTRY(strategy_line),
    ENTRY(strategy_choose),
    ENTRY(level_horizon),
    ENTRY(engine_set),
    ENTRY(engine_get),
    ENTRY(engine_choose),
    ENTRY(engine_choose_action),
    ENTRY(engine_choose_in_match),
    ENTRY(engine_analyze),
    ENTRY(engine_solve),
    ENTRY(engine_judge),
    ENTRY(engine_check_puzzle),
    ENTRY(engine_make_puzzle),
    ENTRY(engine_resume),
    ENTRY(engine_info),
    ENTRY(engine_variation),
    ENTRY(engine_review),
    ENTRY(engine_review_info),
    ENTRY(engine_review_variation),
    ENTRY(engine_describe_verdict),
    ENTRY(engine_check_answer),
    ENTRY(engine_defences),
    ENTRY(board_resize),
    ENTRY(board_set_mark),
    ENTRY(board_mark),
    ENTRY(board_clear),
    ENTRY(board_width),
    ENTRY(board_height),
    ENTRY(players_add),
    ENTRY(players_count),
    ENTRY(players_start),
    ENTRY(players_start_random),
    ENTRY(players_current),
    ENTRY(players_advance),
    ENTRY(players_find),
    ENTRY(players_name),
    ENTRY(players_set_name),
    ENTRY(players_mark),
    ENTRY(players_set_mark),
    ENTRY(record_read),
    ENTRY(record_read_with),
    ENTRY(record_replay),
    ENTRY(record_add),
    ENTRY(record_write),
    ENTRY(record_count),
    ENTRY(record_tag),
    ENTRY(record_set_tag),
    ENTRY(record_message),
    ENTRY(record_format),
    ENTRY(record_omissions),
    ENTRY(record_leaf),
    ENTRY(record_index),
    ENTRY(record_root),
    ENTRY(record_parent),
    ENTRY(record_child),
    ENTRY(record_sibling),
    ENTRY(record_node_move),
    ENTRY(record_preset_moves),
    ENTRY(record_replay_to),
    ENTRY(record_play),
    ENTRY(record_add_line),
    ENTRY(record_add_match),
    ENTRY(record_replay_match),
    ENTRY(record_add_node),
    ENTRY(record_add_set_up),
    ENTRY(record_graft),
    ENTRY(record_copy_line),
    ENTRY(record_remove),
    ENTRY(record_promote),
    ENTRY(record_reorder),
    ENTRY(record_settle),
    ENTRY(record_keys),
    ENTRY(record_property),
    ENTRY(record_set_property),
    ENTRY(record_add_property),
    ENTRY(record_charset),
    ENTRY(record_merge),
    ENTRY(record_checkpoint),
    ENTRY(record_undo),
    ENTRY(record_redo),
    ENTRY(record_info),
    ENTRY(record_charset_state),
    ENTRY(record_recode),
    ENTRY(record_preview),
    ENTRY(record_text),
    ENTRY(record_search),
    ENTRY(record_set_text),
    ENTRY(record_check_replace),
    ENTRY(record_append),
    ENTRY(record_annotate),
    ENTRY(record_add_puzzle),
    ENTRY(record_puzzle),
    ENTRY(record_next_puzzle),
    ENTRY(record_signs),
    ENTRY(record_set_sign),
    ENTRY(record_arrows),
    ENTRY(record_label),
    ENTRY(record_set_label),
    ENTRY(record_diagram),
    ENTRY(book_filter),
    ENTRY(book_add),
    ENTRY(book_moves),
    ENTRY(book_info),
    ENTRY(book_games),
    ENTRY(book_choose),
    ENTRY(peer_offer),
    ENTRY(peer_answer),
    ENTRY(peer_move),
    ENTRY(peer_resign),
    ENTRY(peer_close),
    ENTRY(peer_receive),
    ENTRY(peer_drain),
    ENTRY(peer_next_event),
    ENTRY(peer_info),
    ENTRY(peer_copy_game),
    ENTRY(peer_introduce),
    ENTRY(peer_name),
    ENTRY(peer_offer_match),
    ENTRY(peer_act),
    ENTRY(peer_lose_on_time),
    ENTRY(peer_ask),
    ENTRY(peer_ping),
    ENTRY(peer_copy_opening),
    ENTRY(peer_copy_match),
    ENTRY(peer_pass_time),
    {0},
};
