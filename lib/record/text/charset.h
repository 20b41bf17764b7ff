/* Charsets: their names, how their bytes pair up, and how far bytes look like UTF-8. */
#ifndef TTT_RECORD_CHARSET_H
#define TTT_RECORD_CHARSET_H

#include <ttt.h>

#include "cursor.h"

enum ttt_encoding {
    TTT_ENCODING_UTF8,
    TTT_ENCODING_WESTERN, /* Windows-1252, which takes in ISO 8859-1 */
    TTT_ENCODING_NARROW,  /* any other in which '\' and ']' are always themselves */
    TTT_ENCODING_WIDE,    /* such as GBK, where they may be a character's second byte */
    TTT_ENCODING_SHIFT_JIS,
    TTT_ENCODING_UNKNOWN /* so any byte past ASCII may begin a pair; no tree has it */
};

/* All zero is UTF-8. */
struct ttt_charset {
    char name[28];
    char alias[13]; /* the standard spelling of a numbered one, or "" */
    uint8_t encoding;
    uint8_t state;       /* TTT_CHARSET_* */
    bool is_from_caller; /* so it holds even for bytes that look like UTF-8 */
    uint32_t file_hash;  /* like guesses are the same charset only within one file */
};

/* What a value of CA stands for. A blank is UTF-8, and any other is stated. */
struct ttt_charset ttt_charset_named(struct ttt_cursor name);

struct ttt_charset ttt_charset_from_caller(const char *name);

/* The name to show, which iconv knows. */
const char *ttt_charset_name(const struct ttt_charset *charset);

/* Gives the names to try on a converter, for `index` from 0, until it returns NULL. */
const char *ttt_charset_alias(const struct ttt_charset *charset, int index);

bool ttt_charsets_match(const struct ttt_charset *charset, const struct ttt_charset *other);

/* Whether a caller's argument is NULL or may be the name of a charset. */
bool ttt_is_charset_or_none(const char *name);

/* Refuses to put UTF-8 among text in `charset`, as ASSUMED or else as CHARSET. */
int ttt_refuse_mixing(const struct ttt_charset *charset, struct ttt_report *report);

/* Whether a value of CA names a form of UTF-16, which has become UTF-8 once it is read. */
bool ttt_names_utf16(struct ttt_cursor name);

/* Whether it has only bytes of seven bits, and switches between alphabets by escape sequences. */
bool ttt_charset_is_iso2022(const struct ttt_charset *charset);

/* The encoding by which to take off escapes where bytes are handed on, so that none is lost. */
int ttt_cautious_encoding(const struct ttt_charset *charset);

/* Whether `byte`, at the start of a character, is the first of two. */
static inline bool ttt_is_lead_byte(int encoding, int byte)
{
    bool is_kana = encoding == TTT_ENCODING_SHIFT_JIS && byte >= 0xA0 && byte < 0xE0;
    return encoding >= TTT_ENCODING_WIDE && byte > 0x80 && byte < 0xFF && !is_kana;
}

bool ttt_is_ascii(struct ttt_cursor text);

/* Whether the text is the same in UTF-8 as in `charset`. */
bool ttt_is_plain(const struct ttt_charset *charset, struct ttt_cursor text);

/* What bytes tell of their charset. It starts as all zero. */
struct ttt_evidence {
    int64_t for_utf8;        /* the weight of its well-formed characters past ASCII */
    int64_t bad_bytes;       /* that are not UTF-8 */
    int longest_run;         /* of bytes past ASCII, in text that has bad ones */
    int64_t pairs;           /* of such bytes side by side */
    int64_t cyrillic_pairs;  /* those that are a letter and a small letter in Windows-1251 */
    int64_t capital_pairs;   /* those that are two capitals there */
    bool is_not_western;     /* that text has a byte that Windows-1252 lacks */
    bool has_long_character; /* of three bytes or more */
    bool has_escape;
};

/* Text in another charset seldom reaches this weight by chance. */
enum {
    TTT_SURELY_UTF8 = 8
};

void ttt_weigh_text(struct ttt_evidence *evidence, struct ttt_cursor text);

#endif
