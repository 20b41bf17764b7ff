/*
 * How often a review names the move that lost a tournament game, and how near that is to the move
 * that thirty times the nodes name. The games are in $TTT_TEST_DATA.
 *
 *     review_bench [GAMES [COMPARED]]
 *
 * It takes GAMES of the decided ones at even steps, and compares COMPARED of those likewise. Only
 * the games at even places in the file's decided ones are used: the review was tuned on others.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <ttt.h>

enum {
    NODES = 30000,
    MOST_GAMES = 1000,
    LINE_BYTES = 2048,
};

static char lines[MOST_GAMES][LINE_BYTES];

/* Keeps every second decided game, and returns how many. */
static int read_games(FILE *file)
{
    int decided = 0;
    while (decided / 2 + 1 < MOST_GAMES && fgets(lines[(decided + 1) / 2], LINE_BYTES, file)) {
        const char *line = lines[(decided + 1) / 2];
        bool is_header = strncmp(line, "file\t", 5) == 0;
        decided += !is_header && !strstr(line, "\tdraw\t");
    }
    return (decided + 1) / 2;
}

/* The number of the deciding move, or 0. */
static int deciding_move(const char *line, int64_t nodes)
{
    char preset[8], winner[8], name[8];
    int length = 0;
    if (sscanf(line, "%*s %*s %7s %*s %*s %7s%n", preset, winner, &length) != 2)
        exit(EXIT_FAILURE);
    ttt_game *game = ttt_game_create();
    ttt_game_configure(game, 15, 15, 5, TTT_RULE_FREESTYLE);
    ttt_game_start(game, TTT_X);
    for (line += length; sscanf(line, "%7s%n", name, &length) == 1; line += length)
        ttt_game_move(game, ttt_game_parse_cell(game, name));
    ttt_game_end(game, strcmp(winner, "black") == 0 ? TTT_X : TTT_O, TTT_END_AGREED);

    ttt_match *match = ttt_match_create();
    ttt_engine *engine = ttt_engine_create();
    ttt_match_start(match, game, TTT_OPENING_NONE, TTT_UNLIMITED, 0, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_NODES, nodes);
    if (ttt_engine_review(engine, match, (int)strtol(preset, NULL, 10)) < 0)
        exit(EXIT_FAILURE);
    int deciding = ttt_engine_review_info(engine, 0, 0, TTT_REVIEW_DECIDING_MOVE);
    ttt_engine_destroy(engine);
    ttt_match_destroy(match);
    ttt_game_destroy(game);
    return deciding;
}

static bool report(const char *what, int count, int of, int target)
{
    bool met = 100 * count >= target * of;
    printf("%s: %d of %d, at least %d%%%s\n", what, count, of, target, met ? "" : "   MISSED");
    return met;
}

int main(int argc, char **argv)
{
    const char *folder = getenv("TTT_TEST_DATA");
    char path[4096];
    snprintf(path, sizeof path, "%s/gomocup-2024-freestyle15.tsv", folder ? folder : ".");
    FILE *file = fopen(path, "r");
    if (!file) {
        puts("skipped: $TTT_TEST_DATA has no gomocup-2024-freestyle15.tsv");
        return EXIT_SUCCESS;
    }
    int total = read_games(file);
    fclose(file);
    int games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 48;
    int compared = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 16;
    if (games < 1 || games > total || compared < 0 || compared > games)
        return EXIT_FAILURE;

    int named = 0, near = 0;
    clock_t spent = 0;
    for (int i = 0; i < games; i++) {
        const char *line = lines[i * total / games];
        clock_t start = clock();
        int deciding = deciding_move(line, NODES);
        spent += clock() - start;
        named += deciding > 0;
        if (i * compared % games >= compared)
            continue;
        int deeper = deciding_move(line, 30 * NODES);
        near += deciding > 0 && deeper > 0 && abs(deciding - deeper) <= 2;
        printf("%.*s: move %d, and with more nodes %d\n", (int)strcspn(line, "\t"), line, deciding,
               deeper);
        fflush(stdout);
    }
    printf("%.1f s of processor time a review\n", (double)spent / CLOCKS_PER_SEC / games);
    bool met = report("a deciding move is named", named, games, 90);
    met &= report("within two plies of the deeper review's", near, compared, 80);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
