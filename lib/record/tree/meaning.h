/* What SGF's properties mean for the game: its settings, its moves and set-ups, and its result. */
#ifndef TTT_RECORD_MEANING_H
#define TTT_RECORD_MEANING_H

#include "property.h"

/* ---- Settings ---- */

static inline bool ttt_is_setting(const char *key)
{
    return ttt_key_is_among(key, " SZ KR RU GM ");
}

/*
 * Takes in the value of such a key. After an error `settings` are as they were: TTT_E_SYNTAX is for
 * a value that can be passed over, and the others are for a game that cannot be played.
 */
int ttt_apply_setting(struct ttt_settings *settings, const char *key, struct ttt_cursor value,
                      struct ttt_report *report);

/* Takes in all that a node states, and refuses a game that cannot be played. */
int ttt_apply_settings(struct ttt_settings *settings, const struct ttt_store *store, int32_t node,
                       struct ttt_report *report);

/* The most that ttt_state_settings and a result add to a root. */
enum {
    TTT_HEADING_BYTES = 256
};

/* Writes into a root those of the `settings` that are stated, where its tree leaves them open. */
int ttt_state_settings(struct ttt_store *store, int32_t root, struct ttt_settings settings,
                       struct ttt_report *report);

/* The values of SZ and KR. The second names the rules only if `with_rules` or if it must. */
struct ttt_rules_name ttt_size_value(struct ttt_settings settings);
struct ttt_rules_name ttt_words_value(struct ttt_settings settings, bool with_rules);

/* ---- Moves and set-ups ---- */

enum ttt_step_kind {
    TTT_DOES_MOVE,
    TTT_DOES_PASS,
    TTT_DOES_ODD, /* a move that is no point */
    TTT_DOES_PUT, /* set-up: fills a rectangle with the mark, which may be TTT_NONE */
    TTT_DOES_TURN /* set-up: gives the mark the move */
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
    const struct ttt_heading *heading;
    const struct ttt_node *own_move; /* until it has been taken */
    struct ttt_property property;
};

struct ttt_steps ttt_steps_of(const struct ttt_store *store, int32_t node);
bool ttt_take_step(struct ttt_steps *steps, struct ttt_step *step);

/* Finds a node's move, and says whether it has one. */
bool ttt_find_move(const struct ttt_store *store, int32_t node, struct ttt_step *move);

/* Takes "hh". */
bool ttt_take_point(struct ttt_cursor *in, struct ttt_point *point);

/* A point's row on a board of this height. It may be off the board. */
static inline int ttt_row_on(const struct ttt_heading *heading, struct ttt_point point, int height)
{
    return point.row + (heading->list_height ? height - heading->list_height : 0);
}

/* The cell of a move on the game's board, TTT_PASS, TTT_E_OFF_BOARD or TTT_E_SYNTAX. */
int ttt_cell_of_move(const struct ttt_heading *heading, struct ttt_step move, const ttt_game *game);

/* Appends a move at `point`, or a pass if that is NULL, after the sibling `after`. */
int ttt_add_move(struct ttt_store *store, int32_t parent, int32_t after, int mark,
                 const struct ttt_point *point, struct ttt_place place, struct ttt_report *report);

/* Writes AB and AW for a board's `marks`, and PL for `turn`. */
int ttt_state_setup(struct ttt_store *store, int32_t node, const uint8_t *marks,
                    struct ttt_settings board, int turn, struct ttt_report *report);

/* How long the move in a node took, or 0 if that is not known. */
int ttt_move_milliseconds(const struct ttt_store *store, int32_t node);

/* ---- The result ---- */

/* TTT_END_NONE, or what ttt_game_end takes. A result that gives no reason is TTT_END_AGREED. */
struct ttt_result {
    uint8_t winner, ending;
};

/* SGF's notation for a result, or "". */
const char *ttt_result_text(struct ttt_result result);

/* What is stated for the line that ends at `leaf`. A result holds for the main line below it. */
struct ttt_result ttt_stated_result(const struct ttt_store *store, int32_t leaf);

/* ---- Any value ---- */

/* Brings the heading up to date with a value that `node` has gained, and remarks if it is odd. */
void ttt_note_value(struct ttt_store *store, int32_t node, const char *key, struct ttt_cursor value,
                    struct ttt_report *report);

#endif
