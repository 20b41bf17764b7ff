#include "autosave.h"

enum {
    PAUSE_MS = 300 /* so that the disk does not hold up a move's animation */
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
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *name = g_date_time_format(now, "%Y%m%dT%H%M%S.%fZ.sgf");

    g_mkdir_with_parents(folder, 0700);
    return g_build_filename(folder, name, NULL);
}

/* If another copy of the program has played on in the game's file, the game gets a new one. */
static gboolean write_pending(void *data)
{
    Autosave *autosave = data;
    g_autoptr(ttt_record) record = g_steal_pointer(&autosave->pending);
    struct known_file *file = &autosave->file;
    struct phrase why;

    g_clear_handle_id(&autosave->timer, g_source_remove);
    if (!record)
        return G_SOURCE_REMOVE;

    g_autofree char *path = new_path();
    if ((*file->path &&
         save_record(record, TTT_FORMAT_SGF, file->path, file, FALSE, &why) == SAVED) ||
        save_record(record, TTT_FORMAT_SGF, path, file, FALSE, &why) == SAVED)
        g_debug("autosaved: %s", autosave->state.text);
    else
        g_message("The game was not kept in %s: %s", path, why.text);
    return G_SOURCE_REMOVE;
}

gboolean autosave_update(Autosave *autosave, const Session *session)
{
    int count = ttt_match_history(session->match, NULL, 0);
    int computers_own =
        session->opponent == OPPONENT_COMPUTER && !session->i_open && !session->document.record;
    struct phrase state = make_phrase("%d moves; %s", count, describe_state(session->game).text);
    gboolean cut_short = FALSE;

    if (autosave->serial != session->serial) {
        write_pending(autosave);
        if (*autosave->file.path) {
            g_free(autosave->previous);
            autosave->previous = g_strdup(autosave->file.path);
            cut_short = autosave->unfinished;
        }
        autosave->file = (struct known_file){0};
        autosave->serial = session->serial;
        autosave->brought_back = FALSE;
    } else if (!g_str_equal(state.text, autosave->state.text) && count > computers_own) {
        ttt_record_destroy(autosave->pending);
        autosave->pending = allocated(ttt_record_create());
        add_match(autosave->pending, NULL, session->match, RECORDED_NAMES(session),
                  &(struct phrase){""});
        if (!autosave->timer)
            autosave->timer = g_timeout_add(PAUSE_MS, write_pending, autosave);
    }
    autosave->state = state;
    autosave->unfinished = !ttt_game_is_finished(session->game);
    return cut_short;
}

char *autosave_previous(const Autosave *autosave)
{
    if (autosave->previous && !autosave->brought_back)
        return g_strdup(autosave->previous);

    g_autoptr(GPtrArray) paths = list_games();

    for (guint i = 0; i < paths->len && *autosave->file.path; i++)
        if (is_same_file(&autosave->file, paths->pdata[i]))
            return paths->len > 1 ? g_strdup(paths->pdata[(i + 1) % paths->len]) : NULL;
    return paths->len > 0 ? g_strdup(paths->pdata[0]) : NULL;
}

void autosave_close(Autosave *autosave)
{
    write_pending(autosave);
    g_clear_pointer(&autosave->previous, g_free);
}
