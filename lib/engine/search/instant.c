#include "instant.h"

#include "../backends/backends.h"
#include "../backends/endings.h"
#include "../backends/table3x3.h"
#include "answer.h"

void ttt_rank_by_heuristic(struct ttt_search *search, int level)
{
    const struct ttt_request *request = &search->request;
    struct ttt_ranked_move move = ttt_ranked_guess(
        search->backends.heuristic->choose(request->game, level, &request->only, &search->random));
    ttt_prove_ending(request->game, &move);
    ttt_ranking_insert(&search->ranking, &move);
}

/* Marks the search as finished at no cost, with an empty ranking. */
static void begin_instant_answer(struct ttt_search *search)
{
    search->budget.nodes = search->elapsed_us = 0;
    search->budget.cancelled = false;
    search->clock_ms = TTT_UNLIMITED;
    search->done = true;
    search->ranking = ttt_ranking_in(search->instant_rows,
                                     sizeof search->instant_rows / sizeof *search->instant_rows,
                                     TTT_INSTANT_MOVES);
    search->chosen_rank = 0;
}

void ttt_expand_shortcut(struct ttt_search *search)
{
    if (search->shortcut.cell == TTT_NO_CELL)
        return;
    struct ttt_ranked_move move = ttt_table3x3_look_up(search->shortcut.key, search->shortcut.cell);
    begin_instant_answer(search);
    search->request.task = TTT_TASK_CHOOSE;
    search->request.wanted = 1;
    search->proof = ttt_table3x3_look_up(search->shortcut.key, TTT_NO_CELL);
    ttt_ranking_insert(&search->ranking, &move);
    search->shortcut.cell = TTT_NO_CELL;
}

/* Whether the best move wins within the depth, and no other does as soon. */
static bool has_one_quickest_win(const struct ttt_ranking *ranking, int depth)
{
    struct ttt_ranked_move best = ttt_ranking_at(ranking, 0);
    if (best.outcome != TTT_OUTCOME_WIN || best.plies > depth)
        return false;
    for (int rank = 1; rank < ranking->count; rank++) {
        struct ttt_ranked_move other = ttt_ranking_at(ranking, rank);
        bool may_win = other.outcome == TTT_OUTCOME_WIN || other.outcome == TTT_OUTCOME_UNKNOWN;
        if (may_win && other.min_plies <= best.plies)
            return false;
    }
    return true;
}

static void answer_from_table(struct ttt_search *search, const struct ttt_table_backend *table)
{
    const struct ttt_request *request = &search->request;
    const ttt_game *game = request->game;
    begin_instant_answer(search);
    search->proof = table->look_up(game, TTT_NO_CELL);
    if (request->task == TTT_TASK_CHOOSE) {
        int cell = table->choose(game, request->level, &request->only, &search->random);
        struct ttt_ranked_move move = table->look_up(game, cell);
        ttt_ranking_insert(&search->ranking, &move);
    } else {
        table->rank(game, &request->only, &search->ranking);
        ttt_answer_grade(search);
        search->prover.is_unique = request->task == TTT_TASK_PUZZLE &&
                                   has_one_quickest_win(&search->ranking, request->depth);
    }
}

static void answer_by_heuristic(struct ttt_search *search)
{
    begin_instant_answer(search);
    search->proof = (struct ttt_ranked_move){0};
    search->backends.heuristic = ttt_find_heuristic(&search->request.game->position);
    ttt_rank_by_heuristic(search, search->request.level);
}

bool ttt_answer_instantly(struct ttt_search *search, const struct ttt_request *request)
{
    const struct ttt_table_backend *table =
        request->kind == TTT_PROOF_ANY ? ttt_find_table(&request->game->position) : NULL;
    if (!table && request->level > TTT_LEVEL_HARD)
        return false;
    search->request = *request;
    search->resumable = true;
    if (table)
        answer_from_table(search, table);
    else
        answer_by_heuristic(search);
    return true;
}
