/* Copying a branch from one store to another. */
#ifndef TTT_RECORD_GRAFT_H
#define TTT_RECORD_GRAFT_H

#include "store.h"

/* Makes the branch a tree, which takes its settings and charset along, and no other property. */
int ttt_graft_as_tree(struct ttt_store *store, const struct ttt_store *from, int32_t top,
                      struct ttt_report *report);

/* Makes a tree of the line from the root to `last`, and returns the copy of that. */
int ttt_graft_line(struct ttt_store *store, const struct ttt_store *from, int32_t last,
                   struct ttt_report *report);

/* Makes it the last child of `parent`, whose tree has this `board`, whether stated or usual. */
int ttt_graft(struct ttt_store *store, int32_t parent, struct ttt_settings board,
              const struct ttt_store *from, int32_t top, struct ttt_report *report);

#endif
