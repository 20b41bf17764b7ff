/* The property RE, and which line it holds for. */
#ifndef TTT_RECORD_RESULT_H
#define TTT_RECORD_RESULT_H

#include "property.h"

/* TTT_END_NONE, or what ttt_game_end takes. A result that gives no reason is TTT_END_AGREED. */
struct ttt_result {
    uint8_t winner, ending;
};

/* SGF's notation for a result, or "". */
const char *ttt_result_text(struct ttt_result result);

/* What is stated for the line that ends at `leaf`. A result holds for the main line below it. */
struct ttt_result ttt_stated_result(const struct ttt_store *store, int32_t leaf);

/* Whether a value of RE says how the game ended. */
bool ttt_is_result(struct ttt_cursor value);

/* Remarks if a value of RE is odd. */
void ttt_note_result(struct ttt_cursor value, struct ttt_report *report);

#endif
