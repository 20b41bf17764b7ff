/* Puzzles are made by self-play. Weak players leave many wins on the board, and cost little. */
#include "../base/system.h"
#include "../engine/engine.h"
#include "../engine/search/driver.h"

enum {
    LEAST_PLAYER_LEVEL = 6,
    OPENING_PLIES = 4,   /* played at level 0, for variety */
    FILTER_NODES = 1000, /* for a win by threats: most positions have none */
    PUZZLE_NODES = 3000, /* for each ply of the win, squared; a harder proof is not waited for */
};

struct puzzle_maker {
    struct ttt_search *search;
    struct ttt_options options; /* for each search */
    struct ttt_budget budget;   /* for them all */
    int plies;
};

/* One search within the whole budget. Returns its result, or TTT_E_LIMIT if that is spent. */
static int search_for_puzzle(struct puzzle_maker *maker, const ttt_game *game, enum ttt_task task,
                             int64_t nodes)
{
    struct ttt_budget *budget = &maker->budget;
    int64_t *of = maker->options.of, left = budget->node_limit - budget->nodes;
    of[TTT_OPT_NODES] = nodes < left ? nodes : left;
    if (budget->deadline_us != TTT_BUDGET_ENDLESS)
        of[TTT_OPT_TIME_MS] = (budget->deadline_us - ttt_clock_us()) / 1000;
    int result = ttt_search_start(maker->search, &maker->options,
                                  (struct ttt_request){.task = task, .game = game});
    if (result < 0)
        return result;
    budget->nodes += 1 + maker->search->budget.nodes;
    budget->cancelled = maker->search->budget.cancelled;
    maker->search->running = true; /* for the callback */
    bool spent = ttt_budget_poll(budget);
    maker->search->running = false;
    return spent ? TTT_E_LIMIT : result;
}

/* The plies of the puzzle that the position is, if they are the ones wanted; else 0 or an error. */
static int try_position(struct puzzle_maker *maker, const ttt_game *game)
{
    /* Under gravity threats are no guide, and a search of all moves is short. */
    bool gravity = game->position.rules & TTT_RULE_GRAVITY;
    maker->options.of[TTT_OPT_PROOF] = gravity ? TTT_PROOF_VCF : TTT_PROOF_VCT;
    int outcome = search_for_puzzle(maker, game, TTT_TASK_SOLVE, FILTER_NODES);
    if (outcome < 0)
        return outcome;
    if (outcome == TTT_OUTCOME_WIN ? maker->search->proof.plies != maker->plies : !gravity)
        return 0;
    int plies = search_for_puzzle(maker, game, TTT_TASK_PUZZLE,
                                  (int64_t)PUZZLE_NODES * maker->plies * maker->plies);
    return plies < 0 || plies == maker->plies ? plies : 0;
}

/* Plays one game, and stops at its first puzzle. Returns as above. */
static int try_new_game(struct puzzle_maker *maker, ttt_game *game)
{
    struct ttt_search *search = maker->search;
    int result = ttt_game_start(game, TTT_X);
    while (result == 0 && game->state == TTT_OK) {
        result = try_position(maker, game);
        if (result != 0)
            break;
        int level = LEAST_PLAYER_LEVEL +
                    ttt_random_below(&search->random, TTT_LEVEL_HARD + 1 - LEAST_PLAYER_LEVEL);
        maker->options.of[TTT_OPT_LEVEL] = game->plies < OPENING_PLIES ? TTT_LEVEL_EASY : level;
        int cell = search_for_puzzle(maker, game, TTT_TASK_CHOOSE, 0);
        result = cell < 0 ? cell : ttt_game_move(game, cell);
    }
    return result;
}

int ttt_engine_check_puzzle(ttt_engine *engine, const ttt_game *game)
{
    return ttt_engine_run(engine, (struct ttt_request){.task = TTT_TASK_PUZZLE, .game = game});
}

int ttt_engine_make_puzzle(ttt_engine *engine, ttt_game *game, int plies)
{
    if (!engine || !game || plies < 1 || plies > TTT_MAX_CELLS)
        return TTT_E_ARGUMENT;
    if (engine->search.running)
        return TTT_E_STATE;
    const struct ttt_options *options = &engine->options;
    struct puzzle_maker maker = {&engine->search, *options, ttt_budget_start(), plies};
    ttt_budget_allot(&maker.budget,
                     (struct ttt_time_control){options->of[TTT_OPT_TIME_MS], TTT_UNLIMITED, 0}, 0);
    if (options->of[TTT_OPT_NODES] != TTT_UNLIMITED)
        maker.budget.node_limit = options->of[TTT_OPT_NODES];
    maker.budget.callback = options->callback;
    maker.budget.callback_data = options->callback_data;
    maker.options.only.is_in_force = false;
    maker.options.of[TTT_OPT_DEPTH] = plies;
    maker.options.of[TTT_OPT_SHORTEST] = false;
    maker.options.of[TTT_OPT_TIME_LEFT_MS] = TTT_UNLIMITED;

    /* The first search takes all the memory that is needed, so that a failure changes nothing. */
    struct ttt_game_room room;
    ttt_game *trial = ttt_game_clone_in(&room, game);
    int result = 0;
    while (result == 0)
        result = try_new_game(&maker, trial);
    if (result < 0 && result != TTT_E_LIMIT)
        return result;

    engine->search.budget.nodes = maker.budget.nodes;
    engine->search.elapsed_us = ttt_clock_us() - maker.budget.started_us;
    if (result == TTT_E_LIMIT) {
        engine->search.ranking.count = 0;
        engine->search.proof = (struct ttt_ranked_move){0};
        engine->search.resumable = engine->search.done = false;
        return 0;
    }
    ttt_game_copy(game, trial); /* with the same settings, it needs no memory */
    return result;
}
