/* Plays a tree's steps into a ttt_game, and explains why when they do not play. */
#include "replay.h"

#include "../rules/names.h"
#include "../rules/rules.h"
#include "tree/defaults.h"
#include "tree/game_settings.h"
#include "tree/result.h"
#include "tree/steps.h"

struct playback {
    struct ttt_replay replay;
    const struct ttt_tree *tree;
    struct ttt_settings stated, settings;
    struct ttt_steps steps;
    struct ttt_step step; /* to play next, if `has_step` */
    bool has_step;
    int depth; /* of its node on the path */
    int moves;
    int32_t late_setup; /* a node whose set-up swallowed the moves before it */
    int32_t open_turn;  /* one whose set-up left the side to move to be inferred */
};

struct ttt_result ttt_result_of(const ttt_game *game)
{
    bool by_board = ttt_game_is_finished(game) && !ttt_ending_is_declared(game->ending);
    return (struct ttt_result){ttt_game_winner(game),
                               by_board ? TTT_END_AGREED : ttt_game_ending(game)};
}

int ttt_stated_settings(struct ttt_store *store, int32_t node, struct ttt_settings *settings,
                        struct ttt_report *report)
{
    const struct ttt_tree *tree = ttt_tree_of(store, node);
    int length = ttt_follow(store, node), error = length < 0 ? length : TTT_OK;
    *settings = tree->settings;
    if (tree->has_inner_tags || tree->is_unplayable)
        for (int depth = !tree->is_unplayable; depth < length && !error; depth++)
            error = ttt_apply_settings(settings, store, store->path[depth], report);
    return error;
}

/* ---- Playing ---- */

static int32_t node_in_play(const struct playback *play)
{
    return play->replay.store->path[play->depth];
}

static void advance_playback(struct playback *play)
{
    const struct ttt_store *store = play->replay.store;
    while (!(play->has_step = ttt_take_step(&play->steps, &play->step)) &&
           play->depth + 1 < store->on_path.count)
        play->steps = ttt_steps_of(store, store->path[++play->depth]);
}

static int play_stored_move(struct playback *play)
{
    ttt_game *game = play->replay.game;
    int cell = ttt_cell_of_move(play->tree, play->step, game);
    if (cell < 0)
        return cell;
    if (ttt_game_turn(game) == ttt_opponent(play->step.mark))
        return TTT_E_TURN;
    int error = ttt_game_move(game, cell);
    if (error)
        return error;
    if (play->replay.trace)
        play->replay.trace->depths[game->plies - 1] = play->depth;
    play->moves++;
    advance_playback(play);
    return TTT_OK;
}

/* Returns whether that changed anything. What is off the board is passed over. */
static bool fill_rectangle(struct ttt_set_up *set_up, const struct playback *play)
{
    const struct ttt_step *step = &play->step;
    bool changed = false;
    for (struct ttt_point at = step->point; at.row <= step->far_corner.row; at.row++) {
        int row = ttt_row_on(play->tree, at, play->settings.height);
        for (int column = step->point.column; column <= step->far_corner.column; column++) {
            int cell = ttt_game_cell(play->replay.game, row, column);
            if (cell < 0 || set_up->marks[cell] == step->mark)
                continue;
            if (set_up->marks[cell] != TTT_NONE)
                set_up->ages[cell] = 0;
            set_up->marks[cell] = step->mark;
            changed = true;
        }
    }
    return changed;
}

/* The same for an age or a small board, which only their own rules heed. */
static bool apply_variant_step(struct ttt_set_up *set_up, const struct playback *play)
{
    const ttt_game *game = play->replay.game;
    if (play->step.kind == TTT_DOES_SEND) {
        set_up->board = play->step.mark - 1;
        return play->settings.rules & TTT_RULE_ULTIMATE;
    }
    struct ttt_step place = {TTT_DOES_MOVE, .point = play->step.point};
    int cell = ttt_cell_of_move(play->tree, place, game);
    if (cell >= 0)
        set_up->ages[cell] = play->step.mark;
    return cell >= 0 && (play->settings.rules & TTT_RULE_VANISHING);
}

static int side_with_fewer_stones(const uint8_t *marks, int cells)
{
    int lead = 0;
    for (int cell = 0; cell < cells; cell++)
        lead += (marks[cell] == TTT_X) - (marks[cell] == TTT_O);
    return lead > 0 ? TTT_O : TTT_X;
}

static int restart_playback(struct playback *play, const struct ttt_set_up *set_up, int depth)
{
    int error = ttt_start_set_up(play->replay.game, set_up);
    if (!error && play->replay.trace)
        play->replay.trace->start = depth;
    return error;
}

/* Who makes the next move of the main line, which a replay up to a set-up stops short of. */
static int next_mover(const struct playback *play)
{
    const struct ttt_store *store = play->replay.store;
    struct ttt_step move = play->step;
    int32_t next = store->nodes[play->replay.node].child;
    return play->has_step || (next && ttt_find_move(store, next, &move)) ? move.mark : TTT_NONE;
}

/* Plays a whole run of set-up steps as one. After an error it is past them all the same. */
static int play_stored_setup(struct playback *play)
{
    ttt_game *game = play->replay.game;
    int32_t first = node_in_play(play);
    struct ttt_set_up set_up;
    ttt_set_up_of(&set_up, game);
    set_up.board = TTT_ANY_BOARD;
    int turn = TTT_NONE, error = TTT_OK, depth = play->depth;
    bool changed = false;
    for (; play->has_step && ttt_is_setup(&play->step); advance_playback(play)) {
        struct ttt_step corner = {TTT_DOES_MOVE, .point = play->step.far_corner};
        depth = play->depth;
        if (play->step.kind == TTT_DOES_TURN) {
            turn = play->step.mark;
        } else if (play->step.kind == TTT_DOES_PUT) {
            changed |= fill_rectangle(&set_up, play);
            error = ttt_cell_of_move(play->tree, corner, game) < 0 ? TTT_E_OFF_BOARD : error;
        } else {
            changed |= apply_variant_step(&set_up, play);
        }
    }
    turn = turn == TTT_NONE ? next_mover(play) : turn;
    if ((error && !play->replay.is_lenient) ||
        (!changed && ttt_game_turn(game) != ttt_opponent(turn)))
        return error;
    if (turn == TTT_NONE) {
        turn = side_with_fewer_stones(set_up.marks, ttt_board_cells(&game->position.board));
        play->open_turn = first;
    }
    if (play->moves > 0)
        play->late_setup = first;
    set_up.turn = turn;
    int refusal = restart_playback(play, &set_up, depth);
    return refusal ? refusal : error;
}

/* Takes an illegal move into the set-up, with its stone if that can stand. */
static void force_stored_move(struct playback *play)
{
    const ttt_game *game = play->replay.game;
    struct ttt_set_up set_up;
    ttt_set_up_of(&set_up, game);
    set_up.turn = ttt_opponent(play->step.mark);
    set_up.board = TTT_ANY_BOARD;
    restart_playback(play, &set_up, play->depth);
    int cell = ttt_cell_of_move(play->tree, play->step, game);
    if (cell >= 0 && cell != TTT_PASS && set_up.marks[cell] == TTT_NONE) {
        int oldest = ttt_game_next_to_vanish(game, play->step.mark);
        if (oldest >= 0)
            set_up.marks[oldest] = TTT_NONE;
        set_up.marks[cell] = play->step.mark;
        set_up.board = ttt_ultimate_place(cell);
        restart_playback(play, &set_up, play->depth);
    }
    play->moves++;
    advance_playback(play);
}

static int begin_playback(struct playback *play)
{
    struct ttt_settings settings = play->settings;
    ttt_game *game = play->replay.game;
    int error =
        ttt_game_configure(game, settings.width, settings.height, settings.k, settings.rules);
    if (error)
        return error;
    play->depth = play->moves = 0;
    play->steps = ttt_steps_of(play->replay.store, node_in_play(play));
    advance_playback(play);
    bool o_opens = !(play->has_step && ttt_is_setup(&play->step)) && next_mover(play) == TTT_O;
    return ttt_game_start(game, o_opens && !ttt_rules_need_x_first(settings.rules) ? TTT_O : TTT_X);
}

/* Plays the whole line under other rules, by the book. */
static int try_rules(struct playback trial, int rules, ttt_game *game)
{
    trial.settings.rules = rules;
    trial.replay = (struct ttt_replay){trial.replay.store, trial.replay.node, .game = game};
    int error = begin_playback(&trial);
    while (!error && trial.has_step)
        error = ttt_is_setup(&trial.step) ? play_stored_setup(&trial) : play_stored_move(&trial);
    return error;
}

int ttt_fitting_rules(struct ttt_replay replay, struct ttt_settings settings)
{
    struct playback play = {replay, ttt_tree_of(replay.store, replay.node), .settings = settings};
    for (int i = 0; i < TTT_GUESSABLE_RULE_COUNT; i++) {
        int error = try_rules(play, ttt_guessable_rules[i], replay.game);
        if (!error || error == TTT_E_MEMORY)
            return error ? error : ttt_guessable_rules[i];
    }
    return TTT_RULE_FREESTYLE;
}

/* ---- Explaining ---- */

static void suggest_rules(const struct playback *play, struct ttt_report *report)
{
    char names[160];
    struct ttt_text list = ttt_text_begin(names, sizeof names);
    ttt_game *trial = ttt_game_create();
    for (int i = 0; trial && i < TTT_GUESSABLE_RULE_COUNT; i++) {
        if (try_rules(*play, ttt_guessable_rules[i], trial) == TTT_OK) {
            ttt_text_string(&list, list.length > 0 ? " or " : "");
            ttt_rules_write(&list, ttt_guessable_rules[i]);
        }
    }
    ttt_game_destroy(trial);
    if (ttt_text_end(&list) > 0)
        ttt_remark(report, TTT_NOWHERE,
                   "the text names no rules, and the game is illegal under %s but fits %s",
                   ttt_rules_name(play->settings.rules).text, names);
}

static void explain_setup(const struct playback *play, int32_t node, int error,
                          struct ttt_report *report)
{
    struct ttt_place place = ttt_place_of(play->replay.store, node);
    if (error == TTT_E_OFF_BOARD)
        ttt_remark(report, place, "a set-up stone is off the %dx%d board", play->settings.width,
                   play->settings.height);
    else if (error == TTT_E_LIMIT)
        ttt_remark(report, place, "the set-up gives a side more than the %d marks that it may keep",
                   play->settings.k);
    else
        ttt_remark(report, place, "the set-up is illegal: %s", ttt_strerror(error));
}

static void explain_move(const struct playback *play, int error, struct ttt_report *report)
{
    struct ttt_place place = ttt_place_of(play->replay.store, node_in_play(play));
    int width = play->settings.width, height = play->settings.height, number = play->moves + 1;
    struct ttt_settings usual = ttt_usual_board(play->tree, play->stated);
    char name[sizeof "pass"];
    if (error == TTT_E_SYNTAX) {
        ttt_remark(report, place, "move %d is no point on a board", number);
    } else if (error == TTT_E_OCCUPIED && play->tree->format == TTT_FORMAT_COLUMNS) {
        ttt_remark(report, place, "move %d is illegal: column %d is full", number,
                   play->step.point.column + 1);
    } else if (error == TTT_E_OFF_BOARD) {
        ttt_remark(report, place, "move %d is off the %dx%d board", number, width, height);
        if (play->stated.width == TTT_UNSTATED)
            ttt_remark(report, TTT_NOWHERE, "the text names no board, and %dx%d would fit",
                       usual.width, usual.height);
    } else {
        ttt_game_cell_name(play->replay.game,
                           ttt_cell_of_move(play->tree, play->step, play->replay.game), name,
                           sizeof name);
        ttt_remark(report, place, "move %d (%s %s) is illegal: %s", number,
                   play->step.mark == TTT_X ? "X" : "O", name,
                   error == TTT_E_UNSUPPORTED ? "only renju allows a pass" : ttt_strerror(error));
    }
}

/* ---- Illegal moves ---- */

static bool is_renju_foul(int error)
{
    return error == TTT_E_OVERLINE || error == TTT_E_DOUBLE_FOUR || error == TTT_E_DOUBLE_THREE;
}

/* A referee stops the game at a foul. Gomocup's also does at a move onto a stone, and says so. */
static bool is_losing_move(struct playback play, int error)
{
    int winner = ttt_opponent(play.step.mark);
    advance_playback(&play);
    if (play.has_step || error != TTT_E_OCCUPIED)
        return !play.has_step && is_renju_foul(error);
    struct ttt_result stated = ttt_stated_result(play.replay.store, play.replay.node);
    return stated.winner == winner && stated.ending == TTT_END_FORFEIT;
}

/* Returns 1 for a move that it has gone past, 0 for one that lost the game, or else the error. */
static int handle_illegal_move(struct playback *play, int error, bool is_first,
                               struct ttt_report *report)
{
    if (error == TTT_E_OFF_BOARD && play->tree->format == TTT_FORMAT_COLUMNS &&
        play->step.point.column < play->settings.width)
        error = TTT_E_OCCUPIED;
    if (is_losing_move(*play, error)) {
        explain_move(play, error, report);
        ttt_remark(report, TTT_NOWHERE, "that move loses the game");
        if (play->replay.trace) {
            play->replay.trace->ends_in_forfeit = true;
            play->replay.trace->depths[play->replay.game->plies] = play->depth;
        }
        play->has_step = false;
        return ttt_game_end(play->replay.game, ttt_opponent(play->step.mark), TTT_END_FORFEIT);
    }
    /* Where the rules are open, a pass more likely means that they were taken wrongly. */
    bool are_open = play->stated.rules == TTT_UNSTATED;
    bool goes_on = play->replay.is_lenient || (error == TTT_E_UNSUPPORTED && !are_open);
    if (!goes_on)
        *report = (struct ttt_report){0};
    if (is_first || !goes_on) {
        explain_move(play, error, report);
        if (are_open && error != TTT_E_OFF_BOARD)
            suggest_rules(play, report);
    }
    if (!goes_on)
        return error;
    ttt_remark(report, TTT_NOWHERE, "the game goes on from there as from a set-up");
    force_stored_move(play);
    return 1;
}

/* Returns how many steps broke the rules, or an error. */
static int play_steps(struct playback *play, struct ttt_report *report)
{
    int oddities = 0;
    while (play->has_step) {
        int32_t node = node_in_play(play);
        bool is_setup = ttt_is_setup(&play->step);
        int error = is_setup ? play_stored_setup(play) : play_stored_move(play);
        if (error && is_setup) {
            explain_setup(play, node, error, report);
            error = play->replay.is_lenient ? 1 : error;
        } else if (error) {
            error = handle_illegal_move(play, error, oddities == 0, report);
        }
        if (error < 0)
            return error;
        oddities += error;
    }
    return oddities;
}

/* ---- The result ---- */

/* Whether X is to move, has no five to make, and could stop one of O's only by a foul. */
static bool is_lost_to_a_foul(const ttt_game *game)
{
    if (ttt_game_rules(game) != TTT_RULE_RENJU || ttt_game_turn(game) != TTT_X)
        return false;
    const struct ttt_position *position = &game->position;
    bool is_lost = false;
    for (int cell = 0; cell < ttt_board_cells(&position->board); cell++) {
        if (ttt_board_is_taken(&position->board, cell))
            continue;
        if (ttt_makes_line(position, cell, TTT_X))
            return false;
        if (ttt_makes_line(position, cell, TTT_O))
            is_lost |= is_renju_foul(ttt_game_move_error(game, cell));
    }
    return is_lost;
}

static void conclude_playback(const struct playback *play, struct ttt_report *report)
{
    const struct ttt_store *store = play->replay.store;
    const struct ttt_node *last = &store->nodes[play->replay.node];
    ttt_game *game = play->replay.game;
    if (play->late_setup)
        ttt_remark(report, ttt_place_of(store, play->late_setup),
                   "the moves before this set-up became part of it");
    if (play->open_turn && !ttt_game_is_finished(game))
        ttt_remark(report, ttt_place_of(store, play->open_turn),
                   "the set-up names no side to move; assumed %s",
                   ttt_game_turn(game) == TTT_X ? "X" : "O");
    if (play->tree->format == TTT_FORMAT_SGF && play->stated.k == TTT_UNSTATED &&
        play->settings.k != 5 && !(play->settings.rules & TTT_RULE_ULTIMATE))
        ttt_remark(report, TTT_NOWHERE, "the text states no k; assumed %d", play->settings.k);
    if (last->child)
        return;

    struct ttt_result stated = ttt_stated_result(store, play->replay.node);
    if (stated.ending != TTT_END_NONE) {
        if (ttt_game_end(game, stated.winner, stated.ending) &&
            stated.winner != ttt_game_winner(game))
            ttt_remark(report, TTT_NOWHERE,
                       "the board contradicts the stated result, and overrules it");
    } else if (play->tree->psq.verdict && last->place_line && !ttt_game_is_finished(game)) {
        /* The judge leaves out the losing foul. */
        bool is_lost = is_lost_to_a_foul(game);
        if (is_lost)
            ttt_game_end(game, TTT_O, TTT_END_FORFEIT);
        ttt_remark(report, TTT_NOWHERE, "the game was won, %s",
                   is_lost ? "and X can block O's four only by a foul"
                           : "but the text does not settle by whom");
    }
}

int ttt_replay(struct ttt_replay replay, struct ttt_settings own, struct ttt_report *report)
{
    struct playback play = {replay, .tree = ttt_tree_of(replay.store, replay.node)};
    int error = ttt_stated_settings(replay.store, replay.node, &play.stated, report);
    if (error)
        return error;
    if (replay.settings)
        play.stated = *replay.settings;
    play.settings = ttt_completed_settings(play.tree, play.stated, own);
    error = begin_playback(&play);
    if (error == TTT_E_MEMORY)
        return error;
    if (error && (play.settings.rules & TTT_RULE_ULTIMATE))
        return ttt_refuse(report, error, TTT_NOWHERE,
                          "ultimate is played on 9x9 with k = 3, not on %dx%d with k = %d",
                          play.settings.width, play.settings.height, play.settings.k);
    if (error)
        return ttt_refuse(report, error, TTT_NOWHERE, "the rules %s cannot be played with k = %d",
                          ttt_rules_name(play.settings.rules).text, play.settings.k);
    int oddities = play_steps(&play, report);
    if (oddities >= 0)
        conclude_playback(&play, report);
    return oddities;
}
