#include "draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define RECORD "record.sgf"
#define PLACE "place.ini"
#define GROUP "Draft"

static char *drafts_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "ttt-desktop", "drafts", NULL);
}

static char *path_in(const Draft *draft, const char *name)
{
    return g_build_filename(draft->folder, name, NULL);
}

static gboolean lock_folder(Draft *draft, const char *folder)
{
    int lock = open(folder, O_RDONLY | O_CLOEXEC | O_DIRECTORY);

    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        *draft = (Draft){g_strdup(folder), lock};
    else if (lock >= 0)
        close(lock);
    return draft->folder != NULL;
}

void draft_leave(Draft *draft)
{
    if (draft->folder)
        close(draft->lock);
    g_clear_pointer(&draft->folder, g_free);
}

void draft_discard(Draft *draft)
{
    if (!draft->folder)
        return;

    g_autofree char *record = path_in(draft, RECORD), *place = path_in(draft, PLACE);
    g_unlink(record);
    g_unlink(place);
    g_rmdir(draft->folder);
    draft_leave(draft);
}

/* ---- Where the user stood, and the file that the work belongs to ----------------------------- */

static void write_place(const Study *study, const char *path)
{
    const struct origin *origin = &study->origin;
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GArray) route = node_path(study->record, study_node(study));

    g_key_file_set_integer_list(file, GROUP, "route", &g_array_index(route, int, 0), route->len);
    if (origin->path) {
        g_autofree char *uri = g_filename_to_uri(origin->path, NULL, NULL);

        g_key_file_set_string(file, GROUP, "file", uri);
        g_key_file_set_uint64(file, GROUP, "inode", origin->file.st_ino);
        g_key_file_set_int64(file, GROUP, "size", origin->file.st_size);
        g_key_file_set_int64(file, GROUP, "modified", origin->file.st_mtime);
        g_key_file_set_string(file, GROUP, "left-out", origin->left_out.text);
        g_key_file_set_boolean(file, GROUP, "saves-back", study->saves_back);
    }
    g_key_file_save_to_file(file, path, NULL);
}

static void read_place(Study *study, const char *path)
{
    struct origin *origin = &study->origin;
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GArray) route = g_array_new(FALSE, FALSE, sizeof(int));
    gsize length = 0;

    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);

    g_autofree int *ranks = g_key_file_get_integer_list(file, GROUP, "route", &length, NULL);
    g_autofree char *uri = g_key_file_get_string(file, GROUP, "file", NULL);
    g_autofree char *left_out = g_key_file_get_string(file, GROUP, "left-out", NULL);
    int node = node_at_path(study->record, g_array_append_vals(route, ranks, ranks ? length : 0));

    if (node > 0)
        study_return_to(study, node);
    if (uri && left_out) {
        origin->path = g_filename_from_uri(uri, NULL, NULL);
        origin->file.st_ino = g_key_file_get_uint64(file, GROUP, "inode", NULL);
        origin->file.st_size = g_key_file_get_int64(file, GROUP, "size", NULL);
        origin->file.st_mtime = g_key_file_get_int64(file, GROUP, "modified", NULL);
        origin->left_out = safe_text(left_out);
        study->saves_back = origin->path && g_key_file_get_boolean(file, GROUP, "saves-back", NULL);
    }
}

/* ---- The work itself ------------------------------------------------------------------------- */

gboolean draft_write(Draft *draft, const Study *study, struct phrase *why)
{
    g_autofree char *all = drafts_folder();
    g_autofree char *fresh = g_build_filename(all, "XXXXXX", NULL);

    if (!draft->folder &&
        (g_mkdir_with_parents(all, 0700) != 0 || !g_mkdtemp(fresh) || !lock_folder(draft, fresh)))
        return fail(why, "%s", g_strerror(errno));

    g_autofree char *record = path_in(draft, RECORD), *place = path_in(draft, PLACE);
    write_place(study, place);
    return save_record(study->record, TTT_FORMAT_SGF, record, why);
}

static Study *read_draft(const Draft *draft)
{
    g_autofree char *path = path_in(draft, RECORD), *place = path_in(draft, PLACE);
    g_autoptr(ttt_record) record = allocated(ttt_record_create());
    struct phrase why;
    Study *study = NULL;

    if (load_record(record, TTT_FORMAT_SGF, path, &why))
        study = study_open(make_origin(g_steal_pointer(&record), NULL), (struct settings){0}, &why);
    if (study) {
        read_place(study, place);
        journal_mark(study->journal, FALSE);
    } else if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_message("Cannot recover %s: %s", path, why.text);
    }
    return study;
}

Study *draft_recover(Draft *draft)
{
    g_autofree char *all = drafts_folder();
    g_autoptr(GDir) listing = g_dir_open(all, 0, NULL);

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *folder = g_build_filename(all, name, NULL);
        Study *study = lock_folder(draft, folder) ? read_draft(draft) : NULL;

        if (study)
            return study;
        draft_leave(draft);
    }
    return NULL;
}
