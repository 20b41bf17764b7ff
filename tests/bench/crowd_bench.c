/* A server's load: many games of tic-tac-toe alive at once, which take a move each in turn. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <ttt.h>

enum {
    GAMES = 100000,
    TARGET_BYTES = 256,
};

static ttt_game *games[GAMES];

/* Linux counts it in KiB, and macOS in bytes. */
static double peak_resident_bytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss;
#else
    return (double)usage.ru_maxrss * 1024;
#endif
}

int main(void)
{
    ttt_engine *engine = ttt_engine_create();
    double at_first = peak_resident_bytes();
    clock_t start = clock();
    for (int i = 0; i < GAMES; i++)
        if (ttt_game_start(games[i] = ttt_game_create(), TTT_X) != TTT_OK)
            return EXIT_FAILURE;
    for (int ply = 0; ply < 9; ply++)
        for (int i = 0; i < GAMES; i++)
            ttt_game_move(games[i], ttt_engine_choose(engine, games[i]));
    double milliseconds = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
    double bytes = peak_resident_bytes() - at_first;

    int drawn = 0;
    for (int i = 0; i < GAMES; i++) {
        drawn += ttt_game_ending(games[i]) == TTT_END_FULL;
        ttt_game_destroy(games[i]);
    }
    ttt_engine_destroy(engine);

    printf("%d live 3x3 games, played out in %.0f ms; %d drawn\n", GAMES, milliseconds, drawn);
    printf("resident memory %.1f MB, %.0f bytes a game  target %d bytes: %s\n", bytes / 1e6,
           bytes / GAMES, TARGET_BYTES, bytes / GAMES <= TARGET_BYTES ? "met" : "MISSED");
    return drawn == GAMES ? EXIT_SUCCESS : EXIT_FAILURE;
}
