/* The engine's handle: its options, its answers, and which player takes a game. */
#include <stdbool.h>
#include <stdlib.h>
#include <ttt.h>

#include "../base/random.h"
#include "../base/system.h"
#include "../game.h"
#include "../rules/rules.h"
#include "ranking.h"
#include "tabled.h"
#include "thumb.h"

#define MEBIBYTE (INT64_C(1) << 20)

static const struct {
    int64_t least, most, initial;
} engine_options[] = {
    [TTT_OPT_LEVEL] = {0, TTT_LEVEL_BEST, TTT_LEVEL_BEST},
    [TTT_OPT_SEED] = {0, INT64_MAX, 0},
    [TTT_OPT_TIME_MS] = {0, TTT_UNLIMITED, 1000},
    [TTT_OPT_TIME_LEFT_MS] = {0, TTT_UNLIMITED, TTT_UNLIMITED},
    [TTT_OPT_NODES] = {0, TTT_UNLIMITED, TTT_UNLIMITED},
    [TTT_OPT_DEPTH] = {1, TTT_UNLIMITED, TTT_UNLIMITED},
    [TTT_OPT_THREADS] = {1, 64, 1},
    [TTT_OPT_MEMORY] = {MEBIBYTE, INT64_MAX, 16 * MEBIBYTE},
};

struct ttt_engine {
    int64_t options[TTT_OPT_MEMORY + 1];
    struct ttt_random random;
    int (*callback)(void *);
    void *callback_data;

    /* Where the last answer is. The table's is worked out in full only when someone asks. */
    enum {
        ANSWER_NONE,
        ANSWER_TABLED,
        ANSWER_THUMB
    } answer;
    struct {
        int mine, theirs, count;
        uint8_t cells[9];
    } tabled;
    int thumb_cell;
};

ttt_engine *ttt_engine_create(void)
{
    ttt_engine *engine = malloc(sizeof *engine);
    if (!engine)
        return NULL;
    *engine = (ttt_engine){.answer = ANSWER_NONE};
    for (int option = TTT_OPT_LEVEL; option <= TTT_OPT_MEMORY; option++)
        engine->options[option] = engine_options[option].initial;
    ttt_engine_set(engine, TTT_OPT_SEED, (int64_t)(ttt_entropy(engine) >> 1));
    return engine;
}

void ttt_engine_destroy(ttt_engine *engine)
{
    free(engine);
}

static bool is_option(int option)
{
    return option >= TTT_OPT_LEVEL && option <= TTT_OPT_MEMORY;
}

int ttt_engine_set(ttt_engine *engine, int option, int64_t value)
{
    if (!engine)
        return TTT_E_ARGUMENT;
    if (!is_option(option))
        return TTT_E_UNSUPPORTED;
    if (value < engine_options[option].least || value > engine_options[option].most)
        return TTT_E_ARGUMENT;

    engine->options[option] = value;
    if (option == TTT_OPT_SEED)
        engine->random.state = ttt_scramble((uint64_t)value);
    return TTT_OK;
}

int64_t ttt_engine_get(const ttt_engine *engine, int option)
{
    if (!engine)
        return TTT_E_ARGUMENT;
    return is_option(option) ? engine->options[option] : TTT_E_UNSUPPORTED;
}

int ttt_engine_on_progress(ttt_engine *engine, int (*callback)(void *), void *data)
{
    if (!engine)
        return TTT_E_ARGUMENT;
    engine->callback = callback;
    engine->callback_data = data;
    return TTT_OK;
}

static int check_request(const ttt_engine *engine, const ttt_game *game)
{
    if (!engine || !game)
        return TTT_E_ARGUMENT;
    return game->state;
}

/* Takes up the game if the strategy table holds it. */
static bool take_tabled(ttt_engine *engine, const ttt_game *game)
{
    if (!ttt_game_is_three_by_three(game) || (game->position.rules & TTT_RULE_LAST_REPLY))
        return false;
    engine->answer = ANSWER_TABLED;
    engine->tabled.mine = ttt_game_nine(game, game->side);
    engine->tabled.theirs = ttt_game_nine(game, ttt_opponent(game->side));
    return true;
}

static int rank_tabled(ttt_engine *engine, int wanted)
{
    int count = ttt_tabled_order(engine->tabled.mine, engine->tabled.theirs, engine->tabled.cells);
    engine->tabled.count = count < wanted ? count : wanted;
    return engine->tabled.count;
}

static int choose_by_thumb(ttt_engine *engine, const ttt_game *game, int level)
{
    engine->answer = ANSWER_THUMB;
    engine->thumb_cell = ttt_thumb_choose(game, level, &engine->random);
    return engine->thumb_cell;
}

int ttt_engine_choose(ttt_engine *engine, const ttt_game *game)
{
    int error = check_request(engine, game);
    if (error < 0)
        return error;
    int level = (int)engine->options[TTT_OPT_LEVEL];
    if (take_tabled(engine, game)) {
        uint32_t bits = (uint32_t)(ttt_random_next(&engine->random) >> 32);
        int cell = ttt_strategy_choose(engine->tabled.mine, engine->tabled.theirs, level, bits);
        engine->tabled.cells[0] = (uint8_t)cell;
        engine->tabled.count = 1;
        return cell;
    }
    return choose_by_thumb(engine, game, level);
}

int ttt_engine_analyze(ttt_engine *engine, const ttt_game *game, int count)
{
    int error = count < 1 ? TTT_E_ARGUMENT : check_request(engine, game);
    if (error < 0)
        return error;
    if (take_tabled(engine, game))
        return rank_tabled(engine, count);
    choose_by_thumb(engine, game, TTT_LEVEL_HARD);
    return 1;
}

int ttt_engine_solve(ttt_engine *engine, const ttt_game *game)
{
    int count = ttt_engine_analyze(engine, game, 1);
    return count < 0 ? count : (int)ttt_engine_info(engine, 0, TTT_INFO_OUTCOME);
}

static int find_ranked(const ttt_engine *engine, int rank, struct ttt_ranked_move *move)
{
    if (engine->answer == ANSWER_TABLED && rank < engine->tabled.count)
        *move =
            ttt_tabled_move(engine->tabled.mine, engine->tabled.theirs, engine->tabled.cells[rank]);
    else if (engine->answer == ANSWER_THUMB && rank == 0)
        *move = ttt_ranked_guess(engine->thumb_cell);
    else
        return TTT_E_STATE;
    return TTT_OK;
}

int64_t ttt_engine_info(const ttt_engine *engine, int rank, int key)
{
    if (!engine || rank < 0)
        return TTT_E_ARGUMENT;
    if (key < TTT_INFO_CELL || key > TTT_INFO_TIME_MS)
        return TTT_E_UNSUPPORTED;
    struct ttt_ranked_move move = {0};
    if ((rank > 0 || key < TTT_INFO_DEPTH) && find_ranked(engine, rank, &move) < 0)
        return TTT_E_STATE;

    switch (key) {
    case TTT_INFO_CELL:
        return move.variation[0];
    case TTT_INFO_OUTCOME:
        return move.outcome;
    case TTT_INFO_PLIES:
        return move.plies;
    case TTT_INFO_SCORE:
        return move.score;
    default:
        return 0;
    }
}

int ttt_engine_variation(const ttt_engine *engine, int rank, int32_t *cells, size_t capacity)
{
    if (!engine || rank < 0 || (!cells && capacity > 0))
        return TTT_E_ARGUMENT;
    struct ttt_ranked_move move;
    if (find_ranked(engine, rank, &move) < 0)
        return TTT_E_STATE;
    if (!cells)
        return move.length;
    if (capacity < (size_t)move.length)
        return TTT_E_BUFFER;
    for (int i = 0; i < move.length; i++)
        cells[i] = move.variation[i];
    return move.length;
}
