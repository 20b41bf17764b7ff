#include "network.h"

static void uttt_sum_board(const struct uttt_weights *weights, const struct uttt_kernels *kernels,
                           int board, uint32_t marks, struct uttt_board_sums *sums)
{
    for (int side = 0; side < 2; side++) {
        struct uttt_features always, target;
        ttt_uttt_features(board, marks, side, &always, &target);
        kernels->gather(sums->always.of[side], weights, &always);
        kernels->gather(sums->target.of[side], weights, &target);
    }
}

void ttt_uttt_cache_board(struct uttt_network *network, int board, uint32_t marks)
{
    uint32_t slot = marks % UTTT_CACHE_SLOTS;
    network->cached[board][slot] = ~marks;
    uttt_sum_board(network->weights, network->kernels, board, marks, &network->cache[board][slot]);
}

/* Sets up `node` from nothing, and gives the sums of the board that is its target. */
static void uttt_sum_position(const struct uttt_weights *weights,
                              const struct uttt_kernels *kernels,
                              const struct uttt_position *position, struct uttt_node *node,
                              struct uttt_sums *target)
{
    static const struct uttt_sums nothing;
    *node = (struct uttt_node){.position = *position};
    for (int board = 0; board < UTTT_BOARDS; board++) {
        struct uttt_board_sums sums;
        if (position->boards[board] == UTTT_CLOSED)
            continue;
        uttt_sum_board(weights, kernels, board, position->boards[board], &sums);
        kernels->replace(&node->sums, &node->sums, &nothing, &sums.always);
        if (board == position->target)
            *target = sums.target;
    }
}

void ttt_uttt_set_node(struct uttt_network *network, struct uttt_node *node,
                       const struct uttt_position *position)
{
    struct uttt_sums target;
    uttt_sum_position(network->weights, network->kernels, position, node, &target);
}

int ttt_uttt_evaluate_alone(const struct uttt_position *position)
{
    const struct uttt_kernels *kernels = ttt_uttt_kernels_fastest();
    struct uttt_node node;
    struct uttt_sums target = {0};
    uttt_sum_position(&ttt_uttt_weights, kernels, position, &node, &target);
    return uttt_value_of_sums(&ttt_uttt_weights, kernels, &node, target.of[position->side]);
}
