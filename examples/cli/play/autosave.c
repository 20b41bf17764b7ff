#include "autosave.h"

#include "../../common/nodes.h"
#include "../terminal/terminal.h"

void check_archive(const struct archive *archive, const struct session *session)
{
    struct phrase why;

    if (archive->path && !archive->force &&
        !may_replace(archive->path, save_format(archive->path), &session->origin, &why))
        die("cannot save to %s: %s; --force replaces it all the same", archive->path, why.text);
}

static void write_archive(struct archive *archive, struct session *session)
{
    struct phrase message;
    bool is_unread = !archive->written && !archive->force; /* `load` may have opened it since */
    int format = save_format(archive->path);

    archive->failed =
        (is_unread && !may_replace(archive->path, format, &session->origin, &message)) ||
        !save_record(archive->games, format, archive->path, &message);
    if (archive->failed) {
        complain("cannot save to %s: %s", archive->path, message.text);
    } else {
        archive->written = time(NULL);
        note_written(&session->origin, archive->path);
    }
}

static void drop_last_game(struct archive *archive)
{
    for (int root = archive->last_roots, next; root; root = next) {
        next = must(ttt_record_sibling(archive->games, root));
        must(ttt_record_remove(archive->games, root));
    }
}

/* The first game brings all of its file along, and so does one from the archive's own. */
static void add_session_game(struct archive *archive, const struct session *session)
{
    int count = ttt_record_count(archive->games);
    bool is_own = is_origin(&session->origin, archive->path);
    bool is_cut = save_format(archive->path) == TTT_FORMAT_PSQ && !is_own;
    ttt_record *to = is_cut ? need(ttt_record_create()) : archive->games;

    archive->has_own |= is_own && !archive->written;
    int last = must(enter_game(to, &session->origin, count == 0 || (is_own && archive->has_own),
                               session->game, session->contest, saved_name(session, TTT_X).text,
                               saved_name(session, TTT_O).text));
    if (is_cut) {
        must(copy_line(archive->games, to, last));
        ttt_record_destroy(to);
    }
    archive->last_roots = ttt_record_root(archive->games, ttt_record_leaf(archive->games, count));
}

void keep_game(struct archive *archive, struct session *session, bool is_last)
{
    if (!archive->path)
        return;
    if (archive->reopened)
        drop_last_game(archive);
    archive->reopened = false;
    add_session_game(archive, session);
    /* Two computers can finish thousands of games in a second. */
    if (is_last || count_people(session) > 0 || time(NULL) != archive->written)
        write_archive(archive, session);
}

void reopen_game(struct archive *archive, struct session *session)
{
    archive->reopened = true;
    keep_game(archive, session, true);
    archive->reopened = true; /* until play ends again */
}
