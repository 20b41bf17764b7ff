/* Writes a RenLib library. */
#ifndef TTT_RECORD_RENLIB_WRITE_H
#define TTT_RECORD_RENLIB_WRITE_H

#include "writer.h"

/* Writes all the trees, which are of five in a row on 15x15, as one. */
int ttt_renlib_write(struct ttt_writer *writer);

#endif
