/* Finding the draft's node for a move or a set-up, turned so as to meet a line that is there. */
#ifndef TTT_RECORD_POSITIONS_H
#define TTT_RECORD_POSITIONS_H

#include "draft.h"

/* Whether a key says which position a node stands for. */
bool ttt_is_position_key(const char *key);

/* Adds a last child. A game that ended at `parent`, as numbered below `fresh`, keeps its end. */
int32_t ttt_add_draft_child(struct ttt_draft *draft, int32_t parent, int32_t fresh);

/* Takes `origin` from its parent's place to its own, which is the same if it changes nothing. */
void ttt_place_origin(struct ttt_draft *draft, struct ttt_origin *origin, int32_t fresh);

/* One of the origin's values, with its points turned. It is good until the draft's text changes. */
struct ttt_cursor ttt_turned_value(struct ttt_draft *draft, const struct ttt_origin *origin,
                                   const char *key, struct ttt_cursor value);

#endif
