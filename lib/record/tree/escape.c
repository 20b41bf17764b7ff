#include "escape.h"

struct ttt_unescaper ttt_unescape(int encoding, struct ttt_cursor value)
{
    return (struct ttt_unescaper){value.at, value.end, encoding, false};
}

/*
 * Some programs escape a character's second byte and some do not. The backslashes that follow
 * come in pairs, so their number tells, unless the last may escape a bracket.
 */
static bool escapes_second_byte(const char *at, const char *end)
{
    const char *after = at;
    while (after < end && *after == '\\')
        after++;
    if (after == at)
        return *at == ']';
    return (after - at) % 2 == 1 || (after < end && *after == ']');
}

int ttt_take_unescaped(struct ttt_unescaper *in)
{
    while (in->at < in->end) {
        int c = (unsigned char)*in->at++;
        bool is_escape = c == '\\' && in->at < in->end &&
                         (!in->after_lead || escapes_second_byte(in->at, in->end));
        if (is_escape)
            c = (unsigned char)*in->at++;
        in->after_lead = (!in->after_lead || in->encoding == TTT_ENCODING_UNKNOWN) &&
                         ttt_is_lead_byte(in->encoding, c);
        if (c != '\n' && c != '\r')
            return c;
        in->at += in->at < in->end && *in->at == '\n' + '\r' - c;
        if (!is_escape)
            return '\n';
    }
    return TTT_NO_MORE;
}

void ttt_write_unescaped(struct ttt_text *out, int encoding, struct ttt_cursor value)
{
    struct ttt_unescaper in = ttt_unescape(encoding, value);
    for (int c; (c = ttt_take_unescaped(&in)) != TTT_NO_MORE;)
        ttt_text_char(out, (char)c);
}

void ttt_escape(struct ttt_text *out, const char *text, size_t length)
{
    const char *run = text, *end = text + length;
    for (const char *at = text; at < end; at++) {
        if (*at == ']' || *at == '\\') {
            ttt_text_bytes(out, run, (size_t)(at - run));
            ttt_text_char(out, '\\');
            run = at;
        }
    }
    ttt_text_bytes(out, run, (size_t)(end - run));
}

int ttt_put_bytes(struct ttt_store *store, int32_t node, const char *key, enum ttt_placing placing,
                  struct ttt_cursor value, struct ttt_report *report)
{
    char *bytes;
    int error = ttt_open_value(store, node, key, placing, ttt_length_of(value), &bytes, report);
    if (!error)
        memcpy(bytes, value.at, ttt_length_of(value));
    return error;
}

int ttt_put_value(struct ttt_store *store, int32_t node, const char *key, bool is_further,
                  struct ttt_cursor value, struct ttt_report *report)
{
    size_t length = ttt_length_of(value);
    bool is_first = !store->nodes[node].mark && !store->nodes[node].properties;
    bool is_point =
        length == 2 && ttt_is_small_letter(value.at[0]) && ttt_is_small_letter(value.at[1]);
    if (is_first && ttt_mover_of(key) && (is_point || length == 0)) {
        ttt_set_move(store, node, ttt_mover_of(key),
                     is_point ? &(struct ttt_point){value.at[0] - 'a', value.at[1] - 'a'} : NULL);
        return TTT_OK;
    }
    return ttt_put_bytes(store, node, key, is_further ? TTT_CONTINUE : TTT_APPEND, value, report);
}

int ttt_put_text(struct ttt_store *store, int32_t node, const char *key, enum ttt_placing placing,
                 const char *text, size_t length, struct ttt_report *report)
{
    struct ttt_text out = ttt_text_begin(NULL, 0);
    ttt_escape(&out, text, length);
    int error = ttt_open_value(store, node, key, placing, out.length, &out.bytes, report);
    if (!error) {
        out = ttt_text_begin(out.bytes, out.length + 1); /* never ended, so it gets no NUL */
        ttt_escape(&out, text, length);
    }
    return error;
}

int ttt_put_string(struct ttt_store *store, int32_t node, const char *key, const char *text,
                   struct ttt_report *report)
{
    return ttt_put_text(store, node, key, TTT_SUBSTITUTE, text, strlen(text), report);
}

struct ttt_cursor ttt_stated_charset(const struct ttt_store *store, int32_t root)
{
    struct ttt_property property = ttt_properties_of(store, root);
    return ttt_next_value(&property, "CA") ? ttt_trimmed(property.value) : ttt_cursor_of("");
}

bool ttt_lacks_utf8_label(const struct ttt_store *store, int32_t root)
{
    return ttt_tree_of(store, root)->charset.state == TTT_CHARSET_UTF8 &&
           !ttt_says(ttt_stated_charset(store, root), "utf-8");
}

bool ttt_is_plain_node(const struct ttt_store *store, int32_t node,
                       const struct ttt_charset *charset)
{
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);)
        if (!ttt_is_plain(charset, p.value))
            return false;
    return true;
}
