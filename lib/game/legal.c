/*
 * The list of legal moves, which is most of what a random playout costs. Testing each cell would
 * take a branch that cannot be predicted, so eight at a time go through a table.
 */
#include "../base/list.h"
#include "game.h"

/* For each byte, which bits are set. Each macro doubles the table, and puts its bit in front. */
#define BITS_0(...)                                                                                \
    {__VA_ARGS__},                                                                                 \
    {                                                                                              \
        0, __VA_ARGS__                                                                             \
    }
#define BITS_1(...) BITS_0(__VA_ARGS__), BITS_0(1, __VA_ARGS__)
#define BITS_2(...) BITS_1(__VA_ARGS__), BITS_1(2, __VA_ARGS__)
#define BITS_3(...) BITS_2(__VA_ARGS__), BITS_2(3, __VA_ARGS__)
#define BITS_4(...) BITS_3(__VA_ARGS__), BITS_3(4, __VA_ARGS__)
#define BITS_5(...) BITS_4(__VA_ARGS__), BITS_4(5, __VA_ARGS__)
#define BITS_6(...) BITS_5(__VA_ARGS__), BITS_5(6, __VA_ARGS__)
static const int32_t bits_of_byte[256][8] = {BITS_6(0), BITS_6(7)};

/* And how many they are. */
#define COUNTS_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define COUNTS_4(n) COUNTS_2(n), COUNTS_2((n) + 1), COUNTS_2((n) + 1), COUNTS_2((n) + 2)
#define COUNTS_6(n) COUNTS_4(n), COUNTS_4((n) + 1), COUNTS_4((n) + 1), COUNTS_4((n) + 2)
static const uint8_t count_of_byte[256] = {COUNTS_6(0), COUNTS_6(1), COUNTS_6(1), COUNTS_6(2)};

/* Lists the set's lowest eight bits as cells from `first`. It fills eight slots all the same. */
static inline size_t list_byte(uint64_t set, int first, int32_t *restrict cells)
{
    if (TTT_PREFERS_SIZE) {
        size_t count = 0;
        for (int i = 0; i < 8; count += set >> i++ & 1)
            cells[count] = first + i;
        return count;
    }
    for (int i = 0; i < 8; i++)
        cells[i] = first + bits_of_byte[set & 255][i];
    return count_of_byte[set & 255];
}

/* Fills up to eight slots more than the set has cells. */
static void list_set(const struct ttt_board *board, const struct ttt_cells *set, int32_t *cells)
{
    for (int i = 0, words = ttt_board_blocks(board); i < words; i++) {
        int first = 64 * i;
        for (uint64_t word = set->words[i]; word; word >>= 16, first += 16) {
            cells += list_byte(word, first, cells);
            cells += list_byte(word >> 8, first + 8, cells);
        }
    }
}

static int list_nine(int set, int32_t cells[9])
{
    size_t count = list_byte((uint64_t)set, 0, cells);
    cells[count] = 8;
    return (int)count + (set >> 8);
}

TTT_NOINLINE static int list_moves(const ttt_game *game, int32_t *cells, size_t capacity)
{
    const struct ttt_board *board = &game->position.board;
    struct ttt_cells legal;
    int count = game->empty_cells;
    if (ttt_rules_restrict(game->position.rules, game->side)) {
        ttt_legal_cells(&game->position, game->side, &legal);
        count = ttt_cells_count(board, &legal);
    } else {
        ttt_board_find_empty(board, &legal);
    }
    int length = ttt_list_result(cells, capacity, count > 0 ? count : 1);
    if (!cells || length < 0)
        return length;
    if (count == 0) {
        cells[0] = TTT_PASS;
    } else if (capacity >= (size_t)count + 8) {
        list_set(board, &legal, cells);
    } else {
        int32_t roomy[TTT_MAX_CELLS + 8];
        list_set(board, &legal, roomy);
        memcpy(cells, roomy, (size_t)count * sizeof *cells);
    }
    return length;
}

int ttt_game_legal_moves(const ttt_game *game, int32_t *cells, size_t capacity)
{
    if (!game)
        return TTT_E_ARGUMENT;
    if (game->state != TTT_OK)
        return ttt_list_result(cells, capacity, 0);
    if (game->is_three_by_three && cells && capacity >= 9)
        return list_nine(ttt_game_empty_nine(game), cells);
    return list_moves(game, cells, capacity);
}
