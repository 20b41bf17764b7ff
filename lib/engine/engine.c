/* The engine's handle: its options, and its answers as the header words them. */
#include "engine.h"

#include "../base/alloc.h"
#include "../base/list.h"
#include "../base/system.h"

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
    [TTT_OPT_SHORTEST] = {0, 1, 0},
    [TTT_OPT_PROOF] = {TTT_PROOF_ANY, TTT_PROOF_VCT, TTT_PROOF_ANY},
    [TTT_OPT_BOOK] = {0, 1, 1},
    [TTT_OPT_INCREMENT_MS] = {0, TTT_UNLIMITED, 0},
};

ttt_engine *ttt_engine_create(void)
{
    ttt_engine *engine = TTT_CALLOC(1, sizeof *engine);
    if (!engine)
        return NULL;
    for (int option = TTT_OPT_LEVEL; option <= TTT_LAST_OPTION; option++)
        engine->options.of[option] = engine_options[option].initial;
    ttt_engine_set(engine, TTT_OPT_SEED, (int64_t)(ttt_entropy(engine) >> 1));
    engine->is_seeded = false;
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
    return option >= TTT_OPT_LEVEL && option <= TTT_LAST_OPTION;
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
    if (resized || option == TTT_OPT_SEED) {
        engine->search.resumable = false;
        if (engine->search.memory)
            ttt_memory_release(engine->search.memory);
    }
    engine->options.of[option] = value;
    if (option == TTT_OPT_SEED) {
        engine->search.random.state = ttt_scramble((uint64_t)value);
        engine->is_seeded = true;
    }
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

int ttt_engine_restrict(ttt_engine *engine, const int32_t *cells, size_t count)
{
    if (!engine || (!cells && count > 0))
        return TTT_E_ARGUMENT;
    struct ttt_move_set only = {.is_in_force = cells != NULL};
    for (size_t i = 0; i < count; i++) {
        if (cells[i] == TTT_PASS)
            only.has_pass = true;
        else if (cells[i] >= 0 && cells[i] < TTT_MAX_CELLS)
            ttt_cells_add(&only.cells, cells[i]);
        else
            return TTT_E_ARGUMENT;
    }
    if (engine->search.running)
        return TTT_E_STATE;
    engine->options.only = only;
    return TTT_OK;
}

/* What the call that began the search returns. */
static int result_of(const struct ttt_search *search)
{
    switch (search->asked.task) {
    case TTT_TASK_CHOOSE:
        return *ttt_ranking_cell(&search->ranking, search->passed_over);
    case TTT_TASK_ANALYZE:
        return ttt_search_count(search);
    case TTT_TASK_JUDGE:
        return search->grade.verdict;
    case TTT_TASK_SOLVE:
        return search->ranking.count > 0 ? ttt_search_ranked(search, 0).outcome
                                         : TTT_OUTCOME_UNKNOWN;
    default:
        return ttt_search_puzzle_plies(search);
    }
}

static int run_task(ttt_engine *engine, const ttt_game *game, enum ttt_task task, int detail)
{
    if (!engine || !game)
        return TTT_E_ARGUMENT;
    int error = engine->search.running ? TTT_E_STATE : game->state;
    if (!error && task == TTT_TASK_JUDGE)
        error = ttt_game_move_error(game, detail);
    if (!error)
        error = ttt_search_start(&engine->search, &engine->options, game, task, detail);
    return error ? error : result_of(&engine->search);
}

int ttt_engine_choose(ttt_engine *engine, const ttt_game *game)
{
    return run_task(engine, game, TTT_TASK_CHOOSE, 1);
}

int ttt_engine_analyze(ttt_engine *engine, const ttt_game *game, int count)
{
    if (count < 1)
        return TTT_E_ARGUMENT;
    return run_task(engine, game, TTT_TASK_ANALYZE, count < TTT_MAX_MOVES ? count : TTT_MAX_MOVES);
}

int ttt_engine_solve(ttt_engine *engine, const ttt_game *game)
{
    return run_task(engine, game, TTT_TASK_SOLVE, 1);
}

int ttt_engine_judge(ttt_engine *engine, const ttt_game *game, int cell)
{
    return run_task(engine, game, TTT_TASK_JUDGE, cell);
}

int ttt_engine_check_puzzle(ttt_engine *engine, const ttt_game *game)
{
    return run_task(engine, game, TTT_TASK_PUZZLE, 1);
}

int ttt_engine_resume(ttt_engine *engine)
{
    if (!engine)
        return TTT_E_ARGUMENT;
    if (engine->search.running || !engine->search.resumable)
        return TTT_E_STATE;
    int error = ttt_search_resume(&engine->search, &engine->options);
    return error ? error : result_of(&engine->search);
}

/* Rank 0 speaks for the position, and any other for the play after its move. */
static int min_plies_of(const struct ttt_search *search, int rank)
{
    struct ttt_ranked_move known =
        rank > 0 ? ttt_search_ranked(search, rank) : ttt_search_proof(search);
    if (known.outcome == TTT_OUTCOME_DRAW)
        return TTT_UNLIMITED;
    if (rank == 0 && ttt_search_count(search) > 0) {
        /* A line at hand is known to be the quickest without asking the prover. */
        struct ttt_ranked_move best = ttt_search_ranked(search, 0);
        if (best.outcome == TTT_OUTCOME_WIN && best.plies <= 2)
            return best.plies;
    }
    return known.min_plies > 1 ? known.min_plies : 1;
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
    if (key < TTT_INFO_CELL || key > TTT_INFO_FLAW)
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
    case TTT_INFO_TIME_MS:
        return (search->elapsed_us +
                (search->running ? ttt_clock_us() - search->budget.started_us : 0)) /
               1000;
    case TTT_INFO_DONE:
        return search->done && !search->running;
    case TTT_INFO_MIN_PLIES:
        return min_plies_of(search, rank);
    default:
        return search->grade.flaw;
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
