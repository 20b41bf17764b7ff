#include "origin.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "nodes.h"

struct origin make_origin(ttt_record *record, const char *path)
{
    struct origin origin = {.record = record};

    if (ttt_record_omissions(record) > 0)
        origin.left_out = record_message(record);
    if (path && stat(path, &origin.file) == 0)
        origin.path = realpath(path, NULL);
    return origin;
}

void close_origin(struct origin *origin)
{
    ttt_record_destroy(origin->record);
    free(origin->path);
    *origin = (struct origin){0};
}

/* ---- What a save would lose ------------------------------------------------------------------ */

/* A save makes a new file under the old name, so the name is what stays the same. */
bool is_origin(const struct origin *origin, const char *path)
{
    char resolved[PATH_MAX];

    return origin && origin->path && realpath(path, resolved) &&
           strcmp(resolved, origin->path) == 0;
}

static bool has_changed(const struct stat *now, const struct stat *before)
{
    return now->st_ino != before->st_ino || now->st_size != before->st_size ||
           now->st_mtime != before->st_mtime;
}

static bool format_holds_file(const char *path, int format, bool is_own, struct phrase *why)
{
    ttt_record *old = ttt_record_create();
    bool holds = !load_record(old, TTT_FORMAT_AUTO, path, why) ||
                 (ttt_record_format(old) == format && !is_own) ||
                 (ttt_record_write(old, format, NULL, 0) >= 0 && ttt_record_omissions(old) == 0);

    if (!holds)
        fail(why, "the format cannot hold all that is in the file (%s)", record_message(old).text);
    ttt_record_destroy(old);
    return holds;
}

bool may_replace(const char *path, int format, const struct origin *origin, struct phrase *why)
{
    struct stat now;
    bool is_own = is_origin(origin, path);

    if (stat(path, &now) != 0 || !S_ISREG(now.st_mode))
        return true;
    if (is_own && *origin->left_out.text)
        return fail(why, "not all of the file was read (%s)", origin->left_out.text);
    if (is_own && has_changed(&now, &origin->file))
        return fail(why, "the file has changed since it was opened");
    if (format == TTT_FORMAT_SGF && (!is_own || ttt_record_format(origin->record) == format))
        return true;
    return format_holds_file(path, format, is_own, why);
}

void note_written(struct origin *origin, const char *path)
{
    if (is_origin(origin, path)) {
        stat(path, &origin->file);
        origin->left_out = safe_text("");
    }
}

/* ---- Saving ---------------------------------------------------------------------------------- */

static int add_new_game(ttt_record *record, const ttt_game *game, const char *const names[2])
{
    char date[sizeof "2000-01-01"] = "";
    time_t now = time(NULL);
    struct tm today;

    if (localtime_r(&now, &today))
        strftime(date, sizeof date, "%Y-%m-%d", &today);

    int index = ttt_record_add(record, game);
    int error = index < 0 ? index : ttt_record_set_tag(record, index, "PB", names[0]);
    if (!error)
        error = ttt_record_set_tag(record, index, "PW", names[1]);
    if (!error)
        error = ttt_record_set_tag(record, index, "DT", date);
    return error ? error : ttt_record_leaf(record, index);
}

/* Someone who takes over a side is named on their own line, and the file's name stays. */
static int name_newcomer(ttt_record *record, int last, const char *key, const char *name)
{
    int index = ttt_record_index(record, last), root = ttt_record_root(record, last);
    bool is_first =
        ttt_record_tag(record, index, key, NULL, 0) == 0 && ttt_record_index(record, root) == index;

    return set_node_text(record, is_first ? root : last, key, name);
}

/* A record names the players, their ranks and their teams by the colours that they end with. */
static int exchange_players(ttt_record *record, int root)
{
    static const char *const keys[][2] = {{"PB", "PW"}, {"BR", "WR"}, {"BT", "WT"}};
    int error = TTT_OK;

    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        char *values[2] = {node_value(record, root, keys[i][0], 0),
                           node_value(record, root, keys[i][1], 0)};

        for (int side = 0; side < 2; side++) {
            if (!error)
                error = ttt_record_set_property(record, root, keys[i][side], values[!side]);
        }
        free(values[0]);
        free(values[1]);
    }
    return error;
}

static int enter_moves(ttt_record *record, const struct origin *origin, bool all,
                       const ttt_game *game, enum lineage lineage, const char *const names[2])
{
    int opened = copy_trees(record, origin->record, origin->node, all);
    if (opened > 0 && lineage == OPENS_OTHERWISE)
        return add_new_game(record, game, names);
    int last = opened < 0 ? opened : ttt_record_add_line(record, opened, game);
    bool swapped = lineage == GOES_ON_SWAPPED;
    if (last > 0 && swapped && exchange_players(record, ttt_record_root(record, last)) != TTT_OK)
        return TTT_E_MEMORY;
    if (last == TTT_E_STATE)
        return add_new_game(record, game, names);
    for (int side = 0; side < 2 && last > 0 && last != opened; side++) {
        if (!names[side] || !*names[side] ||
            strcmp(names[side], origin->names[side ^ swapped].text) == 0 ||
            ttt_record_child(record, last) != TTT_NO_NODE)
            continue;
        int error = name_newcomer(record, last, side == 0 ? "PB" : "PW", names[side]);
        last = error ? error : last;
    }
    return last;
}

int enter_game(ttt_record *record, const struct origin *origin, bool all, const ttt_game *game,
               struct contest *contest, const char *x_name, const char *o_name)
{
    const char *const names[2] = {x_name, o_name};
    bool is_new = !origin || !origin->record;
    enum lineage lineage =
        is_new || !contest ? GOES_ON : contest_lineage(contest, origin->record, origin->node);
    int last = is_new ? add_new_game(record, game, names)
                      : enter_moves(record, origin, all, game, lineage, names);
    int error = last > 0 && contest ? contest_write(contest, game, record, last) : TTT_OK;

    return error ? error : last;
}

bool save_game(const char *path, struct origin *origin, const ttt_game *game,
               struct contest *contest, const char *x_name, const char *o_name,
               struct phrase *message)
{
    ttt_record *record = ttt_record_create(), *line = ttt_record_create();
    int format = save_format(path);
    int last = record && line ? enter_game(record, origin, true, game, contest, x_name, o_name)
                              : TTT_E_MEMORY;

    /* PSQ holds one game, which is all that another file needs. */
    bool is_cut = format == TTT_FORMAT_PSQ && !is_origin(origin, path);
    if (last > 0 && is_cut)
        last = copy_line(line, record, last);
    bool saved = last > 0 ? save_record(is_cut ? line : record, format, path, message)
                          : fail(message, "%s", ttt_strerror(last));
    if (saved && !is_cut && ttt_record_count(record) > 1)
        *message = make_phrase("this is game %d of %d%s%s", ttt_record_index(record, last) + 1,
                               ttt_record_count(record), *message->text ? "; " : "", message->text);
    if (saved)
        note_written(origin, path);
    ttt_record_destroy(line);
    ttt_record_destroy(record);
    return saved;
}
