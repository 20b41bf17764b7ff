/* The state of the game, in words. */
#ifndef WIN32_STATUS_H
#define WIN32_STATUS_H

#include <ttt.h>

struct words {
    char text[120];
};

/* `board` is the small board of Ultimate in which the user is to play, or -1 for any. */
struct words describe_status(const ttt_game *game, int user, int board);

/* "; X has 1 5; O has 9" for the small boards that are won, by their digits; or "". */
struct words describe_small_boards(const ttt_game *game);

#endif
