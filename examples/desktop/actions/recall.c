/* Going back to a game: bringing it back from the shelf, and studying it. */
#include "actions.h"

#include "../handles.h"
#include "../study/entrance.h"

#define REMINDER "Ctrl+Shift+T brings back the unfinished game."

static gboolean read_shelved(const char *path, ttt_record *record, ttt_game *game,
                             struct phrase *why)
{
    return load_record(record, TTT_FORMAT_SGF, path, why) &&
           replay_whole_game(record, 0, (struct settings){0}, game, why);
}

static void bring_back(GameWindow *window)
{
    Match *match = window->match;
    g_autofree char *path = shelf_previous(&window->shelf);
    g_autoptr(ttt_record) record = allocated(ttt_record_create());
    g_autoptr(ttt_game) game = allocated(ttt_game_create());
    struct phrase why;

    if (!path) {
        match_note(match, "There is no earlier game.");
    } else if (!read_shelved(path, record, game, &why)) {
        window_show_failure(window, make_phrase("Cannot read %s", path).text, why.text);
    } else {
        close_origin(&window->origin);
        match_resume(match, game, record, TRUE);
        shelf_resume(&window->shelf, path);
        set_action_state(window, "level", g_variant_new_int32(match->level));
        match_note(match, "Brought back the game of %s.", game_tag(record, 0, "DT").text);
    }
}

void remind_of_shelf(GameWindow *window)
{
    g_autofree char *path = shelf_previous(&window->shelf);
    g_autoptr(ttt_record) record = allocated(ttt_record_create());
    g_autoptr(ttt_game) game = allocated(ttt_game_create());
    struct phrase why;

    if (path && read_shelved(path, record, game, &why) && !ttt_game_is_finished(game) &&
        !*window->match->note.text)
        match_note(window->match, REMINDER);
}

/* With all of the file that it came from, to which the study then saves. */
static void study_game(GameWindow *window)
{
    const Match *match = window->match;
    const struct origin *source = match->from_file ? &window->origin : NULL;
    struct origin origin = source ? *source : (struct origin){0};

    origin.record = allocated(ttt_record_create());
    origin.path = origin.path ? strdup(origin.path) : NULL;
    origin.node =
        enter_game(origin.record, source, TRUE, match->game, match->contest,
                   match_recorded_name(match, TTT_X).text, match_recorded_name(match, TTT_O).text);
    if (origin.node > 0) {
        study_origin(gtk_window_get_application(GTK_WINDOW(window)), origin);
    } else {
        window_show_failure(window, "Cannot study this game", ttt_strerror(origin.node));
        close_origin(&origin);
    }
}

void add_recall_actions(GameWindow *window)
{
    static const Command commands[] = {{"bring-back", bring_back}, {"study", study_game}};

    add_commands(window, commands, G_N_ELEMENTS(commands));
    study_what_is_dropped(GTK_WINDOW(window));
}

void refresh_recall_actions(GameWindow *window)
{
    enable_action(window, "bring-back", !window->network->partner);
    enable_action(window, "study", network_state(window->network) != TTT_STATE_PLAYING);
    if (shelf_follow(&window->shelf, window->match) && !window->network->partner)
        match_note(window->match, REMINDER);
}
