/* The properties that change the board: moves and set-ups. */
#ifndef TTT_RECORD_STEPS_H
#define TTT_RECORD_STEPS_H

#include "../../game/set_up.h"
#include "property.h"

enum ttt_step_kind {
    TTT_DOES_MOVE,
    TTT_DOES_PASS,
    TTT_DOES_BAD_MOVE, /* a move that is no point */
    TTT_DOES_PUT,      /* set-up: fills a rectangle with the mark, which may be TTT_NONE */
    TTT_DOES_TURN,     /* set-up: gives the mark the move */
    TTT_DOES_AGE,      /* set-up: the stone at the point has `mark` for its age */
    TTT_DOES_SEND      /* set-up: `mark` is the small board to play in, from 1, or 0 for any */
};

struct ttt_step {
    uint8_t kind, mark;
    struct ttt_point point, far_corner; /* only TTT_DOES_PUT has a far corner */
};

static inline bool ttt_is_setup(const struct ttt_step *step)
{
    return step->kind >= TTT_DOES_PUT;
}

/* A node's steps, in order. Values of a set-up that make no sense are passed over. */
struct ttt_steps {
    const struct ttt_tree *tree;
    const struct ttt_node *own_move; /* until it has been taken */
    struct ttt_property property;
};

struct ttt_steps ttt_steps_of(const struct ttt_store *store, int32_t node);
bool ttt_take_step(struct ttt_steps *steps, struct ttt_step *step);

/* Finds a node's move, and says whether it has one. */
bool ttt_find_move(const struct ttt_store *store, int32_t node, struct ttt_step *move);

/* Takes "hh". */
bool ttt_take_point(struct ttt_cursor *in, struct ttt_point *point);

/* The cell of a move on the game's board, TTT_PASS, TTT_E_OFF_BOARD or TTT_E_SYNTAX. */
int ttt_cell_of_move(const struct ttt_tree *tree, struct ttt_step move, const ttt_game *game);

/* Appends a move at `point`, or a pass if that is NULL, after the sibling `after`. */
int ttt_add_move(struct ttt_store *store, int32_t parent, int32_t after, int mark,
                 const struct ttt_point *point, struct ttt_place place, struct ttt_report *report);

/*
 * Writes AE, AB and AW for the marks that differ from `before`, which is NULL for an empty board,
 * then any KV or KB, and PL for the turn.
 */
int ttt_state_setup(struct ttt_store *store, int32_t node, const struct ttt_set_up *set_up,
                    const uint8_t *before, int width, struct ttt_report *report);

/* How long the move in a node took, or 0 if that is not known. */
int ttt_move_milliseconds(const struct ttt_store *store, int32_t node);

bool ttt_is_setup_key(const char *key);

/* Widens the tree to a new move or set-up, and remarks if that is odd. */
void ttt_note_step(struct ttt_tree *tree, const char *key, struct ttt_cursor value,
                   struct ttt_report *report);

#endif
