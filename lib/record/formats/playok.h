/* PlayOK's text, also in a link. */
#ifndef TTT_RECORD_PLAYOK_H
#define TTT_RECORD_PLAYOK_H

#include "reader.h"

bool ttt_playok_begins(struct ttt_cursor line);
int ttt_playok_read(struct ttt_reader *reader);

#endif
