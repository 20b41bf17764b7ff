/* A record's text in any charset. The library decides what to convert, and iconv converts it. */
#ifndef EXAMPLES_CHARSETS_H
#define EXAMPLES_CHARSETS_H

#include <ttt.h>

#include "phrase.h"

/* The ttt_converter, for every call that takes one. It needs no data. */
int to_utf8(void *data, const char *charset, const char *bytes, size_t length, char *text,
            size_t size);

bool is_known_charset(const char *name);

/* Turns each tree of known charset into UTF-8, unless the format is RenLib, which states none. */
void recode_for(ttt_record *record, int format);

/*
 * Puts the text that a library holds into a code page, as RenLib needs it. It fails at a letter
 * that the code page lacks, and the record is then of no more use.
 */
bool encode_library(ttt_record *record, const char *charset, struct phrase *why);

/* The first value in UTF-8, for the caller to free; NULL if there is none. It is for showing. */
char *node_text(const ttt_record *record, int node, const char *key);

#endif
