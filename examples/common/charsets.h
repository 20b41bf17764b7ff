/* A record's text in any charset. The library decides what to convert, and iconv converts it. */
#ifndef EXAMPLES_CHARSETS_H
#define EXAMPLES_CHARSETS_H

#include <ttt.h>

#include "phrase.h"

/* One strict call to iconv, with the results of a ttt_converter. */
int convert_charset(const char *from, const char *to, const char *bytes, size_t length, char *text,
                    size_t size);

/* The ttt_converter, for every call that takes one. It needs no data. */
int to_utf8(void *data, const char *charset, const char *bytes, size_t length, char *text,
            size_t size);

bool is_known_charset(const char *name);

/* ttt_record_text, for the caller to free; NULL if there is none. It is for showing. */
char *node_text(const ttt_record *record, int node, const char *key, int index);

#endif
