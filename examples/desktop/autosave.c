#include "autosave.h"

#include "../common/origin.h"
#include "handles.h"

#include <glib/gstdio.h>

enum {
    MAX_GAMES = 50,
    PAUSE_MS = 300 /* so that the disk does not hold up a move's entrance */
};

static char *autosave_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "ttt-desktop", "games", NULL);
}

static int newest_first(const void *a, const void *b)
{
    return strcmp(*(char *const *)b, *(char *const *)a);
}

static GPtrArray *list_games(void)
{
    g_autofree char *folder = autosave_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_pattern_match_simple("????????T*Z.sgf", name))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, newest_first);
    return paths;
}

static char *new_path(void)
{
    g_autofree char *folder = autosave_folder();
    g_autoptr(GPtrArray) paths = list_games();
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *name = g_date_time_format(now, "%Y%m%dT%H%M%S.%fZ.sgf");

    g_mkdir_with_parents(folder, 0700);
    for (guint i = MAX_GAMES - 1; i < paths->len; i++)
        g_unlink(paths->pdata[i]);
    return g_build_filename(folder, name, NULL);
}

static gboolean write_pending(void *data)
{
    Autosave *autosave = data;
    g_autoptr(ttt_record) record = g_steal_pointer(&autosave->unwritten);
    struct phrase why;

    g_clear_handle_id(&autosave->timer, g_source_remove);
    if (record && save_record(record, TTT_FORMAT_SGF, autosave->path, &why))
        g_debug("autosaved: %s", autosave->state.text);
    else if (record)
        g_message("The game was not kept in %s: %s", autosave->path, why.text);
    return G_SOURCE_REMOVE;
}

static void put(Autosave *autosave, const Session *session)
{
    if (!autosave->path)
        autosave->path = new_path();
    ttt_record_destroy(autosave->unwritten);
    autosave->unwritten = allocated(ttt_record_create());
    enter_game(autosave->unwritten, NULL, FALSE, session->game, session->contest,
               session_recorded_name(session, TTT_X).text,
               session_recorded_name(session, TTT_O).text);
    if (!autosave->timer)
        autosave->timer = g_timeout_add(PAUSE_MS, write_pending, autosave);
}

gboolean autosave_update(Autosave *autosave, const Session *session)
{
    int count = contest_count(session->contest, session->game);
    int computers_own =
        session->opponent == OPPONENT_COMPUTER && !session->i_open && !session->from_file;
    struct phrase state = make_phrase("%d moves; %s", count, describe_state(session->game).text);
    gboolean changed = !g_str_equal(state.text, autosave->state.text);
    gboolean replaced = autosave->serial != session->serial;
    gboolean cut_short = replaced && autosave->path && autosave->unfinished;

    if (replaced) {
        write_pending(autosave);
        if (autosave->path) {
            g_free(autosave->dropped);
            autosave->dropped = g_steal_pointer(&autosave->path);
        }
        autosave->serial = session->serial;
        autosave->brought_back = FALSE;
    } else if (changed && count > computers_own) {
        put(autosave, session);
    }
    autosave->state = state;
    autosave->unfinished = !ttt_game_is_finished(session->game);
    return cut_short;
}

char *autosave_previous(const Autosave *autosave)
{
    if (autosave->dropped && !autosave->brought_back)
        return g_strdup(autosave->dropped);

    g_autoptr(GPtrArray) paths = list_games();
    guint present = 0;

    if (autosave->path &&
        g_ptr_array_find_with_equal_func(paths, autosave->path, g_str_equal, &present))
        return paths->len > 1 ? g_strdup(paths->pdata[(present + 1) % paths->len]) : NULL;
    return paths->len > 0 ? g_strdup(paths->pdata[0]) : NULL;
}

void autosave_resume(Autosave *autosave, const char *path)
{
    g_free(autosave->path);
    autosave->path = g_strdup(path);
    autosave->brought_back = TRUE;
}

void autosave_close(Autosave *autosave)
{
    write_pending(autosave);
    g_clear_pointer(&autosave->path, g_free);
    g_clear_pointer(&autosave->dropped, g_free);
}
