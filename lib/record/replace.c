/* The public calls that guard what a file holds when it is replaced or added to. */
#include "../base/alloc.h"
#include "../base/unicode.h"
#include "compare.h"
#include "handle.h"
#include "read.h"
#include "tree/decode.h"
#include "tree/graft.h"
#include "write.h"

/* A file's bytes and what was read from them. */
struct stored_file {
    struct ttt_cursor bytes;
    struct ttt_store store;
    struct ttt_report report;
    int error;
};

static void read_stored_file(struct stored_file *file, const char *bytes, size_t length)
{
    *file = (struct stored_file){.bytes = ttt_cursor_begin(bytes ? bytes : "", length)};
    file->error =
        ttt_read_file(&file->store, (struct ttt_reading){0}, file->bytes.at, length, &file->report);
}

static bool holds_nothing(const char *bytes, size_t length)
{
    return length == 0 ||
           (length <= TTT_MOST_BYTES && ttt_says(ttt_cursor_begin(bytes, length), ""));
}

static bool begins_with(struct ttt_cursor bytes, struct ttt_cursor start)
{
    return ttt_length_of(bytes) >= ttt_length_of(start) &&
           memcmp(bytes.at, start.at, ttt_length_of(start)) == 0;
}

static int refuse_unread(const struct stored_file *file, const char *trouble,
                         struct ttt_report *report)
{
    if (file->error == TTT_E_MEMORY)
        return TTT_E_MEMORY;
    char cause[sizeof report->sentences - 80];
    struct ttt_text text = ttt_text_begin(cause, sizeof cause);
    struct ttt_report told = file->report;
    if (!file->error)
        told.sentences[0] = '\0'; /* only what was left out matters */
    ttt_report_write(&told, &text);
    if (text.length >= sizeof cause)
        return ttt_refuse(report, TTT_E_LOSS, TTT_NOWHERE, "%s", trouble);
    ttt_text_end(&text);
    return ttt_refuse(report, TTT_E_LOSS, TTT_NOWHERE, "%s (%s)", trouble, cause);
}

static int require_file_kept(const struct stored_file *old, const struct stored_file *file,
                             struct ttt_decoder *decoder, struct ttt_report *report)
{
    bool is_continued = begins_with(file->bytes, old->bytes);
    if (old->error == TTT_E_MEMORY || file->error == TTT_E_MEMORY)
        return TTT_E_MEMORY;
    if (old->error)
        return is_continued ? TTT_OK
                            : refuse_unread(old, "it holds something that is no record", report);
    if (!is_continued && ttt_count_omissions(&old->report) > 0)
        return refuse_unread(old, "not all of it can be read", report);
    if (file->error)
        return refuse_unread(file, "it would no longer be a record", report);
    return ttt_require_kept(&old->store, &file->store, decoder, report);
}

static int require_bytes_kept(struct ttt_cursor old, const char *text, size_t length,
                              struct ttt_decoder *decoder, struct ttt_report *report)
{
    struct stored_file before, after;
    read_stored_file(&before, old.at, ttt_length_of(old));
    read_stored_file(&after, text, length);
    int error = require_file_kept(&before, &after, decoder, report);
    ttt_store_free(&before.store);
    ttt_store_free(&after.store);
    return error;
}

int ttt_record_check_replace(ttt_record *record, const char *old, size_t old_length,
                             const char *text, size_t length, ttt_converter convert, void *data)
{
    if (!record || (!old && old_length > 0) || (!text && length > 0))
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the text is NULL");
    struct ttt_report *report = ttt_new_report(record);
    if (holds_nothing(old, old_length) || (length == old_length && memcmp(old, text, length) == 0))
        return TTT_OK;
    struct ttt_decoder decoder = {convert, .data = data};
    int error =
        require_bytes_kept(ttt_cursor_begin(old, old_length), text, length, &decoder, report);
    ttt_decoder_free(&decoder);
    return ttt_reported(record, error);
}

/* ---- Adding to a file ---- */

/* Writes `start`, a line end, and then the store. The caller frees the bytes of `out`. */
static int write_after(struct ttt_cursor start, struct ttt_store *store, int format,
                       struct ttt_text *out, struct ttt_report *report)
{
    /* Rows and single columns that touch would be read as one game. */
    bool needs_gap = format == TTT_FORMAT_POSITION || format == TTT_FORMAT_COLUMNS;
    const char *gap = ttt_is_empty(start) ? "" : &"\n\n"[(start.end[-1] == '\n') + !needs_gap];
    size_t offset = ttt_length_of(start) + strlen(gap);
    int length = ttt_write_file(store, format, ttt_text_begin(NULL, 0), report);
    if (length < 0)
        return length;
    size_t size = offset + (size_t)length + 1;
    *out = ttt_text_begin(TTT_MALLOC(size), size);
    if (!out->bytes)
        return TTT_E_MEMORY;
    ttt_text_bytes(out, start.at, ttt_length_of(start));
    ttt_text_string(out, gap);
    out->length = size - 1;
    length =
        ttt_write_file(store, format, ttt_text_begin(out->bytes + offset, size - offset), report);
    return length < 0 ? length : TTT_OK;
}

static int32_t child_like(const struct ttt_store *store, int32_t parent,
                          const struct ttt_node *like)
{
    int32_t child = store->nodes[parent].child;
    for (const struct ttt_node *own; child; child = own->sibling) {
        own = &store->nodes[child];
        if (own->mark == like->mark && own->is_pass == like->is_pass &&
            own->column == like->column && own->row == like->row)
            break;
    }
    return child;
}

/* Follows the moves that two libraries share, and copies the rest of `lines` from there. */
static int add_to_library(struct ttt_store *library, const struct ttt_store *lines,
                          struct ttt_report *report)
{
    int32_t node = ttt_first_root(lines), parent = ttt_first_root(library), next;
    if (lines->nodes[node].properties)
        ttt_leave_out(report, TTT_NOWHERE, "the text on the empty board");
    while ((node = lines->nodes[node].child) && !lines->nodes[node].sibling &&
           !lines->nodes[node].properties &&
           (next = child_like(library, parent, &lines->nodes[node])))
        parent = next;
    int result = TTT_OK;
    for (; node && result >= 0; node = lines->nodes[node].sibling)
        result =
            ttt_graft(library, parent, ttt_tree_of(library, parent)->settings, lines, node, report);
    return result < 0 ? result : TTT_OK;
}

static int append_to_library(struct stored_file *old, struct ttt_store *store, struct ttt_text *out,
                             struct ttt_report *report)
{
    struct ttt_text text = {0};
    struct stored_file lines = {0};
    int error = write_after(ttt_cursor_of(""), store, TTT_FORMAT_RENLIB, &text, report);
    if (!error) {
        read_stored_file(&lines, text.bytes, text.length);
        error = lines.error ? lines.error : add_to_library(&old->store, &lines.store, report);
    }
    if (!error)
        error = write_after(ttt_cursor_of(""), &old->store, TTT_FORMAT_RENLIB, out, report);
    struct ttt_decoder decoder = {0};
    if (!error)
        error = require_bytes_kept(old->bytes, out->bytes, out->length, &decoder, report);
    ttt_decoder_free(&decoder);
    ttt_store_free(&lines.store);
    TTT_FREE(text.bytes);
    return error;
}

/* The result is read back, since the kin of a format, such as .sav, take nothing after their game.
 */
static int append_to_text(const struct stored_file *old, struct ttt_store *store,
                          struct ttt_text *out, struct ttt_report *report)
{
    struct ttt_cursor start = old->bytes;
    struct ttt_text utf8 = {0};
    if (ttt_is_utf16(start.at, ttt_length_of(start))) {
        int error = ttt_utf16_file(start, &utf8, report);
        if (error)
            return error;
        start = ttt_cursor_begin(utf8.bytes, utf8.length);
    }
    int error =
        write_after(ttt_without_end_marks(start), store, old->store.trees[0].format, out, report);
    TTT_FREE(utf8.bytes);
    if (error)
        return error;
    struct stored_file file;
    struct ttt_decoder decoder = {0};
    read_stored_file(&file, out->bytes, out->length);
    if (file.error != TTT_E_MEMORY &&
        (file.error || file.store.games != old->store.games + store->games))
        error = ttt_refuse(report, file.error == TTT_E_LIMIT ? file.error : TTT_E_LOSS, TTT_NOWHERE,
                           "the file can take no more games");
    else
        error = require_file_kept(old, &file, &decoder, report);
    ttt_decoder_free(&decoder);
    ttt_store_free(&file.store);
    return error;
}

int ttt_record_append(ttt_record *record, int format, const char *old, size_t old_length,
                      char *text, size_t size)
{
    if (!record || (!old && old_length > 0) || (!text && size > 0))
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "the text or the buffer is NULL");
    if (holds_nothing(old, old_length) || record->store.games == 0)
        return ttt_record_write(record, format, text, size);
    struct ttt_report *report = ttt_new_report(record);
    struct stored_file file;
    struct ttt_text whole = {0};
    read_stored_file(&file, old, old_length);
    int result;
    if (file.error)
        result = refuse_unread(&file, "it holds something that is no record", report);
    else if (file.store.trees[0].format == TTT_FORMAT_RENLIB)
        result = append_to_library(&file, &record->store, &whole, report);
    else
        result = append_to_text(&file, &record->store, &whole, report);
    if (!result) {
        struct ttt_text out = ttt_text_begin(text, size);
        ttt_text_bytes(&out, whole.bytes, whole.length);
        result = ttt_text_end(&out);
    }
    TTT_FREE(whole.bytes);
    ttt_store_free(&file.store);
    return ttt_reported(record, result);
}
