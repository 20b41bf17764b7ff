/*
 * The evaluation. A move changes one small board, and a search meets the same few states of each
 * again and again, so their sums are cached and a move swaps one for another.
 */
#ifndef TTT_ENGINE_ULTIMATE_NETWORK_H
#define TTT_ENGINE_ULTIMATE_NETWORK_H

#include "../../search/score.h"
#include "kernels.h"

enum {
    /* A prime that divides no move's bits, so a board before and after one never share a slot. */
    UTTT_CACHE_SLOTS = 101
};

struct uttt_board_sums {
    struct uttt_sums always, target;
};

/* It begins as zeros, but for the first two. */
struct uttt_network {
    const struct uttt_weights *weights;
    const struct uttt_kernels *kernels;
    uint32_t cached[UTTT_BOARDS][UTTT_CACHE_SLOTS]; /* the marks, inverted */
    struct uttt_board_sums cache[UTTT_BOARDS][UTTT_CACHE_SLOTS];
};

/* A position with the sums of all its boards. */
struct uttt_node {
    struct uttt_sums sums;
    struct uttt_position position;
};

void ttt_uttt_cache_board(struct uttt_network *network, int board, uint32_t marks);

void ttt_uttt_set_node(struct uttt_network *network, struct uttt_node *node,
                       const struct uttt_position *position);

/* As uttt_evaluate, for one who has no room for a cache. */
int ttt_uttt_evaluate_alone(const struct uttt_position *position);

static inline const struct uttt_board_sums *
uttt_sums_of(struct uttt_network *network, const struct uttt_position *position, int board)
{
    uint32_t marks = position->boards[board], slot = marks % UTTT_CACHE_SLOTS;
    if (network->cached[board][slot] != ~marks)
        ttt_uttt_cache_board(network, board, marks);
    return &network->cache[board][slot];
}

/* Makes `child` the node after a legal move. */
static inline void uttt_descend(struct uttt_network *network, const struct uttt_node *node,
                                int move, struct uttt_node *child)
{
    static const struct uttt_sums nothing;
    const struct uttt_sums *sums = &node->sums;
    int board = uttt_board_of(move);
    child->position = node->position;
    uttt_play(&child->position, move);
    if (child->position.boards[board] == UTTT_CLOSED) {
        network->kernels->replace(&child->sums, sums,
                                  &uttt_sums_of(network, &node->position, board)->always, &nothing);
        sums = &child->sums;
        board = UTTT_BIG;
    }
    network->kernels->replace(&child->sums, sums,
                              &uttt_sums_of(network, &node->position, board)->always,
                              &uttt_sums_of(network, &child->position, board)->always);
}

static inline int uttt_value_of_sums(const struct uttt_weights *weights,
                                     const struct uttt_kernels *kernels,
                                     const struct uttt_node *node, const int16_t *target)
{
    const struct uttt_head *head = &weights->heads[node->position.most_boards];
    int side = node->position.side;
    int32_t output = kernels->output(head, node->sums.of[side], target, node->sums.of[!side]);
    int value = (output + head->output_bias * (1 << UTTT_HIDDEN_BITS)) /
                ((1 << 2 * UTTT_HIDDEN_BITS) / TTT_VALUE_ONE);
    return value > TTT_VALUE_GUESS_MAX    ? TTT_VALUE_GUESS_MAX
           : value < -TTT_VALUE_GUESS_MAX ? -TTT_VALUE_GUESS_MAX
                                          : value;
}

/* The value for the side to move, in a game that goes on. */
static inline int uttt_evaluate(struct uttt_network *network, const struct uttt_node *node)
{
    const struct uttt_position *position = &node->position;
    const struct uttt_sums *target = &uttt_sums_of(network, position, position->target)->target;
    return uttt_value_of_sums(network->weights, network->kernels, node, target->of[position->side]);
}

#endif
