/* From bytes to a format's reader: the limit, the encoding, the format, titles and comments. */
#include "read.h"

#include "../base/alloc.h"
#include "../base/unicode.h"
#include "assume.h"
#include "formats/formats.h"
#include "tree/text.h"

/* The kin of a format, which are read under its number but never written. */
enum {
    FORMAT_REC = TTT_FORMAT_COLUMNS + 1,
    FORMAT_SAV,
    FORMAT_PLAYOK
};

/* ---- Formats with a game a line ---- */

struct line_format {
    bool (*begins)(struct ttt_cursor line);
    int (*read)(struct ttt_reader *reader, struct ttt_cursor line);
    const char *example;
};

/* In a link, '#' begins no comment. */
static struct ttt_cursor take_game_line(struct ttt_reader *reader)
{
    for (struct ttt_cursor rest = reader->in; ttt_is_among(ttt_skip_space(&rest), "hwg#`");) {
        struct ttt_cursor line = ttt_take_line(&rest);
        if (ttt_skip_link(&line)) {
            reader->in = rest;
            return line;
        }
        if (ttt_peek(&line) != '#')
            break;
        ttt_leave_out(reader->report, line.place, "comments");
        reader->in = rest;
    }
    return ttt_take_uncommented(&reader->in, reader->report);
}

/* A title may stand at the top or after a blank line, as long as a game follows it. */
static int read_game_lines(struct ttt_reader *reader, struct line_format format)
{
    struct ttt_cursor title = {0};
    int line_after_game = 0;
    for (struct ttt_cursor line; !ttt_is_empty(line = take_game_line(reader));) {
        if (line.place.line != line_after_game && !format.begins(line)) {
            ttt_leave_out(reader->report, line.place, "the title");
            title = title.at ? title : line;
            continue;
        }
        int error = format.read(reader, line);
        if (error < 0)
            return error;
        title.at = NULL;
        line_after_game = reader->in.place.line + 1;
    }
    return title.at ? ttt_refuse_found(reader->report, title, format.example) : TTT_OK;
}

/* Moves that were typed one under another look the same as many games of one move. */
static void remark_on_single_moves(struct ttt_reader *reader)
{
    const struct ttt_store *store = reader->store;
    if (store->games > 1 && store->node.count == 1 + 2 * store->games)
        ttt_remark(reader->report, ttt_place_of(store, ttt_leaf_of_game(store, 1)),
                   "each line was read as a game of one move; to make them one game, number the "
                   "moves or put them on one line");
}

/* Lists count rows from the bottom. They are turned over on one board that suits the whole file. */
static int read_listed_games(struct ttt_reader *reader, struct line_format format)
{
    struct ttt_store *store = reader->store;
    int error = read_game_lines(reader, format);
    if (error || store->games == 0)
        return error;
    struct ttt_heading all = store->headings[0];
    for (int i = 0; i < store->heading.count; i++) {
        const struct ttt_heading *one = &store->headings[i];
        all.columns_used =
            one->columns_used > all.columns_used ? one->columns_used : all.columns_used;
        all.rows_used = one->rows_used > all.rows_used ? one->rows_used : all.rows_used;
    }
    int height = ttt_usual_board(&all, all.settings).height;
    for (int i = 0; i < store->heading.count; i++) {
        store->headings[i].list_height = (uint8_t)height;
        store->headings[i].list_width = (uint8_t)ttt_usual_board(&all, all.settings).width;
    }
    for (int32_t node = 1; node < store->node.count; node++)
        store->nodes[node].row = (unsigned)(height - 1 - store->nodes[node].row);
    if (all.format == TTT_FORMAT_MOVES)
        remark_on_single_moves(reader);
    return TTT_OK;
}

/* ---- Telling the formats apart ---- */

/* SGF, PSQ and PlayOK have signatures, which count wherever they stand. */
static int format_signed_by(struct ttt_cursor line, const char *end)
{
    if (ttt_psq_begins(line))
        return TTT_FORMAT_PSQ;
    if (ttt_playok_begins(line))
        return FORMAT_PLAYOK;
    line = ttt_take_until(&line, "#");
    for (const char *at = line.at; (at = memchr(at, '(', (size_t)(line.end - at))); at++)
        if (ttt_sgf_begins((struct ttt_cursor){at, end, line.place}))
            return TTT_FORMAT_SGF;
    return TTT_FORMAT_AUTO;
}

/* Without a signature the first line that looks like a game decides, since a title may not. */
static int detect_format(struct ttt_cursor in)
{
    if (ttt_skip_space(&in) == '(' && ttt_sgf_begins(in))
        return TTT_FORMAT_SGF;
    int format = ttt_sav_begins(in) ? FORMAT_SAV : TTT_FORMAT_AUTO;
    if (!format && ttt_rec_begins(in))
        format = FORMAT_REC;
    bool has_columns = false; /* which counts last: a title may be a year */
    for (struct ttt_cursor line; !ttt_is_empty(line = ttt_take_line(&in));) {
        int signed_format = format_signed_by(line, in.end);
        if (signed_format)
            return signed_format;
        if (format)
            continue;
        if (!ttt_skip_link(&line))
            line = ttt_trimmed(ttt_take_until(&line, "#"));
        if (ttt_position_begins(line))
            format = TTT_FORMAT_POSITION;
        else if (ttt_moves_begin(line))
            format = TTT_FORMAT_MOVES;
        has_columns = has_columns || ttt_columns_begin(line);
    }
    return !format && has_columns ? TTT_FORMAT_COLUMNS : format;
}

static int kind_of_text(struct ttt_cursor in, int format)
{
    if (format != TTT_FORMAT_AUTO && format != TTT_FORMAT_PSQ && format != TTT_FORMAT_MOVES)
        return format;
    int found = detect_format(in);
    bool is_kin = format == TTT_FORMAT_PSQ ? found == FORMAT_REC
                                           : found == FORMAT_SAV || found == FORMAT_PLAYOK;
    return format == TTT_FORMAT_AUTO || is_kin ? found : format;
}

/* A few bytes of text can pass for a .pos file too. */
static bool is_pos_file(struct ttt_cursor in)
{
    if (!ttt_pos_begins(in))
        return false;
    for (const char *at = in.at; at < in.end; at++)
        if ((unsigned char)*at < ' ' && !ttt_is_space(*at))
            return true;
    return !ttt_is_utf8(in.at, in.end) || detect_format(in) == TTT_FORMAT_AUTO;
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
    if (ttt_renlib_begins(in))
        return ttt_refuse(reader->report, TTT_E_SYNTAX, TTT_AT_BYTE(0),
                          "this is a RenLib library, not the format that was named");
    if (is_renjunet_database(in))
        return ttt_refuse(reader->report, TTT_E_UNSUPPORTED, in.place,
                          "a RenjuNet database (.rif) cannot be read; export its games as SGF");
    if (memchr(in.at, '\0', ttt_length_of(in))) {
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

/* ---- Reading ---- */

static int read_format(struct ttt_reader *reader, int format)
{
    switch (kind_of_text(reader->in, format)) {
    case TTT_FORMAT_SGF:
        return ttt_sgf_read(reader);
    case TTT_FORMAT_PSQ:
        return ttt_psq_read(reader);
    case FORMAT_REC:
        return ttt_rec_read(reader);
    case FORMAT_SAV:
        return ttt_sav_read(reader);
    case FORMAT_PLAYOK:
        return ttt_playok_read(reader);
    case TTT_FORMAT_MOVES:
        return read_listed_games(reader, (struct line_format){ttt_moves_begin, ttt_moves_read_line,
                                                              "moves such as h8 i9"});
    case TTT_FORMAT_COLUMNS:
        return read_listed_games(
            reader,
            (struct line_format){ttt_columns_begin, ttt_columns_read_line, "columns such as 4453"});
    case TTT_FORMAT_POSITION:
        return read_game_lines(reader,
                               (struct line_format){ttt_position_begins, ttt_position_read_line,
                                                    "a position such as x.o/.x./..."});
    default:
        return refuse_unknown_text(reader);
    }
}

static int read_text(struct ttt_reader *reader, int format, const char *bytes, size_t length)
{
    /* A C string's NUL and the end-of-file mark of DOS are no part of the text. */
    while (length > 0 && (bytes[length - 1] == '\0' || bytes[length - 1] == '\x1A'))
        length--;
    reader->in = ttt_cursor_begin(bytes, length);
    reader->is_legacy = !ttt_is_utf8(bytes, bytes + length);
    int error = refuse_foreign_text(reader);
    if (!error)
        error = read_format(reader, format);
    if (!error && reader->store->games == 0)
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
    int error = read_text(reader, format, text.bytes, text.length);
    TTT_FREE(text.bytes);
    return error;
}

static int read_bytes(struct ttt_reader *reader, int format, const char *bytes, size_t length)
{
    reader->in = ttt_cursor_begin(bytes, length);
    if (format == TTT_FORMAT_RENLIB || (format == TTT_FORMAT_AUTO && ttt_renlib_begins(reader->in)))
        return ttt_renlib_read(reader);
    if ((format == TTT_FORMAT_AUTO || format == TTT_FORMAT_MOVES) && is_pos_file(reader->in))
        return ttt_pos_read(reader);
    return ttt_is_utf16(bytes, length) ? read_utf16(reader, format, bytes, length)
                                       : read_text(reader, format, bytes, length);
}

/* A tree of another game may ride along in a collection, but a file of nothing else is refused. */
static int require_playable_tree(const struct ttt_store *store, struct ttt_report *report)
{
    for (int i = 0; i < store->heading.count; i++)
        if (!store->headings[i].is_unplayable)
            return TTT_OK;
    return ttt_apply_settings(&TTT_NO_SETTINGS, store, ttt_first_root(store), report);
}

int ttt_read_file(struct ttt_store *store, int format, const char *bytes, size_t length,
                  struct ttt_report *report)
{
    if (length > TTT_MOST_BYTES)
        return ttt_refuse(report, TTT_E_LIMIT, TTT_NOWHERE, "the file is longer than %d MiB",
                          TTT_MOST_MEBIBYTES);
    struct ttt_reader reader = {.store = store, .report = report};
    int error = read_bytes(&reader, format, bytes, length);
    if (!error)
        error = require_playable_tree(store, report);
    if (!error)
        error = ttt_settle_charsets(store, reader.is_legacy, report);
    return error ? error : ttt_store_finish(store);
}
