/* What sets the levels apart, beyond the heuristic's. From 11 to 19 the player is held back. */
#include <stdlib.h>

#include "search.h"

struct level_reach {
    int depth, nodes;
};

struct level {
    int lapses; /* of a hundred moves, so many are played by the rule of thumb */
    struct level_reach tuned, plain; /* a plain player needs more for the same strength */
    int choices;                     /* how many of the best moves it picks from */
    int margin;                      /* if they score within so much of the best */
};

/* tests/bench/ladder_bench measures the steps. */
static const struct level held_back[TTT_LEVEL_BEST - TTT_LEVEL_HARD - 1] = {
    /* lapses, a tuned player's depth and nodes, a plain one's, choices, margin */
    {70, {1, 200}, {2, 1000}, 3, 100},  /* 11 */
    {45, {1, 300}, {2, 1500}, 3, 70},   /* 12 */
    {25, {1, 500}, {3, 2000}, 3, 50},   /* 13 */
    {12, {1, 500}, {3, 3000}, 3, 40},   /* 14 */
    {5, {2, 600}, {4, 4000}, 2, 30},    /* 15 */
    {0, {3, 800}, {4, 6000}, 2, 20},    /* 16 */
    {0, {4, 1800}, {5, 10000}, 2, 10},  /* 17 */
    {0, {6, 3000}, {6, 16000}, 1, 0},   /* 18 */
    {0, {11, 15000}, {8, 80000}, 1, 0}, /* 19 */
};

/* Under gravity there are few moves, and little but depth tells players apart. */
static const struct level held_back_by_gravity[TTT_LEVEL_BEST - TTT_LEVEL_HARD - 1] = {
    {20, {0}, {2, 1000}, 2, 10}, {10, {0}, {3, 1500}, 2, 10}, {0, {0}, {4, 2000}, 2, 10},
    {0, {0}, {5, 3000}, 2, 5},   {0, {0}, {7, 4000}, 1, 0},   {0, {0}, {9, 8000}, 1, 0},
    {0, {0}, {12, 16000}, 1, 0}, {0, {0}, {16, 40000}, 1, 0}, {0, {0}, {24, 120000}, 1, 0},
};

/* The rank of the move to play. A win that was seen is never let go, nor a loss walked into. */
static int pick_by_level(const struct level *level, const struct ttt_ranking *ranking,
                         struct ttt_random *random)
{
    if (ranking->depth == 0)
        return 0; /* there was no time to tell good moves from bad */
    int best = ttt_ranking_at(ranking, 0).score, near = 1;
    for (; best < TTT_SCORE_WON && near < ranking->count; near++) {
        int score = ttt_ranking_at(ranking, near).score;
        if (score == 0 || score < best - level->margin)
            break;
    }
    return ttt_random_below(random, near);
}

bool ttt_choose_held_back(struct ttt_search *search)
{
    bool gravity = search->asked.game->position.rules & TTT_RULE_GRAVITY;
    const struct level *level =
        (gravity ? held_back_by_gravity : held_back) + search->asked.level - TTT_LEVEL_HARD - 1;
    struct ttt_budget *budget = &search->budget;
    if (!budget->resumed && ttt_random_below(&search->random, 100) < level->lapses) {
        ttt_follow_heuristic(search, &search->ranking);
        return true;
    }
    struct level_reach reach = search->player.backend->tuned ? level->tuned : level->plain;
    if (budget->depth_limit > reach.depth)
        budget->depth_limit = reach.depth;
    search->player.wanted = level->choices;
    search->passed_over = 0;
    ttt_search_run(&search->player, 100, reach.nodes - budget->nodes);
    search->passed_over = pick_by_level(level, &search->ranking, &search->random);
    return search->player.done || budget->nodes >= reach.nodes;
}

enum ttt_role ttt_level_player_role(const struct ttt_query *asked)
{
    /* Under last reply a tuned player, even so held back, hardly ever loses to a plain one. */
    bool replies = ttt_rules_give_reply(asked->game->position.rules);
    return replies && asked->level < TTT_LEVEL_BEST ? TTT_ROLE_SURVEYOR : TTT_ROLE_PLAYER;
}

int64_t ttt_level_bytes(int level)
{
    if (level == TTT_LEVEL_BEST)
        return INT64_MAX;
    return level == TTT_LEVEL_BEST - 1 ? 4 << 20 : 1 << 20;
}

void ttt_level_narrow_opening(struct ttt_query *asked)
{
    const ttt_game *game = asked->game;
    const struct ttt_board *board = &game->position.board;
    int cells = ttt_board_cells(board);
    bool gravity = game->position.rules & TTT_RULE_GRAVITY;
    bool may_be_solved = asked->level == TTT_LEVEL_BEST && (gravity || cells <= TTT_ENDGAME_CELLS);
    if (asked->task != TTT_TASK_CHOOSE || asked->only.is_in_force || game->empty_cells < cells ||
        may_be_solved || (board->width == 3 && board->height == 3))
        return;
    asked->only = (struct ttt_move_set){.is_in_force = true};
    for (int cell = 0; cell < cells; cell++)
        if (abs(2 * (cell % board->width) + 1 - board->width) <= 2 &&
            (gravity || abs(2 * (cell / board->width) + 1 - board->height) <= 2) &&
            ttt_game_move_error(game, cell) == TTT_OK)
            ttt_cells_add(&asked->only.cells, cell);
}
