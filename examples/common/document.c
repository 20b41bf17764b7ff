#include "document.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "charsets.h"
#include "matches.h"
#include "nodes.h"

bool open_document(struct document *document, const char *path, struct phrase *message)
{
    struct contents contents = {NULL, 0};

    *document = (struct document){.record = ttt_record_create()};
    bool opened =
        read_file(path, &contents, message) &&
        parse_record(document->record, TTT_FORMAT_AUTO, contents.bytes, contents.length, message);
    if (opened) {
        document->file = file_as_read(path, contents, document->record);
        document->node = ttt_record_leaf(document->record, 0);
    } else {
        close_document(document);
    }
    free(contents.bytes);
    return opened;
}

void close_document(struct document *document)
{
    ttt_record_destroy(document->record);
    *document = (struct document){0};
}

bool resume_match(const struct document *document, const ttt_game *game, ttt_match *match,
                  struct phrase *message)
{
    int result = start_match(match, game, (struct terms){0});

    if (result < 0 || (result = ttt_record_replay_match(document->record, document->node, match)) < 0)
        return fail(message, "%s", ttt_strerror(result));
    *message = ttt_record_omissions(document->record) > 0 ? record_message(document->record)
                                                          : safe_text("");
    /* The game may stand before a resignation that the node has. */
    if (!ttt_game_is_finished(game) && ttt_match_actor(match) == TTT_E_FINISHED)
        ttt_match_undo(match);
    return true;
}

static int set_date(ttt_record *record, int root)
{
    char date[sizeof "2000-01-01"];
    time_t now = time(NULL);
    struct tm today;

    if (!localtime_r(&now, &today) || !strftime(date, sizeof date, "%Y-%m-%d", &today))
        return TTT_OK;
    return ttt_record_set_property(record, root, "DT", date);
}

/* Someone who takes over a side is named at the end of their own line, so the file's name stays. */
static int name_newcomer(ttt_record *record, int last, const char *key, const char *name)
{
    int index = ttt_record_index(record, last), root = ttt_record_root(record, last);
    struct phrase old = game_tag(record, index, key);
    bool is_first = !*old.text && ttt_record_index(record, root) == index;

    if (strcmp(old.text, name) == 0 || ttt_record_child(record, last) != TTT_NO_NODE)
        return TTT_OK;
    return ttt_record_set_text(record, is_first ? root : last, key, 0, name, to_utf8, NULL);
}

/* `node` is the document's, or its copy. A name that cannot be stored costs no move. */
static int enter_match(ttt_record *record, int node, const struct document *document,
                       const ttt_match *match, const char *const names[2], struct phrase *message)
{
    int last = ttt_record_add_match(record, node, match);
    int root = last < 0 ? last : ttt_record_root(record, last);
    bool is_new = !node || root != ttt_record_root(record, node);

    *message = safe_text(last < 0 ? ttt_strerror(last) : "");
    for (int mark = TTT_X; mark <= TTT_O && last > 0 && last != node; mark++) {
        const char *key = mark == TTT_X ? "PB" : "PW", *name = names[seat_of(match, mark)];

        if (!name || !*name ||
            (!is_new && strcmp(name, document->names[seat_of(match, mark)].text) == 0))
            continue;
        int error = is_new ? ttt_record_set_property(record, root, key, name)
                           : name_newcomer(record, last, key, name);
        if (error < 0)
            fail(message, "left out: the name %s (%s)", name, ttt_strerror(error));
    }
    if (last > 0 && is_new)
        set_date(record, root);
    return last;
}

int keep_match(struct document *document, const ttt_match *match, const char *const names[2],
               struct phrase *message)
{
    int last = enter_match(document->record, document->node, document, match, names, message);

    document->node = last > 0 ? last : document->node;
    return last;
}

int add_match(ttt_record *record, const struct document *document, const ttt_match *match,
              const char *const names[2], struct phrase *message)
{
    int node = document && document->record
                   ? copy_trees(record, document->record, document->node, true)
                   : TTT_NO_NODE;

    if (node < 0)
        fail(message, "%s", ttt_strerror(node));
    return node < 0 ? node : enter_match(record, node, document, match, names, message);
}

ttt_record *record_to_save(const struct document *document, const ttt_match *match,
                           const char *const names[2], const char *path, struct phrase *message)
{
    /* A library holds no names, and its text stays in its code page. */
    bool is_library = save_format(path) == TTT_FORMAT_RENLIB;
    ttt_record *record = ttt_record_create();
    int last = add_match(record, document, match, is_library ? (const char *[2]){0} : names, message);

    /* PSQ holds one game, which is all that another file needs. */
    if (last > 0 && save_format(path) == TTT_FORMAT_PSQ && !is_same_file(&document->file, path)) {
        ttt_record *whole = record;

        record = ttt_record_create();
        if ((last = copy_line(record, whole, last)) < 0)
            fail(message, "%s", ttt_strerror(last));
        ttt_record_destroy(whole);
    }
    if (last < 0) {
        ttt_record_destroy(record);
        return NULL;
    }
    if (!is_library)
        ttt_record_recode(record, TTT_NO_NODE, NULL, to_utf8, NULL);
    if (!is_library && ttt_record_count(record) > 1)
        *message = join_clauses(make_phrase("this is game %d of %d",
                                            ttt_record_index(record, last) + 1,
                                            ttt_record_count(record)), *message);
    return record;
}

enum save_result save_match(struct document *document, const ttt_match *match,
                            const char *const names[2], const char *path, bool force,
                            struct phrase *message)
{
    ttt_record *record = record_to_save(document, match, names, path, message);
    struct known_file *own =
        is_same_file(&document->file, path) ? &document->file : &document->other;
    struct phrase entered = *message;

    if (!record)
        return SAVE_FAILED;
    enum save_result result = save_record_as(record, save_format(path), path, own, force, message);
    ttt_record_destroy(record);
    if (result != SAVED)
        return result;

    /* A line that was saved into a study stays, also once it is taken back to add the next. */
    if (document->record)
        keep_match(document, match, names, &(struct phrase){""});
    *message = join_clauses(entered, *message);
    return SAVED;
}
