/* Position text: "x.o/.x./... o k=3 freestyle", or the same rows one under another. */
#ifndef TTT_RECORD_POSITION_H
#define TTT_RECORD_POSITION_H

#include "reader.h"
#include "writer.h"

bool ttt_position_begins(struct ttt_cursor line);
int ttt_position_read(struct ttt_reader *reader);

/* Adds a tree that sets up `marks`. For a `turn` of TTT_NONE the stones must show it. */
int ttt_add_position(struct ttt_reader *reader, const uint8_t *marks, struct ttt_settings settings,
                     int turn, struct ttt_place place);

/* Writes game `index`, which lies along the store's path and has been played into `game`. */
int ttt_position_write(struct ttt_writer *writer, int index, const ttt_game *game);

#endif
