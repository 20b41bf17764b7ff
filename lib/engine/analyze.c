/* An analysis searches only one of the moves that mirror each other, so that they get one score. */
#include "analyze.h"

#include "../match/opening.h"
#include "backends/backends.h"
#include "search/driver.h"

enum {
    STONES_BEFORE_OFFERS = 4
};

/* Limits a request to the legal moves that it holds, and notes the position's symmetries. */
static void prepare_to_fold(struct ttt_request *request)
{
    const ttt_game *game = request->game;
    request->only.may_skip = !request->only.is_in_force;
    request->only.has_pass = ttt_move_set_holds(&request->only, TTT_PASS);
    ttt_keep_legal(&request->only, game);
    for (int symmetry = 1; symmetry < ttt_game_symmetries(game); symmetry++)
        if (ttt_game_is_symmetric(game, symmetry))
            request->symmetries |= 1 << symmetry;
}

static void drop_images_of(struct ttt_request *request, int cell)
{
    for (int symmetry = 1; symmetry < TTT_MAX_SYMMETRIES; symmetry++)
        if (request->symmetries >> symmetry & 1) {
            int image = ttt_game_image(request->game, symmetry, cell);
            if (image != cell)
                ttt_cells_remove(&request->only.cells, image);
        }
}

void ttt_leave_out_images(struct ttt_request *request, int cell)
{
    prepare_to_fold(request);
    drop_images_of(request, cell);
}

/* Where fifth moves are offered, two also count as alike by the shape of the stones alone. */
static bool may_await_offers(const ttt_game *game)
{
    return game->position.k == STONES_BEFORE_OFFERS + 1 && game->plies == STONES_BEFORE_OFFERS &&
           ttt_board_cells(&game->position.board) - game->empty_cells == STONES_BEFORE_OFFERS &&
           ttt_game_symmetries(game) == TTT_MAX_SYMMETRIES && ttt_stones_are_symmetric(game);
}

static int distance_from_centre(const struct ttt_board *board, int cell)
{
    int across = 2 * (cell % board->width) + 1 - board->width;
    int down = 2 * (cell / board->width) + 1 - board->height;
    return across * across + down * down;
}

/* Of two such moves, the one with more room is kept. */
static void drop_like_offers(struct ttt_request *request, int cell)
{
    const struct ttt_board *board = &request->game->position.board;
    for (int other = 0; other < ttt_board_cells(board); other++)
        if (other != cell && ttt_move_set_holds(&request->only, other) &&
            distance_from_centre(board, other) >= distance_from_centre(board, cell) &&
            ttt_moves_are_symmetric(request->game, cell, other))
            ttt_cells_remove(&request->only.cells, other);
}

/* Lists a symmetry for each move that a ranked one stands for, itself first. Returns how many. */
static int list_unfoldings(const struct ttt_search *search, int rank, int *symmetries)
{
    const struct ttt_request *request = &search->request;
    int cell = *ttt_ranking_cell(&search->ranking, rank), images[TTT_MAX_SYMMETRIES], count = 0;
    for (int symmetry = 0; symmetry < TTT_MAX_SYMMETRIES; symmetry++) {
        if (!((request->symmetries | 1) >> symmetry & 1))
            continue;
        int seen = 0;
        images[count] = ttt_game_image(request->game, symmetry, cell);
        while (images[seen] != images[count])
            seen++;
        if (seen == count && (count == 0 || ttt_move_set_holds(&request->unfolded, images[count])))
            symmetries[count++] = symmetry;
    }
    return count;
}

static int unfold_answer(const struct ttt_search *search, int rank, struct ttt_ranked_move *move)
{
    int symmetries[TTT_MAX_SYMMETRIES], count = 0;
    for (int folded = 0; folded < search->ranking.count; folded++) {
        int first = count;
        count += list_unfoldings(search, folded, symmetries);
        if (rank >= first && rank < count) {
            *move = ttt_ranking_at(&search->ranking, folded);
            ttt_ranked_mirror(move, search->request.game, symmetries[rank - first]);
        }
    }
    return count;
}

void ttt_fold_request(struct ttt_request *request, bool shows_one)
{
    /* A table's answers are exact, and so alike already. */
    if (!shows_one && ttt_find_table(&request->game->position))
        return;
    struct ttt_request folded = *request;
    prepare_to_fold(&folded);
    bool has_offers = shows_one && may_await_offers(request->game);
    if (!folded.symmetries && !has_offers)
        return;
    folded.unfold = shows_one ? NULL : unfold_answer;
    folded.unfolded = folded.only;
    for (int cell = 0; cell < ttt_board_cells(&request->game->position.board); cell++) {
        if (!ttt_move_set_holds(&folded.only, cell))
            continue;
        drop_images_of(&folded, cell);
        if (has_offers)
            drop_like_offers(&folded, cell);
    }
    *request = folded;
}

int ttt_engine_analyze(ttt_engine *engine, const ttt_game *game, int count)
{
    if (!engine || !game || count < 1)
        return TTT_E_ARGUMENT;
    struct ttt_request request = {
        .task = TTT_TASK_ANALYZE,
        .game = game,
        .wanted = count < TTT_MAX_MOVES ? count : TTT_MAX_MOVES,
        .only = engine->options.only,
    };
    if (game->state == TTT_OK && count > 1)
        ttt_fold_request(&request, engine->options.of[TTT_OPT_FOLD]);
    return ttt_engine_run(engine, request);
}
