/* From trees to a file's bytes. */
#ifndef TTT_RECORD_WRITE_H
#define TTT_RECORD_WRITE_H

#include "tree/store.h"

/* Returns the length, and refuses more than could be read back. */
int ttt_write_file(struct ttt_store *store, int format, struct ttt_text out,
                   struct ttt_report *report);

#endif
