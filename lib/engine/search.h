/* One search, for any task: which backends it calls on, and how they share its budget. */
#ifndef TTT_ENGINE_SEARCH_H
#define TTT_ENGINE_SEARCH_H

#include "memory.h"

/* The engine's options, by their TTT_OPT_* numbers, and its callback. */
struct ttt_options {
    int64_t of[TTT_OPT_MEMORY + 1];
    int (*callback)(void *);
    void *callback_data;
};

struct ttt_search {
    struct ttt_random random;
    struct ttt_memory *memory; /* NULL until a search needs it */
    struct ttt_budget budget;
    bool running;
    int64_t elapsed_us;

    struct ttt_query asked; /* what every query of this search starts from */
    const struct ttt_backend *cast[TTT_ROLES];
    struct ttt_query player, prover;
    struct ttt_ranked_move proof; /* of the position */
    struct ttt_ranking ranking;   /* it may hold more moves than were asked for */

    /* All the memory that an instant backend gets. */
    struct ttt_ranked_move few_moves[9];
    int32_t few_words[2];
};

/*
 * Searches a game in play for `count` moves, until the budget is spent. Returns TTT_OK, or leaves
 * the last answer as it was and returns TTT_E_UNSUPPORTED or TTT_E_MEMORY.
 */
int ttt_search_start(struct ttt_search *search, const struct ttt_options *options,
                     const ttt_game *game, enum ttt_task task, int count);

/* How many moves the answer has, and one of them. */
int ttt_search_count(const struct ttt_search *search);
struct ttt_ranked_move ttt_search_ranked(const struct ttt_search *search, int rank);

/* ---- Among search.c, levels.c and proofs.c --------------------------------------------------- */

/* A new query for the backend in a role. */
struct ttt_query ttt_search_query(struct ttt_search *search, enum ttt_role role);

/* Runs a query on `percent` of what is left of the budget, and no more than `nodes`. */
void ttt_search_run(struct ttt_query *query, int percent, int64_t nodes);

/* Ranks the heuristic's best move. */
void ttt_follow_heuristic(struct ttt_search *search, struct ttt_ranking *ranking);

/* Ranks the move to play at a level from 11 to 19. */
void ttt_choose_held_back(struct ttt_search *search);

/* Works on `search->proof` with such a share. */
void ttt_prove_position(struct ttt_search *search, int percent, int64_t nodes);

/* Proves the ranked moves in their order, with up to `nodes`. */
void ttt_prove_moves(struct ttt_search *search, int64_t nodes);

/* Ranks the position's proof, and draws its conclusions for the other moves. */
void ttt_apply_proof(struct ttt_search *search);

static inline bool ttt_is_endgame(const ttt_game *game)
{
    return game->empty_cells <= 49;
}

#endif
