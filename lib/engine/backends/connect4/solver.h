/* The exact search for four in a row with gravity. position.h explains the scores. */
#ifndef TTT_ENGINE_CONNECT4_SOLVER_H
#define TTT_ENGINE_CONNECT4_SOLVER_H

#include <ttt.h>

#include "../../search/budget.h"
#include "node.h"
#include "ordering.h"

enum {
    C4_WIDTH_MAX = TTT_MAX_SIDE,
    C4_LEAST_BYTES = 320 << 10,
};

struct c4_solver;
typedef int c4_search(struct c4_solver *solver, const struct c4_node *node,
                      struct c4_node *children, int beta);

struct c4_solver {
    struct c4_shape shape;
    /* Most nodes are near their horizon. Their table is small, so that it stays in the cache. */
    struct c4_table shallow, deep;
    struct ttt_budget *budget;
    c4_search *search;     /* the copy that suits the shape and the processor */
    struct c4_node *stack; /* the children of each node on the path */
    int64_t stack_bytes;
    struct c4_hints hints;
};

static inline bool c4_board_fits(int width, int height)
{
    return width * (height + 1) <= C4_BITS;
}

/* Makes a solver of `block`, which is zero or was one of this size before, and then keeps its
 * tables. */
struct c4_solver *ttt_c4_open(void *block, int64_t bytes, int width, int height,
                              struct ttt_budget *budget);

/* Lets what is known so far give way more readily to what is learned next. */
static inline void c4_age_tables(struct c4_solver *solver)
{
    solver->shallow.age = solver->deep.age = (solver->deep.age + 1) % C4_AGES;
}

/*
 * Whether the score is at least `beta`. The result is a lower bound if it is, and an upper bound if
 * not. It means nothing if the budget is spent; asked again, the search soon gets back to where it
 * was.
 */
int ttt_c4_test(struct c4_solver *solver, const struct c4_position *position, int beta);

#endif
