/* What a tournament adds to a game's settings: an opening rule and a clock. */
#ifndef EXAMPLES_TERMS_H
#define EXAMPLES_TERMS_H

#include "presets.h"

#define CLOCK_FORMS "MINUTES, MINUTES+SECONDS or SECONDS/move, as in 10+5 or 30/move"

/* 0 is no such limit. */
struct time_control {
    int game_ms;      /* for each player's whole game */
    int increment_ms; /* gained after each turn */
    int move_ms;      /* for one turn */
};

/* All zero is a casual game. */
struct terms {
    int opening; /* TTT_OPENING_* */
    struct time_control clock;
};

/* From the library's times, in which no limit is TTT_UNLIMITED; and back to one of those. */
struct time_control make_clock(int game_ms, int increment_ms, int move_ms);
int as_limit(int ms);

bool is_timed(struct time_control clock);
bool is_casual(struct terms terms);

/* Reads "none", one of CLOCK_FORMS, or two with a comma: "10+5,30/move". Each may have decimals. */
bool parse_clock(const char *text, struct time_control *clock);

/* As parse_clock reads it. */
struct phrase clock_name(struct time_control clock);

/* "swap2" or "Taraguchi-10". */
struct phrase opening_rule_name(int rule);

/* The game that an opening rule is made for. */
struct settings usual_game_for(int rule);

bool opening_suits(int rule, struct settings settings);

/* "Taraguchi-10, 10 min + 5 s", "30 s a move", or "" for a casual game. */
struct phrase describe_terms(struct terms terms);

/* A clock's face: "1:05:00", "9:58", or under ten seconds "0:07.3". */
struct phrase describe_time(int ms);

#endif
