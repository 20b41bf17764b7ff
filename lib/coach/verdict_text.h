/* A review in English. The text is ASCII, on one line, and has no bracket or backslash. */
#ifndef TTT_COACH_VERDICT_TEXT_H
#define TTT_COACH_VERDICT_TEXT_H

#include "../base/text.h"
#include "review.h"

/* The verdict on the graded move of that number, from 1. */
void ttt_write_verdict(struct ttt_text *out, const struct ttt_review *review, int number);

/* What decided the game of a finished review. */
void ttt_write_decision(struct ttt_text *out, const struct ttt_review *review);

#endif
