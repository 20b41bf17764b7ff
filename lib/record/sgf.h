/* Between SGF's syntax (sgf_read.c) and the meaning of its properties (sgf_property.c). */
#ifndef TTT_RECORD_SGF_H
#define TTT_RECORD_SGF_H

#include "formats.h"

/* The line of play that is being read. */
struct ttt_sgf_line {
    struct ttt_entry game;
    bool shares_heading; /* with other variations, so it takes a copy before changing it */
};

struct ttt_sgf_property {
    char key[4]; /* in capitals; no key that means anything here is cut short */
    struct ttt_place place;
    struct ttt_cursor value; /* between the brackets, escapes and all */
    bool is_first_value;
};

/* Takes in one value of a property. */
int ttt_sgf_apply(struct ttt_reader *reader, struct ttt_sgf_line *line,
                  const struct ttt_sgf_property *property);

#endif
