#include "tabled.h"

#include <ttt.h>

static int first_of(int set)
{
    int cell = 0;
    while (!(set >> cell & 1))
        cell++;
    return cell;
}

struct ttt_ranked_move ttt_tabled_move(int mine, int theirs, int cell)
{
    struct ttt_ranked_move move = {0};
    int outcome = ttt_outcome_reversed(ttt_strategy_outcome(theirs, mine | 1 << cell));
    for (int best = 1 << cell; best != 0; best = ttt_strategy_best_moves(mine, theirs)) {
        int next = first_of(best);
        int mover = mine | 1 << next;
        move.variation[move.length++] = (int16_t)next;
        mine = theirs;
        theirs = mover;
    }
    ttt_ranked_prove(&move, outcome, move.length);
    return move;
}

int ttt_tabled_order(int mine, int theirs, uint8_t cells[9])
{
    int best = ttt_strategy_best_moves(mine, theirs);
    int merits[9];
    int count = 0;
    for (int cell = 0; cell < 9; cell++) {
        if ((mine | theirs) >> cell & 1)
            continue;
        struct ttt_ranked_move move = ttt_tabled_move(mine, theirs, cell);
        int merit = 2 * ttt_ranked_merit(&move) + (best >> cell & 1);
        int rank = count++;
        for (; rank > 0 && merits[rank - 1] < merit; rank--) {
            merits[rank] = merits[rank - 1];
            cells[rank] = cells[rank - 1];
        }
        merits[rank] = merit;
        cells[rank] = (uint8_t)cell;
    }
    return count;
}
