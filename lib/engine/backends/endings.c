#include "endings.h"

#include "../../base/marks.h"

static int outcome_for(const ttt_game *finished, int side)
{
    return TTT_OUTCOME_DRAW + (finished->winner == side) - (finished->winner == ttt_opponent(side));
}

/* For the side to move, whose move is the last. */
static int outcome_of_last_move(ttt_game *game)
{
    int side = game->side, best = TTT_OUTCOME_LOSS;
    for (int cell = 0; cell < ttt_board_cells(&game->position.board); cell++) {
        if (ttt_game_move(game, cell) != TTT_OK)
            continue;
        best = outcome_for(game, side) > best ? outcome_for(game, side) : best;
        ttt_game_undo(game);
    }
    return best;
}

bool ttt_prove_ending(const ttt_game *game, struct ttt_ranked_move *move)
{
    struct ttt_game_room room;
    ttt_game *after = ttt_game_clone_in(&room, game);
    int cell = move->variation[0];
    ttt_game_move(after, cell);
    bool finished = after->state == TTT_E_FINISHED;
    if (!finished && !ttt_next_move_is_last(after))
        return false;
    *move = ttt_ranked_guess(cell);
    if (finished)
        ttt_ranked_prove(move, outcome_for(after, game->side), 1);
    else
        ttt_ranked_prove(move, ttt_outcome_reversed(outcome_of_last_move(after)), 2);
    move->min_plies = move->plies;
    move->settled = true;
    return true;
}
