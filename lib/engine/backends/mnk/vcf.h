/*
 * VCF: victory by continuous fours. A four, whatever k is, is a move that threatens to make a line.
 * A win that it finds is proven; that it finds none proves nothing.
 */
#ifndef TTT_ENGINE_MNK_VCF_H
#define TTT_ENGINE_MNK_VCF_H

#include "workspace.h"

struct ttt_vcf_win {
    int plies;  /* at most so many to the end of the game; 0 if no win was found */
    int length; /* how many moves of the workspace's `vcf_line` show one way that it goes */
};

/*
 * Looks for a win by the side to move within `plies`, giving up after `nodes`. It lists its moves
 * from `moves` on.
 */
struct ttt_vcf_win ttt_mnk_vcf(struct ttt_mnk_workspace *space, struct ttt_move *moves, int plies,
                               int64_t nodes);

#endif
