/* Whether one store has all that another has, whatever formats and charsets they came from. */
#ifndef TTT_RECORD_COMPARE_H
#define TTT_RECORD_COMPARE_H

#include "tree/decode.h"

/* Refuses with TTT_E_LOSS, and the first thing that is missing, unless `store` has all of `old`. */
int ttt_require_kept(const struct ttt_store *old, const struct ttt_store *store,
                     struct ttt_decoder *decoder, struct ttt_report *report);

#endif
