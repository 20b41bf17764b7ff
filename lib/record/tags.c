#include "tags.h"

#include <string.h>

#include "unicode.h"

/* FF[4]'s game-info properties but the result, in the order in which they are written. */
static const char tag_keys[TTT_TAG_COUNT][3] = {
    "RU", "PB", "PW", "BR", "WR", "BT", "WT", "GN", "EV", "RO",
    "DT", "PC", "TM", "OT", "ON", "AN", "US", "SO", "CP", "GC",
};

int ttt_tag_index(const char *key)
{
    for (int tag = 0; tag < TTT_TAG_COUNT; tag++)
        if (strcmp(key, tag_keys[tag]) == 0)
            return tag;
    return TTT_E_UNSUPPORTED;
}

const char *ttt_tag_key(int tag)
{
    return tag_keys[tag];
}

const char *ttt_tag_text(const struct ttt_store *store, const struct ttt_heading *heading, int tag)
{
    return heading->tags[tag] ? store->strings + heading->tags[tag] : "";
}

/* Editors write a blank where they have nothing to say. */
static bool is_blank_tag(struct ttt_cursor value)
{
    return ttt_skip_space(&value) == TTT_NO_MORE;
}

static int check_tag_text(int tag, const char *at, const char *end, struct ttt_report *report)
{
    for (int position = 1; at < end; position++) {
        int32_t c = ttt_utf8_take(&at, end);
        if (c == TTT_NOT_UTF8 || (ttt_is_control(c) && !(c == '\n' && tag == TTT_TAG_GC)))
            return ttt_refuse(report, TTT_E_ARGUMENT, TTT_NOWHERE, "character %d of the tag is %s",
                              position, c == TTT_NOT_UTF8 ? "not UTF-8" : "a control character");
    }
    return TTT_OK;
}

int ttt_set_tag(struct ttt_store *store, int index, int tag, const char *value,
                struct ttt_report *report)
{
    size_t length = strlen(value);
    int error = check_tag_text(tag, value, value + length, report);
    if (error)
        return error;
    int offset = 0;
    if (!is_blank_tag(ttt_cursor_begin(value, length))) {
        offset = ttt_store_string(store, length, TTT_NOWHERE, report);
        if (offset < 0)
            return offset;
        memcpy(store->strings + offset, value, length + 1);
    }
    if (ttt_heading_of(store, index)->games > 1) {
        int own = ttt_store_heading(store, *ttt_heading_of(store, index));
        if (own < 0)
            return own;
        ttt_heading_of(store, index)->games--;
        store->games[index].heading = own;
        store->headings[own].games = 1;
    }
    ttt_heading_of(store, index)->tags[tag] = (uint32_t)offset;
    return TTT_OK;
}

enum tag_encoding {
    TAG_IN_UTF8,
    TAG_IN_WESTERN,
    TAG_IN_UNKNOWN
};

/* Files often declare the wrong encoding, so a declaration counts only if the text is not UTF-8. */
static enum tag_encoding encoding_of_tag(const struct ttt_reader *reader, struct ttt_cursor value)
{
    if (!reader->is_legacy)
        return TAG_IN_UTF8;
    if (reader->charset == TTT_CHARSET_OTHER)
        return TAG_IN_UNKNOWN;
    if (ttt_is_utf8(value.at, value.end))
        return TAG_IN_UTF8;
    /* Western words are mostly ASCII; other scripts run three bytes past it within two letters. */
    int run = 0;
    for (const char *at = value.at; at < value.end && run < 3; at++)
        run = (unsigned char)*at >= 0x80 ? run + 1 : 0;
    return run < 3 || reader->charset == TTT_CHARSET_WESTERN ? TAG_IN_WESTERN : TAG_IN_UNKNOWN;
}

static int32_t take_tag_character(struct ttt_reader *reader, struct ttt_cursor *value,
                                  enum tag_encoding encoding)
{
    if (encoding == TAG_IN_UTF8)
        return ttt_utf8_take(&value->at, value->end);
    unsigned char byte = (unsigned char)*value->at++;
    if (byte < 0x80)
        return byte;
    if (encoding == TAG_IN_WESTERN) {
        if (reader->charset == TTT_CHARSET_UNSTATED)
            ttt_remark(reader->report, value->place,
                       "text that is not UTF-8 was read as Windows-1252");
        return ttt_western_character(byte);
    }
    ttt_leave_out(reader->report, value->place, "characters in an encoding other than UTF-8");
    if (!ttt_is_empty(*value) && (unsigned char)*value->at >= 0x40)
        value->at++; /* the second byte of a Chinese or Japanese character */
    return TTT_REPLACEMENT;
}

static void decode_tag(struct ttt_reader *reader, int tag, struct ttt_cursor value, bool is_escaped,
                       struct ttt_text *text)
{
    enum tag_encoding encoding = encoding_of_tag(reader, value);
    while (!ttt_is_empty(value)) {
        bool after_backslash = is_escaped && *value.at == '\\' && value.end - value.at > 1;
        value.at += after_backslash;
        int32_t c = take_tag_character(reader, &value, encoding);
        if (c == '\n' || c == '\r') {
            value.at += !ttt_is_empty(value) && *value.at == '\n' + '\r' - c;
            if (!after_backslash)
                ttt_text_char(text, tag == TTT_TAG_GC ? '\n' : ' ');
        } else if (ttt_is_space(c)) {
            ttt_text_char(text, ' ');
        } else if (ttt_is_control(c)) {
            ttt_leave_out(reader->report, value.place, "control characters");
        } else {
            ttt_utf8_put(text, c);
        }
    }
}

int ttt_read_tag(struct ttt_reader *reader, int heading, int tag, struct ttt_cursor value,
                 bool is_escaped)
{
    struct ttt_store *store = reader->store;
    struct ttt_text text = ttt_text_begin(NULL, 0);
    decode_tag(reader, tag, value, is_escaped, &text);
    int offset = ttt_store_string(store, text.length, value.place, reader->report);
    if (offset < 0)
        return offset;
    text = ttt_text_begin(store->strings + offset, text.length + 1);
    decode_tag(reader, tag, value, is_escaped, &text);
    ttt_text_end(&text);
    if (is_blank_tag(ttt_cursor_begin(text.bytes, text.length)))
        return TTT_OK;

    const char *before = ttt_tag_text(store, &store->headings[heading], tag);
    if (*before && strcmp(before, text.bytes) != 0)
        ttt_leave_out(reader->report, value.place, "the first value of a tag given twice");
    store->headings[heading].tags[tag] = (uint32_t)offset;
    return TTT_OK;
}

void ttt_leave_out_tags(struct ttt_writer *writer, int index, bool names)
{
    for (int tag = 0; tag < TTT_TAG_COUNT; tag++) {
        if (!ttt_heading_of(writer->store, index)->tags[tag] || tag == TTT_TAG_RU)
            continue;
        if (tag != TTT_TAG_PB && tag != TTT_TAG_PW)
            ttt_leave_out(writer->report, TTT_NOWHERE, "tags");
        else if (names)
            ttt_leave_out(writer->report, TTT_NOWHERE, "the players' names");
    }
}

const char *ttt_result_text(struct ttt_result result)
{
    static const char wins[][4][sizeof "B+R"] = {{"B+R", "B+T", "B+F", "B+"},
                                                 {"W+R", "W+T", "W+F", "W+"}};
    if (result.ending == TTT_END_NONE)
        return "";
    return result.winner == TTT_NONE
               ? "0"
               : wins[result.winner - TTT_X][result.ending - TTT_END_RESIGNED];
}
