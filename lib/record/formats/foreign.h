/* Files and trees that are something else, so that a refusal can name what they are. */
#ifndef TTT_RECORD_FOREIGN_H
#define TTT_RECORD_FOREIGN_H

#include "../tree/store.h"

/* What a playable tree of SGF that states no k looks like: Connect6 by its moves, or Go by its
 * score. */
enum ttt_other_game ttt_other_game_of(const struct ttt_store *store, int32_t root);

/* Marks a tree that looks like another game as unplayable. */
void ttt_note_other_game(struct ttt_store *store, int32_t root, struct ttt_report *report);

/* Refuses an archive, a picture or the like by its first bytes. */
int ttt_refuse_other_file(struct ttt_cursor bytes, struct ttt_report *report);

/* Refuses JSON or a web page. */
int ttt_refuse_other_text(struct ttt_cursor text, struct ttt_report *report);

#endif
