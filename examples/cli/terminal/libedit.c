/* Line editing that events can interrupt: libedit is given a key at a time. */
#include "editor.h"

#include <histedit.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>

#define HISTORY_LINES 100
#define CTRL_D '\004'

/* In a prompt, this stands on both sides of what takes no room. */
#define UNSEEN '\001'

/* An arrow sends several bytes. After this long an Escape stood alone, and the game goes on. */
#define SEQUENCE_MS 100

static struct {
    EditLine *edit;
    History *history;
    char prompt[2 * sizeof(struct phrase)];
    int prompt_width;
    bool in_line;
    bool hung_up;
    char line[LINE_SIZE];
} editor;

/* libedit's own reader would wait for the rest of a key for ever. */
static int read_character(EditLine *edit, wchar_t *character)
{
    mbstate_t state = {0};
    size_t result = (size_t)-2; /* incomplete */

    (void)edit;
    while (result == (size_t)-2 && input_comes_within(SEQUENCE_MS)) {
        char byte;

        editor.hung_up = read(STDIN_FILENO, &byte, 1) != 1;
        if (editor.hung_up)
            return 0;
        result = mbrtowc(character, &byte, 1, &state);
    }
    return result <= 1;
}

static char *current_prompt(EditLine *edit)
{
    (void)edit;
    return editor.prompt;
}

static void show(const struct prompt *prompt)
{
    /* The space comes last because libedit drops an escape that ends the prompt. */
    snprintf(editor.prompt, sizeof editor.prompt, "%c%s%c%s%c%s%c ", UNSEEN,
             style_escape(prompt->style), UNSEEN, prompt->words.text, UNSEEN,
             style_escape(STYLE_PLAIN), UNSEEN);
    editor.prompt_width = text_width(prompt->words.text) + 1;

    el_set(editor.edit, EL_PREP_TERM, 1);
    el_resize(editor.edit);
    if (editor.in_line)
        el_set(editor.edit, EL_REFRESH);
    else
        el_set(editor.edit, EL_UNBUFFERED, 1); /* starts a line */
    editor.in_line = true;
}

static void hide(void)
{
    const LineInfoW *line = el_wline(editor.edit);
    int column =
        editor.prompt_width + wcswidth(line->buffer, (size_t)(line->cursor - line->buffer));

    for (int row = column / terminal_columns(STDOUT_FILENO); row > 0; row--)
        fputs("\033[A", stdout);
    fputs("\r\033[J", stdout);
}

static void release(void)
{
    el_set(editor.edit, EL_PREP_TERM, 0);
}

static const char *finish_line(const char *text, int length)
{
    HistEvent event;

    snprintf(editor.line, sizeof editor.line, "%.*s", length < LINE_SIZE ? length : 0, text);
    if (length >= LINE_SIZE)
        say(STYLE_WARNING, "That line is too long.");
    el_set(editor.edit, EL_UNBUFFERED, 0);
    el_set(editor.edit, EL_PREP_TERM, 1); /* or keys typed ahead would be echoed twice */
    editor.in_line = false;

    const char *line = trim(editor.line);
    if (*line)
        history(editor.history, &event, H_ENTER, line);
    return line;
}

static const char *next_line(const struct prompt *prompt, bool *input_ended)
{
    if (!input_comes_within(0))
        return NULL;
    show(prompt);
    while (!*input_ended && input_comes_within(0)) {
        int length;
        const char *text = el_gets(editor.edit, &length);
        int last = text && length > 0 ? text[length - 1] : '\0';

        if (last == '\n')
            return finish_line(text, length);
        *input_ended = editor.hung_up || last == CTRL_D;
    }
    hide();
    return NULL;
}

static void close_editor(void)
{
    release();
    el_end(editor.edit);
    history_end(editor.history);
}

const struct editor *open_libedit(void)
{
    static const struct editor operations = {show, hide, release, next_line};
    /* These wait for more keys, and would take a pause for the end of the input. */
    static const char *const unbound[] = {"^R", "^S", "^V", "\\ex", "\\eX"};
    HistEvent event;

    editor.edit = need(el_init("ttt", stdin, stdout, stderr));
    editor.history = need(history_init());
    atexit(close_editor);
    history(editor.history, &event, H_SETSIZE, HISTORY_LINES);
    el_set(editor.edit, EL_HIST, history, editor.history);
    el_set(editor.edit, EL_GETCFN, read_character);
    el_set(editor.edit, EL_PROMPT_ESC, current_prompt, UNSEEN);
    el_set(editor.edit, EL_EDITOR, "emacs");
    el_set(editor.edit, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    for (size_t i = 0; i < sizeof unbound / sizeof *unbound; i++)
        el_set(editor.edit, EL_BIND, unbound[i], "ed-unassigned", NULL);
    return &operations;
}
