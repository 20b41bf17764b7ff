/* One tree that others are laid over, node by node, for ttt merge. */
#ifndef CLI_FUSION_H
#define CLI_FUSION_H

#include <stdbool.h>
#include <ttt.h>

struct fusion {
    ttt_record *record;
    int root;
    ttt_game *game; /* has the board of all the trees */
    bool folds;     /* lines may be turned or reflected to meet */
    long clashes;   /* values that were left out because a node had another */
};

/* The tree at `root` has the fusion's board and charset. */
void fuse_tree(struct fusion *fusion, const ttt_record *from, int root);

#endif
