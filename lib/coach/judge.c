#include "../engine/analyze.h"
#include "../engine/search/answer.h"
#include "grade.h"
#include "short_wins.h"

static void rank_if_it_says_more(struct ttt_search *search, const struct ttt_ranked_move *move)
{
    struct ttt_ranking *ranking = &search->ranking;
    struct ttt_ranked_move known = ttt_ranking_move(ranking, move->variation[0]);
    if (ttt_ranking_find(ranking, move->variation[0]) == ranking->count ||
        (move->outcome && (move->outcome != known.outcome || move->plies < known.plies ||
                           move->length > known.length)))
        ttt_ranking_insert(ranking, move);
}

/* However small the budget was, the ranking gets the wins and losses of a move or two. */
static void rank_short_endings(struct ttt_search *search, ttt_game *game)
{
    struct ttt_ranked_move played = ttt_answer_move(search, 1);
    ttt_prove_short_ending(game, &played);
    rank_if_it_says_more(search, &played);
    for (int first = TTT_NO_CELL; first != *ttt_ranking_cell(&search->ranking, 0);) {
        struct ttt_ranked_move best = ttt_ranking_at(&search->ranking, 0);
        first = best.variation[0];
        ttt_prove_short_ending(game, &best);
        rank_if_it_says_more(search, &best);
        best = ttt_best_in_short(game, best);
        if (search->proof.outcome == TTT_OUTCOME_LOSS && !best.outcome)
            ttt_ranked_prove(&best, TTT_OUTCOME_LOSS, search->proof.plies);
        rank_if_it_says_more(search, &best);
    }
}

static void grade_judged_move(struct ttt_search *search)
{
    struct ttt_game_room room;
    ttt_game *game = ttt_game_clone_in(&room, search->request.game);
    rank_short_endings(search, game);
    struct ttt_ranked_move best = ttt_answer_move(search, 0), played = ttt_answer_move(search, 1);
    search->grade = ttt_grade_move(game, &best, &played, search->request.horizon);
    search->judged_variant = game->position;
    search->judged_variant.board.blocks = NULL;
    search->judged_side = game->side;
}

int ttt_engine_judge(ttt_engine *engine, const ttt_game *game, int cell)
{
    struct ttt_request request = {
        .task = TTT_TASK_JUDGE, .game = game, .judged = cell, .grade = grade_judged_move};
    struct ttt_request folded = request;
    if (ttt_game_move_error(game, cell) == TTT_OK && cell != TTT_PASS)
        ttt_leave_out_images(&folded, cell);
    return ttt_engine_run(engine, folded.symmetries ? folded : request);
}
