/*
 * Every defence to a threat. The threat is a win by threats after a pass. Each move is then tried
 * against the same search, in rounds of more and more nodes, and an analysis ranks what is left.
 */
#include "../engine/analyze.h"
#include "../engine/backends/backends.h"
#include "../engine/search/answer.h"
#include "../engine/search/driver.h"
#include "../engine/search/memory.h"
#include "job.h"

enum {
    THREAT_NODES = 100000,
    FIRST_ROUND_NODES = 2000,
    LAST_ROUND_NODES = 128000,
    ROUND_FACTOR = 8,
    RATING_NODES = 100000,
    DEFENCE_ROW = TTT_ROW_HEAD + 12,
};

struct defence_finder {
    struct ttt_job job;
    struct ttt_game_room room, trial;
    bool has_threat;
    int64_t round_nodes;
    int cell;                   /* that the round has come to; the one past the board is the pass */
    struct ttt_move_set unsure; /* of the moves in the job's ranking */
    int16_t rows[TTT_MAX_MOVES * DEFENCE_ROW];
};

static int search_for_threats(struct defence_finder *finder, int64_t nodes)
{
    struct ttt_request request = {TTT_TASK_SOLVE, .game = &finder->trial.game};
    return ttt_job_search(&finder->job, request, nodes);
}

static int find_threat(struct defence_finder *finder)
{
    uint8_t marks[TTT_MAX_CELLS];
    ttt_game *game = ttt_game_clone_in(&finder->trial, &finder->room.game);
    int cells = ttt_game_marks(game, marks, sizeof marks);
    ttt_game_start_from(game, marks, (size_t)cells, ttt_opponent(game->side));
    int outcome = game->state == TTT_OK && !ttt_game_reply_is_due(&finder->room.game)
                      ? search_for_threats(finder, THREAT_NODES)
                      : TTT_OUTCOME_UNKNOWN;
    finder->has_threat = outcome == TTT_OUTCOME_WIN;
    return outcome < 0 ? outcome : finder->has_threat ? TTT_OK : TTT_E_STATE;
}

/* Closes the question of a move and of those that mirror it. */
static void settle_defence(struct defence_finder *finder, int cell, bool loses)
{
    const ttt_game *game = &finder->room.game;
    for (int symmetry = 0; symmetry < ttt_game_symmetries(game); symmetry++) {
        if (!ttt_game_is_symmetric(game, symmetry))
            continue;
        int image = ttt_game_image(game, symmetry, cell);
        ttt_move_set_remove(&finder->unsure, image);
        if (loses)
            ttt_ranking_remove(&finder->job.ranking, image);
    }
}

static int try_defence(struct defence_finder *finder, int cell)
{
    ttt_game *game = ttt_game_clone_in(&finder->trial, &finder->room.game);
    ttt_game_move(game, cell);
    int outcome = game->state == TTT_OK ? search_for_threats(finder, finder->round_nodes)
                                        : TTT_OUTCOME_UNKNOWN;
    if (outcome < 0)
        return outcome;
    if (outcome == TTT_OUTCOME_WIN || game->state != TTT_OK || finder->job.engine->search.done)
        settle_defence(finder, cell, outcome == TTT_OUTCOME_WIN);
    return TTT_OK;
}

static int try_defences(struct defence_finder *finder)
{
    int cells = ttt_board_cells(&finder->room.game.position.board);
    for (; finder->round_nodes <= LAST_ROUND_NODES; finder->round_nodes *= ROUND_FACTOR) {
        for (; finder->cell <= cells; finder->cell++) {
            int cell = finder->cell < cells ? finder->cell : TTT_PASS;
            int error = ttt_move_set_holds(&finder->unsure, cell) ? try_defence(finder, cell) : 0;
            if (error)
                return error;
        }
        finder->cell = 0;
    }
    return TTT_OK;
}

static int rate_what_is_left(struct defence_finder *finder)
{
    struct ttt_job *job = &finder->job;
    struct ttt_request request = {TTT_TASK_ANALYZE, &finder->room.game,
                                  .wanted = job->ranking.count, .only.is_in_force = true};
    for (int rank = 0; rank < job->ranking.count; rank++)
        ttt_move_set_add(&request.only, *ttt_ranking_cell(&job->ranking, rank));
    ttt_fold_request(&request, job->options.of[TTT_OPT_FOLD]);
    int count = ttt_job_search(job, request, RATING_NODES);
    if (count < 0)
        return count;
    job->ranking.count = 0;
    for (int rank = 0; rank < count; rank++) {
        struct ttt_ranked_move move = ttt_answer_move(&job->engine->search, rank);
        ttt_ranking_insert(&job->ranking, &move);
    }
    return TTT_OK;
}

static int work_on_defences(struct ttt_job *job)
{
    struct defence_finder *finder = (struct defence_finder *)job;
    int error = finder->has_threat ? TTT_OK : find_threat(finder);
    if (!error)
        error = try_defences(finder);
    if (!error && job->ranking.count > 0)
        error = rate_what_is_left(finder);
    if (error == TTT_E_STATE)
        job->ranking.count = 0;
    job->done = !error || error == TTT_E_STATE;
    return error && error != TTT_JOB_PAUSED ? error : job->ranking.count;
}

/* That there is no threat shows only after a search, though one that has ranked no move. */
static int start_or_change_nothing(struct ttt_job *job)
{
    struct ttt_search *search = &job->engine->search, last = *search;
    struct ttt_game_room last_room = last.memory ? last.memory->room : (struct ttt_game_room){0};
    int result = ttt_job_start(job);
    if (result == TTT_E_STATE && search->memory) {
        last.memory = search->memory;
        last.memory->room = last_room;
        last.has_memory = false;
        *search = last;
    }
    return result;
}

int ttt_engine_defences(ttt_engine *engine, const ttt_game *game)
{
    if (!engine || !game)
        return TTT_E_ARGUMENT;
    int error = engine->search.running ? TTT_E_STATE : game->state;
    if (!error && !ttt_find_prover(&game->position, TTT_TASK_SOLVE, TTT_PROOF_VCT))
        error = TTT_E_UNSUPPORTED;
    if (error)
        return error;
    struct defence_finder *finder = ttt_job_create(engine, sizeof *finder, work_on_defences);
    if (!finder)
        return TTT_E_MEMORY;
    struct ttt_job *job = &finder->job;
    job->options.of[TTT_OPT_PROOF] = TTT_PROOF_VCT;
    job->options.of[TTT_OPT_SHORTEST] = false;
    job->ranking = ttt_ranking_in(finder->rows, TTT_MAX_MOVES * DEFENCE_ROW, TTT_MAX_MOVES);
    ttt_game_clone_in(&finder->room, game);
    finder->round_nodes = FIRST_ROUND_NODES;
    finder->unsure.has_pass = true;
    ttt_keep_legal(&finder->unsure, game);
    for (int cell = 0; cell <= TTT_MAX_CELLS; cell++) {
        struct ttt_ranked_move move = ttt_ranked_guess(cell < TTT_MAX_CELLS ? cell : TTT_PASS);
        if (ttt_move_set_holds(&finder->unsure, move.variation[0]))
            ttt_ranking_insert(&job->ranking, &move);
    }
    return start_or_change_nothing(job);
}
