/* Reads lines that end in LF, CR LF or CR, with no editing but the terminal's own. */
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "editor.h"

static struct {
    char text[LINE_SIZE];
    size_t length; /* LINE_SIZE once the line is too long */
    bool after_return;
    int shown_width;
} plain;

static void show(const struct prompt *prompt)
{
    if (is_interactive())
        print_styled(prompt->style, "%s ", prompt->words.text);
    plain.shown_width = text_width(prompt->words.text) + 1;
}

static void hide(void)
{
    if (is_interactive())
        printf("\r%*s\r", plain.shown_width, "");
}

/* Where no terminal has shown the line, it is echoed, so that the output reads as a dialogue. */
static const char *finish_line(const struct prompt *unprinted)
{
    plain.text[plain.length % LINE_SIZE] = '\0';
    const char *line = trim(plain.text);

    if (!is_interactive() && unprinted)
        print_styled(unprinted->style, "%s ", unprinted->words.text);
    if (!is_interactive())
        say(STYLE_PLAIN, "%s", line);
    if (plain.length == LINE_SIZE)
        say(STYLE_WARNING, "That line is too long.");
    plain.length = 0;
    return line;
}

const char *next_plain_line(const struct prompt *unprinted, bool *input_ended)
{
    /* A line's worth at most, so that endless input cannot hold up the events. */
    for (int i = 0; i < LINE_SIZE && !*input_ended && input_comes_within(0); i++) {
        char byte = '\0';
        ssize_t length = read(STDIN_FILENO, &byte, 1);
        bool completes_crlf = byte == '\n' && plain.after_return;

        *input_ended = length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN);
        plain.after_return = byte == '\r';
        if (length != 1 || completes_crlf)
            continue;
        if (byte == '\n' || byte == '\r')
            return finish_line(unprinted);
        if (plain.length < LINE_SIZE)
            plain.text[plain.length++] = (char)(byte ? byte : '?');
    }
    /* A script's last line may lack its end. */
    return *input_ended && plain.length > 0 ? finish_line(unprinted) : NULL;
}

const struct editor plain_editor = {show, hide, NULL, next_plain_line};
