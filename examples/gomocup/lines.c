#include "lines.h"
#include "system.h"
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Stands for a byte that is not text, and for the lost end of a long line. No command holds it. */
#define UNREADABLE '?'

static void end_line(struct reader *reader)
{
    reader->line[reader->length] = '\0';
    reader->complete = reader->length > 0;
}

static void add_byte(struct reader *reader, unsigned char byte)
{
    bool in_byte_order_mark = byte == 0xef || byte == 0xbb || byte == 0xbf;
    bool after_space = reader->length == 0 || reader->line[reader->length - 1] == ' ';

    if (byte == '\n' || byte == '\r')
        end_line(reader);
    else if ((isspace(byte) && after_space) || (in_byte_order_mark && reader->length == 0))
        return;
    else if (reader->length == sizeof reader->line - 1)
        reader->line[reader->length - 1] = UNREADABLE;
    else if (isspace(byte))
        reader->line[reader->length++] = ' ';
    else
        reader->line[reader->length++] = (char)(isprint(byte) ? tolower(byte) : UNREADABLE);
}

static const char *assemble_line(struct reader *reader, bool wait)
{
    while (!reader->complete) {
        if (reader->next < reader->count) {
            add_byte(reader, (unsigned char)reader->bytes[reader->next++]);
            continue;
        }
        if (reader->ended || (!wait && !stdin_is_ready()))
            return NULL;
        reader->next = 0;
        reader->count = stdin_read(reader->bytes, sizeof reader->bytes);
        reader->ended = reader->count == 0;
        if (reader->ended)
            end_line(reader);
    }
    return reader->line;
}

const char *reader_take(struct reader *reader)
{
    const char *line = assemble_line(reader, true);
    reader->complete = false;
    reader->length = 0;
    return line;
}

const char *reader_peek(struct reader *reader)
{
    return assemble_line(reader, false);
}

static const char *after_spaces(const char *text)
{
    return text + strspn(text, " ");
}

const char *after_word(const char *text, const char *word)
{
    size_t length = strcspn(text, " ");
    if (length != strlen(word) || strncmp(text, word, length) != 0)
        return NULL;
    return after_spaces(text + length);
}

int read_numbers(const char *text, int64_t *numbers, int most)
{
    int count = 0;
    while (*text && count < most) {
        if (count > 0 && *text == ',')
            text++;
        char *end;
        numbers[count++] = strtoll(text, &end, 10);
        if (end == text || !strchr(", ", *end))
            return -1;
        text = after_spaces(end);
    }
    return *text ? -1 : count;
}

void reply(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}
