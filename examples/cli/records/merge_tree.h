/* The tree to which others are added, node by node, for ttt merge. */
#ifndef CLI_MERGE_TREE_H
#define CLI_MERGE_TREE_H

#include <stdbool.h>
#include <ttt.h>

struct merged_tree {
    ttt_record *record;
    int root;
    ttt_game *game; /* has the board of all the trees */
    bool folds;     /* lines may be turned or reflected to meet */
    long clashes;   /* values that were left out because a node had another */
};

/* The tree at `root` has the merged tree's board, and is in UTF-8. */
void merge_tree(struct merged_tree *merged, const ttt_record *from, int root);

#endif
