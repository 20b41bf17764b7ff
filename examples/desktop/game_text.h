/* Names of sides and games, and why a move is refused. Both windows use them. */
#ifndef DESKTOP_GAME_TEXT_H
#define DESKTOP_GAME_TEXT_H

#include "../common/presets.h"

/* "X" or "O" on paper, "Black" or "White" on wood, "Red" or "Yellow" in a rack, or "empty". */
const char *side_name(const ttt_game *game, int mark);

/* "Renju, 15×15". */
struct phrase game_title(struct settings settings);

/* "the file has changed" as "The file has changed.". */
struct phrase as_sentence(const char *clause);

/* A sentence for a TTT_E_* that refused a move. */
struct phrase explain_refusal(const ttt_game *game, int error);

#endif
