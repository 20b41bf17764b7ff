/* Turning values, and whole trees, from their charset into UTF-8. */
#ifndef TTT_RECORD_DECODE_H
#define TTT_RECORD_DECODE_H

#include "property.h"

/* Set the first two members, and the rest to zero. */
struct ttt_decoder {
    ttt_converter convert;
    void *data;
    char *buffer;
    size_t size;
    struct ttt_cursor text; /* the last result, which lies in the buffer */
};

void ttt_decoder_free(struct ttt_decoder *decoder);

/*
 * These two leave a value, without its escapes, in the decoder's `text`. The first gives CHARSET or
 * UNSUPPORTED if it does not convert, where the second puts U+FFFD. Errors: MEMORY.
 */
int ttt_decode(struct ttt_decoder *decoder, const struct ttt_charset *charset, const char *key,
               struct ttt_cursor value);
int ttt_decode_to_show(struct ttt_decoder *decoder, const struct ttt_charset *charset,
                       const char *key, struct ttt_cursor value);

/*
 * Rewrites a tree from `charset` into UTF-8 and says so in CA, or else changes nothing. If `room`
 * is not 0, a value of that many bytes can then be stored in any one node without fail.
 */
int ttt_recode_tree(struct ttt_store *store, int32_t root, struct ttt_charset charset,
                    struct ttt_decoder *decoder, size_t room, struct ttt_report *report);

#endif
