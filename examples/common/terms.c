#include "terms.h"

#include <string.h>

struct time_control make_clock(int game_ms, int increment_ms, int move_ms)
{
    return (struct time_control){game_ms == TTT_UNLIMITED ? 0 : game_ms, increment_ms,
                                 move_ms == TTT_UNLIMITED ? 0 : move_ms};
}

int as_limit(int ms)
{
    return ms ? ms : TTT_UNLIMITED;
}

bool is_timed(struct time_control clock)
{
    return clock.game_ms > 0 || clock.move_ms > 0;
}

bool is_casual(struct terms terms)
{
    return terms.opening == TTT_OPENING_NONE && !is_timed(terms.clock);
}

/* "7" or "7.25", whatever the locale. */
static struct phrase decimal_of(int64_t thousandths)
{
    struct phrase number =
        make_phrase("%lld.%03d", (long long)(thousandths / 1000), (int)(thousandths % 1000));
    char *end = strchr(number.text, '\0');

    while (end[-1] == '0')
        end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
    return number;
}

bool parse_clock(const char *text, struct time_control *clock)
{
    int game_ms = ttt_match_parse_clock(text, TTT_MATCH_GAME_MS);

    if (game_ms >= 0)
        *clock = make_clock(game_ms, ttt_match_parse_clock(text, TTT_MATCH_INCREMENT_MS),
                            ttt_match_parse_clock(text, TTT_MATCH_MOVE_MS));
    return game_ms >= 0;
}

struct phrase clock_name(struct time_control clock)
{
    struct phrase name = {""};

    ttt_match_clock_name(as_limit(clock.game_ms), clock.increment_ms, as_limit(clock.move_ms),
                         name.text, sizeof name.text);
    return name;
}

struct phrase opening_rule_name(int rule)
{
    struct phrase name = {""};

    ttt_opening_rule_name(rule, name.text, sizeof name.text);
    return name;
}

struct settings usual_game_for(int rule)
{
    return presets[rule >= TTT_OPENING_RIF ? PRESET_RENJU : PRESET_STANDARD].settings;
}

bool opening_suits(int rule, struct settings settings)
{
    ttt_game *game = ttt_game_create();
    ttt_opening *opening = ttt_opening_create();
    bool suits = apply_settings(game, settings) == TTT_OK &&
                 ttt_opening_start(opening, game, rule) == TTT_OK;

    ttt_opening_destroy(opening);
    ttt_game_destroy(game);
    return suits;
}

struct phrase describe_terms(struct terms terms)
{
    struct time_control clock = terms.clock;
    struct phrase words = terms.opening ? opening_rule_name(terms.opening) : safe_text("");

    if (clock.game_ms >= 60000)
        words = join_phrases(words, ", ",
                             make_phrase("%s min", decimal_of((clock.game_ms + 59) / 60).text));
    else if (clock.game_ms)
        words = join_phrases(words, ", ", make_phrase("%s s", decimal_of(clock.game_ms).text));
    if (clock.increment_ms)
        words = make_phrase("%s + %s s", words.text, decimal_of(clock.increment_ms).text);
    if (clock.move_ms)
        words =
            join_phrases(words, ", ", make_phrase("%s s a move", decimal_of(clock.move_ms).text));
    return words;
}

struct phrase describe_time(int ms)
{
    int seconds = ms / 1000;

    if (seconds >= 3600)
        return make_phrase("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    if (seconds >= 10)
        return make_phrase("%d:%02d", seconds / 60, seconds % 60);
    return make_phrase("0:%02d.%d", seconds, ms / 100 % 10);
}
