/* The brain. A function that returns text has replied and gives NULL, or gives an ERROR's text. */
#ifndef GOMOCUP_BRAIN_H
#define GOMOCUP_BRAIN_H

#include "book.h"
#include "lines.h"
#include "position.h"
#include "settings.h"

#define NO_BOARD "there is no board before START"

struct brain {
    struct reader reader;
    struct settings settings;
    struct position position;
    struct book book;
    ttt_game *game;
    ttt_match *match;   /* from that game, or an opening; it holds the clock for the engine */
    ttt_engine *engine; /* one for the whole run, so that each search builds on the last */
    int64_t asked_ms;   /* when the command in hand arrived */
    bool hurried;       /* the manager wants that command answered now */
    bool ended;

    bool yixin; /* the manager speaks Yixin-Board's dialect */
    bool blocked[TTT_MAX_CELLS];
    int lines_shown; /* of the analysis in hand; 0 in play */
    int depth_shown;
};

/* A command has one of the two functions, or neither if it calls for nothing between searches. */
struct command {
    const char *name; /* NULL ends a list */
    const char *(*with_arguments)(struct brain *, const char *);
    const char *(*alone)(struct brain *);
};

/* commands.c: carries out one command, with any lines that belong to it. */
void brain_obey(struct brain *brain, const char *line);

/* arguments.c: takes in what follows INFO. */
void brain_take_info(struct brain *brain, const char *text);

/* Gives the point X,Y in `text` to `owner`. */
const char *change_point(struct position *position, const char *text, enum owner owner);

/* Reads lines X,Y or X,Y,OWNER. It goes on to DONE after a bad one, so that one reply serves. */
const char *brain_read_stones(struct brain *brain, struct position *position, bool with_owners);

/* think.c: sets the game up with the brain to move, under the manager's rules. */
const char *brain_set_up(struct brain *brain, const struct position *position);

/* Searches the game for the time that the move has left. */
const char *brain_search(struct brain *brain, int *cell);

/* Chooses and takes the opening's next action. */
const char *brain_act(struct brain *brain, int *action);

/* Replies with a move in `position`, which with that move becomes the brain's. */
const char *brain_move(struct brain *brain, const struct position *position);

/* openings.c: Gomocup's swap2, and the steps of Yixin-Board's swap2 and Soosyrv. */
const char *brain_swap2board(struct brain *brain);
const char *brain_swap2_step(struct brain *brain, int stones);
const char *brain_soosyrv_step(struct brain *brain, int step, const char *arguments);

/* analysis.c: tells the best lines, if the search has gone deeper since or is `finished`. */
void brain_show_lines(struct brain *brain, bool finished);

/* yixin.c: the commands that show the manager to be Yixin-Board. */
extern const struct command yixin_commands[];

#endif
