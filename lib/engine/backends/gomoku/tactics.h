/* What a position's threats settle without a search: short wins, and the only defences. */
#ifndef TTT_ENGINE_GOMOKU_TACTICS_H
#define TTT_ENGINE_GOMOKU_TACTICS_H

#include "fouls.h"

enum {
    TTT_BLOCKS_MAX = 3, /* under caro: the gap and both ends */
    TTT_MOVE_ROOM = TTT_MAX_CELLS + 4
};

static inline bool ttt_gomoku_can_foul(const struct ttt_gomoku_position *pos, int side)
{
    return side == 0 && (pos->patterns->rules & TTT_RULE_RENJU);
}

/* Whether a five by `side` leaves the opponent a last reply. The game must not be at that reply. */
static inline bool ttt_gomoku_gets_reply(const struct ttt_gomoku_position *pos, int side)
{
    return side == 0 && (pos->patterns->rules & TTT_RULE_LAST_REPLY);
}

/* Whether a five at `point`, by the side to move, only draws, because the reply makes one too. */
static inline bool ttt_five_is_answered(const struct ttt_gomoku_position *pos, int point)
{
    return ttt_gomoku_gets_reply(pos, pos->side) &&
           ttt_gomoku_count(pos, 1, TTT_MAKES_FIVE) > (pos->threats[1][point] == TTT_MAKES_FIVE);
}

/* Whether `side`, to move or not, may play an empty point. */
static inline bool ttt_gomoku_allows(struct ttt_gomoku_position *pos, int side, int point)
{
    return !ttt_gomoku_can_foul(pos, side) || pos->threats[0][point] == TTT_MAKES_NOTHING ||
           !ttt_gomoku_is_foul(pos, point);
}

static inline bool ttt_facing_four(const struct ttt_gomoku_position *pos)
{
    return ttt_gomoku_has(pos, !pos->side, TTT_MAKES_FIVE);
}

static inline bool ttt_facing_three(const struct ttt_gomoku_position *pos)
{
    return ttt_gomoku_has(pos, !pos->side, TTT_MAKES_OPEN_FOUR);
}

/* In how many plies the side to move plainly wins, or 0. `point`, unless NULL, gets the move. */
int ttt_quick_win(struct ttt_gomoku_position *pos, int *point);

/* Facing a four: lists the legal moves that stop it, or that stop one of several with a four under
 * last reply, and returns how many. */
int ttt_list_blocks(struct ttt_gomoku_position *pos, int16_t points[TTT_BLOCKS_MAX]);

/*
 * Facing a three: lists the moves that can spoil it, the fours that put it off, and the threes that
 * would earn a last reply. Some may be fouls. It returns how many, or -1 if the three is harmless
 * because its extensions are fouls.
 */
int ttt_list_defences(struct ttt_gomoku_position *pos, int16_t points[TTT_MOVE_ROOM]);

#endif
