/* The engine's handle: its options, its answers, and whether a game needs a search. */
#include <stdbool.h>
#include <ttt.h>

#include "../base/alloc.h"
#include "../base/list.h"
#include "../base/random.h"
#include "../base/system.h"
#include "../game/game.h"
#include "../rules/rules.h"
#include "plan.h"
#include "tabled.h"
#include "thumb.h"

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
    int64_t options[TTT_OPT_MEMORY + 1];
    struct ttt_random random;
    int (*callback)(void *);
    void *callback_data;

    /* Where the last answer is. The table's is worked out in full only when someone asks. */
    enum engine_answer {
        ANSWER_NONE,
        ANSWER_TABLED,
        ANSWER_THUMB,
        ANSWER_SEARCHED,
    } answer;
    struct {
        int mine, theirs, count;
        uint8_t cells[9];
    } tabled;
    int thumb_cell;

    struct ttt_searcher *searcher;    /* NULL until the first search */
    const struct ttt_budget *running; /* NULL between searches */
    int64_t nodes, elapsed_us;        /* of the last search */
};

ttt_engine *ttt_engine_create(void)
{
    ttt_engine *engine = TTT_MALLOC(sizeof *engine);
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
    if (engine)
        ttt_searcher_destroy(engine->searcher);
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
    if (engine->running)
        return TTT_E_STATE;
#ifndef TTT_THREADS
    if (option == TTT_OPT_THREADS && value > 1)
        return TTT_E_UNSUPPORTED;
#endif

    /* What earlier searches have left in the tables would keep a seed from repeating. */
    bool resized =
        (option == TTT_OPT_MEMORY || option == TTT_OPT_THREADS) && value != engine->options[option];
    if (engine->searcher && (resized || option == TTT_OPT_SEED))
        ttt_searcher_release(engine->searcher);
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
    if (engine->running)
        return TTT_E_STATE;
    engine->callback = callback;
    engine->callback_data = data;
    return TTT_OK;
}

static int check_request(const ttt_engine *engine, const ttt_game *game)
{
    if (!engine || !game)
        return TTT_E_ARGUMENT;
    return engine->running ? TTT_E_STATE : game->state;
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

enum engine_task {
    TASK_CHOOSE,
    TASK_ANALYZE,
    TASK_SOLVE,
};

/* The time is limited from the start; the other limits concern only the search itself. */
static int prepare_search(ttt_engine *engine, const ttt_game *game, enum engine_task task,
                          struct ttt_budget *budget)
{
    const int64_t *options = engine->options;
    ttt_budget_allot(budget, options[TTT_OPT_TIME_MS], options[TTT_OPT_TIME_LEFT_MS],
                     game->empty_cells);
    budget->callback = engine->callback;
    budget->callback_data = engine->callback_data;
    if (!engine->searcher)
        engine->searcher = ttt_searcher_create();
    if (!engine->searcher)
        return TTT_E_MEMORY;

    struct ttt_needs needs = {options[TTT_OPT_MEMORY], (int)options[TTT_OPT_THREADS],
                              task != TASK_SOLVE};
    int error = ttt_searcher_prepare(engine->searcher, game, budget, needs);
    if (options[TTT_OPT_NODES] != TTT_UNLIMITED)
        budget->node_limit = options[TTT_OPT_NODES];
    budget->depth_limit = (int)options[TTT_OPT_DEPTH];
    budget->next_poll = 0;
    return error;
}

/* Ranks up to `count` moves. TTT_OK or TTT_E_MEMORY. */
static int run_search(ttt_engine *engine, const ttt_game *game, enum engine_task task, int count)
{
    struct ttt_budget budget = ttt_budget_start();
    enum engine_answer earlier = engine->answer;
    engine->answer = ANSWER_NONE;
    engine->running = &budget;
    int error = prepare_search(engine, game, task, &budget);
    if (error == TTT_E_MEMORY) {
        engine->answer = earlier;
        engine->running = NULL;
        return error;
    }

    struct ttt_searcher *searcher = engine->searcher;
    searcher->shown = count < TTT_MAX_CELLS ? count : TTT_MAX_CELLS;
    searcher->ranking = (struct ttt_ranking){.moves = searcher->moves, .wanted = searcher->shown};
    engine->answer = ANSWER_SEARCHED;
    if (error == TTT_E_LIMIT)
        ttt_plan_hurry(searcher, game, &engine->random);
    else if (task == TASK_CHOOSE)
        ttt_plan_choose(searcher, game, &engine->random, (int)engine->options[TTT_OPT_LEVEL]);
    else if (task == TASK_ANALYZE)
        ttt_plan_analyze(searcher, game, &engine->random);
    else
        ttt_plan_solve(searcher, game, &engine->random);

    engine->running = NULL;
    engine->nodes = budget.nodes;
    engine->elapsed_us = ttt_clock_us() - budget.started_us;
    return TTT_OK;
}

static int searched_count(const struct ttt_searcher *searcher)
{
    return searcher->ranking.count < searcher->shown ? searcher->ranking.count : searcher->shown;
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
    if (level <= TTT_LEVEL_HARD) {
        engine->answer = ANSWER_THUMB;
        engine->thumb_cell = ttt_thumb_choose(game, level, &engine->random);
        return engine->thumb_cell;
    }
    error = run_search(engine, game, TASK_CHOOSE, 1);
    return error < 0 ? error : engine->searcher->moves[0].variation[0];
}

int ttt_engine_analyze(ttt_engine *engine, const ttt_game *game, int count)
{
    int error = count < 1 ? TTT_E_ARGUMENT : check_request(engine, game);
    if (error < 0)
        return error;
    if (take_tabled(engine, game))
        return rank_tabled(engine, count);
    error = run_search(engine, game, TASK_ANALYZE, count);
    return error < 0 ? error : searched_count(engine->searcher);
}

int ttt_engine_solve(ttt_engine *engine, const ttt_game *game)
{
    int error = check_request(engine, game);
    if (error < 0)
        return error;
    if (take_tabled(engine, game)) {
        rank_tabled(engine, 1);
        return ttt_strategy_outcome(engine->tabled.mine, engine->tabled.theirs);
    }
    error = run_search(engine, game, TASK_SOLVE, 1);
    if (error < 0)
        return error;
    const struct ttt_ranking *ranking = &engine->searcher->ranking;
    return ranking->count > 0 ? ranking->moves[0].outcome : TTT_OUTCOME_UNKNOWN;
}

static int find_ranked(const ttt_engine *engine, int rank, struct ttt_ranked_move *move)
{
    if (engine->answer == ANSWER_TABLED && rank < engine->tabled.count)
        *move =
            ttt_tabled_move(engine->tabled.mine, engine->tabled.theirs, engine->tabled.cells[rank]);
    else if (engine->answer == ANSWER_THUMB && rank == 0)
        *move = ttt_ranked_guess(engine->thumb_cell);
    else if (engine->answer == ANSWER_SEARCHED && rank < searched_count(engine->searcher))
        *move = engine->searcher->moves[rank];
    else
        return TTT_E_STATE;
    return TTT_OK;
}

/* An answer that needed no search took no depth, nodes or time. */
static int64_t search_info(const ttt_engine *engine, int key)
{
    const struct ttt_budget *running = engine->running;
    if (key == TTT_INFO_DEPTH)
        return engine->answer == ANSWER_SEARCHED ? engine->searcher->ranking.depth : 0;
    if (running)
        return key == TTT_INFO_NODES ? running->nodes
                                     : (ttt_clock_us() - running->started_us) / 1000;
    if (engine->answer != ANSWER_SEARCHED)
        return 0;
    return key == TTT_INFO_NODES ? engine->nodes : engine->elapsed_us / 1000;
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
        return search_info(engine, key);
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
