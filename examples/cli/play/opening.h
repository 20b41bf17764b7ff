/* A tournament's terms in the terminal: their options, and the steps of an opening as typed. */
#ifndef CLI_OPENING_H
#define CLI_OPENING_H

#include "../../common/contest.h"
#include "../options/game_options.h"

/* --opening and --clock. */
void add_terms_flags(struct parser *parser, struct terms *terms);

/* As chosen_settings, but an opening rule brings its usual game, and must suit the one chosen. */
struct settings settings_for_terms(const struct game_options *options, struct settings usual,
                                   struct terms terms);

/* "Renju, 15x15, Taraguchi-10, 10 min + 5 s". */
struct phrase describe_contest(struct settings settings, struct terms terms);

/* The board, with an opening's offers and where a stone may go, and a * if `hint` is a cell. */
void draw_contest(const struct contest *contest, const ttt_game *game, int hint);

/* In an opening, says what `who`, which may be "You", is to do, and if they `type` how. */
void tell_task(const struct contest *contest, const ttt_game *game, const char *who, bool type);

/* Says what the opening's last action was, and which of the 26 it made. */
void tell_action(struct contest *contest, const ttt_game *game, const char *who);

/* parse_move and explain_refusal, for the opening's actions too. */
int parse_action(const struct contest *contest, const ttt_game *game, const char *text);
struct phrase explain_action_refusal(const struct contest *contest, const ttt_game *game,
                                     const char *text, int error);

/* " 9:58 | 10:03", with the time of `mark` first; or "" without a clock. */
struct phrase describe_clocks(const struct contest *contest, const ttt_game *game, int mark);

/* How long until a prompt that shows the clocks needs attention, or -1 for ever. */
int ms_until_tick(const struct contest *contest, const ttt_game *game);

#endif
