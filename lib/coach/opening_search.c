#include "opening_search.h"

#include <stdlib.h>

#include "../base/system.h"

enum {
    UNLIMITED_STEP_MS = 10000, /* a step's many searches cannot each go on until stopped */
    LEAST_LEVEL_NODES = 300,   /* doubled every second level */
};

static int64_t fraction_of(int64_t whole, int numerator, int denominator)
{
    return whole == TTT_BUDGET_ENDLESS ? whole : whole * numerator / denominator;
}

struct ttt_share ttt_part_of(struct ttt_share share, int parts)
{
    return (struct ttt_share){fraction_of(share.us, 1, parts), fraction_of(share.nodes, 1, parts)};
}

struct ttt_share ttt_most_of(struct ttt_share share, int parts)
{
    return (struct ttt_share){fraction_of(share.us, parts - 1, parts),
                              fraction_of(share.nodes, parts - 1, parts)};
}

static int64_t left_until(int64_t end, int64_t now)
{
    if (end == TTT_BUDGET_ENDLESS)
        return end;
    return end > now ? end - now : 0;
}

struct ttt_share ttt_share_left(const struct ttt_opening_search *search)
{
    return (struct ttt_share){left_until(search->budget.target_us, ttt_clock_us()),
                              left_until(search->budget.node_limit, search->budget.nodes)};
}

/* A short search may end before its callback is due, so this is called between searches too. */
static int poll_opening_search(void *data)
{
    struct ttt_opening_search *search = data;
    bool *running = &search->engine->search.running, was_running = *running;
    *running = true;
    bool spent = ttt_budget_poll(&search->budget);
    *running = was_running;
    search->cancelled |= search->budget.cancelled;
    return spent;
}

bool ttt_opening_search_is_over(struct ttt_opening_search *search)
{
    return poll_opening_search(search) || search->cancelled;
}

/* Analyzes `count` of the cells, or with 0 chooses among them. Returns what that call returns. */
static int search_cells(struct ttt_opening_search *search, struct ttt_share share,
                        const int32_t *cells, int cell_count, int count)
{
    ttt_engine *engine = search->engine;
    int64_t ms = share.us == TTT_BUDGET_ENDLESS ? TTT_UNLIMITED : share.us / 1000;
    ttt_engine_set(engine, TTT_OPT_TIME_MS, ttt_opening_search_is_over(search) ? 0 : ms);
    ttt_engine_set(engine, TTT_OPT_NODES,
                   share.nodes == TTT_BUDGET_ENDLESS ? TTT_UNLIMITED : share.nodes);
    ttt_engine_restrict(engine, cells, (size_t)cell_count);
    int result = count > 0 ? ttt_engine_analyze(engine, search->opening->game, count)
                           : ttt_engine_choose(engine, search->opening->game);
    if (result < 0) {
        search->error = result;
        search->cancelled = true;
    } else {
        search->budget.nodes += ttt_engine_info(engine, 0, TTT_INFO_NODES);
    }
    return result;
}

bool ttt_is_within_reach(const ttt_game *game, int cell, int reach)
{
    const struct ttt_board *board = &game->position.board;
    for (int ply = game->plies > 0 ? 0 : -1; ply < game->plies; ply++) {
        int other =
            ply < 0 ? ttt_game_cell(game, board->height / 2, board->width / 2) : game->history[ply];
        if (abs(cell % board->width - other % board->width) <= reach &&
            abs(cell / board->width - other / board->width) <= reach)
            return true;
    }
    return false;
}

static bool is_symmetric_to_any(const ttt_game *game, int cell, const int32_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        if (ttt_moves_are_symmetric(game, cells[i], cell))
            return true;
    return false;
}

int ttt_rank_distinct_moves(struct ttt_opening_search *search, struct ttt_share share,
                            struct ttt_candidate *moves, int count)
{
    const ttt_opening *opening = search->opening;
    const ttt_game *game = opening->game;
    bool places = ttt_opening_step(opening)->kind == TTT_STEP_PLACE;
    bool symmetric = ttt_stones_are_symmetric(game);
    int32_t cells[TTT_MAX_CELLS];
    int cell_count = 0;
    for (int cell = 0; cell < ttt_board_cells(&game->position.board); cell++) {
        int error =
            places ? ttt_opening_action_error(opening, cell) : ttt_game_move_error(game, cell);
        if (!error && ttt_is_within_reach(game, cell, TTT_FAR_REACH) &&
            !(symmetric && is_symmetric_to_any(game, cell, cells, cell_count)))
            cells[cell_count++] = cell;
    }

    int ranked = search->error ? 0 : search_cells(search, share, cells, cell_count, count);
    for (int rank = 0; rank < ranked; rank++)
        moves[rank] =
            (struct ttt_candidate){(int)ttt_engine_info(search->engine, rank, TTT_INFO_CELL),
                                   (int)ttt_engine_info(search->engine, rank, TTT_INFO_SCORE)};
    return ranked > 0 ? ranked : 0;
}

int ttt_choose_legal_cell(struct ttt_opening_search *search, struct ttt_share share)
{
    int32_t cells[TTT_MAX_CELLS];
    int count = ttt_opening_legal_actions(search->opening, cells, TTT_MAX_CELLS);
    return search_cells(search, share, cells, count, 0);
}

static struct ttt_budget budget_for_step(const struct ttt_options *options, const ttt_game *game)
{
    const int64_t *of = options->of;
    struct ttt_budget budget = ttt_budget_start();
    struct ttt_time_control ms = ttt_options_time(options);
    if (ms.move == TTT_UNLIMITED && ms.clock == TTT_UNLIMITED &&
        of[TTT_OPT_NODES] == TTT_UNLIMITED && of[TTT_OPT_DEPTH] == TTT_UNLIMITED)
        ms.move = UNLIMITED_STEP_MS;
    ttt_budget_allot(&budget, ms, game->empty_cells);

    if (of[TTT_OPT_NODES] != TTT_UNLIMITED)
        budget.node_limit = of[TTT_OPT_NODES];
    int64_t level_nodes = (int64_t)LEAST_LEVEL_NODES << of[TTT_OPT_LEVEL] / 2;
    if (of[TTT_OPT_LEVEL] < TTT_LEVEL_BEST && level_nodes < budget.node_limit)
        budget.node_limit = level_nodes;
    budget.callback = options->callback;
    budget.callback_data = options->callback_data;
    return budget;
}

void ttt_opening_search_begin(struct ttt_opening_search *search, ttt_engine *engine,
                              ttt_opening *opening)
{
    *search = (struct ttt_opening_search){
        .engine = engine,
        .opening = opening,
        .random = &engine->search.random,
        .level = (int)engine->options.of[TTT_OPT_LEVEL],
        .budget = budget_for_step(&engine->options, opening->game),
        .saved_options = engine->options,
        .saved_random = engine->search.random,
    };
    ttt_engine_set(engine, TTT_OPT_TIME_LEFT_MS, TTT_UNLIMITED);
    ttt_engine_on_progress(engine, poll_opening_search, search);
}

int ttt_opening_search_end(struct ttt_opening_search *search, int action)
{
    ttt_engine *engine = search->engine;
    engine->options = search->saved_options;
    if (search->error)
        engine->search.random = search->saved_random;
    else
        engine->search.resumable = engine->search.in_job = false;
    return search->error ? search->error : action;
}
