#include "input.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define BLANKS " \t\r\n\v\f"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

bool is_interactive(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool input_comes_within(int timeout_ms)
{
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, timeout_ms) > 0;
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
