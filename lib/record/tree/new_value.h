/* What to check, and what follows, when a node gains a value, by reading or by an edit. */
#ifndef TTT_RECORD_NEW_VALUE_H
#define TTT_RECORD_NEW_VALUE_H

#include "property.h"

/* Refuses what is not UTF-8, and in a tag, which is for showing, control characters too. */
int ttt_check_text(const char *at, bool is_tag, bool has_lines, struct ttt_report *report);

/* Brings the tree up to date with a value that `node` has gained, and remarks if it is odd. */
void ttt_note_value(struct ttt_store *store, int32_t node, const char *key, struct ttt_cursor value,
                    struct ttt_report *report);

#endif
