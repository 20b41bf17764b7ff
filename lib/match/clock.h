/* A time control, and its name as people write it. */
#ifndef TTT_MATCH_CLOCK_H
#define TTT_MATCH_CLOCK_H

#include <ttt.h>

#include "../base/text.h"

/* Eleven days. Two such times still add up to an int. */
#define TTT_MOST_MS 999999999

/* As ttt_match_start takes it. */
struct ttt_clock {
    int game_ms, increment_ms, move_ms;
};

#define TTT_NO_CLOCK ((struct ttt_clock){TTT_UNLIMITED, 0, TTT_UNLIMITED})

/* Whether `ms` is no limit, or one from `least` on. */
static inline bool ttt_is_time(int ms, int least)
{
    return ms == TTT_UNLIMITED || (ms >= least && ms <= TTT_MOST_MS);
}

static inline bool ttt_clock_is_set(struct ttt_clock clock)
{
    return clock.game_ms != TTT_UNLIMITED || clock.move_ms != TTT_UNLIMITED;
}

bool ttt_clock_is_valid(struct ttt_clock clock);

/* The value for TTT_MATCH_GAME_MS, _INCREMENT_MS or _MOVE_MS, or else TTT_E_UNSUPPORTED. */
int ttt_clock_info(struct ttt_clock clock, int key);

/* Reads a name such as "10+5,30/move". False, with `clock` unchanged, if it is none. */
bool ttt_clock_parse(const char *name, struct ttt_clock *clock);

/* Seconds with decimals, as in "7.25". Parsing gives milliseconds, or TTT_E_SYNTAX. */
int ttt_seconds_parse(const char *text);
void ttt_seconds_write(struct ttt_text *text, int ms);

#endif
