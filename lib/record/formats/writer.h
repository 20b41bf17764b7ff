/* What every writer is handed. One that needs a played game is handed that too. */
#ifndef TTT_RECORD_WRITER_H
#define TTT_RECORD_WRITER_H

#include "../tree/store.h"

struct ttt_writer {
    struct ttt_text out;
    const struct ttt_store *store;
    struct ttt_report *report;
};

static inline bool ttt_has_overflowed(const struct ttt_writer *writer)
{
    return writer->out.length > TTT_MOST_BYTES;
}

#endif
