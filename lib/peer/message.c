#include "message.h"

#include <string.h>

#include "../match/opening.h"
#include "../rules/names.h"

#define MESSAGE_MAX_DIGITS 9

static const char message_verbs[][sizeof "RESIGNED"] = {
    [TTT_VERB_GREETING] = "TTT",
    [TTT_VERB_OFFER] = "OFFER",
    [TTT_VERB_ACCEPT] = "ACCEPT",
    [TTT_VERB_DECLINE] = "DECLINE",
    [TTT_VERB_MOVE] = "MOVE",
    [TTT_VERB_RESIGN] = "RESIGN",
    [TTT_VERB_RESIGNED] = "RESIGNED",
    [TTT_VERB_BYE] = "BYE",
    [TTT_VERB_ACT] = "ACT",
    [TTT_VERB_TIMEOUT] = "TIMEOUT",
    [TTT_VERB_ASK] = "ASK",
    [TTT_VERB_YES] = "YES",
    [TTT_VERB_NO] = "NO",
    [TTT_VERB_PING] = "PING",
    [TTT_VERB_PONG] = "PONG",
};

static const char message_requests[][sizeof "takeback"] = {
    [TTT_REQUEST_DRAW] = "draw",
    [TTT_REQUEST_TAKEBACK] = "takeback",
};

/* The first three go with DECLINE and the rest with BYE. A lost link has no word. */
static const char message_reasons[][sizeof "unsupported"] = {
    [TTT_REASON_DECLINED] = "no",
    [TTT_REASON_BUSY] = "busy",
    [TTT_REASON_UNSUPPORTED] = "unsupported",
    [TTT_REASON_QUIT] = "quit",
    [TTT_REASON_VERSION] = "version",
    [TTT_REASON_PROTOCOL] = "protocol",
    [TTT_REASON_OUT_OF_TURN] = "protocol",
    [TTT_REASON_ILLEGAL_MOVE] = "protocol",
    [TTT_REASON_LONG_LINE] = "protocol",
};

/* ---- Reading --------------------------------------------------------------------------------- */

/* Cuts off the next field, which is "" if there is none. `*rest` is NULL after the last. */
static const char *next_field(char **rest)
{
    char *field = *rest;
    if (!field)
        return "";
    *rest = strchr(field, ' ');
    if (*rest)
        *(*rest)++ = '\0';
    return field;
}

static bool read_number_field(const char *field, int *number)
{
    int digits = 0;
    for (*number = 0; ttt_is_digit(field[digits]) && digits < MESSAGE_MAX_DIGITS; digits++)
        *number = *number * 10 + (field[digits] - '0');
    return digits > 0 && field[digits] == '\0';
}

static bool read_rules_field(const char *field, int *rules)
{
    *rules = ttt_rules_parse(field, strlen(field));
    return *rules != TTT_E_SYNTAX;
}

static bool read_mark_field(const char *field, int *mark)
{
    *mark = field[0] == 'x' ? TTT_X : TTT_O;
    return strcmp(field, "x") == 0 || strcmp(field, "o") == 0;
}

static bool read_cell_field(const char *field, char *cell)
{
    int row;
    bool is_cell = field[0] >= 'a' && field[0] <= 'z' && field[1] != '0' &&
                   read_number_field(field + 1, &row) && row < 100;
    if (!is_cell && strcmp(field, "pass") != 0)
        return false;
    memcpy(cell, field, strlen(field) + 1);
    return true;
}

static bool read_action_field(const char *field, char *action, size_t size)
{
    size_t length = strspn(field, "abcdefghijklmnopqrstuvwxyz0123456789");
    return length > 0 && !field[length] && (size_t)ttt_text_copy(action, size, field) < size;
}

static bool read_request_field(const char *field, int *kind)
{
    for (*kind = TTT_REQUEST_DRAW; *kind <= TTT_REQUEST_TAKEBACK; ++*kind)
        if (strcmp(field, message_requests[*kind]) == 0)
            return true;
    return false;
}

/* A word that a later release has added counts as the first, the plainest, of its kind. */
static bool read_reason_field(const char *field, int first, int last, int *reason)
{
    *reason = first;
    for (int known = first; known <= last; known++)
        if (strcmp(field, message_reasons[known]) == 0)
            *reason = known;
    return field[0] != '\0';
}

static bool read_fields(struct ttt_message *message, char **rest)
{
    switch (message->verb) {
    case TTT_VERB_GREETING:
        message->greeting.name = (struct ttt_name){""};
        return read_number_field(next_field(rest), &message->greeting.lowest) &&
               read_number_field(next_field(rest), &message->greeting.highest);
    case TTT_VERB_OFFER:
        message->offer.opening = TTT_OPENING_NONE;
        message->offer.clock = TTT_NO_CLOCK;
        return read_number_field(next_field(rest), &message->offer.width) &&
               read_number_field(next_field(rest), &message->offer.height) &&
               read_number_field(next_field(rest), &message->offer.k) &&
               read_rules_field(next_field(rest), &message->offer.rules) &&
               read_mark_field(next_field(rest), &message->offer.mark);
    case TTT_VERB_MOVE:
        message->move.left_ms = TTT_UNLIMITED;
        return read_number_field(next_field(rest), &message->move.number) &&
               read_cell_field(next_field(rest), message->move.name);
    case TTT_VERB_ACT:
        message->move.left_ms = TTT_UNLIMITED;
        return read_number_field(next_field(rest), &message->move.number) &&
               read_action_field(next_field(rest), message->move.name, sizeof message->move.name);
    case TTT_VERB_ASK:
        return read_number_field(next_field(rest), &message->request.count) &&
               read_request_field(next_field(rest), &message->request.kind);
    case TTT_VERB_YES:
    case TTT_VERB_NO:
        return read_number_field(next_field(rest), &message->request.count);
    case TTT_VERB_DECLINE:
        return read_reason_field(next_field(rest), TTT_REASON_DECLINED, TTT_REASON_UNSUPPORTED,
                                 &message->reason);
    case TTT_VERB_BYE:
        return read_reason_field(next_field(rest), TTT_REASON_QUIT, TTT_REASON_PROTOCOL,
                                 &message->reason);
    default:
        return true;
    }
}

/* The value, if the extension starts with `key`, which ends in '='. Otherwise NULL. */
static const char *extension_value(const char *extension, const char *key)
{
    return strncmp(extension, key, strlen(key)) == 0 ? extension + strlen(key) : NULL;
}

static bool read_time_extension(const char *extension, const char *key, int *ms)
{
    const char *value = extension_value(extension, key);
    return !value || read_number_field(value, ms);
}

/* A greeting comes before there is a version, so its name is read under any, and never faulty. */
static bool read_extension(struct ttt_message *message, const char *extension, int version)
{
    if (extension[0] == '=' || !strchr(extension, '='))
        return false;
    const char *name = extension_value(extension, "name=");
    if (message->verb == TTT_VERB_GREETING && name)
        message->greeting.name = ttt_name_decode(name);
    if (version < 2)
        return true;
    if (message->verb == TTT_VERB_MOVE || message->verb == TTT_VERB_ACT)
        return read_time_extension(extension, "left=", &message->move.left_ms);
    if (message->verb != TTT_VERB_OFFER)
        return true;

    const char *opening = extension_value(extension, "opening=");
    if (opening)
        message->offer.opening = ttt_opening_parse_rule(opening);
    return read_time_extension(extension, "game=", &message->offer.clock.game_ms) &&
           read_time_extension(extension, "increment=", &message->offer.clock.increment_ms) &&
           read_time_extension(extension, "move=", &message->offer.clock.move_ms);
}

static bool read_verb_field(const char *field, int version, enum ttt_verb *verb)
{
    enum ttt_verb last = version < 2 ? TTT_VERB_BYE : TTT_VERB_PONG;
    for (*verb = TTT_VERB_GREETING; *verb <= last; ++*verb)
        if (strcmp(field, message_verbs[*verb]) == 0)
            return true;
    return false;
}

bool ttt_message_read(struct ttt_message *message, char *line, int version)
{
    char *rest = line;
    if (!read_verb_field(next_field(&rest), version, &message->verb) ||
        !read_fields(message, &rest))
        return false;
    while (rest)
        if (!read_extension(message, next_field(&rest), version))
            return false;
    return true;
}

/* ---- Writing --------------------------------------------------------------------------------- */

static void write_word_field(struct ttt_text *text, const char *word)
{
    ttt_text_char(text, ' ');
    ttt_text_string(text, word);
}

static void write_number_field(struct ttt_text *text, int number)
{
    ttt_text_char(text, ' ');
    ttt_text_int(text, number);
}

static void write_time_extension(struct ttt_text *text, const char *key, int ms, int usual)
{
    if (ms != usual) {
        write_word_field(text, key);
        ttt_text_int(text, ms);
    }
}

static void write_offer_extensions(struct ttt_text *text, int opening, struct ttt_clock clock)
{
    if (opening != TTT_OPENING_NONE) {
        write_word_field(text, "opening=");
        ttt_text_string(text, ttt_opening_rules[opening].name);
    }
    write_time_extension(text, "game=", clock.game_ms, TTT_UNLIMITED);
    write_time_extension(text, "increment=", clock.increment_ms, 0);
    write_time_extension(text, "move=", clock.move_ms, TTT_UNLIMITED);
}

static void write_fields(struct ttt_text *text, const struct ttt_message *message)
{
    switch (message->verb) {
    case TTT_VERB_GREETING:
        write_number_field(text, message->greeting.lowest);
        write_number_field(text, message->greeting.highest);
        if (*message->greeting.name.text)
            write_word_field(text, "name=");
        ttt_name_encode(text, &message->greeting.name);
        break;
    case TTT_VERB_OFFER:
        write_number_field(text, message->offer.width);
        write_number_field(text, message->offer.height);
        write_number_field(text, message->offer.k);
        ttt_text_char(text, ' ');
        ttt_rules_write(text, message->offer.rules);
        write_word_field(text, message->offer.mark == TTT_X ? "x" : "o");
        write_offer_extensions(text, message->offer.opening, message->offer.clock);
        break;
    case TTT_VERB_MOVE:
    case TTT_VERB_ACT:
        write_number_field(text, message->move.number);
        write_word_field(text, message->move.name);
        write_time_extension(text, "left=", message->move.left_ms, TTT_UNLIMITED);
        break;
    case TTT_VERB_ASK:
        write_number_field(text, message->request.count);
        write_word_field(text, message_requests[message->request.kind]);
        break;
    case TTT_VERB_YES:
    case TTT_VERB_NO:
        write_number_field(text, message->request.count);
        break;
    case TTT_VERB_DECLINE:
    case TTT_VERB_BYE:
        write_word_field(text, message_reasons[message->reason]);
        break;
    default:
        break;
    }
}

size_t ttt_message_write(const struct ttt_message *message, char *line)
{
    struct ttt_text text = ttt_text_begin(line, TTT_MESSAGE_MAX);
    ttt_text_string(&text, message_verbs[message->verb]);
    write_fields(&text, message);
    ttt_text_char(&text, '\n');
    return text.length;
}
