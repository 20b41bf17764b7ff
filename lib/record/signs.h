/* The cells that a node's markup names. A value that names no cell of the board is passed over. */
#ifndef TTT_RECORD_SIGNS_H
#define TTT_RECORD_SIGNS_H

#include "../game/game.h"
#include "tree/property.h"

/* A node, and the game whose board its points lie on. */
struct ttt_marked_node {
    const struct ttt_store *store;
    int32_t node;
    const ttt_game *game;
};

/* Takes the "hh:" before a label. The result is negative if that is no cell. */
int ttt_take_labelled_cell(struct ttt_marked_node at, struct ttt_cursor *in);

struct ttt_arrow {
    int from, to;
    bool has_head;
};

/* Steps to the node's next arrow or line. */
bool ttt_next_arrow(struct ttt_marked_node at, struct ttt_property *property,
                    struct ttt_arrow *arrow);

/* The cells that have a TTT_SIGN_* other than NONE. */
struct ttt_cells ttt_cells_with_sign(struct ttt_marked_node at, int sign);

#endif
