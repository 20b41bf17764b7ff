/* Plays stored steps into a ttt_game, and explains why when they do not play. */
#include "replay.h"

#include "../rules/names.h"
#include "../rules/rules.h"
#include "settings.h"

struct playback {
    struct ttt_store *store;
    int index;
    struct ttt_settings settings;
    ttt_game *game;
    int length, depth; /* of the path, and of the step to play next; 0 until the game has begun */
    int moves;
    const struct ttt_step *late_setup; /* one that swallowed the moves before it */
    const struct ttt_step *open_turn;  /* a set-up that left the side to move to be inferred */
};

/* ---- Playing ---- */

static int cell_of_point(const struct playback *play, struct ttt_point point)
{
    bool from_bottom = ttt_heading_of(play->store, play->index)->format == TTT_FORMAT_MOVES;
    int row = from_bottom ? play->settings.height - 1 - point.row : point.row;
    return ttt_game_cell(play->game, row, point.column);
}

static int play_stored_move(struct playback *play)
{
    const struct ttt_step *step = ttt_step_at(play->store, play->depth);
    int cell = step->kind == TTT_STEP_PASS ? TTT_PASS : cell_of_point(play, step->point);
    if (cell < 0)
        return cell;
    if (ttt_game_turn(play->game) == ttt_opponent(step->mark))
        return TTT_E_TURN;
    int error = ttt_game_move(play->game, cell);
    if (!error) {
        play->moves++;
        play->depth++;
    }
    return error;
}

/* Returns whether that changed anything. */
static bool fill_rectangle(uint8_t *marks, int width, const struct ttt_step *step)
{
    bool changed = false;
    for (int row = step->point.row; row <= step->far_corner.row; row++) {
        for (int column = step->point.column; column <= step->far_corner.column; column++) {
            changed |= marks[row * width + column] != step->mark;
            marks[row * width + column] = step->mark;
        }
    }
    return changed;
}

static int side_with_fewer_stones(const uint8_t *marks, int cells)
{
    int lead = 0;
    for (int cell = 0; cell < cells; cell++)
        lead += (marks[cell] == TTT_X) - (marks[cell] == TTT_O);
    return lead > 0 ? TTT_O : TTT_X;
}

/* Plays a whole run of set-up steps as one. */
static int play_stored_setup(struct playback *play)
{
    const struct ttt_step *first = ttt_step_at(play->store, play->depth);
    uint8_t marks[TTT_MAX_CELLS];
    int cells = ttt_game_marks(play->game, marks, sizeof marks);
    int turn = TTT_NONE;
    bool changed = false;
    for (; play->depth < play->length; play->depth++) {
        const struct ttt_step *step = ttt_step_at(play->store, play->depth);
        if (!ttt_is_setup(step)) {
            turn = turn == TTT_NONE ? step->mark : turn;
            break;
        }
        if (step->kind == TTT_STEP_TURN)
            turn = step->mark;
        else if (cell_of_point(play, step->far_corner) < 0)
            return TTT_E_OFF_BOARD;
        else
            changed |= fill_rectangle(marks, play->settings.width, step);
    }
    if (!changed && ttt_game_turn(play->game) != ttt_opponent(turn))
        return TTT_OK;
    if (turn == TTT_NONE) {
        turn = side_with_fewer_stones(marks, cells);
        play->open_turn = first;
    }
    if (play->moves > 0)
        play->late_setup = first;
    return ttt_game_start_from(play->game, marks, (size_t)cells, turn);
}

static int play_steps(struct playback *play)
{
    struct ttt_settings settings = play->settings;
    int error =
        ttt_game_configure(play->game, settings.width, settings.height, settings.k, settings.rules);
    if (error)
        return error;
    play->length = ttt_store_follow(play->store, play->store->games[play->index].last);
    play->depth = 1;

    const struct ttt_step *first = play->length > 1 ? ttt_step_at(play->store, 1) : NULL;
    bool o_opens = first && !ttt_is_setup(first) && first->mark == TTT_O;
    ttt_game_start(play->game, o_opens && !ttt_rules_need_x_first(settings.rules) ? TTT_O : TTT_X);
    while (play->depth < play->length && !error)
        error = ttt_is_setup(ttt_step_at(play->store, play->depth)) ? play_stored_setup(play)
                                                                    : play_stored_move(play);
    return error;
}

static struct playback playback_under(const struct playback *play, int rules, ttt_game *game)
{
    struct playback other = {play->store, play->index, play->settings, .game = game};
    other.settings.rules = rules;
    return other;
}

/* ---- Settings that the text leaves open ---- */

static bool board_holds(struct ttt_settings board, const struct ttt_heading *heading)
{
    return board.width >= heading->columns_used && board.height >= heading->rows_used;
}

static struct ttt_settings usual_board(const struct ttt_heading *heading)
{
    static const struct ttt_settings boards[] = {
        {3, 3, 3, TTT_RULE_FREESTYLE},
        {15, 15, 5, TTT_RULE_FREESTYLE},
        {20, 20, 5, TTT_RULE_FREESTYLE},
        {TTT_MAX_SIDE, TTT_MAX_SIDE, 5, TTT_RULE_FREESTYLE},
    };
    const struct ttt_settings *board = boards;
    while (board->width < TTT_MAX_SIDE &&
           (!board_holds(*board, heading) || board->width < heading->settings.k))
        board++;
    return *board;
}

static struct ttt_settings completed_settings(const struct ttt_heading *heading,
                                              struct ttt_settings own)
{
    struct ttt_settings settings = heading->settings;
    if (settings.width == TTT_UNSTATED) {
        /* SGF without SZ is common, and is never meant for a tic-tac-toe board. */
        bool suits = board_holds(own, heading) && own.width >= settings.k;
        bool keep = suits || heading->format == TTT_FORMAT_MOVES;
        settings.width = keep ? own.width : usual_board(heading).width;
        settings.height = keep ? own.height : settings.width;
    }
    if (settings.k == TTT_UNSTATED) {
        int shorter = settings.width < settings.height ? settings.width : settings.height;
        settings.k = own.k;
        if (settings.width != own.width || settings.height != own.height)
            settings.k = shorter < 5 ? shorter : 5;
    }
    if (settings.rules == TTT_UNSTATED)
        settings.rules = own.rules;
    return settings;
}

/* ---- Explaining ---- */

static void suggest_rules(const struct playback *play, struct ttt_report *report)
{
    char names[160];
    struct ttt_text list = ttt_text_begin(names, sizeof names);
    ttt_game *trial = ttt_game_create();
    for (int i = 0; trial && i < TTT_RULE_SET_COUNT; i++) {
        struct playback other = playback_under(play, ttt_rule_sets[i], trial);
        if (play_steps(&other) == TTT_OK) {
            ttt_text_string(&list, list.length > 0 ? " or " : "");
            ttt_rules_write(&list, ttt_rule_sets[i]);
        }
    }
    ttt_game_destroy(trial);
    if (ttt_text_end(&list) > 0)
        ttt_remark(report, TTT_NOWHERE,
                   "the text names no rules, and the game is illegal under %s but fits %s",
                   ttt_rules_name(play->settings.rules).text, names);
}

static int explain_off_board(const struct playback *play, struct ttt_report *report)
{
    const struct ttt_heading *heading = ttt_heading_of(play->store, play->index);
    const struct ttt_step *step = ttt_step_at(play->store, play->depth);
    int width = play->settings.width, height = play->settings.height;
    if (ttt_is_setup(step))
        return ttt_refuse(report, TTT_E_OFF_BOARD, step->place,
                          "a set-up stone is off the %dx%d board", width, height);
    ttt_refuse(report, TTT_E_OFF_BOARD, step->place, "move %d is off the %dx%d board",
               play->moves + 1, width, height);
    if (heading->settings.width == TTT_UNSTATED)
        ttt_remark(report, TTT_NOWHERE, "the text names no board, and %dx%d would fit",
                   usual_board(heading).width, usual_board(heading).height);
    return TTT_E_OFF_BOARD;
}

static int explain_refusal(const struct playback *play, int error, struct ttt_report *report)
{
    if (error == TTT_E_MEMORY)
        return error;
    if (play->depth == 0)
        return ttt_refuse(report, error, TTT_NOWHERE, "the rules %s cannot be played with k = %d",
                          ttt_rules_name(play->settings.rules).text, play->settings.k);
    if (error == TTT_E_OFF_BOARD)
        return explain_off_board(play, report);

    const struct ttt_step *step = ttt_step_at(play->store, play->depth);
    int cell = step->kind == TTT_STEP_PASS ? TTT_PASS : cell_of_point(play, step->point);
    char name[sizeof "pass"];
    ttt_game_cell_name(play->game, cell, name, sizeof name);
    ttt_refuse(report, error, step->place, "move %d (%s %s) is illegal: %s", play->moves + 1,
               step->mark == TTT_X ? "X" : "O", name,
               error == TTT_E_UNSUPPORTED ? "only renju allows a pass" : ttt_strerror(error));
    if (ttt_heading_of(play->store, play->index)->settings.rules == TTT_UNSTATED)
        suggest_rules(play, report);
    return error;
}

static int conclude_playback(const struct playback *play, int error, struct ttt_report *report)
{
    if (error)
        return explain_refusal(play, error, report);
    if (play->late_setup)
        ttt_remark(report, play->late_setup->place,
                   "the moves before this set-up became part of it");
    if (play->open_turn && !ttt_game_is_finished(play->game))
        ttt_remark(report, play->open_turn->place, "the set-up names no side to move; assumed %s",
                   ttt_game_turn(play->game) == TTT_X ? "X" : "O");

    const struct ttt_entry *entry = &play->store->games[play->index];
    if (entry->has_unsettled_result && !ttt_game_is_finished(play->game))
        ttt_remark(report, TTT_NOWHERE, "the game was won, but the text does not settle by whom");
    struct ttt_result stated = entry->result;
    if (stated.ending == TTT_END_NONE)
        return TTT_OK;
    if (!ttt_game_is_finished(play->game))
        return ttt_game_end(play->game, stated.winner, stated.ending);
    if (stated.winner != ttt_game_winner(play->game))
        ttt_leave_out(report, TTT_NOWHERE, "the stated result, which the board contradicts");
    return TTT_OK;
}

int ttt_replay(struct ttt_store *store, int index, struct ttt_settings own, ttt_game *game,
               struct ttt_report *report)
{
    struct playback play = {store, index, completed_settings(ttt_heading_of(store, index), own),
                            .game = game};
    return conclude_playback(&play, play_steps(&play), report);
}

static int first_fitting_rules(const struct playback *play)
{
    for (int i = 0; i < TTT_RULE_SET_COUNT; i++) {
        struct playback trial = playback_under(play, ttt_rule_sets[i], play->game);
        int error = play_steps(&trial);
        if (!error || error == TTT_E_MEMORY)
            return error ? error : ttt_rule_sets[i];
    }
    return TTT_RULE_FREESTYLE;
}

int ttt_assume_settings(struct ttt_store *store, int index, ttt_game *trial,
                        struct ttt_settings *settings, struct ttt_report *report)
{
    const struct ttt_heading *heading = ttt_heading_of(store, index);
    struct ttt_settings stated = heading->settings, own = usual_board(heading);
    if (heading->format == TTT_FORMAT_POSITION)
        own.width = TTT_UNSTATED; /* so that k follows from the size */
    *settings = completed_settings(heading, own);
    if (stated.rules == TTT_UNSTATED)
        settings->rules =
            first_fitting_rules(&(struct playback){store, index, *settings, .game = trial});
    if (settings->rules == TTT_E_MEMORY)
        return TTT_E_MEMORY;
    if (stated.width == TTT_UNSTATED || stated.k == TTT_UNSTATED || stated.rules == TTT_UNSTATED)
        ttt_remark(report, TTT_NOWHERE,
                   "the text lacks some settings, so game %d was taken as %dx%d k=%d %s", index + 1,
                   settings->width, settings->height, settings->k,
                   ttt_rules_name(settings->rules).text);
    return TTT_OK;
}
