#include "clock.h"

enum {
    SECOND_MS = 1000,
    MINUTE_MS = 60000,
    FINEST_DECIMAL = 100000, /* five places tell every millisecond of a minute apart */
};

bool ttt_clock_is_valid(struct ttt_clock clock)
{
    int most_increment = clock.game_ms == TTT_UNLIMITED ? 0 : TTT_MOST_MS;
    return ttt_is_time(clock.game_ms, 1) && ttt_is_time(clock.move_ms, 1) &&
           clock.increment_ms >= 0 && clock.increment_ms <= most_increment;
}

int ttt_clock_info(struct ttt_clock clock, int key)
{
    switch (key) {
    case TTT_MATCH_GAME_MS:
        return clock.game_ms;
    case TTT_MATCH_INCREMENT_MS:
        return clock.increment_ms;
    case TTT_MATCH_MOVE_MS:
        return clock.move_ms;
    default:
        return TTT_E_UNSUPPORTED;
    }
}

/* ---- Reading --------------------------------------------------------------------------------- */

static const char *after_spaces(const char *text)
{
    while (ttt_is_space(*text))
        text++;
    return text;
}

/* Moves past `word`, in any case, and the spaces after it, if that comes next. */
static bool skip_clock_word(const char **text, const char *word)
{
    const char *at = *text;
    for (; *word; word++)
        if (ttt_to_lower(*at++) != *word)
            return false;
    *text = after_spaces(at);
    return true;
}

/* Moves past a decimal number, and returns it times FINEST_DECIMAL; or -1. */
static int64_t read_clock_number(const char **text)
{
    const char *at = *text;
    if (!ttt_is_digit(at[*at == '.']))
        return -1;
    int64_t number = 0;
    for (; ttt_is_digit(*at); at++)
        if ((number = number * 10 + (*at - '0')) > TTT_MOST_MS)
            return -1;
    number *= FINEST_DECIMAL;
    if (*at == '.')
        for (int64_t worth = FINEST_DECIMAL / 10; ttt_is_digit(*++at); worth /= 10)
            number += (*at - '0') * worth;
    *text = after_spaces(at);
    return number;
}

/* Such a number of units, to the nearest millisecond; or TTT_E_SYNTAX. */
static int milliseconds_in(int64_t number, int unit_ms)
{
    int64_t ms = (number * unit_ms + FINEST_DECIMAL / 2) / FINEST_DECIMAL;
    return number >= 0 && ms <= TTT_MOST_MS ? (int)ms : TTT_E_SYNTAX;
}

int ttt_seconds_parse(const char *text)
{
    text = after_spaces(text);
    return milliseconds_in(read_clock_number(&text), SECOND_MS);
}

/* Reads "30/move", "15" or "10+5". False if `clock` has that kind of limit already. */
static bool read_clock_limit(const char **text, struct ttt_clock *clock)
{
    int64_t number = read_clock_number(text);
    bool says_seconds = skip_clock_word(text, "s");
    if (skip_clock_word(text, "/move")) {
        bool is_first = clock->move_ms == TTT_UNLIMITED;
        clock->move_ms = milliseconds_in(number, SECOND_MS);
        return is_first;
    }
    bool is_first = clock->game_ms == TTT_UNLIMITED;
    clock->game_ms = milliseconds_in(number, MINUTE_MS);
    if (skip_clock_word(text, "+"))
        clock->increment_ms = milliseconds_in(read_clock_number(text), SECOND_MS);
    return is_first && !says_seconds;
}

bool ttt_clock_parse(const char *name, struct ttt_clock *clock)
{
    struct ttt_clock read = TTT_NO_CLOCK;
    name = after_spaces(name);
    if (!skip_clock_word(&name, "none")) {
        do {
            if (!read_clock_limit(&name, &read))
                return false;
        } while (skip_clock_word(&name, ","));
    }
    if (*name || !ttt_clock_is_valid(read))
        return false;
    *clock = read;
    return true;
}

int ttt_match_parse_clock(const char *name, int key)
{
    struct ttt_clock clock;
    if (!name)
        return TTT_E_ARGUMENT;
    return ttt_clock_parse(name, &clock) ? ttt_clock_info(clock, key) : TTT_E_SYNTAX;
}

/* ---- Writing --------------------------------------------------------------------------------- */

static void write_clock_number(struct ttt_text *text, int ms, int unit_ms)
{
    int64_t number = ((int64_t)ms * FINEST_DECIMAL + unit_ms / 2) / unit_ms;
    ttt_text_int(text, number / FINEST_DECIMAL);
    number %= FINEST_DECIMAL;
    if (number > 0)
        ttt_text_char(text, '.');
    for (int worth = FINEST_DECIMAL / 10; number > 0; number %= worth, worth /= 10)
        ttt_text_int(text, number / worth);
}

void ttt_seconds_write(struct ttt_text *text, int ms)
{
    write_clock_number(text, ms, SECOND_MS);
}

int ttt_match_clock_name(int game_ms, int increment_ms, int move_ms, char *text, size_t size)
{
    struct ttt_clock clock = {game_ms, increment_ms, move_ms};
    if (!ttt_clock_is_valid(clock))
        return TTT_E_ARGUMENT;
    if (!ttt_clock_is_set(clock))
        return ttt_text_copy(text, size, "none");

    struct ttt_text name = ttt_text_begin(text, size);
    if (game_ms != TTT_UNLIMITED)
        write_clock_number(&name, game_ms, MINUTE_MS);
    if (increment_ms > 0) {
        ttt_text_char(&name, '+');
        ttt_seconds_write(&name, increment_ms);
    }
    if (move_ms != TTT_UNLIMITED) {
        ttt_text_string(&name, name.length > 0 ? "," : "");
        ttt_seconds_write(&name, move_ms);
        ttt_text_string(&name, "/move");
    }
    return ttt_text_end(&name);
}
