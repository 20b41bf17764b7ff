/* The driver: it casts the backends, finds them room, and starts or resumes their work. */
#include "search.h"

#include "../../base/alloc.h"
#include "../../base/system.h"

enum {
    SPARE_RANKS = 16 /* for proven moves that a later opinion pushes down */
};

/* Narrows the application's restriction to the legal moves. False if none is left. */
static bool keep_legal(struct ttt_move_set *only, const ttt_game *game)
{
    struct ttt_cells legal = {{0}};
    ttt_legal_cells(&game->position, game->side, &legal);
    for (int i = 0; i < TTT_MAX_BLOCKS; i++)
        only->cells.words[i] &= legal.words[i];
    only->has_pass = only->has_pass && ttt_rules_allow_pass(game->position.rules);
    return only->has_pass || ttt_cells_count(&game->position.board, &only->cells) > 0;
}

/* Field by field, for clearing the whole would double the time that a 3x3 move takes. */
static void ask(struct ttt_query *asked, const struct ttt_options *options, const ttt_game *game,
                enum ttt_task task, int detail)
{
    asked->game = game;
    asked->task = task;
    asked->level = task == TTT_TASK_CHOOSE ? (int)options->of[TTT_OPT_LEVEL] : TTT_LEVEL_BEST;
    asked->wanted = task == TTT_TASK_JUDGE ? 1 : detail;
    asked->judged = task == TTT_TASK_JUDGE ? detail : TTT_NO_CELL;
    asked->only.is_in_force = false;
    asked->begun = asked->done = false;
}

static void connect_query(struct ttt_search *search)
{
    search->asked.state = (struct ttt_state){search->few_words, sizeof search->few_words};
    search->asked.budget = &search->budget;
    search->asked.random = &search->random;
    search->asked.ranking = &search->ranking;
    search->passed_over = 0;
    search->resumable = true;
}

static void grade_if_judging(struct ttt_search *search)
{
    search->grade = (struct ttt_grade){TTT_VERDICT_BEST, TTT_FLAW_NONE};
    if (search->asked.task != TTT_TASK_JUDGE)
        return;
    struct ttt_ranked_move best = ttt_search_ranked(search, 0);
    struct ttt_ranked_move played = ttt_search_ranked(search, 1);
    search->grade = ttt_grade_move(search->asked.game, &best, &played);
}

/* A fresh allowance of time, from now. Nodes are limited later: making room costs none. */
static void start_clock(struct ttt_search *search, const struct ttt_options *options,
                        const ttt_game *game)
{
    struct ttt_budget *budget = &search->budget;
    *budget = ttt_budget_start();
    ttt_budget_allot(budget,
                     (struct ttt_time_control){options->of[TTT_OPT_TIME_MS],
                                               options->of[TTT_OPT_TIME_LEFT_MS],
                                               options->of[TTT_OPT_INCREMENT_MS]},
                     game->empty_cells);
    budget->callback = options->callback;
    budget->callback_data = options->callback_data;
    search->running = true;
}

static void run_slice(struct ttt_search *search, const struct ttt_options *options)
{
    struct ttt_budget *budget = &search->budget;
    if (options->of[TTT_OPT_NODES] != TTT_UNLIMITED)
        budget->node_limit = budget->nodes + options->of[TTT_OPT_NODES];
    budget->depth_limit = search->asked.depth;
    budget->next_poll = 0;
    if (search->has_room)
        search->done = ttt_spend_budget(search);
    else if (ttt_task_ranks_guesses(search->asked.task))
        ttt_follow_heuristic(search, &search->ranking);
    grade_if_judging(search);
    search->running = false;
    search->elapsed_us += ttt_clock_us() - budget->started_us;
}

static bool wants_tactician(const struct ttt_query *asked)
{
    return asked->task == TTT_TASK_PUZZLE || asked->kind != TTT_PROOF_ANY;
}

static bool cast_backends(const struct ttt_query *asked, const struct ttt_backend *cast[TTT_ROLES])
{
    bool plays = ttt_task_ranks_guesses(asked->task), proves = asked->level == TTT_LEVEL_BEST;
    const bool needed[TTT_ROLES] = {
        [TTT_ROLE_HEURISTIC] = true,
        [TTT_ROLE_PLAYER] = plays,
        [TTT_ROLE_SURVEYOR] = plays && proves,
        [TTT_ROLE_PROVER] = proves && !wants_tactician(asked),
        [TTT_ROLE_TACTICIAN] = wants_tactician(asked),
    };
    for (int role = 0; role < TTT_ROLES; role++) {
        enum ttt_role as =
            role == TTT_ROLE_PLAYER ? ttt_level_player_role(asked) : (enum ttt_role)role;
        cast[role] = needed[role] ? ttt_backend_for(as, &asked->game->position) : NULL;
        if (needed[role] && !cast[role])
            return false;
    }
    return true;
}

/* Returns as ttt_memory_prepare. On TTT_E_MEMORY the last answer is as it was. */
static int make_room(struct ttt_search *search, const struct ttt_options *options,
                     const struct ttt_query *asked, const struct ttt_backend *const cast[TTT_ROLES])
{
    struct ttt_ranking last_ranking = search->ranking;
    struct ttt_budget last_budget = search->budget;
    int64_t bytes = ttt_level_bytes(asked->level), allowed = options->of[TTT_OPT_MEMORY];
    int64_t last_elapsed_us = search->elapsed_us;
    search->ranking.count = search->ranking.depth = 0; /* for a callback that looks meanwhile */
    search->elapsed_us = 0;
    search->has_room = false;
    start_clock(search, options, asked->game);
    if (!search->memory)
        search->memory = TTT_CALLOC(1, sizeof *search->memory);
    int error = TTT_E_MEMORY;
    if (search->memory)
        error = ttt_memory_prepare(search->memory, cast, bytes < allowed ? bytes : allowed,
                                   &search->budget);
    if (error == TTT_E_MEMORY) {
        search->ranking = last_ranking;
        search->budget = last_budget;
        search->elapsed_us = last_elapsed_us;
        search->running = false;
    }
    return error;
}

static int start_real_search(struct ttt_search *search, const struct ttt_options *options,
                             struct ttt_query asked)
{
    const struct ttt_backend *cast[TTT_ROLES];
    if (!cast_backends(&asked, cast))
        return TTT_E_UNSUPPORTED;
    int error = make_room(search, options, &asked, cast);
    if (error == TTT_E_MEMORY)
        return error;

    struct ttt_memory *memory = search->memory;
    if (asked.game != &memory->room.game)
        asked.game = ttt_game_clone_in(&memory->room, asked.game);
    asked.workspace = &memory->workspace;
    search->asked = asked;
    connect_query(search);
    memcpy(search->cast, cast, sizeof cast);
    int ranks = (asked.wanted > TTT_ENDGAME_CELLS ? asked.wanted : TTT_ENDGAME_CELLS) + SPARE_RANKS;
    search->ranking =
        ttt_ranking_in(memory->rows, sizeof memory->rows / sizeof *memory->rows, ranks);
    search->proof = (struct ttt_ranked_move){0};
    search->done = search->surveyed = false;
    search->has_room = error == TTT_OK;
    if (search->has_room) {
        ttt_workspace_load(asked.workspace, asked.game, &search->budget);
        search->player = ttt_search_query(search, TTT_ROLE_PLAYER);
        search->prover = ttt_search_query(search, wants_tactician(&asked) ? TTT_ROLE_TACTICIAN
                                                                          : TTT_ROLE_PROVER);
        search->prover.proof = &search->proof;
    }
    run_slice(search, options);
    return TTT_OK;
}

static void answer_instantly(struct ttt_search *search, const struct ttt_backend *backend)
{
    connect_query(search);
    search->asked.backend = backend;
    search->ranking = ttt_ranking_in(
        search->few_rows, sizeof search->few_rows / sizeof *search->few_rows, TTT_FEW_MOVES);
    search->budget.nodes = search->elapsed_us = 0;
    search->budget.cancelled = false;
    search->done = true;
    ttt_query_run(&search->asked);
    grade_if_judging(search);
}

/* Everything but the plain choice of a 3x3 move. */
static int start_slowly(struct ttt_search *search, const struct ttt_options *options,
                        const ttt_game *game, enum ttt_task task, int detail)
{
    struct ttt_query asked = {
        .depth = (int)options->of[TTT_OPT_DEPTH],
        .threads = (int)options->of[TTT_OPT_THREADS],
        .kind = task == TTT_TASK_SOLVE ? (int)options->of[TTT_OPT_PROOF] : TTT_PROOF_ANY,
        .shortest =
            task == TTT_TASK_PUZZLE || (options->of[TTT_OPT_SHORTEST] && task != TTT_TASK_CHOOSE),
        .book = options->of[TTT_OPT_BOOK],
        .first = TTT_NO_CELL,
    };
    ask(&asked, options, game, task, detail);
    if (options->only.is_in_force && (task == TTT_TASK_CHOOSE || task == TTT_TASK_ANALYZE)) {
        asked.only = options->only;
        if (!keep_legal(&asked.only, game))
            return TTT_E_STATE;
    }
    ttt_level_narrow_opening(&asked);

    const struct ttt_backend *instant =
        wants_tactician(&asked) ? NULL : ttt_backend_for(TTT_ROLE_TABLEBASE, &game->position);
    if (!instant && asked.level <= TTT_LEVEL_HARD)
        instant = ttt_backend_for(TTT_ROLE_HEURISTIC, &game->position);
    if (!instant)
        return start_real_search(search, options, asked);
    search->asked = asked;
    answer_instantly(search, instant);
    return TTT_OK;
}

int ttt_search_start(struct ttt_search *search, const struct ttt_options *options,
                     const ttt_game *game, enum ttt_task task, int detail)
{
    if (task != TTT_TASK_CHOOSE || options->only.is_in_force)
        return start_slowly(search, options, game, task, detail);
    const struct ttt_backend *tablebase = ttt_backend_for(TTT_ROLE_TABLEBASE, &game->position);
    if (!tablebase)
        return start_slowly(search, options, game, task, detail);
    ask(&search->asked, options, game, task, detail);
    answer_instantly(search, tablebase);
    return TTT_OK;
}

int ttt_search_resume(struct ttt_search *search, const struct ttt_options *options)
{
    if (search->done)
        return TTT_OK;
    if (!search->has_room)
        return start_real_search(search, options, search->asked);
    int64_t nodes = search->budget.nodes;
    start_clock(search, options, search->asked.game);
    search->budget.nodes = nodes;
    search->budget.resumed = true;
    run_slice(search, options);
    return TTT_OK;
}
