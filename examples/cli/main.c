/* ttt: k-in-a-row games in a terminal. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt.h>
#include <unistd.h>

#include "commands/commands.h"
#include "options/parser.h"
#include "terminal/terminal.h"

static const struct command {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} commands[] = {
    {"play", play_command, "play the computer or a friend, or resume a saved game"},
    {"host", host_command, "wait for someone to call and play over the network"},
    {"join", join_command, "call a host and propose a game"},
    {"analyze", analyze_command, "rank the best moves in a position"},
    {"solve", solve_command, "prove a position won, drawn or lost"},
    {"judge", judge_command, "grade one move, and give the reasons"},
    {"review", review_command, "grade a game, and name the move that decided it"},
    {"puzzle", puzzle_command, "solve puzzles, or write them to a file"},
    {"show", show_command, "draw a saved game, or list the games in a file"},
    {"diagram", diagram_command, "make a picture of a position, or a sheet of puzzles"},
    {"convert", convert_command, "write games in another format"},
    {"merge", merge_command, "join games and libraries into one tree"},
    {"find", find_command, "list the games that reach a position"},
    {"deepen", deepen_command, "score a tree and extend its best lines, overnight"},
    {NULL, NULL, NULL},
};

static void print_help(void)
{
    print_styled(STYLE_BOLD, "Usage:");
    puts(" ttt [COMMAND] [OPTION]...\n"
         "Play and study tic-tac-toe and its variants, gomoku, renju, four in a row and\n"
         "any m,n,k game.\n");
    say(STYLE_BOLD, "Commands:");
    for (const struct command *command = commands; command->name; command++)
        printf("  %-10s%s\n", command->name, command->summary);
    putchar('\n');
    say(STYLE_BOLD, "Examples:");
    puts("  ttt                             tic-tac-toe against a perfect player\n"
         "  ttt --game gomoku --level hard  five in a row; play is the default command\n"
         "  ttt solve --size 4 --k 3        who wins three in a row on 4x4?\n"
         "\n"
         "'ttt COMMAND --help' lists a command's options, and 'ttt --version' names the\n"
         "release. The manual is 'man ttt'.");
}

static const struct command *command_named(const char *name)
{
    for (const struct command *command = commands; command->name; command++)
        if (strcmp(name, command->name) == 0)
            return command;
    return NULL;
}

static int run(int argc, char **argv)
{
    const char *word = argc > 1 ? argv[1] : "play";
    const struct command *command = command_named(word);

    if (strcmp(word, "help") == 0 && argc > 2 && command_named(argv[2]))
        return command_named(argv[2])->run(2, (char *[]){argv[2], "--help", NULL});
    if (strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (strcmp(word, "--version") == 0 || strcmp(word, "-V") == 0) {
        printf("ttt %s\n", ttt_version());
        return EXIT_SUCCESS;
    }
    if (command && argc > 1)
        return command->run(argc - 1, argv + 1);
    if (!command && word[0] != '-' && !strpbrk(word, "./") && access(word, F_OK) != 0)
        usage_error("unknown command '%s'", word);
    return play_command(argc, argv);
}

int main(int argc, char **argv)
{
    terminal_init();
    signal(SIGXFSZ, SIG_IGN); /* a file too large to write is a failed save, not the end */

    int status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        die("cannot write to standard output");
    return status;
}
