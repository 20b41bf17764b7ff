/*
 * How the cost of a record grows with its size: ten times the file should take about ten times the
 * processor time and the memory. Each size keeps its best round.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <ttt.h>

#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
#include <malloc.h>
#define HEAP_IN_USE() ((double)(mallinfo2().uordblks + mallinfo2().hblkhd))
#else
#define HEAP_IN_USE() 0.0
#endif

#include "../../lib/base/random.h"
#include "../../lib/base/text.h"

enum {
    ROUNDS = 3,
    SIDE = 15,
    PLIES = 40,
    FILE_SIZE = 200 << 20
};

static char *input, *output;
static struct ttt_random dice;

struct cost {
    double bytes, nodes, heap;
    double read, step, write, compare; /* seconds */
};

static int must(int result)
{
    if (result < 0) {
        fprintf(stderr, "record_bench: %s\n", ttt_strerror(result));
        exit(EXIT_FAILURE);
    }
    return result;
}

/* ---- Files ---- */

static size_t make_games(int format, int count)
{
    ttt_game *game = ttt_game_create();
    size_t length = 0;
    must(ttt_game_configure(game, SIDE, SIDE, 5, TTT_RULE_FREESTYLE));
    for (int i = 0; i < count; i++) {
        must(ttt_game_start(game, TTT_X));
        for (int ply = 0; ply < PLIES; ply++)
            ttt_game_move(game, ttt_random_below(&dice, SIDE * SIDE));
        ttt_record *record = ttt_record_create();
        must(ttt_record_add(record, game));
        length +=
            (size_t)must(ttt_record_write(record, format, input + length, FILE_SIZE - length));
        ttt_record_destroy(record);
    }
    ttt_game_destroy(game);
    return length;
}

/* Shares `nodes` among up to five children. As in real libraries, about a third are leaves. */
static void grow_library(struct ttt_text *out, int nodes, bool has_text)
{
    static const char texts[] = "\0\1\bBlack wins.\0\0a";
    int children = ttt_random_below(&dice, 3) ? 1 : 2 + ttt_random_below(&dice, 4);
    for (children = children < nodes ? children : nodes; children > 0; children--) {
        int share = nodes / children, cell = ttt_random_below(&dice, SIDE * SIDE);
        bool has_comment = has_text && ttt_random_below(&dice, 40) == 0;
        nodes -= share;
        ttt_text_char(out, (char)(16 * (cell / SIDE) + cell % SIDE + 1));
        ttt_text_char(
            out, (char)((children > 1) << 7 | (share == 1) << 6 | has_comment << 3 | has_text));
        ttt_text_bytes(out, texts, has_text ? 2 : 0);
        ttt_text_bytes(out, texts + 2, has_comment ? 14 : 0);
        ttt_text_bytes(out, texts + 16, has_text ? 2 : 0);
        grow_library(out, share - 1, has_text);
    }
}

static size_t make_library(int format, int nodes, bool has_text)
{
    struct ttt_text out = ttt_text_begin(input, FILE_SIZE);
    ttt_text_bytes(&out, "\xFFRenLib\xFF\3\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF", 20);
    grow_library(&out, nodes, has_text);
    if (format == TTT_FORMAT_RENLIB)
        return out.length;
    ttt_record *record = ttt_record_create();
    must(ttt_record_read(record, TTT_FORMAT_AUTO, input, out.length));
    int length = must(ttt_record_write(record, format, input, FILE_SIZE));
    ttt_record_destroy(record);
    return (size_t)length;
}

/* ---- Measuring ---- */

static void lap(double *best, clock_t *start)
{
    clock_t now = clock();
    double seconds = (double)(now - *start) / CLOCKS_PER_SEC;
    if (*best == 0 || seconds < *best)
        *best = seconds;
    *start = now;
}

static int visit_nodes(const ttt_record *record)
{
    int count = 0;
    for (int node = ttt_record_child(record, TTT_NO_NODE), next; node; node = next, count++)
        for (next = ttt_record_child(record, node); !next && node;
             node = ttt_record_parent(record, node))
            next = ttt_record_sibling(record, node);
    return count;
}

static struct cost measure(size_t length)
{
    struct cost cost = {.bytes = (double)length};
    for (int round = 0; round < ROUNDS; round++) {
        double heap = HEAP_IN_USE();
        ttt_record *record = ttt_record_create();
        clock_t start = clock();
        must(ttt_record_read(record, TTT_FORMAT_AUTO, input, length));
        lap(&cost.read, &start);
        cost.nodes = visit_nodes(record);
        lap(&cost.step, &start);
        size_t size = (size_t)must(ttt_record_write(record, TTT_FORMAT_SGF, output, FILE_SIZE));
        lap(&cost.write, &start);
        output[size] = '\n'; /* or the same bytes would need no reading */
        must(ttt_record_check_replace(record, input, length, output, size + 1, NULL, NULL));
        lap(&cost.compare, &start);
        cost.heap = HEAP_IN_USE() - heap;
        ttt_record_destroy(record);
    }
    return cost;
}

static const struct {
    const char *name;
    int format, size;
    bool is_library, has_text;
} files[] = {
    {"RenLib library", TTT_FORMAT_RENLIB, 10000000, true, false},
    {"the same as SGF", TTT_FORMAT_SGF, 10000000, true, false},
    {"a label on each node", TTT_FORMAT_RENLIB, 10000000, true, true},
    {"SGF games", TTT_FORMAT_SGF, 30000, false, false},
    {"PSQ games", TTT_FORMAT_PSQ, 30000, false, false},
    {"move lists", TTT_FORMAT_MOVES, 30000, false, false},
};

static struct cost cost_of(size_t file, int size)
{
    dice = (struct ttt_random){1};
    return measure(files[file].is_library
                       ? make_library(files[file].format, size, files[file].has_text)
                       : make_games(files[file].format, size));
}

static void report_edits(void)
{
    char value[1024] = "";
    double heap = HEAP_IN_USE(), most[2] = {0};
    ttt_record *record = ttt_record_create();
    must(ttt_record_read(record, TTT_FORMAT_AUTO, input, make_games(TTT_FORMAT_SGF, 2)));
    for (int edit = 0; edit < 1000000; edit++) {
        memset(value, 'a' + edit % 26, sizeof value - 1);
        must(ttt_record_set_tag(record, edit % 2, "GC", value));
        double used = edit % 97 == 0 ? HEAP_IN_USE() - heap : 0;
        for (int i = edit >= 1000; i < 2; i++)
            most[i] = used > most[i] ? used : most[i];
    }
    ttt_record_destroy(record);
    printf("Setting a 1 kB tag of two games in turn takes at most %.0f bytes over 1,000 edits, and "
           "%.0f over 1,000,000.\n",
           most[0], most[1]);
}

int main(void)
{
    input = malloc(FILE_SIZE);
    output = malloc(FILE_SIZE);
    must(input && output ? TTT_OK : TTT_E_MEMORY);
    printf("In brackets, as a multiple of the same at a tenth of the size:\n");
    printf("%-21s %9s %6s %14s %14s %14s %13s %13s\n", "", "nodes", "MB", "read, ms",
           "write SGF, ms", "check, ms", "a step, ns", "bytes a node");
    for (size_t file = 0; file < sizeof files / sizeof *files; file++) {
        struct cost small = cost_of(file, files[file].size / 10),
                    large = cost_of(file, files[file].size);
        double growth = large.nodes / small.nodes;
        printf("%-21s %9.0f %6.1f %7.0f (%4.1f) %7.0f (%4.1f) %7.0f (%4.1f) %6.1f (%4.1f)",
               files[file].name, large.nodes, large.bytes / 1e6, large.read * 1e3,
               large.read / small.read, large.write * 1e3, large.write / small.write,
               large.compare * 1e3, large.compare / small.compare, large.step / large.nodes * 1e9,
               large.step / small.step / growth);
        if (small.heap > 0)
            printf(" %6.1f (%4.1f)", large.heap / large.nodes, large.heap / small.heap / growth);
        printf("\n");
    }
    report_edits();
    free(output);
    free(input);
    return EXIT_SUCCESS;
}
