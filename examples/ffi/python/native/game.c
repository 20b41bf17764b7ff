/* The calls on a game that take two arrays, or stand for many. */
#include "native.h"

FUNCTION(game_small_boards)
{
    void *game;
    char states[9];
    if (!has_count(given, 1) || !to_handle(args[0], &game_kind, READ, &game))
        return NULL;
    for (int index = 0; index < (int)sizeof states; index++) {
        int state = ttt_game_small_board(game, index);
        if (state < 0)
            return raise_error(state);
        states[index] = (char)state;
    }
    return PyBytes_FromStringAndSize(states, sizeof states);
}

/* Empty `ages` stand for NULL. */
FUNCTION(game_start_with)
{
    void *game;
    const void *marks, *ages;
    size_t count, age_count;
    int turn, board;
    if (!has_count(given, 5) || !to_bytes(args[1], &marks, &count) ||
        !to_bytes(args[2], &ages, &age_count) || !to_int(args[3], &turn) ||
        !to_int(args[4], &board) || !to_handle(args[0], &game_kind, WRITE, &game))
        return NULL;
    if (age_count && age_count != count)
        return raise_error(TTT_E_ARGUMENT);
    return from_result(
        ttt_game_start_with(game, marks, age_count ? ages : NULL, count, turn, board));
}
