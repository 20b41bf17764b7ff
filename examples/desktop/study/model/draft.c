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

/* Nodes get new numbers when a record is read, so a place is the ranks from its root down. */
static GArray *route_to(const ttt_record *record, int node)
{
    GArray *ranks = g_array_new(FALSE, FALSE, sizeof(int));

    for (int parent; node > 0; node = parent) {
        int rank = 0;

        parent = ttt_record_parent(record, node);
        for (int previous = ttt_record_child(record, parent); previous != node; rank++)
            previous = ttt_record_sibling(record, previous);
        g_array_prepend_val(ranks, rank);
    }
    return ranks;
}

/* The node at its end, or the last one on it that exists. */
static int follow_route(const ttt_record *record, const int *ranks, gsize length)
{
    int node = TTT_NO_NODE;

    for (gsize i = 0; i < length; i++) {
        int child = ttt_record_child(record, node);

        for (int rank = ranks[i]; child > 0 && rank > 0; rank--)
            child = ttt_record_sibling(record, child);
        if (child <= 0)
            break;
        node = child;
    }
    return node;
}

static void write_place(const Study *study, const char *path)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GArray) ranks = route_to(study->record, study_node(study));

    g_key_file_set_integer_list(file, GROUP, "route", &g_array_index(ranks, int, 0), ranks->len);
    if (*study->file.path) {
        g_autofree char *uri = g_filename_to_uri(study->file.path, NULL, NULL);

        g_key_file_set_string(file, GROUP, "file", uri);
        g_key_file_set_uint64(file, GROUP, "checksum", study->file.checksum);
        g_key_file_set_boolean(file, GROUP, "partial", study->file.is_partial);
        g_key_file_set_boolean(file, GROUP, "saves-back", study->saves_back);
        g_key_file_set_string(file, GROUP, "code-page", study->code_page.text);
    }
    g_key_file_save_to_file(file, path, NULL);
}

/* Without a checksum the file counts as changed, so a save asks before it loses anything. */
static void read_place(Study *study, const char *path)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    gsize length = 0;

    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);

    g_autofree int *list = g_key_file_get_integer_list(file, GROUP, "route", &length, NULL);
    g_autofree char *uri = g_key_file_get_string(file, GROUP, "file", NULL);
    g_autofree char *name = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    g_autofree char *code_page = g_key_file_get_string(file, GROUP, "code-page", NULL);
    int node = follow_route(study->record, list, list ? length : 0);

    if (node > 0)
        study_return_to(study, node);
    if (code_page)
        study->code_page = safe_text(code_page);
    if (name) {
        g_strlcpy(study->file.path, name, sizeof study->file.path);
        study->file.checksum = g_key_file_get_uint64(file, GROUP, "checksum", NULL);
        study->file.is_partial = g_key_file_get_boolean(file, GROUP, "partial", NULL);
        study->saves_back = g_key_file_get_boolean(file, GROUP, "saves-back", NULL);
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
    return save_record(study->record, TTT_FORMAT_SGF, record, NULL, TRUE, why) == SAVED;
}

static Study *read_draft(const Draft *draft)
{
    g_autofree char *path = path_in(draft, RECORD), *place = path_in(draft, PLACE);
    struct document opened;
    struct phrase why;
    Study *study = NULL;

    if (open_document(&opened, path, 0, NULL, &why) > 0)
        study = study_open((struct document){.record = opened.record}, (struct settings){0}, &why);
    if (study) {
        read_place(study, place);
        study->saved = -1;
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
