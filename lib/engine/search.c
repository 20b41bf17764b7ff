#include "search.h"

#include "../base/alloc.h"
#include "../base/system.h"

enum {
    SURVEY_NODES = 10000, /* for the order in which an endgame's moves are proved */
    PLAYER_PERCENT = 85,
    LEAST_PROOF_NODES = 50000,
};

struct ttt_query ttt_search_query(struct ttt_search *search, enum ttt_role role)
{
    struct ttt_query query = search->asked;
    query.backend = search->cast[role];
    if (query.backend->bytes)
        query.state = ttt_memory_state(search->memory, query.backend);
    return query;
}

void ttt_search_run(struct ttt_query *query, int percent, int64_t nodes)
{
    struct ttt_limits whole = ttt_budget_narrow(query->budget, percent, nodes);
    ttt_query_run(query);
    ttt_budget_widen(query->budget, whole);
}

void ttt_follow_heuristic(struct ttt_search *search, struct ttt_ranking *ranking)
{
    struct ttt_query query = ttt_search_query(search, TTT_ROLE_HEURISTIC);
    query.level = TTT_LEVEL_HARD;
    query.ranking = ranking;
    ttt_query_run(&query);
}

/* O's one more move draws or loses, and needs no search. */
static void rank_last_replies(struct ttt_search *search)
{
    const struct ttt_position *position = &search->asked.game->position;
    int cells = ttt_board_cells(&position->board);
    for (int i = 0, start = ttt_random_below(&search->random, cells); i < cells; i++) {
        int cell = (start + i) % cells;
        if (ttt_board_is_taken(&position->board, cell))
            continue;
        struct ttt_ranked_move move = ttt_ranked_guess(cell);
        bool draws = ttt_makes_line(position, cell, TTT_O);
        ttt_ranked_prove(&move, draws ? TTT_OUTCOME_DRAW : TTT_OUTCOME_LOSS, 1);
        ttt_ranking_insert(&search->ranking, &move);
    }
}

/* A proof that may well be out of reach gets about as many nodes as the player took. */
static int64_t modest_nodes(const struct ttt_budget *budget)
{
    return budget->nodes > LEAST_PROOF_NODES ? budget->nodes : LEAST_PROOF_NODES;
}

static void rank_with_proofs(struct ttt_search *search)
{
    struct ttt_budget *budget = &search->budget;
    bool choosing = search->asked.task == TTT_TASK_CHOOSE;
    bool thorough = ttt_is_endgame(search->asked.game) && budget->depth_limit == TTT_UNLIMITED;
    budget->deadline_us = budget->target_us;
    if (thorough) {
        struct ttt_query survey = ttt_search_query(search, TTT_ROLE_SURVEYOR);
        survey.wanted = TTT_MAX_MOVES;
        ttt_search_run(&survey, 25, SURVEY_NODES);
        ttt_prove_position(search, 66, TTT_BUDGET_ENDLESS);
        thorough = search->proof.outcome != TTT_OUTCOME_UNKNOWN;
        if (!thorough && !budget->spent)
            ttt_search_run(&search->player, choosing ? 100 : PLAYER_PERCENT, TTT_BUDGET_ENDLESS);
    } else {
        ttt_search_run(&search->player, PLAYER_PERCENT, TTT_BUDGET_ENDLESS);
        ttt_prove_position(search, choosing ? 100 : 50, modest_nodes(budget));
    }

    /* The player's choice is preferred among equals, but a lost game is left to it entirely. */
    if (!choosing)
        ttt_prove_moves(search, thorough ? TTT_BUDGET_ENDLESS : modest_nodes(budget));
    else if (search->proof.outcome >= TTT_OUTCOME_DRAW)
        ttt_prove_moves(search, modest_nodes(budget));
    ttt_apply_proof(search);
}

static void rank_at_full_strength(struct ttt_search *search)
{
    const ttt_game *game = search->asked.game;
    if (search->asked.task == TTT_TASK_CHOOSE && search->player.backend->tuned &&
        !ttt_is_endgame(game))
        ttt_query_run(&search->player);
    else
        rank_with_proofs(search);

    /* The players pass only when they must. But a pass in answer to one draws, and may be best. */
    if (ttt_game_last_move(game) == TTT_PASS) {
        struct ttt_ranked_move pass = ttt_ranked_guess(TTT_PASS);
        ttt_ranked_prove(&pass, TTT_OUTCOME_DRAW, 0);
        ttt_ranking_insert(&search->ranking, &pass);
    }
}

static void spend_budget(struct ttt_search *search)
{
    if (ttt_game_reply_is_due(search->asked.game)) {
        rank_last_replies(search);
    } else if (search->asked.task == TTT_TASK_SOLVE) {
        search->budget.deadline_us = search->budget.target_us;
        ttt_prove_position(search, 100, TTT_BUDGET_ENDLESS);
        ttt_apply_proof(search);
    } else if (search->asked.level < TTT_LEVEL_BEST) {
        ttt_choose_held_back(search);
    } else {
        rank_at_full_strength(search);
    }
}

static void ask(struct ttt_search *search, const struct ttt_options *options, const ttt_game *game,
                enum ttt_task task, int count)
{
    /* Field by field: clearing the whole would double the time that a 3x3 move takes. */
    struct ttt_query *asked = &search->asked;
    asked->state = (struct ttt_state){search->few_words, sizeof search->few_words};
    asked->game = game;
    asked->task = task;
    asked->level = task == TTT_TASK_CHOOSE ? (int)options->of[TTT_OPT_LEVEL] : TTT_LEVEL_BEST;
    asked->threads = (int)options->of[TTT_OPT_THREADS];
    asked->budget = &search->budget;
    asked->random = &search->random;
    asked->ranking = &search->ranking;
    asked->wanted = count < TTT_MAX_MOVES ? count : TTT_MAX_MOVES;
    asked->first = TTT_NO_CELL;
    asked->begun = asked->done = false;
}

/* The time is limited from the start; the other limits concern only the search itself. */
static int make_room(struct ttt_search *search, const struct ttt_options *options,
                     const ttt_game *game, const struct ttt_backend *const cast[TTT_ROLES])
{
    struct ttt_budget *budget = &search->budget;
    *budget = ttt_budget_start();
    ttt_budget_allot(budget, options->of[TTT_OPT_TIME_MS], options->of[TTT_OPT_TIME_LEFT_MS],
                     game->empty_cells);
    budget->callback = options->callback;
    budget->callback_data = options->callback_data;
    if (!search->memory)
        search->memory = TTT_CALLOC(1, sizeof *search->memory);
    if (!search->memory)
        return TTT_E_MEMORY;

    int error = ttt_memory_prepare(search->memory, cast, options->of[TTT_OPT_MEMORY], budget);
    if (options->of[TTT_OPT_NODES] != TTT_UNLIMITED)
        budget->node_limit = options->of[TTT_OPT_NODES];
    budget->depth_limit = (int)options->of[TTT_OPT_DEPTH];
    budget->next_poll = 0;
    return error;
}

static int start_real_search(struct ttt_search *search, const struct ttt_options *options,
                             const ttt_game *game, enum ttt_task task, int count)
{
    const struct ttt_backend *cast[TTT_ROLES] = {0};
    for (int role = TTT_ROLE_HEURISTIC; role < TTT_ROLES; role++) {
        if (task == TTT_TASK_SOLVE && (role == TTT_ROLE_PLAYER || role == TTT_ROLE_SURVEYOR))
            continue;
        cast[role] = ttt_backend_for((enum ttt_role)role, &game->position);
        if (!cast[role])
            return TTT_E_UNSUPPORTED;
    }
    struct ttt_ranking last_ranking = search->ranking;
    struct ttt_budget last_budget = search->budget;
    search->ranking.count = search->ranking.depth = 0;
    search->running = true;
    int error = make_room(search, options, game, cast);
    if (error == TTT_E_MEMORY) {
        search->ranking = last_ranking;
        search->budget = last_budget;
        search->running = false;
        return error;
    }

    ask(search, options, game, task, count);
    memcpy(search->cast, cast, sizeof cast);
    search->asked.backend = NULL;
    search->asked.workspace = &search->memory->workspace;
    search->ranking = (struct ttt_ranking){search->memory->moves, TTT_MAX_MOVES, 0, 0};
    search->proof = (struct ttt_ranked_move){0};
    if (error == TTT_E_LIMIT) {
        ttt_follow_heuristic(search, &search->ranking);
    } else {
        ttt_workspace_load(search->asked.workspace, game, &search->budget);
        if (task != TTT_TASK_SOLVE)
            search->player = ttt_search_query(search, TTT_ROLE_PLAYER);
        search->prover = ttt_search_query(search, TTT_ROLE_PROVER);
        search->prover.proof = &search->proof;
        spend_budget(search);
    }
    search->running = false;
    search->elapsed_us = ttt_clock_us() - search->budget.started_us;
    return TTT_OK;
}

int ttt_search_start(struct ttt_search *search, const struct ttt_options *options,
                     const ttt_game *game, enum ttt_task task, int count)
{
    const struct ttt_backend *instant = ttt_backend_for(TTT_ROLE_TABLEBASE, &game->position);
    if (!instant && task == TTT_TASK_CHOOSE && options->of[TTT_OPT_LEVEL] <= TTT_LEVEL_HARD)
        instant = ttt_backend_for(TTT_ROLE_HEURISTIC, &game->position);
    if (!instant)
        return start_real_search(search, options, game, task, count);

    ask(search, options, game, task, count);
    search->asked.backend = instant;
    search->ranking = (struct ttt_ranking){search->few_moves, 9, 0, 0};
    search->budget.nodes = search->elapsed_us = 0;
    ttt_query_run(&search->asked);
    return TTT_OK;
}

int ttt_search_count(const struct ttt_search *search)
{
    int count = search->ranking.count;
    return count < search->asked.wanted ? count : search->asked.wanted;
}

struct ttt_ranked_move ttt_search_ranked(const struct ttt_search *search, int rank)
{
    struct ttt_ranked_move move = search->ranking.moves[rank];
    const struct ttt_backend *instant = search->asked.backend;
    if (instant && instant->describe)
        instant->describe(&search->asked, &move);
    return move;
}
