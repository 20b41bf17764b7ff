/* Position text: "x.o/.x./... o k=3 freestyle", or the same rows one under another. */
#ifndef TTT_RECORD_POSITION_H
#define TTT_RECORD_POSITION_H

#include "reader.h"
#include "writer.h"

bool ttt_position_begins(struct ttt_cursor line);
int ttt_position_read(struct ttt_reader *reader);

/* Adds a tree with this set-up. If its turn is TTT_NONE, the stones must show it. */
int ttt_add_position(struct ttt_reader *reader, struct ttt_set_up *set_up,
                     struct ttt_settings settings, struct ttt_place place);

/* Writes game `index`, which lies along the store's path and has been played into `game`. */
int ttt_position_write(struct ttt_writer *writer, int index, const ttt_game *game);

#endif
