/* The public calls that give a tree's text as UTF-8, or turn it into that. */
#include "../base/unicode.h"
#include "handle.h"
#include "tree/decode.h"
#include "tree/escape.h"
#include "tree/result.h"
#include "tree/tags.h"

enum {
    PREVIEW_LINES = 5,
    PREVIEW_COLUMNS = 60
};

/* These two walk a node's tree alone, or for TTT_NO_NODE all the trees. */
static int32_t first_tree_of(const struct ttt_store *store, int node)
{
    return node ? ttt_tree_of(store, node)->root : ttt_first_root(store);
}

static int32_t next_tree_of(const struct ttt_store *store, int node, int32_t root)
{
    return node ? 0 : store->nodes[root].sibling;
}

/* The caller's word does not reach a tree that is known to be UTF-8. */
static struct ttt_charset charset_to_use(const struct ttt_store *store, int32_t root,
                                         const char *name)
{
    struct ttt_charset own = ttt_tree_of(store, root)->charset;
    return name && own.state != TTT_CHARSET_UTF8 ? ttt_charset_from_caller(name) : own;
}

int ttt_record_charset(const ttt_record *record, int node, char *text, size_t size)
{
    if (!ttt_has_node(record, node))
        return TTT_E_ARGUMENT;
    return ttt_text_copy(text, size, ttt_charset_name(&ttt_tree_of(&record->store, node)->charset));
}

int ttt_record_charset_state(const ttt_record *record, int node)
{
    if (!ttt_has_node_or_none(record, node))
        return TTT_E_ARGUMENT;
    const struct ttt_store *store = &record->store;
    int highest = TTT_CHARSET_UTF8;
    for (int32_t root = first_tree_of(store, node); root; root = next_tree_of(store, node, root)) {
        int state = ttt_tree_of(store, root)->charset.state;
        highest = state > highest ? state : highest;
    }
    return highest;
}

/* ---- Converting ---- */

static int recode_one_tree(struct ttt_store *store, int32_t root, const char *name,
                           struct ttt_decoder *decoder, struct ttt_report *report)
{
    struct ttt_charset charset = charset_to_use(store, root, name);
    if (charset.state == TTT_CHARSET_ASSUMED)
        return ttt_refuse_mixing(&charset, report);
    if (ttt_tree_of(store, root)->charset.state != TTT_CHARSET_UTF8)
        return ttt_recode_tree(store, root, charset, decoder, 0, report);
    if (!ttt_lacks_utf8_label(store, root))
        return TTT_OK;
    for (int32_t node = root; node; node = ttt_next_node(store, node, root))
        if (!ttt_is_plain_node(store, node, &charset))
            return ttt_put_string(store, root, "CA", "UTF-8", report);
    return TTT_OK;
}

int ttt_record_recode(ttt_record *record, int node, const char *charset, ttt_converter convert,
                      void *data)
{
    if (!ttt_has_node_or_none(record, node))
        return ttt_refuse_node(record);
    if (!ttt_is_charset_or_none(charset))
        return ttt_refuse_call(record, TTT_E_ARGUMENT, "that is no name of a charset");
    struct ttt_store *store = &record->store;
    struct ttt_decoder decoder = {convert, .data = data};
    struct ttt_report *report = ttt_new_report(record), later;
    int failures = 0, error = TTT_OK;
    for (int32_t root = first_tree_of(store, node); root; root = next_tree_of(store, node, root)) {
        error = recode_one_tree(store, root, charset, &decoder, failures ? &later : report);
        if (error && failures++ == 0)
            ttt_reported(record, error);
    }
    ttt_decoder_free(&decoder);
    return node ? error : failures;
}

/* ---- Showing ---- */

static void write_preview_line(struct ttt_text *out, struct ttt_cursor text)
{
    /* It begins a little before the first character that tells charsets apart. */
    const char *first = text.at;
    while (first < text.end && (unsigned char)*first < 0x80)
        first++;
    if (first - text.at > PREVIEW_COLUMNS / 3)
        text.at = first - PREVIEW_COLUMNS / 3;
    ttt_text_string(out, out->length > 0 ? "\n" : "");
    for (int column = 0; column < PREVIEW_COLUMNS && !ttt_is_empty(text); column++) {
        int32_t c = ttt_utf8_take(&text.at, text.end);
        ttt_utf8_put(out, ttt_is_space(c) ? ' ' : ttt_is_control(c) ? TTT_REPLACEMENT : c);
    }
}

static int preview_tree(const struct ttt_store *store, int32_t root, struct ttt_charset charset,
                        struct ttt_decoder *decoder, struct ttt_text *out, int *lines)
{
    for (int32_t node = root; node; node = ttt_next_node(store, node, root)) {
        for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);) {
            if (ttt_is_plain(&charset, p.value))
                continue;
            int error = ttt_decode(decoder, &charset, p.key, p.value);
            if (error)
                return error;
            if (++*lines <= PREVIEW_LINES)
                write_preview_line(out, decoder->text);
        }
    }
    return TTT_OK;
}

int ttt_record_preview(const ttt_record *record, int node, const char *charset,
                       ttt_converter convert, void *data, char *text, size_t size)
{
    if (!ttt_has_node_or_none(record, node) || !ttt_is_charset_or_none(charset))
        return TTT_E_ARGUMENT;
    const struct ttt_store *store = &record->store;
    struct ttt_decoder decoder = {convert, .data = data};
    char sample[PREVIEW_LINES * (4 * PREVIEW_COLUMNS + 1)];
    struct ttt_text out = ttt_text_begin(sample, sizeof sample);
    int lines = 0, error = TTT_OK;
    for (int32_t root = first_tree_of(store, node); root && !error;
         root = next_tree_of(store, node, root))
        if (ttt_tree_of(store, root)->charset.state != TTT_CHARSET_UTF8)
            error = preview_tree(store, root, charset_to_use(store, root, charset), &decoder, &out,
                                 &lines);
    ttt_decoder_free(&decoder);
    ttt_text_end(&out);
    return error ? error : ttt_text_copy(text, size, sample);
}

int ttt_record_text(const ttt_record *record, int node, const char *key, int index,
                    ttt_converter convert, void *data, char *text, size_t size)
{
    if (!ttt_has_node(record, node) || !key || index < TTT_ALL_VALUES)
        return TTT_E_ARGUMENT;
    const struct ttt_store *store = &record->store;
    struct ttt_cursor value = ttt_cursor_of("");
    char point[2];
    if (index == TTT_AS_TAG && ttt_key_is(key, "RE"))
        value =
            ttt_cursor_of(ttt_result_text(ttt_stated_result(store, ttt_main_leaf(store, node))));
    else if (index == TTT_AS_TAG && !ttt_is_tag(key))
        return TTT_E_UNSUPPORTED;
    else if (index == TTT_AS_TAG)
        ttt_find_tag(store, node, key, &value);
    else if (!ttt_find_value(store, node, key, index, point, &value))
        return TTT_E_STATE;

    const struct ttt_charset *charset = &ttt_tree_of(store, node)->charset;
    struct ttt_decoder decoder = {convert, .data = data};
    struct ttt_property later = ttt_later_values(store, node, key);
    struct ttt_text out = ttt_text_begin(text, size);
    int error;
    while (!(error = ttt_decode_to_show(&decoder, charset, key, value))) {
        if (index != TTT_AS_TAG)
            ttt_text_bytes(&out, decoder.text.at, ttt_length_of(decoder.text));
        while (index == TTT_AS_TAG && !ttt_is_empty(decoder.text))
            ttt_put_tag_character(&out, key, ttt_utf8_take(&decoder.text.at, decoder.text.end));
        if (index != TTT_ALL_VALUES || !ttt_next_value(&later, key))
            break;
        ttt_text_char(&out, '\0');
        value = later.value;
    }
    ttt_decoder_free(&decoder);
    return error ? error : ttt_text_end(&out);
}
