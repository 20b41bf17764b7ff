#include "filter.h"

#include "../base/marks.h"
#include "../base/unicode.h"
#include "../record/tree/tags.h"

/* ---- Names ---- */

/* Takes the next run of letters and digits. All that is past ASCII counts as letters. */
static struct ttt_cursor take_name_word(const char **at)
{
    struct ttt_cursor word = {0};
    for (; **at; ++*at) {
        if ((unsigned char)**at >= 0x80 || ttt_is_letter(**at) || ttt_is_digit(**at))
            word = (struct ttt_cursor){word.at ? word.at : *at, .end = *at + 1};
        else if (word.at)
            break;
    }
    return word;
}

static bool are_same_words(struct ttt_cursor one, struct ttt_cursor other)
{
    while (!ttt_is_empty(one) && !ttt_is_empty(other))
        if (ttt_small_letter(ttt_utf8_take(&one.at, one.end)) !=
            ttt_small_letter(ttt_utf8_take(&other.at, other.end)))
            return false;
    return ttt_is_empty(one) && ttt_is_empty(other);
}

static bool name_has_word(const char *name, struct ttt_cursor wanted)
{
    for (struct ttt_cursor word; (word = take_name_word(&name)).at;)
        if (are_same_words(word, wanted))
            return true;
    return false;
}

static void copy_game_tag(const struct ttt_store *store, int32_t leaf, const char *key,
                          char value[TTT_NAME_BYTES])
{
    struct ttt_text out = ttt_text_begin(value, TTT_NAME_BYTES);
    ttt_write_tag(store, leaf, key, &out);
    ttt_text_end(&out);
}

static bool is_played_by(const char *player, const struct ttt_store *store, int32_t leaf,
                         const char *key)
{
    char name[TTT_NAME_BYTES];
    copy_game_tag(store, leaf, key, name);
    struct ttt_cursor word = take_name_word(&player);
    while (word.at && name_has_word(name, word)) {
        word = take_name_word(&player);
        if (!word.at)
            return true;
    }
    return false;
}

/* ---- Dates ---- */

/* Takes as much of a date as there is. Some programs write it with dots, slashes or neither. */
static struct ttt_date take_date(struct ttt_cursor *in)
{
    static const int most[] = {9999, 12, 31};
    struct ttt_date date = {{0}, 0};
    ttt_skip_space(in);
    for (struct ttt_cursor ahead = *in; date.known < 3; ttt_skip_any(&ahead, "-./")) {
        int number = 0, digits = 0;
        for (; digits < (date.known ? 2 : 4) && ttt_is_digit(ttt_peek(&ahead)); digits++)
            number = 10 * number + ttt_take(&ahead) - '0';
        if (number < (date.known ? 1 : 1000) || number > most[date.known])
            break;
        date.parts[date.known++] = number;
        *in = ahead;
    }
    return date;
}

static bool parse_date(const char *text, struct ttt_date *date)
{
    struct ttt_cursor in = ttt_cursor_of(text ? text : "");
    *date = take_date(&in);
    return ttt_skip_space(&in) == TTT_NO_MORE;
}

/* Compares the parts that both have. */
static bool is_earlier(struct ttt_date one, struct ttt_date other)
{
    for (int i = 0; i < one.known && i < other.known; i++)
        if (one.parts[i] != other.parts[i])
            return one.parts[i] < other.parts[i];
    return false;
}

static bool is_within_dates(const struct ttt_filter *filter, const struct ttt_store *store,
                            int32_t leaf)
{
    char text[TTT_NAME_BYTES];
    copy_game_tag(store, leaf, "DT", text);
    struct ttt_cursor in = ttt_cursor_of(text);
    struct ttt_date date = take_date(&in);
    return date.known && !is_earlier(date, filter->since) && !is_earlier(filter->until, date);
}

/* ---- The filter ---- */

int ttt_filter_set(struct ttt_filter *filter, const char *player, int mark, const char *since,
                   const char *until)
{
    struct ttt_filter wanted = {.mark = mark};
    player = player ? player : "";
    size_t length = ttt_trim(&player);
    if (!ttt_is_mark(mark) || !ttt_is_utf8(player, player + length))
        return TTT_E_ARGUMENT;
    if (length >= sizeof wanted.player)
        return TTT_E_LIMIT;
    if (!parse_date(since, &wanted.since) || !parse_date(until, &wanted.until))
        return TTT_E_SYNTAX;
    memcpy(wanted.player, player, length);
    *filter = wanted;
    return TTT_OK;
}

bool ttt_filter_takes(const struct ttt_filter *filter, const struct ttt_store *store, int32_t leaf)
{
    if ((filter->since.known || filter->until.known) && !is_within_dates(filter, store, leaf))
        return false;
    return !*filter->player ||
           (filter->mark != TTT_O && is_played_by(filter->player, store, leaf, "PB")) ||
           (filter->mark != TTT_X && is_played_by(filter->player, store, leaf, "PW"));
}
