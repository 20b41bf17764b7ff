#include "root.h"

#include "../../base/system.h"
#include "moves.h"
#include "report.h"
#include "search.h"

enum {
    ROOT_DEPTH_MAX = TTT_FINDING_DEPTH_MAX / TTT_PLY,
    ROOT_URGENT = 1 << 20,    /* a logit above any that the network gives */
    ITERATIONS_TO_CONFIRM = 3 /* a win or a loss, and to shorten or lengthen it */
};

static void add_root_move(struct ttt_worker *worker, int point, int logit)
{
    int place = worker->root_count++;
    for (; place > 0 && worker->root[place - 1].logit < logit; place--)
        worker->root[place] = worker->root[place - 1];
    worker->root[place] = (struct ttt_root_move){(int16_t)point, TTT_VALUE_UNRATED, logit};
}

static void remove_root_move(struct ttt_worker *worker, int place)
{
    for (worker->root_count--; place < worker->root_count; place++)
        worker->root[place] = worker->root[place + 1];
}

/* Moves a move up to `first` or after, ahead of all with a lower value. */
static void promote_root_move(struct ttt_worker *worker, int first, int place)
{
    struct ttt_root_move move = worker->root[place];
    for (; place > first && worker->root[place - 1].value < move.value; place--)
        worker->root[place] = worker->root[place - 1];
    worker->root[place] = move;
}

static void add_likely_moves(struct ttt_worker *worker, struct ttt_random *random, int winner)
{
    struct ttt_appraisal appraisal;
    ttt_network_appraise(&worker->network, &worker->grid, &appraisal);
    struct ttt_move_list list = ttt_moves_push(worker, &appraisal);
    for (int i = 0; i < list.count; i++) {
        int noise = ttt_random_below(random, worker->tuning.root_noise + 1);
        if (ttt_move_point(list.moves[i]) != winner)
            add_root_move(worker, ttt_move_point(list.moves[i]),
                          ttt_move_logit(list.moves[i]) + noise);
    }
    ttt_moves_pop(worker, &list);
}

/* For an empty, a dead or a lost board: every move, the opponent's threats and the centre first. */
static void add_every_move(struct ttt_worker *worker)
{
    const struct ttt_grid *grid = &worker->grid;
    for (int point = grid->first; point < grid->end; point++) {
        int across = 2 * grid->columns[point] + 1 - grid->width;
        int down = 2 * grid->rows[point] + 1 - grid->height;
        if (grid->squares[point] == TTT_NONE)
            add_root_move(worker, point,
                          grid->threats[!grid->side][point] * ROOT_URGENT -
                              (across * across + down * down) * TTT_ONE_FEATURE);
    }
}

static void remove_leading_fouls(struct ttt_worker *worker)
{
    while (worker->root_count > 0 && !ttt_worker_allows(worker, worker->root[0].point))
        remove_root_move(worker, 0);
}

void ttt_root_prepare(struct ttt_worker *worker, struct ttt_random *random)
{
    struct ttt_grid *grid = &worker->grid;
    worker->root_ply = grid->ply;
    worker->root_count = worker->move_count = 0;
    worker->foul_trials_at_poll = grid->foul_trials;
    for (int side = 0; side < 2; side++)
        for (int point = 0; point < TTT_POINTS; point++)
            worker->history[side][point] /= 2;

    int winner = TTT_NO_POINT;
    if (ttt_quick_win(grid, &winner))
        add_root_move(worker, winner, ROOT_URGENT);
    if (!ttt_facing_four(grid)) {
        add_likely_moves(worker, random, winner);
    } else if (!winner) {
        int16_t blocks[TTT_BLOCKS_MAX];
        for (int i = ttt_list_blocks(grid, blocks); i-- > 0;)
            add_root_move(worker, blocks[i], 0);
    }
    remove_leading_fouls(worker);
    if (worker->root_count == 0) {
        add_every_move(worker);
        remove_leading_fouls(worker);
    }
}

static int search_root_move(struct ttt_worker *worker, int first, int place, int alpha, int beta,
                            int depth)
{
    const struct ttt_root_move *move = &worker->root[place];
    if (worker->grid.threats[worker->grid.side][move->point] == TTT_MAKES_FIVE)
        return ttt_win_in(worker, 1);
    if (place == first)
        return ttt_search_move(worker, move->point, alpha, beta, depth - TTT_PLY, false);

    int doubt = 0;
    for (int i = first; i < place && worker->root[i].logit < ROOT_URGENT; i++)
        if (worker->root[i].logit - move->logit > doubt)
            doubt = worker->root[i].logit - move->logit;
    int reduction = ttt_search_reduction(&worker->tuning, depth, place - first, doubt) -
                    worker->tuning.pv_relief;
    return ttt_search_later_move(worker, move->point, alpha, beta, depth - TTT_PLY, reduction,
                                 true);
}

/* Brings the best of the moves from `first` on to that place, and returns its value or a bound. */
static int search_root_window(struct ttt_worker *worker, int first, int alpha, int beta, int depth)
{
    int best = -TTT_VALUE_WIN;
    for (int place = first; place < worker->root_count && best < beta; place++) {
        if (!ttt_worker_allows(worker, worker->root[place].point)) {
            remove_root_move(worker, place--);
            continue;
        }
        int value = search_root_move(worker, first, place, alpha, beta, depth);
        if (worker->budget->spent)
            break;
        best = value > best ? value : best;
        worker->root[place].value =
            (int16_t)(place == first || value > alpha ? value : TTT_VALUE_UNRATED);
        if (value > alpha) {
            alpha = value;
            promote_root_move(worker, first, place);
        }
    }
    return best;
}

/* Starts with a narrow window around the last value, and widens it until the new one is inside. */
static void search_root_rank(struct ttt_worker *worker, int rank, int depth)
{
    int guess = worker->root[rank].value, width = worker->tuning.aspiration + 1;
    bool narrow = depth > 3 * TTT_PLY && !ttt_is_decided(guess);
    int alpha = narrow ? guess - width : -TTT_VALUE_WIN;
    int beta = narrow ? guess + width : TTT_VALUE_WIN;
    for (;;) {
        int value = search_root_window(worker, rank, alpha, beta, depth);
        if (worker->budget->spent || rank == worker->root_count || (value > alpha && value < beta))
            return;
        width *= 2;
        bool give_up = ttt_is_decided(value) || width > TTT_VALUE_GUESS_MAX;
        if (value <= alpha)
            alpha = give_up ? -TTT_VALUE_WIN : value - width;
        else
            beta = give_up ? TTT_VALUE_WIN : value + width;
    }
}

static bool is_time_to_stop(const struct ttt_budget *budget)
{
    /* Time that is not saved for later moves is best used up: half an iteration helps too. */
    return budget->target_us < budget->deadline_us &&
           ttt_clock_us() - budget->started_us > (budget->target_us - budget->started_us) * 2 / 3;
}

void ttt_root_search(struct ttt_worker *worker, struct ttt_ranking *ranking)
{
    const struct ttt_budget *budget = worker->budget;
    int wanted = ranking ? ranking->wanted : 1, decided_for = 0;
    for (int depth = 1; depth <= ROOT_DEPTH_MAX && depth <= budget->depth_limit; depth++) {
        int ranked = 0;
        bool decided = true;
        for (; ranked < wanted && ranked < worker->root_count; ranked++) {
            search_root_rank(worker, ranked, depth * TTT_PLY);
            if (budget->spent || ranked == worker->root_count)
                break;
            decided = decided && ttt_is_decided(worker->root[ranked].value);
            promote_root_move(worker, 0, ranked);
        }
        /* An unfinished iteration's best move has at least matched the last one's. */
        if (ranking && (!budget->spent || wanted == 1 || depth == 1))
            ttt_root_report(worker, ranked > 0 ? ranked : 1, depth - budget->spent, ranking);

        decided_for = decided ? decided_for + 1 : 0;
        bool forced = worker->root_count == 1 && wanted == 1;
        if (budget->spent || forced || decided_for > ITERATIONS_TO_CONFIRM ||
            depth > 2 * worker->grid.empty || is_time_to_stop(budget))
            return;
    }
}
