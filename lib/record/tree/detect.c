#include "detect.h"

#include "../../base/unicode.h"
#include "decode.h"
#include "escape.h"

static struct ttt_evidence weigh_tree(const struct ttt_store *store, int32_t root)
{
    struct ttt_evidence evidence = {0};
    for (int32_t node = root; node; node = ttt_next_node(store, node, root))
        for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);)
            if (!ttt_key_is(p.key, "CA")) /* which may be replaced, and is no text */
                ttt_weigh_text(&evidence, p.value);
    return evidence;
}

static struct ttt_charset doubted(struct ttt_charset charset)
{
    charset.state = TTT_CHARSET_ASSUMED;
    return charset;
}

/*
 * Western words are mostly ASCII; other scripts run three bytes past it within two letters. In
 * Chinese, only a rare character makes two Cyrillic pairs in a row, but one in five is a pair of
 * capitals, so those count only where there are many and nothing speaks against them.
 */
static struct ttt_charset charset_by_looks(struct ttt_evidence evidence)
{
    bool is_cyrillic =
        (evidence.cyrillic_pairs >= 3 && 3 * evidence.cyrillic_pairs > 2 * evidence.pairs) ||
        (evidence.pairs >= 6 && evidence.cyrillic_pairs + evidence.capital_pairs == evidence.pairs);
    const char *name = evidence.longest_run < 3 ? "windows-1252"
                       : is_cyrillic            ? "windows-1251"
                                                : "GB18030";
    return doubted(ttt_charset_named(ttt_cursor_of(evidence.bad_bytes ? name : "")));
}

struct ttt_charset ttt_guess_charset(const struct ttt_store *store, int32_t root)
{
    return charset_by_looks(weigh_tree(store, root));
}

/* For a tree whose text is all UTF-8, if perhaps by chance. */
static struct ttt_charset charset_of_sound_text(struct ttt_cursor name, bool is_legacy_file,
                                                struct ttt_evidence evidence)
{
    struct ttt_charset stated = ttt_charset_named(name), utf8 = {.state = TTT_CHARSET_UTF8};
    if (evidence.for_utf8 == 0)
        return evidence.has_escape && ttt_charset_is_iso2022(&stated) ? stated : utf8;
    if (evidence.for_utf8 >= TTT_SURELY_UTF8 || stated.encoding == TTT_ENCODING_WESTERN)
        return utf8;
    if (stated.encoding != TTT_ENCODING_UTF8 && is_legacy_file)
        return stated;
    if (stated.encoding != TTT_ENCODING_UTF8)
        return doubted(stated.encoding < TTT_ENCODING_WIDE || evidence.has_long_character ? utf8
                                                                                          : stated);
    return is_legacy_file && ttt_is_empty(name) ? charset_by_looks(evidence) : utf8;
}

/* For one that has other bytes. Editors write UTF-8 or Latin-1 into CA whatever the text is. */
static struct ttt_charset charset_of_legacy_text(struct ttt_cursor name,
                                                 struct ttt_evidence evidence)
{
    struct ttt_charset stated = ttt_charset_named(name);
    if (stated.encoding == TTT_ENCODING_WESTERN)
        return evidence.longest_run >= 4 || evidence.is_not_western ? doubted(stated) : stated;
    int64_t needed = evidence.bad_bytes * TTT_SURELY_UTF8 / (ttt_is_empty(name) ? 1 : 2);
    bool is_misstated = stated.encoding == TTT_ENCODING_UTF8 && evidence.for_utf8 < needed;
    return is_misstated ? charset_by_looks(evidence) : stated;
}

static void name_first_bad_value(const struct ttt_store *store, int32_t root,
                                 struct ttt_report *report)
{
    for (int32_t node = root; node; node = ttt_next_node(store, node, root))
        for (struct ttt_property p = ttt_properties_of(store, node); ttt_next_property(&p);)
            if (!ttt_is_utf8(p.value.at, p.value.end))
                ttt_remark(report, p.value.place, "%s[%.*s] is not UTF-8, and is kept as it is",
                           p.key, TTT_QUOTED(p.value));
}

static struct ttt_charset charset_of_tree(struct ttt_cursor name, struct ttt_file_charset file,
                                          struct ttt_evidence evidence)
{
    if (file.name) {
        struct ttt_charset charset = ttt_charset_from_caller(file.name);
        /* A game that was added to an older file, say, says that it is UTF-8 and plainly is. */
        bool is_utf8 = evidence.bad_bytes == 0 && ttt_says(name, "utf-8") &&
                       (file.is_legacy || evidence.for_utf8 >= TTT_SURELY_UTF8 ||
                        charset.encoding < TTT_ENCODING_WIDE);
        bool has_text = evidence.for_utf8 || evidence.bad_bytes ||
                        (evidence.has_escape && ttt_charset_is_iso2022(&charset));
        if (has_text && !is_utf8)
            return charset;
    }
    return evidence.bad_bytes ? charset_of_legacy_text(name, evidence)
                              : charset_of_sound_text(name, file.is_legacy, evidence);
}

static int detect_charset(struct ttt_store *store, int32_t root, struct ttt_file_charset file,
                          struct ttt_report *report)
{
    struct ttt_cursor name = ttt_stated_charset(store, root);
    struct ttt_charset stated = ttt_charset_named(name);
    bool says_utf16 = ttt_names_utf16(name);
    if (!file.name && !file.is_legacy && stated.state == TTT_CHARSET_UTF8 && !says_utf16)
        return TTT_OK;
    struct ttt_evidence evidence = weigh_tree(store, root);
    struct ttt_charset charset = charset_of_tree(name, file, evidence);
    ttt_edit_tree(store, root)->charset = charset;

    if (charset.state == TTT_CHARSET_ASSUMED)
        ttt_remark(report, TTT_NOWHERE, "text %s was taken for %s",
                   evidence.bad_bytes ? "that is not UTF-8" : "that may be in another charset",
                   charset.encoding == TTT_ENCODING_WESTERN ? "Windows-1252"
                                                            : ttt_charset_name(&charset));
    if (charset.state == TTT_CHARSET_UTF8 && evidence.bad_bytes)
        name_first_bad_value(store, root, report);
    if (charset.state == TTT_CHARSET_STATED && charset.encoding == TTT_ENCODING_WESTERN) {
        struct ttt_decoder decoder = {0};
        int error = ttt_recode_tree(store, root, charset, &decoder, 0, report);
        ttt_decoder_free(&decoder);
        return error;
    }
    if (charset.state == TTT_CHARSET_STATED && !ttt_charsets_match(&charset, &stated))
        return ttt_put_string(store, root, "CA", charset.name, report);
    bool is_misstated = charset.state == TTT_CHARSET_UTF8 && stated.state != TTT_CHARSET_UTF8 &&
                        (evidence.for_utf8 || evidence.bad_bytes);
    return is_misstated || says_utf16 ? ttt_put_string(store, root, "CA", "UTF-8", report) : TTT_OK;
}

int ttt_detect_charsets(struct ttt_store *store, struct ttt_file_charset file,
                        struct ttt_report *report)
{
    uint32_t hash = 0;
    int error = TTT_OK;
    for (int32_t root = ttt_first_root(store); root && !error; root = store->nodes[root].sibling) {
        error = detect_charset(store, root, file, report);
        struct ttt_charset *charset = &ttt_edit_tree(store, root)->charset;
        if (charset->state == TTT_CHARSET_ASSUMED)
            charset->file_hash = hash = hash ? hash : (uint32_t)ttt_hash_text(file.bytes) | 1;
    }
    return error;
}
