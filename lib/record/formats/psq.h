/* Piskvork's PSQ, and its older .rec. */
#ifndef TTT_RECORD_PSQ_H
#define TTT_RECORD_PSQ_H

#include "reader.h"
#include "writer.h"

bool ttt_psq_begins(struct ttt_cursor line);
int ttt_psq_read(struct ttt_reader *reader);

bool ttt_rec_begins(struct ttt_cursor file);
int ttt_rec_read(struct ttt_reader *reader);

/* Writes game `index`, which lies along the store's path and has been played into `game`. */
int ttt_psq_write(struct ttt_writer *writer, int index, const ttt_game *game);

#endif
