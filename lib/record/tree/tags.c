#include "tags.h"

#include "../../base/unicode.h"
#include "escape.h"
#include "game_settings.h"
#include "steps.h"

int ttt_tag_number(const char *key)
{
    static const char keys[TTT_TAG_COUNT][3] = {"PB", "PW", "BR", "WR", "BT", "WT", "GN",
                                                "EV", "RO", "DT", "PC", "TM", "OT", "ON",
                                                "AN", "US", "SO", "CP", "GC"};
    for (int i = 0; i < TTT_TAG_COUNT; i++)
        if (ttt_key_is(key, keys[i]))
            return i;
    return -1;
}

bool ttt_is_tag(const char *key)
{
    return ttt_tag_number(key) >= 0;
}

bool ttt_is_text_key(const char *key)
{
    return ttt_key_is(key, "C") || ttt_key_is(key, "N") || ttt_is_tag(key);
}

/* RU is left out, since it often holds prose in the tree's charset. */
static bool states_the_game(const char *key)
{
    return ttt_mover_of(key) || ttt_is_setup_key(key) ||
           (ttt_is_setting(key) && !ttt_key_is(key, "RU"));
}

/* Release 1.1 put UTF-8 tags into any tree, and editors that say Latin-1 put UTF-8 anywhere. */
bool ttt_is_utf8_value(const struct ttt_charset *charset, const char *key, struct ttt_cursor value)
{
    if (charset->encoding == TTT_ENCODING_UTF8)
        return true;
    /* These are read as UTF-8 in any tree, so converting them would change the game. */
    if (states_the_game(key) && ttt_is_utf8(value.at, value.end))
        return true;
    if (charset->is_from_caller)
        return false;
    struct ttt_evidence evidence = {0};
    ttt_weigh_text(&evidence, value);
    return evidence.bad_bytes == 0 && (charset->encoding == TTT_ENCODING_WESTERN ||
                                       (evidence.for_utf8 >= TTT_SURELY_UTF8 && ttt_is_tag(key)));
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
    const struct ttt_tree *tree = ttt_tree_of(store, leaf);
    struct ttt_cursor value;
    int32_t node = tree->has_inner_tags ? leaf : tree->root;
    while (node && !find_tag_value(store, node, key, &value))
        node = store->nodes[node].parent;
    return node;
}

bool ttt_find_tag(const struct ttt_store *store, int32_t leaf, const char *key,
                  struct ttt_cursor *value)
{
    return find_tag_value(store, ttt_tag_holder(store, leaf, key), key, value);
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

static int32_t take_tag_character(struct ttt_unescaper *in)
{
    int byte = ttt_take_unescaped(in);
    if (byte < 0x80)
        return byte;
    if (in->encoding == TTT_ENCODING_UTF8)
        return take_utf8_character(in, byte);
    if (in->encoding == TTT_ENCODING_WESTERN)
        return ttt_western_character((unsigned char)byte);
    if (in->after_lead && in->at < in->end && (unsigned char)*in->at >= 0x40)
        ttt_take_unescaped(in);
    return TTT_REPLACEMENT;
}

void ttt_put_tag_character(struct ttt_text *out, const char *key, int32_t c)
{
    if (ttt_is_space(c))
        ttt_text_char(out, c == '\n' && ttt_key_is(key, "GC") ? '\n' : ' ');
    else if (!ttt_is_control(c))
        ttt_utf8_put(out, c);
}

void ttt_write_tag(const struct ttt_store *store, int32_t leaf, const char *key,
                   struct ttt_text *out)
{
    struct ttt_cursor value;
    if (!ttt_find_tag(store, leaf, key, &value))
        return;
    const struct ttt_charset *charset = &ttt_tree_of(store, leaf)->charset;
    struct ttt_unescaper in = ttt_unescape(
        ttt_is_utf8_value(charset, key, value) ? TTT_ENCODING_UTF8 : charset->encoding, value);
    for (int32_t c; (c = take_tag_character(&in)) != TTT_NO_MORE;)
        ttt_put_tag_character(out, key, c);
}

/* NULL for those that make up the game itself, or that only describe the file. */
static const char *kind_of_property(const char *key)
{
    static const struct {
        char keys[56], kind[24];
    } kinds[] = {
        {" B W AB AW AE PL KV KB SZ KR RU RE FF GM CA AP ST ", ""},
        {" PB PW ", "the players' names"},
        {" C N TX ", "comments"},
        {" LB AR CR DD FG LN MA MN PM SL SQ TR VW RT ", "board markup"},
        {" BM DM DO GB GW HO IT TE UC V XS XR ", "judgements of moves"},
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
        if (ttt_key_is(p.key, "RU") && ttt_rules_meant_by(p.value) == TTT_RULE_RENJU &&
            !ttt_says(p.value, "renju") && !ttt_says(p.value, "4"))
            ttt_leave_out(report, TTT_NOWHERE, "the opening rule");
    }
}
