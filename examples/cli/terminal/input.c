#include "input.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "terminal.h"

#define BLANKS " \t\r\n\v\f"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

bool add_typed_byte(struct typing *typing, char byte)
{
    bool completes_crlf = byte == '\n' && typing->after_return;

    typing->after_return = byte == '\r';
    if (byte == '\n' || byte == '\r')
        return !completes_crlf;
    if (typing->length == LINE_SIZE - 1)
        typing->too_long = true;
    else
        typing->text[typing->length++] = (char)(byte ? byte : '?');
    return false;
}

bool is_interactive(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

const char *finish_typing(struct typing *typing)
{
    typing->text[typing->too_long ? 0 : typing->length] = '\0';
    const char *line = trim(typing->text);

    if (!is_interactive())
        say(STYLE_PLAIN, "%s", line);
    if (typing->too_long)
        say(STYLE_WARNING, "That line is too long.");
    typing->length = 0;
    typing->too_long = false;
    return line;
}

const char *read_line(void)
{
    static struct typing typing;

    fflush(stdout);
    /* Unbuffered, so that poll can tell whether another line has come. */
    for (char byte; read(STDIN_FILENO, &byte, 1) == 1;)
        if (add_typed_byte(&typing, byte))
            return finish_typing(&typing);

    if (typing.length == 0 || is_interactive())
        putchar('\n');
    return typing.length > 0 ? finish_typing(&typing) : NULL;
}

char *trim(char *text)
{
    size_t length = strlen(text);

    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    return text + strspn(text, BLANKS);
}

const char *after_word(const char *line, const char *word)
{
    size_t length = strcspn(line, BLANKS);

    if (length != strlen(word) || strncasecmp(line, word, length) != 0)
        return NULL;
    return line + length + strspn(line + length, BLANKS);
}

bool is_word(const char *line, const char *word)
{
    return word && strcasecmp(line, word) == 0;
}

bool is_yes(const char *line)
{
    return is_word(line, "y") || is_word(line, "yes");
}

void expand_path(const char *typed, char path[LINE_SIZE])
{
    const char *home = getenv("HOME");
    size_t length = strlen(typed);

    if (length >= 2 && strchr("\"'", typed[0]) && typed[length - 1] == typed[0]) {
        typed++;
        length -= 2;
    }
    if (home && strncmp(typed, "~/", 2) == 0)
        snprintf(path, LINE_SIZE, "%s%.*s", home, (int)length - 1, typed + 1);
    else
        snprintf(path, LINE_SIZE, "%.*s", (int)length, typed);
}
