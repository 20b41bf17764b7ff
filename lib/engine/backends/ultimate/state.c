#include "state.h"

enum {
    UTTT_ALIGNMENT = _Alignof(struct uttt_state)
};

_Static_assert(sizeof(struct uttt_state) + UTTT_ALIGNMENT <= UTTT_STATE_BYTES,
               "raise UTTT_STATE_BYTES");

bool ttt_uttt_supports(const struct ttt_position *variant)
{
    return (variant->rules & ~TTT_RULE_MOST_BOARDS) == TTT_RULE_ULTIMATE;
}

struct uttt_position ttt_uttt_position_of(const ttt_game *game)
{
    const struct ttt_small_boards *boards = &game->position.boards;
    int next = ttt_ultimate_next_board(boards);
    uint32_t drawn = TTT_NINE_ALL ^ (boards->won[0] | boards->won[1] | boards->open);
    struct uttt_position position = {
        .boards[UTTT_BIG] = boards->won[0] | (uint32_t)boards->won[1] << 9 | drawn * UTTT_BOTH,
        .side = game->side == TTT_O,
        .target = (uint8_t)(next == TTT_ANY_BOARD ? UTTT_BIG : next),
        .most_boards = game->position.rules & TTT_RULE_MOST_BOARDS,
    };
    for (int board = 0; board < 9; board++) {
        int x = ttt_ultimate_nine(&game->position.board, board, TTT_X);
        int o = ttt_ultimate_nine(&game->position.board, board, TTT_O);
        position.boards[board] = boards->open >> board & 1 ? (uint32_t)(x | o << 9) : UTTT_CLOSED;
        position.left =
            (uint8_t)(position.left + ttt_bit_count((uint64_t)uttt_empty(position.boards[board])));
    }
    return position;
}

struct uttt_state *ttt_uttt_state_in(struct ttt_state memory)
{
    struct uttt_state *state =
        (void *)((char *)memory.block + (0 - (uintptr_t)memory.block) % UTTT_ALIGNMENT);
    struct uttt_searcher *searcher = &state->searcher;
    if (!searcher->network.weights) {
        searcher->network.weights = &ttt_uttt_weights;
        searcher->network.kernels = ttt_uttt_kernels_fastest();
        ttt_uttt_tt_open(&searcher->tt, state->buckets, memory.bytes - UTTT_STATE_BYTES);
        state->solver.network = &searcher->network;
        state->solver.tt = &searcher->tt;
    }
    return state;
}
