/*
 * What a backend offers the driver. There are four kinds, and backends/backends.c lists each:
 *
 *   a table      knows every position of a small game
 *   a heuristic  chooses a move without searching
 *   a player     searches, and ranks moves by estimate
 *   a prover     searches, and proves the outcome of a position or a move
 *
 * Each has `supports`, an allow-list that is true only under rules that it has been taught. The
 * game that it is given is always in play.
 */
#ifndef TTT_ENGINE_BACKEND_H
#define TTT_ENGINE_BACKEND_H

#include "../base/random.h"
#include "../game/game.h"
#include "search/budget.h"
#include "search/ranking.h"

/* For `supports`: whether the variant has no rule but those that were `taught`. */
static inline bool ttt_rules_within(const struct ttt_position *variant, int taught)
{
    return (variant->rules & ~taught) == 0;
}

/* The moves that a backend may answer with. It is given only legal ones, and at least one. */
struct ttt_move_set {
    bool is_in_force; /* if not, it holds every move */
    bool may_skip;    /* its hopeless moves need not be ranked */
    bool has_pass;
    struct ttt_cells cells;
};

static inline bool ttt_move_set_holds(const struct ttt_move_set *set, int cell)
{
    return !set->is_in_force ||
           (cell == TTT_PASS ? set->has_pass : ttt_cells_hold(&set->cells, cell));
}

static inline void ttt_move_set_add(struct ttt_move_set *set, int cell)
{
    if (cell == TTT_PASS)
        set->has_pass = true;
    else
        ttt_cells_add(&set->cells, cell);
}

static inline void ttt_move_set_remove(struct ttt_move_set *set, int cell)
{
    if (cell == TTT_PASS)
        set->has_pass = false;
    else
        ttt_cells_remove(&set->cells, cell);
}

/* ---- Tables and heuristics, which need neither heap nor clock -------------------------------- */

enum {
    TTT_TABLE_PLIES = 32 /* the longest line that a table gives */
};

struct ttt_table_backend {
    bool (*supports)(const struct ttt_position *variant);

    /* A move at any level. */
    int (*choose)(const ttt_game *game, int level, const struct ttt_move_set *only,
                  struct ttt_random *random);

    /* A legal move with its outcome and line; TTT_NO_CELL asks for the best one. */
    struct ttt_ranked_move (*look_up)(const ttt_game *game, int cell);

    /* Ranks all the moves of `only`. */
    void (*rank)(const ttt_game *game, const struct ttt_move_set *only,
                 struct ttt_ranking *ranking);
};

struct ttt_heuristic_backend {
    bool (*supports)(const struct ttt_position *variant);

    /* A move at a level up to TTT_LEVEL_HARD. */
    int (*choose)(const ttt_game *game, int level, const struct ttt_move_set *only,
                  struct ttt_random *random);

    /* Unless NULL, may put in force the moves that any level should open an empty board with. */
    void (*first_moves)(const ttt_game *game, struct ttt_move_set *only);
};

/* ---- The memory of players and provers ------------------------------------------------------- */

enum {
    TTT_WORKSPACE_FIXED_BYTES = 116 << 10, /* the most that one takes besides its table */
    TTT_WORKSPACE_LEAST_BYTES = 65 << 10,  /* the least that its table is given */
};

/*
 * Memory that a player and a prover share. Its table grows as a search fills it, into whatever the
 * states leave. The backends of one game all name the same kind of workspace, or none.
 */
struct ttt_workspace_kind {
    /* One whose table may be given up to `most_bytes`; NULL when memory runs out. */
    void *(*create)(int64_t most_bytes);
    void (*destroy)(void *workspace);

    /* Empties the table and limits it to `bytes`. False if the time went on freeing the rest. */
    bool (*reset)(void *workspace, int64_t bytes, struct ttt_budget *budget);

    /* Sets it up for a search that is about to begin. */
    void (*load)(void *workspace, const ttt_game *game, struct ttt_budget *budget);
};

struct ttt_memory_needs {
    int64_t bytes; /* for its state */
    struct {
        int64_t least, most;
    } optional; /* more, which it gets if memory is ample */
    bool grows; /* the state holds a table, and takes most of the memory allowed */
    const struct ttt_workspace_kind *workspace; /* or NULL */
    const struct ttt_memory_needs *shared;      /* unless NULL, it uses the state that these get */
};

/* A backend's own memory. The block is zero when new, and may be kept for the next search. */
struct ttt_state {
    void *block;
    int64_t bytes;
    void *workspace; /* if its needs name one */
};

/* ---- Players --------------------------------------------------------------------------------- */

/* A question to a player. It stays in place from `begin` to the last `end`. */
struct ttt_player_query {
    const struct ttt_player_backend *player;
    struct ttt_state state;
    const ttt_game *game;
    struct ttt_budget *budget;
    struct ttt_random *random;
    int threads;

    /*
     * It ranks so many of the moves that `only` holds, and at least one however small the budget.
     * It also ranks the legal move `judged`, unless that is TTT_NO_CELL.
     */
    struct ttt_ranking *ranking;
    int wanted, judged;
    struct ttt_move_set only;
    bool is_choice; /* a move is to be played, so its score does not matter */

    bool begun, done;
};

/* How a player is weakened at one of the levels 11 to 19. tests/bench/ladder_bench compares them.
 */
struct ttt_level {
    int heuristic_percent; /* of its moves are left to the heuristic */
    int depth, nodes;
    int choices; /* it picks at random among so many of the best moves... */
    int margin;  /* ...if they score within so much of the best */
};

enum {
    TTT_PLAYER_LEVELS = TTT_LEVEL_BEST - TTT_LEVEL_HARD - 1
};

struct ttt_player_backend {
    bool (*supports)(const struct ttt_position *variant, int level);
    struct ttt_memory_needs memory;

    /* Its TTT_PLAYER_LEVELS levels, from 11 up. */
    const struct ttt_level *(*levels)(const struct ttt_position *variant);

    /* False if the budget ran out; it is then called again before any step. */
    bool (*begin)(struct ttt_player_query *query);

    /* Goes on with one iteration. True once more would change nothing. */
    bool (*step)(struct ttt_player_query *query);

    /* Unless NULL, leaves no thread running. More steps may follow. */
    void (*end)(struct ttt_player_query *query);

    bool skips_hopeless_moves; /* it may leave them out however many moves are wanted */
    bool needs_no_prover;      /* to choose before the endgame: proofs would only take its time */
};

/* Begins a query or takes it up again, and steps it until it is done or the budget is spent. */
void ttt_player_run(struct ttt_player_query *query);

/* ---- Provers --------------------------------------------------------------------------------- */

/* The call that a search serves. */
enum ttt_task {
    TTT_TASK_CHOOSE,
    TTT_TASK_ANALYZE,
    TTT_TASK_JUDGE,
    TTT_TASK_SOLVE,
    TTT_TASK_PUZZLE,
};

/*
 * A question to a prover, which stays in place likewise. One about the position and one about a
 * move can be open at the same time, in the same state.
 */
struct ttt_prover_query {
    const struct ttt_prover_backend *prover;
    struct ttt_state state;
    const ttt_game *game;
    struct ttt_budget *budget;
    struct ttt_random *random;

    /*
     * The move to prove, which does not end the game. With TTT_NO_CELL it finds a move that
     * achieves the position's outcome; in a lost position it may find none.
     */
    int first;
    int expected;       /* the player's choice of the move after that, or TTT_NO_CELL */
    enum ttt_task task; /* says how much the length of a win is worth */
    int depth, kind;    /* TTT_OPT_DEPTH and TTT_OPT_PROOF */
    bool shortest;      /* it is done only when both bounds on the plies meet */
    bool book;          /* TTT_OPT_BOOK */
    bool is_choice;     /* the move that it finds may be played as it is */

    /* The answer. Without an outcome, its reply is known to hold as far as the lower bound. */
    struct ttt_ranked_move *proof;
    int *deepest;   /* unless NULL, gets how many plies it has looked ahead */
    bool is_unique; /* a puzzle has only one solution */

    bool begun, done;
};

struct ttt_prover_backend {
    bool (*supports)(const struct ttt_position *variant);
    struct ttt_memory_needs memory;

    void (*begin)(struct ttt_prover_query *query);

    /* Goes on for a while. True once more would change nothing. */
    bool (*step)(struct ttt_prover_query *query);

    /* Writes the answer so far. More steps may follow. */
    void (*end)(struct ttt_prover_query *query);

    bool proves_threats;  /* it heeds `kind` */
    bool checks_puzzles;  /* it sets `is_unique` */
    bool outranks_player; /* it gets most of the time, and the choice among equally good moves */
};

/* As ttt_player_run. */
void ttt_prover_run(struct ttt_prover_query *query);

#endif
