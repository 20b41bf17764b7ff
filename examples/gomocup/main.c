/* pbrain-ttt: the library's engine as a brain for Gomocup managers. See docs/gomocup.md. */
#include "brain.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXIT_USAGE 2

static const char usage[] =
    "Usage: pbrain-ttt [--book FILE | --help | --version]\n"
    "Plays gomoku, renju and caro over the Gomocup protocol, on standard input and output.\n"
    "A manager such as Piskvork or c-gomoku-cli starts it. To try it by hand, type\n"
    "START 15, then BEGIN or TURN 7,7, and at last END.\n"
    "With --book it follows the library or the games in FILE while it can.\n";

static int explain(const char *option)
{
    if (strcmp(option, "--version") == 0) {
        printf("pbrain-ttt %s\n", ttt_version());
    } else if (strcmp(option, "--help") == 0 || strcmp(option, "-h") == 0) {
        fputs(usage, stdout);
    } else if (strcmp(option, "--book") == 0) {
        fputs("pbrain-ttt: --book needs a file\n", stderr);
        return EXIT_USAGE;
    } else {
        fprintf(stderr, "pbrain-ttt: unknown argument '%s'\n%s", option, usage);
        return EXIT_USAGE;
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    const char *book = NULL;
    for (int i = 1; i < argc; i++) {
        /* Yixin-Board's fork passes --force-utf8 on Windows. The brain speaks only ASCII. */
        if (strcmp(argv[i], "--book") == 0 && i + 1 < argc)
            book = argv[++i];
        else if (strcmp(argv[i], "--force-utf8") != 0)
            return explain(argv[i]);
    }

    struct brain brain = {
        .settings = settings_default(),
        .game = ttt_game_create(),
        .match = ttt_match_create(),
        .engine = ttt_engine_create(),
    };
    bool ready = brain.game && brain.match && brain.engine;
    if (!ready)
        fprintf(stderr, "pbrain-ttt: %s\n", ttt_strerror(TTT_E_MEMORY));
    if (ready && book)
        ready =
            book_open(&brain.book, book, (uint32_t)ttt_engine_get(brain.engine, TTT_OPT_SEED)) > 0;
    for (const char *line; ready && !brain.ended && (line = reader_take(&brain.reader));)
        brain_obey(&brain, line);

    book_close(&brain.book);
    ttt_engine_destroy(brain.engine);
    ttt_match_destroy(brain.match);
    ttt_game_destroy(brain.game);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
