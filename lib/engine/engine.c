/* The engine's handle: its options, and its answers as the header words them. */
#include "../base/alloc.h"
#include "../base/list.h"
#include "../base/system.h"
#include "search.h"

enum {
    MEBIBYTE = 1 << 20
};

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
    struct ttt_options options;
    struct ttt_search search;
};

ttt_engine *ttt_engine_create(void)
{
    ttt_engine *engine = TTT_CALLOC(1, sizeof *engine);
    if (!engine)
        return NULL;
    for (int option = TTT_OPT_LEVEL; option <= TTT_OPT_MEMORY; option++)
        engine->options.of[option] = engine_options[option].initial;
    ttt_engine_set(engine, TTT_OPT_SEED, (int64_t)(ttt_entropy(engine) >> 1));
    return engine;
}

void ttt_engine_destroy(ttt_engine *engine)
{
    if (engine && engine->search.memory) {
        ttt_memory_release(engine->search.memory);
        TTT_FREE(engine->search.memory);
    }
    TTT_FREE(engine);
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
    if (engine->search.running)
        return TTT_E_STATE;
#ifndef TTT_THREADS
    if (option == TTT_OPT_THREADS && value > 1)
        return TTT_E_UNSUPPORTED;
#endif

    /* What earlier searches have left in the tables would keep a seed from repeating. */
    bool resized = (option == TTT_OPT_MEMORY || option == TTT_OPT_THREADS) &&
                   value != engine->options.of[option];
    if (engine->search.memory && (resized || option == TTT_OPT_SEED))
        ttt_memory_release(engine->search.memory);
    engine->options.of[option] = value;
    if (option == TTT_OPT_SEED)
        engine->search.random.state = ttt_scramble((uint64_t)value);
    return TTT_OK;
}

int64_t ttt_engine_get(const ttt_engine *engine, int option)
{
    if (!engine)
        return TTT_E_ARGUMENT;
    return is_option(option) ? engine->options.of[option] : TTT_E_UNSUPPORTED;
}

int ttt_engine_on_progress(ttt_engine *engine, int (*callback)(void *), void *data)
{
    if (!engine)
        return TTT_E_ARGUMENT;
    if (engine->search.running)
        return TTT_E_STATE;
    engine->options.callback = callback;
    engine->options.callback_data = data;
    return TTT_OK;
}

static int run_task(ttt_engine *engine, const ttt_game *game, enum ttt_task task, int count)
{
    if (!engine || !game || count < 1)
        return TTT_E_ARGUMENT;
    struct ttt_search *search = &engine->search;
    int error = search->running ? TTT_E_STATE : game->state;
    if (!error)
        error = ttt_search_start(search, &engine->options, game, task, count);
    if (error)
        return error;
    if (task == TTT_TASK_ANALYZE)
        return ttt_search_count(search);
    if (task == TTT_TASK_CHOOSE)
        return search->ranking.moves[0].variation[0];
    return search->ranking.count > 0 ? search->ranking.moves[0].outcome : TTT_OUTCOME_UNKNOWN;
}

int ttt_engine_choose(ttt_engine *engine, const ttt_game *game)
{
    return run_task(engine, game, TTT_TASK_CHOOSE, 1);
}

int ttt_engine_analyze(ttt_engine *engine, const ttt_game *game, int count)
{
    return run_task(engine, game, TTT_TASK_ANALYZE, count);
}

int ttt_engine_solve(ttt_engine *engine, const ttt_game *game)
{
    return run_task(engine, game, TTT_TASK_SOLVE, 1);
}

static int find_ranked(const ttt_engine *engine, int rank, struct ttt_ranked_move *move)
{
    if (rank >= ttt_search_count(&engine->search))
        return TTT_E_STATE;
    *move = ttt_search_ranked(&engine->search, rank);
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

    const struct ttt_search *search = &engine->search;
    switch (key) {
    case TTT_INFO_CELL:
        return move.variation[0];
    case TTT_INFO_OUTCOME:
        return move.outcome;
    case TTT_INFO_PLIES:
        return move.plies;
    case TTT_INFO_SCORE:
        return move.score;
    case TTT_INFO_DEPTH:
        return search->ranking.depth;
    case TTT_INFO_NODES:
        return search->budget.nodes;
    default:
        return (search->running ? ttt_clock_us() - search->budget.started_us : search->elapsed_us) /
               1000;
    }
}

int ttt_engine_variation(const ttt_engine *engine, int rank, int32_t *cells, size_t capacity)
{
    if (!engine || rank < 0 || (!cells && capacity > 0))
        return TTT_E_ARGUMENT;
    struct ttt_ranked_move move;
    if (find_ranked(engine, rank, &move) < 0)
        return TTT_E_STATE;
    int length = ttt_list_result(cells, capacity, move.length);
    for (int i = 0; cells && i < length; i++)
        cells[i] = move.variation[i];
    return length;
}
