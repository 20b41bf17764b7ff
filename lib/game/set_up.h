/* All that ttt_game_start_with takes, and the words in which texts state the variants' part. */
#ifndef TTT_GAME_SET_UP_H
#define TTT_GAME_SET_UP_H

#include "../base/text.h"
#include "../rules/ultimate.h"
#include "game.h"

/* All zero, but for the turn and TTT_ANY_BOARD, is an empty board. */
struct ttt_set_up {
    uint8_t marks[TTT_MAX_CELLS], ages[TTT_MAX_CELLS];
    int turn, board;
};

/* The position as it stands. */
void ttt_set_up_of(struct ttt_set_up *set_up, const ttt_game *game);

/* The position before the first move. Returns false for an empty board that X opens anywhere. */
bool ttt_first_set_up_of(struct ttt_set_up *set_up, const ttt_game *game);

static inline int ttt_start_set_up(ttt_game *game, const struct ttt_set_up *set_up)
{
    size_t cells = (size_t)ttt_board_cells(&game->position.board);
    return ttt_game_start_with(game, set_up->marks, set_up->ages, cells, set_up->turn,
                               set_up->board);
}

/* Writes " ages=32211", with a digit for each mark, or " board=5", from 1; or else nothing. */
void ttt_write_set_up_words(struct ttt_text *text, const struct ttt_set_up *set_up);

/* Reads such digits. False unless each mark gets an age that no other of its side has. */
bool ttt_read_ages(struct ttt_set_up *set_up, const char *digits, size_t length);

#endif
