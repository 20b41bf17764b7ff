#include "terms.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

bool is_timed(struct time_control clock)
{
    return clock.game_ms > 0 || clock.move_ms > 0;
}

bool is_casual(struct terms terms)
{
    return terms.opening == TTT_OPENING_NONE && !is_timed(terms.clock);
}

struct phrase decimal_of(int64_t thousandths)
{
    struct phrase number =
        make_phrase("%lld.%03d", (long long)(thousandths / 1000), (int)(thousandths % 1000));
    char *end = strchr(number.text, '\0');

    while (end[-1] == '0')
        end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
    return number;
}

static const char *after_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

const char *read_decimal(const char *text, int64_t *thousandths)
{
    text = after_blanks(text);
    if (!isdigit((unsigned char)text[*text == '.']))
        return NULL;
    for (*thousandths = 0; isdigit((unsigned char)*text); text++) {
        *thousandths = *thousandths * 10 + (*text - '0') * 1000;
        if (*thousandths > MOST_MS)
            return NULL;
    }
    if (*text == '.')
        for (int worth = 100; isdigit((unsigned char)*++text); worth /= 10)
            *thousandths += (*text - '0') * worth;
    return after_blanks(text);
}

/* Reads one of CLOCK_FORMS into a limit that is still 0, and returns what follows. */
static const char *read_limit(const char *text, struct time_control *clock)
{
    static const char a_move[] = "/move";
    int64_t number;
    int64_t increment = 0;

    if (!(text = read_decimal(text, &number)) || number == 0)
        return NULL;
    const char *unit = after_blanks(text + (tolower((unsigned char)*text) == 's'));
    if (strncasecmp(unit, a_move, strlen(a_move)) == 0 && !clock->move_ms) {
        clock->move_ms = (int)number;
        return after_blanks(unit + strlen(a_move));
    }
    if (*text == '+')
        text = read_decimal(text + 1, &increment);
    if (clock->game_ms || number * 60 > MOST_MS)
        return NULL;
    clock->game_ms = (int)number * 60;
    clock->increment_ms = (int)increment;
    return text;
}

bool parse_clock(const char *text, struct time_control *clock)
{
    struct time_control read = {0};
    const char *rest = strcasecmp(text, "none") == 0 ? "" : read_limit(text, &read);

    if (rest && *rest == ',')
        rest = read_limit(rest + 1, &read);
    if (!rest || *rest)
        return false;
    *clock = read;
    return true;
}

/* Another program may offer a time that is no whole thousandth of a minute. */
static struct phrase minutes_of(int ms)
{
    return decimal_of((ms + 59) / 60);
}

struct phrase clock_name(struct time_control clock)
{
    struct phrase game = clock.game_ms ? minutes_of(clock.game_ms) : safe_text("");

    if (clock.increment_ms)
        game = make_phrase("%s+%s", game.text, decimal_of(clock.increment_ms).text);
    if (!clock.move_ms)
        return clock.game_ms ? game : safe_text("none");
    return make_phrase("%s%s%s/move", game.text, clock.game_ms ? "," : "",
                       decimal_of(clock.move_ms).text);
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

static struct phrase with_item(struct phrase list, struct phrase item)
{
    return make_phrase("%s%s%s", list.text, *list.text ? ", " : "", item.text);
}

struct phrase describe_terms(struct terms terms)
{
    struct time_control clock = terms.clock;
    struct phrase words = terms.opening ? opening_rule_name(terms.opening) : safe_text("");

    if (clock.game_ms >= 60000)
        words = with_item(words, make_phrase("%s min", minutes_of(clock.game_ms).text));
    else if (clock.game_ms)
        words = with_item(words, make_phrase("%s s", decimal_of(clock.game_ms).text));
    if (clock.increment_ms)
        words = make_phrase("%s + %s s", words.text, decimal_of(clock.increment_ms).text);
    if (clock.move_ms)
        words = with_item(words, make_phrase("%s s a move", decimal_of(clock.move_ms).text));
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
