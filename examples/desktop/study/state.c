/* What all parts of the study's window share: its widgets, its mode and the engine's tasks. */
#include "window.h"

#include "../widgets.h"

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

void study_toast(StudyWindow *window, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    show_toast(study_widget(window, "toasts"), make_phrase_v(format, arguments).text, NULL, NULL);
    va_end(arguments);
}

struct phrase study_name(const Study *study)
{
    return *study->file.path ? display_name(study->file.path) : safe_text("Untitled");
}

gboolean is_on(StudyWindow *window, const char *option)
{
    g_autoptr(GVariant) state =
        g_action_group_get_action_state(G_ACTION_GROUP(window->actions), option);
    return g_variant_get_boolean(state);
}

const ttt_game *game_in_view(const StudyWindow *window)
{
    const ttt_game *const games[] = {window->study->game, window->setup, window->puzzle.game};
    return games[window->mode];
}

void study_refresh(StudyWindow *window)
{
    window->on_changed(window);
}

void turn_to_fit(StudyWindow *window, int symmetry)
{
    window->orientation = orientation_for_twin(window->study->game, window->orientation, symmetry);
}

/* ---- Stopping what the engine does ----------------------------------------------------------- */

void stop_analysis(StudyWindow *window)
{
    if (window->analysis.game)
        engine_thread_stop(window->engine);
    g_clear_pointer(&window->analysis.game, ttt_game_destroy);
    window->analysis.count = 0;
}

void stop_proof(StudyWindow *window)
{
    if (window->task != TASK_PROOF)
        return;
    engine_thread_stop(window->engine);
    g_clear_handle_id(&window->playback, g_source_remove);
    window->task = TASK_NONE;
}

void stop_review(StudyWindow *window)
{
    if (window->task != TASK_REVIEW)
        return;
    study_note(window, "The review was stopped.");
    engine_thread_stop(window->engine);
    window->task = TASK_NONE;
}

void study_before_step(StudyWindow *window)
{
    window->note = safe_text("");
    outdate_toast(study_widget(window, "toasts"));
    window->defence_count = 0;
    g_clear_handle_id(&window->draft_timer, g_source_remove); /* the draft waits for a pause */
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
    gtk_widget_set_visible(study_widget(window, "notes"), mode == MODE_STUDY);
    gtk_widget_grab_focus(study_widget(window, "board"));
}
