#include "candidates.h"

enum {
    UTTT_HISTORY_PER_VALUE = 6
};

int ttt_uttt_list_candidates(struct uttt_network *network, struct uttt_node *path, int ply,
                             const int16_t history[UTTT_MOVE_CODES], int left_out,
                             struct uttt_candidate *list)
{
    uint8_t moves[UTTT_CELLS];
    int legal = uttt_list_moves(&path[ply].position, moves), count = 0;
    /* With no branch on a value in this loop, the processor overlaps the evaluations. */
    for (int i = 0; i < legal; i++)
        if (moves[i] != left_out)
            list[count++] = uttt_glance(network, path, ply, moves[i]);
    for (int i = 0; i < count; i++) {
        struct uttt_candidate next = list[i];
        next.order = (int16_t)(next.value + history[next.move] / UTTT_HISTORY_PER_VALUE);
        int place = i;
        for (; place > 0 && list[place - 1].order < next.order; place--)
            list[place] = list[place - 1];
        list[place] = next;
    }
    return count;
}
