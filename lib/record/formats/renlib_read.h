/* Reads a RenLib library. */
#ifndef TTT_RECORD_RENLIB_READ_H
#define TTT_RECORD_RENLIB_READ_H

#include "reader.h"

bool ttt_renlib_begins(struct ttt_cursor file);
int ttt_renlib_read(struct ttt_reader *reader);

#endif
