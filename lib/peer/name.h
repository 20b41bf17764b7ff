/* A player's name, which the wire carries percent-encoded. */
#ifndef TTT_PEER_NAME_H
#define TTT_PEER_NAME_H

#include "../base/text.h"

#define TTT_NAME_MAX 64 /* bytes; encoded, they fit a greeting */

/* UTF-8 without control characters. */
struct ttt_name {
    char text[TTT_NAME_MAX + 1];
};

/* TTT_OK, or with `name` unchanged TTT_E_LIMIT or TTT_E_ARGUMENT. */
int ttt_name_set(struct ttt_name *name, const char *text, size_t length);

void ttt_name_encode(struct ttt_text *text, const struct ttt_name *name);

/* What is no valid name decodes to "". */
struct ttt_name ttt_name_decode(const char *field);

#endif
