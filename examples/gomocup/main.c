/* pbrain-ttt: the library's engine as a brain for Gomocup managers. See docs/gomocup.md. */
#include "brain.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXIT_USAGE 2

static const char usage[] =
    "Usage: pbrain-ttt [--help | --version]\n"
    "Plays gomoku, renju and caro over the Gomocup protocol, on standard input and output.\n"
    "A manager such as Piskvork or c-gomoku-cli starts it. To try it by hand, type\n"
    "START 15, then BEGIN or TURN 7,7, and at last END.\n";

static int explain(const char *option)
{
    if (strcmp(option, "--version") == 0) {
        printf("pbrain-ttt %s\n", ttt_version());
    } else if (strcmp(option, "--help") == 0 || strcmp(option, "-h") == 0) {
        fputs(usage, stdout);
    } else {
        fprintf(stderr, "pbrain-ttt: unknown argument '%s'\n%s", option, usage);
        return EXIT_USAGE;
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    /* Yixin-Board's fork passes this on Windows. The brain speaks only ASCII. */
    if (argc > 1 && strcmp(argv[1], "--force-utf8") != 0)
        return explain(argv[1]);

    struct brain brain = {
        .settings = settings_default(),
        .game = ttt_game_create(),
        .match = ttt_match_create(),
        .engine = ttt_engine_create(),
    };
    bool ready = brain.game && brain.match && brain.engine;
    if (!ready)
        fprintf(stderr, "pbrain-ttt: %s\n", ttt_strerror(TTT_E_MEMORY));
    for (const char *line; ready && !brain.ended && (line = reader_take(&brain.reader));)
        brain_obey(&brain, line);

    ttt_engine_destroy(brain.engine);
    ttt_match_destroy(brain.match);
    ttt_game_destroy(brain.game);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
