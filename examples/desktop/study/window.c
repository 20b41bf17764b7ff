#include "window.h"

#include "../widgets.h"
#include "launch.h"

#define OWNER "study-window"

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
    struct phrase variant = describe_variant(game, !window->orientation);
    const char *aside = *study->violation.text ? study->violation.text : study->ending.text;
    const char *usual = studying && *aside ? aside : variant.text;
    const char *note = *window->note.text ? window->note.text : usual;
    struct phrase title =
        make_phrase("%s%s – Study", study_is_saved(study) ? "" : "• ", study_name(study).text);

    if (g_strcmp0(title.text, gtk_window_get_title(window->frame)) != 0) {
        gtk_window_set_title(window->frame, title.text);
        g_debug("title: %s", title.text);
    }
    study_set_text(window, "study_note", note);
    study_set_text(window, "turn", describe_position(game).text);
    study_set_text(window, "place", studying ? describe_ply(study, study->at).text : "");
    gtk_widget_set_tooltip_text(study_widget(window, "study_note"), *note ? note : NULL);
    gtk_widget_set_visible(study_widget(window, "study_note"), *note != '\0');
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

static gboolean is_empty_board(const ttt_game *game)
{
    int cell = ttt_game_marks(game, NULL, 0);

    while (cell > 0 && ttt_game_mark(game, cell - 1) == TTT_NONE)
        cell--;
    return cell == 0;
}

static void show_all(StudyWindow *window)
{
    const ttt_game *game = game_in_view(window);
    BoardView *board = study_widget(window, "board");

    window->overlay = (Overlay){.wrong = -1};
    if (is_empty_board(game))
        window->orientation = window->chosen_orientation;
    window->orientation = fitting_orientation(game, window->orientation);
    window->refreshing = TRUE;
    if (window->mode == MODE_STUDY) {
        show_twins(window, &window->overlay);
        show_record(window, &window->overlay);
        show_notes(window, &window->overlay);
        show_explorer(window);
        show_defences(window, &window->overlay);
        show_analysis(window, &window->overlay);
        show_moves(window);
        show_review(window);
        show_graph(window);
    } else if (window->mode == MODE_PUZZLE) {
        show_puzzle(window, &window->overlay);
        show_puzzle_source(window);
    }
    board_view_show(board, game, -1,
                    window->mode == MODE_STUDY ||
                        (window->mode == MODE_PUZZLE && window->puzzle.state == PUZZLE_ASKING));
    board_view_set_layout(board, window->orientation, is_on(window, "coordinates"));
    show_games(window);
    show_status(window, game);
    enable_study_commands(window);
    keep_draft(window);
    window->refreshing = FALSE;
}

/* ---- The board ------------------------------------------------------------------------------- */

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

static gboolean on_scrolled(StudyWindow *window, G_GNUC_UNUSED double dx, double dy)
{
    for (int i = 0; i < ABS((int)dy); i++)
        g_action_group_activate_action(G_ACTION_GROUP(window->actions), dy < 0 ? "back" : "forward",
                                       NULL);
    return GDK_EVENT_STOP;
}

/* ---- Creating and closing -------------------------------------------------------------------- */

static void destroy(StudyWindow *window)
{
    window->refreshing = TRUE;
    close_explorer(window);
    row_list_set(window->roots, NULL);
    g_signal_handlers_disconnect_by_data(adw_style_manager_get_default(), window);
    destroy_builder(window->builder, window);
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
    g_array_unref(window->puzzle.nodes);
    g_array_unref(window->puzzle.missed_wins);
    g_free(window->save_path);
    g_free(window->picture_path);
    g_object_unref(window->actions);
    g_free(window);
}

static gboolean on_close_request(StudyWindow *window)
{
    if (window->may_close || study_is_saved(window->study))
        destroy(window);
    else
        leave_study(window, NULL);
    return GDK_EVENT_STOP;
}

StudyWindow *study_window_new(GtkApplication *application, Study *study)
{
    StudyWindow *window = g_new0(StudyWindow, 1);

    window->builder =
        load_builder((const char *[]){"study/menus.ui", "study/explorer.ui", "study/panes.ui",
                                      "study/window.ui", "study/dialogs.ui", NULL});
    window->frame = study_widget(window, "frame");
    window->on_changed = show_all;
    window->closed = g_cancellable_new();
    window->engine = engine_thread_new(window);
    window->setup = allocated(ttt_game_create());
    g_object_set_data(G_OBJECT(window->frame), OWNER, window);
    gtk_window_set_application(window->frame, application);
    prepare_window(window->builder);

    /* So that a modal dialog of this window does not block the others. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, window->frame);

    study_connect(window, "frame", "close-request", G_CALLBACK(on_close_request));
    study_connect(window, "board", "played", G_CALLBACK(on_played));
    study_connect(window, "wheel", "scroll", G_CALLBACK(on_scrolled));
    board_view_set_painter(study_widget(window, "board"), paint_overlay, &window->overlay);
    add_study_commands(window);
    accept_drops(window->frame, G_CALLBACK(open_value), window);
    connect_halves(window);
    connect_save(window);
    connect_charset(window);
    connect_games(window);
    connect_moves(window);
    connect_graph(window);
    connect_editor(window);
    connect_details(window);
    connect_explorer(window);
    connect_analysis(window);
    connect_setup(window);
    connect_puzzles(window);
    replace_study(window, study);
    gtk_window_present(window->frame);
    return window;
}

gboolean suspend_study(GtkWindow *window)
{
    StudyWindow *owner = g_object_get_data(G_OBJECT(window), OWNER);

    if (owner) {
        flush_draft(owner);
        draft_leave(&owner->draft);
        destroy(owner);
    }
    return owner != NULL;
}
