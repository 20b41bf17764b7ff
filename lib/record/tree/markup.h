/* The points in a move list's markup, which move with its stones when its board changes. */
#ifndef TTT_RECORD_MARKUP_H
#define TTT_RECORD_MARKUP_H

#include "property.h"

/* The highest row, from 0 at the top, that a node's markup touches; TTT_MAX_SIDE if none. */
int ttt_top_marked_row(const struct ttt_store *store, int32_t node);

/* Moves a node's own move, and its markup in the first `height` rows, down by `shift` rows. */
void ttt_shift_rows(struct ttt_store *store, int32_t node, int height, int shift);

#endif
