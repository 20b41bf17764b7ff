/* SGF's syntax: trees, nodes and properties. */
#include "../base/alloc.h"
#include "sgf.h"

/* Where a '(' was met, to come back to at its ')'. */
struct sgf_branch {
    int32_t step, heading;
    struct ttt_place place;
};

struct sgf_parser {
    struct ttt_reader *reader;
    struct ttt_sgf_line line;
    bool line_has_ended; /* at a ')', so that only another variation may follow */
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

/* Whether the text after a ']' goes on as SGF does after a value. */
static bool syntax_resumes(struct ttt_cursor in)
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

/*
 * In GBK, Big5 and Shift JIS the second byte of a character can equal '\' or ']'; in one-byte
 * encodings the same pair is a letter and then syntax. Since files misstate their encoding, what
 * follows such a bracket decides whether it closes the value.
 */
static int take_property_value(struct ttt_reader *reader, struct ttt_cursor *value)
{
    struct ttt_cursor *in = &reader->in;
    struct ttt_place bracket = in->place;
    ttt_take(in);
    *value = *in;
    bool is_escaped = false, is_doubtful = false;
    while (!ttt_is_empty(*in)) {
        unsigned char byte = (unsigned char)*in->at;
        value->end = in->at;
        ttt_take(in);
        if (byte == ']' && (is_doubtful ? syntax_resumes(*in) : !is_escaped))
            return TTT_OK;
        is_escaped = byte == '\\' && !is_escaped;
        is_doubtful = byte == '\\' ? is_doubtful : reader->is_legacy && byte >= 0x80;
    }
    return ttt_refuse(reader->report, TTT_E_SYNTAX, bracket, "this '[' is never closed");
}

/* People type "sz" for SZ, and FF[3] pads keys with small letters, as in "AddBlack". */
static void take_property_key(struct ttt_cursor *in, struct ttt_sgf_property *property)
{
    struct ttt_cursor name = *in;
    bool has_capitals = false;
    for (; is_key_character(ttt_peek(in)); ttt_take(in))
        has_capitals |= *in->at >= 'A' && *in->at <= 'Z';
    name.end = in->at;
    bool is_padded = has_capitals && name.end - name.at > 2;
    for (size_t length = 0; !ttt_is_empty(name) && length < sizeof property->key - 1;) {
        bool is_padding = is_padded && *name.at >= 'a' && *name.at <= 'z';
        int c = ttt_take(&name);
        if (!is_padding)
            property->key[length++] = (char)(ttt_is_letter(c) ? c - 'a' + 'A' : c);
    }
}

static int read_property(struct sgf_parser *parser)
{
    struct ttt_cursor *in = &parser->reader->in;
    struct ttt_sgf_property property = {.place = in->place, .is_first_value = true};
    take_property_key(in, &property);
    int error = TTT_OK;
    for (; !error && ttt_skip_space(in) == '['; property.is_first_value = false) {
        error = take_property_value(parser->reader, &property.value);
        if (!error)
            error = ttt_sgf_apply(parser->reader, &parser->line, &property);
    }
    return error;
}

static int begin_sgf_tree(struct sgf_parser *parser)
{
    struct ttt_reader *reader = parser->reader;
    struct ttt_heading blank = ttt_blank_heading(TTT_FORMAT_SGF);
    blank.settings.k = 5;
    int heading = ttt_store_heading(reader->store, blank);
    reader->charset = TTT_CHARSET_UNSTATED;
    return heading < 0
               ? heading
               : ttt_store_tree(reader->store, &parser->line.game, heading, reader->in.place);
}

static int open_branch(struct sgf_parser *parser)
{
    struct ttt_reader *reader = parser->reader;
    struct ttt_entry *game = &parser->line.game;
    bool is_variation = parser->open.count > 0;
    if (parser->open.count > TTT_MOST_NESTING)
        return ttt_refuse(reader->report, TTT_E_LIMIT, reader->in.place,
                          "variations are nested more than %d deep", TTT_MOST_NESTING);
    void *branches = ttt_with_room(parser->branches, sizeof *parser->branches, &parser->open, 1);
    if (!branches)
        return TTT_E_MEMORY;
    parser->branches = branches;
    int error = is_variation ? TTT_OK : begin_sgf_tree(parser);
    if (is_variation && parser->line_has_ended)
        game->fork = game->last;
    parser->branches[parser->open.count++] =
        (struct sgf_branch){game->last, game->heading, reader->in.place};
    parser->line.shares_heading = is_variation;
    parser->line_has_ended = false;
    ttt_take(&reader->in);
    return error;
}

static int close_branch(struct sgf_parser *parser)
{
    struct ttt_reader *reader = parser->reader;
    int index = parser->line_has_ended
                    ? 0
                    : ttt_store_game(reader->store, parser->line.game, reader->report);
    /* A result is not carried over: it belongs to the main line under the node that states it. */
    struct sgf_branch branch = parser->branches[--parser->open.count];
    parser->line.game = (struct ttt_entry){branch.heading, .last = branch.step};
    parser->line_has_ended = true;
    ttt_take(&reader->in);
    return index < 0 ? index : TTT_OK;
}

static int refuse_sgf_syntax(struct ttt_reader *reader, const char *expected)
{
    return ttt_refuse_found(reader->report, ttt_take_line(&reader->in), expected);
}

/* Nodes need no record of their own: real files put whole games in one, and order is enough. */
static int read_sgf_tree(struct sgf_parser *parser)
{
    struct ttt_reader *reader = parser->reader;
    int error = open_branch(parser);
    while (!error && parser->open.count > 0) {
        int c = ttt_skip_space(&reader->in);
        if (c == '(')
            error = open_branch(parser);
        else if (c == ')')
            error = close_branch(parser);
        else if (c == TTT_NO_MORE)
            error = ttt_refuse(reader->report, TTT_E_SYNTAX,
                               parser->branches[parser->open.count - 1].place,
                               "this '(' is never closed; the text may have been cut short");
        else if (parser->line_has_ended)
            error = refuse_sgf_syntax(reader, "'(' or ')' after a variation");
        else if (c == ';')
            ttt_take(&reader->in);
        else if (property_begins(reader->in))
            error = read_property(parser);
        else
            error = refuse_sgf_syntax(reader, "a property such as B[hh]");
    }
    return error;
}

/* Text around the games is skipped, unless it is SGF that a stray ')' has cut off. */
static int skip_to_sgf_tree(struct ttt_reader *reader)
{
    struct ttt_cursor *in = &reader->in;
    bool is_after_game = reader->store->game.count > 0;
    int c = ttt_skip_space(in);
    if (is_after_game && (ttt_is_among(c, ";)") || property_begins(*in)))
        return refuse_sgf_syntax(reader, "'(' or the end after a game's last ')'");
    struct ttt_cursor start = *in;
    while (!ttt_is_empty(*in) && !ttt_sgf_begins(*in))
        ttt_take(in);
    start.end = in->at;
    struct ttt_cursor skipped = ttt_take_line(&start);
    if (ttt_is_empty(skipped))
        return TTT_OK;
    if (ttt_is_empty(*in) && !is_after_game)
        return ttt_refuse_found(reader->report, skipped, "\"(;\" to begin a game");
    ttt_leave_out(reader->report, skipped.place, is_after_game ? "text after a game" : "the title");
    return TTT_OK;
}

int ttt_sgf_read(struct ttt_reader *reader)
{
    struct sgf_parser parser = {.reader = reader};
    int error = skip_to_sgf_tree(reader);
    while (!error && !ttt_is_empty(reader->in)) {
        error = read_sgf_tree(&parser);
        if (!error)
            error = skip_to_sgf_tree(reader);
    }
    TTT_FREE(parser.branches);
    return error;
}
