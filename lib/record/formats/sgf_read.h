/* SGF's syntax: trees, nodes and properties. */
#ifndef TTT_RECORD_SGF_READ_H
#define TTT_RECORD_SGF_READ_H

#include "reader.h"

/* Whether a tree begins here. */
bool ttt_sgf_begins(struct ttt_cursor in);

/* Whether the text after a ']' goes on as SGF does after a value. */
bool ttt_sgf_resumes(struct ttt_cursor in);

int ttt_sgf_read(struct ttt_reader *reader);

#endif
