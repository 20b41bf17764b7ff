/* Values as text: SGF's escapes, and what a root says of the charset. */
#ifndef TTT_RECORD_ESCAPE_H
#define TTT_RECORD_ESCAPE_H

#include "property.h"

/* Gives a value's bytes without its escapes, and with each line end as '\n'. */
struct ttt_unescaper {
    const char *at, *end;
    int encoding;
    bool after_lead;
};

struct ttt_unescaper ttt_unescape(int encoding, struct ttt_cursor value);

/* The next byte, or TTT_NO_MORE. */
int ttt_take_unescaped(struct ttt_unescaper *in);

void ttt_write_unescaped(struct ttt_text *out, int encoding, struct ttt_cursor value);

/* Writes plain text with its escapes. */
void ttt_escape(struct ttt_text *out, const char *text, size_t length);

/* Stores a value that has its escapes. */
int ttt_put_bytes(struct ttt_store *store, int32_t node, const char *key, enum ttt_placing placing,
                  struct ttt_cursor value, struct ttt_report *report);

/* The same at the node's end, but a plain move that comes first goes into the node itself. */
int ttt_put_value(struct ttt_store *store, int32_t node, const char *key, bool is_further,
                  struct ttt_cursor value, struct ttt_report *report);

/* Stores `length` bytes of plain text as a value. The second takes a string. */
int ttt_put_text(struct ttt_store *store, int32_t node, const char *key, enum ttt_placing placing,
                 const char *text, size_t length, struct ttt_report *report);
int ttt_put_string(struct ttt_store *store, int32_t node, const char *key, const char *text,
                   struct ttt_report *report);

static inline bool ttt_is_small_letter(char c)
{
    return c >= 'a' && c <= 'z';
}

/* The name in a root's CA, which is blank if it has none. */
struct ttt_cursor ttt_stated_charset(const struct ttt_store *store, int32_t root);

/* SGF without CA is Latin-1 to other programs, so UTF-8 past ASCII has to declare itself. */
bool ttt_lacks_utf8_label(const struct ttt_store *store, int32_t root);

/* Whether all of a node's text is the same in UTF-8 as in `charset`. */
bool ttt_is_plain_node(const struct ttt_store *store, int32_t node,
                       const struct ttt_charset *charset);

#endif
