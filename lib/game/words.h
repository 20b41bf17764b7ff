/* A game in its own terms. Only the settings of `variant` are read, never its stones. */
#ifndef TTT_GAME_WORDS_H
#define TTT_GAME_WORDS_H

#include "../base/text.h"
#include "game.h"

const char *ttt_side_word(const struct ttt_position *variant, int mark);

/* As a sentence has it: "h8", "pass" or "column 4". */
void ttt_write_move(struct ttt_text *out, const struct ttt_position *variant, int cell);

void ttt_write_threat(struct ttt_text *out, const struct ttt_position *variant, int threat);

/* Whether threats have gomoku's names, which count stones. Elsewhere people speak of forks. */
bool ttt_threats_are_counted(const struct ttt_position *variant);

#endif
