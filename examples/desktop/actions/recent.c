/* Going back to a game: bringing it back from the shelf, and studying it. */
#include "actions.h"

#include "../handles.h"
#include "../study/launch.h"

#define REMINDER "Ctrl+Shift+T brings back the unfinished game."

static gboolean read_autosaved(const char *path, ttt_record *record, ttt_game *game,
                               struct phrase *why)
{
    return load_record(record, TTT_FORMAT_SGF, path, why) &&
           replay_whole_game(record, 0, (struct settings){0}, game, why);
}

static void bring_back(GameWindow *window)
{
    Session *session = window->session;
    g_autofree char *path = autosave_previous(&window->autosave);
    g_autoptr(ttt_record) record = allocated(ttt_record_create());
    g_autoptr(ttt_game) game = allocated(ttt_game_create());
    struct phrase why;

    if (!path) {
        session_note(session, "There is no earlier game.");
    } else if (!read_autosaved(path, record, game, &why)) {
        window_show_failure(window, make_phrase("Cannot read %s", path).text, why.text);
    } else {
        close_origin(&window->origin);
        session_resume(session, game, record, TRUE);
        autosave_resume(&window->autosave, path);
        set_action_state(window, "level", g_variant_new_int32(session->level));
        session_note(session, "Brought back the game of %s.", game_tag(record, 0, "DT").text);
    }
}

void show_autosave_reminder(GameWindow *window)
{
    g_autofree char *path = autosave_previous(&window->autosave);
    g_autoptr(ttt_record) record = allocated(ttt_record_create());
    g_autoptr(ttt_game) game = allocated(ttt_game_create());
    struct phrase why;

    if (path && read_autosaved(path, record, game, &why) && !ttt_game_is_finished(game) &&
        !*window->session->note.text)
        session_note(window->session, REMINDER);
}

/* With all of the file that it came from, to which the study then saves. */
static void study_game(GameWindow *window)
{
    const Session *session = window->session;
    const struct origin *source = session->from_file ? &window->origin : NULL;
    struct origin origin = source ? *source : (struct origin){0};

    origin.record = allocated(ttt_record_create());
    origin.path = origin.path ? strdup(origin.path) : NULL;
    origin.node = enter_game(origin.record, source, TRUE, session->game, session->contest,
                             session_recorded_name(session, TTT_X).text,
                             session_recorded_name(session, TTT_O).text);
    if (origin.node > 0) {
        study_origin(gtk_window_get_application(GTK_WINDOW(window)), origin);
    } else {
        window_show_failure(window, "Cannot study this game", ttt_strerror(origin.node));
        close_origin(&origin);
    }
}

void add_recent_actions(GameWindow *window)
{
    static const Command commands[] = {{"bring-back", bring_back}, {"study", study_game}};

    add_commands(window, commands, G_N_ELEMENTS(commands));
    accept_drops_for_study(GTK_WINDOW(window));
}

void refresh_recent_actions(GameWindow *window)
{
    enable_action(window, "bring-back", !window->network->partner);
    enable_action(window, "study", network_state(window->network) != TTT_STATE_PLAYING);
    if (autosave_update(&window->autosave, window->session) && !window->network->partner)
        session_note(window->session, REMINDER);
}
