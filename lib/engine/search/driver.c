#include "driver.h"

#include "../../base/alloc.h"
#include "../../base/system.h"
#include "../backends/backends.h"
#include "answer.h"
#include "instant.h"
#include "levels.h"
#include "memory.h"
#include "queries.h"
#include "tasks.h"

#ifndef TTT_NO_SEARCH

enum {
    SPARE_RANKS = 16 /* for proven moves that a later estimate pushes down */
};

/* False if the task cannot be done. A game with no prover is played and analyzed without proofs. */
static bool find_backends(const struct ttt_request *request, struct ttt_search_backends *found)
{
    const struct ttt_position *variant = &request->game->position;
    *found = (struct ttt_search_backends){.heuristic = ttt_find_heuristic(variant)};
    if (request->level == TTT_LEVEL_BEST)
        found->prover = ttt_find_prover(variant, request->task, request->kind);
    if (!ttt_task_ranks_guesses(request->task))
        return found->prover != NULL;
    found->player = ttt_find_player(variant, request->level, false);
    if (found->prover) {
        found->orderer = ttt_find_player(variant, request->level, true);
        found->orderer = found->orderer ? found->orderer : found->player;
    }
    return found->player != NULL;
}

/* A fresh allowance of time, from now. Nodes are limited later: finding memory costs none. */
static void start_clock(struct ttt_search *search, const struct ttt_options *options,
                        const ttt_game *game)
{
    struct ttt_budget *budget = &search->budget;
    *budget = ttt_budget_start();
    ttt_budget_allot(budget, ttt_options_time(options), game->empty_cells);
    budget->callback = options->callback;
    budget->callback_data = options->callback_data;
    search->running = true;
}

static int clock_ms_for_move(const struct ttt_options *options, const ttt_game *game)
{
    struct ttt_time_control ms = ttt_options_time(options);
    struct ttt_budget budget = ttt_budget_start();
    ms.move = options->turn_ms;
    ttt_budget_allot(&budget, ms, game->empty_cells);
    int64_t allotted = (budget.target_us - budget.started_us) / 1000;
    return allotted < TTT_UNLIMITED ? (int)allotted : TTT_UNLIMITED;
}

/* Returns as ttt_memory_prepare. On TTT_E_MEMORY the last answer is as it was. */
static int find_memory(struct ttt_search *search, const struct ttt_options *options,
                       const struct ttt_request *request,
                       const struct ttt_search_backends *backends)
{
    const struct ttt_memory_needs *needs[TTT_MEMORY_USERS] = {
        backends->player ? &backends->player->memory : NULL,
        backends->orderer ? &backends->orderer->memory : NULL,
        backends->prover ? &backends->prover->memory : NULL,
    };
    int64_t bytes = ttt_level_bytes(request->level), allowed = options->of[TTT_OPT_MEMORY];
    struct ttt_ranking last_ranking = search->ranking;
    struct ttt_budget last_budget = search->budget;
    int64_t last_elapsed_us = search->elapsed_us;
    search->ranking.count = search->ranking.depth = 0; /* for a callback that looks meanwhile */
    search->elapsed_us = 0;
    search->has_memory = false;
    start_clock(search, options, request->game);
    if (!search->memory)
        search->memory = TTT_CALLOC(1, sizeof *search->memory);
    int error = TTT_E_MEMORY;
    if (search->memory)
        error = ttt_memory_prepare(search->memory, needs, bytes < allowed ? bytes : allowed,
                                   request->game, &search->budget);
    if (error == TTT_E_MEMORY) {
        search->ranking = last_ranking;
        search->budget = last_budget;
        search->elapsed_us = last_elapsed_us;
        search->running = false;
    }
    return error;
}

static int run_slice(struct ttt_search *search, const struct ttt_options *options)
{
    struct ttt_budget *budget = &search->budget;
    if (options->of[TTT_OPT_NODES] != TTT_UNLIMITED)
        budget->node_limit = budget->nodes + options->of[TTT_OPT_NODES];
    budget->depth_limit = search->request.depth;
    budget->next_poll = 0;
    if (search->has_memory)
        search->done = ttt_work_on_task(search);
    else if (ttt_task_ranks_guesses(search->request.task))
        ttt_rank_by_heuristic(search, TTT_LEVEL_HARD);
    ttt_answer_grade(search);
    search->running = false;
    search->elapsed_us += ttt_clock_us() - budget->started_us;
    return ttt_answer_result(search);
}

static int start_searching(struct ttt_search *search, const struct ttt_options *options,
                           struct ttt_request request)
{
    struct ttt_search_backends backends;
    if (!find_backends(&request, &backends))
        return TTT_E_UNSUPPORTED;
    int error = find_memory(search, options, &request, &backends);
    if (error == TTT_E_MEMORY)
        return error;

    struct ttt_memory *memory = search->memory;
    if (request.game != &memory->room.game) {
        request.game = ttt_game_clone_in(&memory->room, request.game);
        search->clock_ms = clock_ms_for_move(options, request.game);
    }
    int ranks = request.wanted > TTT_ENDGAME_CELLS ? request.wanted : TTT_ENDGAME_CELLS;
    search->request = request;
    search->backends = backends;
    search->ranking = ttt_ranking_in(memory->rows, sizeof memory->rows / sizeof *memory->rows,
                                     ranks + SPARE_RANKS);
    search->chosen_rank = 0;
    search->proof = (struct ttt_ranked_move){0};
    search->grade = (struct ttt_grade){0};
    search->resumable = true;
    search->done = search->moves_are_ordered = false;
    search->has_memory = error == TTT_OK;
    if (search->has_memory && backends.player)
        search->player = ttt_new_player_query(search, backends.player);
    if (search->has_memory && backends.prover)
        search->prover = ttt_new_prover_query(search, TTT_NO_CELL, &search->proof);
    return run_slice(search, options);
}

int ttt_search_resume(struct ttt_search *search, const struct ttt_options *options)
{
    if (search->done)
        return ttt_answer_result(search);
    if (!search->has_memory)
        return start_searching(search, options, search->request);
    int64_t nodes = search->budget.nodes;
    start_clock(search, options, search->request.game);
    search->budget.nodes = nodes;
    search->budget.resumed = true;
    return run_slice(search, options);
}

#else /* Only instant answers are given, so that nothing else need be linked. */

static int start_searching(struct ttt_search *search, const struct ttt_options *options,
                           struct ttt_request request)
{
    (void)search, (void)options, (void)request;
    return TTT_E_UNSUPPORTED;
}

int ttt_search_resume(struct ttt_search *search, const struct ttt_options *options)
{
    (void)options;
    return ttt_answer_result(search);
}

#endif

int ttt_keep_legal(struct ttt_move_set *set, const ttt_game *game)
{
    struct ttt_move_set kept = {.is_in_force = true, .may_skip = set->may_skip};
    kept.has_pass = set->has_pass && ttt_game_move_error(game, TTT_PASS) == TTT_OK;
    for (int cell = 0; cell < ttt_board_cells(&game->position.board); cell++)
        if (ttt_move_set_holds(set, cell) && ttt_game_move_error(game, cell) == TTT_OK)
            ttt_cells_add(&kept.cells, cell);
    *set = kept;
    return kept.has_pass + ttt_cells_count(&game->position.board, &kept.cells);
}

/* The heuristic says where to open, unless there are so few moves that a proof may say better. */
static void narrow_first_move(struct ttt_request *request)
{
    const ttt_game *game = request->game;
    struct ttt_move_set all = {.is_in_force = false};
    if (game->empty_cells < ttt_board_cells(&game->position.board) ||
        (request->level == TTT_LEVEL_BEST && ttt_keep_legal(&all, game) <= TTT_ENDGAME_CELLS))
        return;
    const struct ttt_heuristic_backend *heuristic = ttt_find_heuristic(&game->position);
    if (heuristic->first_moves)
        heuristic->first_moves(game, &request->only);
}

int ttt_search_start(struct ttt_search *search, const struct ttt_options *options,
                     struct ttt_request request)
{
    const int64_t *of = options->of;
    enum ttt_task task = request.task;
    ttt_expand_shortcut(search);
    request.wanted = task == TTT_TASK_ANALYZE ? request.wanted : 1;
    request.judged = task == TTT_TASK_JUDGE ? request.judged : TTT_NO_CELL;
    request.level = task == TTT_TASK_CHOOSE ? (int)of[TTT_OPT_LEVEL] : TTT_LEVEL_BEST;
    request.depth = (int)of[TTT_OPT_DEPTH];
    request.threads = (int)of[TTT_OPT_THREADS];
    request.kind = task == TTT_TASK_SOLVE ? (int)of[TTT_OPT_PROOF] : TTT_PROOF_ANY;
    request.shortest = task == TTT_TASK_PUZZLE || (of[TTT_OPT_SHORTEST] && task != TTT_TASK_CHOOSE);
    request.book = of[TTT_OPT_BOOK];
    request.horizon = (int)of[TTT_OPT_HORIZON];
    if (!request.only.is_in_force && (task == TTT_TASK_CHOOSE || task == TTT_TASK_ANALYZE))
        request.only = options->only;
    if (request.only.is_in_force && ttt_keep_legal(&request.only, request.game) == 0)
        return TTT_E_STATE;
    if (!request.only.is_in_force && task == TTT_TASK_CHOOSE)
        narrow_first_move(&request);
    if (ttt_answer_instantly(search, &request))
        return ttt_answer_result(search);
    return start_searching(search, options, request);
}
