/*
 * A game that has nothing but a player is played at every level. This program replaces the lists of
 * backends with the least that a new game needs, and so is also the smallest example of a player.
 */
#include "../../lib/engine/backends/backends.h"
#include "../../lib/engine/backends/lookahead.h"
#include "../../lib/engine/search/root.h"
#include "helpers.h"

struct plain_player {
    struct ttt_game_room room;
    struct ttt_root root;
};

/* The value of playing the legal `cell`, by plain alpha-beta through the game's own moves. */
static int value_of_move(ttt_game *game, struct ttt_budget *budget, int cell, int depth, int alpha,
                         int beta)
{
    int mover = game->side, value = 0;
    ttt_game_move(game, cell);
    if (game->winner != TTT_NONE) {
        value = (game->winner == mover ? 1 : -1) * (TTT_VALUE_WIN - game->plies);
    } else if (game->state == TTT_OK && depth > 1 && !ttt_budget_spend(budget)) {
        value = beta;
        for (int reply = 0; reply < ttt_board_cells(&game->position.board) && value > alpha;
             reply++) {
            if (ttt_game_move_error(game, reply) != TTT_OK)
                continue;
            int after = -value_of_move(game, budget, reply, depth - 1, -value, -alpha);
            value = after < value ? after : value;
        }
    }
    ttt_game_undo(game);
    return value;
}

static int search_root_move(void *self, const struct ttt_root *root)
{
    struct plain_player *player = self;
    return value_of_move(&player->room.game, root->budget, root->moves[root->place].cell,
                         root->depth, root->alpha, root->beta);
}

static struct ttt_ranked_move describe_root_move(void *self, struct ttt_root_move move)
{
    struct ttt_ranked_move ranked = ttt_ranked_guess(move.cell);
    if (move.value != TTT_VALUE_UNRATED)
        ranked.score = (int16_t)ttt_score_of_value(move.value);
    (void)self;
    return ranked;
}

static bool plain_begin(struct ttt_player_query *query)
{
    struct plain_player *player = query->state.block;
    ck_assert_ptr_null(query->state.workspace);
    const ttt_game *game = ttt_game_clone_in(&player->room, query->game);
    player->root = (struct ttt_root){
        .player = player,
        .search = search_root_move,
        .describe = describe_root_move,
        .max_depth = game->empty_cells,
        .query = query,
        .budget = query->budget,
    };
    for (int cell = 0; cell < ttt_board_cells(&game->position.board); cell++)
        if (ttt_game_move_error(game, cell) == TTT_OK)
            ttt_root_add(&player->root, cell, ttt_random_below(query->random, 100));
    ttt_root_begin(&player->root);
    return true;
}

static bool plain_step(struct ttt_player_query *query)
{
    return ttt_root_step(&((struct plain_player *)query->state.block)->root);
}

static const struct ttt_level *plain_levels(const struct ttt_position *variant)
{
    static const struct ttt_level levels[TTT_PLAYER_LEVELS] = {
        {60, 2, 100, 3, 50}, {30, 2, 200, 3, 50}, {0, 2, 400, 3, 50},
        {0, 3, 800, 2, 20},  {0, 4, 1600, 2, 20}, {0, 5, 3200, 2, 20},
        {0, 6, 6400, 1, 0},  {0, 7, 12800, 1, 0}, {0, 8, 25600, 1, 0},
    };
    (void)variant;
    return levels;
}

const struct ttt_player_backend *ttt_find_player(const struct ttt_position *variant, int level,
                                                 bool every_move)
{
    static const struct ttt_player_backend plain = {
        .memory = {.bytes = sizeof(struct plain_player)},
        .levels = plain_levels,
        .begin = plain_begin,
        .step = plain_step,
    };
    (void)variant, (void)level, (void)every_move;
    return &plain;
}

const struct ttt_heuristic_backend *ttt_find_heuristic(const struct ttt_position *variant)
{
    (void)variant;
    return &ttt_lookahead;
}

const struct ttt_table_backend *ttt_find_table(const struct ttt_position *variant)
{
    (void)variant;
    return NULL;
}

const struct ttt_prover_backend *ttt_find_prover(const struct ttt_position *variant,
                                                 enum ttt_task task, int kind)
{
    (void)variant, (void)task, (void)kind;
    return NULL;
}

/* X wins it, but only by looking seven plies ahead. */
#define FOUR_BY_THREE ((struct settings){4, 3, 3, TTT_RULE_FREESTYLE})

static int wins_as_x(int level, int opponent, int games)
{
    ttt_engine *x = engine_with(level, 200000, 1), *o = engine_with(opponent, 200000, 2);
    ttt_game *game = game_after(FOUR_BY_THREE, "");
    int wins = 0;
    for (; games > 0; games--) {
        ttt_game_start(game, TTT_X);
        wins += play_out(game, x, o) == TTT_X;
    }
    ttt_game_destroy(game);
    ttt_engine_destroy(x);
    ttt_engine_destroy(o);
    return wins;
}

START_TEST(the_best_level_beats_every_level)
{
    ck_assert_int_eq(wins_as_x(TTT_LEVEL_BEST, _i, 2), 2);
}
END_TEST

START_TEST(higher_levels_win_more)
{
    int fewer = -1;
    for (int level = 0; level < TTT_LEVEL_BEST; level += 5) {
        int wins = wins_as_x(level, TTT_LEVEL_HARD, 200);
        ck_assert_int_gt(wins, fewer);
        fewer = wins;
    }
}
END_TEST

START_TEST(level_10_wins_and_blocks)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_HARD, 0, _i);
    ttt_game *game = game_after(FOUR_BY_THREE, "a1 d3 a2");
    ck_assert(is_among(game, ttt_engine_choose(engine, game), "a3"));
    ttt_game_move(game, ttt_game_parse_cell(game, "d2"));
    ck_assert(is_among(game, ttt_engine_choose(engine, game), "a3"));
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_OUTCOME), TTT_OUTCOME_WIN);
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

START_TEST(it_analyzes_and_judges_in_slices_but_proves_nothing)
{
    ttt_engine *engine = engine_with(TTT_LEVEL_BEST, 3000, 1);
    ttt_game *game = game_after(FOUR_BY_THREE, "");
    ck_assert_int_eq(ttt_engine_solve(engine, game), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_engine_check_puzzle(engine, game), TTT_E_UNSUPPORTED);
    ck_assert_int_eq(ttt_engine_analyze(engine, game, 3), 3);
    ck_assert(!ttt_engine_info(engine, 0, TTT_INFO_DONE));
    ttt_engine_set(engine, TTT_OPT_NODES, TTT_UNLIMITED);
    ck_assert_int_eq(ttt_engine_resume(engine), 3);
    ck_assert(ttt_engine_info(engine, 0, TTT_INFO_DONE));
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_SCORE), 1000);
    ck_assert_int_eq(ttt_engine_info(engine, 0, TTT_INFO_OUTCOME), TTT_OUTCOME_UNKNOWN);
    ttt_game_destroy(game);

    game = game_after(FOUR_BY_THREE, "a1 d3 a2 d2");
    ck_assert_int_eq(ttt_engine_judge(engine, game, ttt_game_parse_cell(game, "b3")),
                     TTT_VERDICT_BLUNDER);
    ttt_game_destroy(game);
    ttt_engine_destroy(engine);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("player alone");
    TCase *tests = tcase_create("levels");
    tcase_add_loop_test(tests, the_best_level_beats_every_level, 0, TTT_LEVEL_BEST + 1);
    tcase_add_test(tests, higher_levels_win_more);
    tcase_add_loop_test(tests, level_10_wins_and_blocks, 0, 5);
    tcase_add_test(tests, it_analyzes_and_judges_in_slices_but_proves_nothing);
    suite_add_tcase(suite, tests);
    return suite;
}
