#include "message.h"

#include <string.h>
#include <ttt.h>

#include "../rules/names.h"

#define MESSAGE_MAX_DIGITS 9 /* so that every number fits an int */

static const char message_verbs[][sizeof "RESIGNED"] = {
    [TTT_VERB_GREETING] = "TTT",      [TTT_VERB_OFFER] = "OFFER", [TTT_VERB_ACCEPT] = "ACCEPT",
    [TTT_VERB_DECLINE] = "DECLINE",   [TTT_VERB_MOVE] = "MOVE",   [TTT_VERB_RESIGN] = "RESIGN",
    [TTT_VERB_RESIGNED] = "RESIGNED", [TTT_VERB_BYE] = "BYE",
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
        return read_number_field(next_field(rest), &message->versions.lowest) &&
               read_number_field(next_field(rest), &message->versions.highest);
    case TTT_VERB_OFFER:
        return read_number_field(next_field(rest), &message->offer.width) &&
               read_number_field(next_field(rest), &message->offer.height) &&
               read_number_field(next_field(rest), &message->offer.k) &&
               read_rules_field(next_field(rest), &message->offer.rules) &&
               read_mark_field(next_field(rest), &message->offer.mark);
    case TTT_VERB_MOVE:
        return read_number_field(next_field(rest), &message->move.ply) &&
               read_cell_field(next_field(rest), message->move.cell);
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

static bool read_verb_field(const char *field, enum ttt_verb *verb)
{
    for (*verb = TTT_VERB_GREETING; *verb <= TTT_VERB_BYE; ++*verb)
        if (strcmp(field, message_verbs[*verb]) == 0)
            return true;
    return false;
}

bool ttt_message_read(struct ttt_message *message, char *line)
{
    char *rest = line;
    if (!read_verb_field(next_field(&rest), &message->verb) || !read_fields(message, &rest))
        return false;
    while (rest) {
        const char *extension = next_field(&rest);
        if (extension[0] == '=' || !strchr(extension, '='))
            return false;
    }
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

static void write_fields(struct ttt_text *text, const struct ttt_message *message)
{
    switch (message->verb) {
    case TTT_VERB_GREETING:
        write_number_field(text, message->versions.lowest);
        write_number_field(text, message->versions.highest);
        break;
    case TTT_VERB_OFFER:
        write_number_field(text, message->offer.width);
        write_number_field(text, message->offer.height);
        write_number_field(text, message->offer.k);
        ttt_text_char(text, ' ');
        ttt_rules_write(text, message->offer.rules);
        write_word_field(text, message->offer.mark == TTT_X ? "x" : "o");
        break;
    case TTT_VERB_MOVE:
        write_number_field(text, message->move.ply);
        write_word_field(text, message->move.cell);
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
