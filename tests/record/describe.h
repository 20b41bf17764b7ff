/* What the record tests share. Each string is good until the same function is called again. */
#ifndef TESTS_RECORD_DESCRIBE_H
#define TESTS_RECORD_DESCRIBE_H

#include <ttt.h>

#include "../support/support.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* A literal that may hold NUL bytes, and its length. */
#define BYTES(literal) literal, sizeof(literal) - 1

/* A record of the text, which must be readable. */
ttt_record *record_of(const char *text);
ttt_record *record_of_bytes(const char *bytes, size_t length);

/* The same for a file. */
ttt_record *record_in(const char *path);

const char *message_of(const ttt_record *record);
const char *tag_of(const ttt_record *record, int index, const char *key);

/* The usual tags that a game has, as in "PB[Ann]RE[B+R]". */
const char *tags_of(const ttt_record *record, int index);

/* One value of a property, or "(none)". */
const char *value_of(const ttt_record *record, int node, const char *key, int index);

/* The record's SGF on one line. */
const char *sgf_of(ttt_record *record);

/* The record as text, for the caller to free. It must be writable. */
char *written(ttt_record *record, int format);

/* All that a game has, as in "3x3 k3 r0 [Xb2 Oa1] O: c3 a3 =X resigned", with the rule bits. */
const char *describe(const ttt_game *game);

/* Every game of the record, each replayed into a new `side` x `side` game, joined by " | ". */
const char *describe_all(ttt_record *record, int side);

#endif
