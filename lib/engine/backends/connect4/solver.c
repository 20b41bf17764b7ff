/* Alpha-beta with a null window. Every child is made, and looked up, before any is searched. */
#include "solver.h"

#include <string.h>

/* Fixed numbers stand in for sizeof, so that node counts are the same on every platform. */
enum {
    HEAD_BYTES = 1280,
    NODE_BYTES = 104,
    SHALLOW_TABLE_BYTES = 512 << 10,
    DEEP_HORIZON = 17,
    HISTORY_HORIZON = 20, /* above it the order is fixed, so a search resumes where it stopped */
};

_Static_assert(sizeof(struct c4_solver) <= HEAD_BYTES && sizeof(struct c4_node) <= NODE_BYTES,
               "raise HEAD_BYTES or NODE_BYTES");

TTT_INLINE struct c4_table *table_for(struct c4_solver *solver, const struct c4_node *node,
                                      int beta)
{
    return c4_horizon(&node->position, beta) >= DEEP_HORIZON ? &solver->deep : &solver->shallow;
}

/* The table's answer for the side that asked, or C4_UNSETTLED. */
TTT_INLINE int probe_node_bound(struct c4_solver *solver, const struct c4_node *node, int beta)
{
    struct c4_bounds known = c4_probe(table_for(solver, node, beta), node->key);
    if (node->turned)
        known = (struct c4_bounds){-known.upper, -known.lower};
    return known.lower >= beta ? known.lower : known.upper < beta ? known.upper : C4_UNSETTLED;
}

/* Makes the children that need a search, and returns the best score of the others. */
TTT_INLINE int expand(struct c4_solver *solver, const struct c4_shape *shape,
                      const struct c4_position *position, int beta, struct c4_node *children,
                      int *count)
{
    int best = -C4_SCORE_MAX;
    for (c4_bits rest = c4_safe_moves(shape, position); c4_any(shape, rest) && best < beta;
         rest = c4_but_first(shape, rest)) {
        c4_bits move = c4_first(shape, rest);
        struct c4_position after = c4_play(shape, position, move);
        struct c4_node *child = &children[*count];
        int score = c4_settle(shape, after, true, beta, child);
        if (score == C4_UNSETTLED) {
            ttt_prefetch(c4_bucket_of(table_for(solver, child, beta), child->key));
            child->merit = c4_merit(shape, &solver->hints, &after, move, beta > 0);
            child->cell = (uint8_t)c4_index(shape, move);
            ++*count;
        } else if (score > best) {
            best = score;
        }
    }
    return best;
}

/* Takes the child of most merit off the list. Sorting would not pay: often one is enough. */
TTT_INLINE const struct c4_node *take_likeliest(struct c4_node **waiting, int count)
{
    int first = 0;
    for (int i = 1; i < count; i++)
        first = waiting[i]->merit > waiting[first]->merit ? i : first;
    const struct c4_node *child = waiting[first];
    waiting[first] = waiting[count - 1];
    return child;
}

TTT_INLINE int search_shape(struct c4_solver *solver, const struct c4_shape *shape,
                            c4_search *itself, const struct c4_node *node, struct c4_node *children,
                            int beta)
{
    const struct c4_position *position = &node->position;
    struct ttt_budget *budget = solver->budget;
    int64_t nodes_before = budget->nodes;
    if (ttt_budget_spend(budget))
        return 0;

    int count = 0, best = expand(solver, shape, position, beta, children, &count);
    if (best >= beta)
        return best;
    if (c4_win_score(position->left, 3) < beta)
        return c4_win_score(position->left, 3); /* a quicker win would have shown by now */

    struct c4_node *waiting[C4_WIDTH_MAX];
    int open = 0;
    for (int i = 0; i < count && best < beta; i++) {
        int score = probe_node_bound(solver, &children[i], beta);
        if (score == C4_UNSETTLED)
            waiting[open++] = &children[i];
        else if (score > best)
            best = score;
    }
    int16_t *history = solver->hints.history[position->left % 2];
    if (c4_horizon(position, beta) <= HISTORY_HORIZON)
        for (int i = 0; i < open; i++)
            waiting[i]->merit += c4_history_merit(&history[waiting[i]->cell], beta > 0);

    for (; open > 0 && best < beta; open--) {
        const struct c4_node *child = take_likeliest(waiting, open);
        int score = c4_turned_score(child->turned, itself(solver, child, children + count,
                                                          c4_turned_beta(child->turned, beta)));
        if (budget->spent)
            return 0;
        best = score > best ? score : best;
        for (int i = 0; best >= beta && i < count; i++)
            c4_note_history(&history[children[i].cell], &children[i] == child);
    }
    struct c4_bounds found = {best < beta ? -C4_SCORE_MAX : best,
                              best < beta ? best : C4_SCORE_MAX};
    c4_store(table_for(solver, node, beta), node->key, found, budget->nodes - nodes_before);
    return best;
}

/* ---- The copies of the search ---------------------------------------------------------------- */

static const struct c4_shape shape_7x6 = C4_SHAPE_7X6;

static int search_7x6(struct c4_solver *solver, const struct c4_node *node,
                      struct c4_node *children, int beta)
{
    return search_shape(solver, &shape_7x6, search_7x6, node, children, beta);
}

/* Not with GCC for Windows, which may spill vectors to a stack that it has not aligned for them. */
#if defined(__GNUC__) && defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define C4_AVX2
__attribute__((target("avx2,bmi,popcnt"))) static int search_7x6_avx2(struct c4_solver *solver,
                                                                      const struct c4_node *node,
                                                                      struct c4_node *children,
                                                                      int beta)
{
    return search_shape(solver, &shape_7x6, search_7x6_avx2, node, children, beta);
}
#endif

static int search_narrow(struct c4_solver *solver, const struct c4_node *node,
                         struct c4_node *children, int beta)
{
    struct c4_shape shape = solver->shape;
    shape.wide = false;
    return search_shape(solver, &shape, search_narrow, node, children, beta);
}

static int search_wide(struct c4_solver *solver, const struct c4_node *node,
                       struct c4_node *children, int beta)
{
    struct c4_shape shape = solver->shape;
    shape.wide = true;
    return search_shape(solver, &shape, search_wide, node, children, beta);
}

static c4_search *search_for(const struct c4_shape *shape)
{
    if (!c4_is_7x6(shape))
        return shape->wide ? search_wide : search_narrow;
#ifdef C4_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
        return search_7x6_avx2;
#endif
    return search_7x6;
}

/* ---- Setting up ------------------------------------------------------------------------------ */

static struct c4_shape shape_of_board(int width, int height)
{
    struct c4_shape shape = {.width = width, .height = height, .wide = width * (height + 1) > 64};
    for (int column = 0; column < width; column++) {
        shape.bottom = c4_or(shape.bottom, c4_cell(&shape, column, 0));
        for (int row = height - 1; row >= 0; row -= 2)
            shape.even = c4_or(shape.even, c4_cell(&shape, column, row));
    }
    shape.board = c4_below_lowest(&shape, C4_NONE);
    return shape;
}

/* The block holds the solver, its stack, and then the tables. */
static void lay_out(struct c4_solver *solver, int64_t bytes, int width, int height)
{
    const int64_t bucket = sizeof(struct c4_bucket);
    solver->shape = shape_of_board(width, height);
    solver->search = search_for(&solver->shape);
    c4_value_places(&solver->shape, &solver->hints);

    /* Part of the last board's stack may now be table. */
    char *stack = (char *)solver + HEAD_BYTES;
    memset(stack, 0, (size_t)solver->stack_bytes);
    solver->stack = (void *)stack;
    solver->stack_bytes = (int64_t)width * height * width * NODE_BYTES;

    char *tables = stack + solver->stack_bytes;
    tables += -(uintptr_t)tables % sizeof(struct c4_bucket);
    int64_t room = bytes - HEAD_BYTES - solver->stack_bytes - bucket;
    int64_t shallow = room / 2 < SHALLOW_TABLE_BYTES ? room / 2 : SHALLOW_TABLE_BYTES;
    solver->shallow = (struct c4_table){(void *)tables, (uint32_t)(shallow / bucket), 0};
    solver->deep = (struct c4_table){solver->shallow.buckets + solver->shallow.count,
                                     (uint32_t)((room - shallow) / bucket), 0};
}

struct c4_solver *ttt_c4_open(void *block, int64_t bytes, int width, int height,
                              struct ttt_budget *budget)
{
    struct c4_solver *solver = block;
    if (solver->shape.width != width || solver->shape.height != height)
        lay_out(solver, bytes, width, height);
    solver->budget = budget;
    return solver;
}

int ttt_c4_test(struct c4_solver *solver, const struct c4_position *position, int beta)
{
    const struct c4_shape *shape = &solver->shape;
    if (c4_meet(shape, c4_playable(shape, position), position->own.threats))
        return c4_win_score(position->left, 1);
    struct c4_node node = {.key = 0};
    int score = c4_settle(shape, *position, false, beta, &node);
    if (score == C4_UNSETTLED)
        score = probe_node_bound(solver, &node, beta);
    if (score != C4_UNSETTLED)
        return score;
    return c4_turned_score(node.turned, solver->search(solver, &node, solver->stack,
                                                       c4_turned_beta(node.turned, beta)));
}
