/* RenjuNet's database, which is XML. The library has no parser for that, so it is made SGF here. */
#ifndef EXAMPLES_RIF_H
#define EXAMPLES_RIF_H

#include "files.h"

enum rif_result {
    RIF_NONE, /* the file is something else, or this build has no expat */
    RIF_CONVERTED,
    RIF_FAILED
};

/* The caller frees `sgf`. The message tells of games that were left out, or why it failed. */
enum rif_result convert_rif(struct contents file, struct contents *sgf, struct phrase *message);

#endif
