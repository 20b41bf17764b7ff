#include "console.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define ESCAPE '\033'

static struct {
    bool terminal;
    struct termios usual;
    int signal_pipe[2];
    bool ended;

    char bytes[LINE_SIZE]; /* read, and not yet looked at */
    size_t next, count;
    bool after_return;

    char line[LINE_SIZE];
    size_t length;
    bool too_long;
    enum {
        IN_TEXT,
        AFTER_ESCAPE,
        IN_SEQUENCE
    } key; /* arrows and the like send several bytes */

    int shown_width;
} console;

static void note_signal(int number)
{
    int saved = errno;
    char byte = (char)number;

    /* If the pipe is full, the loop will wake anyway. */
    if (write(console.signal_pipe[1], &byte, 1) < 0)
        errno = saved;
}

static void take_terminal(void)
{
    struct termios keys = console.usual;

    keys.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    keys.c_cc[VMIN] = 1;
    keys.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &keys);
}

static void restore_terminal(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &console.usual);
}

void console_open(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};

    if (pipe(console.signal_pipe) != 0)
        die("cannot make a pipe: %s", strerror(errno));
    fcntl(console.signal_pipe[1], F_SETFL, O_NONBLOCK);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);
    signal(SIGPIPE, SIG_IGN);

    console.terminal = isatty(STDOUT_FILENO) && tcgetattr(STDIN_FILENO, &console.usual) == 0;
    if (console.terminal) {
        atexit(restore_terminal);
        take_terminal();
    }
}

bool console_is_terminal(void)
{
    return console.terminal;
}

bool console_has_ended(void)
{
    return console.ended;
}

static bool starts_character(char byte)
{
    return (byte & 0xC0) != 0x80;
}

/* Only the end of a long line shows, since a row that wrapped could not be wiped. */
static void show_line(const struct prompt *prompt)
{
    struct winsize window = {0};
    int prompt_width = text_width(prompt->words.text);

    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    int room = (window.ws_col > 0 ? window.ws_col : 80) - 1 - prompt_width;
    const char *tail = console.line;

    console.line[console.length] = '\0';
    while (*tail && (!starts_character(*tail) || strlen(tail) >= sizeof(struct phrase) ||
                     text_width(tail) > room))
        tail++;
    print_styled(prompt->style, "%s", prompt->words.text);
    print_styled(STYLE_PLAIN, "%s", tail);
    console.shown_width = prompt_width + text_width(tail);
}

static void obey_signal(void)
{
    char number = 0;

    if (read(console.signal_pipe[0], &number, 1) != 1)
        return;
    if (number == SIGTSTP) {
        fflush(stdout);
        if (console.terminal)
            restore_terminal();
        raise(SIGSTOP);
    } else if (number != SIGCONT) {
        console.ended = true;
    } else if (console.terminal) {
        take_terminal();
    }
}

static void read_input(void)
{
    ssize_t length = read(STDIN_FILENO, console.bytes, sizeof console.bytes);

    if (length < 0 && (errno == EINTR || errno == EAGAIN))
        return;
    console.next = 0;
    console.count = length > 0 ? (size_t)length : 0;
    console.ended |= length <= 0;

    /* A script's last line may lack its end. */
    if (length <= 0 && console.length > 0 && !console.terminal)
        console.bytes[console.count++] = '\n';
}

void console_wait(const struct prompt *prompt, struct pollfd *watches, int count, int timeout_ms)
{
    watches[0] = (struct pollfd){.fd = STDIN_FILENO, .events = POLLIN};
    watches[1] = (struct pollfd){.fd = console.signal_pipe[0], .events = POLLIN};
    if (console.terminal)
        show_line(prompt);
    fflush(stdout);

    if (poll(watches, (nfds_t)count, timeout_ms) < 0 && errno != EINTR)
        die("cannot wait for input: %s", strerror(errno));

    if (console.terminal)
        printf("\r%*s\r", console.shown_width, "");
    if (watches[0].revents)
        read_input();
    if (watches[1].revents)
        obey_signal();
}

static void erase_character(void)
{
    while (console.length > 0 && !starts_character(console.line[--console.length]))
        continue;
}

static void erase_word(void)
{
    while (console.length > 0 && console.line[console.length - 1] == ' ')
        console.length--;
    while (console.length > 0 && console.line[console.length - 1] != ' ')
        console.length--;
}

/* Whether `byte` belongs to an escape sequence, which is dropped. */
static bool is_in_sequence(unsigned char byte)
{
    bool inside = byte >= ' ' && (console.key == IN_SEQUENCE ||
                                  (console.key == AFTER_ESCAPE && (byte == '[' || byte == 'O')));

    if (inside && (console.key == AFTER_ESCAPE || byte < '@'))
        console.key = IN_SEQUENCE;
    else
        console.key = byte == ESCAPE ? AFTER_ESCAPE : IN_TEXT;
    return inside;
}

/* Carries out a key that edits. False for one that is text. */
static bool edit(unsigned char byte)
{
    const cc_t *keys = console.usual.c_cc;

    if (is_in_sequence(byte) || byte == '\0')
        return true;
    if (byte == keys[VERASE] || byte == '\b' || byte == 0x7F)
        erase_character();
    else if (byte == keys[VWERASE])
        erase_word();
    else if (byte == keys[VKILL])
        console.length = 0;
    else if (byte == keys[VEOF])
        console.ended |= console.length == 0;
    else
        return byte < ' ' && byte != '\t';
    console.too_long &= console.length > 0;
    return true;
}

static const char *finish_line(const struct prompt *prompt)
{
    console.line[console.too_long ? 0 : console.length] = '\0';
    const char *line = trim(console.line);

    print_styled(prompt->style, "%s", prompt->words.text);
    say(STYLE_PLAIN, "%s", line);
    if (console.too_long)
        say(STYLE_WARNING, "That line is too long.");
    console.length = 0;
    console.too_long = false;
    console.key = IN_TEXT;
    return line;
}

const char *console_next_line(const struct prompt *prompt)
{
    while (console.next < console.count) {
        char byte = console.bytes[console.next++];
        bool completes_crlf = byte == '\n' && console.after_return;

        console.after_return = byte == '\r';
        if (completes_crlf)
            continue;
        if (byte == '\n' || byte == '\r')
            return finish_line(prompt);
        if (console.terminal && edit((unsigned char)byte))
            continue;
        if (console.length == LINE_SIZE - 1)
            console.too_long = true;
        else
            console.line[console.length++] = (char)(byte ? byte : '?');
    }
    return NULL;
}
