/* The player for five in a row. Its threads share a table, and team.h. */
#include "../../../base/platform.h"

#include "gomoku.h"

#include "../../../base/thread.h"
#include "root.h"
#include "search.h"

/* Fixed numbers stand in for sizeof, so that the table's size is the same on every platform. */
enum {
    GOMOKU_LEAST_BYTES = 768 * 1024,
    GOMOKU_COMMON_BYTES = 64 * 1024,
    GOMOKU_THREAD_BYTES = 392 * 1024,
    GOMOKU_ALIGNMENT = 64,
    GOMOKU_BUCKETS_MAX = 1 << 25,
    GOMOKU_NODES_PER_US = 2,    /* generous; only for sizing the table */
    GOMOKU_THREAD_NODES = 2000, /* with fewer, a thread hardly gets past starting */
    GOMOKU_RESUMED_NODES = 2000000,
    GOMOKU_LEAST_CELLS = 50, /* on a smaller board it is all endgame */
};

/* The first of these is the caller's own thread. */
struct gomoku_thread {
    _Alignas(GOMOKU_ALIGNMENT) struct ttt_worker worker;
    struct ttt_budget budget;
    struct ttt_thread thread;
};

struct gomoku {
    struct ttt_gomoku_parts parts;
    struct ttt_gomoku_tt tt;
    struct ttt_team team;
    int thread_count, threads_running; /* none runs between an end and the next step */
    struct ttt_limits whole;           /* the caller's, while the threads share them out */
    struct ttt_patterns patterns;
    struct gomoku_thread threads[];
};

_Static_assert(sizeof(struct gomoku) + GOMOKU_ALIGNMENT <= GOMOKU_COMMON_BYTES,
               "raise GOMOKU_COMMON_BYTES");
_Static_assert(sizeof(struct gomoku_thread) <= GOMOKU_THREAD_BYTES, "raise GOMOKU_THREAD_BYTES");

bool ttt_gomoku_supports(const struct ttt_position *variant)
{
    return variant->k == 5 && ttt_board_cells(&variant->board) >= GOMOKU_LEAST_CELLS &&
           ttt_rules_within(variant,
                            TTT_RULE_EXACT | TTT_RULE_RENJU | TTT_RULE_CARO | TTT_RULE_LAST_REPLY);
}

static struct gomoku *gomoku_in(struct ttt_state state)
{
    struct gomoku *gomoku =
        (void *)((char *)state.block + (0 - (uintptr_t)state.block) % GOMOKU_ALIGNMENT);
    if (!gomoku->parts.kernels) {
        gomoku->parts.params = ttt_params_default();
        gomoku->parts.kernels = ttt_kernels_fastest();
        gomoku->patterns.rules = -1;
    }
    return gomoku;
}

struct ttt_gomoku_parts *ttt_gomoku_parts_of(struct ttt_state state)
{
    return &gomoku_in(state)->parts;
}

/* It makes room for as many threads as fit in half of the state, and the table gets the rest. */
static void lay_out_threads(struct gomoku *gomoku, int64_t bytes, int wanted)
{
    int64_t threads = 1;
    while (threads < wanted && (threads + 1) * GOMOKU_THREAD_BYTES <= bytes / 2)
        threads++;
    int64_t buckets = (bytes - GOMOKU_COMMON_BYTES - threads * GOMOKU_THREAD_BYTES) /
                      (int64_t)sizeof(struct ttt_bucket);
    gomoku->thread_count = (int)threads;
    gomoku->tt.buckets = (void *)(gomoku->threads + threads);
    gomoku->tt.capacity = (uint32_t)(buckets < GOMOKU_BUCKETS_MAX ? buckets : GOMOKU_BUCKETS_MAX);
}

/* The last two moves are played rather than set up, for the policy to see. */
static void load_game_into(struct ttt_gomoku_position *pos, const struct ttt_patterns *patterns,
                           const ttt_game *game)
{
    uint8_t marks[TTT_MAX_CELLS];
    ttt_game_marks(game, marks, sizeof marks);
    int ply = game->plies, turn = ttt_game_turn(game);
    while (ply > 0 && ply > game->plies - 2 && game->history[ply - 1] != TTT_PASS) {
        marks[game->history[--ply]] = TTT_NONE;
        turn = ttt_opponent(turn);
    }
    ttt_gomoku_load(pos, patterns, ttt_game_width(game), ttt_game_height(game), marks, turn);
    for (; ply < game->plies; ply++)
        ttt_gomoku_play(pos, ttt_gomoku_point(pos, game->history[ply]));
}

/* What every worker of one search starts from. */
static void prepare_worker(struct gomoku *gomoku, struct ttt_worker *worker,
                           const struct ttt_player_query *query, struct ttt_budget *budget)
{
    struct ttt_weights weights = gomoku->parts.weights;
    if (!weights.of[0])
        weights = ttt_weights_for(gomoku->patterns.rules);
    load_game_into(&worker->pos, &gomoku->patterns, query->game);
    ttt_nnue_attach(&worker->nnue, &worker->pos, weights, gomoku->parts.kernels);
    worker->params = gomoku->parts.params;
    worker->tt = &gomoku->tt;
    worker->team = gomoku->thread_count > 1 ? &gomoku->team : NULL;
    worker->task.word = TTT_NO_TASK;
    worker->budget = budget;
    worker->root_ply = worker->pos.ply;
    worker->foul_trials_at_poll = worker->pos.foul_trials;
}

static int64_t nodes_to_expect(const struct gomoku *gomoku, const struct ttt_budget *budget)
{
    int64_t nodes = budget->node_limit < INT32_MAX ? budget->node_limit : INT32_MAX;
    int64_t per_us = GOMOKU_NODES_PER_US * gomoku->thread_count;
    if (budget->target_us < budget->started_us + nodes / per_us)
        return (budget->target_us - budget->started_us) * per_us;
    return nodes;
}

static bool gomoku_begin(struct ttt_player_query *query)
{
    struct gomoku *gomoku = gomoku_in(query->state);
    if (gomoku->thread_count == 0)
        lay_out_threads(gomoku, query->state.bytes, query->threads);
    if (gomoku->patterns.rules != ttt_game_rules(query->game))
        ttt_patterns_build(&gomoku->patterns, ttt_game_rules(query->game));
    ttt_gomoku_tt_begin(&gomoku->tt, nodes_to_expect(gomoku, query->budget));
    prepare_worker(gomoku, &gomoku->threads[0].worker, query, query->budget);
    return ttt_gomoku_begin_root(&gomoku->threads[0].worker, query);
}

static void run_helper(void *argument)
{
    struct ttt_worker *worker = argument;
    while ((worker->task.word = ttt_shared_read(&worker->team->task)) != TTT_HALT) {
        worker->budget->spent = false; /* a new task has stopped it, unless the poll says more */
        if (ttt_budget_poll(worker->budget))
            return;
        if (worker->task.word != TTT_NO_TASK)
            ttt_gomoku_help(worker);
    }
}

/*
 * Helpers search the same position, each with an equal part of the nodes, and serve only by what
 * they leave in the table. If a thread will not start, the search goes on without.
 */
static void start_helpers(struct gomoku *gomoku, const struct ttt_player_query *query)
{
    struct ttt_budget *budget = query->budget;
    int64_t left = budget->node_limit - budget->nodes;
    int threads = gomoku->thread_count;
    while (threads > 1 && left / threads < GOMOKU_THREAD_NODES)
        threads--;
    gomoku->whole = ttt_budget_narrow(budget, 100, left / threads);
    ttt_shared_write(&gomoku->team.task, gomoku->threads[0].worker.task.word);
    for (gomoku->threads_running = 1; gomoku->threads_running < threads && !ttt_budget_poll(budget);
         gomoku->threads_running++) {
        struct gomoku_thread *helper = &gomoku->threads[gomoku->threads_running];
        helper->budget = *budget;
        helper->budget.callback = NULL;
        helper->budget.node_limit -= budget->nodes;
        helper->budget.nodes = helper->budget.next_poll = 0;
        prepare_worker(gomoku, &helper->worker, query, &helper->budget);
        helper->thread = (struct ttt_thread){.run = run_helper, .argument = &helper->worker};
        if (!ttt_thread_start(&helper->thread))
            break;
    }
}

static bool gomoku_step(struct ttt_player_query *query)
{
    struct gomoku *gomoku = gomoku_in(query->state);
    if (gomoku->threads_running == 0) {
        /* A table that grows loses its entries, so a search in slices gets room for many. */
        if (query->budget->resumed)
            ttt_gomoku_tt_grow(&gomoku->tt, GOMOKU_RESUMED_NODES + query->budget->nodes);
        start_helpers(gomoku, query);
    }
    return ttt_root_step(&gomoku->threads[0].worker.root);
}

static void gomoku_end(struct ttt_player_query *query)
{
    struct gomoku *gomoku = gomoku_in(query->state);
    if (gomoku->threads_running == 0)
        return;
    ttt_shared_write(&gomoku->team.task, TTT_HALT);
    while (--gomoku->threads_running > 0) {
        ttt_thread_join(&gomoku->threads[gomoku->threads_running].thread);
        query->budget->nodes += gomoku->threads[gomoku->threads_running].budget.nodes;
    }
    ttt_budget_widen(query->budget, gomoku->whole);
}

static bool gomoku_supports_level(const struct ttt_position *variant, int level)
{
    /* Under last reply this player, however weakened, hardly ever loses to the m,n,k player. */
    return ttt_gomoku_supports(variant) &&
           (level == TTT_LEVEL_BEST || !ttt_rules_give_reply(variant->rules));
}

static const struct ttt_level *gomoku_levels(const struct ttt_position *variant)
{
    /* The heuristic's percent, depth, nodes, choices, margin. */
    static const struct ttt_level levels[TTT_PLAYER_LEVELS] = {
        {70, 1, 200, 3, 100}, {45, 1, 300, 3, 70}, {27, 1, 500, 3, 50},
        {14, 1, 500, 3, 45},  {6, 2, 500, 2, 35},  {0, 3, 600, 2, 22},
        {0, 4, 1100, 2, 12},  {0, 5, 1500, 1, 0},  {0, 9, 8000, 1, 0},
    };
    (void)variant;
    return levels;
}

const struct ttt_player_backend ttt_gomoku_player = {
    .supports = gomoku_supports_level,
    .memory = {.bytes = GOMOKU_LEAST_BYTES, .grows = true},
    .levels = gomoku_levels,
    .begin = gomoku_begin,
    .step = gomoku_step,
    .end = gomoku_end,
    .skips_hopeless_moves = true,
    .needs_no_prover = true,
};
