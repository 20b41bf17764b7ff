/* The typed command `save [--force] [FILE]`, at this terminal and over a network. */
#ifndef CLI_SAVE_COMMAND_H
#define CLI_SAVE_COMMAND_H

#include "../../common/document.h"
#include "../terminal/input.h"

struct save_request {
    char path[LINE_SIZE];
    bool force;
    bool may_ask; /* whether to replace the file */
};

/* Reads what follows `save`, where no name means `last`. If there is neither it says so. */
bool parse_save(const char *typed, const char *last, struct save_request *request);

/* Saves the match, and says how that went. */
bool save_and_tell(const struct save_request *request, struct document *document,
                   const ttt_match *match, const char *const names[2]);

#endif
