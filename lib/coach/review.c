/*
 * A review works back from the end. A move that was played is worth what the position after it is,
 * so only its rivals are searched, and a later proof holds for all the play that led to it. A first
 * pass spends a quarter of the nodes evenly. The rest go where the verdicts are in doubt.
 */
#include "review.h"

#include "../base/alloc.h"
#include "../engine/analyze.h"
#include "../engine/search/answer.h"
#include "../engine/search/driver.h"
#include "../match/match.h"
#include "grade.h"
#include "job.h"
#include "short_wins.h"
#include "turning_point.h"

enum {
    DEFAULT_REVIEW_NODES = 30000,
    FIRST_PASS_SHARE = 4,
    DEEPENING_FACTOR = 3,
    LEAST_DEEPENING_NODES = 100,
    TRUSTED_PLIES = 14, /* so near a win is found by a player that is only a stand-in */
    NO_PLY = -1,
};

static ttt_game *position_before(struct ttt_review *review, int ply)
{
    ttt_game *game = &review->room.game;
    while (game->plies > ply || ttt_ending_is_declared(game->ending))
        ttt_game_undo(game);
    while (game->plies < ply)
        ttt_game_move(game, review->whole.game.history[game->plies]);
    return game;
}

static bool is_played(const struct ttt_review *review, int ply)
{
    return ply < review->whole.game.plies;
}

/* ---- From searches to grades ----------------------------------------------------------------- */

/* A proof gives way only to a shorter one, and a guess to anything newer. */
static void update_move(struct ttt_ranked_move *known, const struct ttt_ranked_move *found)
{
    if (!known->outcome || (found->outcome == known->outcome && found->plies <= known->plies &&
                            (found->plies < known->plies || found->length >= known->length))) {
        int16_t min_plies = known->outcome ? known->min_plies : 0;
        *known = *found;
        known->min_plies = found->min_plies > min_plies ? found->min_plies : min_plies;
    }
}

static void update_proven(struct ttt_proven *known, int outcome, int plies)
{
    if (!known->outcome || (outcome == known->outcome && plies < known->plies)) {
        known->outcome = outcome;
        known->plies = plies;
    }
}

/* No move does better than the position's proven outcome. */
static void bound_by_position(struct ttt_ranked_move *move, struct ttt_proven proven)
{
    if (proven.outcome == TTT_OUTCOME_LOSS && move->outcome <= TTT_OUTCOME_LOSS &&
        (!move->outcome || move->plies > proven.plies)) {
        ttt_ranked_prove(move, TTT_OUTCOME_LOSS, proven.plies);
        move->length = (int16_t)(move->length < move->plies ? move->length : move->plies);
    } else if (proven.outcome == TTT_OUTCOME_DRAW && !move->outcome) {
        move->score = (int16_t)(move->score < TTT_SCORE_EVEN ? move->score : TTT_SCORE_EVEN - 1);
    }
}

/* That one move draws or loses does not prove that none does better. */
static void hide_unproven_outcome(struct ttt_ranked_move *best, struct ttt_proven proven)
{
    if (best->outcome != proven.outcome)
        best->outcome = best->plies = 0;
}

static void value_played_move(struct ttt_reviewed_move *move, const struct ttt_reviewed_move *next)
{
    struct ttt_ranked_move reply = next->best;
    reply.plies = (int16_t)next->proven.plies;
    reply.min_plies = (int16_t)next->proven.min_plies;
    struct ttt_ranked_move played = ttt_ranked_after(move->played.variation[0], &reply);
    played.score = (int16_t)(TTT_SCORE_WON - reply.score);
    update_move(&move->played, &played);
}

static void choose_best(struct ttt_reviewed_move *move)
{
    struct ttt_ranked_move *best = &move->best, *played = &move->played, *rival = &move->rival;
    bound_by_position(played, move->proven);
    bound_by_position(rival, move->proven);
    bool keeps_played = played->length > 0 &&
                        (rival->length == 0 || ttt_ranked_merit(played) >= ttt_ranked_merit(rival));
    *best = keeps_played ? *played : *rival;
    if (best->outcome == TTT_OUTCOME_WIN || (move->is_forced && best->outcome))
        update_proven(&move->proven, best->outcome, best->plies);
    hide_unproven_outcome(best, move->proven);
    if (best->outcome == TTT_OUTCOME_WIN && best->min_plies < move->proven.min_plies)
        best->min_plies = (int16_t)move->proven.min_plies;
    move->is_settled = move->is_settled || move->proven.outcome;
    move->is_exact =
        move->is_exact || (move->is_settled && move->proven.plies <= move->proven.min_plies);
}

static void grade_in_review(const struct ttt_review *review, ttt_game *game,
                            struct ttt_reviewed_move *move)
{
    /* Where two lines cannot both be blocked, a pupil should still have seen one. */
    int block = ttt_unblocked_line(game, &move->played);
    if (block != TTT_NO_CELL && move->best.variation[0] == move->played.variation[0]) {
        move->best = ttt_ranked_guess(block);
        ttt_prove_short_ending(game, &move->best);
        hide_unproven_outcome(&move->best, move->proven);
    }
    bool is_unfair = review->guesses_poorly && move->best.outcome && !move->played.outcome &&
                     review->horizon > TRUSTED_PLIES;
    move->grade = ttt_grade_move(game, &move->best, &move->played,
                                 is_unfair ? TRUSTED_PLIES : review->horizon);
}

/* Brings one position up to date. True if the move that led to it is then out of date. */
static bool regrade(struct ttt_review *review, int ply)
{
    struct ttt_reviewed_move *move = &review->moves[ply];
    const struct ttt_ranked_move old = move->best;
    int old_plies = move->proven.plies;
    if (is_played(review, ply) && move[1].best.length > 0)
        value_played_move(move, move + 1);
    choose_best(move);
    if (is_played(review, ply))
        grade_in_review(review, position_before(review, ply), move);
    return move->best.score != old.score || move->best.outcome != old.outcome ||
           move->best.variation[0] != old.variation[0] || move->proven.plies != old_plies;
}

/* Regrades a position that has been searched, and the graded ones that depend on it. */
static void regrade_from(struct ttt_review *review, int ply)
{
    struct ttt_reviewed_move *move = &review->moves[ply];
    if (move->played.outcome == TTT_OUTCOME_WIN && move[1].best.length > 0) {
        update_proven(&move[1].proven, TTT_OUTCOME_LOSS, move->played.plies - 1);
        regrade(review, ply + 1);
    }
    regrade(review, ply);
    while (--ply >= review->unseen && regrade(review, ply))
        continue;
}

/* ---- Searching ------------------------------------------------------------------------------- */

/* The search's proof may begin with the played move, or with one that mirrors it. */
static void take_proof(struct ttt_reviewed_move *move, const ttt_game *game,
                       struct ttt_ranked_move proof)
{
    if (proof.min_plies > move->proven.min_plies)
        move->proven.min_plies = proof.min_plies;
    if (!proof.outcome)
        return;
    update_proven(&move->proven, proof.outcome, proof.plies);
    for (int symmetry = 0; symmetry < ttt_game_symmetries(game); symmetry++)
        if (move->played.length > 0 &&
            ttt_game_image(game, symmetry, proof.variation[0]) == move->played.variation[0] &&
            ttt_game_is_symmetric(game, symmetry)) {
            ttt_ranked_mirror(&proof, game, symmetry);
            update_move(&move->played, &proof);
            return;
        }
    if (move->rival.outcome != proof.outcome || proof.outcome != TTT_OUTCOME_WIN ||
        proof.plies <= move->rival.plies)
        move->rival = proof;
}

static void take_rival(struct ttt_reviewed_move *move, ttt_game *game, struct ttt_ranked_move rival)
{
    ttt_prove_short_ending(game, &rival);
    struct ttt_ranked_move better = ttt_best_in_short(game, rival);
    bool is_played_move =
        move->played.length > 0 && better.variation[0] == move->played.variation[0];
    move->rival = is_played_move ? rival : better;
}

/* A request for the moves that are neither the played one nor its like. False if there are none. */
static bool ask_for_rivals(struct ttt_request *request, const struct ttt_ranked_move *played)
{
    if (played->length == 0 || played->variation[0] == TTT_PASS)
        return true;
    ttt_leave_out_images(request, played->variation[0]);
    ttt_cells_remove(&request->only.cells, played->variation[0]);
    return ttt_keep_legal(&request->only, request->game) > 0;
}

/* Searches the position in hand. Returns TTT_OK, or what keeps the search from ending. */
static int search_reviewed_position(struct ttt_review *review)
{
    struct ttt_reviewed_move *move = &review->moves[review->ply];
    const struct ttt_search *search = &review->job.engine->search;
    ttt_game *game = position_before(review, review->ply);
    bool shortens = move->is_settled;
    struct ttt_request request = {shortens ? TTT_TASK_SOLVE : TTT_TASK_ANALYZE, game, .wanted = 1};
    if (!shortens && !ask_for_rivals(&request, &move->played)) {
        move->is_forced = move->is_settled = move->is_exact = true;
        return TTT_OK;
    }
    review->job.options.of[TTT_OPT_SHORTEST] = shortens;
    int result = ttt_job_search(&review->job, request, review->search_nodes);
    if (result < 0 && !(shortens && result == TTT_E_UNSUPPORTED))
        return result;
    move->nodes = review->search_nodes;
    move->is_exact = shortens;
    if (result < 0)
        return TTT_OK;

    move->is_settled = shortens || search->done;
    if (search->budget.nodes > 0 && search->backends.prover)
        review->guesses_poorly = search->backends.prover->outranks_player;
    if (!shortens)
        take_rival(move, game, ttt_answer_move(search, 0));
    take_proof(move, game, search->proof);
    return TTT_OK;
}

/* What is known of a position before any search. */
static void glance_at(struct ttt_review *review, int ply)
{
    struct ttt_reviewed_move *move = &review->moves[ply];
    ttt_game *game = position_before(review, ply);
    if (!is_played(review, ply)) {
        move->is_settled = move->is_exact = game->state != TTT_OK;
        return;
    }
    move->played = ttt_ranked_guess(review->whole.game.history[ply]);
    ttt_prove_short_ending(game, &move->played);
    if (!ttt_ends_within(&move->played, TTT_OUTCOME_LOSS, 1 + TTT_AT_ONCE_PLIES))
        move->is_forced = ttt_move_is_forced(game, move->played.variation[0]);
    move->is_settled = move->is_exact = move->is_forced;
}

/* ---- The whole ------------------------------------------------------------------------------- */

/* Under a horizon the game was decided by the last fault that a pupil could have seen. */
static int last_visible_loss(const struct ttt_review *review, int turning_point)
{
    const ttt_game *game = &review->whole.game;
    for (int ply = game->plies - 1; ply > turning_point; ply--) {
        const struct ttt_reviewed_move *move = &review->moves[ply];
        if (ttt_game_mover(game, ply) != game->winner && move->grade.verdict > TTT_VERDICT_GOOD &&
            ttt_ends_within(&move->played, TTT_OUTCOME_LOSS, review->horizon) &&
            !ttt_ends_within(&move->best, TTT_OUTCOME_LOSS, review->horizon))
            return ply;
    }
    return turning_point;
}

static void conclude_review(struct ttt_review *review)
{
    const ttt_game *game = &review->whole.game;
    int ply = ttt_turning_point(review);
    review->job.done = true;
    if (game->winner == TTT_NONE)
        return;
    if (review->horizon != TTT_UNLIMITED &&
        (ply < review->first ||
         !ttt_ends_within(&review->moves[ply].played, TTT_OUTCOME_LOSS, review->horizon)))
        ply = last_visible_loss(review, ply);
    if (ply < review->first || ply == game->plies) {
        review->decision = ply < review->first ? TTT_DECISION_OPENING : TTT_DECISION_OFF_BOARD;
        return;
    }
    review->decision = TTT_DECISION_MOVE;
    review->deciding = ply + 1;
    struct ttt_grade *grade = &review->moves[ply].grade;
    if (review->horizon == TTT_UNLIMITED) {
        grade->flaws |= 1 << TTT_FLAW_LOSING_MOVE;
        grade->verdict += grade->verdict == TTT_VERDICT_GOOD;
    }
}

/* Picks the next search and its nodes. False if there is none, or too little is left for it. */
static bool plan_search(struct ttt_review *review)
{
    if (review->unseen > review->first) {
        review->ply = review->unseen - 1;
        review->search_nodes = review->nodes_per_move / FIRST_PASS_SHARE;
        glance_at(review, review->ply);
        return true;
    }
    review->ply = ttt_ply_to_deepen(review);
    if (review->ply == NO_PLY)
        return false;
    const struct ttt_reviewed_move *move = &review->moves[review->ply];
    int64_t left = review->node_limit - review->job.budget.nodes;
    int64_t nodes = move->is_settled ? review->nodes_per_move : DEEPENING_FACTOR * move->nodes;
    nodes = nodes > LEAST_DEEPENING_NODES ? nodes : LEAST_DEEPENING_NODES;
    review->search_nodes = nodes < left ? nodes : left;
    return left > (move->is_settled ? 0 : move->nodes);
}

static int work_on_review(struct ttt_job *job)
{
    struct ttt_review *review = (struct ttt_review *)job;
    while (review->ply != NO_PLY || plan_search(review)) {
        int ply = review->ply;
        bool is_first_look = ply < review->unseen;
        int error = is_first_look && review->moves[ply].is_settled
                        ? TTT_OK
                        : search_reviewed_position(review);
        if (error)
            return error == TTT_JOB_PAUSED ? review->whole.game.plies : error;
        review->unseen -= is_first_look;
        review->ply = NO_PLY;
        if (review->moves[ply].played.length > 0 || review->moves[ply].rival.length > 0)
            regrade_from(review, ply);
    }
    conclude_review(review);
    return review->whole.game.plies;
}

static struct ttt_review *create_review(ttt_engine *engine, const ttt_game *game, int first)
{
    size_t moves = ((size_t)game->plies + 1) * sizeof(struct ttt_reviewed_move);
    struct ttt_review *review = ttt_job_create(engine, sizeof *review + moves, work_on_review);
    if (!review)
        return NULL;
    int64_t *of = review->job.options.of;
    review->job.ignores_node_limit = true;
    review->job.random = (struct ttt_random){0}; /* so that all programs agree */
    of[TTT_OPT_PROOF] = TTT_PROOF_ANY;
    ttt_game_clone_in(&review->whole, game);
    ttt_game_clone_in(&review->room, game);
    review->first = first < game->plies ? first : game->plies;
    review->unseen = game->plies + 1;
    review->ply = NO_PLY;
    review->horizon = (int)of[TTT_OPT_HORIZON];
    review->nodes_per_move =
        of[TTT_OPT_NODES] == TTT_UNLIMITED ? DEFAULT_REVIEW_NODES : of[TTT_OPT_NODES];
    review->node_limit = review->nodes_per_move * (game->plies - review->first);
    return review;
}

int ttt_engine_review(ttt_engine *engine, const ttt_match *match, int preset)
{
    if (!engine || !match || preset < 0)
        return TTT_E_ARGUMENT;
    if (engine->search.running)
        return TTT_E_STATE;
    int opening = match->opening->game->plies;
    struct ttt_review *review =
        create_review(engine, match->game, preset > opening ? preset : opening);
    if (!review)
        return TTT_E_MEMORY;

    /* The callback may ask how far the new review has come. */
    struct ttt_job *last = engine->review;
    bool goes_with_job = last == engine->job;
    engine->review = &review->job;
    int result = ttt_job_start(&review->job);
    if (result < 0)
        engine->review = last;
    else if (!goes_with_job)
        TTT_FREE(last);
    return result;
}
