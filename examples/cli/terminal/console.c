#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "console.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "editor.h"

static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
#define SIGNAL_COUNT (sizeof signals / sizeof *signals)

static struct {
    const struct editor *editor;
    int signal_pipe[2];
    struct sigaction usual_actions[SIGNAL_COUNT];
    bool input_ended;
    int ending_signal; /* 0 until one comes */
} console;

static void note_signal(int number)
{
    int saved = errno;
    char byte = (char)number;

    /* If the pipe is full, the loop will wake anyway. */
    if (write(console.signal_pipe[1], &byte, 1) < 0)
        errno = saved;
}

static void catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};

    for (size_t i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &action, &console.usual_actions[i]);
}

static void release_signals(void)
{
    for (size_t i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &console.usual_actions[i], NULL);
}

static void set_up(void)
{
    if (pipe(console.signal_pipe) != 0)
        die("cannot make a pipe: %s", strerror(errno));
    for (int end = 0; end < 2; end++)
        fcntl(console.signal_pipe[end], F_SETFL, O_NONBLOCK);

    console.editor = &plain_editor;
#ifdef HAVE_LIBEDIT
    if (is_interactive() && terminal_is_capable())
        console.editor = open_libedit();
#endif
}

void console_open(void)
{
    set_up();
    catch_signals();
    signal(SIGPIPE, SIG_IGN);
}

bool console_has_ended(void)
{
    return console.input_ended || console.ending_signal;
}

static void handle_signal(void)
{
    unsigned char number = 0;

    if (read(console.signal_pipe[0], &number, 1) != 1)
        return;
    if (number != SIGTSTP) {
        console.ending_signal = number;
        return;
    }
    fflush(stdout);
    if (console.editor->release)
        console.editor->release();
    raise(SIGSTOP);
}

void console_wait(const struct prompt *prompt, struct pollfd *watches, int count, int timeout_ms)
{
    watches[0] = (struct pollfd){.fd = STDIN_FILENO, .events = POLLIN};
    watches[1] = (struct pollfd){.fd = console.signal_pipe[0], .events = POLLIN};
    console.editor->show(prompt);
    fflush(stdout);

    if (poll(watches, (nfds_t)count, timeout_ms) < 0 && errno != EINTR)
        die("cannot wait for input: %s", strerror(errno));

    console.editor->hide();
    if (watches[1].revents)
        handle_signal();
}

const char *console_next_line(const struct prompt *prompt)
{
    return console.ending_signal ? NULL : console.editor->next_line(prompt, &console.input_ended);
}

/* Signals are held back only until the terminal has its usual modes again. */
static const char *edit_line(struct prompt *prompt, int (*tick)(struct prompt *, void *),
                             void *data)
{
    struct pollfd watches[CONSOLE_WATCHES];
    const char *line = NULL;
    int wait_ms = -1;

    console.input_ended = false; /* a terminal can be asked again after Ctrl-D */
    catch_signals();
    while (!line && !console_has_ended() && (!tick || (wait_ms = tick(prompt, data)) >= 0)) {
        console_wait(prompt, watches, CONSOLE_WATCHES, wait_ms);
        line = console_next_line(prompt);
    }
    if (!line)
        say(prompt->style, "%s", prompt->words.text);
    fflush(stdout);
    console.editor->release();
    release_signals();

    handle_signal(); /* one may have come since the last wait */
    if (console.ending_signal)
        raise(console.ending_signal);
    return line || console_has_ended() ? line : "";
}

bool console_can_redraw(void)
{
    return console.editor && console.editor != &plain_editor;
}

const char *console_ask_in_time(struct prompt *prompt, int (*tick)(struct prompt *, void *),
                                void *data)
{
    if (!console.editor)
        set_up();
    /* libedit crashes on a prompt that is not text in this locale, as a player's name may be. */
    if (console_can_redraw() && locale_has(prompt->words.text))
        return edit_line(prompt, tick, data);

    print_styled(prompt->style, "%s ", prompt->words.text);
    fflush(stdout);
    const char *line = NULL;
    bool has_ended = false;

    for (int wait_ms = 0; !line && !has_ended; line = next_plain_line(NULL, &has_ended)) {
        if (tick && (wait_ms = tick(prompt, data)) < 0)
            break;
        input_comes_within(tick ? wait_ms : -1);
    }
    if (!line || (has_ended && is_interactive()))
        putchar('\n');
    return line || has_ended ? line : "";
}

const char *console_ask(const struct prompt *prompt)
{
    struct prompt unchanging = *prompt;

    return console_ask_in_time(&unchanging, NULL, NULL);
}

bool console_confirm(enum style style, const char *question, bool at_end)
{
    const char *answer = console_ask(&(struct prompt){style, make_phrase("%s [y/N]", question)});

    return answer ? is_yes(answer) : at_end;
}
