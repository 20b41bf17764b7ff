/*
 * A record's nodes with their scores, for ttt deepen. A position is worth the best of its moves in
 * the tree, and of the best move that the tree lacks. The file keeps the first as XS and the second
 * as XR, so it holds all that is needed to go on. Of the nodes that have one position, in any order
 * of moves and any way round, one stands for all: it alone is searched, and has all their moves.
 */
#ifndef CLI_SCORED_TREE_H
#define CLI_SCORED_TREE_H

#include <stdbool.h>
#include <ttt.h>

#define NO_SCORE (-1)

/* Scores are X's. */
struct scored_node {
    int node;
    int parent; /* its index, or -1 if this position is no move away from one */
    int twin;   /* the index of the node that stands for its position, which may be its own */
    int side;   /* to move */
    int score, rest;
    bool is_proven;
    bool is_closed; /* no move is to be added here */
    bool is_given;  /* it comes before the first branch, so its other moves are never searched */
    bool has_changed;
    struct scored_node *first_move, *next_move; /* for backing up */
    int cost;                                   /* for choosing */
};

/* Parents come before their children. */
struct scored_tree {
    ttt_record *record;
    const ttt_game *settings; /* those that the record leaves open */
    ttt_book *book;           /* of the branches */
    struct scored_node *nodes;
    int count, capacity;
    int *indexes, index_count; /* by a node's number: 1 more than its index, or 0 */
};

/* The value of a node's XS or XR, or NO_SCORE. */
int stored_score(const ttt_record *record, int node, const char *key, bool *is_proven);

/* Add every branch, then join their twins. */
void add_scored_branch(struct scored_tree *tree, int top);
void join_twins(struct scored_tree *tree);
void free_scored_tree(struct scored_tree *tree);

/*
 * Adds a node that the record has gained, and returns the one that stands for its position, which
 * is `game`'s. Pointers to the others are then stale.
 */
struct scored_node *add_scored_move(struct scored_tree *tree, int node, int parent,
                                    const ttt_game *game);

/* Puts a node's position into `game`, without a stated result. False if its line is illegal. */
bool replay_position(const struct scored_tree *tree, int node, ttt_game *game);

/* Returns whether that is a change. */
bool set_score(struct scored_node *node, int score, bool is_proven);
void back_up_scores(struct scored_tree *tree);

/* After backing up: the index of the position whose next move matters most, or -1 if none does. */
int most_promising(struct scored_tree *tree);

/* Whether the score is the position's own, and not only that of the one line that is given. */
bool has_own_score(const struct scored_tree *tree, const struct scored_node *at);

/* Writes the scores that have changed into the record. */
void store_scores(struct scored_tree *tree);

/* Turns X's score into that of `side`, or back. */
static inline int score_for(int side, int score)
{
    return side == TTT_X || score == NO_SCORE ? score : 1000 - score;
}

#endif
