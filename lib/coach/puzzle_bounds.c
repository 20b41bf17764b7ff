/* Counting rules some puzzles out on any board. On a small one, every position is tried. */
#include "../base/alloc.h"
#include "puzzle.h"

enum {
    MOST_TRIED_CELLS = 12,
    WON_NOW = 64,       /* the value of a game that is won; each ply before takes 1 off */
    VALUE_OFFSET = 128, /* keeps stored values from 0, which marks one not yet known */
};

/* Its positions on 3x3 are too many to try each time. A test checks this against them all. */
static bool vanishing_has(int plies, int difficulty)
{
    if (difficulty == TTT_DIFFICULTY_HARD)
        return plies == 1 || plies == 7 || (plies >= 11 && plies <= 15);
    return plies <= (difficulty == TTT_DIFFICULTY_EASY ? 15 : 17);
}

static bool passes_counting(const struct ttt_position *variant, int plies, int difficulty)
{
    const struct ttt_board *board = &variant->board;
    int cells = ttt_board_cells(board), rules = variant->rules, k = variant->k;

    /* The move that ends the game is the winner's, except under these rules. */
    bool may_be_even = rules & (TTT_RULE_MISERE | TTT_RULE_LAST_REPLY | TTT_RULE_MOST_BOARDS);
    if (plies % 2 ? rules & TTT_RULE_MISERE : !may_be_even)
        return false;
    if (k == 1 || (k > board->width && k > board->height))
        return false;
    if (rules & TTT_RULE_VANISHING)
        return k != 3 || cells != 9 || board->width != 3 || vanishing_has(plies, difficulty);
    return plies <= cells;
}

struct puzzle_census {
    ttt_game *game;
    int plies, difficulty;
    int weights[MOST_TRIED_CELLS]; /* of the cells in a position's number, in base three */
    uint8_t *values;               /* by that number */
    bool found;
};

/* The value for the side to move, by minimax. It is meaningless once a puzzle has been found. */
static int take_census(struct puzzle_census *census, int number)
{
    ttt_game *game = census->game;
    if (census->values[number])
        return census->values[number] - VALUE_OFFSET;
    int side = game->side, best = -WON_NOW, key = 0, keys = 0;
    for (int cell = 0; cell < ttt_board_cells(&game->position.board) && !census->found; cell++) {
        if (ttt_game_move(game, cell) != TTT_OK)
            continue;
        int value = game->winner == TTT_NONE ? 0 : game->winner == side ? WON_NOW : -WON_NOW;
        if (game->state == TTT_OK)
            value = -take_census(census, number + side * census->weights[cell]);
        ttt_game_undo(game);
        value -= (value > 0) - (value < 0);
        keys = value > best ? 1 : keys + (value == best);
        key = value > best ? cell : key;
        best = value > best ? value : best;
    }
    if (!census->found && keys == 1 && best == WON_NOW - census->plies)
        census->found = ttt_puzzle_fits(game, key, census->difficulty);
    census->values[number] = (uint8_t)(best + VALUE_OFFSET);
    return best;
}

int ttt_puzzle_request_error(const ttt_game *settings, int plies, int difficulty)
{
    const struct ttt_position *variant = &settings->position;
    int cells = ttt_board_cells(&variant->board), positions = 1;
    if (!passes_counting(variant, plies, difficulty))
        return TTT_E_UNSUPPORTED;
    /* Under these two rules, the marks alone do not make a position. */
    if (cells > MOST_TRIED_CELLS || (variant->rules & (TTT_RULE_VANISHING | TTT_RULE_RENJU)))
        return TTT_OK;

    struct ttt_game_room room;
    struct puzzle_census census = {ttt_game_clone_in(&room, settings), plies,
                                   .difficulty = difficulty};
    for (int cell = 0; cell < cells; cell++, positions *= 3)
        census.weights[cell] = positions;
    census.values = TTT_CALLOC((size_t)positions, sizeof *census.values);
    if (!census.values)
        return TTT_E_MEMORY;
    ttt_game_start(census.game, TTT_X);
    take_census(&census, 0);
    TTT_FREE(census.values);
    return census.found ? TTT_OK : TTT_E_UNSUPPORTED;
}
