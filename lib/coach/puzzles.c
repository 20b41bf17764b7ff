/* Puzzles are made by self-play. Weak players leave many wins on the board, and cost little. */
#include "../engine/backends/backends.h"
#include "../engine/search/answer.h"
#include "../rules/rules.h"
#include "job.h"
#include "puzzle.h"

enum {
    LEAST_PLAYER_LEVEL = 6,
    OPENING_PLIES = 4,   /* played at level 0, for variety */
    FILTER_NODES = 1000, /* for a win by threats: most positions have none */
    PUZZLE_NODES = 3000, /* for each ply of the win, squared; a harder proof is not waited for */
    MOST_ULTIMATE_MARKS = 50,
};

enum maker_stage {
    MAKER_FILTERS,
    MAKER_PROVES,
    MAKER_MOVES,
};

struct puzzle_maker {
    struct ttt_job job;
    struct ttt_game_room room; /* the game under way, and in the end the puzzle */
    int plies;
    enum maker_stage stage;
    bool is_handed_over;
};

static struct ttt_request puzzle_request(const ttt_game *game)
{
    return (struct ttt_request){.task = TTT_TASK_PUZZLE, .game = game, .rate = ttt_rate_puzzle};
}

int ttt_engine_check_puzzle(ttt_engine *engine, const ttt_game *game)
{
    return ttt_engine_run(engine, puzzle_request(game));
}

/* The most moves that may lead to a puzzle, so that its board can be taken in at a glance. */
static int most_moves_before(const struct ttt_position *variant, int plies)
{
    if (variant->rules & TTT_RULE_MISERE)
        return TTT_MAX_CELLS; /* nobody is forced into a line until little room is left */
    return variant->rules & TTT_RULE_ULTIMATE ? MOST_ULTIMATE_MARKS : 4 * variant->k + plies;
}

/* Each stage returns TTT_OK, or what keeps its search from ending. */

static int filter_position(struct puzzle_maker *maker)
{
    struct ttt_job *job = &maker->job;
    const ttt_game *game = &maker->room.game;
    /* Under these rules threats are no guide, and a search of all moves is short or needless. */
    int rules = game->position.rules;
    if ((rules & TTT_RULE_GRAVITY) || ttt_rules_are_variant(rules) ||
        ttt_find_table(&game->position)) {
        maker->stage = MAKER_PROVES;
        return TTT_OK;
    }
    int outcome =
        ttt_job_search(job, (struct ttt_request){TTT_TASK_SOLVE, .game = game}, FILTER_NODES);
    if (outcome < 0)
        return outcome;
    bool may_fit = outcome == TTT_OUTCOME_WIN && job->engine->search.proof.plies == maker->plies;
    maker->stage = may_fit ? MAKER_PROVES : MAKER_MOVES;
    return TTT_OK;
}

static int prove_puzzle(struct puzzle_maker *maker)
{
    struct ttt_job *job = &maker->job;
    const ttt_game *game = &maker->room.game;
    int plies = ttt_job_search(job, puzzle_request(game),
                               (int64_t)PUZZLE_NODES * maker->plies * maker->plies);
    if (plies < 0)
        return plies;
    job->done = plies == maker->plies &&
                ttt_puzzle_fits(game, ttt_answer_move(&job->engine->search, 0).variation[0],
                                (int)job->options.of[TTT_OPT_DIFFICULTY]);
    maker->stage = MAKER_MOVES;
    return TTT_OK;
}

static int play_weak_move(struct puzzle_maker *maker)
{
    struct ttt_job *job = &maker->job;
    ttt_game *game = &maker->room.game;
    int cell = ttt_job_search(job, (struct ttt_request){TTT_TASK_CHOOSE, .game = game}, 1);
    if (cell < 0)
        return cell;
    ttt_game_move(game, cell);
    if (game->state != TTT_OK || game->plies > most_moves_before(&game->position, maker->plies))
        ttt_game_start(game, TTT_X);
    int level = LEAST_PLAYER_LEVEL +
                ttt_random_below(&job->random, TTT_LEVEL_HARD + 1 - LEAST_PLAYER_LEVEL);
    job->options.of[TTT_OPT_LEVEL] = game->plies < OPENING_PLIES ? TTT_LEVEL_EASY : level;
    maker->stage = MAKER_FILTERS;
    return TTT_OK;
}

static int look_for_puzzle(struct ttt_job *job)
{
    static int (*const stages[])(struct puzzle_maker *) = {
        [MAKER_FILTERS] = filter_position,
        [MAKER_PROVES] = prove_puzzle,
        [MAKER_MOVES] = play_weak_move,
    };
    struct puzzle_maker *maker = (struct puzzle_maker *)job;
    int error = TTT_OK;
    while (!error && !job->done)
        error = stages[maker->stage](maker);
    if (error != TTT_JOB_PAUSED)
        return error ? error : maker->plies;
    job->engine->search.ranking.count = 0; /* it speaks of some position on the way */
    return 0;
}

/* The engine's search for this very puzzle, unless that has been handed over; or NULL. */
static struct puzzle_maker *maker_under_way(const ttt_engine *engine, const ttt_game *game,
                                            int plies)
{
    struct ttt_job *job = ttt_current_job(engine);
    if (!job || job->work != look_for_puzzle)
        return NULL;
    struct puzzle_maker *maker = (struct puzzle_maker *)job;
    bool is_same = maker->plies == plies &&
                   ttt_are_one_variant(&maker->room.game.position, &game->position) &&
                   job->options.of[TTT_OPT_DIFFICULTY] == engine->options.of[TTT_OPT_DIFFICULTY];
    return is_same && !maker->is_handed_over ? maker : NULL;
}

static int start_maker(ttt_engine *engine, const ttt_game *game, int plies)
{
    int error = ttt_puzzle_request_error(game, plies, (int)engine->options.of[TTT_OPT_DIFFICULTY]);
    if (error)
        return error;
    struct puzzle_maker *maker = ttt_job_create(engine, sizeof *maker, look_for_puzzle);
    if (!maker)
        return TTT_E_MEMORY;
    int64_t *of = maker->job.options.of;
    of[TTT_OPT_DEPTH] = maker->plies = plies;
    of[TTT_OPT_LEVEL] = TTT_LEVEL_EASY;
    of[TTT_OPT_PROOF] = TTT_PROOF_VCT;
    of[TTT_OPT_SHORTEST] = false;
    /* The empty board is searched too. That takes the memory, so that a failure changes nothing. */
    ttt_game_start(ttt_game_clone_in(&maker->room, game), TTT_X);
    return ttt_job_start(&maker->job);
}

int ttt_engine_make_puzzle(ttt_engine *engine, ttt_game *game, int plies)
{
    if (!engine || !game || plies < 1 || plies > TTT_MAX_CELLS)
        return TTT_E_ARGUMENT;
    if (engine->search.running)
        return TTT_E_STATE;
    int result = maker_under_way(engine, game, plies) ? ttt_engine_resume(engine)
                                                      : start_maker(engine, game, plies);
    if (result > 0) {
        struct puzzle_maker *maker = (struct puzzle_maker *)engine->job;
        maker->is_handed_over = true;
        ttt_game_copy(game, &maker->room.game); /* with the same settings, it needs no memory */
    }
    return result;
}
