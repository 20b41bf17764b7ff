/* A person tries the most forcing moves first. Those that rival the key are its decoys. */
#include "puzzle.h"

/* How much a move draws the eye. */
enum move_appeal {
    APPEAL_NONE, /* it is illegal, or loses at once or to the reply */
    APPEAL_QUIET,
    APPEAL_THREE,
    APPEAL_FORCING, /* it leaves one reply at most */
};

/* By the key's appeal. */
static const struct {
    int medium, hard;
} least_decoys[] = {[APPEAL_QUIET] = {0, 5}, [APPEAL_THREE] = {4, 8}, [APPEAL_FORCING] = {3, 6}};

/* Under last reply, a person counts a line as a win. */
static bool seems_won_by(const ttt_game *game, int side)
{
    return game->winner == side || (side == TTT_X && ttt_game_reply_is_due(game));
}

static bool is_safe_move(ttt_game *game, int cell)
{
    int opponent = ttt_opponent(game->side), cells = ttt_board_cells(&game->position.board);
    if (ttt_game_move(game, cell) != TTT_OK)
        return false;
    bool loses = game->winner == opponent;
    for (int reply = 0; reply < cells && !loses; reply++) {
        if (ttt_game_move(game, reply) == TTT_OK) {
            loses = seems_won_by(game, opponent);
            ttt_game_undo(game);
        }
    }
    ttt_game_undo(game);
    return !loses;
}

static bool leaves_one_reply(ttt_game *game, int cell)
{
    int replies = 0, cells = ttt_board_cells(&game->position.board);
    ttt_game_move(game, cell);
    for (int reply = 0; reply < cells && replies < 2; reply++)
        replies += is_safe_move(game, reply);
    ttt_game_undo(game);
    return replies < 2;
}

/* `threats` is NULL in a game that has no names for them. */
static enum move_appeal appeal_of_move(ttt_game *game, const uint8_t *threats, int cell)
{
    if (!is_safe_move(game, cell))
        return APPEAL_NONE;
    if (threats ? threats[cell] >= TTT_THREAT_FOUR : leaves_one_reply(game, cell))
        return APPEAL_FORCING;
    return threats && threats[cell] != TTT_THREAT_NONE ? APPEAL_THREE : APPEAL_QUIET;
}

int ttt_rate_puzzle(const ttt_game *game, int key)
{
    struct ttt_game_room room;
    ttt_game *trial = ttt_game_clone_in(&room, game);
    uint8_t list[TTT_MAX_CELLS];
    const uint8_t *threats =
        ttt_game_threats(game, game->side, list, sizeof list) > 0 ? list : NULL;
    enum move_appeal own = appeal_of_move(trial, threats, key);
    int alternatives = 0, decoys = 0;
    for (int cell = 0; cell < ttt_board_cells(&game->position.board); cell++) {
        enum move_appeal other = cell == key ? APPEAL_NONE : appeal_of_move(trial, threats, cell);
        alternatives += other > APPEAL_NONE;
        /* The variants have few moves, and fewer that force, so one of those counts twice. */
        decoys += (other >= own) + (other == APPEAL_FORCING && !threats);
    }
    if (alternatives == 0)
        return TTT_DIFFICULTY_ANY;
    return TTT_DIFFICULTY_EASY + (decoys >= least_decoys[own].medium) +
           (decoys >= least_decoys[own].hard);
}
