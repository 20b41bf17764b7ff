/* Copying a branch from one store to another. */
#ifndef TTT_RECORD_GRAFT_H
#define TTT_RECORD_GRAFT_H

#include "store.h"

/* Does the work of ttt_record_graft. */
int ttt_graft(struct ttt_store *store, int32_t parent, const struct ttt_store *from, int32_t top,
              struct ttt_report *report);

#endif
