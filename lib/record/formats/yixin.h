/* Yixin's .sav, and the .pos of Yixin-Board and RenLib. */
#ifndef TTT_RECORD_YIXIN_H
#define TTT_RECORD_YIXIN_H

#include "reader.h"

bool ttt_sav_begins(struct ttt_cursor file);
int ttt_sav_read(struct ttt_reader *reader);

bool ttt_pos_begins(struct ttt_cursor file);
int ttt_pos_read(struct ttt_reader *reader);

#endif
