/* The solver on the published m,n,k values and, from $TTT_TEST_DATA, on published forced wins. */
#include <stdlib.h>
#include <time.h>

#include "../engine/puzzles.h"

static const char *const outcome_names[] = {"unknown", "loss", "draw", "win"};

/* Processor time, which a busy machine does not stretch as it does the engine's own clock. */
static double seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static int is_past(void *deadline)
{
    return seconds() > *(double *)deadline;
}

static int solve_within(ttt_engine *engine, const ttt_game *game, double limit, double *taken)
{
    double start = seconds(), deadline = start + limit;
    ttt_engine_on_progress(engine, is_past, &deadline);
    int outcome = ttt_engine_solve(engine, game);
    *taken = seconds() - start;
    ttt_engine_on_progress(engine, NULL, NULL);
    return outcome < 0 ? TTT_OUTCOME_UNKNOWN : outcome;
}

static bool solve_known_values(ttt_engine *engine, ttt_game *game)
{
    bool met = true;
    printf("%-8s %-8s %10s %8s   (60 s and 256 MiB each)\n", "m,n,k", "outcome", "nodes", "s");
    for (int i = 0; i < known_value_count; i++) {
        struct known_value known = known_values[i];
        ttt_game_configure(game, known.width, known.height, known.k, TTT_RULE_FREESTYLE);
        ttt_game_start(game, TTT_X);
        double taken;
        int outcome = solve_within(engine, game, 60, &taken);
        printf("%d,%d,%d    %-8s %10lld %8.2f%s\n", known.width, known.height, known.k,
               outcome_names[outcome], (long long)ttt_engine_info(engine, 0, TTT_INFO_NODES), taken,
               outcome == known.outcome ? "" : "   MISSED");
        fflush(stdout);
        met &= outcome == known.outcome;
    }
    return met;
}

static bool solve_tactics(ttt_engine *engine, ttt_game *game, FILE *file)
{
    struct {
        int tried, proved;
        double total, longest; /* seconds, of those proved */
    } kinds[2] = {{0}};
    for (struct tactic tactic; read_tactic(file, game, &tactic);) {
        double taken;
        int outcome = solve_within(engine, game, 5, &taken);
        kinds[tactic.by_fours].tried++;
        if (outcome != TTT_OUTCOME_WIN) {
            printf("%s: %s\n", tactic.name, outcome_names[outcome]);
            continue;
        }
        kinds[tactic.by_fours].proved++;
        kinds[tactic.by_fours].total += taken;
        if (taken > kinds[tactic.by_fours].longest)
            kinds[tactic.by_fours].longest = taken;
    }
    for (int by_fours = 1; by_fours >= 0; by_fours--)
        printf("wins by %s, 5 s each: %d of %d proved, in %.2f s together and %.2f s at most\n",
               by_fours ? "fours" : "threats", kinds[by_fours].proved, kinds[by_fours].tried,
               kinds[by_fours].total, kinds[by_fours].longest);
    return feof(file) && kinds[1].proved == kinds[1].tried &&
           5 * kinds[0].proved >= 4 * kinds[0].tried;
}

/* Prints how many are proven within a second each, of which 85% should be. */
static bool solve_hard_tactics(ttt_engine *engine, ttt_game *game, FILE *file)
{
    int tried = 0, proved = 0;
    for (struct tactic tactic; read_tactic(file, game, &tactic); tried++) {
        double taken;
        proved += solve_within(engine, game, 1, &taken) == TTT_OUTCOME_WIN;
    }
    printf("hard wins, 1 s each: %d of %d proved\n", proved, tried);
    return feof(file) && 100 * proved >= 85 * tried;
}

static bool solve_file(ttt_engine *engine, ttt_game *game, const char *name,
                       bool (*solve)(ttt_engine *, ttt_game *, FILE *))
{
    const char *folder = getenv("TTT_TEST_DATA");
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder ? folder : "", name);
    FILE *file = folder ? fopen(path, "r") : NULL;
    if (!file) {
        printf("skipped: $TTT_TEST_DATA has no %s\n", name);
        return true;
    }
    bool met = solve(engine, game, file);
    fclose(file);
    return met;
}

int main(void)
{
    ttt_game *game = ttt_game_create();
    ttt_engine *engine = ttt_engine_create();
    if (!game || !engine)
        return EXIT_FAILURE;
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_MEMORY, 256 << 20);
    bool met = solve_known_values(engine, game);
    met &= solve_file(engine, game, "tactics.tsv", solve_tactics);
    met &= solve_file(engine, game, "tactics-hard-check.tsv", solve_hard_tactics);
    ttt_engine_destroy(engine);
    ttt_game_destroy(game);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
