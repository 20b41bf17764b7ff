/* Setting up a position. Nothing enters the record until it is done. */
#include "../window.h"

static gboolean is_chosen(StudyWindow *window, const char *id)
{
    return gtk_toggle_button_get_active(study_part(window, id));
}

static int chosen_turn(StudyWindow *window)
{
    return is_chosen(window, "x_moves") ? TTT_X : TTT_O;
}

/* Puts `mark` on `cell`, if that is one. */
static void arrange(StudyWindow *window, int cell, int mark)
{
    uint8_t marks[TTT_MAX_CELLS];
    int count = ttt_game_marks(window->set_up, marks, sizeof marks);

    if (cell >= 0)
        marks[cell] = (uint8_t)mark;
    if (ttt_game_start_from(window->set_up, marks, (size_t)count, chosen_turn(window)) != TTT_OK)
        study_note(window, "That would leave a disc in the air.");
}

static void on_turn_chosen(StudyWindow *window)
{
    if (window->mode == MODE_SET_UP) {
        arrange(window, -1, TTT_NONE);
        study_refresh(window);
    }
}

void begin_set_up(StudyWindow *window)
{
    const ttt_game *game = window->study->game;

    ttt_game_copy(window->set_up, game);
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        gtk_button_set_label(study_part(window, mark == TTT_X ? "x_tool" : "o_tool"),
                             side_name(game, mark));
        gtk_button_set_label(study_part(window, mark == TTT_X ? "x_moves" : "o_moves"),
                             side_name(game, mark));
    }
    gtk_toggle_button_set_active(
        study_part(window, ttt_game_turn(game) == TTT_O ? "o_moves" : "x_moves"), TRUE);
    arrange(window, -1, TTT_NONE);
    study_set_mode(window, MODE_SET_UP);
}

void play_in_set_up(StudyWindow *window, int cell)
{
    int mark = is_chosen(window, "x_tool") ? TTT_X : TTT_O;
    int there = ttt_game_mark(window->set_up, cell);

    window->note = safe_text("");
    if (is_chosen(window, "eraser") || there == mark)
        mark = TTT_NONE;
    arrange(window, there || !mark ? cell : landing_cell(window->set_up, cell), mark);
}

void clear_set_up(StudyWindow *window)
{
    ttt_game_start(window->set_up, TTT_X);
    arrange(window, -1, TTT_NONE);
}

void finish_set_up(StudyWindow *window)
{
    uint8_t marks[TTT_MAX_CELLS];

    ttt_game_marks(window->set_up, marks, sizeof marks);

    int error = study_set_up(window->study, marks, chosen_turn(window));
    if (error)
        study_note(window, "The position cannot be added: %s.", ttt_strerror(error));
    else
        study_set_mode(window, MODE_STUDY);
}

void connect_set_up(StudyWindow *window)
{
    study_connect(window, "x_moves", "toggled", G_CALLBACK(on_turn_chosen));
}
