/* Puzzles from self-play. Weak players leave many wins on the board, and cost next to nothing. */
#include "../base/system.h"
#include "../engine/engine.h"

enum {
    LEAST_PLAYER_LEVEL = 6,
    OPENING_PLIES = 4,   /* played at level 0, for variety */
    SIEVE_NODES = 1000,  /* for a win by threats: most positions have none */
    PUZZLE_NODES = 3000, /* for each ply of the win, squared; a harder proof is not waited for */
};

struct puzzle_hunt {
    struct ttt_search *search;
    struct ttt_options options; /* for each search of the hunt */
    struct ttt_budget budget;   /* for them all */
    int plies;
};

/* One search within the hunt's budget. Returns its error, or TTT_E_LIMIT if that is spent. */
static int hunt_search(struct puzzle_hunt *hunt, const ttt_game *game, enum ttt_task task,
                       int64_t nodes)
{
    struct ttt_budget *budget = &hunt->budget;
    int64_t *of = hunt->options.of, left = budget->node_limit - budget->nodes;
    of[TTT_OPT_NODES] = nodes < left ? nodes : left;
    if (budget->deadline_us != TTT_BUDGET_ENDLESS)
        of[TTT_OPT_TIME_MS] = (budget->deadline_us - ttt_clock_us()) / 1000;
    int error = ttt_search_start(hunt->search, &hunt->options, game, task, 1);
    if (error)
        return error;
    budget->nodes += 1 + hunt->search->budget.nodes;
    budget->cancelled = hunt->search->budget.cancelled;
    hunt->search->running = true; /* for the callback */
    bool spent = ttt_budget_poll(budget);
    hunt->search->running = false;
    return spent ? TTT_E_LIMIT : TTT_OK;
}

/* The plies of the puzzle that the position is, if they are the ones wanted; else 0 or an error. */
static int try_position(struct puzzle_hunt *hunt, const ttt_game *game)
{
    const struct ttt_search *search = hunt->search;
    /* Under gravity threats are no guide, and a search of all moves is short. */
    hunt->options.of[TTT_OPT_PROOF] =
        game->position.rules & TTT_RULE_GRAVITY ? TTT_PROOF_VCF : TTT_PROOF_VCT;
    int error = hunt_search(hunt, game, TTT_TASK_SOLVE, SIEVE_NODES);
    bool promising = search->proof.outcome == TTT_OUTCOME_WIN
                         ? search->proof.plies == hunt->plies
                         : game->position.rules & TTT_RULE_GRAVITY;
    if (error || !promising)
        return error;
    error =
        hunt_search(hunt, game, TTT_TASK_PUZZLE, (int64_t)PUZZLE_NODES * hunt->plies * hunt->plies);
    return error ? error : hunt->plies * (ttt_search_puzzle_plies(search) == hunt->plies);
}

/* Plays one game, and stops at its first puzzle. Returns as above. */
static int hunt_in_new_game(struct puzzle_hunt *hunt, ttt_game *game)
{
    struct ttt_search *search = hunt->search;
    int result = ttt_game_start(game, TTT_X);
    while (result == 0 && game->state == TTT_OK) {
        result = try_position(hunt, game);
        if (result != 0)
            break;
        int level = LEAST_PLAYER_LEVEL +
                    ttt_random_below(&search->random, TTT_LEVEL_HARD + 1 - LEAST_PLAYER_LEVEL);
        hunt->options.of[TTT_OPT_LEVEL] = game->plies < OPENING_PLIES ? TTT_LEVEL_EASY : level;
        result = hunt_search(hunt, game, TTT_TASK_CHOOSE, 0);
        if (result == 0)
            ttt_game_move(game, *ttt_ranking_cell(&search->ranking, 0));
    }
    return result;
}

int ttt_engine_make_puzzle(ttt_engine *engine, ttt_game *game, int plies)
{
    if (!engine || !game || plies < 1 || plies > TTT_MAX_CELLS)
        return TTT_E_ARGUMENT;
    if (engine->search.running)
        return TTT_E_STATE;
    const struct ttt_options *options = &engine->options;
    struct puzzle_hunt hunt = {&engine->search, *options, ttt_budget_start(), plies};
    ttt_budget_allot(&hunt.budget,
                     (struct ttt_time_control){options->of[TTT_OPT_TIME_MS], TTT_UNLIMITED, 0}, 0);
    if (options->of[TTT_OPT_NODES] != TTT_UNLIMITED)
        hunt.budget.node_limit = options->of[TTT_OPT_NODES];
    hunt.budget.callback = options->callback;
    hunt.budget.callback_data = options->callback_data;
    hunt.options.only.is_in_force = false;
    hunt.options.of[TTT_OPT_DEPTH] = plies;
    hunt.options.of[TTT_OPT_SHORTEST] = false;
    hunt.options.of[TTT_OPT_TIME_LEFT_MS] = TTT_UNLIMITED;

    /* The first search takes all the memory that is needed, so that a failure changes nothing. */
    struct ttt_game_room room;
    ttt_game *trial = ttt_game_clone_in(&room, game);
    int result = 0;
    while (result == 0)
        result = hunt_in_new_game(&hunt, trial);
    if (result < 0 && result != TTT_E_LIMIT)
        return result;

    engine->search.budget.nodes = hunt.budget.nodes;
    engine->search.elapsed_us = ttt_clock_us() - hunt.budget.started_us;
    if (result == TTT_E_LIMIT) {
        engine->search.ranking.count = 0;
        engine->search.proof = (struct ttt_ranked_move){0};
        engine->search.resumable = engine->search.done = false;
        return 0;
    }
    ttt_game_copy(game, trial); /* with the same settings, it needs no memory */
    return result;
}
