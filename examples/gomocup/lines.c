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
    if (reader->length == 0)
        return;
    reader->arriving[reader->length++] = '\0';
    memcpy(reader->queue + reader->queued, reader->arriving, reader->length);
    reader->queued += reader->length;
    reader->length = 0;
}

static void add_byte(struct reader *reader, unsigned char byte)
{
    bool in_byte_order_mark = byte == 0xef || byte == 0xbb || byte == 0xbf;
    bool after_space = reader->length == 0 || reader->arriving[reader->length - 1] == ' ';

    if (byte == '\n' || byte == '\r')
        end_line(reader);
    else if ((isspace(byte) && after_space) || (in_byte_order_mark && reader->length == 0))
        return;
    else if (reader->length == LINE_BYTES - 1)
        reader->arriving[reader->length - 1] = UNREADABLE;
    else if (isspace(byte))
        reader->arriving[reader->length++] = ' ';
    else
        reader->arriving[reader->length++] = (char)(isprint(byte) ? tolower(byte) : UNREADABLE);
}

bool reader_is_full(const struct reader *reader)
{
    return reader->queued + LINE_BYTES > sizeof reader->queue;
}

/* The line at `offset` in the queue, reading on until there is one. */
static const char *line_at(struct reader *reader, size_t offset, bool wait)
{
    while (reader->queued == offset) {
        if (reader_is_full(reader))
            return NULL;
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
    return reader->queue + offset;
}

const char *reader_take(struct reader *reader)
{
    if (!line_at(reader, 0, true))
        return NULL;
    size_t size = strlen(reader->queue) + 1;
    memcpy(reader->taken, reader->queue, size);
    reader->queued -= size;
    memmove(reader->queue, reader->queue + size, reader->queued);
    return reader->taken;
}

const char *reader_peek(struct reader *reader, const char *line)
{
    return line_at(reader, line ? (size_t)(line - reader->queue) + strlen(line) + 1 : 0, false);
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
