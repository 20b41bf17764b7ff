/*
 * The book's own copy of the trees that were added. A visit is one node's position. Visits lie in
 * the order of a walk, parents first, so those below one are a range, and so are its games. No
 * board is stored but where a line starts: any other is found by going up the moves.
 */
#ifndef TTT_BOOK_VISITS_H
#define TTT_BOOK_VISITS_H

#include "../record/tree/store.h"
#include "position.h"

/* ttt.h and docs/books.md state these. */
enum {
    TTT_MOST_VISITS = 32000000,
    TTT_MOST_LINE_NODES = 4096
};

/* In place of a visit's cell, and of its score. */
enum {
    TTT_VISIT_PASS = 1022,
    TTT_VISIT_NO_MOVE = 1023,
    TTT_NO_SCORE = 1023
};

struct ttt_visit {
    int32_t parent;     /* or -1 - i if the position is `starts[i]` */
    int32_t end;        /* the visit after the last below it */
    int32_t first_game; /* how many games were added before it */
    int32_t twin;       /* the next with the same position, in a ring; the index sets it */
    uint32_t hash;      /* of the canonical image */
    unsigned node : 25; /* TTT_NO_NODE if it is not to be listed */
    unsigned side : 2;  /* to move */
    unsigned is_good : 1, is_bad : 1, is_proven : 1;
    unsigned cell : 10;      /* of the move that led here */
    unsigned score : 10;     /* for X */
    unsigned symmetries : 8; /* that give the canonical image */
};

struct ttt_book_game {
    int32_t leaf;
    int32_t results[3]; /* of this game and all before it, by the winner's mark */
};

/* All zero is empty. */
struct ttt_visits {
    struct ttt_visit *visits;
    struct ttt_book_game *games;
    struct ttt_book_position *starts;
    struct ttt_extent visit, game, start;
};

/* What is known of a position, or of a move in one. */
struct ttt_tally {
    int32_t games, results[3];
    uint16_t cell;  /* of a move: the lowest of those alike, on the canonical image */
    uint16_t score; /* for X */
    bool is_proven, is_good, is_bad;
};

void ttt_visits_free(struct ttt_visits *visits);

/* The canonical image of a visit's position. */
void ttt_position_of_visit(const struct ttt_visits *visits, int32_t at,
                           struct ttt_book_position *position);

/* Takes in a visit's marks and score and, if `with_games`, the games through it. */
void ttt_tally_visit(struct ttt_tally *tally, const struct ttt_visits *visits, int32_t at,
                     bool with_games);

/* The move to `child` as in a tally of the visit `at`, or TTT_BOOK_ANY_MOVE if it has none. */
int ttt_canonical_move(const struct ttt_visits *visits, int32_t at, int32_t child,
                       struct ttt_settings settings);

/* Whether the line to `at` has had this position before, and made that canonical move in it. */
bool ttt_repeats_move(const struct ttt_visits *visits, int32_t at, int move,
                      struct ttt_settings settings);

/* The game after the last through a visit. */
static inline int32_t ttt_end_of_games(const struct ttt_visits *visits, int32_t at)
{
    int32_t end = visits->visits[at].end;
    return end < visits->visit.count ? visits->visits[end].first_game : visits->game.count;
}

static inline struct ttt_tally ttt_empty_tally(int cell)
{
    return (struct ttt_tally){.cell = (uint16_t)cell, .score = TTT_NO_SCORE};
}

#endif
