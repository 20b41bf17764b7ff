/* A match in the terminal: an opening's steps as they are shown and typed, and the clocks. */
#ifndef CLI_MATCH_DISPLAY_H
#define CLI_MATCH_DISPLAY_H

#include "../../common/matches.h"

/* "Renju, 15x15, Taraguchi-10, 10 min + 5 s". */
struct phrase describe_match(struct settings settings, struct terms terms);

/* The board, with an opening's offers and where a stone may go, and a * if `hint` is a cell. */
void draw_match(const ttt_match *match, const ttt_game *game, int hint);

/* In an opening, says what `who`, which may be "You", is to do, and if they `type` how. */
void tell_step(const ttt_match *match, const char *who, bool type);

/* Says what the last action was and, if it was `in_opening`, which of the 26 it made. */
void tell_action(const ttt_match *match, const ttt_game *game, bool in_opening, const char *who);

/* parse_move and explain_refusal, for the opening's actions too. */
int parse_action(const ttt_match *match, const ttt_game *game, const char *text);
struct phrase explain_action_refusal(const ttt_match *match, const ttt_game *game, const char *text,
                                     int error);

/* " 9:58 | 10:03", with the time of `seat` first; or "" without a clock. */
struct phrase describe_clocks(const ttt_match *match, int seat);

/* How long until a prompt that shows the clocks needs attention, or -1 for ever. */
int ms_until_tick(const ttt_match *match);

#endif
