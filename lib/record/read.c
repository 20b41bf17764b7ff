/* From bytes to a format's reader: the limit, the encoding and the format. */
#include "read.h"

#include "../base/alloc.h"
#include "../base/unicode.h"
#include "formats/columns.h"
#include "formats/foreign.h"
#include "formats/grid.h"
#include "formats/lines.h"
#include "formats/moves.h"
#include "formats/playok.h"
#include "formats/position.h"
#include "formats/psq.h"
#include "formats/renlib_read.h"
#include "formats/sgf_read.h"
#include "formats/yixin.h"
#include "tree/detect.h"
#include "tree/game_settings.h"

/* The kin of a format, which are read under its number but never written. */
enum {
    FORMAT_REC = TTT_FORMAT_COLUMNS + 1,
    FORMAT_SAV,
    FORMAT_PLAYOK,
    FORMAT_GRID
};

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
static int detect_format(struct ttt_cursor in, int flags)
{
    if (ttt_skip_space(&in) == '(' && ttt_sgf_begins(in))
        return TTT_FORMAT_SGF;
    int format = ttt_sav_begins(in) ? FORMAT_SAV : TTT_FORMAT_AUTO;
    if (!format && ttt_rec_begins(in))
        format = FORMAT_REC;
    bool has_columns = false; /* which counts last: a title may be a year */
    bool has_letters = false;
    for (struct ttt_cursor line; !ttt_is_empty(line = ttt_take_line(&in));) {
        int signed_format = format_signed_by(line, in.end);
        if (signed_format)
            return signed_format;
        if (format)
            continue;
        bool is_grid = !has_columns &&
                       ttt_grid_begins((struct ttt_cursor){line.at, in.end, line.place}, flags);
        if (!ttt_skip_link(&line))
            line = ttt_trimmed(ttt_take_until(&line, "#"));
        if (is_grid)
            format = FORMAT_GRID;
        else if (ttt_position_begins(line) && !ttt_columns_begin(line)) /* "1... 4" */
            format = TTT_FORMAT_POSITION;
        else if (ttt_moves_begin(line))
            format = TTT_FORMAT_MOVES;
        has_columns = has_columns || ttt_columns_begin(line);
        has_letters = has_letters || ttt_column_letters_begin(line);
    }
    return !format && (has_columns || has_letters) ? TTT_FORMAT_COLUMNS : format;
}

static int kind_of_text(struct ttt_cursor in, int format, int flags)
{
    if (format == TTT_FORMAT_SGF || format == TTT_FORMAT_COLUMNS)
        return format;
    int found = detect_format(in, flags);
    bool is_kin = (format == TTT_FORMAT_PSQ && found == FORMAT_REC) ||
                  (format == TTT_FORMAT_MOVES && (found == FORMAT_SAV || found == FORMAT_PLAYOK)) ||
                  (format == TTT_FORMAT_POSITION && found == FORMAT_GRID);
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
    return !ttt_is_utf8(in.at, in.end) || detect_format(in, 0) == TTT_FORMAT_AUTO;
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
                          "a RenjuNet database (.rif) must be converted first, as by \"ttt "
                          "convert games.rif games.sgf\" with a ttt that was built with expat");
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
    int kind = kind_of_text(reader->in, format, reader->flags);
    int error = kind == TTT_FORMAT_SGF ? TTT_OK : ttt_refuse_other_text(reader->in, reader->report);
    if (error)
        return error;
    switch (kind) {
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
        return ttt_moves_read(reader);
    case TTT_FORMAT_COLUMNS:
        return ttt_columns_read(reader);
    case TTT_FORMAT_POSITION:
        return ttt_position_read(reader);
    case FORMAT_GRID:
        return ttt_grid_read(reader);
    default:
        return refuse_unknown_text(reader);
    }
}

struct ttt_cursor ttt_without_end_marks(struct ttt_cursor text)
{
    while (!ttt_is_empty(text) && (text.end[-1] == '\0' || text.end[-1] == '\x1A'))
        text.end--;
    return text;
}

static int read_text(struct ttt_reader *reader, int format, const char *bytes, size_t length)
{
    reader->in = ttt_without_end_marks(ttt_cursor_begin(bytes, length));
    reader->charset.is_legacy = !ttt_is_utf8(bytes, reader->in.end);
    int error = refuse_foreign_text(reader);
    if (!error)
        error = read_format(reader, format);
    if (!error && reader->store->games == 0)
        error = ttt_refuse(reader->report, TTT_E_SYNTAX, (struct ttt_place){1, 1},
                           "the text is empty: it holds no game");
    return error;
}

int ttt_utf16_file(struct ttt_cursor bytes, struct ttt_text *text, struct ttt_report *report)
{
    size_t length = ttt_length_of(bytes), size = length / 2 * 3 + sizeof "?";
    *text = ttt_text_begin(TTT_MALLOC(size), size);
    if (!text->bytes)
        return TTT_E_MEMORY;
    bool is_cut = length % 2 != 0 && bytes.end[-1] != '\0';
    if (!ttt_utf16_convert(bytes.at, length, text) || is_cut)
        ttt_leave_out(report, TTT_NOWHERE, "characters that are not UTF-16");
    if (is_cut)
        ttt_text_char(text, '?');
    return TTT_OK;
}

static int read_utf16(struct ttt_reader *reader, int format)
{
    struct ttt_text text;
    int error = ttt_utf16_file(reader->in, &text, reader->report);
    reader->charset.name = "UTF-8";
    if (!error)
        error = read_text(reader, format, text.bytes, text.length);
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
    int error = ttt_refuse_other_file(reader->in, reader->report);
    if (error)
        return error;
    return ttt_is_utf16(bytes, length) ? read_utf16(reader, format)
                                       : read_text(reader, format, bytes, length);
}

/* A tree of another game may ride along in a collection, but a file of nothing else is refused. */
static int require_playable_tree(const struct ttt_store *store, struct ttt_report *report)
{
    for (int i = 0; i < store->tree.count; i++)
        if (!store->trees[i].is_unplayable)
            return TTT_OK;
    return ttt_apply_settings(&TTT_NO_SETTINGS, store, ttt_first_root(store), report);
}

int ttt_read_file(struct ttt_store *store, struct ttt_reading how, const char *bytes, size_t length,
                  struct ttt_report *report)
{
    store->is_reading = true;
    if (length > TTT_MOST_BYTES)
        return ttt_refuse(report, TTT_E_LIMIT, TTT_NOWHERE, "the file is longer than %d MiB",
                          TTT_MOST_MEBIBYTES);
    struct ttt_reader reader = {.flags = how.flags,
                                .charset = {how.charset, .bytes = ttt_cursor_begin(bytes, length)},
                                .store = store,
                                .report = report};
    int error = read_bytes(&reader, how.format, bytes, length);
    if (!error)
        error = require_playable_tree(store, report);
    if (!error)
        error = ttt_detect_charsets(store, reader.charset, report);
    return error ? error : ttt_store_finish(store);
}
