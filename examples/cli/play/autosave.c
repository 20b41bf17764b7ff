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
    bool is_first = !autosave->earlier.length && !autosave->last_kept;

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

static enum save_result write_file(struct autosave *autosave, struct phrase *message)
{
    enum save_result result = save_contents(autosave->games, autosave->written, autosave->path,
                                            &autosave->file, autosave->force, message);

    autosave->force &= result != SAVED;
    return result;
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

    autosave->failed =
        !is_put || append_games(autosave, &message) < 0 || write_file(autosave, &message) != SAVED;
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
    autosave->last_kept = TTT_NO_NODE;
    remove_match(autosave);
}
