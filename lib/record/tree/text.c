#include "text.h"

#include "../../base/alloc.h"
#include "../../base/unicode.h"

/* ---- Escapes ---- */

struct ttt_unescaper ttt_unescape(const struct ttt_heading *heading, struct ttt_cursor value)
{
    return (struct ttt_unescaper){value.at, value.end, heading->charset == TTT_ENCODING_WIDE, false};
}

int ttt_take_unescaped(struct ttt_unescaper *in)
{
    while (in->at < in->end) {
        int c = (unsigned char)*in->at++;
        /* Some programs escape a character's second byte and some do not. */
        bool is_escape =
            c == '\\' && in->at < in->end && (!in->after_lead || *in->at == '\\' || *in->at == ']');
        if (is_escape)
            c = (unsigned char)*in->at++;
        in->after_lead = in->is_wide && c >= 0x80 && !in->after_lead;
        if (c != '\n' && c != '\r')
            return c;
        in->at += in->at < in->end && *in->at == '\n' + '\r' - c;
        if (!is_escape)
            return '\n';
    }
    return TTT_NO_MORE;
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
    char *bytes;
    int error = ttt_open_value(store, node, key, is_further ? TTT_CONTINUE : TTT_APPEND, length,
                               &bytes, report);
    if (!error)
        memcpy(bytes, value.at, length);
    return error;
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

/* ---- Charsets ---- */

bool ttt_is_ascii(const char *at, const char *end)
{
    while (at < end && (unsigned char)*at < 0x80)
        at++;
    return at == end;
}

/* Names are told apart by their letters and digits alone. */
static bool charset_is_among(struct ttt_cursor name, const char *names)
{
    char letters[16];
    size_t length = 0;
    while (!ttt_is_empty(name) && length < sizeof letters - 1) {
        int c = ttt_take(&name);
        if (ttt_is_letter(c) || ttt_is_digit(c))
            letters[length++] = (char)c;
    }
    letters[length] = '\0';
    return ttt_key_is_among(length > 0 ? letters : "utf8", names);
}

static const char chinese_charsets[] = " gb2312 gbk gb18030 euccn cp936 windows936 ";

enum ttt_charset ttt_charset_named(struct ttt_cursor name)
{
    /* UTF-16 has become UTF-8 by now, and files that claim ASCII use anything. */
    if (charset_is_among(name, " utf8 utf16 utf16le utf16be unicode ascii usascii "))
        return TTT_ENCODING_UTF8;
    if (charset_is_among(name, " iso88591 latin1 windows1252 cp1252 "))
        return TTT_ENCODING_WESTERN;
    if (charset_is_among(name, chinese_charsets) ||
        charset_is_among(name, " big5 big5hkscs cp950 shiftjis sjis cp932 windows31j eucjp euckr "
                               "cp949 uhc ksc56011987 "))
        return TTT_ENCODING_WIDE;
    return TTT_ENCODING_NARROW;
}

struct ttt_cursor ttt_stated_charset(const struct ttt_store *store, int32_t root)
{
    struct ttt_property property = ttt_properties_of(store, root);
    return ttt_next_value(&property, "CA") ? ttt_trimmed(property.value) : ttt_cursor_begin("", 0);
}

/* Western words are mostly ASCII; other scripts run three bytes past it within two letters. */
static enum ttt_charset charset_by_looks(const struct ttt_store *store, int32_t root)
{
    enum ttt_charset charset = TTT_ENCODING_UTF8;
    for (int32_t node = root; node; node = ttt_next_node(store, node, root)) {
        for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);) {
            if (ttt_is_utf8(p.value.at, p.value.end))
                continue;
            charset = TTT_ENCODING_WESTERN;
            int run = 0;
            for (const char *at = p.value.at; at < p.value.end && run < 3; at++)
                run = (unsigned char)*at >= 0x80 ? run + 1 : 0;
            if (run == 3)
                return TTT_ENCODING_WIDE;
        }
    }
    return charset;
}

static void write_western(struct ttt_text *out, struct ttt_cursor value)
{
    if (ttt_is_utf8(value.at, value.end))
        ttt_text_bytes(out, value.at, ttt_length_of(value));
    else
        for (const char *at = value.at; at < value.end; at++)
            ttt_utf8_put(out, ttt_western_character((unsigned char)*at));
}

static int convert_western_node(struct ttt_store *store, int32_t node, struct ttt_report *report)
{
    size_t bytes = ttt_bytes_of_node(store, node);
    struct ttt_property property = ttt_properties_of(store, node);
    char *old = TTT_MALLOC(bytes);
    if (!old)
        return TTT_E_MEMORY;
    property.next = memcpy(old, property.next, bytes);
    ttt_drop_properties(store, node);
    int error = TTT_OK;
    while (!error && ttt_next_property(&property)) {
        struct ttt_text out = ttt_text_begin(NULL, 0);
        write_western(&out, property.value);
        error = ttt_open_value(store, node, property.key,
                               property.is_further ? TTT_CONTINUE : TTT_APPEND, out.length,
                               &out.bytes, report);
        out = ttt_text_begin(out.bytes, out.length + 1);
        write_western(&out, property.value);
    }
    TTT_FREE(old);
    return error;
}

static int convert_western_tree(struct ttt_store *store, int32_t root, struct ttt_report *report)
{
    int error = ttt_put_string(store, root, "CA", "UTF-8", report);
    for (int32_t node = root; node && !error; node = ttt_next_node(store, node, root))
        if (store->nodes[node].properties)
            error = convert_western_node(store, node, report);
    return error;
}

/* Files often state the wrong charset, so what they state counts only if they are not UTF-8. */
static int settle_charset(struct ttt_store *store, int32_t root, bool is_legacy,
                          struct ttt_report *report)
{
    struct ttt_cursor name = ttt_stated_charset(store, root);
    enum ttt_charset charset = ttt_charset_named(name);
    int error = TTT_OK;
    if (charset_is_among(name, " utf16 utf16le utf16be "))
        error = ttt_put_string(store, root, "CA", "UTF-8", report);
    if (error || !is_legacy)
        return error;
    if (charset == TTT_ENCODING_WESTERN)
        return convert_western_tree(store, root, report);
    if (charset == TTT_ENCODING_UTF8) {
        charset = charset_by_looks(store, root);
        if (charset != TTT_ENCODING_UTF8)
            ttt_remark(report, TTT_NOWHERE, "text that is not UTF-8 was taken for %s",
                       charset == TTT_ENCODING_WESTERN ? "Windows-1252" : "GB18030");
    }
    ttt_heading_of(store, root)->charset = (uint8_t)charset;
    return TTT_OK;
}

int ttt_settle_charsets(struct ttt_store *store, bool is_legacy, struct ttt_report *report)
{
    int error = TTT_OK;
    for (int32_t root = ttt_first_root(store); root && !error; root = store->nodes[root].sibling)
        error = settle_charset(store, root, is_legacy, report);
    return error;
}

void ttt_write_charset(const struct ttt_store *store, int32_t root, struct ttt_text *out)
{
    enum ttt_charset charset = ttt_heading_of(store, root)->charset;
    struct ttt_cursor name = ttt_stated_charset(store, root);
    bool is_named = ttt_charset_named(name) == charset;
    if (charset == TTT_ENCODING_UTF8) {
        ttt_text_string(out, "UTF-8");
    } else if (charset == TTT_ENCODING_WESTERN || (charset == TTT_ENCODING_NARROW && !is_named)) {
        ttt_text_string(out, "windows-1252");
    } else if (!is_named || charset_is_among(name, chinese_charsets)) {
        ttt_text_string(out, "GB18030"); /* files that say GB2312 use its extensions too */
    } else {
        for (const char *at = name.at; at < name.end; at++)
            if (ttt_is_letter(*at) || ttt_is_digit(*at) || ttt_is_among(*at, "-_"))
                ttt_text_char(out, *at);
    }
}

/* A branch that was copied out of its tree has left the name behind, and knows only the kind. */
bool ttt_charsets_differ(const struct ttt_store *store, int32_t root, const struct ttt_store *other,
                         int32_t other_root)
{
    enum ttt_charset charset = ttt_heading_of(other, other_root)->charset;
    if (ttt_heading_of(store, root)->charset != charset)
        return true;
    if (ttt_charset_named(ttt_stated_charset(other, other_root)) != charset)
        return false;
    char name[32], other_name[sizeof name];
    struct ttt_text text = ttt_text_begin(name, sizeof name);
    struct ttt_text other_text = ttt_text_begin(other_name, sizeof other_name);
    ttt_write_charset(store, root, &text);
    ttt_write_charset(other, other_root, &other_text);
    ttt_text_end(&text);
    ttt_text_end(&other_text);
    return !ttt_spells(name, strlen(name), other_name);
}
