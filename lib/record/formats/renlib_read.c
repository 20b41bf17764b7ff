/*
 * Reads RenLib in two passes: the tree, and then its texts. Board text belongs to a child in the
 * file but labels its parent's position, and this way each node gets all its properties at once.
 */
#include "renlib_read.h"

#include "../../base/alloc.h"
#include "../../base/marks.h"
#include "../../base/unicode.h"
#include "../../rules/renju.h"
#include "../tree/escape.h"
#include "../tree/steps.h"
#include "renlib.h"
#include "sequence.h"

struct renlib_record {
    int cell, flags;
    struct ttt_cursor comment, board_text;
};

/* Where the next record hangs. */
struct renlib_slot {
    int32_t parent, after;
    int mark;
};

struct renlib_parser {
    struct ttt_reader *reader;
    const char *start, *end;
    int32_t root;
    const char *root_record; /* NULL if the file begins with a move */
    int all_flags;
    struct renlib_slot *siblings; /* that are still to come */
    struct ttt_extent due;
};

bool ttt_renlib_begins(struct ttt_cursor in)
{
    return ttt_length_of(in) >= RENLIB_MAJOR_AT &&
           memcmp(in.at, renlib_header, RENLIB_MAJOR_AT) == 0;
}

/* Strings come in pairs of bytes. An old one ends with a byte that has its top bit set. */
static const char *take_renlib_string(const char *at, const char *end, bool is_old,
                                      struct ttt_cursor *string)
{
    for (ptrdiff_t i = 0; at && i < ((end - at) & ~(ptrdiff_t)1); i++) {
        if (is_old ? (at[i] & 0x80) != 0 : at[i] == '\0') {
            *string = ttt_cursor_begin(at, (size_t)i + is_old);
            return at + (i | 1) + 1;
        }
    }
    return NULL;
}

/* Returns the record's end, or NULL if the file ends first. */
static const char *take_renlib_record(const char *at, const char *end, struct renlib_record *record)
{
    record->cell = (unsigned char)at[0];
    record->flags = (unsigned char)at[1];
    at += 2;
    if (record->flags & RENLIB_HAS_EXTENSION) {
        if (end - at < 2)
            return NULL;
        record->flags |= (unsigned char)at[0] << 16 | (unsigned char)at[1] << 8;
        at += 2;
    }
    if (record->flags & (RENLIB_HAS_COMMENT | RENLIB_HAS_OLD_COMMENT))
        at = take_renlib_string(at, end, record->flags & RENLIB_HAS_OLD_COMMENT, &record->comment);
    if (record->flags & RENLIB_HAS_BOARD_TEXT)
        at = take_renlib_string(at, end, false, &record->board_text);
    return at;
}

static struct ttt_point renlib_point(int cell)
{
    return (struct ttt_point){(cell - 1) % 16, cell / 16};
}

/* ---- The tree ---- */

/* Moves `slot` to where the record after this one hangs. Its parent is 0 once the tree is whole. */
static int hang_renlib_record(struct renlib_parser *parser, const struct renlib_record *record,
                              struct ttt_place place, struct renlib_slot *slot)
{
    struct ttt_reader *reader = parser->reader;
    struct ttt_point point = renlib_point(record->cell);
    bool is_move = !(record->flags & RENLIB_IS_NO_MOVE);
    int node = is_move
                   ? ttt_add_move(reader->store, slot->parent, slot->after, slot->mark,
                                  record->cell ? &point : NULL, place, reader->report)
                   : ttt_add_node(reader->store, slot->parent, slot->after, place, reader->report);
    if (node < 0)
        return node;
    if (record->flags & RENLIB_HAS_SIBLING) {
        void *siblings = ttt_with_room(parser->siblings, sizeof *slot, &parser->due, 1);
        if (!siblings)
            return TTT_E_MEMORY;
        parser->siblings = siblings;
        parser->siblings[parser->due.count++] =
            (struct renlib_slot){slot->parent, node, slot->mark};
    }
    if (!(record->flags & RENLIB_HAS_NO_CHILD))
        *slot = (struct renlib_slot){node, 0, is_move ? ttt_opponent(slot->mark) : slot->mark};
    else
        *slot =
            parser->due.count > 0 ? parser->siblings[--parser->due.count] : (struct renlib_slot){0};
    return TTT_OK;
}

static int read_renlib_tree(struct renlib_parser *parser, const char *at)
{
    struct ttt_report *report = parser->reader->report;
    struct renlib_slot slot = {parser->root, 0, TTT_X};
    int error = TTT_OK;
    for (const char *first = at, *next; !error && slot.parent && parser->end - at >= 2; at = next) {
        struct ttt_place place = TTT_AT_BYTE(at - parser->start);
        struct renlib_record record;
        next = take_renlib_record(at, parser->end, &record);
        if (!next)
            return ttt_refuse(report, TTT_E_SYNTAX, place,
                              "this node's text never ends; the file may have been cut short");
        if (record.cell != RENLIB_NO_CELL && (record.cell % 16 == 0 || record.cell > 0xEF))
            return ttt_refuse(report, TTT_E_SYNTAX, place, "%d is the number of no cell",
                              record.cell);
        parser->all_flags |= record.flags;
        if (at == first && record.cell == RENLIB_NO_CELL)
            parser->root_record = at;
        else
            error = hang_renlib_record(parser, &record, place, &slot);
    }
    if (!error && parser->end - at >= 2) {
        ttt_remark(report, TTT_AT_BYTE(at - parser->start), "the tree ends before the file does");
        ttt_leave_out(report, TTT_NOWHERE, "the rest of the file");
    } else if (!error && (slot.after || parser->due.count > 0)) {
        ttt_remark(report, TTT_NOWHERE, "the file ends where a variation is still due");
    }
    return error;
}

static bool goes_on_after_a_foul(const struct ttt_store *store, int32_t root)
{
    struct ttt_block blocks[TTT_MAX_BLOCKS] = {0};
    struct ttt_board board = {RENLIB_SIDE, RENLIB_SIDE, blocks};
    bool has_fouled = false;
    for (int32_t node = root; node; node = store->nodes[node].child) {
        const struct ttt_node *move = &store->nodes[node];
        int cell = move->row * RENLIB_SIDE + move->column;
        if (!move->mark || move->is_pass || ttt_board_is_taken(&board, cell))
            continue;
        if (has_fouled)
            return true;
        has_fouled = move->mark == TTT_X && ttt_renju_foul(&board, cell) != TTT_OK;
        ttt_board_toggle(&board, cell, move->mark);
    }
    return false;
}

/* ---- The texts ---- */

static struct renlib_record record_of_node(const struct renlib_parser *parser, int32_t node)
{
    struct renlib_record record = {.comment = ttt_cursor_begin("", 0),
                                   .board_text = ttt_cursor_begin("", 0)};
    const char *at = node == parser->root
                         ? parser->root_record
                         : parser->start + TTT_BYTE_OF(ttt_place_of(parser->reader->store, node));
    if (at)
        take_renlib_record(at, parser->end, &record);
    return record;
}

static int keep_renlib_text(struct ttt_reader *reader, int32_t node, const char *key,
                            struct ttt_cursor text)
{
    reader->charset.is_legacy |= !ttt_is_utf8(text.at, text.end);
    return ttt_is_empty(text) ? TTT_OK
                              : ttt_put_text(reader->store, node, key, TTT_APPEND, text.at,
                                             ttt_length_of(text), reader->report);
}

static int keep_renlib_comment(struct ttt_reader *reader, int32_t node, struct ttt_cursor comment)
{
    const char *split = memchr(comment.at, RENLIB_END_OF_TITLE, ttt_length_of(comment));
    struct ttt_cursor title = comment;
    title.end = split ? split : comment.end;
    comment.at = split ? split + 1 : comment.end;
    int error = keep_renlib_text(reader, node, "N", title);
    return error ? error : keep_renlib_text(reader, node, "C", comment);
}

/* It has seven bits a character, and brackets for the Swedish letters of Windows-1252. */
static int keep_old_renlib_comment(struct ttt_reader *reader, int32_t node, struct ttt_cursor old)
{
    static const char brackets[] = "}{|][\\", letters[] = "\xE5\xE4\xF6\xC5\xC4\xD6";
    char *text = TTT_MALLOC(ttt_length_of(old) + 1);
    if (!text)
        return TTT_E_MEMORY;
    size_t length = 0;
    for (; old.at < old.end; old.at++) {
        char c = (char)(*old.at & 0x7F);
        const char *bracket = strchr(brackets, c);
        if (c != '\0')
            text[length++] = *(bracket ? &letters[bracket - brackets] : &c);
    }
    int error = keep_renlib_comment(reader, node, ttt_cursor_begin(text, length));
    TTT_FREE(text);
    return error;
}

static int keep_renlib_label(struct ttt_reader *reader, int32_t node, enum ttt_placing placing,
                             const struct renlib_record *record)
{
    struct ttt_cursor text = record->board_text;
    struct ttt_point point = renlib_point(record->cell);
    struct ttt_text out = ttt_text_begin(NULL, 0);
    ttt_escape(&out, text.at, ttt_length_of(text));
    size_t length = strlen("aa:") + out.length;
    int error =
        ttt_open_value(reader->store, node, "LB", placing, length, &out.bytes, reader->report);
    if (error)
        return error;
    out = ttt_text_begin(out.bytes, length + 1);
    ttt_text_bytes(&out, (char[]){(char)('a' + point.column), (char)('a' + point.row), ':'}, 3);
    ttt_escape(&out, text.at, ttt_length_of(text));
    reader->charset.is_legacy |= !ttt_is_utf8(text.at, text.end);
    return TTT_OK;
}

/* A holder of board text has done its work once its parent has the label. */
static int keep_renlib_labels(struct renlib_parser *parser, int32_t node)
{
    const int own_flags = RENLIB_HAS_COMMENT | RENLIB_HAS_OLD_COMMENT | RENLIB_IS_MARKED;
    struct ttt_store *store = parser->reader->store;
    enum ttt_placing placing = TTT_APPEND;
    int error = TTT_OK;
    for (int32_t child = store->nodes[node].child, next; child && !error; child = next) {
        struct renlib_record record = record_of_node(parser, child);
        next = store->nodes[child].sibling;
        if (!(record.flags & RENLIB_HAS_BOARD_TEXT) || record.cell == RENLIB_NO_CELL)
            continue;
        error = keep_renlib_label(parser->reader, node, placing, &record);
        placing = TTT_CONTINUE;
        if (!store->nodes[child].mark && !store->nodes[child].child && !(record.flags & own_flags))
            ttt_remove_branch(store, child);
    }
    return error;
}

static int keep_renlib_properties(struct renlib_parser *parser, int32_t node)
{
    struct ttt_reader *reader = parser->reader;
    struct renlib_record record = record_of_node(parser, node);
    int error = TTT_OK;
    if (record.flags & RENLIB_HAS_OLD_COMMENT)
        error = keep_old_renlib_comment(reader, node, record.comment);
    else if (record.flags & RENLIB_HAS_COMMENT)
        error = keep_renlib_comment(reader, node, record.comment);
    if (!error && (record.flags & RENLIB_IS_MARKED))
        error = ttt_put_string(reader->store, node, "HO", "1", reader->report);
    if (!error && (record.flags & RENLIB_IS_START))
        error = ttt_put_string(reader->store, node, "RS", "1", reader->report);
    if (!error && (record.flags & RENLIB_HAS_BOARD_TEXT) && record.cell == RENLIB_NO_CELL)
        error = keep_renlib_text(reader, node, "RT", record.board_text);
    if (!error && (parser->all_flags & RENLIB_HAS_BOARD_TEXT))
        error = keep_renlib_labels(parser, node);
    return error;
}

/* The oldest libraries have no header, and begin with h8. */
static int skip_renlib_header(struct ttt_reader *reader)
{
    struct ttt_cursor *in = &reader->in;
    if (!ttt_renlib_begins(*in) && ttt_length_of(*in) >= 2 && *in->at == 0x78 &&
        ttt_length_of(*in) % 2 == 0 && !ttt_is_among(in->at[1], "./"))
        return TTT_OK;
    if (!ttt_renlib_begins(*in) || ttt_length_of(*in) < RENLIB_HEADER_BYTES)
        return ttt_refuse(reader->report, TTT_E_SYNTAX, TTT_AT_BYTE(0),
                          "expected the 20 bytes that begin a RenLib library");
    const unsigned char *version = (const unsigned char *)in->at + RENLIB_MAJOR_AT;
    if (memcmp(version, renlib_header + RENLIB_MAJOR_AT, 2) > 0)
        return ttt_refuse(reader->report, TTT_E_UNSUPPORTED, TTT_AT_BYTE(RENLIB_MAJOR_AT),
                          "RenLib's format %d.%d is later than 3.4, the last that is known",
                          version[0], version[1]);
    in->at += RENLIB_HEADER_BYTES;
    return TTT_OK;
}

int ttt_renlib_read(struct ttt_reader *reader)
{
    const struct ttt_settings settings = {RENLIB_SIDE, RENLIB_SIDE, 5, TTT_UNSTATED};
    const int shape_flags = RENLIB_HAS_SIBLING | RENLIB_HAS_NO_CHILD;
    struct renlib_parser parser = {reader, reader->in.at, .end = reader->in.end};
    struct ttt_sequence line = {0};
    int error = skip_renlib_header(reader);
    if (!error)
        error = ttt_begin_sequence(reader, &line, TTT_FORMAT_RENLIB, settings, TTT_NOWHERE);
    parser.root = line.root;
    if (!error)
        error = read_renlib_tree(&parser, reader->in.at);
    TTT_FREE(parser.siblings);
    if (!error && goes_on_after_a_foul(reader->store, parser.root))
        ttt_edit_tree(reader->store, parser.root)->ignores_fouls = true;
    if (!error && parser.all_flags >= 2 * RENLIB_HAS_BOARD_TEXT)
        ttt_leave_out(reader->report, TTT_NOWHERE, "flags that RenLib 3.4 does not define");
    for (int32_t node = parser.root; node && !error && (parser.all_flags & ~shape_flags);
         node = ttt_next_node(reader->store, node, parser.root))
        error = keep_renlib_properties(&parser, node);
    return error;
}
