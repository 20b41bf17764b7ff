#include "document.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "charsets.h"
#include "matches.h"
#include "nodes.h"
#include "rif.h"

int open_document(struct document *document, const char *path, int flags, const char *charset,
                  struct phrase *message)
{
    struct contents contents, sgf;
    struct phrase remark;

    *document = (struct document){0};
    if (!read_file(path, &contents, message))
        return TTT_E_ARGUMENT;
    ttt_record *record = ttt_record_create();
    enum rif_result rif = convert_rif(contents, &sgf, &remark);
    struct contents text = rif ? sgf : contents;
    int count = rif == RIF_FAILED ? TTT_E_SYNTAX
                                  : ttt_record_read_with(record, TTT_FORMAT_AUTO, flags, charset,
                                                         text.bytes, text.length);
    if (report_result(record, count, message))
        *document = (struct document){.record = record,
                                      .node = ttt_record_leaf(record, 0),
                                      .charset = safe_text(charset ? charset : ""),
                                      .file = file_as_read(path, contents, record)};
    else
        ttt_record_destroy(record);
    document->file.is_partial |= rif && count > 0;
    *message = rif == RIF_FAILED ? remark : join_clauses(remark, *message);
    free(sgf.bytes);
    free(contents.bytes);
    return count;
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

    if (result < 0 ||
        (result = ttt_record_replay_match(document->record, document->node, match)) < 0)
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

/*
 * Someone who takes over a side is named at the end of their own line, so that the file's name
 * stays, and its other games are not taken for theirs.
 */
static int name_newcomer(ttt_record *record, int last, const char *key, const char *name)
{
    int index = ttt_record_index(record, last), root = ttt_record_root(record, last);
    struct phrase old = game_tag(record, index, key);
    int next = ttt_record_leaf(record, index + 1);
    bool is_alone =
        ttt_record_index(record, root) == index && ttt_record_root(record, next) != root;

    if (strcmp(old.text, name) == 0 || ttt_record_child(record, last) != TTT_NO_NODE)
        return TTT_OK;
    return ttt_record_set_text(record, is_alone && !*old.text ? root : last, key, 0, name, to_utf8,
                               NULL);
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

/* A library holds no names, and its text stays in its code page. */
static const char *const *names_for(int format, const char *const names[2])
{
    static const char *const none[2] = {NULL, NULL};

    return format == TTT_FORMAT_RENLIB ? none : names;
}

void keep_match(struct document *document, const ttt_match *match, const char *const names[2])
{
    if (!document->record)
        return;
    int last =
        enter_match(document->record, document->node, document, match,
                    names_for(ttt_record_format(document->record), names), &(struct phrase){""});
    if (last > 0)
        document->node = last;
}

static int add_copy(ttt_record *record, const struct document *document, bool all_trees,
                    const ttt_match *match, const char *const names[2], struct phrase *message)
{
    int node = document && document->record
                   ? copy_trees(record, document->record, document->node, all_trees)
                   : TTT_NO_NODE;

    if (node < 0)
        fail(message, "%s", ttt_strerror(node));
    return node < 0 ? node : enter_match(record, node, document, match, names, message);
}

int add_match(ttt_record *record, const struct document *document, const ttt_match *match,
              const char *const names[2], struct phrase *message)
{
    return add_copy(record, document, true, match, names, message);
}

int add_match_to_save(ttt_record *record, const struct document *document, bool all_trees,
                      const ttt_match *match, const char *const names[2], const char *path,
                      struct phrase *message)
{
    int format = save_format(path);

    if (format != TTT_FORMAT_PSQ || is_same_file(&document->file, path)) {
        int last = add_copy(record, document, all_trees, match, names_for(format, names), message);
        bool has_code_page = format == TTT_FORMAT_RENLIB && *document->charset.text;

        return last < 0 || !has_code_page || encode_library(record, document->charset.text, message)
                   ? last
                   : TTT_E_CHARSET;
    }

    /* PSQ has no variations, and another file needs only the line that was played. */
    ttt_record *tree = ttt_record_create();
    int last = add_copy(tree, document, false, match, names, message);
    if (last > 0 && (last = ttt_record_copy_line(record, tree, last)) < 0)
        fail(message, "%s", ttt_strerror(last));
    ttt_record_destroy(tree);
    return last;
}

enum save_result save_match(struct document *document, const ttt_match *match,
                            const char *const names[2], const char *path, bool force,
                            struct phrase *message)
{
    ttt_record *record = ttt_record_create();
    int format = save_format(path);
    int last = add_match_to_save(record, document, true, match, names, path, message);
    struct phrase remark = *message;
    struct known_file *own =
        is_same_file(&document->file, path) ? &document->file : &document->other;

    recode_for(record, format);
    enum save_result result =
        last < 0 ? SAVE_FAILED : save_record(record, format, path, own, force, message);
    if (result == SAVED) {
        if (ttt_record_count(record) > 1)
            remark = join_clauses(make_phrase("this is game %d of %d",
                                              ttt_record_index(record, last) + 1,
                                              ttt_record_count(record)),
                                  remark);
        *message = join_clauses(remark, *message);
        keep_match(document, match, names);
    }
    ttt_record_destroy(record);
    return result;
}
