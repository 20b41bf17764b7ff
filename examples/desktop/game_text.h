/* Names of sides and games, and why a move is refused. Both windows use them. */
#ifndef DESKTOP_GAME_TEXT_H
#define DESKTOP_GAME_TEXT_H

#include "../common/presets.h"

/* "X" or "O" on paper, "Black" or "White" on wood, "Red" or "Yellow" in a rack, or "empty". */
const char *side_name(const ttt_game *game, int mark);

/* "Renju, 15×15". */
struct phrase game_title(struct settings settings);

/* "5 in a row", "3 in a row loses" ... */
struct phrase describe_goal(const ttt_game *game);

/* For a screen reader: "e5, empty, in the centre board, playable" or "a1, X, goes next". */
struct phrase describe_cell(const ttt_game *game, int cell);

/* What a variant adds to the turn: "Play in the top left board.", "X’s a1 goes …" or "". */
struct phrase describe_variant(const ttt_game *game, bool upright);

/* "The top board is won by X." and so on, for Ultimate's decided ones; or "". */
struct phrase describe_small_boards(const ttt_game *game);

/* SGF's "B+R" as "Black wins by resignation", and so on. */
struct phrase describe_result_tag(const ttt_game *game, const char *result);

/* "the file has changed" as "The file has changed.". */
struct phrase as_sentence(const char *clause);

/* A sentence for a TTT_E_* that refused a move. */
struct phrase explain_refusal(const ttt_game *game, int error);

#endif
