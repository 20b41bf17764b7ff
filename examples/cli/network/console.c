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

static struct {
    const struct editor *editor;
    int signal_pipe[2];
    bool input_ended, told_to_end;
} console;

static void note_signal(int number)
{
    int saved = errno;
    char byte = (char)number;

    /* If the pipe is full, the loop will wake anyway. */
    if (write(console.signal_pipe[1], &byte, 1) < 0)
        errno = saved;
}

void console_open(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};

    if (pipe(console.signal_pipe) != 0)
        die("cannot make a pipe: %s", strerror(errno));
    fcntl(console.signal_pipe[1], F_SETFL, O_NONBLOCK);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);
    signal(SIGPIPE, SIG_IGN);

    console.editor = &plain_editor;
#ifdef HAVE_LIBEDIT
    if (is_interactive() && terminal_is_capable())
        console.editor = open_libedit();
#endif
}

bool console_has_ended(void)
{
    return console.input_ended || console.told_to_end;
}

bool input_comes_within(int timeout_ms)
{
    struct pollfd watch = {.fd = STDIN_FILENO, .events = POLLIN};

    return poll(&watch, 1, timeout_ms) > 0;
}

static void obey_signal(void)
{
    char number = 0;

    if (read(console.signal_pipe[0], &number, 1) != 1)
        return;
    if (number != SIGTSTP) {
        console.told_to_end = true;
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
        obey_signal();
}

const char *console_next_line(const struct prompt *prompt)
{
    return console.told_to_end ? NULL : console.editor->next_line(prompt, &console.input_ended);
}
