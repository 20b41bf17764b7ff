/*
 * Misere and vanishing as the searches see them. A window is k cells in a row, and each side's
 * marks in each window are counted as they come and go.
 *
 * A position that the game has had twice is a draw when it comes again. Repeating one within the
 * search is not looked for: a quickest win never does, so no result depends on the way to it.
 */
#ifndef TTT_ENGINE_VARIANTS_POSITION_H
#define TTT_ENGINE_VARIANTS_POSITION_H

#include "../../backend.h"

enum {
    TTT_VARIANT_PLAYING = -1, /* in place of a winner */
};

struct ttt_variant_position {
    int width, height, k, rules;
    int side;
    int plies_left; /* before the game is drawn, whatever is played */
    int balance;    /* what X's windows are worth, less O's */
    uint64_t marks_key, game_key;

    uint8_t marks[TTT_MAX_CELLS];
    uint8_t counts[4 * TTT_MAX_CELLS][2]; /* by direction and first cell, then by side */
    uint8_t first_window[TTT_MAX_CELLS][4], last_window[TTT_MAX_CELLS][4]; /* as steps back, +1 */
    int steps[4];

    /* As the game's history, with the moves before it that tell of the set-up. */
    int count;
    uint16_t moves[2 * TTT_MAX_SIDE + TTT_MAX_HISTORY];
    int repeated_count;
    uint64_t repeated[TTT_MAX_HISTORY / 2 + 1];
};

struct ttt_variant_move {
    int16_t cell, gain;
};

bool ttt_variant_supports(const struct ttt_position *variant);

void ttt_variant_load(struct ttt_variant_position *position, const ttt_game *game);

/* Plays a legal move. Returns the winner, TTT_NONE for a draw, or TTT_VARIANT_PLAYING. */
int ttt_variant_play(struct ttt_variant_position *position, int cell);
void ttt_variant_undo(struct ttt_variant_position *position);

/* A hash of all that the result depends on, but the plies left. */
uint64_t ttt_variant_key(const struct ttt_variant_position *position);

/* An estimate for the side to move. */
int ttt_variant_value(const struct ttt_variant_position *position);

/* Lists the legal moves in the order of their cells, with how good each looks. */
int ttt_variant_moves(const struct ttt_variant_position *position, struct ttt_variant_move *moves);

/* Brings the move with the most gain from `place` on to that place, and returns its cell. */
int ttt_variant_next_move(struct ttt_variant_move *moves, int place, int count);

#endif
