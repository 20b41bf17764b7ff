/* The engine's handle: its options, and its answers as the header words them. */
#include "engine.h"

#include "../base/alloc.h"
#include "../base/list.h"
#include "../base/system.h"
#include "backends/table3x3.h"
#include "search/answer.h"
#include "search/driver.h"
#include "search/instant.h"
#include "search/memory.h"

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
    [TTT_OPT_HORIZON] = {1, TTT_UNLIMITED, TTT_UNLIMITED},
    [TTT_OPT_FOLD] = {0, 1, 0},
    [TTT_OPT_DIFFICULTY] = {TTT_DIFFICULTY_ANY, TTT_DIFFICULTY_HARD, TTT_DIFFICULTY_ANY},
};

ttt_engine *ttt_engine_create(void)
{
    ttt_engine *engine = TTT_CALLOC(1, sizeof *engine);
    if (!engine)
        return NULL;
    for (int option = TTT_OPT_LEVEL; option <= TTT_LAST_OPTION; option++)
        engine->options.of[option] = engine_options[option].initial;
    engine->search.shortcut.cell = TTT_NO_CELL;
    engine->options.turn_ms = engine->search.clock_ms = TTT_UNLIMITED;
    ttt_engine_set(engine, TTT_OPT_SEED, (int64_t)(ttt_entropy(engine) >> 1));
    engine->is_seeded = false;
    return engine;
}

void ttt_engine_destroy(ttt_engine *engine)
{
    if (!engine)
        return;
    if (engine->search.memory)
        ttt_memory_release(engine->search.memory);
    if (engine->job != engine->review)
        TTT_FREE(engine->job);
    TTT_FREE(engine->review);
    TTT_FREE(engine->search.memory);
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
        engine->search.resumable = engine->search.in_job = false;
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
        if (cells[i] != TTT_PASS && (cells[i] < 0 || cells[i] >= TTT_MAX_CELLS))
            return TTT_E_ARGUMENT;
        ttt_move_set_add(&only, cells[i]);
    }
    if (engine->search.running)
        return TTT_E_STATE;
    engine->options.only = only;
    return TTT_OK;
}

int ttt_engine_run(ttt_engine *engine, struct ttt_request request)
{
    if (!engine || !request.game)
        return TTT_E_ARGUMENT;
    int error = engine->search.running ? TTT_E_STATE : request.game->state;
    if (!error && request.task == TTT_TASK_JUDGE)
        error = ttt_game_move_error(request.game, request.judged);
    if (error)
        return error;
    bool was_in_job = engine->search.in_job;
    engine->search.in_job = false;
    int result = ttt_search_start(&engine->search, &engine->options, request);
    engine->search.in_job = was_in_job && result < 0;
    return result;
}

static TTT_NOINLINE int choose_through_driver(ttt_engine *engine, const ttt_game *game)
{
    return ttt_engine_run(engine, (struct ttt_request){.task = TTT_TASK_CHOOSE, .game = game});
}

/* On plain 3x3 the driver would give the same move, but spend most of its time on setting up. */
int ttt_engine_choose(ttt_engine *engine, const ttt_game *game)
{
    if (!engine || !game || engine->search.running || game->state != TTT_OK ||
        engine->options.only.is_in_force || !ttt_table3x3_supports(&game->position))
        return choose_through_driver(engine, game);
    struct ttt_search *search = &engine->search;
    int mine = ttt_game_nine(game, game->side),
        theirs = ttt_game_nine(game, ttt_opponent(game->side));
    search->resumable = true;
    search->in_job = false;
    search->shortcut.key = ttt_table3x3_key(mine, theirs);
    search->shortcut.cell =
        ttt_table3x3_choose(mine, theirs, (int)engine->options.of[TTT_OPT_LEVEL], &search->random);
    return search->shortcut.cell;
}

int ttt_engine_solve(ttt_engine *engine, const ttt_game *game)
{
    return ttt_engine_run(engine, (struct ttt_request){.task = TTT_TASK_SOLVE, .game = game});
}

int ttt_engine_resume(ttt_engine *engine)
{
    if (!engine)
        return TTT_E_ARGUMENT;
    struct ttt_job *job = ttt_current_job(engine);
    if (engine->search.running || !(job || engine->search.resumable))
        return TTT_E_STATE;
    if (job)
        return job->resume(job);
    ttt_expand_shortcut(&engine->search);
    return ttt_search_resume(&engine->search, &engine->options);
}

/* The engine's search or, if a shortcut has yet to be written into that, `copy` with it written. */
static const struct ttt_search *current_search(const ttt_engine *engine, struct ttt_search *copy)
{
    if (engine->search.shortcut.cell == TTT_NO_CELL)
        return &engine->search;
    *copy = engine->search;
    ttt_expand_shortcut(copy);
    return copy;
}

/* The ranking that a job shows in place of its last search's, or NULL. */
static const struct ttt_ranking *ranking_of_job(const ttt_engine *engine)
{
    const struct ttt_job *job = ttt_current_job(engine);
    return job && job->ranking.rows ? &job->ranking : NULL;
}

static int find_ranked(const ttt_engine *engine, const struct ttt_search *search, int rank,
                       struct ttt_ranked_move *move)
{
    const struct ttt_ranking *ranking = ranking_of_job(engine);
    if (rank >= (ranking ? ranking->count : ttt_answer_count(search)))
        return TTT_E_STATE;
    *move = ranking ? ttt_ranking_at(ranking, rank) : ttt_answer_move(search, rank);
    return TTT_OK;
}

/* TTT_INFO_FLAW knows only the first three. */
static int first_flaw(int flaws)
{
    for (int flaw = TTT_FLAW_MISSED_WIN; flaw <= TTT_FLAW_LOSING_MOVE; flaw++)
        if (flaws >> flaw & 1)
            return flaw;
    return TTT_FLAW_NONE;
}

int64_t ttt_engine_info(const ttt_engine *engine, int rank, int key)
{
    if (!engine || rank < 0)
        return TTT_E_ARGUMENT;
    if (key < TTT_INFO_CELL || key > TTT_INFO_DIFFICULTY)
        return TTT_E_UNSUPPORTED;
    struct ttt_search copy;
    const struct ttt_search *search = current_search(engine, &copy);
    struct ttt_ranked_move move = {0};
    if ((rank > 0 || key < TTT_INFO_DEPTH) && find_ranked(engine, search, rank, &move) < 0)
        return TTT_E_STATE;

    const struct ttt_job *job = ttt_current_job(engine);
    const struct ttt_budget *budget = job ? &job->budget : &search->budget;
    struct ttt_grade grade = {0};
    if (search->request.task == TTT_TASK_JUDGE)
        grade = search->grade;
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
        return budget->nodes;
    case TTT_INFO_TIME_MS:
        return ((job ? job->elapsed_us : search->elapsed_us) +
                (search->running ? ttt_clock_us() - budget->started_us : 0)) /
               1000;
    case TTT_INFO_DONE:
        return (job ? job->done : search->done) && !search->running;
    case TTT_INFO_MIN_PLIES:
        return ranking_of_job(engine) ? 1 : ttt_answer_min_plies(search, rank);
    case TTT_INFO_FLAW:
        return first_flaw(grade.flaws);
    case TTT_INFO_FLAWS:
        return grade.flaws;
    case TTT_INFO_THREAT:
        return grade.threat;
    case TTT_INFO_THREAT_CELL:
        return grade.threat ? grade.threat_cell : TTT_E_STATE;
    case TTT_INFO_DIFFICULTY:
        return ttt_answer_is_puzzle(search)
                   ? search->request.rate(search->request.game, search->proof.variation[0])
                   : TTT_DIFFICULTY_ANY;
    default:
        return search->clock_ms;
    }
}

int ttt_engine_variation(const ttt_engine *engine, int rank, int32_t *cells, size_t capacity)
{
    if (!engine || rank < 0 || (!cells && capacity > 0))
        return TTT_E_ARGUMENT;
    struct ttt_search copy;
    struct ttt_ranked_move move;
    if (find_ranked(engine, current_search(engine, &copy), rank, &move) < 0)
        return TTT_E_STATE;
    int length = ttt_list_result(cells, capacity, move.length);
    for (int i = 0; cells && i < length; i++)
        cells[i] = move.variation[i];
    return length;
}
