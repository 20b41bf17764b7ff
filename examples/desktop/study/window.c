#include "window.h"

#include "../widgets.h"
#include "launch.h"

#define OWNER "study-window"

void *study_widget(StudyWindow *window, const char *id)
{
    return gtk_builder_get_object(window->builder, id);
}

void study_connect(StudyWindow *window, const char *id, const char *signal, GCallback handler)
{
    g_signal_connect_swapped(study_widget(window, id), signal, handler, window);
}

void study_set_text(StudyWindow *window, const char *id, const char *text)
{
    set_label(study_widget(window, id), text);
}

void study_note(StudyWindow *window, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    window->note = make_phrase_v(format, arguments);
    va_end(arguments);
}

void study_show_failure(StudyWindow *window, const char *what, const char *why)
{
    g_debug("failure: %s: %s", what, why);
    g_object_set(study_widget(window, "trouble"), "text", what, "secondary-text", why, NULL);
    gtk_window_present(study_widget(window, "trouble"));
}

/* ---- Showing the state ----------------------------------------------------------------------- */

static struct phrase describe_position(const ttt_game *game)
{
    int winner = ttt_game_winner(game);

    if (!ttt_game_is_finished(game))
        return make_phrase("%s to move", side_name(game, ttt_game_turn(game)));
    return winner == TTT_NONE ? safe_text("Draw") : make_phrase("%s wins", side_name(game, winner));
}

static void show_status(StudyWindow *window, const ttt_game *game)
{
    const Study *study = window->study;
    gboolean studying = window->mode == MODE_STUDY;
    const char *aside = *study->violation.text ? study->violation.text : study->state.text;
    const char *note = *window->note.text || !studying ? window->note.text : aside;
    struct phrase title = make_phrase("%s%s – Study", journal_is_saved(study->journal) ? "" : "• ",
                                      study_name(study).text);

    if (g_strcmp0(title.text, gtk_window_get_title(window->frame)) != 0) {
        gtk_window_set_title(window->frame, title.text);
        g_debug("title: %s", title.text);
    }
    study_set_text(window, "study_note", note);
    study_set_text(window, "turn", describe_position(game).text);
    study_set_text(window, "place", studying ? describe_ply(study, study->at).text : "");
    gtk_widget_set_tooltip_text(study_widget(window, "study_note"), *note ? note : NULL);
    gtk_widget_set_visible(study_widget(window, "stop"), window->task != TASK_NONE);
    gtk_widget_set_visible(study_widget(window, "steps"), studying);
    gtk_widget_set_visible(study_widget(window, "place"), studying);
}

/* A board that is not square has no quarter turns, and a rack stays upright. */
static int fitting_orientation(const ttt_game *game, int orientation)
{
    if (has_gravity(game))
        return orientation & FLIP_COLUMNS;
    return ttt_game_width(game) == ttt_game_height(game) ? orientation : orientation & ~TRANSPOSE;
}

const ttt_game *game_in_view(const StudyWindow *window)
{
    const ttt_game *const games[] = {window->study->game, window->setup, window->puzzle.game};
    return games[window->mode];
}

void study_refresh(StudyWindow *window)
{
    const ttt_game *game = game_in_view(window);
    Overlay overlay = {.coordinates = is_on(window, "coordinates"), .wrong = -1};

    overlay.orientation = window->orientation = fitting_orientation(game, window->orientation);
    window->refreshing = TRUE;
    if (window->mode == MODE_STUDY) {
        show_record(window, &overlay);
        show_analysis(window, &overlay);
        show_moves(window);
        show_review(window);
        show_graph(window);
    } else if (window->mode == MODE_PUZZLE) {
        show_puzzle(window, &overlay);
    }
    study_board_show(study_widget(window, "board"), game, &overlay);
    show_games(window);
    show_status(window, game);
    enable_study_commands(window);
    keep_draft(window);
    window->refreshing = FALSE;
}

/* ---- Changing it ----------------------------------------------------------------------------- */

void study_before_step(StudyWindow *window)
{
    window->note = safe_text("");
    g_clear_handle_id(&window->draft_timer, g_source_remove); /* it waits for a pause */
    stop_proof(window);
}

void study_before_edit(StudyWindow *window)
{
    study_before_step(window);
    stop_review(window);
}

void study_set_mode(StudyWindow *window, Mode mode)
{
    static const char *const panes[] = {"study", "set-up", "puzzle"};

    stop_analysis(window);
    engine_thread_stop(window->engine);
    g_clear_handle_id(&window->playback, g_source_remove);
    window->mode = mode;
    gtk_stack_set_visible_child_name(study_widget(window, "panes"), panes[mode]);
    gtk_widget_grab_focus(study_widget(window, "board"));
}

void study_window_replace(StudyWindow *window, Study *study)
{
    stop_proof(window);
    g_clear_pointer(&window->study, study_free);
    draft_discard(&window->draft);
    window->study = study;
    window->drafted = 0;
    window->move_list = (MoveListState){0};
    list_games(window);
    study_set_mode(window, MODE_STUDY);
    study_refresh(window);
}

static void on_played(StudyWindow *window, int cell)
{
    if (window->mode == MODE_SETUP)
        play_in_setup(window, cell);
    else if (window->mode == MODE_PUZZLE)
        play_in_puzzle(window, cell);
    else
        play_in_study(window, cell);
    study_refresh(window);
}

static void on_stepped(StudyWindow *window, int by)
{
    for (int i = 0; i < ABS(by); i++)
        g_action_group_activate_action(G_ACTION_GROUP(window->actions), by < 0 ? "back" : "forward",
                                       NULL);
}

/* ---- The window's life ----------------------------------------------------------------------- */

static gboolean on_close_request(StudyWindow *window)
{
    leave_study(window, NULL);
    return GDK_EVENT_STOP;
}

void study_window_close(StudyWindow *window)
{
    g_autoptr(GSList) objects = gtk_builder_get_objects(window->builder);

    for (const GSList *each = objects; each; each = each->next)
        g_signal_handlers_disconnect_by_data(each->data, window);
    destroy_windows(window->builder);
    stop_review(window);
    g_cancellable_cancel(window->closed);
    g_object_unref(window->closed);
    g_clear_handle_id(&window->playback, g_source_remove);
    g_clear_handle_id(&window->draft_timer, g_source_remove);
    engine_thread_free(window->engine);
    draft_discard(&window->draft);
    study_free(window->study);
    g_clear_pointer(&window->next_study, study_free);
    ttt_game_destroy(window->analysis.game);
    ttt_game_destroy(window->puzzle.game);
    ttt_game_destroy(window->setup);
    g_array_unref(window->links);
    g_clear_object(&window->chooser);
    g_object_unref(window->actions);
    g_object_unref(window->builder);
    g_free(window);
}

static GtkBuilder *load_builder(void)
{
    static const char *const files[] = {RESOURCE("study/menus.ui"), RESOURCE("study/panes.ui"),
                                        RESOURCE("study/window.ui"), RESOURCE("study/dialogs.ui")};
    GtkBuilder *builder = gtk_builder_new();
    g_autoptr(GError) error = NULL;

    g_type_ensure(study_board_get_type());
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        if (!gtk_builder_add_from_resource(builder, files[i], &error))
            g_error("%s", error->message);
    return builder;
}

StudyWindow *study_window_new(GtkApplication *application, Study *study)
{
    StudyWindow *window = g_new0(StudyWindow, 1);

    window->builder = load_builder();
    window->frame = study_widget(window, "frame");
    window->closed = g_cancellable_new();
    window->engine = engine_thread_new(window);
    window->setup = allocated(ttt_game_create());
    window->puzzle.game = allocated(ttt_game_create());
    g_object_set_data(G_OBJECT(window->frame), OWNER, window);
    gtk_window_set_application(window->frame, application);
    prepare_window(window->frame, study_widget(window, "board"));

    /* A dialog of this window leaves the others usable. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, window->frame);

    study_connect(window, "frame", "close-request", G_CALLBACK(on_close_request));
    study_connect(window, "board", "played", G_CALLBACK(on_played));
    study_connect(window, "board", "stepped", G_CALLBACK(on_stepped));
    g_signal_connect(study_widget(window, "trouble"), "response", G_CALLBACK(gtk_widget_hide),
                     NULL);
    add_study_commands(window);
    connect_files(window);
    connect_games(window);
    connect_moves(window);
    connect_graph(window);
    connect_editor(window);
    connect_analysis(window);
    connect_setup(window);
    study_window_replace(window, study);
    gtk_window_present(window->frame);
    return window;
}

gboolean suspend_study(GtkWindow *window)
{
    StudyWindow *owner = g_object_get_data(G_OBJECT(window), OWNER);

    if (owner) {
        flush_draft(owner);
        draft_leave(&owner->draft);
        study_window_close(owner);
    }
    return owner != NULL;
}
