/* Lists of moves for the searches on a position. None of them tests for renju's fouls. */
#ifndef TTT_ENGINE_MNK_MOVEGEN_H
#define TTT_ENGINE_MNK_MOVEGEN_H

#include "position.h"

struct ttt_move {
    int16_t cell;
    int16_t score;
    int16_t proof, disproof; /* the prover's numbers, for the side that would move next */
};

/* A list that holds no cell twice. `moves` must have room for every empty cell and a pass. */
struct ttt_move_list {
    struct ttt_move *moves;
    int count;
    struct ttt_cells seen;
};

/* Adds `cell` if it is empty, within reach and new to the list. */
static inline void ttt_moves_add(struct ttt_move_list *list, const struct ttt_mnk_position *pos,
                                 int cell)
{
    if (pos->marks[cell] == TTT_NONE && !ttt_cells_hold(&list->seen, cell) &&
        !ttt_mnk_floats(pos, cell)) {
        ttt_cells_add(&list->seen, cell);
        list->moves[list->count++] = (struct ttt_move){.cell = (int16_t)cell};
    }
}

void ttt_moves_add_all(struct ttt_move_list *list, const struct ttt_mnk_position *pos);

/* Adds the cells of the windows in which `side` lacks so many stones: 2 gives its fours. */
void ttt_moves_add_windows(struct ttt_move_list *list, const struct ttt_mnk_position *pos, int side,
                           int lacking);

/*
 * For a side that has no winning cell: if the other threatens to make a line, adds every move that
 * might not lose to it, and returns true.
 */
bool ttt_moves_add_defences(struct ttt_move_list *list, const struct ttt_mnk_position *pos);

/* Scores each move by what it does for its side and against the other, and `first` highest. */
void ttt_moves_score(struct ttt_move *moves, int count, const struct ttt_mnk_position *pos,
                     int first);

/* Brings the best of the scored moves from `place` on to that place, and returns its cell. */
int ttt_moves_pick(const struct ttt_move_list *list, int place);

/* Scores them, and sorts them all. */
void ttt_moves_sort(struct ttt_move *moves, int count, const struct ttt_mnk_position *pos,
                    int first);

#endif
