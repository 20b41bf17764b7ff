/* ttt host and ttt join as their users meet them. */
#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "party.h"
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <termios.h>
#include <unistd.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define LOOPBACK "127.0.0.1"
#define GREETING_AND_OFFER "TTT 1 1\nOFFER 15 15 5 freestyle o\n"

static struct party host, guest, third;

static void accept_caller(void)
{
    expect(&host, "Do you accept?");
    type(&host, "yes\n");
    expect(&host, "The game is on");
}

static void seat_guest(int port, bool on_terminal)
{
    start_join(&guest, on_terminal, LOOPBACK, port, "");
    accept_caller();
    expect(&guest, "The game is on");
}

/* Plays the moves by turns, each once the last has reached the player. */
static void play(struct party *mover, struct party *other, const char *moves)
{
    char cell[8];
    char text[40];

    for (int used; sscanf(moves, "%7s%n", cell, &used) == 1; moves += used) {
        struct party *next = other;

        snprintf(text, sizeof text, "%s\n", cell);
        type(mover, text);
        snprintf(text, sizeof text, "Your opponent plays %s.", cell);
        expect(other, text);
        other = mover;
        mover = next;
    }
}

static void quit(struct party *party)
{
    type(party, "quit\n");
    ck_assert_int_eq(finish(party), 0);
}

START_TEST(a_game_a_rematch_and_a_third_turned_away)
{
    int port = start_host(&host, false, LOOPBACK);
    start_join(&guest, false, LOOPBACK, port, "");
    expect(&host, "127.0.0.1 offers a game: Gomoku with last reply, 15x15. You would play X");
    accept_caller();
    expect(&guest, "You play O.");
    type(&guest, "h8\n");
    expect(&guest, "It is not your turn.");
    play(&host, &guest, "a1 a2 b1 b2");

    start_join(&third, false, LOOPBACK, port, "");
    expect(&third, "is busy");
    ck_assert_int_eq(finish(&third), 1);

    type(&host, " B2\rRematch \r\n");
    expect(&host, "B2 is already taken");
    expect(&host, "A game is on.");
    play(&host, &guest, "c1 c2 d1 d2 e1");
    expect(&guest, "Your opponent has a line. You have one last move");
    play(&guest, &host, "e2");
    expect(&host, "Draw: both sides have a line.");
    expect(&guest, "Draw: both sides have a line.");

    type(&host, "rematch\n");
    expect(&guest, "Your opponent offers a new game");
    type(&guest, "no\n");
    expect(&host, "Your opponent declined.");
    type(&guest, "rematch\n");
    accept_caller();
    expect(&guest, "You play X.");
    play(&guest, &host, "h8");
    type(&guest, "resign\n");
    expect(&host, "Your opponent resigned. You win.");
    expect(&guest, "You resigned. Your opponent wins.");

    quit(&guest);
    expect(&host, "Your opponent left.");
    expect(&host, "Waiting for a caller");
    quit(&host);
}

START_TEST(a_match_with_names_an_opening_requests_and_a_clock)
{
    int port = start_host(&host, false, LOOPBACK);
    start_join(&guest, false, LOOPBACK, port, "--name %s%n --opening swap2 --clock 10+5");
    expect(&host, "127.0.0.1 (%s%n) offers a game: Standard gomoku, 15x15, swap2, 10 min + 5 s.");
    accept_caller();
    type(&host, "h8\nh9\nj10\n");
    expect(&guest, "You, as White (O), must keep White, swap to Black, or extend");
    type(&guest, "swap\nundo\n");
    expect(&host, "The opening is over. You play O.");
    expect(&host, "asks to take back");
    type(&host, "yes\n");
    expect(&guest, "The move is taken back.");
    type(&guest, "keep\ni9\ndraw\n");
    expect(&host, "offers a draw");
    type(&host, "no\ndraw\n");
    expect(&guest, "Your opponent declined.");
    expect(&guest, "offers a draw");
    type(&guest, "yes\n");
    expect(&host, "Draw: by agreement.");
    expect(&guest, "Draw: by agreement.");
    type(&guest, "rematch\n");
    expect(&host, "swap2, 10 min + 5 s. You would begin as O");
    quit(&guest);

    start_join(&guest, false, LOOPBACK, port, "--clock 0.2/move");
    expect(&host, "0.2 s a move");
    accept_caller();
    expect(&host, "You ran out of time. Your opponent wins.");
    expect(&guest, "Your opponent ran out of time. You win.");
    quit(&guest);
    quit(&host);
}

START_TEST(the_host_waits_on_after_declining_and_after_leaving)
{
    int port = start_host(&host, false, LOOPBACK);
    start_join(&guest, false, LOOPBACK, port, "--game renju");
    expect(&host, "Renju, 15x15");
    type(&host, "no\n");
    expect(&guest, "declined.");
    ck_assert_int_eq(finish(&guest), 1);
    expect(&host, "Waiting for a caller");

    seat_guest(port, false);
    type(&host, "leave\n");
    expect(&guest, "Your opponent left.");
    quit(&guest);
    seat_guest(port, false);
    quit(&host);
    quit(&guest);
}

/* _i says whether it is the host who is killed. */
START_TEST(the_survivor_of_a_killed_partner_saves_the_game)
{
    struct party *survivor = _i ? &guest : &host;
    struct party *victim = _i ? &host : &guest;
    char path[] = "/tmp/ttt-network-XXXXXX";
    char command[128];

    int port = start_host(&host, false, LOOPBACK);
    seat_guest(port, false);
    play(&host, &guest, "h8 i9 g7");
    kill(victim->pid, SIGKILL);
    ck_assert_int_eq(finish(victim), 128 + SIGKILL);
    expect(survivor, "the connection is lost");
    expect(survivor, "The game is unfinished.");

    int fd = mkstemp(path);
    ck_assert(write(fd, "old", 3) == 3 && close(fd) == 0);
    snprintf(command, sizeof command, "save %s\nsave %s\n", path, path);
    type(survivor, command);
    expect(survivor, "'save --force FILE' replaces it");
    expect(survivor, "'save --force FILE' replaces it");
    snprintf(command, sizeof command, "save --force %s\n", path);
    type(survivor, command);
    expect(survivor, "Saved to");
    char *saved = test_read_file(path, NULL);
    unlink(path);
    ck_assert_ptr_nonnull(strstr(saved, ";B[hh];W[ig];B[gi]"));
    ck_assert_ptr_null(strstr(saved, "RE["));
    free(saved);

    if (survivor == &host) {
        type(&host, "save\n");
        expect(&host, "Saved to");
        ck_assert_int_eq(unlink(path), 0);
        seat_guest(port, false);
        quit(&host);
        quit(&guest);
    } else {
        ck_assert_int_eq(finish(&guest), 1);
    }
}

/* A dumb terminal gets plain lines, as every terminal does without libedit. */
START_TEST(a_half_typed_line_survives_a_message)
{
    struct termios modes;

    setenv("TERM", _i ? "xterm" : "dumb", 1);
    seat_guest(start_host(&host, false, LOOPBACK), true);
    expect(&guest, "> ");
    type(&guest, "junk\025more \027ix\177");
    play(&host, &guest, "h8");
    expect(&guest, "You (O)> ");
    type(&guest, "9\n");
    expect(&host, "Your opponent plays i9.");

    kill(guest.pid, SIGINT);
    expect(&host, "Your opponent left.");
    ck_assert_int_eq(finish(&guest), 0);
    ck_assert_int_eq(tcgetattr(guest.in, &modes), 0);
    ck_assert((modes.c_lflag & ECHO) && (modes.c_lflag & ICANON));
    quit(&host);
}

START_TEST(libedit_redraws_and_recalls_and_never_delays_a_message)
{
#ifndef HAVE_LIBEDIT
    test_skip("ttt was built without libedit");
#endif
    setenv("TERM", "xterm", 1);
    seat_guest(start_host(&host, false, LOOPBACK), true);
    expect(&guest, "> ");
    type(&guest, "i9\n");
    expect(&guest, "It is not your turn.");
    type(&guest, "\022\033[A\033"); /* Ctrl-R, Up, and an Escape that nothing follows */
    expect(&guest, "i9");
    play(&host, &guest, "h8");
    expect(&guest, "You (O)> i9");
    type(&guest, "\n");
    expect(&host, "Your opponent plays i9.");

    expect(&guest, "Waiting for your opponent's move.");
    type(&guest, "\004");
    ck_assert_int_eq(finish(&guest), 0);
    quit(&host);
}

START_TEST(join_takes_the_port_as_host_does)
{
    char arguments[64];

    snprintf(arguments, sizeof arguments, "join " LOOPBACK " --port %d",
             start_host(&host, false, LOOPBACK));
    start(&guest, false, arguments);
    accept_caller();
    quit(&host);
    quit(&guest);
}

START_TEST(silent_callers_keep_nobody_out)
{
    int port = start_host(&host, false, LOOPBACK);
    for (int i = 0; i < 50; i++)
        call(&third, port);
    seat_guest(port, false);
    for (int i = 0; i < 50; i++)
        call(&third, port);
    play(&host, &guest, "h8 i9");
    quit(&host);
    quit(&guest);
}

/* Each follows the host's h8. */
static const struct {
    const char *sent, *told;
} offences[] = {
    {"MOVE 1 a1\nMOVE 2 a2\n", "moved out of turn"},
    {"MOVE 1 h8\n", "made an illegal move"},
    {"\033[2J\377", "sent something that is not in the protocol"},
    {NULL, "sent a line that is too long"},
};

START_TEST(an_offence_ends_the_connection_with_its_reason)
{
    static char endless[20000];
    int port = start_host(&host, false, LOOPBACK);

    call(&third, port);
    type(&third, GREETING_AND_OFFER);
    accept_caller();
    type(&host, "h8\n");
    expect(&third, "ACCEPT\nMOVE 0 h8\n");
    memset(endless, 'M', sizeof endless - 1);
    type(&third, offences[_i].sent ? offences[_i].sent : endless);
    expect(&third, "BYE protocol\n");
    finish(&third);
    expect(&host, offences[_i].told);
    expect(&host, "The game is unfinished.");

    seat_guest(port, false);
    quit(&host);
    quit(&guest);
}

START_TEST(callers_who_hang_up_at_once_do_no_harm)
{
    int port = start_host(&host, false, LOOPBACK);
    seat_guest(port, false);
    for (int i = 0; i < 50; i++) {
        call(&third, port);
        type(&third, GREETING_AND_OFFER);
        close(third.in);
    }
    play(&host, &guest, "h8 i9");
    quit(&host);
    quit(&guest);
}

START_TEST(a_host_that_is_something_else_is_told_apart)
{
    int port;
    int listener = reserve_port(false, &port);

    ck_assert_int_eq(listen(listener, 1), 0);
    start_join(&guest, false, LOOPBACK, port, "");
    int fd = accept(listener, NULL, NULL);
    third = (struct party){.in = fd, .out = fd};
    expect(&third, "TTT 1 3\nOFFER 15 15 5 freestyle,last-reply o\n");
    type(&third, _i ? "TTT 4 5\n" : "220 mail ready\r\n");
    expect(&guest, _i ? "speaks another version" : "not in the protocol");
    ck_assert_int_eq(finish(&guest), 1);
}

START_TEST(a_refused_connection_and_a_port_in_use_are_explained)
{
    int port;
    int holder = reserve_port(false, &port);
    char arguments[64];

    start_join(&guest, false, LOOPBACK, port, "");
    expect(&guest, "connection refused");
    ck_assert_int_eq(finish(&guest), 1);

    ck_assert_int_eq(listen(holder, 1), 0);
    snprintf(arguments, sizeof arguments, "host --listen " LOOPBACK " --port %d", port);
    start(&host, false, arguments);
    expect(&host, "the port is in use");
    ck_assert_int_eq(finish(&host), 1);
}

START_TEST(a_game_over_ipv6)
{
    int port;

    if (reserve_port(true, &port) < 0)
        test_skip("there is no IPv6 loopback");
    start_join(&guest, false, "[::1]", start_host(&host, false, "[::1]"), "--size 5 --k 1");
    expect(&host, "::1 offers");
    accept_caller();
    play(&host, &guest, "a1 b2");
    expect(&host, "Draw");
    quit(&host);
    ck_assert_int_eq(finish(&guest), 0);
}

static const char *const mistakes[] = {
    "join",
    "join :80",
    "join 127.0.0.1:",
    "join 127.0.0.1:0",
    "join 127.0.0.1:65536",
    "join 127.0.0.1:http",
    "join [::1",
    "join [::1]80",
    "host --listen 127.0.0.1 --port 65536",
    "host --listen [::1 --port 0",
};

START_TEST(a_malformed_address_is_a_usage_error)
{
    start(&guest, false, mistakes[_i]);
    expect(&guest, "--help");
    ck_assert_int_eq(finish(&guest), 2);
}

START_TEST(four_in_a_row_is_played_by_column)
{
    start_join(&guest, false, LOOPBACK, start_host(&host, false, LOOPBACK), "--game four");
    expect(&host, "offers a game: Four in a row, 7x6");
    accept_caller();
    expect(&guest, "You play O.");
    for (int i = 0; i < 7; i++) {
        type(i % 2 ? &guest : &host, i % 2 ? "5\n" : "4\n");
        expect(i % 2 ? &host : &guest, i % 2 ? "plays column 5." : "plays column 4.");
    }
    expect(&host, "You win");
    quit(&guest);
    quit(&host);
}

/* X moves first in each, and the last column is what the guest, who plays O, is told at the end. */
static const struct {
    const char *options, *offer, *moves, *shown;
} variants[] = {
    {"--game misere", "Misere, 3x3", "1 4 2 5 3", "You win: X made a line."},
    {"--game vanishing", "Vanishing, 3x3", "1 2 6 4 8 9 3 1",
     "X's mark on 6 goes with X's next move."},
    {"--game ultimate", "Ultimate, 9x9", "d5 b5 f5", "O plays in the right board, g6 to i4."},
};

START_TEST(a_variant_is_played_by_its_own_rules)
{
    start_join(&guest, false, LOOPBACK, start_host(&host, false, LOOPBACK), variants[_i].options);
    expect(&host, variants[_i].offer);
    accept_caller();
    expect(&guest, "You play O.");
    play(&host, &guest, variants[_i].moves);
    type(&guest, "board\n");
    expect(&guest, variants[_i].shown);
    quit(&guest);
    quit(&host);
}

Suite *test_suite(void)
{
    TCase *tests = tcase_create("network");
    tcase_add_test(tests, a_game_a_rematch_and_a_third_turned_away);
    tcase_add_test(tests, a_match_with_names_an_opening_requests_and_a_clock);
    tcase_add_test(tests, the_host_waits_on_after_declining_and_after_leaving);
    tcase_add_loop_test(tests, the_survivor_of_a_killed_partner_saves_the_game, 0, 2);
    tcase_add_loop_test(tests, a_half_typed_line_survives_a_message, 0, 2);
    tcase_add_test(tests, libedit_redraws_and_recalls_and_never_delays_a_message);
    tcase_add_test(tests, join_takes_the_port_as_host_does);
    tcase_add_test(tests, silent_callers_keep_nobody_out);
    tcase_add_loop_test(tests, an_offence_ends_the_connection_with_its_reason, 0, COUNT(offences));
    tcase_add_test(tests, callers_who_hang_up_at_once_do_no_harm);
    tcase_add_loop_test(tests, a_host_that_is_something_else_is_told_apart, 0, 2);
    tcase_add_test(tests, a_refused_connection_and_a_port_in_use_are_explained);
    tcase_add_test(tests, a_game_over_ipv6);
    tcase_add_test(tests, four_in_a_row_is_played_by_column);
    tcase_add_loop_test(tests, a_variant_is_played_by_its_own_rules, 0, COUNT(variants));
    tcase_add_loop_test(tests, a_malformed_address_is_a_usage_error, 0, COUNT(mistakes));
    Suite *suite = suite_create("network");
    suite_add_tcase(suite, tests);
    return suite;
}
