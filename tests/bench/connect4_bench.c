/* Four in a row: the solver's speed, alone or beside other solvers, and what a move may cost. */
#include <string.h>
#include <sys/resource.h>

#include "../../lib/base/random.h"
#include "../engine/connect4/columns.h"

static const char usage[] =
    "connect4_bench                           a little of each of these\n"
    "connect4_bench SET STEP [COMMAND...]     every STEP-th position of Pons's SET, such as "
    "L1_R2,\n"
    "    from $TTT_TEST_DATA, with 80 MiB and no book; each COMMAND then gets the same, one a "
    "line\n"
    "connect4_bench boards CELLS              the empty boards of up to so many cells\n"
    "connect4_bench moves COUNT               how long choose needs to know the outcome, with "
    "default\n"
    "    options, in COUNT random positions of each ply\n";

/* Processor time, which a busy machine does not stretch as it does the engine's own clock. */
static double seconds_of(int who)
{
    struct rusage used;
    getrusage(who, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

static ttt_engine *exact_engine(void)
{
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_MEMORY, 80 << 20);
    ttt_engine_set(engine, TTT_OPT_SHORTEST, 1);
    ttt_engine_set(engine, TTT_OPT_BOOK, 0);
    return engine;
}

static bool compare_with(const char *command, FILE *file, int step, double ours)
{
    double start = seconds_of(RUSAGE_CHILDREN);
    FILE *peer = popen(command, "w"); /* NOLINT(cert-env33-c): the user names it */
    if (!peer)
        return false;
    rewind(file);
    struct scored scored;
    for (int line = 1; read_scored(file, &scored); line++)
        if (line % step == 0)
            fprintf(peer, "%s\n", scored.line);
    bool ran = pclose(peer) == 0;
    double theirs = seconds_of(RUSAGE_CHILDREN) - start;
    printf("    %8.2f s, %.1f times as long: %s\n", theirs, theirs / ours, command);
    return ran;
}

static bool solve_set(ttt_game *game, const char *set, int step, char **commands)
{
    char path[4096];
    const char *folder = getenv("TTT_TEST_DATA");
    snprintf(path, sizeof path, "%s/connect4/Test_%s", folder ? folder : "", set);
    FILE *file = folder ? fopen(path, "r") : NULL;
    if (!file) {
        printf("%s: not found in $TTT_TEST_DATA\n", set);
        return !folder;
    }
    double start = seconds_of(RUSAGE_SELF), nodes = 0;
    ttt_engine *engine = exact_engine();
    int count = 0, wrong = 0;
    struct scored scored;
    for (int line = 1; read_scored(file, &scored); line++) {
        if (line % step != 0)
            continue;
        count++;
        wrong += !play_columns(game, 7, 6, scored.line) || ttt_engine_solve(engine, game) < 0 ||
                 score_of_rank(engine, 0, 42 - (int)strlen(scored.line)) != scored.score;
        nodes += (double)ttt_engine_info(engine, 0, TTT_INFO_NODES);
    }
    ttt_engine_destroy(engine);
    double taken = seconds_of(RUSAGE_SELF) - start;
    printf("%s: %d positions, %d wrong, %.2f s; each %.3f ms and %.0f nodes\n", set, count, wrong,
           taken, 1000 * taken / count, nodes / count);
    for (; *commands; commands++)
        wrong += !compare_with(*commands, file, step, taken);
    fclose(file);
    return wrong == 0;
}

/* John Tromp's values: the ply on which the game is won, or 0 for a draw. Widths go from 4. */
static bool solve_boards(ttt_game *game, int cells)
{
    static const int ends[][5] = {
        {0, 0, 24, 0, 32}, {0, 0, 0, 0, 39}, {0, 0, 36, 41, 48}, {0, 0, 41, 0, 53}};
    bool met = true;
    for (int height = 4; height <= 7; height++) {
        for (int width = 4; width <= 8 && width * height <= cells; width++) {
            double start = seconds_of(RUSAGE_SELF);
            ttt_engine *engine = exact_engine();
            play_columns(game, width, height, "");
            bool solved = ttt_engine_solve(engine, game) > TTT_OUTCOME_UNKNOWN;
            int plies = (int)ttt_engine_info(engine, 0, TTT_INFO_PLIES);
            bool right = solved && plies == ends[height - 4][width - 4];
            printf("%dx%d: %s %2d, %10lld nodes, %6.2f s%s\n", width, height,
                   plies ? "won on ply" : "drawn     ", plies ? plies : width * height,
                   (long long)ttt_engine_info(engine, 0, TTT_INFO_NODES),
                   seconds_of(RUSAGE_SELF) - start, right ? "" : "   WRONG");
            ttt_engine_destroy(engine);
            met = met && right;
        }
    }
    return met;
}

/* The time to the first slice that has the outcome, and so a move that keeps it. */
static double time_to_outcome(const ttt_game *game)
{
    double start = seconds_of(RUSAGE_SELF);
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_NODES, 10000);
    int result = ttt_engine_solve(engine, game);
    while (result == TTT_OUTCOME_UNKNOWN)
        result = ttt_engine_resume(engine);
    ttt_engine_destroy(engine);
    return seconds_of(RUSAGE_SELF) - start;
}

static bool time_moves(ttt_game *game, int count)
{
    const double share = 0.85; /* of the default second, which the solver is sure to get */
    struct ttt_random random = {1};
    bool met = true;
    for (int ply = 7; ply <= 14; ply++) {
        double total = 0, longest = 0;
        int over = 0;
        for (int n = 0; n < count; n++) {
            do {
                play_columns(game, 7, 6, "");
                while (!ttt_game_is_finished(game) && ttt_game_history(game, NULL, 0) < ply)
                    ttt_game_move(game, ttt_game_drop_cell(game, ttt_random_below(&random, 7)));
            } while (ttt_game_is_finished(game));
            double taken = time_to_outcome(game);
            total += taken;
            longest = taken > longest ? taken : longest;
            over += taken > share;
        }
        printf("ply %2d: mean %5.1f ms, longest %4.0f ms, %d of %d over %.0f ms\n", ply,
               1000 * total / count, 1000 * longest, over, count, 1000 * share);
        met = met && over == 0;
    }
    return met;
}

static bool run_a_little_of_each(ttt_game *game)
{
    char *none = NULL;
    return solve_set(game, "L3_R1", 1, &none) && solve_set(game, "L2_R1", 1, &none) &&
           solve_set(game, "L1_R1", 1, &none) && solve_set(game, "L2_R2", 1, &none) &&
           solve_set(game, "L1_R2", 10, &none) && solve_set(game, "L1_R3", 100, &none) &&
           solve_boards(game, 36) && time_moves(game, 50);
}

int main(int argc, char **argv)
{
    int number = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
    if (argc > 1 && number < 1) {
        fputs(usage, stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    ttt_game *game = ttt_game_create();
    bool met = argc == 1                        ? run_a_little_of_each(game)
               : strcmp(argv[1], "boards") == 0 ? solve_boards(game, number)
               : strcmp(argv[1], "moves") == 0  ? time_moves(game, number)
                                                : solve_set(game, argv[1], number, argv + 3);
    ttt_game_destroy(game);
    return met ? 0 : 1;
}
