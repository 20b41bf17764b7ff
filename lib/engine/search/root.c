#include "root.h"

enum {
    ASPIRATION_FROM_DEPTH = 4,
    ITERATIONS_TO_CONFIRM = 3 /* a win or a loss, and to shorten or lengthen it */
};

void ttt_root_add(struct ttt_root *root, int cell, int prior)
{
    if (!ttt_move_set_holds(&root->query->only, cell))
        return;
    int place = root->count++;
    for (; place > 0 && root->moves[place - 1].prior < prior; place--)
        root->moves[place] = root->moves[place - 1];
    root->moves[place] = (struct ttt_root_move){(int16_t)cell, TTT_VALUE_UNRATED, prior};
}

/* Moves a move up to `first` or after, ahead of all with a lower value. */
static void promote_root_move(struct ttt_root *root, int first, int place)
{
    struct ttt_root_move move = root->moves[place];
    for (; place > first && root->moves[place - 1].value < move.value; place--)
        root->moves[place] = root->moves[place - 1];
    root->moves[place] = move;
}

static int place_of_cell(const struct ttt_root *root, int cell)
{
    int place = 0;
    while (place < root->count && root->moves[place].cell != cell)
        place++;
    return place;
}

/* The place of a move to be judged that is not among the best, or else 0. */
static int place_of_judged(const struct ttt_root *root)
{
    int place = root->query->judged != TTT_NO_CELL ? place_of_cell(root, root->query->judged) : 0;
    return place >= root->wanted && place < root->count ? place : 0;
}

/* A proof that the ranking already has is worth more than any value. */
static int report_move(const struct ttt_root *root, int place, int ceiling)
{
    struct ttt_ranked_move move = root->describe(root->player, root->moves[place]);
    move.score = (int16_t)(move.score < ceiling ? move.score : ceiling);
    if (ttt_ranking_find(root->query->ranking, move.variation[0]) == root->query->ranking->count)
        ttt_ranking_insert(root->query->ranking, &move);
    return move.score;
}

static void report_root(const struct ttt_root *root, int depth)
{
    if (!root->query->ranking)
        return;
    ttt_ranking_drop_guesses(root->query->ranking);
    int ceiling = TTT_SCORE_WON;
    for (int rank = 0; rank < root->wanted; rank++)
        ceiling = report_move(root, rank, ceiling);
    if (place_of_judged(root))
        report_move(root, place_of_judged(root), ceiling);
    root->query->ranking->depth = depth;
}

static void add_if_missing(struct ttt_root *root, int cell)
{
    int last_prior = root->count > 0 ? root->moves[root->count - 1].prior : 0;
    if (place_of_cell(root, cell) == root->count)
        ttt_root_add(root, cell, last_prior < 0 ? last_prior : 0);
}

void ttt_root_begin(struct ttt_root *root)
{
    const struct ttt_player_query *query = root->query;
    if (query->only.is_in_force && (!query->only.may_skip || root->count == 0)) {
        for (int cell = 0; cell < TTT_MAX_CELLS; cell++)
            if (ttt_move_set_holds(&query->only, cell))
                add_if_missing(root, cell);
        if (!query->only.may_skip)
            add_if_missing(root, TTT_PASS);
    }
    if (root->count == 0)
        ttt_root_add(root, TTT_PASS, 0);
    if (query->judged != TTT_NO_CELL)
        add_if_missing(root, query->judged);
    int wanted = query->ranking ? query->wanted : 1;
    root->wanted = wanted < root->count ? wanted : root->count;
    root->forced = root->count == 1 && wanted == 1 && query->is_choice;
    root->depth = 1;
    report_root(root, 0);
}

static void open_window(struct ttt_root *root, int floor, int beta)
{
    root->alpha = root->floor = floor;
    root->beta = beta;
    root->best = -TTT_VALUE_WIN;
    root->place = root->rank;
    root->window_is_open = true;
}

/* Brings the best of the moves from `rank` on to that place. False if the budget runs out. */
static bool search_window(struct ttt_root *root)
{
    /* Where every move is wanted, each is rated in its turn and none need compete. */
    bool alone = root->wanted == root->count || root->rank == root->wanted;
    int end = alone ? root->rank + 1 : root->count;
    for (; root->place < end && root->best < root->beta; root->place++) {
        int value = root->search(root->player, root);
        if (root->budget->spent)
            return false;
        bool rated = root->place == root->rank || value > root->alpha;
        root->moves[root->place].value = (int16_t)(rated ? value : TTT_VALUE_UNRATED);
        root->best = value > root->best ? value : root->best;
        if (value > root->alpha) {
            root->alpha = value;
            promote_root_move(root, root->rank, root->place);
        }
    }
    return true;
}

/* Starts with a narrow window around the last value, and widens it until the new one is inside. */
static bool search_rank(struct ttt_root *root)
{
    if (!root->window_is_open) {
        int guess = root->moves[root->rank].value;
        bool narrow =
            root->aspiration > 0 && root->depth >= ASPIRATION_FROM_DEPTH && !ttt_is_decided(guess);
        root->width = root->aspiration + 1;
        root->floor = narrow ? guess - root->width : -TTT_VALUE_WIN;
        open_window(root, root->floor, narrow ? guess + root->width : TTT_VALUE_WIN);
    }
    while (search_window(root)) {
        int value = root->best, beta = root->beta;
        if (value > root->floor && value < beta) {
            root->window_is_open = false;
            return true;
        }
        root->width *= 2;
        bool give_up = ttt_is_decided(value) || root->width > TTT_VALUE_GUESS_MAX;
        if (value <= root->floor)
            root->floor = give_up ? -TTT_VALUE_WIN : value - root->width;
        else
            beta = give_up ? TTT_VALUE_WIN : value + root->width;
        open_window(root, root->floor, beta);
    }
    return false;
}

/* The ranks that are wanted, and after them the judged move. False if the budget runs out. */
static bool search_iteration(struct ttt_root *root)
{
    for (; root->rank <= root->wanted; root->rank++) {
        if (root->rank == root->wanted) {
            int place = place_of_judged(root);
            if (place == 0)
                break;
            struct ttt_root_move judged = root->moves[place];
            for (; place > root->rank; place--)
                root->moves[place] = root->moves[place - 1];
            root->moves[place] = judged;
        }
        if (!search_rank(root))
            return false;
        promote_root_move(root, 0, root->rank);
    }
    return true;
}

bool ttt_root_step(struct ttt_root *root)
{
    bool judging = root->query->judged != TTT_NO_CELL;
    if (!search_iteration(root)) {
        /* An unfinished iteration's best move has at least matched the last one's. */
        if ((root->wanted == 1 && !judging) || root->depth == 1)
            report_root(root, root->depth - 1);
        return false;
    }
    report_root(root, root->depth);

    bool decided = true;
    for (int rank = 0; rank < root->rank; rank++)
        decided = decided && ttt_is_decided(root->moves[rank].value);
    root->decided_for = decided ? root->decided_for + 1 : 0;
    root->rank = 0;
    root->depth++;
    return root->forced || root->decided_for > ITERATIONS_TO_CONFIRM ||
           root->depth > root->max_depth || root->depth > root->budget->depth_limit;
}
