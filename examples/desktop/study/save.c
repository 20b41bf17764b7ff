/* Saving, the draft, and the question that guards unsaved work. */
#include "window.h"

enum {
    DRAFT_PAUSE_MS = 300,
    DRAFT_SHARE = 10 /* the pause grows by this many times what the last draft took */
};

/* ---- The draft ------------------------------------------------------------------------------- */

void flush_draft(StudyWindow *window)
{
    gint64 start = g_get_monotonic_time();
    struct phrase why;

    g_clear_handle_id(&window->draft_timer, g_source_remove);
    if (study_is_saved(window->study))
        return;
    window->drafted = window->study->revision;
    if (draft_write(&window->draft, window->study, &why))
        g_debug("draft: revision %u", window->drafted);
    else
        study_note(window, "This work would not outlive a crash: %s.", why.text);
    window->draft_cost = g_get_monotonic_time() - start;
}

static gboolean on_paused(void *window)
{
    flush_draft(window);
    study_refresh(window);
    return G_SOURCE_REMOVE;
}

void keep_draft(StudyWindow *window)
{
    if (study_is_saved(window->study))
        draft_discard(&window->draft);
    else if (window->drafted != window->study->revision && !window->draft_timer)
        window->draft_timer = g_timeout_add(
            DRAFT_PAUSE_MS + (guint)(DRAFT_SHARE * window->draft_cost / 1000), on_paused, window);
}

/* ---- Leaving a study ------------------------------------------------------------------------- */

void replace_study(StudyWindow *window, Study *study)
{
    stop_proof(window);
    close_explorer(window);
    window->refreshing = TRUE;
    row_list_set(window->roots, NULL);
    g_clear_pointer(&window->study, study_free);
    draft_discard(&window->draft);
    window->study = study;
    window->drafted = 0;
    window->move_list = (MoveListState){0};
    window->twins.node = TTT_NO_NODE;
    window->defence_count = 0;
    window->orientation = window->chosen_orientation;
    list_games(window);
    study_set_mode(window, MODE_STUDY);
    if (study_is_saved(study) && holds_puzzles(study)) /* before any answer is shown */
        start_puzzles(window, PUZZLES_FROM_FILE);
    study_refresh(window);
}

static void finish_leaving(StudyWindow *window)
{
    window->leaving = FALSE;
    window->may_close = !window->next_study;
    if (window->next_study)
        replace_study(window, g_steal_pointer(&window->next_study));
    else
        gtk_window_close(window->frame);
}

static void cancel_leaving(StudyWindow *window)
{
    window->leaving = FALSE;
    window->note = safe_text("");
    g_clear_pointer(&window->next_study, study_free);
    study_refresh(window);
}

void leave_study(StudyWindow *window, Study *next_study)
{
    struct phrase question =
        make_phrase("Save the changes to “%s”?", study_name(window->study).text);

    stop_review(window);
    g_clear_pointer(&window->next_study, study_free);
    window->next_study = next_study;
    if (study_is_saved(window->study)) {
        finish_leaving(window);
        return;
    }
    g_debug("question: %s", question.text);
    g_object_set(study_widget(window, "unsaved"), "heading", question.text, NULL);
    gtk_window_present(study_widget(window, "unsaved"));
}

static void on_unsaved_response(StudyWindow *window, const char *response)
{
    window->leaving = g_str_equal(response, "save");
    if (window->leaving)
        save_study(window);
    else if (g_str_equal(response, "discard"))
        finish_leaving(window);
    else
        cancel_leaving(window);
}

/* ---- Saving ---------------------------------------------------------------------------------- */

static void on_replace_response(void *window, const char *response);

/* A window that was being closed may be gone afterwards. */
static void save(StudyWindow *window, gboolean force)
{
    const char *path = window->save_path;
    struct phrase message;
    enum save_result result = study_save(window->study, path, force, &message);
    if (result == SAVE_NEEDS_CONSENT) {
        ask_to_replace(window->frame, path, message.text, on_replace_response, window);
    } else if (result == SAVE_FAILED) {
        show_file_failure(window->frame, "save", path, message.text);
        cancel_leaving(window);
    } else if (window->leaving && study_is_saved(window->study)) {
        finish_leaving(window);
    } else {
        cancel_leaving(window);
        study_toast(window, "Saved %s.", join_clauses(display_name(path), message).text);
        study_refresh(window);
    }
}

static void on_replace_response(void *window, const char *response)
{
    if (is_accepted(response))
        save(window, TRUE);
    else
        cancel_leaving(window);
}

/* Only SGF can name a charset. The other formats keep the bytes as they are. */
static void save_with_charset(StudyWindow *window)
{
    if (save_format(window->save_path) != TTT_FORMAT_SGF ||
        !awaits_charset(window, TTT_NO_NODE, save_with_charset))
        save(window, FALSE);
}

static void save_to(void *data, const char *path, G_GNUC_UNUSED ReadOptions options)
{
    StudyWindow *window = data;

    g_free(window->save_path);
    window->save_path = g_strdup(path);
    (path ? save_with_charset : cancel_leaving)(window);
}

/* It offers SGF, which holds everything. */
void save_study_as(StudyWindow *window)
{
    struct phrase name = study_name(window->study);
    char *dot = strrchr(name.text, '.');

    if (dot)
        *dot = '\0';
    choose_file(window->frame, "Save the Study", window->study->file.path,
                make_phrase("%s.sgf", name.text).text, save_to, window);
}

void save_study(StudyWindow *window)
{
    if (study_fits_its_file(window->study))
        save_to(window, window->study->file.path, (ReadOptions){0});
    else
        save_study_as(window);
}

void connect_save(StudyWindow *window)
{
    study_connect(window, "unsaved", "response", G_CALLBACK(on_unsaved_response));
}
