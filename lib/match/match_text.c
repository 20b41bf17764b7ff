/* A match as one line of text. It is a stored format, which docs/match.md describes. */
#include <limits.h>

#include "../game/set_up.h"
#include "../rules/names.h"
#include "match.h"

#define MATCH_TEXT_VERSION "m1"

enum {
    TIME_BASE = 36, /* so that up to 46 seconds take three characters */
    CHECKSUM_DIGITS = 4,
    LONGEST_NAME = 15, /* of an action or an opening rule */
};

static const char match_marks[] = ".xo";

/* FNV-1a, so that a text which was cut short or changed is not taken for another match. */
static void compute_checksum(const char *bytes, size_t length, char digits[CHECKSUM_DIGITS])
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (uint8_t)bytes[i]) * 16777619U;
    for (int i = 0; i < CHECKSUM_DIGITS; i++, hash /= TIME_BASE)
        digits[i] = ttt_digit_of((int)(hash % TIME_BASE));
}

/* ---- Writing --------------------------------------------------------------------------------- */

static void write_digits(struct ttt_text *text, int number, int base)
{
    if (number >= base)
        write_digits(text, number / base, base);
    ttt_text_char(text, ttt_digit_of(number % base));
}

/* Writes `prefix`, and the numbers with commas between them. */
static void write_match_numbers(struct ttt_text *text, const char *prefix, int base, int count,
                                const int *numbers)
{
    for (int i = 0; i < count; i++) {
        ttt_text_string(text, i == 0 ? prefix : ",");
        if (numbers[i] < 0)
            ttt_text_char(text, '-');
        write_digits(text, numbers[i] < 0 ? -numbers[i] : numbers[i], base);
    }
}

static void write_match_start(struct ttt_text *text, const ttt_match *match)
{
    const struct ttt_position *position = &match->game->position;
    write_match_numbers(text, MATCH_TEXT_VERSION " ", 10, 3,
                        (int[]){position->board.width, position->board.height, position->k});
    if (position->rules != TTT_RULE_FREESTYLE) {
        ttt_text_string(text, " rules=");
        ttt_rules_write(text, position->rules);
    }
    struct ttt_set_up set_up;
    if (ttt_first_set_up_of(&set_up, match->game)) {
        ttt_text_string(text, set_up.turn == TTT_X ? " setup=x" : " setup=o");
        int cells = ttt_board_cells(&position->board);
        while (cells > 0 && set_up.marks[cells - 1] == TTT_NONE)
            cells--;
        for (int cell = 0; cell < cells; cell++)
            ttt_text_char(text, match_marks[set_up.marks[cell]]);
        ttt_write_set_up_words(text, &set_up);
    }
    if (match->opening->rule != TTT_OPENING_NONE) {
        ttt_text_string(text, " opening=");
        ttt_text_string(text, ttt_opening_rules[match->opening->rule].name);
    }
    struct ttt_clock clock = match->clock;
    if (ttt_clock_is_set(clock))
        write_match_numbers(text, " t=", TIME_BASE, 3,
                            (int[]){clock.game_ms % TTT_UNLIMITED, clock.increment_ms,
                                    clock.move_ms % TTT_UNLIMITED});
}

int ttt_match_write(const ttt_match *match, char *text, size_t size)
{
    if (!match)
        return TTT_E_ARGUMENT;
    struct ttt_text line = ttt_text_begin(text, size);
    write_match_start(&line, match);
    for (int index = 0; index < ttt_match_count(match); index++) {
        char name[LONGEST_NAME + 1] = " ";
        ttt_match_action_name(match, ttt_match_action_at(match, index), name + 1, LONGEST_NAME);
        ttt_text_string(&line, name);
        if (match->spent_ms[index] != 0)
            write_match_numbers(&line, ":", TIME_BASE, 1, (int[]){match->spent_ms[index]});
    }
    const ttt_game *game = match->game;
    if (match->used_ms > 0)
        write_match_numbers(&line, " used=", TIME_BASE, 1, &match->used_ms);
    if (match->request)
        write_match_numbers(&line, " ask=", 10, 2, (int[]){match->request, match->asker});
    if (ttt_ending_is_declared(game->ending))
        write_match_numbers(&line, " end=", 10, 2, (int[]){game->ending, game->winner});
    ttt_text_string(&line, " #");

    /* Where the buffer is too short to sum up, it has no room for the sum either. */
    char checksum[CHECKSUM_DIGITS];
    compute_checksum(text, text && line.length < size ? line.length : 0, checksum);
    ttt_text_bytes(&line, checksum, sizeof checksum);
    return ttt_text_end(&line);
}

/* ---- Reading --------------------------------------------------------------------------------- */

/* Words are taken in the order in which they are written, up to " #" and the checksum. */
struct match_reader {
    const char *at;
    int error; /* the first; what is read after it does not count */
};

static void fail_reading(struct match_reader *reader, int error)
{
    if (!reader->error)
        reader->error = error;
}

/* A step that the match refuses means a damaged text. */
static void expect_success(struct match_reader *reader, int result)
{
    if (result < 0)
        fail_reading(reader, result == TTT_E_MEMORY ? result : TTT_E_SYNTAX);
}

/* But settings that it refuses may be those of a later release. */
static void expect_support(struct match_reader *reader, int result)
{
    if (result == TTT_E_UNSUPPORTED)
        fail_reading(reader, result);
    expect_success(reader, result);
}

static bool take_match_word(struct match_reader *reader, const char *prefix)
{
    size_t length = strlen(prefix);
    bool is_next = !reader->error && strncmp(reader->at, prefix, length) == 0;
    reader->at += is_next ? length : 0;
    return is_next;
}

/* Reads what write_match_numbers wrote, if `prefix` comes next. */
static bool read_match_numbers(struct match_reader *reader, const char *prefix, int base, int count,
                               int *numbers)
{
    if (!take_match_word(reader, prefix))
        return false;
    for (int i = 0; i < count; i++) {
        bool is_parted = i == 0 || take_match_word(reader, ",");
        int sign = take_match_word(reader, "-") ? -1 : 1;
        const char *start = reader->at;
        int64_t number = 0;
        for (; ttt_digit_value(*reader->at) < base && number <= INT_MAX; reader->at++)
            number = number * base + ttt_digit_value(*reader->at);
        if (!is_parted || reader->at == start || number > INT_MAX)
            fail_reading(reader, TTT_E_SYNTAX);
        else
            numbers[i] = sign * (int)number;
    }
    return !reader->error;
}

static size_t match_word_length(const char *at)
{
    size_t length = 0;
    while (at[length] && at[length] != ' ' && at[length] != ':' && at[length] != '=')
        length++;
    return length;
}

/* A name that is too long is read as "", which names nothing. */
static const char *read_match_name(struct match_reader *reader, char name[LONGEST_NAME + 1])
{
    size_t length = match_word_length(reader->at), kept = length <= LONGEST_NAME ? length : 0;
    memcpy(name, reader->at, kept);
    name[kept] = '\0';
    reader->at += length;
    return name;
}

/* TTT_NONE also if no mark comes next. */
static uint8_t read_match_mark(struct match_reader *reader)
{
    if (!*reader->at || !strchr(match_marks, *reader->at))
        return TTT_NONE;
    return (uint8_t)(strchr(match_marks, *reader->at++) - match_marks);
}

static void read_match_set_up(struct match_reader *reader, ttt_game *game)
{
    struct ttt_set_up set_up = {.turn = read_match_mark(reader)};
    for (int cell = 0; cell < ttt_board_cells(&game->position.board); cell++)
        set_up.marks[cell] = read_match_mark(reader);
    if (take_match_word(reader, " ages=")) {
        size_t length = match_word_length(reader->at);
        if (!ttt_read_ages(&set_up, reader->at, length))
            fail_reading(reader, TTT_E_SYNTAX);
        reader->at += length;
    }
    read_match_numbers(reader, " board=", 10, 1, &set_up.board);
    set_up.board--;
    expect_success(reader, ttt_start_set_up(game, &set_up));
}

static void read_match_start(struct match_reader *reader, ttt_match *match)
{
    int size[3] = {0}, rules = TTT_RULE_FREESTYLE, opening = TTT_OPENING_NONE, ms[3] = {0};
    char name[LONGEST_NAME + 1];
    if (!read_match_numbers(reader, MATCH_TEXT_VERSION " ", 10, 3, size))
        fail_reading(reader, TTT_E_UNSUPPORTED);
    if (take_match_word(reader, " rules=")) {
        size_t length = match_word_length(reader->at);
        rules = ttt_rules_parse(reader->at, length);
        reader->at += length;
        expect_support(reader, rules);
    }
    expect_support(reader, ttt_game_configure(match->game, size[0], size[1], size[2], rules));
    if (take_match_word(reader, " setup="))
        read_match_set_up(reader, match->game);
    else if (take_match_word(reader, " opening="))
        opening = ttt_opening_parse_rule(read_match_name(reader, name));
    read_match_numbers(reader, " t=", TIME_BASE, 3, ms);
    expect_support(reader,
                   ttt_match_start(match, match->game, opening, ms[0] ? ms[0] : TTT_UNLIMITED,
                                   ms[1], ms[2] ? ms[2] : TTT_UNLIMITED));
}

/* Whether a word comes next that is neither the checksum nor one with a key. */
static bool action_is_next(const struct match_reader *reader)
{
    const char *at = reader->at;
    return !reader->error && at[0] == ' ' && at[1] != '#' &&
           at[1 + match_word_length(at + 1)] != '=';
}

static void read_match_actions(struct match_reader *reader, ttt_match *match)
{
    while (action_is_next(reader)) {
        char name[LONGEST_NAME + 1];
        reader->at++;
        int action = ttt_match_parse_action(match, read_match_name(reader, name));
        if (ttt_clock_is_set(match->clock))
            read_match_numbers(reader, ":", TIME_BASE, 1, &match->used_ms);
        expect_success(reader, ttt_match_act(match, ttt_match_next_seat(match), action));
    }
}

static void read_match_end(struct match_reader *reader, ttt_match *match)
{
    int values[2] = {0};
    if (read_match_numbers(reader, " used=", TIME_BASE, 1, values)) {
        expect_success(reader, values[0]);
        ttt_match_use_time(match, values[0]);
    }
    if (read_match_numbers(reader, " ask=", 10, 2, values))
        expect_success(reader, ttt_match_ask(match, values[1], values[0]));
    else if (read_match_numbers(reader, " end=", 10, 2, values))
        expect_success(reader, ttt_game_end(match->game, values[1], values[0]));
    /* Whoever uses up a turn's time has lost by it. */
    if (match->used_ms >= match->clock.move_ms && match->game->ending != TTT_END_TIMEOUT)
        fail_reading(reader, TTT_E_SYNTAX);
}

static bool has_its_checksum(const char *text, size_t length)
{
    char checksum[CHECKSUM_DIGITS];
    if (length < sizeof " #" + CHECKSUM_DIGITS)
        return false;
    length -= CHECKSUM_DIGITS;
    compute_checksum(text, length, checksum);
    return memcmp(text + length - 2, " #", 2) == 0 &&
           memcmp(text + length, checksum, sizeof checksum) == 0;
}

int ttt_match_read(ttt_match *match, const char *text)
{
    if (!match || !text)
        return TTT_E_ARGUMENT;
    size_t length = ttt_trim(&text);
    if (!has_its_checksum(text, length))
        return TTT_E_SYNTAX;
    ttt_match *read = ttt_match_create();
    if (!read)
        return TTT_E_MEMORY;

    struct match_reader reader = {text, TTT_OK};
    read_match_start(&reader, read);
    read_match_actions(&reader, read);
    read_match_end(&reader, read);
    /* With a right checksum, a word that is left over was written by a later release. */
    if (!take_match_word(&reader, " #") || reader.at != text + length - CHECKSUM_DIGITS)
        fail_reading(&reader, TTT_E_UNSUPPORTED);
    if (!reader.error)
        ttt_match_swap(match, read);
    ttt_match_destroy(read);
    return reader.error;
}
