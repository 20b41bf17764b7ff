#include "shelf.h"

#include "../common/origin.h"
#include "handles.h"

#include <glib/gstdio.h>

enum {
    MOST_GAMES = 50,
    PAUSE_MS = 300 /* so that the disk does not hold up a move's entrance */
};

static char *shelf_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "ttt-desktop", "games", NULL);
}

static int newest_first(const void *a, const void *b)
{
    return strcmp(*(char *const *)b, *(char *const *)a);
}

static GPtrArray *list_games(void)
{
    g_autofree char *folder = shelf_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);

    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_pattern_match_simple("????????T*Z.sgf", name))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, newest_first);
    return paths;
}

static char *make_room(void)
{
    g_autofree char *folder = shelf_folder();
    g_autoptr(GPtrArray) paths = list_games();
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *name = g_date_time_format(now, "%Y%m%dT%H%M%S.%fZ.sgf");

    g_mkdir_with_parents(folder, 0700);
    for (guint i = MOST_GAMES - 1; i < paths->len; i++)
        g_unlink(paths->pdata[i]);
    return g_build_filename(folder, name, NULL);
}

static gboolean write_due(void *data)
{
    Shelf *shelf = data;
    g_autoptr(ttt_record) record = g_steal_pointer(&shelf->unwritten);
    struct phrase why;

    g_clear_handle_id(&shelf->timer, g_source_remove);
    if (record && save_record(record, TTT_FORMAT_SGF, shelf->path, &why))
        g_debug("shelved: %s", shelf->state.text);
    else if (record)
        g_message("The game was not kept in %s: %s", shelf->path, why.text);
    return G_SOURCE_REMOVE;
}

static void put(Shelf *shelf, const Match *match)
{
    if (!shelf->path)
        shelf->path = make_room();
    ttt_record_destroy(shelf->unwritten);
    shelf->unwritten = allocated(ttt_record_create());
    enter_game(shelf->unwritten, NULL, FALSE, match->game, match->contest,
               match_recorded_name(match, TTT_X).text, match_recorded_name(match, TTT_O).text);
    if (!shelf->timer)
        shelf->timer = g_timeout_add(PAUSE_MS, write_due, shelf);
}

gboolean shelf_follow(Shelf *shelf, const Match *match)
{
    int count = contest_count(match->contest, match->game);
    int computers_own = match->opponent == OPPONENT_COMPUTER && !match->i_open && !match->from_file;
    struct phrase state = make_phrase("%d moves; %s", count, describe_state(match->game).text);
    gboolean changed = !g_str_equal(state.text, shelf->state.text);
    gboolean replaced = shelf->serial != match->serial;
    gboolean cut_short = replaced && shelf->path && shelf->unfinished;

    if (replaced) {
        write_due(shelf);
        if (shelf->path) {
            g_free(shelf->dropped);
            shelf->dropped = g_steal_pointer(&shelf->path);
        }
        shelf->serial = match->serial;
        shelf->brought_back = FALSE;
    } else if (changed && count > computers_own) {
        put(shelf, match);
    }
    shelf->state = state;
    shelf->unfinished = !ttt_game_is_finished(match->game);
    return cut_short;
}

char *shelf_previous(const Shelf *shelf)
{
    if (shelf->dropped && !shelf->brought_back)
        return g_strdup(shelf->dropped);

    g_autoptr(GPtrArray) paths = list_games();
    guint present = 0;

    if (shelf->path && g_ptr_array_find_with_equal_func(paths, shelf->path, g_str_equal, &present))
        return paths->len > 1 ? g_strdup(paths->pdata[(present + 1) % paths->len]) : NULL;
    return paths->len > 0 ? g_strdup(paths->pdata[0]) : NULL;
}

void shelf_resume(Shelf *shelf, const char *path)
{
    g_free(shelf->path);
    shelf->path = g_strdup(path);
    shelf->brought_back = TRUE;
}

void shelf_close(Shelf *shelf)
{
    write_due(shelf);
    g_clear_pointer(&shelf->path, g_free);
    g_clear_pointer(&shelf->dropped, g_free);
}
