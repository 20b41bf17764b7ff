/* From bytes to a format's reader: the limit, the encoding, the format, titles and comments. */
#include "formats.h"

#include <string.h>

#include "../base/alloc.h"
#include "unicode.h"

struct ttt_cursor ttt_take_uncommented(struct ttt_cursor *in, struct ttt_report *report)
{
    for (;;) {
        struct ttt_cursor rest = ttt_take_line(in);
        struct ttt_cursor line = ttt_take_until(&rest, "#");
        if (ttt_is_empty(rest))
            return line;
        ttt_leave_out(report, rest.place, "comments");
        if (!ttt_is_empty(line))
            return ttt_trimmed(line);
    }
}

/* Moves that were typed one under another look the same as many games of one move. */
static void remark_on_single_moves(struct ttt_reader *reader)
{
    const struct ttt_store *store = reader->store;
    if (store->game.count > 1 && store->step.count == 2 * store->game.count)
        ttt_remark(reader->report, store->steps[store->games[1].last].place,
                   "each line was read as a game of one move; to make them one game, number the "
                   "moves or put them on one line");
}

/* A title may stand at the top or after a blank line, as long as a game follows it. */
static int read_game_lines(struct ttt_reader *reader, int format)
{
    bool is_moves = format == TTT_FORMAT_MOVES;
    struct ttt_cursor title = {0};
    int line_after_game = 0;
    for (;;) {
        struct ttt_cursor line = ttt_take_uncommented(&reader->in, reader->report);
        if (ttt_is_empty(line))
            break;
        if (line.place.line != line_after_game &&
            !(is_moves ? ttt_moves_begin(line) : ttt_position_begins(line))) {
            ttt_leave_out(reader->report, line.place, "the title");
            title = title.at ? title : line;
            continue;
        }
        int error =
            is_moves ? ttt_moves_read_line(reader, line) : ttt_position_read_line(reader, line);
        if (error < 0)
            return error;
        title.at = NULL;
        line_after_game = reader->in.place.line + 1;
    }
    if (title.at)
        return ttt_refuse_found(reader->report, title,
                                is_moves ? "moves such as h8 i9"
                                         : "a position such as x.o/.x./...");
    if (is_moves)
        remark_on_single_moves(reader);
    return TTT_OK;
}

/*
 * SGF and PSQ have signatures, which count wherever they stand: a title above them may look like
 * anything. Without one, the first line that looks like a game decides.
 */
static int detect_format(struct ttt_cursor in)
{
    if (ttt_skip_space(&in) == '(' && ttt_sgf_begins(in))
        return TTT_FORMAT_SGF;
    int format = TTT_FORMAT_AUTO;
    for (struct ttt_cursor line; !ttt_is_empty(line = ttt_take_line(&in));) {
        if (ttt_psq_begins(line))
            return TTT_FORMAT_PSQ;
        struct ttt_cursor rest = line;
        line = ttt_take_until(&rest, "#");
        for (const char *at = line.at; (at = memchr(at, '(', (size_t)(line.end - at))); at++)
            if (ttt_sgf_begins((struct ttt_cursor){at, in.end, line.place}))
                return TTT_FORMAT_SGF;
        if (format == TTT_FORMAT_AUTO && ttt_position_begins(ttt_trimmed(line)))
            format = TTT_FORMAT_POSITION;
        if (format == TTT_FORMAT_AUTO && ttt_moves_begin(line))
            format = TTT_FORMAT_MOVES;
    }
    return format;
}

static bool is_renjunet_database(struct ttt_cursor in)
{
    if (ttt_skip_space(&in) != '<')
        return false;
    for (; !ttt_is_empty(in); ttt_take(&in))
        if (ttt_accept(&in, "<database") || ttt_accept(&in, "<move>"))
            return true;
    return false;
}

static int refuse_foreign_text(struct ttt_reader *reader)
{
    struct ttt_cursor in = reader->in;
    size_t length = (size_t)(in.end - in.at);
    static const char renlib[] = "\xFFRenLib\xFF";
    if (length >= strlen(renlib) && memcmp(in.at, renlib, strlen(renlib)) == 0)
        return ttt_refuse(reader->report, TTT_E_UNSUPPORTED, in.place,
                          "a RenLib library (.lib) cannot be read; export it as SGF");
    if (is_renjunet_database(in))
        return ttt_refuse(reader->report, TTT_E_UNSUPPORTED, in.place,
                          "a RenjuNet database (.rif) cannot be read; export its games as SGF");
    if (memchr(in.at, '\0', length)) {
        while (ttt_peek(&in) != '\0')
            ttt_take(&in);
        return ttt_refuse(reader->report, TTT_E_SYNTAX, in.place,
                          "found a NUL byte, so this is not a text file");
    }
    return TTT_OK;
}

static int refuse_unknown_text(struct ttt_reader *reader)
{
    struct ttt_cursor line = ttt_take_line(&reader->in);
    if (ttt_is_empty(line))
        return TTT_OK; /* it is refused as empty */
    return ttt_refuse_found(reader->report, line,
                            "SGF, PSQ, moves such as h8 i9 or a position such as x.o/.x./...");
}

static int read_format(struct ttt_reader *reader, int format)
{
    switch (format == TTT_FORMAT_AUTO ? detect_format(reader->in) : format) {
    case TTT_FORMAT_SGF:
        return ttt_sgf_read(reader);
    case TTT_FORMAT_PSQ:
        return ttt_psq_read(reader);
    case TTT_FORMAT_MOVES:
        return read_game_lines(reader, TTT_FORMAT_MOVES);
    case TTT_FORMAT_POSITION:
        return read_game_lines(reader, TTT_FORMAT_POSITION);
    default:
        return refuse_unknown_text(reader);
    }
}

static int read_bytes(struct ttt_reader *reader, int format, const char *bytes, size_t length)
{
    /* A C string's NUL and the end-of-file mark of DOS are no part of the text. */
    while (length > 0 && (bytes[length - 1] == '\0' || bytes[length - 1] == '\x1A'))
        length--;
    reader->in = ttt_cursor_begin(bytes, length);
    reader->is_legacy = !ttt_is_utf8(bytes, bytes + length);
    int error = refuse_foreign_text(reader);
    if (!error)
        error = read_format(reader, format);
    if (!error && reader->store->game.count == 0)
        error = ttt_refuse(reader->report, TTT_E_SYNTAX, (struct ttt_place){1, 1},
                           "the text is empty: it holds no game");
    return error;
}

static int read_utf16(struct ttt_reader *reader, int format, const char *bytes, size_t length)
{
    size_t size = length / 2 * 3 + sizeof "?";
    struct ttt_text text = ttt_text_begin(TTT_MALLOC(size), size);
    if (!text.bytes)
        return TTT_E_MEMORY;
    ttt_utf16_convert(bytes, length, &text);
    if (length % 2 != 0 && bytes[length - 1] != '\0') /* half a character is not dropped unseen */
        ttt_text_char(&text, '?');
    int error = read_bytes(reader, format, text.bytes, text.length);
    TTT_FREE(text.bytes);
    return error;
}

int ttt_read_text(struct ttt_store *store, int format, const char *bytes, size_t length,
                  struct ttt_report *report)
{
    if (length > TTT_MOST_BYTES)
        return ttt_refuse(report, TTT_E_LIMIT, TTT_NOWHERE, "the text is longer than %d MiB",
                          TTT_MOST_MEBIBYTES);
    struct ttt_reader reader = {.store = store, .report = report};
    return ttt_is_utf16(bytes, length) ? read_utf16(&reader, format, bytes, length)
                                       : read_bytes(&reader, format, bytes, length);
}
