#include "table3x3.h"

#include "../../base/bits.h"

static uint32_t table3x3_key_of(const ttt_game *game)
{
    return ttt_table3x3_key(ttt_game_nine(game, game->side),
                            ttt_game_nine(game, ttt_opponent(game->side)));
}

struct ttt_ranked_move ttt_table3x3_look_up(uint32_t key, int cell)
{
    int mine = key & TTT_NINE_ALL, theirs = (int)(key >> 9);
    if (cell == TTT_NO_CELL)
        cell = ttt_lowest_bit((uint64_t)ttt_strategy_best_moves(mine, theirs));
    int outcome = ttt_outcome_reversed(ttt_strategy_outcome(theirs, mine | 1 << cell));
    struct ttt_ranked_move move = {0};
    for (int best = 1 << cell; best != 0; best = ttt_strategy_best_moves(mine, theirs)) {
        int next = ttt_lowest_bit((uint64_t)best), mover = mine | 1 << next;
        move.variation[move.length++] = (int16_t)next;
        mine = theirs;
        theirs = mover;
    }
    ttt_ranked_prove(&move, outcome, move.length);
    move.min_plies = move.plies;
    return move;
}

static struct ttt_ranked_move table3x3_look_up(const ttt_game *game, int cell)
{
    return ttt_table3x3_look_up(table3x3_key_of(game), cell);
}

/* The table's best moves go in first, and so stay ahead of their equals. */
static void table3x3_rank(const ttt_game *game, const struct ttt_move_set *only,
                          struct ttt_ranking *ranking)
{
    int mine = ttt_game_nine(game, game->side);
    int theirs = ttt_game_nine(game, ttt_opponent(game->side));
    int best = ttt_strategy_best_moves(mine, theirs);
    for (int i = 0; i < 2 * 9; i++) {
        int cell = i % 9, set = i < 9 ? best : ~(mine | theirs | best);
        if ((set >> cell & 1) && ttt_move_set_holds(only, cell)) {
            struct ttt_ranked_move move = table3x3_look_up(game, cell);
            ttt_ranking_insert(ranking, &move);
        }
    }
}

static int table3x3_choose_among(const ttt_game *game, int level, const struct ttt_move_set *only,
                                 struct ttt_random *random)
{
    uint32_t key = table3x3_key_of(game);
    int cell = ttt_table3x3_choose(key & TTT_NINE_ALL, (int)(key >> 9), level, random);
    if (ttt_move_set_holds(only, cell))
        return cell;
    int16_t rows[9 * (TTT_ROW_HEAD + 1)];
    struct ttt_ranking ranking = ttt_ranking_in(rows, sizeof rows / sizeof *rows, 9);
    table3x3_rank(game, only, &ranking);
    bool at_random = ttt_random_below(random, TTT_LEVEL_HARD) >= level;
    return *ttt_ranking_cell(&ranking, at_random ? ttt_random_below(random, ranking.count) : 0);
}

const struct ttt_table_backend ttt_table3x3 = {
    .supports = ttt_table3x3_supports,
    .choose = table3x3_choose_among,
    .look_up = table3x3_look_up,
    .rank = table3x3_rank,
};
