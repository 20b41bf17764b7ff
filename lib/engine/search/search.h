/* One search, for any task: which backends it calls on, and how they share its budget. */
#ifndef TTT_ENGINE_SEARCH_H
#define TTT_ENGINE_SEARCH_H

#include "memory.h"

enum {
    TTT_LAST_OPTION = TTT_OPT_INCREMENT_MS,
    TTT_ENDGAME_CELLS = 49, /* with so few empty, a proof is likely to be within reach */
    TTT_FEW_MOVES = 9,
};

/* All that the application has set. */
struct ttt_options {
    int64_t of[TTT_LAST_OPTION + 1]; /* by their TTT_OPT_* numbers */
    struct ttt_move_set only;
    int (*callback)(void *);
    void *callback_data;
};

struct ttt_search {
    struct ttt_random random;
    struct ttt_memory *memory; /* NULL until a search needs it */
    struct ttt_budget budget;
    int64_t elapsed_us; /* in the calls that have returned */
    bool running, resumable, done;
    bool has_room; /* the backends' states are this search's; if not, resuming starts it again */

    struct ttt_query asked; /* what every query of this search starts from */
    const struct ttt_backend *cast[TTT_ROLES];
    struct ttt_query player, prover;
    bool surveyed;
    struct ttt_ranked_move proof; /* of the position */
    struct ttt_ranking ranking;   /* it may hold more moves than were asked for... */
    int passed_over;              /* ...and so many better ones than a level plays */
    struct ttt_grade {
        int verdict, flaw;
    } grade;

    /* All the memory that an instant backend gets. */
    int16_t few_rows[TTT_FEW_MOVES * (TTT_ROW_HEAD + TTT_FEW_MOVES)];
    int32_t few_words[2];
};

/*
 * Searches a game in play until the budget is spent. `detail` is how many moves to rank, or the
 * legal move to judge. Returns TTT_OK, or an error with the last answer left as it was.
 */
int ttt_search_start(struct ttt_search *search, const struct ttt_options *options,
                     const ttt_game *game, enum ttt_task task, int detail);

/* Goes on with a resumable search, on the options' time and nodes. Returns as above. */
int ttt_search_resume(struct ttt_search *search, const struct ttt_options *options);

/* ---- answer.c: what the search has to show --------------------------------------------------- */

/* How many moves the answer has, and one of them. */
int ttt_search_count(const struct ttt_search *search);
struct ttt_ranked_move ttt_search_ranked(const struct ttt_search *search, int rank);

/* What is proven of the position as a whole. */
struct ttt_ranked_move ttt_search_proof(const struct ttt_search *search);

/* As ttt_engine_check_puzzle returns them. */
int ttt_search_puzzle_plies(const struct ttt_search *search);

/* Proves a legal move that ends the game, at once or with the last reply. False for any other. */
bool ttt_prove_ending(const ttt_game *game, struct ttt_ranked_move *move);

/* ---- plans.c: how each task spends its budget ------------------------------------------------ */

/* A new query for the backend in a role. */
struct ttt_query ttt_search_query(struct ttt_search *search, enum ttt_role role);

/* Runs a query on `percent` of what is left of the budget, and no more than `nodes`. */
void ttt_search_run(struct ttt_query *query, int percent, int64_t nodes);

/* Ranks the heuristic's best move. */
void ttt_follow_heuristic(struct ttt_search *search, struct ttt_ranking *ranking);

/* Takes up the task where it stands. True once more search would change nothing. */
bool ttt_spend_budget(struct ttt_search *search);

/* ---- proofs.c -------------------------------------------------------------------------------- */

/* Works on `search->proof` with such a share. */
void ttt_prove_position(struct ttt_search *search, int percent, int64_t nodes);

/* Proves the ranked moves in their order, with up to `nodes`. True if it leaves none open. */
bool ttt_prove_moves(struct ttt_search *search, int64_t nodes);

/* Ranks the position's proof, and draws its conclusions for the other moves. */
void ttt_apply_proof(struct ttt_search *search);

/* ---- levels.c -------------------------------------------------------------------------------- */

/* The role whose backend plays at the level asked. */
enum ttt_role ttt_level_player_role(const struct ttt_query *asked);

/* The most memory that a level can use. */
int64_t ttt_level_bytes(int level);

/* Keeps a game's first move near the centre, where there is no reason to look further. */
void ttt_level_narrow_opening(struct ttt_query *asked);

/* The plan of levels 11 to 19. */
bool ttt_choose_held_back(struct ttt_search *search);

/* ---- judge.c --------------------------------------------------------------------------------- */

/* Grades `played` beside `best`, which has an outcome only if that is the position's. */
struct ttt_grade ttt_grade_move(const ttt_game *game, const struct ttt_ranked_move *best,
                                const struct ttt_ranked_move *played);

#endif
