/* How the game looks, and where its squares lie in the window. */
#ifndef WIN32_PAINT_H
#define WIN32_PAINT_H

#include <ttt.h>
#include <windows.h>

/* Fills a client area of `size` with the board and a line of text below it. */
void paint_game(HDC screen, SIZE size, const ttt_game *game, const char *status);

/* The cell under `point`, or TTT_E_OFF_BOARD. */
int cell_at(SIZE size, const ttt_game *game, POINT point);

/* An icon for the window, which the caller destroys. */
HICON create_icon(int side);

#endif
