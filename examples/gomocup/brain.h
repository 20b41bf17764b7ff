/* The brain. A function that returns text has replied and gives NULL, or gives an ERROR's text. */
#ifndef GOMOCUP_BRAIN_H
#define GOMOCUP_BRAIN_H

#include "lines.h"
#include "position.h"
#include "settings.h"

struct brain {
    struct reader reader;
    struct settings settings;
    struct position position;
    ttt_game *game;
    ttt_engine *engine; /* one for the whole run, so that each search builds on the last */
    int64_t asked_ms;   /* when the command in hand arrived */
    bool hurried;       /* the manager wants that command answered now */
    bool yixin;         /* the manager speaks Yixin-Board's dialect */
    bool ended;
};

/* commands.c: carries out one command, with any lines that belong to it. */
void brain_obey(struct brain *brain, const char *line);
void brain_take_info(struct brain *brain, const char *text);

/* think.c: sets the game up with the brain to move, under the manager's rules. */
const char *brain_set_up(struct brain *brain, const struct position *position);

/* Searches the game for the `parts`th part of the time that the move has left. */
const char *brain_search(struct brain *brain, int parts, int *cell);

/* Replies with a move in `position`, which with that move becomes the brain's. */
const char *brain_move(struct brain *brain, const struct position *position);

/* swap2.c: replies to an opening of 0, 3 or 5 stones. */
const char *brain_swap2(struct brain *brain, const struct position *opening);

#endif
