/* Inside a game. Other parts of the library may read it; only game.c writes it. */
#ifndef TTT_GAME_H
#define TTT_GAME_H

#include "../base/nine.h"
#include "../rules/moves.h"

struct ttt_game {
    struct ttt_position position; /* its blocks begin an allocation that holds the history too */
    uint16_t *history;
    int plies;
    int empty_cells;
    int side;         /* to move, or who would be if the game went on */
    int state;        /* TTT_OK in play, else TTT_E_NOT_STARTED or TTT_E_FINISHED */
    int winner;       /* TTT_NONE until there is one */
    int ending;       /* TTT_END_* */
    int x_line_since; /* under last reply, the plies played when X got a line; else INT_MAX */
};

/* Whether an ending is one that ttt_game_end gives, rather than the board. */
static inline bool ttt_ending_is_declared(int ending)
{
    return ending >= TTT_END_RESIGNED && ending <= TTT_END_AGREED;
}

/* Whether X has a line and O's one more move is still to come. */
static inline bool ttt_game_reply_is_due(const ttt_game *game)
{
    return game->plies == game->x_line_since;
}

/* Whether the moves and lines are those of tic-tac-toe, where exact and caro make no difference. */
static inline bool ttt_game_is_three_by_three(const ttt_game *game)
{
    const struct ttt_position *position = &game->position;
    return position->board.width == 3 && position->board.height == 3 && position->k == 3 &&
           !ttt_rules_restrict(position->rules, game->side);
}

/* The stones of `side` on a 3x3 board, as the set that ttt_strategy_* take. */
static inline int ttt_game_nine(const ttt_game *game, int side)
{
    return (int)game->position.board.blocks->plane[side - TTT_X];
}

static inline int ttt_game_empty_nine(const ttt_game *game)
{
    return TTT_NINE_ALL ^ ttt_game_nine(game, TTT_X) ^ ttt_game_nine(game, TTT_O);
}

#endif
