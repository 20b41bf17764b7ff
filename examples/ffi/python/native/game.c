/* The one call on a game that takes two arrays. */
#include "native.h"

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
