/* How a move is graded, from what it and the best move are worth. */
#ifndef TTT_COACH_GRADE_H
#define TTT_COACH_GRADE_H

#include "../engine/search/search.h"

enum {
    TTT_LOOKS_LOST = 50, /* under this score, whatever is played next makes little difference */
};

/*
 * `best` has an outcome only if that is the position's, and both moves have their short endings.
 * The game is left as it was.
 */
struct ttt_grade ttt_grade_move(ttt_game *game, const struct ttt_ranked_move *best,
                                const struct ttt_ranked_move *played, int horizon);

/* The cell of the line that a move loses to, if it blocks none at all; else TTT_NO_CELL. */
int ttt_unblocked_line(const ttt_game *game, const struct ttt_ranked_move *played);

static inline bool ttt_ends_within(const struct ttt_ranked_move *move, int outcome, int plies)
{
    return move->outcome == outcome && move->plies <= plies;
}

static inline bool ttt_has_flaw(struct ttt_grade grade, int flaw)
{
    return grade.flaws >> flaw & 1;
}

#endif
