/* What the record tests share. Each string is good until the same function is called again. */
#ifndef TESTS_RECORD_DESCRIBE_H
#define TESTS_RECORD_DESCRIBE_H

#include <ttt.h>

#include "../support/support.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* A record of the text, which must be readable. */
ttt_record *record_of(const char *text);

const char *message_of(const ttt_record *record);
const char *tag_of(const ttt_record *record, int index, const char *key);

/* The same for a file. */
ttt_record *record_in(const char *path);

/* The record as text, for the caller to free. It must be writable. */
char *written(ttt_record *record, int format);

/* All that a game has, as in "3x3 k3 r0 [Xb2 Oa1] O: c3 a3 =X resigned", with the rule bits. */
const char *describe(const ttt_game *game);

/* Every game of the record, each replayed into a new `side` x `side` game, joined by " | ". */
const char *describe_all(ttt_record *record, int side);

#endif
