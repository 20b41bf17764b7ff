#include "tags.h"

#include "../../base/unicode.h"
#include "text.h"

bool ttt_is_tag(const char *key)
{
    return key[0] && key[1] &&
           ttt_key_is_among(key, " PB PW BR WR BT WT GN EV RO DT PC TM OT ON AN US SO CP GC ");
}

/* Editors write a blank where they have nothing to say. Of several values, the last counts. */
static bool find_tag_value(const struct ttt_store *store, int32_t node, const char *key,
                           struct ttt_cursor *value)
{
    bool is_found = false;
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_value(&p, key);) {
        if (!ttt_says(p.value, "")) {
            *value = p.value;
            is_found = true;
        }
    }
    return is_found;
}

int32_t ttt_tag_holder(const struct ttt_store *store, int32_t leaf, const char *key)
{
    const struct ttt_heading *heading = ttt_heading_of(store, leaf);
    struct ttt_cursor value;
    int32_t node = heading->has_inner_tags ? leaf : heading->root;
    while (node && !find_tag_value(store, node, key, &value))
        node = store->nodes[node].parent;
    return node;
}

static int32_t take_utf8_character(struct ttt_unescaper *in, int lead)
{
    char bytes[4] = {(char)lead};
    size_t length = 1;
    while (length < sizeof bytes && in->at < in->end && (*in->at & 0xC0) == 0x80)
        bytes[length++] = (char)ttt_take_unescaped(in);
    const char *at = bytes;
    int32_t c = ttt_utf8_take(&at, bytes + length);
    return c == TTT_NOT_UTF8 ? TTT_REPLACEMENT : c;
}

static int32_t take_tag_character(struct ttt_unescaper *in, enum ttt_charset charset)
{
    int byte = ttt_take_unescaped(in);
    if (byte < 0x80)
        return byte;
    if (charset == TTT_ENCODING_UTF8)
        return take_utf8_character(in, byte);
    if (charset == TTT_ENCODING_WESTERN)
        return ttt_western_character((unsigned char)byte);
    if (in->after_lead && in->at < in->end && (unsigned char)*in->at >= 0x40)
        ttt_take_unescaped(in);
    return TTT_REPLACEMENT;
}

void ttt_write_tag(const struct ttt_store *store, int32_t leaf, const char *key,
                   struct ttt_text *out)
{
    struct ttt_cursor value;
    if (!find_tag_value(store, ttt_tag_holder(store, leaf, key), key, &value))
        return;
    /* ttt_record_set_tag stores UTF-8 whatever the tree's charset. */
    struct ttt_heading heading = *ttt_heading_of(store, leaf);
    if (ttt_is_utf8(value.at, value.end))
        heading.charset = TTT_ENCODING_UTF8;
    struct ttt_unescaper in = ttt_unescape(&heading, value);
    for (int32_t c; (c = take_tag_character(&in, heading.charset)) != TTT_NO_MORE;) {
        if (ttt_is_space(c))
            ttt_text_char(out, c == '\n' && ttt_key_is(key, "GC") ? '\n' : ' ');
        else if (!ttt_is_control(c))
            ttt_utf8_put(out, c);
    }
}

/* NULL for those that make up the game itself, or that only describe the file. */
static const char *kind_of_property(const char *key)
{
    static const struct {
        char keys[56], kind[24];
    } kinds[] = {
        {" B W AB AW AE PL SZ KR RU RE FF GM CA AP ST ", ""},
        {" PB PW ", "the players' names"},
        {" C N TX ", "comments"},
        {" LB AR CR DD FG LN MA MN PM SL SQ TR VW RT ", "board markup"},
        {" BM DM DO GB GW HO IT TE UC V ", "judgements of moves"},
        {" BL OB OW WL MT ", "clock times"},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (ttt_key_is_among(key, kinds[i].keys))
            return *kinds[i].kind ? kinds[i].kind : NULL;
    return ttt_is_tag(key) ? "tags" : "other properties";
}

void ttt_leave_out_properties(const struct ttt_store *store, int32_t node, const char *kept,
                              struct ttt_report *report)
{
    for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);) {
        const char *kind = ttt_key_is_among(p.key, kept) ? NULL : kind_of_property(p.key);
        if (kind && !ttt_says(p.value, ""))
            ttt_leave_out(report, TTT_NOWHERE, kind);
    }
}
