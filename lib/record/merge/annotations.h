/* Comments, markup and the like, from all the nodes that have become one. */
#ifndef TTT_RECORD_ANNOTATIONS_H
#define TTT_RECORD_ANNOTATIONS_H

#include "draft.h"

bool ttt_has_annotations(const struct ttt_store *from, int32_t node);

/* Notes that a node's annotations are for `origin.on`. */
void ttt_keep_annotations(struct ttt_draft *draft, struct ttt_origin origin);

/* Writes them all, once the lines are there. Each node is written once, however many it joins. */
void ttt_join_annotations(struct ttt_draft *draft);

#endif
