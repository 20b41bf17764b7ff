/* The record on the board, and changing it there: moves, labels, signs and comments. */
#include "../window.h"

/* ---- Showing --------------------------------------------------------------------------------- */

/* Numbers count from the last set-up. Under vanishing, a cell's latest move has the mark. */
static void number_moves(const Study *study, Overlay *overlay)
{
    for (int i = study->at; i >= 0 && study_ply(study, i)->number > 0; i--) {
        const Ply *ply = study_ply(study, i);

        if (is_point(ply->cell) && !overlay->cells[ply->cell].number)
            overlay->cells[ply->cell].number = ply->number;
    }
}

void show_record(StudyWindow *window, Overlay *overlay)
{
    const Study *study = window->study;

    if (is_on(window, "numbers"))
        number_moves(study, overlay);
    ttt_record_signs(study->record, study_node(study), study->game, overlay->signs, TTT_MAX_CELLS);
    overlay->with_arrows = study;
}

/* ---- Editing --------------------------------------------------------------------------------- */

static gboolean join_line(StudyWindow *window, int move)
{
    guint revision = window->study->revision;
    Twin twin = study_join(window->study, move, is_on(window, "explore"));

    if (!twin.node)
        return FALSE;
    turn_to_fit(window, twin.symmetry);
    study_note(window, "This position is in the file already%s.%s",
               twin.symmetry ? ", and the board is turned to fit it" : "",
               revision == window->study->revision ? ""
                                                   : " Redo brings back your own order of moves.");
    return TRUE;
}

/* A move that the record holds can be followed even if the rules forbid it. */
void play_in_study(StudyWindow *window, int cell)
{
    Study *study = window->study;
    int move = apply_gravity(study->game, cell);

    study_before_step(window);
    for (int child = ttt_record_child(study->record, study_node(study)); child > 0 && move >= 0;
         child = ttt_record_sibling(study->record, child)) {
        if (ttt_record_node_move(study->record, child, study->game) == move) {
            study_go_to(study, child);
            return;
        }
    }

    int error = ttt_game_move_error(study->game, move);
    if (!error) {
        study_before_edit(window);
        if (!is_on(window, "join") || !join_line(window, move))
            error = study_play(study, move);
    }
    if (error)
        study_note(window, "%s",
                   error == TTT_E_FINISHED ? "The game is over here. Step back to try another move."
                                           : explain_refusal(study->game, error).text);
}

gboolean is_stored(StudyWindow *window, int error)
{
    if (error)
        study_note(window, "%s.",
                   error == TTT_E_CHARSET
                       ? "Choose the game’s charset before you add letters past ASCII"
                       : ttt_strerror(error));
    return !error;
}

static void on_comment_changed(StudyWindow *window)
{
    if (window->refreshing)
        return;

    g_autofree char *text = typed_text(window, "comment_text");
    g_debug("comment: %s", safe_text(text).text);
    study_before_edit(window);
    window->study->typing = is_stored(window, study_set_comment(window->study, text));
    study_refresh(window);
}

void edit_comment(StudyWindow *window)
{
    if (!awaits_charset(window, study_node(window->study), edit_comment))
        gtk_widget_grab_focus(study_widget(window, "comment"));
}

void ask_for_one_line(StudyWindow *window)
{
    const Study *study = window->study;
    g_autofree char *text = study_text(study, study_node(study), "N");

    if (awaits_charset(window, study_node(study), ask_for_one_line))
        return;
    gtk_editable_set_text(study_widget(window, "one_line_text"), text);
    gtk_widget_grab_focus(study_widget(window, "one_line_text"));
    gtk_window_present(study_widget(window, "one_line_form"));
}

static void on_one_line_response(StudyWindow *window, const char *response)
{
    const char *text = gtk_editable_get_text(study_widget(window, "one_line_text"));

    if (is_accepted(response))
        is_stored(window, study_set_one_line(window->study, text));
    study_refresh(window);
}

static void show_label_form(StudyWindow *window)
{
    const Study *study = window->study;
    GtkWindow *form = study_widget(window, "label_form");
    int node = study_ply(study, window->label_index)->node, cell = window->label_cell;

    if (awaits_charset(window, node, show_label_form))
        return;
    g_object_set(form, "heading", make_phrase("Point %s", cell_name(study->game, cell).text).text,
                 NULL);
    gtk_drop_down_set_selected(study_widget(window, "label_sign"), window->overlay.signs[cell]);
    gtk_editable_set_text(study_widget(window, "label_text"), study_label(study, node, cell).text);
    gtk_widget_grab_focus(study_widget(window, "label_text"));
    gtk_window_present(form);
}

static void open_label_form(StudyWindow *window, int index, int cell)
{
    window->label_index = index;
    window->label_cell = cell;
    show_label_form(window);
}

/* Labels the keyboard's cell if the cursor is shown, or else the move that was just played. */
void ask_for_label(StudyWindow *window)
{
    const Study *study = window->study;
    int cursor = board_view_cursor(study_widget(window, "board"));
    int played = study_ply(study, study->at)->cell;

    if (cursor >= 0 && cursor != played)
        open_label_form(window, study->at, cursor);
    else if (study->at > 0 && is_point(played))
        open_label_form(window, study->at - 1, played);
    else
        study_note(window, "Step to a move to label it, or right-click a point.");
}

static void on_labelled(StudyWindow *window, int cell)
{
    int at = window->study->at;

    if (window->mode != MODE_STUDY)
        return;
    study_before_edit(window);
    open_label_form(window, at - (at > 0 && cell == study_ply(window->study, at)->cell), cell);
    study_refresh(window);
}

static void on_label_response(StudyWindow *window, const char *response)
{
    struct phrase text = safe_text(gtk_editable_get_text(study_widget(window, "label_text")));
    int sign = (int)gtk_drop_down_get_selected(study_widget(window, "label_sign"));

    if (is_accepted(response))
        is_stored(window, study_mark_cell(window->study, window->label_index, window->label_cell,
                                          g_strstrip(text.text), sign));
    study_refresh(window);
}

void connect_editor(StudyWindow *window)
{
    study_connect(window, "comment_text", "changed", G_CALLBACK(on_comment_changed));
    study_connect(window, "board", "right-clicked", G_CALLBACK(on_labelled));
    study_connect(window, "one_line_form", "response", G_CALLBACK(on_one_line_response));
    study_connect(window, "label_form", "response", G_CALLBACK(on_label_response));
}
