/* Games with gravity as their columns: "4453", "1. 4 4 2. 5 3", "[4, 4, 5, 3]" or "ddec". */
#ifndef TTT_RECORD_COLUMNS_H
#define TTT_RECORD_COLUMNS_H

#include "reader.h"
#include "writer.h"

/* Whether a line is columns as digits; and as letters, which count only if none has digits. */
bool ttt_columns_begin(struct ttt_cursor line);
bool ttt_column_letters_begin(struct ttt_cursor line);

int ttt_columns_read(struct ttt_reader *reader);

/* Writes game `index`, which lies along the store's path and has been played into `game`. */
int ttt_columns_write(struct ttt_writer *writer, int index, const ttt_game *game);

#endif
