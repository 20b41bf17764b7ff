/*
 * The mate search: whether one side can force a win within so many plies. Unlike df-pn's, its
 * answer is exact either way, so deepening it finds the shortest win and the longest defence.
 */
#ifndef TTT_ENGINE_MNK_MATE_H
#define TTT_ENGINE_MNK_MATE_H

#include "dfpn.h"

struct ttt_mate {
    struct ttt_mnk_workspace *space;
    int attacker;
    int first;        /* a move to try first at the root, or TTT_NO_CELL */
    int except;       /* a move that the attacker may not begin with, or TTT_NO_CELL */
    bool out_of_room; /* the moves did not fit the workspace, so no deeper search will end */
};

/* Searches the workspace's position. Called again, it goes on from what the table has kept. */
struct ttt_attack ttt_mate_search(struct ttt_mate *mate, int plies);

#endif
