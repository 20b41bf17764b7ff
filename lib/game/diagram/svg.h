/* Writing SVG. */
#ifndef TTT_GAME_SVG_H
#define TTT_GAME_SVG_H

#include "../../base/text.h"

/* As printf with only %d and %s, but each ' becomes ". Nothing is escaped. */
#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
void ttt_svg(struct ttt_text *out, const char *format, ...);

/* Writes any bytes as the content of an element, on one line. What XML cannot hold is U+FFFD. */
void ttt_svg_escape(struct ttt_text *out, const char *at, const char *end);

/* A guess at the width of UTF-8 in a bold font, in hundredths of its size. */
int ttt_svg_text_width(const char *at, const char *end);

#endif
