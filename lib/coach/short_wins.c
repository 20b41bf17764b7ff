#include "short_wins.h"

#include <stdlib.h>

#include "../engine/backends/endings.h"

enum {
    FEW_MOVES = 32,         /* so many are all tried as a fork */
    FEW_UNRATED_MOVES = 81, /* or so many, in a game whose threats have no names */
};

static struct ttt_ranked_move short_win(ttt_game *game, int plies, int hint);

/* In how many plies the side that has just moved wins, if that is within `plies`; else -1. */
static int plies_until_win(ttt_game *game, int winner, int plies, struct ttt_ranked_move *line)
{
    if (game->state != TTT_OK || plies == 0)
        return game->winner == winner ? 0 : -1;
    int longest = 0, hint = TTT_NO_CELL;
    for (int reply = 0; reply < ttt_board_cells(&game->position.board) && longest >= 0; reply++) {
        if (ttt_game_move(game, reply) != TTT_OK)
            continue;
        int length = game->winner == winner ? 1 : -1;
        if (game->state == TTT_OK && plies > 1) {
            struct ttt_ranked_move win = short_win(game, plies - 1, hint);
            length = win.plies > 0 ? 1 + win.plies : -1;
            /* The reply that needs another win than the last is the one that blocked it. */
            if (length > 0 && (line->length == 1 || reply == hint)) {
                line->variation[1] = (int16_t)reply;
                line->variation[2] = win.variation[0];
                line->length = 3;
            }
            hint = length > 0 && hint == TTT_NO_CELL ? win.variation[0] : hint;
        }
        longest = length < 0 || length > longest ? length : longest;
        ttt_game_undo(game);
    }
    return longest > 0 ? longest : -1;
}

/* Proves `cell`, if it is legal and wins within `plies`. */
static bool wins_by(ttt_game *game, int cell, int plies, struct ttt_ranked_move *win)
{
    int side = game->side;
    if (ttt_game_move(game, cell) != TTT_OK)
        return false;
    win->variation[0] = (int16_t)cell;
    win->length = 1;
    int more = plies_until_win(game, side, plies - 1, win);
    ttt_game_undo(game);
    if (more < 0)
        return false;
    ttt_ranked_prove(win, TTT_OUTCOME_WIN, 1 + more);
    win->min_plies = (int16_t)(more < TTT_AT_ONCE_PLIES ? win->plies : 1 + TTT_AT_ONCE_PLIES);
    return true;
}

/* Gives each cell that may begin a win within `plies` TTT_THREAT_FOUR or more. */
static void rate_short_attacks(const ttt_game *game, int plies, uint8_t *threats)
{
    int moves = plies > TTT_AT_ONCE_PLIES ? ttt_game_legal_moves(game, NULL, 0) : 0;
    if (moves <= FEW_MOVES || ttt_game_threats(game, game->side, threats, TTT_MAX_CELLS) < 0)
        memset(threats, moves <= FEW_UNRATED_MOVES ? TTT_THREAT_WIN : TTT_THREAT_NONE,
               TTT_MAX_CELLS);
}

/* A win of the side to move, by `hint` if that will do; it has no plies if there is none. */
static struct ttt_ranked_move short_win(ttt_game *game, int plies, int hint)
{
    struct ttt_ranked_move win = {0};
    if (wins_by(game, hint, plies, &win))
        return win;
    uint8_t threats[TTT_MAX_CELLS];
    rate_short_attacks(game, plies, threats);
    for (int cell = 0; cell < ttt_board_cells(&game->position.board); cell++)
        if (threats[cell] >= TTT_THREAT_FOUR && wins_by(game, cell, plies, &win))
            break;
    return win;
}

/* The move with its loss to a win of up to `plies`, or else with no plies. */
static struct ttt_ranked_move short_loss(ttt_game *game, int cell, int plies, int hint)
{
    struct ttt_ranked_move loss = ttt_ranked_guess(cell), win = {0};
    int opponent = ttt_opponent(game->side);
    ttt_game_move(game, cell);
    if (game->winner == opponent)
        ttt_ranked_prove(&loss, TTT_OUTCOME_LOSS, 1);
    if (game->state == TTT_OK)
        win = short_win(game, TTT_AT_ONCE_PLIES, hint);
    if (game->state == TTT_OK && win.plies == 0 && plies > TTT_AT_ONCE_PLIES)
        win = short_win(game, plies, hint);
    ttt_game_undo(game);
    if (win.plies > 0)
        loss = ttt_ranked_after(cell, &win);
    /* Only a win in one move was looked for first, so a last reply leaves some doubt. */
    loss.min_plies = (int16_t)(loss.plies % 2 && loss.plies > 1 ? loss.plies - 1 : loss.plies);
    return loss;
}

static int reply_in(const struct ttt_ranked_move *move)
{
    return move->length > 1 ? move->variation[1] : TTT_NO_CELL;
}

bool ttt_move_is_forced(ttt_game *game, int cell)
{
    int hint = cell;
    for (int other = 0; other <= ttt_board_cells(&game->position.board); other++) {
        int move = other < ttt_board_cells(&game->position.board) ? other : TTT_PASS;
        if (move == cell || ttt_game_move_error(game, move) != TTT_OK)
            continue;
        struct ttt_ranked_move loss = short_loss(game, move, TTT_AT_ONCE_PLIES, hint);
        if (loss.plies == 0)
            return false;
        hint = reply_in(&loss);
    }
    return true;
}

void ttt_prove_short_ending(ttt_game *game, struct ttt_ranked_move *move)
{
    int cell = move->variation[0];
    struct ttt_ranked_move known = *move;
    if (ttt_prove_ending(game, &known)) {
        *move = move->plies == known.plies && move->outcome == known.outcome ? *move : known;
        return;
    }
    if (move->outcome == TTT_OUTCOME_DRAW)
        return;
    if (move->outcome == TTT_OUTCOME_LOSS || !wins_by(game, cell, TTT_FORK_PLIES, &known))
        known = short_loss(game, cell, TTT_FORK_PLIES, reply_in(move));
    if (known.plies > 0 && (!move->outcome || known.plies < move->plies || move->length == 1))
        *move = known;
}

static bool are_in_line(const struct ttt_position *position, int one, int other)
{
    int width = position->board.width;
    int across = abs(one % width - other % width), down = abs(one / width - other / width);
    return (across == 0 || down == 0 || across == down) && across <= position->k &&
           down <= position->k;
}

/* Gives the moves that may put off a loss TTT_THREAT_FOUR or more: blocks, and one's own fours. */
static void rate_defences(const ttt_game *game, const struct ttt_ranked_move *loss,
                          uint8_t *threats)
{
    bool has_threats = ttt_game_threats(game, game->side, threats, TTT_MAX_CELLS) >= 0;
    bool tries_all = !has_threats || loss->plies <= 1 + TTT_AT_ONCE_PLIES ||
                     ttt_game_legal_moves(game, NULL, 0) <= FEW_MOVES;
    for (int cell = 0; cell < ttt_board_cells(&game->position.board); cell++)
        if (tries_all || are_in_line(&game->position, cell, reply_in(loss)))
            threats[cell] = TTT_THREAT_FOUR;
}

struct ttt_ranked_move ttt_best_in_short(ttt_game *game, struct ttt_ranked_move best)
{
    struct ttt_ranked_move win = short_win(game, TTT_AT_ONCE_PLIES, best.variation[0]);
    if (win.plies > 0 && (best.outcome != TTT_OUTCOME_WIN || win.plies < best.plies))
        return win;
    ttt_prove_short_ending(game, &best);
    if (best.outcome != TTT_OUTCOME_LOSS || best.plies > 1 + TTT_FORK_PLIES)
        return best;

    uint8_t threats[TTT_MAX_CELLS];
    rate_defences(game, &best, threats);
    int cells = ttt_board_cells(&game->position.board), first = best.variation[best.length > 1];
    for (int i = 0; i < cells; i++) {
        int cell = (first + i) % cells;
        if (threats[cell] < TTT_THREAT_FOUR || ttt_game_move_error(game, cell) != TTT_OK)
            continue;
        struct ttt_ranked_move other = short_loss(game, cell, TTT_FORK_PLIES, reply_in(&best));
        if (other.plies == 0)
            return other;
        best = other.plies > best.plies ? other : best;
    }
    return best;
}
