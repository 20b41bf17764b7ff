/* Keeping moves that mirror each other out of a search. The request's game must be in play. */
#ifndef TTT_ENGINE_ANALYZE_H
#define TTT_ENGINE_ANALYZE_H

#include "engine.h"

/* Has one of each such set searched. The answer lists the others too, unless it `shows_one`. */
void ttt_fold_request(struct ttt_request *request, bool shows_one);

/* Puts `only` in force, without the moves that mirror `cell`. */
void ttt_leave_out_images(struct ttt_request *request, int cell);

#endif
