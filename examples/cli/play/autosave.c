#include "autosave.h"

#include <stdlib.h>
#include <string.h>

#include "../../common/charsets.h"
#include "../../common/matches.h"
#include "../records/output.h"
#include "../terminal/terminal.h"

#define WRITE_INTERVAL_MS 1000
#define ROOM_FOR_A_GAME 65536

static void clear_contents(struct contents *contents)
{
    free(contents->bytes);
    *contents = (struct contents){NULL, 0};
}

static int root_after(const ttt_record *record, int root)
{
    return root ? ttt_record_sibling(record, root) : ttt_record_child(record, TTT_NO_NODE);
}

static void remove_match(struct autosave *autosave)
{
    for (int root; (root = root_after(autosave->games, autosave->last_kept));)
        must(ttt_record_remove(autosave->games, root));
    clear_contents(&autosave->written);
}

/* Only the first game of a file brings all of the file that it was opened from. */
static int put_match(struct autosave *autosave, const struct document *document,
                     const ttt_match *match, const char *const names[2], struct phrase *message)
{
    bool is_first = (autosave->began_file || !autosave->earlier.length) && !autosave->last_kept;

    remove_match(autosave);
    return add_match_to_save(autosave->games, document, is_first, match, names, autosave->path,
                             message);
}

/* Makes the file's next contents. Returns their length, or an error. */
static int append_games(struct autosave *autosave, struct phrase *message)
{
    struct contents earlier = autosave->earlier;
    int format = save_format(autosave->path);
    int length = 0;

    /* Each call reads all of the file, so the first gets room that is nearly always enough. */
    recode_for(autosave->games, format);
    for (size_t size = 0; length >= 0 && (size_t)length >= size;) {
        size = (length ? (size_t)length : earlier.length) + ROOM_FOR_A_GAME;
        autosave->written.bytes = need(realloc(autosave->written.bytes, size));
        length = ttt_record_append(autosave->games, format, earlier.bytes, earlier.length,
                                   autosave->written.bytes, size);
    }
    autosave->written.length = length < 0 ? 0 : (size_t)length;
    *message = join_clauses(*message, record_message(autosave->games));
    return length;
}

/* A library, or a file in UTF-16, is written anew and so has no added part. */
static void note_added(struct autosave *autosave)
{
    struct contents earlier = autosave->earlier, written = autosave->written;
    size_t start = earlier.length;

    clear_contents(&autosave->added);
    if (written.length <= start || (start && memcmp(written.bytes, earlier.bytes, start) != 0))
        return;
    start += strspn(written.bytes + start, "\n");
    autosave->added.length = written.length - start;
    autosave->added.bytes = need(malloc(autosave->added.length + 1));
    memcpy(autosave->added.bytes, written.bytes + start, autosave->added.length);
}

static enum save_result write_file(struct autosave *autosave, struct phrase *message)
{
    enum save_result result = save_contents(autosave->games, autosave->written, autosave->path,
                                            &autosave->file, autosave->force, message);

    autosave->force &= result != SAVED;
    if (result == SAVED)
        note_added(autosave);
    return result;
}

/* Takes out the last copy of `lines` that begins a line. */
static void cut_out(struct contents *text, struct contents lines)
{
    for (size_t end = text->length; lines.length > 0 && end >= lines.length; end--) {
        char *at = text->bytes + end - lines.length;

        if ((at == text->bytes || at[-1] == '\n') && memcmp(at, lines.bytes, lines.length) == 0) {
            memmove(at, at + lines.length, text->length - end);
            text->length -= lines.length;
            return;
        }
    }
}

/*
 * Someone else has written the file, such as the next board, so the games are added to it as it is
 * now. Their last state goes, unless that would lose something: it may have been edited there.
 */
static enum save_result add_to_changed_file(struct autosave *autosave, struct phrase *message)
{
    enum save_result result = SAVE_NEEDS_CONSENT;

    autosave->began_file |= !autosave->earlier.length;
    for (int attempt = 0; attempt < 2 && result == SAVE_NEEDS_CONSENT; attempt++) {
        struct contents now;

        if (!read_file(autosave->path, &now, message))
            return SAVE_FAILED;
        if (attempt == 0)
            cut_out(&now, autosave->added);
        free(autosave->earlier.bytes);
        autosave->earlier = now;
        *message = safe_text("");
        if (append_games(autosave, message) >= 0)
            result = write_file(autosave, message);
    }
    return result;
}

static bool write_games(struct autosave *autosave, const struct document *document,
                        struct phrase *message)
{
    enum save_result result =
        append_games(autosave, message) < 0 ? SAVE_FAILED : write_file(autosave, message);

    if (result == SAVE_NEEDS_CONSENT && !is_same_file(&document->file, autosave->path))
        result = add_to_changed_file(autosave, message);
    return result == SAVED;
}

void open_autosave(struct autosave *autosave, const struct document *document,
                   const ttt_match *match)
{
    bool is_opened = is_same_file(&document->file, autosave->path);
    struct phrase why;

    autosave->games = need(ttt_record_create());
    autosave_next_match(autosave, document);
    if (autosave->force || !holds_data(autosave->path))
        return;
    if (!is_writable(autosave->path, &why) ||
        (!is_opened && !read_file(autosave->path, &autosave->earlier, &why)))
        die("cannot save to %s: %s", autosave->path, why.text);

    /* The opened file is written back as it stands, which shows whether it can be. */
    if (put_match(autosave, document, match, (const char *[2]){0}, &why) < 0)
        die("cannot save to %s: %s", autosave->path, why.text);
    int length = append_games(autosave, &why);
    if (length == TTT_E_LOSS ||
        (is_opened && length >= 0 && write_file(autosave, &why) == SAVE_NEEDS_CONSENT)) {
        require_consent(autosave->path, why.text);
        autosave->force = true;
        clear_contents(&autosave->earlier);
    }
    remove_match(autosave);
}

void close_autosave(struct autosave *autosave)
{
    free(autosave->earlier.bytes);
    free(autosave->written.bytes);
    free(autosave->added.bytes);
    ttt_record_destroy(autosave->games);
}

void autosave_match(struct autosave *autosave, const struct document *document,
                    const ttt_match *match, const char *const names[2], bool at_once)
{
    bool is_due = at_once || save_format(autosave->path) != TTT_FORMAT_SGF ||
                  now_ms() - autosave->written_ms >= WRITE_INTERVAL_MS;
    struct phrase message = {""};

    autosave->has_match |= ttt_match_history(match, NULL, 0) > 0 || ttt_match_actor(match) < 0;
    bool is_put = !autosave->has_match || (!is_due && ttt_match_actor(match) >= 0) ||
                  put_match(autosave, document, match, names, &message) > 0;
    if (is_put && (!is_due || autosave->written.bytes || !root_after(autosave->games, TTT_NO_NODE)))
        return;

    autosave->failed = !is_put || !write_games(autosave, document, &message);
    autosave->written_ms = now_ms();
    if (autosave->failed)
        clear_contents(&autosave->written);
    if (*message.text && strcmp(message.text, autosave->told.text) != 0)
        complain("%s%s: %s", autosave->failed ? "cannot save to " : "", autosave->path,
                 message.text);
    autosave->told = message;
}

void autosave_next_match(struct autosave *autosave, const struct document *document)
{
    if (!autosave->games)
        return;
    /* A document from this very file has all of it, and so is written even without a move. */
    autosave->has_match = is_same_file(&document->file, autosave->path);
    if (autosave->has_match) {
        autosave->file = document->file;
        clear_contents(&autosave->written);
    } else if (!autosave->written.bytes) {
        for (int root; (root = root_after(autosave->games, autosave->last_kept));)
            autosave->last_kept = root;
        return;
    }
    free(autosave->earlier.bytes);
    autosave->earlier = autosave->written;
    autosave->written = (struct contents){NULL, 0};
    clear_contents(&autosave->added);
    autosave->began_file = false;
    autosave->last_kept = TTT_NO_NODE;
    remove_match(autosave);
}
