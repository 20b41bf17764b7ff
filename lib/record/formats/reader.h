/* What every reader is handed. docs/formats.md specifies the formats. */
#ifndef TTT_RECORD_READER_H
#define TTT_RECORD_READER_H

#include "../tree/detect.h"

struct ttt_reader {
    struct ttt_cursor in;
    int flags; /* TTT_READ_* */
    struct ttt_file_charset charset;
    struct ttt_store *store;
    struct ttt_report *report;
};

#endif
