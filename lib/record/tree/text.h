/* Values as text: SGF's escapes, and the charset of a tree. */
#ifndef TTT_RECORD_TEXT_H
#define TTT_RECORD_TEXT_H

#include "property.h"

/* Gives a value's bytes without its escapes, and with each line end as '\n'. */
struct ttt_unescaper {
    const char *at, *end;
    bool is_wide, after_lead;
};

struct ttt_unescaper ttt_unescape(const struct ttt_heading *heading, struct ttt_cursor value);

/* The next byte, or TTT_NO_MORE. */
int ttt_take_unescaped(struct ttt_unescaper *in);

/* Appends a value that has its escapes. A plain move that comes first goes into the node itself. */
int ttt_put_value(struct ttt_store *store, int32_t node, const char *key, bool is_further,
                  struct ttt_cursor value, struct ttt_report *report);

/* Stores `length` bytes of plain text as a value. The second takes a string. */
int ttt_put_text(struct ttt_store *store, int32_t node, const char *key, enum ttt_placing placing,
                 const char *text, size_t length, struct ttt_report *report);
int ttt_put_string(struct ttt_store *store, int32_t node, const char *key, const char *text,
                   struct ttt_report *report);

/* Writes plain text with its escapes. */
void ttt_escape(struct ttt_text *out, const char *text, size_t length);

static inline bool ttt_is_small_letter(char c)
{
    return c >= 'a' && c <= 'z';
}

bool ttt_is_ascii(const char *at, const char *end);

/* What a value of CA stands for. A blank counts as UTF-8. */
enum ttt_charset ttt_charset_named(struct ttt_cursor name);

/* The name in a root's CA, which is blank if it has none. */
struct ttt_cursor ttt_stated_charset(const struct ttt_store *store, int32_t root);

/*
 * Decides each tree's charset once a file has been read, and turns stated Windows-1252 into UTF-8.
 * `is_legacy` says that the file as a whole is not UTF-8.
 */
int ttt_settle_charsets(struct ttt_store *store, bool is_legacy, struct ttt_report *report);

/* Writes the name of a tree's charset, as iconv knows it. */
void ttt_write_charset(const struct ttt_store *store, int32_t root, struct ttt_text *out);

/* Whether two trees are known to be in different charsets. */
bool ttt_charsets_differ(const struct ttt_store *store, int32_t root, const struct ttt_store *other,
                         int32_t other_root);

#endif
