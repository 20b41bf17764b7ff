/* What the variants add to a board, in sentences, so that none of it rests on colour or layout. */
#ifndef CLI_VARIANTS_H
#define CLI_VARIANTS_H

#include "../../common/games.h"
#include "../../common/small_boards.h"

/* Where the side to move may play: "the top left board, a9 to c7", or "any open board". */
struct phrase describe_playable_boards(const ttt_game *game);

/* Says which boards are decided and where to play; or which marks go next, `numbered` or not. */
void tell_variant_state(const ttt_game *game, bool numbered);

/* Under vanishing: "Oldest first: X a1 c3 b2, O b1 a2." A board shows only the next to go. */
struct phrase describe_ages(const ttt_game *game);

/* Says how a variant differs from the plain game, to someone who is about to play it. */
void tell_variant_rules(const ttt_game *game);

#endif
