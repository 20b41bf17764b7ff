#include "sgf_read.h"

#include "../../base/alloc.h"
#include "../../base/unicode.h"
#include "../tree/escape.h"
#include "../tree/new_value.h"
#include "../tree/tags.h"
#include "foreign.h"

/* A '(' that is still open, and the node that it began. */
struct sgf_branch {
    int32_t first;
    struct ttt_place place;
};

struct sgf_parser {
    struct ttt_reader *reader;
    int32_t node;     /* that is being read, or the first of the variation that has just ended */
    bool awaits_node; /* after a '(', whose node the next ';' only confirms */
    bool has_ended;   /* at a ')', so that only another variation may follow */
    bool has_move;    /* in this node */
    int encoding;     /* in which the tree's bytes pair up */
    bool is_text;     /* the property is one that has a single value, of text */
    bool has_small_key;
    bool has_charset;       /* the tree has had a CA, and any other counts for nothing */
    bool may_be_utf8;       /* since nothing has stated another charset */
    const char *scanned_to; /* by tree_is_utf8, whose answer holds that far */
    bool scanned_utf8;
    struct sgf_branch *branches;
    struct ttt_extent open;
};

/* Digits are not FF[4], but renju programs write a property called 5A. */
static bool is_key_character(int c)
{
    return ttt_is_letter(c) || ttt_is_digit(c);
}

static bool property_begins(struct ttt_cursor in)
{
    if (!is_key_character(ttt_skip_space(&in)))
        return false;
    while (is_key_character(ttt_peek(&in)))
        ttt_take(&in);
    return ttt_skip_space(&in) == '[';
}

bool ttt_sgf_begins(struct ttt_cursor in)
{
    return ttt_take(&in) == '(' && (ttt_skip_space(&in) == ';' || property_begins(in));
}

/* ---- Values ---- */

bool ttt_sgf_resumes(struct ttt_cursor in)
{
    int c = ttt_skip_space(&in), line = in.place.line;
    if (c == '[' || c == TTT_NO_MORE || ttt_sgf_begins(in) || property_begins(in))
        return true;
    if (!ttt_accept(&in, ";") && !ttt_accept(&in, ")"))
        return false;
    int next = ttt_skip_space(&in);
    return next == TTT_NO_MORE || ttt_is_among(next, ";()") ||
           (c == ';' ? property_begins(in) : in.place.line > line);
}

/* People type PB[Ann [3d]] without the escape. */
static bool closes_inner_bracket(struct ttt_cursor rest)
{
    return !ttt_sgf_resumes(rest) && !ttt_is_among(ttt_skip_space(&rest), ";()");
}

/* Text seldom has a second value, and a key in capitals is seldom followed by one that is not. */
static bool closes_in_doubt(const struct sgf_parser *parser, struct ttt_cursor rest)
{
    struct ttt_cursor next = rest;
    int c = ttt_skip_space(&next);
    bool is_unlikely =
        c == '[' ? parser->is_text
                 : ttt_is_letter(c) && ttt_is_small_letter(*next.at) && !parser->has_small_key;
    return !is_unlikely && ttt_sgf_resumes(rest);
}

/*
 * In GBK, Big5 and Shift JIS the second byte of a character can equal '\' or ']'; in one-byte
 * charsets the same pair is a letter and then syntax. Since files misstate their charset, what
 * follows such a bracket decides whether it closes the value.
 */
static const char *end_of_value(const struct sgf_parser *parser, struct ttt_cursor value)
{
    const char *at = value.at, *end = value.end;
    const char *utf8_end = parser->may_be_utf8 ? at : NULL; /* while all before it is UTF-8 */
    bool is_escaped = false, after_lead = false, is_doubtful = false;
    for (int inner = 0; at < end; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte == ']' && is_doubtful && utf8_end) {
            utf8_end = ttt_is_utf8(utf8_end, at) ? at : NULL;
            is_doubtful = !utf8_end;
        }
        if (byte == ']' && (!is_escaped || (is_doubtful && (inner == 0 || parser->is_text)))) {
            struct ttt_cursor rest = ttt_cursor_begin(at + 1, (size_t)(end - at - 1));
            if (is_doubtful ? closes_in_doubt(parser, rest)
                            : inner == 0 || !closes_inner_bracket(rest))
                return at;
            if (!is_doubtful)
                ttt_remark(parser->reader->report, value.place,
                           "a ']' without its backslash was taken as part of this value");
        }
        inner += (byte == '[' && !after_lead) - (byte == ']' && inner > 0);
        is_escaped = byte == '\\' && !is_escaped;
        after_lead = !after_lead && ttt_is_lead_byte(parser->encoding, byte);
        is_doubtful = byte == '\\' ? is_doubtful : after_lead;
    }
    return NULL;
}

static int take_property_value(struct sgf_parser *parser, struct ttt_cursor *value)
{
    struct ttt_cursor *in = &parser->reader->in;
    struct ttt_place bracket = in->place;
    ttt_take(in);
    *value = *in;
    value->end = end_of_value(parser, *in);
    if (!value->end)
        return ttt_refuse(parser->reader->report, TTT_E_SYNTAX, bracket,
                          "this '[' is never closed");
    while (in->at <= value->end)
        ttt_take(in);
    return TTT_OK;
}

/* ---- Properties and nodes ---- */

/* People type "sz" for SZ, and FF[3] pads keys with small letters, as in "AddBlack". */
static bool take_property_key(struct ttt_cursor *in, char key[TTT_MOST_KEY_BYTES + 1])
{
    struct ttt_cursor name = *in;
    bool has_capitals = false;
    for (; is_key_character(ttt_peek(in)); ttt_take(in))
        has_capitals |= *in->at >= 'A' && *in->at <= 'Z';
    name.end = in->at;
    bool is_padded = has_capitals && name.end - name.at > 2;
    size_t length = 0;
    while (!ttt_is_empty(name) && length < TTT_MOST_KEY_BYTES) {
        bool is_padding = is_padded && ttt_is_small_letter(*name.at);
        int c = ttt_take(&name);
        if (!is_padding)
            key[length++] = (char)(ttt_is_letter(c) ? c - 'a' + 'A' : c);
    }
    key[length] = '\0';
    return ttt_is_empty(name);
}

static int begin_sgf_node(struct sgf_parser *parser, struct ttt_place place)
{
    struct ttt_reader *reader = parser->reader;
    if (!parser->awaits_node)
        parser->node = ttt_add_node(reader->store, parser->node, 0, place, reader->report);
    parser->awaits_node = parser->has_move = false;
    return parser->node < 0 ? parser->node : TTT_OK;
}

static bool move_follows(struct ttt_cursor in)
{
    ttt_skip_space(&in);
    return ttt_accept(&in, "b[") || ttt_accept(&in, "w[");
}

/* Real files put a whole game into the root, with no ';' between its moves. Each gets a node. */
static int begin_node_for_move(struct sgf_parser *parser, struct ttt_place place)
{
    struct ttt_store *store = parser->reader->store;
    bool is_root = !store->nodes[parser->node].parent;
    int error = parser->has_move || (is_root && move_follows(parser->reader->in))
                    ? begin_sgf_node(parser, place)
                    : TTT_OK;
    if (!error)
        ttt_set_place(&store->nodes[parser->node], place);
    parser->has_move = true;
    return error;
}

/* Looks ahead from within the root: is the rest of the tree UTF-8, and does it close if read so? */
static bool tree_is_utf8(struct sgf_parser *parser)
{
    const char *at = parser->reader->in.at, *end = parser->reader->in.end;
    if (at <= parser->scanned_to)
        return parser->scanned_utf8;
    int depth = 1;
    bool in_value = false, is_escaped = false;
    for (int32_t c; depth > 0 && at < end && (c = ttt_utf8_take(&at, end)) != TTT_NOT_UTF8;) {
        if (!in_value)
            depth += (c == '(') - (c == ')');
        in_value = in_value ? c != ']' || is_escaped : c == '[';
        is_escaped = c == '\\' && !is_escaped;
    }
    parser->scanned_to = at;
    return parser->scanned_utf8 = depth == 0;
}

/* The caller's charset counts before the file's, and a tree that says UTF-8 may be anything. */
static void set_parser_charset(struct sgf_parser *parser, struct ttt_cursor name)
{
    const struct ttt_file_charset *file = &parser->reader->charset;
    int encoding = ttt_charset_named(file->name ? ttt_cursor_of(file->name) : name).encoding;
    if (file->name || file->is_legacy)
        parser->encoding =
            encoding == TTT_ENCODING_UTF8 && !file->name ? TTT_ENCODING_WIDE : encoding;
    parser->may_be_utf8 = encoding == TTT_ENCODING_UTF8 ||
                          (file->is_legacy && ttt_says(name, "utf-8") && tree_is_utf8(parser));
}

static int keep_sgf_value(struct sgf_parser *parser, const char *key, bool is_further,
                          struct ttt_cursor value)
{
    struct ttt_reader *reader = parser->reader;
    if ((reader->flags & TTT_READ_ANY_GM) && ttt_key_is(key, "GM") && !ttt_says(value, "4")) {
        ttt_remark(reader->report, value.place, "GM[%.*s] was taken for GM[4]", TTT_QUOTED(value));
        value = ttt_cursor_of("4");
    }
    int error = ttt_put_value(reader->store, parser->node, key, is_further, value, reader->report);
    if (error)
        return error;
    if (is_further && ttt_mover_of(key))
        ttt_remark(reader->report, value.place, "a move's second value has no effect");
    else
        ttt_note_value(reader->store, parser->node, key, value, reader->report);
    if (ttt_key_is(key, "CA") && !reader->store->nodes[parser->node].parent &&
        !parser->has_charset) {
        parser->has_charset = true;
        set_parser_charset(parser, value);
    }
    return TTT_OK;
}

static int read_property(struct sgf_parser *parser)
{
    struct ttt_cursor *in = &parser->reader->in;
    struct ttt_place place = in->place;
    char key[TTT_MOST_KEY_BYTES + 1];
    parser->has_small_key = ttt_is_small_letter(*in->at);
    if (!take_property_key(in, key))
        return ttt_refuse(parser->reader->report, TTT_E_LIMIT, place,
                          "a key is longer than %d characters", TTT_MOST_KEY_BYTES);
    parser->awaits_node = false;
    parser->is_text = parser->encoding >= TTT_ENCODING_WIDE && ttt_is_text_key(key);
    int error = TTT_OK;
    for (bool is_further = false; !error && ttt_skip_space(in) == '['; is_further = true) {
        struct ttt_cursor value;
        error = take_property_value(parser, &value);
        if (!error && !is_further && ttt_mover_of(key))
            error = begin_node_for_move(parser, place);
        if (!error)
            error = keep_sgf_value(parser, key, is_further, value);
    }
    return error;
}

/* A large tree is mostly nodes like ";B[hh]", which are worth reading at a glance. */
static void take_bare_move(struct sgf_parser *parser)
{
    struct ttt_cursor *in = &parser->reader->in;
    const char *at = in->at;
    if (in->end - at < 6 || (at[0] != 'B' && at[0] != 'W') || at[1] != '[' ||
        !ttt_is_small_letter(at[2]) || !ttt_is_small_letter(at[3]) || at[4] != ']' ||
        !ttt_is_among(at[at[5] == '\n' && in->end - at > 6 ? 6 : 5], ";()"))
        return;
    struct ttt_store *store = parser->reader->store;
    struct ttt_point point = {at[2] - 'a', at[3] - 'a'};
    if (point.column == 't' - 'a') /* which may be a pass */
        return;
    ttt_set_move(store, parser->node, at[0] == 'B' ? TTT_X : TTT_O, &point);
    ttt_set_place(&store->nodes[parser->node], in->place);
    ttt_widen_to(ttt_edit_tree(store, parser->node), point);
    in->at += 5;
    in->place.column += 5;
}

static int read_sgf_node(struct sgf_parser *parser)
{
    struct ttt_cursor *in = &parser->reader->in;
    int error = begin_sgf_node(parser, in->place);
    ttt_take(in);
    if (!error)
        take_bare_move(parser);
    return error;
}

/* ---- Trees ---- */

static int open_branch(struct sgf_parser *parser)
{
    struct ttt_reader *reader = parser->reader;
    struct ttt_store *store = reader->store;
    struct ttt_place place = reader->in.place;
    void *branches = ttt_with_room(parser->branches, sizeof *parser->branches, &parser->open, 1);
    if (!branches)
        return TTT_E_MEMORY;
    parser->branches = branches;
    int node = parser->node;
    if (parser->open.count == 0)
        node = ttt_add_tree(store, TTT_FORMAT_SGF, place, reader->report);
    else if (parser->has_ended)
        node = ttt_add_node(store, store->nodes[node].parent, node, place, reader->report);
    else
        node = ttt_add_node(store, node, 0, place, reader->report);
    if (node < 0)
        return node;
    parser->branches[parser->open.count++] = (struct sgf_branch){node, place};
    parser->node = node;
    parser->awaits_node = true;
    parser->has_ended = parser->has_move = false;
    ttt_take(&reader->in);
    return TTT_OK;
}

static void close_branch(struct sgf_parser *parser)
{
    parser->node = parser->branches[--parser->open.count].first;
    parser->has_ended = true;
    ttt_take(&parser->reader->in);
}

static int refuse_sgf_syntax(struct ttt_reader *reader, const char *expected)
{
    return ttt_refuse_found(reader->report, ttt_take_line(&reader->in), expected);
}

static int read_sgf_tree(struct sgf_parser *parser)
{
    struct ttt_reader *reader = parser->reader;
    parser->has_charset = false;
    set_parser_charset(parser, ttt_cursor_of(""));
    int error = open_branch(parser);
    while (!error && parser->open.count > 0) {
        int c = ttt_skip_space(&reader->in);
        if (c == '(')
            error = open_branch(parser);
        else if (c == ')')
            close_branch(parser);
        else if (c == TTT_NO_MORE)
            error = ttt_refuse(reader->report, TTT_E_SYNTAX,
                               parser->branches[parser->open.count - 1].place,
                               "this '(' is never closed; the text may have been cut short");
        else if (parser->has_ended)
            error = refuse_sgf_syntax(reader, "'(' or ')' after a variation");
        else if (c == ';')
            error = read_sgf_node(parser);
        else if (property_begins(reader->in))
            error = read_property(parser);
        else
            error = refuse_sgf_syntax(reader, "a property such as B[hh]");
    }
    if (!error)
        ttt_note_other_game(reader->store, ttt_last_child(reader->store, 0), reader->report);
    return error;
}

/* Takes the text up to the next tree, unless it is SGF that a stray ')' has cut off. */
static int take_outside_text(struct ttt_reader *reader, struct ttt_cursor *text)
{
    struct ttt_cursor *in = &reader->in;
    bool is_after_game = reader->store->games > 0;
    int c = ttt_skip_space(in);
    if (is_after_game && (ttt_is_among(c, ";)") || property_begins(*in)))
        return refuse_sgf_syntax(reader, "'(' or the end after a game's last ')'");
    struct ttt_cursor rest = *in;
    while (!ttt_is_empty(*in) && !ttt_sgf_begins(*in))
        ttt_take(in);
    rest.end = in->at;
    *text = ttt_take_line(&rest);
    if (!ttt_is_empty(*text) && ttt_is_empty(*in) && !is_after_game)
        return ttt_refuse_found(reader->report, *text, "\"(;\" to begin a game");
    for (struct ttt_cursor line; !ttt_is_empty(line = ttt_take_line(&rest));)
        text->end = line.end;
    return TTT_OK;
}

static int keep_outside_text(struct ttt_reader *reader, struct ttt_cursor text)
{
    if (ttt_is_empty(text))
        return TTT_OK;
    ttt_remark(reader->report, text.place, "text outside the game was moved into its TX property");
    return ttt_put_text(reader->store, ttt_last_child(reader->store, 0), "TX", TTT_JOIN, text.at,
                        ttt_length_of(text), reader->report);
}

int ttt_sgf_read(struct ttt_reader *reader)
{
    struct sgf_parser parser = {.reader = reader, .scanned_to = reader->in.at};
    struct ttt_cursor text = {0};
    int error = take_outside_text(reader, &text);
    while (!error && !ttt_is_empty(reader->in)) {
        error = read_sgf_tree(&parser);
        if (!error)
            error = keep_outside_text(reader, text);
        if (!error)
            error = take_outside_text(reader, &text);
    }
    TTT_FREE(parser.branches);
    return error ? error : keep_outside_text(reader, text);
}
