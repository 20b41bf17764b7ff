/* The typed command `save`. `last` is the file that the game went to before, or "". */
#ifndef CLI_SAVE_COMMAND_H
#define CLI_SAVE_COMMAND_H

#include "../../common/origin.h"
#include "../terminal/input.h"

/* The file that was typed, or else the last. If there is neither it says so, and is false. */
bool choose_save_path(const char *typed, const char *last, char path[LINE_SIZE]);

/* Whether to ask before replacing the file. A script is not asked: its next line would answer. */
bool needs_consent(const char *path, const char *last);

/* What saving would lose of the file that is there, or "". `origin` may be NULL. */
struct phrase loss_by_saving(const char *path, const char *last, const struct origin *origin);

/* Saves the game and says how that went. The origin or a name may be NULL. */
bool save_and_tell(const char *path, struct origin *origin, const ttt_game *game,
                   struct contest *contest, const char *x_name, const char *o_name);

#endif
