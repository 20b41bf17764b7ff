/*
 * Checking an answer. The position after it is solved within the plies, and then for a while
 * without a limit. A move that is not right also needs a reply that is proven to last.
 */
#include "../engine/backends/backends.h"
#include "../engine/search/answer.h"
#include "job.h"

enum {
    ROUND_NODES = 100000,         /* for a proof to become the shortest, and for a later win */
    QUICK_PROVER_NODES = 2000000, /* for that, from a game's own prover, whose nodes are cheap */
    REPLY_NODES = 10000,
};

enum checker_stage {
    CHECKER_SOLVES_IN_TIME,
    CHECKER_SOLVES_LATER,
    CHECKER_PICKS_REPLY,
    CHECKER_TESTS_REPLY,
};

struct answer_checker {
    struct ttt_job job;
    struct ttt_game_room room; /* after the answer; and after the reply while that is tested */
    int solver, plies;
    enum checker_stage stage;
    int64_t round_nodes;
    struct ttt_ranked_move answer; /* with its line, as far as they are known */
    int spare_reply;               /* the prover's, or TTT_NO_CELL */
    struct ttt_move_set untried;   /* replies */
    int16_t row[TTT_ROW_MAX];      /* of the job's ranking, which shows the answer */
};

/* Takes the search's best move, with all that is proven of it, as the reply. */
static void adopt_reply(struct answer_checker *checker)
{
    struct ttt_ranked_move reply = ttt_answer_move(&checker->job.engine->search, 0);
    checker->answer = ttt_ranked_after(checker->answer.variation[0], &reply);
}

/* Whether the solver wins within `plies`: 1 or 0, or what keeps the search from ending. */
static int solver_wins_within(struct answer_checker *checker, int plies)
{
    struct ttt_job *job = &checker->job;
    const struct ttt_search *search = &job->engine->search;
    const ttt_game *game = &checker->room.game;
    if (plies < 1 || game->state != TTT_OK)
        return plies >= 0 && game->winner == checker->solver;
    int wanted = game->side == checker->solver ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
    job->options.of[TTT_OPT_DEPTH] = plies;
    for (;; checker->round_nodes += ROUND_NODES, ttt_job_reopen_search(job)) {
        int outcome = ttt_job_search(job, (struct ttt_request){TTT_TASK_SOLVE, .game = game},
                                     checker->round_nodes);
        if (outcome < 0)
            return outcome;
        bool wins = outcome == wanted && ttt_answer_move(search, 0).plies <= plies;
        if (wins || search->done || search->proof.min_plies > plies ||
            (outcome != wanted && outcome != TTT_OUTCOME_UNKNOWN)) {
            checker->round_nodes = ROUND_NODES;
            return wins;
        }
    }
}

/* Each stage returns TTT_OK, or what keeps its search from ending. */

static int solve_in_time(struct answer_checker *checker)
{
    const struct ttt_search *search = &checker->job.engine->search;
    checker->job.done = checker->room.game.state != TTT_OK;
    if (checker->job.done)
        return TTT_OK;
    int wins = solver_wins_within(checker, checker->plies - 1);
    if (wins < 0)
        return wins;
    if (wins)
        adopt_reply(checker);
    else if (checker->plies > 1 && search->proof.length > 0)
        checker->spare_reply = search->proof.variation[0];
    checker->job.done = wins;
    checker->stage = CHECKER_SOLVES_LATER;
    return TTT_OK;
}

static int begin_test_of_reply(struct answer_checker *checker)
{
    ttt_game_move(&checker->room.game, checker->answer.variation[1]);
    checker->stage = CHECKER_TESTS_REPLY;
    return TTT_OK;
}

static int solve_later(struct answer_checker *checker)
{
    struct ttt_job *job = &checker->job;
    const ttt_game *game = &checker->room.game;
    job->options.of[TTT_OPT_DEPTH] = TTT_UNLIMITED;
    const struct ttt_prover_backend *prover =
        ttt_find_prover(&game->position, TTT_TASK_SOLVE, TTT_PROOF_ANY);
    int outcome =
        ttt_job_search(job, (struct ttt_request){TTT_TASK_SOLVE, .game = game},
                       prover && prover->outranks_player ? QUICK_PROVER_NODES : ROUND_NODES);
    if (outcome < 0)
        return outcome;
    checker->stage = CHECKER_PICKS_REPLY;
    if (outcome == TTT_OUTCOME_UNKNOWN)
        return TTT_OK;
    adopt_reply(checker);
    job->done = outcome != TTT_OUTCOME_LOSS || checker->answer.plies <= checker->plies;
    return job->done ? TTT_OK : begin_test_of_reply(checker);
}

static int pick_reply(struct answer_checker *checker)
{
    struct ttt_job *job = &checker->job;
    job->options.of[TTT_OPT_DEPTH] = TTT_UNLIMITED;
    job->options.only = checker->untried;
    int reply = ttt_job_search(
        job, (struct ttt_request){TTT_TASK_CHOOSE, .game = &checker->room.game}, REPLY_NODES);
    if (reply == TTT_E_STATE) { /* none is left, so the win was past the first search's reach */
        ttt_ranked_prove(&checker->answer, TTT_OUTCOME_WIN, checker->plies);
        job->done = true;
        return TTT_OK;
    }
    if (reply < 0)
        return reply;
    checker->answer.variation[1] = (int16_t)reply;
    checker->answer.length = 2;
    return begin_test_of_reply(checker);
}

static int test_reply(struct answer_checker *checker)
{
    struct ttt_ranked_move *answer = &checker->answer;
    int wins = solver_wins_within(checker, checker->plies - 2), reply = answer->variation[1];
    if (wins < 0)
        return wins;
    checker->job.done = !wins;
    if (!wins)
        return TTT_OK;

    ttt_game_undo(&checker->room.game);
    checker->untried.is_in_force = true;
    ttt_move_set_remove(&checker->untried, reply);
    checker->stage = CHECKER_PICKS_REPLY;
    if (checker->spare_reply == TTT_NO_CELL ||
        !ttt_move_set_holds(&checker->untried, checker->spare_reply))
        return TTT_OK;
    answer->variation[1] = (int16_t)checker->spare_reply;
    answer->length = 2;
    return begin_test_of_reply(checker);
}

static int work_on_answer(struct ttt_job *job)
{
    static int (*const stages[])(struct answer_checker *) = {
        [CHECKER_SOLVES_IN_TIME] = solve_in_time,
        [CHECKER_SOLVES_LATER] = solve_later,
        [CHECKER_PICKS_REPLY] = pick_reply,
        [CHECKER_TESTS_REPLY] = test_reply,
    };
    struct answer_checker *checker = (struct answer_checker *)job;
    int error = TTT_OK;
    while (!error && !job->done)
        error = stages[checker->stage](checker);
    if (error && error != TTT_JOB_PAUSED)
        return error;
    ttt_ranking_insert(&job->ranking, &checker->answer);
    if (!job->done)
        return TTT_PUZZLE_UNKNOWN;
    if (checker->answer.outcome != TTT_OUTCOME_WIN)
        return TTT_PUZZLE_WRONG;
    return checker->answer.plies <= checker->plies ? TTT_PUZZLE_RIGHT : TTT_PUZZLE_SLOWER;
}

/* Plays the answer. Until a search has found a better reply, a rule of thumb supplies one. */
static void play_answer(struct answer_checker *checker, ttt_game *game, int cell)
{
    struct ttt_ranked_move *answer = &checker->answer;
    *answer = ttt_ranked_guess(cell);
    ttt_game_move(game, cell);
    if (game->state != TTT_OK) {
        int lead = (game->winner == checker->solver) - (game->winner == game->side);
        ttt_ranked_prove(answer, TTT_OUTCOME_DRAW + lead, 1);
    } else {
        answer->variation[answer->length++] =
            (int16_t)ttt_find_heuristic(&game->position)
                ->choose(game, TTT_LEVEL_HARD, &(struct ttt_move_set){0}, &checker->job.random);
    }
    ttt_ranking_insert(&checker->job.ranking, answer);
}

int ttt_engine_check_answer(ttt_engine *engine, const ttt_game *game, int cell, int plies)
{
    if (!engine || !game || plies < 1 || plies > TTT_MAX_CELLS)
        return TTT_E_ARGUMENT;
    int error = engine->search.running ? TTT_E_STATE : ttt_game_move_error(game, cell);
    if (error)
        return error;
    struct answer_checker *checker = ttt_job_create(engine, sizeof *checker, work_on_answer);
    if (!checker)
        return TTT_E_MEMORY;
    int64_t *of = checker->job.options.of;
    of[TTT_OPT_LEVEL] = TTT_LEVEL_BEST;
    of[TTT_OPT_PROOF] = TTT_PROOF_ANY;
    of[TTT_OPT_SHORTEST] = true;
    checker->job.ranking = ttt_ranking_in(checker->row, TTT_ROW_MAX, 1);
    checker->solver = game->side;
    checker->plies = plies;
    checker->round_nodes = ROUND_NODES;
    checker->spare_reply = TTT_NO_CELL;
    checker->untried.has_pass = true;
    memset(&checker->untried.cells, 0xFF, sizeof checker->untried.cells);
    play_answer(checker, ttt_game_clone_in(&checker->room, game), cell);
    return ttt_job_start(&checker->job);
}
