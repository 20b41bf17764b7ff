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
    uint8_t marks[TTT_MAX_CELLS];

    ttt_game_marks(window->setup, marks, sizeof marks);
    withdraw_setup(window);

    int error = study_add_setup(window->study, marks, chosen_turn(window));
    if (error)
        study_note(window, "The position cannot be added: %s.", ttt_strerror(error));
    window->setup_revision = error ? 0 : window->study->revision;
    return !error;
}

/* Puts `mark` on `cell`, if that is one, and gives the turn to the chosen side. */
static void put_mark(StudyWindow *window, int cell, int mark)
{
    uint8_t marks[TTT_MAX_CELLS];
    int count = ttt_game_marks(window->setup, marks, sizeof marks);

    if (cell >= 0)
        marks[cell] = (uint8_t)mark;
    if (ttt_game_start_from(window->setup, marks, (size_t)count, chosen_turn(window)) != TTT_OK)
        study_note(window, "That would leave a disc in the air.");
    else if (window->mode == MODE_SETUP)
        add_to_record(window);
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
}
