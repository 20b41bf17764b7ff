/*
 * Puts questions to the solver until a position's outcome, its distance and its line are known. The
 * work goes through stages, the most urgent first. Each returns whether it is complete.
 */
#include "state.h"
#include "ultimate.h"

enum {
    UTTT_FIRST_TURN_NODES = 64,
    UTTT_LEAP_RATIO = 8,    /* a search to the horizon gets so many times the nodes */
    UTTT_CHOICE_REACH = 28, /* with more plies left, a move's time is better spent by the player */
    /* For shortening a win, when nobody has asked for the shortest. */
    UTTT_MOVE_SHORTENING_NODES = 256,
    UTTT_POSITION_SHORTENING_NODES = 4096,
};

struct uttt_work {
    struct ttt_prover_query *query;
    struct uttt_solver *solver;
    struct uttt_job *job;
};

static struct uttt_work uttt_work_for(struct ttt_prover_query *query)
{
    struct uttt_state *state = ttt_uttt_state_in(query->state);
    state->solver.budget = query->budget;
    return (struct uttt_work){query, &state->solver, &state->jobs[query->first != TTT_NO_CELL]};
}

/* The side for which fewer plies have been ruled out, or the winner. */
static int uttt_open_side(const struct uttt_job *job)
{
    int mover = job->position.side;
    return job->plies ? job->winner : job->no_win[mover] <= job->no_win[!mover] ? mover : !mover;
}

static int uttt_least_plies(const struct uttt_job *job)
{
    return job->no_win[uttt_open_side(job)] + 1;
}

static bool uttt_is_answered(const struct uttt_job *job)
{
    return job->plies || uttt_least_plies(job) > job->horizon;
}

static bool uttt_is_draw(const struct uttt_job *job)
{
    return !job->plies && uttt_least_plies(job) > job->position.left;
}

/* Asks whether `side` wins within `horizon`, on the turn's nodes. False if those or all run out. */
static bool uttt_ask(struct uttt_work work, int side, int horizon)
{
    struct uttt_job *job = work.job;
    struct ttt_budget *budget = work.query->budget;
    int64_t nodes_before = budget->nodes;
    struct ttt_limits whole = ttt_budget_narrow(budget, 100, job->turn_nodes);
    struct uttt_answer answer =
        ttt_uttt_solve(work.solver, &job->position, side, horizon, UTTT_NO_MOVE);
    bool is_void = budget->spent;
    ttt_budget_widen(budget, whole);
    job->turn_nodes -= budget->nodes - nodes_before;
    if (is_void)
        return false;

    if ((side == job->position.side) == (answer.plies > 0) || job->move == UTTT_NO_MOVE)
        job->move = answer.move;
    if (answer.plies == 0) {
        job->no_win[side] = horizon;
    } else {
        job->winner = side;
        job->plies = answer.plies;
    }
    return true;
}

/* Of those that may yet win, the side that the network favours. */
static int uttt_likely_winner(const struct uttt_job *job)
{
    int side = job->position.side ^ (ttt_uttt_evaluate_alone(&job->position) < 0);
    return job->no_win[side] < job->horizon ? side : !side;
}

/* ---- The stages ------------------------------------------------------------------------------ */

/*
 * A short win is found soonest a ply at a time, and all else by a leap to the horizon. So the two
 * take turns, each round twice as long as the last.
 */
static bool uttt_find_outcome(struct uttt_work work)
{
    struct uttt_job *job = work.job;
    while (!uttt_is_answered(job)) {
        if (job->leaps ? uttt_ask(work, uttt_likely_winner(job), job->horizon)
                       : uttt_ask(work, uttt_open_side(job), uttt_least_plies(job)))
            continue;
        if (job->turn_nodes > 0)
            return false;
        if (work.query->task == TTT_TASK_CHOOSE && job->position.left > UTTT_CHOICE_REACH &&
            job->leaps)
            break;
        job->leaps = !job->leaps;
        if (!job->leaps)
            job->round_nodes *= 2;
        job->turn_nodes = job->round_nodes * (job->leaps ? UTTT_LEAP_RATIO : 1);
    }
    job->turn_nodes = work.query->shortest               ? TTT_BUDGET_ENDLESS
                      : work.query->first == TTT_NO_CELL ? UTTT_POSITION_SHORTENING_NODES
                                                         : UTTT_MOVE_SHORTENING_NODES;
    return true;
}

static bool uttt_find_distance(struct uttt_work work)
{
    struct uttt_job *job = work.job;
    while (uttt_least_plies(job) < job->plies)
        if (!uttt_ask(work, job->winner, uttt_least_plies(job)))
            return job->turn_nodes <= 0;
    return true;
}

static bool uttt_find_second_solution(struct uttt_work work)
{
    const struct uttt_job *job = work.job;
    if (work.query->task != TTT_TASK_PUZZLE || !job->plies || job->winner != job->position.side)
        return true;
    struct uttt_answer second =
        ttt_uttt_solve(work.solver, &job->position, job->winner, job->plies, job->move);
    work.query->is_unique = !work.query->budget->spent && second.plies == 0;
    return !work.query->budget->spent;
}

static void uttt_extend_line(struct uttt_job *job, int move, int plies)
{
    job->line[job->length++] = (uint8_t)move;
    uttt_play(&job->line_end, move);
    job->line_end_plies = plies - 1;
}

/* Each side keeps to what is proven for it, which the table mostly still holds. */
static bool uttt_trace_line(struct uttt_work work)
{
    struct uttt_job *job = work.job;
    if (!job->plies && !uttt_is_draw(job))
        return true;
    if (job->length == 0)
        uttt_extend_line(job, job->move, job->plies);
    while (job->line_end.target != UTTT_OVER) {
        int mover = job->line_end.side, attacker = job->plies ? job->winner : !mover;
        int plies = job->plies ? job->line_end_plies : job->line_end.left;
        /* Where the distance is exact, the best defence is one that holds for a ply less. */
        bool delays = mover != attacker && uttt_least_plies(job) == job->plies && plies > 1;
        struct uttt_answer answer =
            ttt_uttt_solve(work.solver, &job->line_end, attacker, plies - delays, UTTT_NO_MOVE);
        if (work.query->budget->spent)
            return false;
        uttt_extend_line(job, answer.move, answer.plies ? answer.plies : plies);
    }
    return true;
}

/* ---- The backend ----------------------------------------------------------------------------- */

static void uttt_prover_begin(struct ttt_prover_query *query)
{
    struct uttt_work work = uttt_work_for(query);
    struct uttt_position position = ttt_uttt_position_of(query->game);
    int depth = query->depth;
    if (query->first == TTT_NO_CELL) {
        work.solver->tt->age++;
    } else {
        uttt_play(&position, uttt_move_at(query->first));
        depth--;
    }
    *work.job = (struct uttt_job){
        .position = position,
        .horizon = depth < position.left ? depth : position.left,
        .move = UTTT_NO_MOVE,
        .round_nodes = UTTT_FIRST_TURN_NODES,
        .turn_nodes = UTTT_FIRST_TURN_NODES,
        .line_end = position,
    };
}

static bool uttt_prover_step(struct ttt_prover_query *query)
{
    static bool (*const stages[])(struct uttt_work) = {
        uttt_find_outcome, uttt_find_distance, uttt_find_second_solution, uttt_trace_line, NULL};
    struct uttt_work work = uttt_work_for(query);
    while (stages[work.job->stage] && stages[work.job->stage](work))
        work.job->stage++;
    return !stages[work.job->stage];
}

static void uttt_prover_end(struct ttt_prover_query *query)
{
    const struct uttt_job *job = uttt_work_for(query).job;
    struct ttt_ranked_move proof = {.score = TTT_SCORE_EVEN,
                                    .min_plies = (int16_t)uttt_least_plies(job)};
    if (job->plies)
        ttt_ranked_prove(&proof,
                         job->winner == job->position.side ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS,
                         job->plies);
    else if (uttt_is_draw(job))
        ttt_ranked_prove(&proof, TTT_OUTCOME_DRAW, 0);
    if (job->move != UTTT_NO_MOVE)
        proof.variation[proof.length++] = (int16_t)uttt_game_cell(job->move);
    for (; proof.length < job->length; proof.length++)
        proof.variation[proof.length] = (int16_t)uttt_game_cell(job->line[proof.length]);

    *query->proof = query->first == TTT_NO_CELL ? proof : ttt_ranked_after(query->first, &proof);
    if (query->deepest)
        *query->deepest = proof.plies ? proof.plies : proof.min_plies - 1;
}

const struct ttt_prover_backend ttt_uttt_prover = {
    .supports = ttt_uttt_supports,
    .memory = {.shared = &ttt_uttt_player.memory},
    .begin = uttt_prover_begin,
    .step = uttt_prover_step,
    .end = uttt_prover_end,
    .checks_puzzles = true,
};
