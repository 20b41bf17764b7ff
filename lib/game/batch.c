/* Many games in one allocation, stepped and observed together. */
#include "../base/alloc.h"
#include "game.h"

enum {
    BATCH_MAX_BYTES = INT32_MAX
};

struct ttt_batch {
    size_t count;    /* 0 until it is started */
    ttt_game *games; /* and one more, from which they restart */
    void *storage;   /* each game's, followed by `games` */
};

ttt_batch *ttt_batch_create(void)
{
    return TTT_CALLOC(1, sizeof(ttt_batch));
}

void ttt_batch_destroy(ttt_batch *batch)
{
    if (batch)
        TTT_FREE(batch->storage);
    TTT_FREE(batch);
}

int ttt_batch_start(ttt_batch *batch, const ttt_game *from, size_t count)
{
    if (!batch || !from || count == 0)
        return TTT_E_ARGUMENT;
    if (from->state != TTT_OK)
        return from->state;
    size_t stride = (ttt_game_storage_bytes(&from->position) + 7) / 8 * 8;
    if (count >= BATCH_MAX_BYTES / (stride + sizeof *from))
        return TTT_E_LIMIT;
    char *storage = TTT_MALLOC((count + 1) * (stride + sizeof *from));
    if (!storage)
        return TTT_E_MEMORY;

    TTT_FREE(batch->storage);
    *batch = (ttt_batch){count, (ttt_game *)(storage + (count + 1) * stride), storage};
    for (size_t i = 0; i <= count; i++)
        ttt_game_clone(&batch->games[i], from, storage + i * stride);
    return TTT_OK;
}

static int batch_refusal(const ttt_batch *batch, size_t count)
{
    if (!batch)
        return TTT_E_ARGUMENT;
    if (batch->count == 0)
        return TTT_E_NOT_STARTED;
    return count == batch->count ? TTT_OK : TTT_E_ARGUMENT;
}

/* Plays what is known to be legal, and returns the mover's outcome. */
static int play_in_batch(ttt_game *game, int cell)
{
    if (cell == TTT_BATCH_RESIGN)
        return TTT_OUTCOME_LOSS;
    int mover = game->side;
    if (cell != TTT_BATCH_WAIT)
        ttt_game_move(game, cell);
    if (game->state == TTT_OK)
        return TTT_OUTCOME_UNKNOWN;
    if (game->winner == TTT_NONE)
        return TTT_OUTCOME_DRAW;
    return game->winner == mover ? TTT_OUTCOME_WIN : TTT_OUTCOME_LOSS;
}

int ttt_batch_step(ttt_batch *batch, const int32_t *cells, uint8_t *outcomes, size_t count)
{
    int error = cells && outcomes ? batch_refusal(batch, count) : TTT_E_ARGUMENT;
    for (size_t i = 0; !error && i < count; i++)
        if (cells[i] != TTT_BATCH_WAIT && cells[i] != TTT_BATCH_RESIGN)
            error = ttt_game_move_error(&batch->games[i], cells[i]);
    if (error)
        return error;

    for (size_t i = 0; i < count; i++) {
        ttt_game *game = &batch->games[i];
        int outcome = play_in_batch(game, cells[i]);
        if (outcome != TTT_OUTCOME_UNKNOWN)
            ttt_game_clone(game, &batch->games[count], game->position.board.blocks);
        outcomes[i] = (uint8_t)outcome;
    }
    return TTT_OK;
}

/*
 * Writes eight bits as eight bytes of 0 or 1, byte i for the bit `order[i]`, but nothing from `end`
 * on. What runs past one game's part of an array is overwritten by the next's.
 */
static inline void spell_bits(uint64_t bits, const uint8_t order[8], uint8_t *at,
                              const uint8_t *end)
{
    const uint64_t each_byte = UINT64_C(0x0101010101010101);
    uint64_t bytes;
    memcpy(&bytes, order, sizeof bytes);
    bytes = ((((bits & 255) * each_byte & bytes) + 127 * each_byte) >> 7) & each_byte;
    if (end - at >= 8)
        memcpy(at, &bytes, 8);
    else
        memcpy(at, &(uint64_t){bytes}, (size_t)(end - at));
}

static void observe_stones(const ttt_game *game, size_t cells, uint8_t *planes, const uint8_t *end)
{
    static const uint8_t nibbles_in_turn[8] = {1, 16, 2, 32, 4, 64, 8, 128};
    const struct ttt_block *block = game->position.board.blocks;
    int plane = game->side - TTT_X;
    for (size_t cell = 0; cell < cells; block++) {
        uint64_t mine = block->plane[plane], theirs = block->plane[1 - plane];
        for (size_t stop = cells - cell < 64 ? cells : cell + 64; cell < stop; cell += 4) {
            spell_bits((mine & 15) | theirs << 4, nibbles_in_turn, planes + 2 * cell, end);
            mine >>= 4;
            theirs >>= 4;
        }
    }
}

static void observe_moves(const ttt_game *game, size_t cells, uint8_t *legal, const uint8_t *end)
{
    static const uint8_t lowest_first[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    struct ttt_cells set;
    ttt_legal_cells(&game->position, game->side, &set);
    for (size_t cell = 0; cell < cells; cell += 8)
        spell_bits(set.words[cell / 64] >> cell % 64, lowest_first, legal + cell, end);
}

int ttt_batch_observe(const ttt_batch *batch, uint8_t *planes, uint8_t *legal, size_t count)
{
    int error = batch_refusal(batch, count);
    if (error)
        return error;
    const ttt_game *games = batch->games;
    size_t cells = (size_t)ttt_board_cells(&games->position.board);
    for (size_t i = 0; i < count; i++) {
        if (planes)
            observe_stones(&games[i], cells, planes + 2 * cells * i, planes + 2 * cells * count);
        if (legal)
            observe_moves(&games[i], cells, legal + cells * i, legal + cells * count);
    }
    return TTT_OK;
}

int ttt_batch_observe_ages(const ttt_batch *batch, uint8_t *ages, size_t count)
{
    int result = ages ? batch_refusal(batch, count) : TTT_E_ARGUMENT;
    for (size_t i = 0; result >= 0 && i < count; i++) {
        ages += result;
        result = ttt_game_ages(&batch->games[i], ages, TTT_MAX_CELLS);
    }
    return result < 0 ? result : TTT_OK;
}

int ttt_batch_copy_game(const ttt_batch *batch, size_t index, ttt_game *to)
{
    if (!batch || !to)
        return TTT_E_ARGUMENT;
    if (batch->count == 0)
        return TTT_E_NOT_STARTED;
    return index < batch->count ? ttt_game_copy(to, &batch->games[index]) : TTT_E_ARGUMENT;
}
