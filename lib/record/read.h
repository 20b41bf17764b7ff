/* From a file's bytes to trees. */
#ifndef TTT_RECORD_READ_H
#define TTT_RECORD_READ_H

#include "tree/store.h"

/* Fills an empty store from a file in any encoding. After an error it is only fit to free. */
int ttt_read_file(struct ttt_store *store, int format, const char *bytes, size_t length,
                  struct ttt_report *report);

#endif
