/*
 * The sets know nothing of the moves so far. Under vanishing those can spoil a win by a third
 * repetition, so once a position has come twice, each win is played out to be sure.
 */
#include "variants3x3.h"

#include "variants3x3_index.h"
#include "variants3x3_sets.h"

enum {
    NEVER_WINS = 2 * TTT_TABLE_PLIES,
    CHECKING_NODES = 2000,
};

/* The plies in which the side to move loses, or NEVER_WINS. */
static int stored_loss(const ttt_game *game)
{
    struct ttt_3x3_index index = ttt_3x3_index_of(game);
    int bit = variant_group_starts[index.group] + index.number, word = bit / 64;
    uint64_t up_to_bit = variant_losses[word] << (63 - bit % 64);
    if (!(up_to_bit >> 63))
        return NEVER_WINS;
    int loss = variant_losses_before[bit / TTT_INDEX_BLOCK] + ttt_bit_count(up_to_bit) - 1;
    while (word % (TTT_INDEX_BLOCK / 64) > 0)
        loss += ttt_bit_count(variant_losses[--word]);
    int moves = (int)(variant_loss_moves[loss / 16] >> 4 * (loss % 16) & 15);
    return 2 * moves + (index.group == TTT_MISERE_GROUP);
}

/* The plies that `winner` needs by the sets, or at least NEVER_WINS. */
static int stored_win(ttt_game *game, int winner)
{
    if (game->state != TTT_OK)
        return game->winner == winner ? 0 : NEVER_WINS;
    if (game->side != winner)
        return stored_loss(game);
    int least = NEVER_WINS;
    for (int cell = 0; cell < 9; cell++) {
        if (ttt_game_move(game, cell) == TTT_OK) {
            int plies = 1 + stored_win(game, winner);
            least = plies < least ? plies : least;
            ttt_game_undo(game);
        }
    }
    return least;
}

static bool has_repeated(const ttt_game *game)
{
    const uint16_t *history = game->history;
    for (int end = game->plies; end > 0 && game->position.rules == TTT_RULE_VANISHING; end--)
        for (int earlier = end - 2; earlier >= 0; earlier -= 2)
            if (memcmp(history + earlier - 6, history + end - 6, 6 * sizeof *history) == 0)
                return true;
    return false;
}

/* False also if `*nodes` run out. */
static bool really_wins(ttt_game *game, int winner, int plies, int *nodes)
{
    if (stored_win(game, winner) > plies || --*nodes < 0)
        return false;
    if (game->state != TTT_OK)
        return true;
    bool attacks = game->side == winner, wins = !attacks;
    for (int cell = 0; cell < 9 && wins != attacks; cell++) {
        if (ttt_game_move(game, cell) == TTT_OK) {
            wins = really_wins(game, winner, plies - 1, nodes);
            ttt_game_undo(game);
        }
    }
    return wins;
}

/* Where the moves so far spoil a win and no way round is found, the outcome stays unknown. */
static struct ttt_ranked_move rate_last_move(ttt_game *game, int mover, bool checks)
{
    struct ttt_ranked_move move = ttt_ranked_guess(game->history[game->plies - 1]);
    int winner = stored_win(game, mover) < NEVER_WINS ? mover : ttt_opponent(mover);
    int plies = stored_win(game, winner), nodes = CHECKING_NODES;
    if (plies >= NEVER_WINS || game->plies + plies > TTT_MAX_HISTORY) {
        ttt_ranked_prove(&move, TTT_OUTCOME_DRAW, 0);
        return move;
    }
    move.score = (int16_t)(TTT_SCORE_EVEN + (winner == mover ? 1 : -1));
    for (; !move.outcome && nodes > 0 && plies < TTT_TABLE_PLIES; plies += 2) {
        move.min_plies = (int16_t)(plies + 1);
        if (!checks || really_wins(game, winner, plies, &nodes))
            ttt_ranked_prove(&move, winner == mover ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS,
                             plies + 1);
    }
    return move;
}

/*
 * The best move of `only`, for one who takes what lies past `horizon` plies for a draw. Without
 * `random`, the first of equals.
 */
static struct ttt_ranked_move best_in_sight(ttt_game *game, const struct ttt_move_set *only,
                                            int horizon, struct ttt_random *random, bool checks)
{
    struct ttt_ranked_move best = {0};
    for (int cell = 0, mover = game->side, most = INT_MIN, equals = 0; cell < 9; cell++) {
        if (!ttt_move_set_holds(only, cell) || ttt_game_move(game, cell) != TTT_OK)
            continue;
        struct ttt_ranked_move move = rate_last_move(game, mover, checks);
        ttt_game_undo(game);
        int merit = move.plies > horizon ? TTT_SCORE_EVEN : ttt_ranked_merit(&move);
        equals = merit > most ? 1 : equals + (merit == most);
        if (merit > most || (merit == most && random && ttt_random_below(random, equals) == 0)) {
            best = move;
            most = merit;
        }
    }
    return best;
}

/* The line runs to the end of a decided game, and otherwise to the reply. */
static struct ttt_ranked_move variants3x3_look_up(const ttt_game *from, int cell)
{
    struct ttt_game_room room;
    ttt_game *game = ttt_game_clone_in(&room, from);
    const struct ttt_move_set all = {.is_in_force = false};
    bool checks = has_repeated(game);
    if (cell == TTT_NO_CELL)
        cell = best_in_sight(game, &all, NEVER_WINS, NULL, checks).variation[0];
    ttt_game_move(game, cell);
    struct ttt_ranked_move move = rate_last_move(game, from->side, checks);
    while (game->state == TTT_OK && (move.length < move.plies || move.length < 2)) {
        struct ttt_ranked_move next = best_in_sight(game, &all, NEVER_WINS, NULL, checks);
        if (move.plies > 0 && next.plies != move.plies - move.length)
            break; /* its check ran out of nodes */
        ttt_game_move(game, next.variation[0]);
        move.variation[move.length++] = next.variation[0];
    }
    return move;
}

static void variants3x3_rank(const ttt_game *game, const struct ttt_move_set *only,
                             struct ttt_ranking *ranking)
{
    for (int cell = 0; cell < 9; cell++) {
        if (ttt_move_set_holds(only, cell) && ttt_game_move_error(game, cell) == TTT_OK) {
            struct ttt_ranked_move move = variants3x3_look_up(game, cell);
            ttt_ranking_insert(ranking, &move);
        }
    }
}

/* It looks ahead one move of each side after another, for as long as its luck holds. */
static int variants3x3_choose(const ttt_game *game, int level, const struct ttt_move_set *only,
                              struct ttt_random *random)
{
    static const uint8_t further_percents[TTT_LEVEL_BEST + 1] = {
        0, 0, 0, 0, 0, 0, 0, 0, 8, 29, 44, 56, 66, 75, 81, 86, 90, 93, 95, 98, 100};
    int horizon = 0, percent = 27 * level / 2;
    for (; horizon < TTT_TABLE_PLIES && ttt_random_below(random, 100) < percent; horizon += 2)
        percent = further_percents[level];
    struct ttt_game_room room;
    return best_in_sight(ttt_game_clone_in(&room, game), only, horizon, random, has_repeated(game))
        .variation[0];
}

static bool variants3x3_supports(const struct ttt_position *variant)
{
    return variant->board.width == 3 && variant->board.height == 3 && variant->k == 3 &&
           (variant->rules == TTT_RULE_MISERE || variant->rules == TTT_RULE_VANISHING);
}

const struct ttt_table_backend ttt_variants3x3 = {
    .supports = variants3x3_supports,
    .choose = variants3x3_choose,
    .look_up = variants3x3_look_up,
    .rank = variants3x3_rank,
};
