/* Move lists: "h8 i9" or "h8i9", a game a line, with row 1 at the bottom. */
#ifndef TTT_RECORD_MOVES_H
#define TTT_RECORD_MOVES_H

#include "reader.h"
#include "writer.h"

bool ttt_moves_begin(struct ttt_cursor line);
int ttt_moves_read(struct ttt_reader *reader);

/* Writes game `index`, which lies along the store's path and has been played into `game`. */
int ttt_moves_write(struct ttt_writer *writer, int index, const ttt_game *game);

#endif
