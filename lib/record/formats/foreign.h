/* Files and trees that are something else, so that a refusal can name what they are. */
#ifndef TTT_RECORD_FOREIGN_H
#define TTT_RECORD_FOREIGN_H

#include "../tree/store.h"

/* Marks a tree of SGF as unplayable if its moves show Connect6, or its score Go. */
void ttt_note_other_game(struct ttt_store *store, int32_t root, struct ttt_report *report);

/* Refuses an archive, a picture or the like by its first bytes. */
int ttt_refuse_other_file(struct ttt_cursor bytes, struct ttt_report *report);

/* Refuses JSON or a web page. */
int ttt_refuse_other_text(struct ttt_cursor text, struct ttt_report *report);

#endif
