#include "charset.h"

#include <string.h>

#include "../../base/unicode.h"

enum {
    FAMILY_ALIASES = 3
};

/*
 * No one name of these is known to iconv, Python, TextDecoder and .NET alike. Each has the names of
 * Windows' superset first, since files that state the plain charset use the extensions too.
 */
static const struct charset_family {
    char spellings[88]; /* by their letters and digits alone */
    char aliases[FAMILY_ALIASES][16];
    uint8_t encoding;
} charset_families[] = {
    {" gb2312 gbk gb18030 euccn cp936 ms936 windows936 xgbk gb231280 csgb2312 chinese 936 ",
     {"GB18030", "GBK"},
     TTT_ENCODING_WIDE},
    /* Files that claim ASCII use anything. */
    {" utf8 utf8sig cp65001 utf16 utf16le utf16be unicode ascii usascii ", {""}, TTT_ENCODING_UTF8},
    {" iso88591 latin1 l1 windows1252 cp1252 1252 ", {"windows-1252"}, TTT_ENCODING_WESTERN},
    {" big5 cp950 ms950 windows950 xxbig5 csbig5 950 ", {"CP950", "Big5"}, TTT_ENCODING_WIDE},
    {" big5hkscs ", {"Big5-HKSCS"}, TTT_ENCODING_WIDE},
    {" shiftjis sjis xsjis cp932 ms932 mskanji windows31j windows932 csshiftjis 932 ",
     {"CP932", "Shift_JIS"},
     TTT_ENCODING_SHIFT_JIS},
    {" shiftjis2004 shiftjisx0213 ", {"Shift_JISX0213"}, TTT_ENCODING_SHIFT_JIS},
    {" johab cp1361 ", {"Johab"}, TTT_ENCODING_WIDE},
    {" euckr cp949 ms949 uhc windows949 ksc56011987 ksc5601 korean 949 ",
     {"CP949", "ks_c_5601-1987"},
     TTT_ENCODING_NARROW},
    {" eucjp xeucjp ujis ", {"EUC-JP", "EUC-JP-MS"}, TTT_ENCODING_NARROW},
    {" iso2022jp csiso2022jp ", {"ISO-2022-JP"}, TTT_ENCODING_NARROW},
    {" tis620 cp874 windows874 iso885911 874 ",
     {"CP874", "windows-874", "TIS-620"},
     TTT_ENCODING_NARROW},
    {" koi8 koi8r ", {"KOI8-R"}, TTT_ENCODING_NARROW},
    {" koi8u ", {"KOI8-U"}, TTT_ENCODING_NARROW},
    {" cp866 ibm866 866 ", {"IBM866", "CP866"}, TTT_ENCODING_NARROW},
    {" latin2 l2 ", {"ISO-8859-2"}, TTT_ENCODING_NARROW},
    {" latin5 l5 ", {"ISO-8859-9"}, TTT_ENCODING_NARROW},
    {" latin9 l9 ", {"ISO-8859-15"}, TTT_ENCODING_NARROW},
    {" mac macroman macintosh ", {"macintosh"}, TTT_ENCODING_NARROW},
    {" maccyrillic xmaccyrillic ", {"MAC-CYRILLIC", "x-mac-cyrillic"}, TTT_ENCODING_NARROW},
};

/* A name's letters and digits, with a space before and after. */
struct charset_key {
    char text[32];
};

static struct charset_key key_of_charset(struct ttt_cursor name)
{
    struct charset_key key = {" "};
    for (size_t length = 1; !ttt_is_empty(name) && length < sizeof key.text - 2;) {
        int c = ttt_take(&name);
        if (ttt_is_letter(c) || ttt_is_digit(c))
            key.text[length++] = (char)c;
    }
    key.text[strlen(key.text)] = ' ';
    return key;
}

static struct charset_key key_of_name(const struct ttt_charset *charset)
{
    return key_of_charset(ttt_cursor_of(charset->name));
}

static const struct charset_family *family_of(struct charset_key key)
{
    for (size_t i = 0; i < sizeof charset_families / sizeof *charset_families; i++)
        if (strstr(charset_families[i].spellings, key.text))
            return &charset_families[i];
    return NULL;
}

/* The number of a numbered charset whose key is one of the `prefixes` and digits, or else -1. */
static int number_in_key(struct charset_key key, const char *const *prefixes)
{
    for (; *prefixes; prefixes++) {
        struct ttt_cursor in = ttt_cursor_of(key.text + 1);
        int number = ttt_accept(&in, *prefixes) ? ttt_take_number(&in) : -1;
        if (number >= 0 && ttt_says(in, ""))
            return number;
    }
    return -1;
}

struct ttt_charset ttt_charset_named(struct ttt_cursor name)
{
    struct charset_key key = key_of_charset(name);
    const struct charset_family *family = family_of(key);
    if (key.text[1] == ' ' || (family && family->encoding == TTT_ENCODING_UTF8))
        return (struct ttt_charset){.state = TTT_CHARSET_UTF8};

    struct ttt_charset charset = {.encoding = family ? family->encoding : TTT_ENCODING_NARROW,
                                  .state = TTT_CHARSET_STATED};
    struct ttt_text out = ttt_text_begin(charset.name, sizeof charset.name);
    for (const char *at = name.at; at < name.end; at++)
        if (ttt_is_letter(*at) || ttt_is_digit(*at) || ttt_is_among(*at, "-_"))
            ttt_text_char(&out, *at);
    ttt_text_end(&out);

    int page = number_in_key(key, (const char *const[]){"windows", "win", "cp", "xcp", "", NULL});
    int part = number_in_key(key, (const char *const[]){"iso8859", NULL});
    if (page == 1252)
        charset.encoding = TTT_ENCODING_WESTERN;
    if (part > 0 || (page >= 1250 && page <= 1258)) {
        out = ttt_text_begin(charset.alias, sizeof charset.alias);
        ttt_text_string(&out, part > 0 ? "ISO-8859-" : "windows-");
        ttt_text_int(&out, part > 0 ? part : page);
        ttt_text_end(&out);
    }
    return charset;
}

struct ttt_charset ttt_charset_from_caller(const char *name)
{
    struct ttt_charset charset = ttt_charset_named(ttt_cursor_of(name));
    charset.is_from_caller = true;
    return charset;
}

const char *ttt_charset_name(const struct ttt_charset *charset)
{
    if (charset->encoding == TTT_ENCODING_UTF8)
        return "UTF-8";
    if (charset->encoding == TTT_ENCODING_WESTERN)
        return "windows-1252";
    return family_of(key_of_name(charset)) == charset_families ? "GB18030" : charset->name;
}

const char *ttt_charset_alias(const struct ttt_charset *charset, int index)
{
    const struct charset_family *family = family_of(key_of_name(charset));
    if (family)
        return index < FAMILY_ALIASES && *family->aliases[index] ? family->aliases[index] : NULL;
    return index > 0 ? NULL : *charset->alias ? charset->alias : charset->name;
}

bool ttt_charsets_match(const struct ttt_charset *charset, const struct ttt_charset *other)
{
    const char *name = ttt_charset_alias(charset, 0);
    return charset->state == other->state && charset->file_hash == other->file_hash &&
           ttt_spells(name, strlen(name), ttt_charset_alias(other, 0));
}

bool ttt_is_charset_or_none(const char *name)
{
    return !name || (ttt_is_ascii(ttt_cursor_of(name)) && !strchr(name, '/') &&
                     key_of_charset(ttt_cursor_of(name)).text[1] != ' ');
}

int ttt_refuse_mixing(const struct ttt_charset *charset, struct ttt_report *report)
{
    if (charset->state == TTT_CHARSET_ASSUMED)
        return ttt_refuse(report, TTT_E_ASSUMED, TTT_NOWHERE,
                          "the text's charset is not known, and %s is only a guess",
                          ttt_charset_name(charset));
    return ttt_refuse(report, TTT_E_CHARSET, TTT_NOWHERE,
                      "the tree's text is in %s, and must first become UTF-8",
                      ttt_charset_name(charset));
}

bool ttt_names_utf16(struct ttt_cursor name)
{
    return strstr(" utf16 utf16le utf16be ", key_of_charset(name).text);
}

bool ttt_charset_is_iso2022(const struct ttt_charset *charset)
{
    return strstr(key_of_name(charset).text, "iso2022");
}

int ttt_cautious_encoding(const struct ttt_charset *charset)
{
    bool is_known = charset->state == TTT_CHARSET_UTF8 ||
                    (charset->state == TTT_CHARSET_STATED &&
                     (*charset->alias || family_of(key_of_name(charset))));
    return is_known ? charset->encoding : TTT_ENCODING_UNKNOWN;
}

/* ---- Bytes ---- */

bool ttt_is_ascii(struct ttt_cursor text)
{
    while (text.at < text.end && (unsigned char)*text.at < 0x80)
        text.at++;
    return ttt_is_empty(text);
}

bool ttt_is_plain(const struct ttt_charset *charset, struct ttt_cursor text)
{
    return ttt_is_ascii(text) &&
           !(memchr(text.at, '\x1B', ttt_length_of(text)) && ttt_charset_is_iso2022(charset));
}

/* One Chinese character in seven is also a UTF-8 letter of two bytes, so those weigh little. */
static int weight_for_utf8(int32_t c, bool follows_letter)
{
    bool is_accented = c >= 0xC0 && c < 0x180;
    return is_accented && follows_letter ? TTT_SURELY_UTF8 : c >= 0x800 ? TTT_SURELY_UTF8 / 2 : 1;
}

/* Capitals begin at 0xC0 and small letters at 0xE0, but the two forms of yo stand apart. */
static bool is_cyrillic_capital(unsigned char byte)
{
    return (byte >= 0xC0 && byte < 0xE0) || byte == 0xA8;
}

static bool is_cyrillic_small(unsigned char byte)
{
    return byte >= 0xE0 || byte == 0xB8;
}

static void weigh_pair(struct ttt_evidence *evidence, unsigned char first, unsigned char second)
{
    bool is_letter = is_cyrillic_capital(first) || is_cyrillic_small(first);
    evidence->pairs++;
    evidence->cyrillic_pairs += is_letter && is_cyrillic_small(second);
    evidence->capital_pairs += is_cyrillic_capital(first) && is_cyrillic_capital(second);
}

void ttt_weigh_text(struct ttt_evidence *evidence, struct ttt_cursor text)
{
    int64_t bad_before = evidence->bad_bytes;
    int32_t before = 0;
    for (const char *at = text.at; at < text.end;) {
        int32_t c = ttt_utf8_take(&at, text.end);
        if (c == TTT_NOT_UTF8)
            evidence->bad_bytes++;
        else if (c >= 0x80)
            evidence->for_utf8 += weight_for_utf8(c, ttt_is_letter(before));
        evidence->has_long_character |= c >= 0x800 && c != TTT_NOT_UTF8;
        evidence->has_escape |= c == '\x1B';
        before = c;
    }
    for (int run = 0; evidence->bad_bytes > bad_before && text.at < text.end; text.at++) {
        unsigned char byte = (unsigned char)*text.at;
        run = byte >= 0x80 ? run + 1 : 0;
        evidence->longest_run = run > evidence->longest_run ? run : evidence->longest_run;
        if (run > 1)
            weigh_pair(evidence, (unsigned char)text.at[-1], byte);
        evidence->is_not_western |= run > 0 && ttt_is_control(ttt_western_character(byte));
    }
}
