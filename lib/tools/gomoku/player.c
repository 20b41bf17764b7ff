#include "player.h"

#include <stdio.h>
#include <stdlib.h>

#include "../../base/system.h"

enum {
    PLAYER_MEMORY = 32 << 20,
    DRAWN_AT_PLY = 160 /* by then games are dead, and filling the board would only cost time */
};

static int prefixed_number(struct arguments arguments, const char *prefix, const char *name,
                           int otherwise)
{
    char whole[64];
    snprintf(whole, sizeof whole, "%s%s", prefix, name);
    return argument_number(arguments, whole, otherwise);
}

static struct ttt_state new_state(void)
{
    return (struct ttt_state){.block = or_give_up(calloc(1, PLAYER_MEMORY)),
                              .bytes = PLAYER_MEMORY};
}

void player_free(struct player *player)
{
    free(player->state.block);
}

/* A file with one share gives it to both sides. */
static void read_weights(struct player *player, const char *path)
{
    int16_t *all = player->weights;
    int count = numbers_read(path, all, 2 * TTT_SHARE_SIZE), sound = 0;
    while (sound < count && abs(all[sound]) <= TTT_WEIGHT_MAX)
        sound++;
    if (count != TTT_SHARE_SIZE && count != 2 * TTT_SHARE_SIZE)
        give_up(path, "has the wrong size for this network's weights");
    if (sound < count)
        give_up(path, "holds numbers too large to be weights");
    ttt_gomoku_parts_of(player->state)->weights =
        (struct ttt_weights){{all, all + count - TTT_SHARE_SIZE}};
}

void player_init(struct player *player, struct arguments arguments, const char *prefix, int nodes,
                 int us)
{
    player->threads = prefixed_number(arguments, prefix, "threads", 1);
    player->state = new_state();
    player->nodes = prefixed_number(arguments, prefix, "nodes", nodes);
    player->us = prefixed_number(arguments, prefix, "us", us);

    struct ttt_gomoku_parts *parts = ttt_gomoku_parts_of(player->state);
#define READ_PARAM(name, value, perturbation)                                                      \
    parts->params.name = prefixed_number(arguments, prefix, #name, value);
    TTT_PARAMS(READ_PARAM)
    if (prefixed_number(arguments, prefix, "portable", 0))
        parts->kernels = ttt_kernels_portable();

    char name[64];
    snprintf(name, sizeof name, "%sweights", prefix);
    const char *path = argument_text(arguments, name, NULL);
    if (path)
        read_weights(player, path);
}

void player_copy(struct player *to, const struct player *from)
{
    to->state = new_state();
    to->threads = 1;
    *ttt_gomoku_parts_of(to->state) = *ttt_gomoku_parts_of(from->state);
    to->nodes = from->nodes;
    to->us = from->us;
}

struct ttt_ranked_move player_think(struct player *player, const ttt_game *game)
{
    struct ttt_budget budget = ttt_budget_start();
    double started = processor_seconds();
    if (!player->us)
        budget.node_limit = player->nodes;
    else if (player->threads > 1)
        budget.target_us = budget.deadline_us = budget.started_us + player->us;
    else /* by its own pace so far, from a guess of a node a microsecond */
        budget.node_limit = player->us * (player->nodes_spent + 1000) / (player->us_spent + 1000);
    int16_t row[TTT_ROW_MAX];
    struct ttt_ranking ranking = ttt_ranking_in(row, TTT_ROW_MAX, 1);
    ttt_player_run(&(struct ttt_player_query){
        .player = &ttt_gomoku_player,
        .state = player->state,
        .game = game,
        .threads = player->threads,
        .budget = &budget,
        .random = &player->random,
        .ranking = &ranking,
        .wanted = 1,
        .judged = TTT_NO_CELL,
        .is_choice = true,
    });
    player->nodes_spent += budget.nodes;
    player->us_spent += player->threads > 1 ? ttt_clock_us() - budget.started_us
                                            : (int64_t)((processor_seconds() - started) * 1e6);
    return ttt_ranking_at(&ranking, 0);
}

bool player_finds_even(struct player *judge, const ttt_game *game, int slack)
{
    return !ttt_game_is_finished(game) && abs(player_think(judge, game).score - 500) <= slack;
}

static int random_cell_near(const ttt_game *game, int cell, int reach, struct ttt_random *random)
{
    int width = ttt_game_width(game);
    int row = cell / width + ttt_random_below(random, 2 * reach + 1) - reach;
    int column = cell % width + ttt_random_below(random, 2 * reach + 1) - reach;
    return ttt_game_cell(game, row, column);
}

int random_move_nearby(const ttt_game *game, struct ttt_random *random)
{
    int32_t cells[2 * TTT_MAX_CELLS];
    int count = ttt_game_history(game, cells, 2 * TTT_MAX_CELLS);
    for (int tries = 0; count > 0 && tries < 100; tries++) {
        int cell = random_cell_near(game, cells[ttt_random_below(random, count)], 2, random);
        if (ttt_game_move_error(game, cell) == TTT_OK)
            return cell;
    }
    return cells[ttt_random_below(random, ttt_game_legal_moves(game, cells, TTT_MAX_CELLS))];
}

static void play_random_opening(ttt_game *game, struct ttt_random *random)
{
    int centre = ttt_random_below(random, ttt_game_width(game) * ttt_game_height(game));
    int stones = 2 + ttt_random_below(random, 8), reach = 2 + ttt_random_below(random, 3);
    /* Two times in three, away from the edge, where few points are but most games happen. */
    if (ttt_random_below(random, 3))
        centre = random_cell_near(
            game, ttt_game_cell(game, ttt_game_height(game) / 2, ttt_game_width(game) / 2), 4,
            random);
    ttt_game_start(game, TTT_X);
    while (stones > 0 && !ttt_game_is_finished(game))
        stones -= ttt_game_move(game, random_cell_near(game, centre, reach, random)) == TTT_OK;
}

void play_even_opening(ttt_game *game, struct player *judge, int slack, struct ttt_random *random)
{
    int nodes = judge->nodes, us = judge->us;
    for (bool even = false; !even;) {
        play_random_opening(game, random);
        /* A short search turns most openings down at a small part of the cost. */
        judge->nodes = 100;
        judge->us = 0;
        even = player_finds_even(judge, game, slack + 100);
        judge->nodes = nodes;
        judge->us = us;
        even = even && player_finds_even(judge, game, slack);
    }
}

/* The winner's mark, or TTT_NONE. */
static int play_out(ttt_game *game, struct player *x, struct player *o)
{
    while (!ttt_game_is_finished(game) && ttt_game_history(game, NULL, 0) < DRAWN_AT_PLY) {
        struct ttt_ranked_move move = player_think(ttt_game_turn(game) == TTT_X ? x : o, game);
        int error = ttt_game_move(game, move.variation[0]);
        if (error != TTT_OK)
            give_up("the engine's move", ttt_strerror(error));
    }
    return ttt_game_winner(game);
}

int play_pair(const ttt_game *opening, struct player *first, struct player *second)
{
    ttt_game *game = or_give_up(ttt_game_create());
    int half_points = 0;
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        if (ttt_game_copy(game, opening) != TTT_OK)
            or_give_up(NULL);
        int winner = mark == TTT_X ? play_out(game, first, second) : play_out(game, second, first);
        half_points += winner == TTT_NONE ? 1 : 2 * (winner == mark);
    }
    ttt_game_destroy(game);
    return half_points;
}

ttt_game *five_in_a_row(int size, int rules)
{
    ttt_game *game = or_give_up(ttt_game_create());
    int error = size < 9 ? TTT_E_ARGUMENT : ttt_game_configure(game, size, size, 5, rules);
    if (error != TTT_OK)
        give_up("size (from 9) or rules", ttt_strerror(error));
    return game;
}

ttt_game *argument_game(struct arguments arguments)
{
    return five_in_a_row(argument_number(arguments, "size", 15), argument_rules(arguments));
}
