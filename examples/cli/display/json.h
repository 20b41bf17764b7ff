/* What every --json object has in common. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "../../common/verdicts.h"

/* Starts the object with the game's settings. Each further member begins with a comma. */
void open_json(const ttt_game *game);

/* Ends it with whether Ctrl-C cut the work short. */
void close_json(void);

/* The members that describe a move, with no comma before or after. */
void print_move_json(const ttt_game *game, struct ranked_move move);

/* Any UTF-8, in quotes, with nothing that a terminal would obey. */
void print_json_string(const char *text);

/* "x" or "o". */
const char *json_mark(int mark);

#endif
