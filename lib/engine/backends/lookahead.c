/*
 * On level/10 of its moves it wins if it can, and otherwise avoids a move that loses at once or to
 * the reply. The others are random.
 */
#include "lookahead.h"

#include "../../base/marks.h"

static bool can_win_at_once(ttt_game *game)
{
    int side = game->side;
    bool wins = false;
    for (int cell = 0; cell < ttt_board_cells(&game->position.board) && !wins; cell++) {
        if (ttt_game_move(game, cell) == TTT_OK) {
            wins = game->winner == side;
            ttt_game_undo(game);
        }
    }
    return wins;
}

/* Of the move just played: 3 if it wins, 0 if it loses, 1 if the reply can win, and otherwise 2. */
static int rating_of_last_move(ttt_game *game, int mover)
{
    if (game->winner != TTT_NONE)
        return game->winner == mover ? 3 : 0;
    return can_win_at_once(game) ? 1 : 2;
}

static int lookahead_choose(const ttt_game *game, int level, const struct ttt_move_set *only,
                            struct ttt_random *random)
{
    struct ttt_game_room room;
    ttt_game *trial = ttt_game_clone_in(&room, game);
    bool looks = ttt_random_below(random, TTT_LEVEL_HARD) < level;
    int best = TTT_PASS, best_rating = 0, equals = 0;
    for (int cell = 0; cell < ttt_board_cells(&game->position.board); cell++) {
        if (!ttt_move_set_holds(only, cell) || ttt_game_move(trial, cell) != TTT_OK)
            continue;
        int rating = looks ? rating_of_last_move(trial, game->side) : 0;
        ttt_game_undo(trial);
        if (rating > best_rating) {
            best_rating = rating;
            equals = 0;
        }
        if (rating == best_rating && ttt_random_below(random, ++equals) == 0)
            best = cell;
    }
    return best;
}

static bool lookahead_supports(const struct ttt_position *variant)
{
    (void)variant;
    return true;
}

const struct ttt_heuristic_backend ttt_lookahead = {
    .supports = lookahead_supports,
    .choose = lookahead_choose,
};
