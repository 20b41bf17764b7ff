/* The real ttt on a pseudo-terminal. A wait that is never satisfied ends in Check's time-out. */
#define _GNU_SOURCE 1

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "../support/support.h"

#define CTRL_C "\003"
#define CTRL_D "\004"
#define UP "\033[A"
#define LEFT "\033[D"
#define RED_X "\033[1;31m"
#define ERASE_LINE "\r\033[K"
#define COLUMNS 50

static int terminal;
static struct termios last_modes; /* as the program left them */
static pid_t child;
static char screen[1 << 20]; /* all that has been printed */
static size_t length;
static size_t seen; /* how far `expect` has come */

static _Noreturn void become(const char *command, const char *device)
{
    struct winsize window = {.ws_row = 24, .ws_col = COLUMNS};

    setsid();
    int fd = open(device, O_RDWR);
    ioctl(fd, TIOCSCTTY, 0);
    ioctl(fd, TIOCSWINSZ, &window);
    for (int stream = 0; stream < 3; stream++)
        dup2(fd, stream);
    close(terminal);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

/* Runs ttt with shell words: `environment` before it, and `arguments` after. */
static void start(const char *environment, const char *arguments)
{
    char command[512];

    ck_assert_msg(getenv("TTT_BUILD_DIR"), "TTT_BUILD_DIR is not set");
    snprintf(command, sizeof command,
             "export TERM=xterm LC_ALL=C NO_COLOR= %s; exec \"$TTT_BUILD_DIR/examples/cli/ttt\" %s",
             environment, arguments);
    terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0)
        test_skip("there are no pseudo-terminals");
    ck_assert(grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    length = seen = 0;
    screen[0] = '\0';
    child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0)
        become(command, ptsname(terminal));
}

static bool read_more(void)
{
    ssize_t count = read(terminal, screen + length, sizeof screen - 1 - length);

    if (count <= 0)
        return false;
    length += (size_t)count;
    screen[length] = '\0';
    return true;
}

static void expect(const char *text)
{
    const char *found;

    while (!(found = strstr(screen + seen, text)))
        ck_assert_msg(read_more(), "'%s' never came after: %.2000s", text, screen + seen);
    seen = (size_t)(found - screen) + strlen(text);
}

static void type(const char *keys)
{
    ck_assert_int_eq(write(terminal, keys, strlen(keys)), strlen(keys));
}

/* The exit status, or minus the signal that ended the program. */
static int finish(void)
{
    int status;

    while (read_more())
        continue;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(tcgetattr(terminal, &last_modes), 0);
    close(terminal);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

START_TEST(a_terminal_gets_colour_and_ctrl_d_leaves)
{
    start("", "");
    expect("You (X)>");
    type("5\n");
    expect(RED_X " X ");
    expect("You (X)>");
    type(CTRL_D);
    ck_assert_int_eq(finish(), 0);
}
END_TEST

START_TEST(colour_can_be_refused)
{
    start(_i ? "NO_COLOR=1" : "TERM=dumb", "");
    type("5\nquit\n");
    expect("| X |");
    ck_assert_int_eq(finish(), 0);
    ck_assert_ptr_null(strstr(screen, _i ? RED_X : "\033"));
    ck_assert_ptr_null(strstr(screen, "\033[m"));
}
END_TEST

START_TEST(lines_can_be_edited_and_recalled)
{
#ifndef HAVE_LIBEDIT
    test_skip("ttt was built without libedit");
#endif
    start("NO_COLOR=1", "--x Ann --o Bob");
    expect("Ann (X)> ");
    type("2" LEFT "b\n");
    expect("|(X)|");
    expect("Bob (O)> ");
    type(UP "\n");
    expect("b2 is already taken");
    type("quit\n");
    ck_assert_int_eq(finish(), 0);
}
END_TEST

START_TEST(a_signal_at_the_prompt_leaves_the_terminal_usable)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};

    start("NO_COLOR=1", "");
    expect("You (X)> ");
    kill(child, signals[_i]);
    ck_assert_int_eq(finish(), -signals[_i]);
    ck_assert((last_modes.c_lflag & ECHO) && (last_modes.c_lflag & ICANON));
}
END_TEST

START_TEST(a_name_from_outside_the_locale_can_prompt)
{
    start("NO_COLOR=1", "--x Åse --o Bob");
    type("5\n1\n");
    expect("Åse (X)> ");
    expect("Bob (O)> ");
    expect("Åse (X)> ");
    type("quit\n");
    ck_assert_int_eq(finish(), 0);
}
END_TEST

START_TEST(a_unicode_locale_gets_lines)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        test_skip("there is no C.UTF-8 locale");
    start("NO_COLOR=1 LC_ALL=C.UTF-8", "show --moves b2");
    expect("│   │(X)│   │");
    ck_assert_int_eq(finish(), 0);
}
END_TEST

START_TEST(ctrl_c_makes_a_search_answer)
{
    static const char *const cases[][2] = {
        {"analyze --game gomoku --moves 'h8 i9' --time unlimited", "  1  "},
        {"analyze --game gomoku --moves 'h8 i9' --time unlimited --json", "\"interrupted\":true}"},
        {"solve --size 12 --time unlimited", "no proof was found before the interruption"},
    };

    start("NO_COLOR=1", cases[_i][0]);
    expect("\rSearching... ");
    expect("\rSearching... ");
    type(CTRL_C);
    expect(ERASE_LINE);
    expect(cases[_i][1]);
    ck_assert_int_eq(finish(), 0);

    /* The progress line never wraps. */
    for (const char *line = screen; (line = strstr(line, "\rSearching")); line++)
        ck_assert_uint_lt(strcspn(line + 1, "\033"), COLUMNS);
}
END_TEST

START_TEST(ctrl_c_hurries_the_opponent_and_then_leaves)
{
    start("NO_COLOR=1", "--game gomoku --moves 'h8 i9 j8' --o computer --x Ann --time unlimited");
    expect("\rThinking... ");
    type(CTRL_C);
    expect("Computer plays ");
    expect("Ann (X)> ");
    type(CTRL_C);
    ck_assert_int_eq(finish(), -SIGINT);
}
END_TEST

START_TEST(ctrl_c_stops_two_computers)
{
    start("", "--game gomoku --moves 'h8 i9' --players 0 --time unlimited");
    expect("\rThinking... ");
    type(CTRL_C);
    ck_assert_int_eq(finish(), -SIGINT);
}
END_TEST

START_TEST(review_has_a_progress_bar_and_can_be_interrupted)
{
    start("NO_COLOR=1", "review --moves 'b2 b1 a1'");
    expect("  2. O b1");
    ck_assert_int_eq(finish(), 0);

    start("", "review --moves 'h8 i9' --time unlimited");
    expect("\rReviewing ---");
    type(CTRL_C);
    expect("Interrupted: ");
    ck_assert_int_eq(finish(), 0);
}
END_TEST

START_TEST(a_conversion_cannot_command_the_terminal)
{
    char path[] = "/tmp/ttt-test-XXXXXX";
    static const char game[] = "(;SZ[15]C[a\033[2Jb];B[hh])";
    char command[64];

    int fd = mkstemp(path);
    ck_assert_int_eq(write(fd, game, sizeof game - 1), sizeof game - 1);
    close(fd);
    snprintf(command, sizeof command, "convert %s", path);
    start("", command);
    expect("C[a?[2Jb]");
    ck_assert_int_eq(finish(), 0);
    unlink(path);
}
END_TEST

START_TEST(save_asks_before_it_replaces_another_file)
{
    char path[] = "/tmp/ttt-test-XXXXXX";
    char command[64];
    size_t size;

    int fd = mkstemp(path);
    ck_assert(write(fd, "old", 3) == 3 && close(fd) == 0);
    snprintf(command, sizeof command, "save %s\n", path);
    start("", "");
    type(command);
    expect("Replace it?");
    type("\n");
    expect("Not saved.");
    free(test_read_file(path, &size));
    ck_assert_uint_eq(size, 3);

    type(command);
    type("y\n");
    expect("Saved to");
    type(command); /* its own file now */
    type("quit\n");
    expect("Saved to");
    ck_assert_int_eq(finish(), 0);
    free(test_read_file(path, &size));
    ck_assert_uint_gt(size, 3);
    unlink(path);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("ttt on a terminal");
    TCase *tests = tcase_create("terminal");

    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, a_terminal_gets_colour_and_ctrl_d_leaves);
    tcase_add_loop_test(tests, colour_can_be_refused, 0, 2);
    tcase_add_test(tests, lines_can_be_edited_and_recalled);
    tcase_add_loop_test(tests, a_signal_at_the_prompt_leaves_the_terminal_usable, 0, 3);
    tcase_add_test(tests, a_name_from_outside_the_locale_can_prompt);
    tcase_add_test(tests, a_unicode_locale_gets_lines);
    tcase_add_loop_test(tests, ctrl_c_makes_a_search_answer, 0, 3);
    tcase_add_test(tests, ctrl_c_hurries_the_opponent_and_then_leaves);
    tcase_add_test(tests, ctrl_c_stops_two_computers);
    tcase_add_test(tests, review_has_a_progress_bar_and_can_be_interrupted);
    tcase_add_test(tests, a_conversion_cannot_command_the_terminal);
    tcase_add_test(tests, save_asks_before_it_replaces_another_file);
    suite_add_tcase(suite, tests);
    return suite;
}
