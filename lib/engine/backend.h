/*
 * What a searcher offers. A player ranks moves by estimate, a prover settles a position or one of
 * its moves, and an instant backend answers with neither heap nor clock. backends.c lists them.
 */
#ifndef TTT_ENGINE_BACKEND_H
#define TTT_ENGINE_BACKEND_H

#include "../base/random.h"
#include "../game/game.h"
#include "search/budget.h"
#include "search/ranking.h"

enum ttt_task {
    TTT_TASK_CHOOSE,
    TTT_TASK_ANALYZE,
    TTT_TASK_JUDGE,
    TTT_TASK_SOLVE,
    TTT_TASK_PUZZLE,
};

/* Whether a task has an answer even without a proof. */
static inline bool ttt_task_ranks_guesses(enum ttt_task task)
{
    return task < TTT_TASK_SOLVE;
}

struct ttt_move_set {
    bool is_in_force; /* if not, it holds every move */
    bool has_pass;
    struct ttt_cells cells;
};

/* A backend's own memory. It is zero when new, and may be kept from one search to the next. */
struct ttt_state {
    void *block;
    int64_t bytes;
};

/* One question to one backend. It stays in place from `begin` to the last `end`. */
struct ttt_query {
    const struct ttt_backend *backend;
    struct ttt_state state;
    struct ttt_workspace *workspace; /* the game in mnk/'s terms; not for an instant backend */
    const ttt_game *game;            /* in play */
    enum ttt_task task;
    int level, depth, threads; /* as the options were when the search began */
    bool book;
    struct ttt_budget *budget;
    struct ttt_random *random;

    /*
     * A player ranks so many of the moves that `only` holds, and at least one however small the
     * budget. It also ranks the move `judged`, unless that is TTT_NO_CELL. All these are legal.
     */
    struct ttt_ranking *ranking;
    int wanted, judged;
    struct ttt_move_set only;

    /*
     * A prover settles the move `first`, which does not end the game, or with TTT_NO_CELL finds one
     * that achieves the position's outcome; in a lost position it may find none. One query of each
     * sort can be open at a time. `proof` gets the line and both bounds on the plies, which must
     * meet before a query for the `shortest` is done. It comes in as the player sees the move, and
     * without an outcome goes out with a reply that holds as far as the lower bound.
     */
    int first;
    bool shortest;
    struct ttt_ranked_move *proof;

    /* A tactician also heeds TTT_PROOF_*, and says whether a puzzle has only one solution. */
    int kind;
    bool is_unique;

    bool begun, done;
};

struct ttt_backend {
    /* An allow-list: true only under rules that the backend has been taught. */
    bool (*supports)(const struct ttt_position *variant);

    /* The size of its state. An instant backend asks for none, and gets two words. */
    int64_t bytes;
    bool grows;          /* the state holds a table, and takes most of the memory allowed */
    int64_t spare_bytes; /* it gets so many more if memory is ample */

    /* False if the budget ran out; it is then called again before any step. May be NULL. */
    bool (*begin)(struct ttt_query *query);

    /* Goes on with one iteration or turn. True once more would change nothing. */
    bool (*step)(struct ttt_query *query);

    /* Leaves the answer complete and no thread running. More steps may follow. May be NULL. */
    void (*end)(struct ttt_query *query);

    /* Unless NULL, completes a move that was ranked as a bare cell; TTT_NO_CELL is the best one. */
    void (*describe)(const struct ttt_query *query, struct ttt_ranked_move *move);

    /*
     * A player so strong that, before the endgame, proofs would only take its time. Or a prover so
     * strong that it should have most of the time, and the choice among equally good moves.
     */
    bool tuned;
};

extern const struct ttt_backend ttt_tablebase, ttt_heuristic, ttt_gomoku, ttt_alphabeta, ttt_prover,
    ttt_guided_prover, ttt_connect4;

enum ttt_role {
    TTT_ROLE_TABLEBASE, /* instant, and all that a variant needs */
    TTT_ROLE_HEURISTIC, /* instant, for the low levels */
    TTT_ROLE_PLAYER,
    TTT_ROLE_SURVEYOR, /* a player that can rank every move, even the hopeless ones */
    TTT_ROLE_PROVER,
    TTT_ROLE_TACTICIAN, /* a prover of wins of one kind, and of puzzles */
    TTT_ROLES
};

/* The best backend for a role that supports the variant, or NULL. */
const struct ttt_backend *ttt_backend_for(enum ttt_role role, const struct ttt_position *variant);

/* Begins a query or takes it up again, and steps it until it is done or the budget is spent. */
void ttt_query_run(struct ttt_query *query);

static inline bool ttt_query_allows(const struct ttt_query *query, int cell)
{
    const struct ttt_move_set *only = &query->only;
    return !only->is_in_force ||
           (cell == TTT_PASS ? only->has_pass : ttt_cells_hold(&only->cells, cell));
}

/* For `supports`: whether the variant has no rule but those that were `taught`. */
static inline bool ttt_rules_within(const struct ttt_position *variant, int taught)
{
    return (variant->rules & ~taught) == 0;
}

#endif
