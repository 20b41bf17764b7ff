/*
 * The work on a query goes through stages, the most urgent first, so that the solver has its
 * best answer whenever the budget ends. Each stage returns whether it is complete.
 */
#include "connect4.h"

#include "../../../base/marks.h"
#include "moves.h"

enum {
    C4_JOB_BYTES = 2048,
    LOOK_AHEAD_PLIES = 14,   /* the furthest that an end is looked for before the outcome is */
    DISTANCE_NODES = 200000, /* for the distance of a ranked move, unless it must be exact */
    TIE_BREAKS = 256,
};

struct c4_job {
    struct ttt_prover_query *query;
    struct c4_solver *solver;
    struct c4_moves moves; /* all of them, or the one that is asked about */
    bool uses_book;
    int stage;
    int64_t distance_nodes; /* left */

    /* Of the equally good moves before `weighed`, `best` has the most `merit`. */
    int weighed, best, merit;
    uint64_t salt;

    /* The line of play so far, where it has got to, and the bounds there. */
    int16_t line[C4_BITS];
    int length;
    struct c4_position line_end;
    struct c4_bounds line_end_bounds;
};

_Static_assert(sizeof(struct c4_job) <= C4_JOB_BYTES, "raise C4_JOB_BYTES");

static struct c4_job *c4_job_of(const struct ttt_prover_query *query)
{
    return (struct c4_job *)query->state.block + (query->first != TTT_NO_CELL);
}

static c4_bits bitboard_cell_of(const struct c4_shape *shape, int cell)
{
    return c4_cell(shape, cell % shape->width, shape->height - 1 - cell / shape->width);
}

static int16_t game_cell_of(const struct c4_shape *shape, c4_bits bit)
{
    int row = c4_index(shape, bit) % (shape->height + 1);
    return (int16_t)((shape->height - 1 - row) * shape->width + c4_column_of(shape, bit));
}

static struct c4_position bitboards_of(const struct c4_shape *shape, const ttt_game *game)
{
    struct c4_position position = {.left = game->empty_cells};
    for (int cell = 0; cell < shape->width * shape->height; cell++) {
        int mark = ttt_game_mark(game, cell);
        c4_bits *cells = mark == TTT_NONE     ? &position.empty
                         : mark == game->side ? &position.own.stones
                                              : &position.other.stones;
        *cells = c4_or(*cells, bitboard_cell_of(shape, cell));
    }
    position.own.threats = c4_threats(shape, position.own.stones, position.empty);
    position.other.threats = c4_threats(shape, position.other.stones, position.empty);
    return position;
}

static void list_with_book(const struct c4_job *job, const struct c4_position *position,
                           c4_bits allowed, struct c4_moves *moves)
{
    ttt_c4_list_moves(job->solver, position, allowed, moves);
    if (job->uses_book)
        ttt_c4_consult_book(moves);
}

static bool knows_outcome(struct c4_bounds bounds)
{
    return c4_sign(bounds.lower) == c4_sign(bounds.upper);
}

static bool sees_to_the_end(const struct ttt_prover_query *query)
{
    return query->depth >= query->game->empty_cells;
}

/* Under a depth limit, an outcome counts only if it comes within it. */
static bool has_proof(const struct c4_job *job, struct c4_bounds bounds)
{
    int plies = c4_plies(job->moves.position.left, bounds.lower > 0 ? bounds.lower : bounds.upper);
    return knows_outcome(bounds) && (bounds.lower == 0 || plies <= job->query->depth);
}

/* Settles whether the best move reaches `beta`. False if the budget runs out first. */
static bool settle_best(struct c4_job *job, int beta)
{
    return ttt_c4_find_move(job->solver, &job->moves, beta) ||
           ttt_c4_best_bounds(&job->moves).upper < beta;
}

/* ---- The stages ------------------------------------------------------------------------------ */

/* Looks for a quick win or loss first, which costs little beside finding the outcome. */
static bool look_ahead(struct c4_job *job)
{
    int left = job->moves.position.left;
    int most = sees_to_the_end(job->query) ? left / 2 - 1 : job->query->depth;
    most = sees_to_the_end(job->query) && most > LOOK_AHEAD_PLIES ? LOOK_AHEAD_PLIES : most;
    for (int plies = 1; plies <= most && plies <= left; plies++) {
        int nth = (plies + 1) / 2;
        if (!settle_best(job, plies % 2 ? c4_win_score(left, nth) : c4_loss_score(left, nth) + 1))
            return false;
    }
    return true;
}

static bool find_outcome(struct c4_job *job)
{
    return !sees_to_the_end(job->query) || ttt_c4_keep_outcome(job->solver, &job->moves);
}

/* Searching outward from a draw is quickest, but a loser who must move needs a defence first. */
static bool find_distance(struct c4_job *job)
{
    struct ttt_budget *budget = job->query->budget;
    int64_t nodes_before = budget->nodes;
    struct ttt_limits whole = ttt_budget_narrow(budget, 100, job->distance_nodes);
    bool settled = true;
    while (settled) {
        struct c4_bounds bounds = ttt_c4_best_bounds(&job->moves);
        if (bounds.lower == bounds.upper || !has_proof(job, bounds))
            break;
        bool upward = bounds.lower > 0 || job->query->is_choice;
        settled =
            job->distance_nodes > 0 && settle_best(job, upward ? bounds.lower + 1 : bounds.upper);
    }
    ttt_budget_widen(budget, whole);
    job->distance_nodes -= budget->nodes - nodes_before;
    return settled || job->distance_nodes <= 0;
}

/* The replies to `move` that spoil the opponent's outcome, but for those that lose at once. */
static int count_traps(const struct c4_job *job, const struct c4_move *move)
{
    struct c4_solver *solver = job->solver;
    struct c4_position after = c4_play(&solver->shape, &job->moves.position, move->cell);
    struct c4_moves replies;
    list_with_book(job, &after, c4_safe_moves(&solver->shape, &after), &replies);
    int traps = 0;
    for (struct c4_move *reply = replies.list; reply < replies.list + replies.count; reply++)
        traps += !ttt_c4_reaches(solver, &replies, reply, -c4_sign(move->bounds.lower));
    return traps;
}

static bool set_traps(struct c4_job *job)
{
    struct c4_moves *moves = &job->moves;
    struct c4_bounds best = ttt_c4_best_bounds(moves);
    if (!job->query->is_choice || !sees_to_the_end(job->query) || best.upper > 0)
        return true;
    for (; job->weighed < moves->count; job->weighed++) {
        struct c4_move *move = &moves->list[job->weighed];
        int merit = -1;
        if (ttt_c4_reaches(job->solver, moves, move, best.lower))
            merit = count_traps(job, move) * TIE_BREAKS +
                    (int)(ttt_scramble(job->salt + (uint64_t)job->weighed) % TIE_BREAKS);
        if (job->query->budget->spent)
            return false;
        if (merit > job->merit) {
            job->merit = merit;
            job->best = job->weighed;
        }
    }
    return true;
}

/* The move that is known to do best. */
static const struct c4_move *move_of_choice(const struct c4_job *job)
{
    const struct c4_move *move = &job->moves.list[job->best];
    for (int lower = ttt_c4_best_bounds(&job->moves).lower; move->bounds.lower < lower;)
        move++;
    return move;
}

static void extend_line(struct c4_job *job, c4_bits move)
{
    const struct c4_shape *shape = &job->solver->shape;
    bool wins = c4_meet(shape, move, job->line_end.own.threats);
    job->line[job->length++] = game_cell_of(shape, move);
    job->line_end = c4_play(shape, &job->line_end, move);
    job->line_end.left = wins ? 0 : job->line_end.left;
    job->line_end_bounds =
        (struct c4_bounds){-job->line_end_bounds.upper, -job->line_end_bounds.lower};
}

/* Each side keeps to what is proven for it, which the table mostly still holds. */
static bool trace_proof(struct c4_job *job)
{
    if (job->length == 0) {
        job->line_end = job->moves.position;
        job->line_end_bounds = ttt_c4_best_bounds(&job->moves);
        if (!has_proof(job, job->line_end_bounds))
            return true;
        extend_line(job, move_of_choice(job)->cell);
    }
    while (job->line_end.left > 0) {
        struct c4_moves moves;
        list_with_book(job, &job->line_end, job->line_end.empty, &moves);
        const struct c4_move *move =
            ttt_c4_find_move(job->solver, &moves, job->line_end_bounds.lower);
        if (!move)
            return !job->query->budget->spent;
        extend_line(job, move->cell);
    }
    return true;
}

/* ---- The backend ----------------------------------------------------------------------------- */

static bool connect4_supports(const struct ttt_position *variant)
{
    return variant->rules == TTT_RULE_GRAVITY && variant->k == 4 &&
           c4_board_fits(variant->board.width, variant->board.height);
}

static void connect4_begin(struct ttt_prover_query *query)
{
    const struct ttt_board *board = &query->game->position.board;
    struct c4_solver *solver = ttt_c4_open((char *)query->state.block + 2 * C4_JOB_BYTES,
                                           query->state.bytes - 2 * C4_JOB_BYTES, board->width,
                                           board->height, query->budget);
    const struct c4_shape *shape = &solver->shape;
    bool whole = query->first == TTT_NO_CELL;
    if (whole)
        c4_age_tables(solver);

    struct c4_job *job = c4_job_of(query);
    *job = (struct c4_job){
        .query = query,
        .solver = solver,
        .uses_book = query->book && c4_is_7x6(shape) && sees_to_the_end(query),
        .distance_nodes = query->shortest || query->is_choice ? TTT_BUDGET_ENDLESS
                          : query->task == TTT_TASK_SOLVE     ? 0
                                                              : DISTANCE_NODES,
        .merit = -1,
        .salt = ttt_random_next(query->random),
    };
    struct c4_position position = bitboards_of(shape, query->game);
    list_with_book(job, &position, whole ? shape->board : bitboard_cell_of(shape, query->first),
                   &job->moves);
}

static bool connect4_step(struct ttt_prover_query *query)
{
    static bool (*const stages[])(struct c4_job *) = {look_ahead, find_outcome, find_distance,
                                                      set_traps,  trace_proof,  NULL};
    struct c4_job *job = c4_job_of(query);
    while (stages[job->stage] && stages[job->stage](job))
        job->stage++;
    return !stages[job->stage];
}

static void connect4_end(struct ttt_prover_query *query)
{
    const struct c4_job *job = c4_job_of(query);
    struct c4_bounds bounds = ttt_c4_best_bounds(&job->moves);
    int left = job->moves.position.left;
    struct ttt_ranked_move *proof = query->proof;
    *proof = ttt_ranked_guess(game_cell_of(&job->solver->shape, move_of_choice(job)->cell));

    int soonest_win = bounds.upper > 0 ? c4_plies(left, bounds.upper) : left + 1;
    int soonest_loss = bounds.lower < 0 ? c4_plies(left, bounds.lower) : left + 1;
    proof->min_plies = (int16_t)(soonest_win < soonest_loss ? soonest_win : soonest_loss);
    if (has_proof(job, bounds))
        ttt_ranked_prove(proof, TTT_OUTCOME_DRAW + c4_sign(bounds.lower),
                         c4_plies(left, bounds.lower > 0 ? bounds.lower : bounds.upper));
    for (; proof->length < job->length; proof->length++)
        proof->variation[proof->length] = job->line[proof->length];

    int depth = proof->plies ? proof->plies : proof->min_plies - 1;
    if (query->deepest)
        *query->deepest = depth < query->depth ? depth : query->depth;
}

const struct ttt_prover_backend ttt_connect4_prover = {
    .supports = connect4_supports,
    .memory = {.bytes = 2 * C4_JOB_BYTES + C4_LEAST_BYTES, .grows = true},
    .begin = connect4_begin,
    .step = connect4_step,
    .end = connect4_end,
    .outranks_player = true,
};
