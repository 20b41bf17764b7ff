/* Inside a game. Other parts of the library may read it; only game.c writes it. */
#ifndef TTT_GAME_H
#define TTT_GAME_H

#include "../base/nine.h"
#include "../rules/moves.h"

struct ttt_game {
    struct ttt_position position; /* its blocks begin the storage, which holds the next two also */
    uint32_t *lanes;   /* X's and then O's; NULL on three by three, and if the rules look back */
    uint16_t *history; /* before it stand as many moves as they do, which tell of the set-up */
    int plies;
    int empty_cells;
    int side;               /* to move, or who would be if the game went on */
    int state;              /* TTT_OK in play, else TTT_E_NOT_STARTED or TTT_E_FINISHED */
    int winner;             /* TTT_NONE until there is one */
    int ending;             /* TTT_END_* */
    int x_line_since;       /* under last reply, the plies played when X got a line; else INT_MAX */
    bool is_three_by_three; /* the moves and lines are those of tic-tac-toe */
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

/* The stones of `side` on a 3x3 board, as the set that ttt_strategy_* take. */
static inline int ttt_game_nine(const ttt_game *game, int side)
{
    return (int)game->position.board.blocks->plane[side - TTT_X];
}

static inline int ttt_game_empty_nine(const ttt_game *game)
{
    return TTT_NINE_ALL ^ ttt_game_nine(game, TTT_X) ^ ttt_game_nine(game, TTT_O);
}

/* The side that played move `ply`, from 0, or that would if play came so far. */
static inline int ttt_game_mover(const ttt_game *game, int ply)
{
    return (game->plies - ply) % 2 ? ttt_opponent(game->side) : game->side;
}

/* Whether `symmetry` leaves the position as it is, with its ages and the board to play in. */
bool ttt_game_is_symmetric(const ttt_game *game, int symmetry);

/* The longest history. A pass can come before each stone, and two more end the game. */
static inline size_t ttt_game_most_plies(const struct ttt_position *position)
{
    size_t cells = (size_t)ttt_board_cells(&position->board);
    if (position->rules & TTT_RULE_VANISHING)
        return TTT_MAX_HISTORY;
    return ttt_rules_allow_pass(position->rules) ? 2 * cells + 2 : cells;
}

/* How many bytes a game with these settings keeps outside its struct. */
size_t ttt_game_storage_bytes(const struct ttt_position *position);

/* Makes `to` a copy of `from` that lives in `storage`, which has the alignment of a block. */
void ttt_game_clone(ttt_game *to, const ttt_game *from, void *storage);

/* Room for any game. A board has fewer than six lanes for each cell of its longest side. */
struct ttt_game_room {
    struct ttt_game game;
    uint64_t storage[2 * TTT_MAX_BLOCKS + 6 * TTT_MAX_SIDE + TTT_MAX_HISTORY / 4 + 1];
};

/* A copy that needs no heap. It can be played on, but neither configured nor destroyed. */
static inline ttt_game *ttt_game_clone_in(struct ttt_game_room *room, const ttt_game *from)
{
    ttt_game_clone(&room->game, from, room->storage);
    return &room->game;
}

/* The same, but as it stood before its first move. */
ttt_game *ttt_game_start_in(struct ttt_game_room *room, const ttt_game *from);

#endif
