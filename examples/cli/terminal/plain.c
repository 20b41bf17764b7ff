/* Lines as the system delivers them. A terminal keeps a half-typed one to itself. */
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "editor.h"

static struct {
    struct typing typing;
    int shown_width;
} plain;

static void print_prompt(const struct prompt *prompt)
{
    print_styled(prompt->style, "%s ", prompt->words.text);
    plain.shown_width = text_width(prompt->words.text) + 1;
}

static void show(const struct prompt *prompt)
{
    if (is_interactive())
        print_prompt(prompt);
}

static void hide(void)
{
    if (is_interactive())
        printf("\r%*s\r", plain.shown_width, "");
}

static const char *finish_line(const struct prompt *prompt)
{
    if (!is_interactive())
        print_prompt(prompt);
    return finish_typing(&plain.typing);
}

static const char *next_line(const struct prompt *prompt, bool *input_ended)
{
    /* A line's worth at most, so that endless input cannot hold up the events. */
    for (int i = 0; i < LINE_SIZE && !*input_ended && input_comes_within(0); i++) {
        char byte;
        ssize_t length = read(STDIN_FILENO, &byte, 1);

        if (length == 1 && add_typed_byte(&plain.typing, byte))
            return finish_line(prompt);
        *input_ended = length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN);
    }
    /* A script's last line may lack its end. */
    return *input_ended && plain.typing.length > 0 ? finish_line(prompt) : NULL;
}

const struct editor plain_editor = {show, hide, NULL, next_line};
