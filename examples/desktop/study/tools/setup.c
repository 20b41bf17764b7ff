/*
 * Setting up a position. It enters the record with the first stone, as one step of undo that each
 * further stone replaces, so a save, the draft and the question on closing all include it.
 */
#include "../window.h"

static gboolean is_chosen(StudyWindow *window, const char *id)
{
    return gtk_toggle_button_get_active(study_widget(window, id));
}

static int chosen_turn(StudyWindow *window)
{
    return is_chosen(window, "x_moves") ? TTT_X : TTT_O;
}

/* Takes it out of the record, if it is the last edit there. */
void withdraw_setup(StudyWindow *window)
{
    if (window->setup_revision && window->setup_revision == window->study->revision)
        study_undo(window->study);
}

static gboolean add_to_record(StudyWindow *window)
{
    withdraw_setup(window);

    int error = study_add_setup(window->study, window->setup);
    if (error)
        study_note(window, "The position cannot be added: %s.", ttt_strerror(error));
    window->setup_revision = error ? 0 : window->study->revision;
    return !error;
}

/* Puts `mark` on `cell`, if that is one, as its side's newest. The chosen side is to move. */
static void put_mark(StudyWindow *window, int cell, int mark)
{
    uint8_t marks[TTT_MAX_CELLS], ages[TTT_MAX_CELLS] = {0};
    int count = ttt_game_marks(window->setup, marks, sizeof marks);

    ttt_game_ages(window->setup, ages, sizeof ages);
    if (cell >= 0) {
        marks[cell] = (uint8_t)mark;
        ages[cell] = 0;
    }

    int error = ttt_game_start_with(window->setup, marks, ages, (size_t)count, chosen_turn(window),
                                    window->setup_board);
    if (error == TTT_E_LIMIT)
        study_note(window, "A side has at most %d marks.", ttt_game_k(window->setup));
    else if (error)
        study_note(window, "That would leave a disc in the air.");
    else if (window->mode == MODE_SETUP)
        add_to_record(window);
}

/* In Ultimate, a right click names the board to play in, and another frees the move. */
static void on_right_click(StudyWindow *window, int cell)
{
    if (window->mode != MODE_SETUP || !(ttt_game_rules(window->setup) & TTT_RULE_ULTIMATE))
        return;
    window->setup_board = small_board_of(cell) == window->setup_board ? -1 : small_board_of(cell);
    put_mark(window, -1, TTT_NONE);
    study_refresh(window);
}

static void on_turn_chosen(StudyWindow *window)
{
    if (window->mode == MODE_SETUP) {
        put_mark(window, -1, TTT_NONE);
        study_refresh(window);
    }
}

void begin_setup(StudyWindow *window)
{
    const ttt_game *game = window->study->game;

    ttt_game_copy(window->setup, game);
    window->setup_revision = 0;
    window->setup_board = only_playable_board(game);
    if (ttt_game_rules(game) & TTT_RULE_ULTIMATE)
        study_note(window, "Right-click the board that must be played in.");
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        gtk_button_set_label(study_widget(window, mark == TTT_X ? "x_tool" : "o_tool"),
                             side_name(game, mark));
        gtk_button_set_label(study_widget(window, mark == TTT_X ? "x_moves" : "o_moves"),
                             side_name(game, mark));
    }
    gtk_toggle_button_set_active(
        study_widget(window, ttt_game_turn(game) == TTT_O ? "o_moves" : "x_moves"), TRUE);
    put_mark(window, -1, TTT_NONE);
    study_set_mode(window, MODE_SETUP);
}

void play_in_setup(StudyWindow *window, int cell)
{
    int mark = is_chosen(window, "x_tool") ? TTT_X : TTT_O;
    int there = ttt_game_mark(window->setup, cell);

    window->note = safe_text("");
    if (is_chosen(window, "eraser") || there == mark)
        mark = TTT_NONE;
    put_mark(window, there || !mark ? cell : apply_gravity(window->setup, cell), mark);
}

void clear_setup(StudyWindow *window)
{
    ttt_game_start(window->setup, TTT_X);
    window->setup_board = -1;
    put_mark(window, -1, TTT_NONE);
}

void finish_setup(StudyWindow *window)
{
    if (window->setup_revision || add_to_record(window))
        study_set_mode(window, MODE_STUDY);
}

void connect_setup(StudyWindow *window)
{
    study_connect(window, "x_moves", "toggled", G_CALLBACK(on_turn_chosen));
    study_connect(window, "board", "right-clicked", G_CALLBACK(on_right_click));
}
