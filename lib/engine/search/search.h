/* The state of one search. It lives in the engine's handle, so that the search can be resumed. */
#ifndef TTT_ENGINE_SEARCH_H
#define TTT_ENGINE_SEARCH_H

#include "../backend.h"

enum {
    TTT_ENDGAME_CELLS = 49, /* with so few empty, a proof is likely to be within reach */
    TTT_INSTANT_MOVES = 9,  /* the most that an answer without a search ranks */
};

struct ttt_grade {
    int verdict, flaws; /* as TTT_INFO_FLAWS */
    int threat, threat_cell;
    bool is_open_three; /* the open four that was threatened lies in one line */
};

struct ttt_search;

/* What a call asks. */
struct ttt_request {
    /* The caller sets those that its task needs. */
    enum ttt_task task;
    const ttt_game *game;
    int wanted;                                 /* how many moves to rank; 1 unless analyzing */
    int judged;                                 /* the move to grade; TTT_NO_CELL unless judging */
    void (*grade)(struct ttt_search *search);   /* brings its verdict up to date */
    int (*rate)(const ttt_game *game, int key); /* a puzzle, for TTT_INFO_DIFFICULTY */
    struct ttt_move_set only; /* unless it is in force, the driver takes the options' */

    /* The position's, as bits, if moves were left out of `only` for mirroring others. */
    int symmetries;

    /*
     * Unless NULL, it adds those moves of `unfolded` to the answer: it returns how many there then
     * are, and writes the one of `rank`, if there is one.
     */
    int (*unfold)(const struct ttt_search *search, int rank, struct ttt_ranked_move *move);
    struct ttt_move_set unfolded;

    /* The driver adds the options that apply to the task, as they are when the search begins. */
    int level, depth, threads, kind, horizon;
    bool shortest, book;
};

/* Whether a task has an answer even without a proof. */
static inline bool ttt_task_ranks_guesses(enum ttt_task task)
{
    return task < TTT_TASK_SOLVE;
}

/* Whether it looks only for a puzzle's win, or for a win of one kind. */
static inline bool ttt_request_is_for_threats(const struct ttt_request *request)
{
    return request->task == TTT_TASK_PUZZLE || request->kind != TTT_PROOF_ANY;
}

/* The backends of a search. Those that it has no use for, or that the game lacks, are NULL. */
struct ttt_search_backends {
    const struct ttt_heuristic_backend *heuristic;
    const struct ttt_player_backend *player;
    const struct ttt_player_backend *orderer; /* ranks every move, for the prover to take in turn */
    const struct ttt_prover_backend *prover;
};

struct ttt_search {
    struct ttt_random random;
    struct ttt_request request;
    struct ttt_budget budget;
    int64_t elapsed_us; /* in the calls that have returned */
    int clock_ms;       /* TTT_INFO_CLOCK_MS */
    bool running, done;
    bool resumable, in_job; /* the second: it is one of the many searches of the engine's job */

    /*
     * A choice on plain 3x3 takes so little time that it notes only this. Unless the cell is
     * TTT_NO_CELL, the rest is out of date until ttt_expand_shortcut is called.
     */
    struct {
        uint32_t key;
        int cell;
    } shortcut;

    /* The answer. */
    struct ttt_ranking ranking;   /* it may hold more moves than were asked for */
    int chosen_rank;              /* in it; a weak level may pass over better moves */
    struct ttt_ranked_move proof; /* of the position */
    struct ttt_grade grade;
    struct ttt_position judged_variant; /* for wording that: the settings, without the stones */
    int judged_side;

    /* The ranking's rows, if a table or a heuristic gave it. */
    int16_t instant_rows[TTT_INSTANT_MOVES * (TTT_ROW_HEAD + TTT_TABLE_PLIES)];

    /* If a player or a prover gave it. */
    struct ttt_memory *memory; /* NULL until a search needs it */
    bool has_memory; /* the backends' states are this search's; if not, resuming starts it again */
    struct ttt_search_backends backends;
    struct ttt_player_query player;
    struct ttt_prover_query prover;
    bool moves_are_ordered;
};

#endif
