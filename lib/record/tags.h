/*
 * What a record knows about a game besides its moves. A stored tag is UTF-8 without control
 * characters, except that GC may hold line ends: it survives SGF and is safe to print.
 */
#ifndef TTT_RECORD_TAGS_H
#define TTT_RECORD_TAGS_H

#include "formats.h"

/* The tag that has this key, or TTT_E_UNSUPPORTED. */
int ttt_tag_index(const char *key);
const char *ttt_tag_key(int tag);

/* The tag's text, or "". It is good until the store next changes. */
const char *ttt_tag_text(const struct ttt_store *store, const struct ttt_heading *heading, int tag);

/* Does the work of ttt_record_set_tag. */
int ttt_set_tag(struct ttt_store *store, int index, int tag, const char *value,
                struct ttt_report *report);

/* Sets a tag from text in the file's encoding and, if `is_escaped`, with SGF's escapes. */
int ttt_read_tag(struct ttt_reader *reader, int heading, int tag, struct ttt_cursor value,
                 bool is_escaped);

/* Notes the names and the other tags of game `index` as left out, the first only if `names`. */
void ttt_leave_out_tags(struct ttt_writer *writer, int index, bool names);

/* SGF's notation for a result, or "". */
const char *ttt_result_text(struct ttt_result result);

#endif
