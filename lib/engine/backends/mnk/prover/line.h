/* The line of play that shows a proven win, traced from what its proof left in the table. */
#ifndef TTT_ENGINE_MNK_LINE_H
#define TTT_ENGINE_MNK_LINE_H

#include "dfpn.h"

/*
 * Lengthens the variation of a win or a loss of the workspace's position, up to the winner's line
 * or to a four that only a foul could block. `dfpn` is set as it was for the proof.
 */
void ttt_trace_line(struct ttt_dfpn dfpn, struct ttt_ranked_move *proof);

#endif
