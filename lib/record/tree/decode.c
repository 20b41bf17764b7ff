#include "decode.h"

#include "../../base/alloc.h"
#include "../../base/unicode.h"
#include "escape.h"
#include "tags.h"

enum {
    MOST_GROWTH = 12 /* bytes of UTF-8 for one of a charset; TSCII makes four letters of one */
};

void ttt_decoder_free(struct ttt_decoder *decoder)
{
    TTT_FREE(decoder->buffer);
}

/* ---- Values ---- */

/* Appends `bytes` as UTF-8, for which `out` has room. */
static int convert_bytes(const struct ttt_decoder *decoder, const struct ttt_charset *charset,
                         struct ttt_cursor bytes, struct ttt_text *out)
{
    if (charset->encoding == TTT_ENCODING_UTF8 || ttt_is_plain(charset, bytes)) {
        if (!ttt_is_utf8(bytes.at, bytes.end))
            return TTT_E_CHARSET;
        ttt_text_bytes(out, bytes.at, ttt_length_of(bytes));
        return TTT_OK;
    }
    if (charset->encoding == TTT_ENCODING_WESTERN) {
        for (const char *at = bytes.at; at < bytes.end; at++)
            ttt_utf8_put(out, ttt_western_character((unsigned char)*at));
        return TTT_OK;
    }
    int error = TTT_E_UNSUPPORTED;
    char *text = out->bytes + out->length;
    size_t size = MOST_GROWTH * ttt_length_of(bytes);
    const char *name;
    for (int i = 0; decoder->convert && (name = ttt_charset_alias(charset, i)); i++) {
        int length =
            decoder->convert(decoder->data, name, bytes.at, ttt_length_of(bytes), text, size);
        if (length >= 0 && (size_t)length <= size && ttt_is_utf8(text, text + length) &&
            !memchr(text, '\0', (size_t)length)) {
            out->length += (size_t)length;
            return TTT_OK;
        }
        if (length == TTT_E_MEMORY)
            return length;
        error = length == TTT_E_UNSUPPORTED ? error : TTT_E_CHARSET;
    }
    return error;
}

/* Converts a character at a time, so that a bad one spoils no other. */
static int convert_what_can_be(const struct ttt_decoder *decoder, const struct ttt_charset *charset,
                               struct ttt_cursor bytes, struct ttt_text *out)
{
    size_t longest = charset->encoding == TTT_ENCODING_UTF8 ? 4 : 2;
    while (!ttt_is_empty(bytes)) {
        size_t length = 0;
        int error = TTT_E_CHARSET;
        while (error == TTT_E_CHARSET && length < longest && length < ttt_length_of(bytes))
            error = convert_bytes(decoder, charset, ttt_cursor_begin(bytes.at, ++length), out);
        if (error == TTT_E_MEMORY)
            return error;
        if (error) {
            ttt_utf8_put(out, TTT_REPLACEMENT);
            length = 1 + (ttt_is_lead_byte(charset->encoding, (unsigned char)bytes.at[0]) &&
                          ttt_length_of(bytes) > 1 && (unsigned char)bytes.at[1] >= 0x40);
        }
        bytes.at += length;
    }
    return TTT_OK;
}

static int decode_value(struct ttt_decoder *decoder, const struct ttt_charset *charset,
                        const char *key, struct ttt_cursor value, bool is_strict)
{
    static const struct ttt_charset utf8;
    if (ttt_is_utf8_value(charset, key, value))
        charset = &utf8;
    bool is_converted = charset->encoding > TTT_ENCODING_WESTERN;
    size_t room = ttt_length_of(value) + 1, size = room * (1 + (is_converted ? MOST_GROWTH : 3));
    if (size > decoder->size) {
        char *buffer = TTT_REALLOC(decoder->buffer, size);
        if (!buffer)
            return TTT_E_MEMORY;
        decoder->buffer = buffer;
        decoder->size = size;
    }
    struct ttt_text raw = ttt_text_begin(decoder->buffer, room);
    ttt_write_unescaped(&raw, charset->encoding, value);
    struct ttt_cursor bytes = ttt_cursor_begin(raw.bytes, raw.length);
    struct ttt_text out = ttt_text_begin(decoder->buffer + room, size - room);
    int error = convert_bytes(decoder, charset, bytes, &out);
    if (error && error != TTT_E_MEMORY && !is_strict)
        error = convert_what_can_be(decoder, charset, bytes, &out);
    decoder->text = ttt_cursor_begin(out.bytes, out.length);
    return error;
}

int ttt_decode(struct ttt_decoder *decoder, const struct ttt_charset *charset, const char *key,
               struct ttt_cursor value)
{
    return decode_value(decoder, charset, key, value, true);
}

int ttt_decode_to_show(struct ttt_decoder *decoder, const struct ttt_charset *charset,
                       const char *key, struct ttt_cursor value)
{
    return decode_value(decoder, charset, key, value, false);
}

/* ---- Trees ---- */

static int refuse_value(const struct ttt_charset *charset, const struct ttt_property *property,
                        int error, struct ttt_report *report)
{
    if (error == TTT_E_UNSUPPORTED)
        return ttt_refuse(report, error, TTT_NOWHERE, "the charset %s is not known here",
                          ttt_charset_name(charset));
    if (error == TTT_E_CHARSET)
        return ttt_refuse(report, error, property->value.place, "the text of %s is not %s",
                          property->key, ttt_charset_name(charset));
    return error;
}

/* Gives `copy`, a node of the `draft`, all that `node` has, in UTF-8. */
static int draft_node(struct ttt_store *draft, int32_t copy, const struct ttt_store *store,
                      int32_t node, const struct ttt_charset *charset, struct ttt_decoder *decoder,
                      struct ttt_report *report)
{
    int error = TTT_OK;
    for (struct ttt_property p = ttt_properties_of(store, node); !error && ttt_next_property(&p);) {
        enum ttt_placing placing = p.is_further ? TTT_CONTINUE : TTT_APPEND;
        if (ttt_is_plain(charset, p.value)) {
            error = ttt_put_bytes(draft, copy, p.key, placing, p.value, report);
            continue;
        }
        error = refuse_value(charset, &p, ttt_decode(decoder, charset, p.key, p.value), report);
        if (!error)
            error = ttt_put_text(draft, copy, p.key, placing, decoder->text.at,
                                 ttt_length_of(decoder->text), report);
    }
    return error;
}

/* The nodes that change are first drafted as one line of another store, since any may fail. */
int ttt_recode_tree(struct ttt_store *store, int32_t root, struct ttt_charset charset,
                    struct ttt_decoder *decoder, size_t room, struct ttt_report *report)
{
    struct ttt_store draft = {0};
    int top = ttt_add_tree(&draft, TTT_FORMAT_SGF, TTT_NOWHERE, report), copy = top;
    int error = top < 0 ? top : draft_node(&draft, top, store, root, &charset, decoder, report);
    if (!error)
        error = ttt_put_string(&draft, top, "CA", "UTF-8", report);
    size_t largest = error ? 0 : ttt_bytes_of_node(&draft, top);
    for (int32_t node = root; !error && (node = ttt_next_node(store, node, root));) {
        size_t bytes = ttt_bytes_of_node(store, node);
        if (!ttt_is_plain_node(store, node, &charset)) {
            copy = ttt_add_node(&draft, copy, 0, TTT_NOWHERE, report);
            error =
                copy < 0 ? copy : draft_node(&draft, copy, store, node, &charset, decoder, report);
            bytes = error ? 0 : ttt_bytes_of_node(&draft, copy);
        }
        largest = bytes > largest ? bytes : largest;
    }
    if (!error)
        error = ttt_reserve_bytes(store, (size_t)draft.pooled.count + (room ? largest + room : 0),
                                  report);
    for (int32_t node = root; node && !error; node = ttt_next_node(store, node, root)) {
        if (node == root || !ttt_is_plain_node(store, node, &charset)) {
            ttt_copy_properties(store, node, &draft, top);
            top = draft.nodes[top].child;
        }
    }
    if (!error)
        ttt_edit_tree(store, root)->charset = (struct ttt_charset){.state = TTT_CHARSET_UTF8};
    ttt_store_free(&draft);
    return error;
}
