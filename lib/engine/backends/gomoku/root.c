#include "root.h"

#include "../../../rules/moves.h"
#include "search.h"
#include "vcf.h"

enum {
    ROOT_DEPTH_MAX = TTT_TT_DEPTH_MAX / TTT_PLY,
    ROOT_FREE_FOUL_TRIALS = 16,
    ROOT_URGENT = 1 << 20, /* a logit above any that the network gives */
};

static void add_root_point(struct ttt_worker *worker, int point, int logit)
{
    uint64_t trials = worker->pos.foul_trials;
    if ((worker->root.count == 0 || !worker->budget->spent) && ttt_worker_allows(worker, point))
        ttt_root_add(&worker->root, ttt_gomoku_cell(&worker->pos, point), logit);
    /* On a contrived board the fouls take long enough for a limit on nodes to have a say. */
    if (worker->pos.foul_trials - trials > ROOT_FREE_FOUL_TRIALS)
        ttt_budget_spend(worker->budget);
}

/*
 * Moves that mirror each other are as good, but the search breaks its ties alike every time. So
 * when one move is to be chosen, only one of them is listed, picked at random.
 */
struct root_symmetries {
    const struct ttt_board *board;
    int list[TTT_MAX_SYMMETRIES], count;
    uint64_t salt;
};

static struct root_symmetries symmetries_to_skip(const struct ttt_player_query *query)
{
    const struct ttt_position *position = &query->game->position;
    struct root_symmetries symmetric = {.board = &position->board};
    if (!query->is_choice || query->wanted > 1 || query->only.is_in_force)
        return symmetric;
    for (int symmetry = 1; symmetry < ttt_position_symmetries(position); symmetry++)
        if (ttt_board_maps_to(symmetric.board, symmetry, symmetric.board))
            symmetric.list[symmetric.count++] = symmetry;
    if (symmetric.count > 0)
        symmetric.salt = ttt_random_next(query->random);
    return symmetric;
}

static bool represents_its_images(const struct root_symmetries *symmetric, int cell)
{
    for (int i = 0; i < symmetric->count; i++) {
        int image = ttt_board_image(symmetric->board, symmetric->list[i], cell);
        if (ttt_scramble(symmetric->salt + (uint64_t)image) <
            ttt_scramble(symmetric->salt + (uint64_t)cell))
            return false;
    }
    return true;
}

static void add_likely_moves(struct ttt_worker *worker, const struct ttt_player_query *query,
                             int winner)
{
    const struct root_symmetries symmetric = symmetries_to_skip(query);
    struct ttt_policy policy;
    ttt_nnue_policy(&worker->nnue, &worker->pos, &policy);
    for (uint32_t move; (move = ttt_nnue_next_move(&worker->nnue, &worker->pos, &policy));) {
        int noise = ttt_random_below(query->random, worker->params.root_noise + 1);
        int point = ttt_move_point(move);
        if (point != winner &&
            represents_its_images(&symmetric, ttt_gomoku_cell(&worker->pos, point)))
            add_root_point(worker, point, ttt_move_logit(move) + noise);
    }
}

static void add_answers_to_four(struct ttt_worker *worker)
{
    int16_t blocks[TTT_BLOCKS_MAX];
    int draws = ttt_gomoku_drawing_move(worker);
    for (int i = ttt_list_blocks(&worker->pos, blocks); i-- > 0;)
        if (blocks[i] != draws)
            add_root_point(worker, blocks[i], 0);
    if (draws)
        add_root_point(worker, draws, 0);
}

/* For an empty, a dead or a lost board: every move, the opponent's threats and the centre first. */
static void add_every_move(struct ttt_worker *worker)
{
    const struct ttt_gomoku_position *pos = &worker->pos;
    for (int point = pos->first; point < pos->end; point++) {
        int across = 2 * pos->columns[point] + 1 - pos->width;
        int down = 2 * pos->rows[point] + 1 - pos->height;
        if (pos->squares[point] == TTT_NONE)
            add_root_point(worker, point,
                           pos->threats[!pos->side][point] * ROOT_URGENT -
                               (across * across + down * down) * TTT_ONE_FEATURE);
    }
}

static int gomoku_search_root_move(void *player, const struct ttt_root *root)
{
    struct ttt_worker *worker = player;
    const struct ttt_root_move *move = &root->moves[root->place];
    int depth = root->depth * TTT_PLY;
    if (move->cell == TTT_PASS)
        return ttt_gomoku_search_pass(worker, root->alpha, root->beta, depth - TTT_PLY);
    int point = ttt_gomoku_point(&worker->pos, move->cell);
    if (worker->pos.threats[worker->pos.side][point] == TTT_MAKES_FIVE)
        return ttt_five_is_answered(&worker->pos, point) ? 0 : ttt_win_in(worker, 1);
    if (root->place == root->rank) {
        worker->task = (union ttt_team_task){
            {(int16_t)point, (int16_t)depth, (int16_t)root->alpha, (int16_t)root->beta}};
        if (worker->team)
            ttt_shared_write(&worker->team->task, worker->task.word);
        return ttt_gomoku_search_move(worker, point, root->alpha, root->beta, depth - TTT_PLY,
                                      false);
    }

    int logit_gap = 0;
    for (int i = root->rank; i < root->place && root->moves[i].prior < ROOT_URGENT; i++)
        if (root->moves[i].prior - move->prior > logit_gap)
            logit_gap = root->moves[i].prior - move->prior;
    int reduction =
        ttt_late_move_reduction(&worker->params, depth, root->place - root->rank, logit_gap);
    return ttt_gomoku_search_later_move(worker, point, root->alpha, root->beta, depth - TTT_PLY,
                                        reduction - worker->params.lmr_pv, true);
}

/* What the search expects here, or TTT_NO_POINT. */
static int expected_move(struct ttt_worker *worker)
{
    struct ttt_gomoku_position *pos = &worker->pos;
    int point = TTT_NO_POINT;
    if (ttt_quick_win(pos, &point))
        return point;
    if (ttt_facing_four(pos)) {
        int16_t blocks[TTT_BLOCKS_MAX];
        point = ttt_list_blocks(pos, blocks) ? blocks[0] : ttt_gomoku_drawing_move(worker);
        if (!point)
            point = ttt_gomoku_find(pos, !pos->side, TTT_MAKES_FIVE, pos->first);
    } else {
        point = ttt_gomoku_tt_probe(worker->tt, pos->key).point;
    }
    bool legal = pos->squares[point] == TTT_NONE && ttt_gomoku_allows(pos, pos->side, point);
    return legal ? point : TTT_NO_POINT;
}

static struct ttt_ranked_move gomoku_describe_root_move(void *player, struct ttt_root_move move)
{
    struct ttt_worker *worker = player;
    struct ttt_gomoku_position *pos = &worker->pos;
    struct ttt_ranked_move ranked = ttt_ranked_guess(move.cell);
    ranked.score = (int16_t)ttt_score_of_value(move.value == TTT_VALUE_UNRATED ? worker->root_value
                                                                               : move.value);
    if (move.cell == TTT_PASS || move.value == TTT_VALUE_UNRATED)
        return ranked;

    for (int point = ttt_gomoku_point(pos, move.cell);
         ranked.length < TTT_GUESSED_PLIES && pos->threats[pos->side][point] != TTT_MAKES_FIVE;) {
        ttt_gomoku_play(pos, point);
        point = expected_move(worker);
        if (!point)
            break;
        ranked.variation[ranked.length++] = (int16_t)ttt_gomoku_cell(pos, point);
    }
    while (ttt_worker_ply(worker) > 0)
        ttt_gomoku_undo(pos);
    return ranked;
}

bool ttt_gomoku_begin_root(struct ttt_worker *worker, const struct ttt_player_query *query)
{
    struct ttt_gomoku_position *pos = &worker->pos;
    worker->root = (struct ttt_root){
        .player = worker,
        .search = gomoku_search_root_move,
        .describe = gomoku_describe_root_move,
        .aspiration = worker->params.aspiration,
        .max_depth = 2 * pos->empty < ROOT_DEPTH_MAX ? 2 * pos->empty + 1 : ROOT_DEPTH_MAX,
        .query = query,
        .budget = worker->budget,
    };
    int winner = TTT_NO_POINT;
    if (ttt_quick_win(pos, &winner))
        add_root_point(worker, winner, ROOT_URGENT);
    if (!ttt_facing_four(pos)) {
        add_likely_moves(worker, query, winner);
    } else if (!winner) {
        add_answers_to_four(worker);
    }
    if (worker->root.count == 0)
        add_every_move(worker);
    worker->root_value = ttt_nnue_evaluate(&worker->nnue, pos);
    ttt_root_begin(&worker->root);
    return !worker->budget->spent;
}
