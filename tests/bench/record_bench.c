/*
 * How the cost of a record grows with its size: ten times the text should take about ten times
 * the processor time and the memory. Each size keeps its best round.
 */
#include <stdio.h>
#include <stdlib.h>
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
    ROUNDS = 5,
    SIDE = 15,
    PLIES = 40,
    TEXT_SIZE = 8 << 20
};

static char input[TEXT_SIZE], output[TEXT_SIZE];

struct cost {
    double bytes, seconds[3], heap; /* to read, to replay every game, and to write SGF */
};

static void must(int result)
{
    if (result < 0) {
        fprintf(stderr, "record_bench: %s\n", ttt_strerror(result));
        exit(EXIT_FAILURE);
    }
}

static size_t make_games(int format, int count, ttt_game *game)
{
    struct ttt_random dice = {1};
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        must(ttt_game_start(game, TTT_X));
        for (int ply = 0; ply < PLIES; ply++)
            ttt_game_move(game, ttt_random_below(&dice, SIDE * SIDE));
        ttt_record *record = ttt_record_create();
        must(ttt_record_add(record, game));
        int written = ttt_record_write(record, format, input + length, TEXT_SIZE - length);
        must(written);
        length += (size_t)written;
        ttt_record_destroy(record);
    }
    return length;
}

/*
 * A trunk that forks into four at every move. No legal game is this long, so each replay stops at
 * an illegal move, and what is left to grow is the cost of finding a line in the tree.
 */
static size_t make_tree(int depth)
{
    struct ttt_text text = ttt_text_begin(input, TEXT_SIZE);
    ttt_text_string(&text, "(;SZ[15]RU[freestyle]");
    for (int level = 0; level < depth; level++) {
        ttt_text_string(&text, level % 2 ? "(;W[" : "(;B[");
        ttt_text_char(&text, (char)('a' + level % SIDE));
        ttt_text_string(&text, "a]");
    }
    for (int level = depth - 1; level >= 0; level--)
        ttt_text_string(&text,
                        level % 2 ? ")(;W[ab])(;W[bb])(;W[cb])" : ")(;B[ab])(;B[bb])(;B[cb])");
    ttt_text_char(&text, ')');
    return text.length;
}

static void lap(double *best, clock_t *start)
{
    clock_t now = clock();
    double seconds = (double)(now - *start) / CLOCKS_PER_SEC;
    if (*best == 0 || seconds < *best)
        *best = seconds;
    *start = now;
}

/* A `format` of TTT_FORMAT_AUTO stands for the tree. */
static struct cost measure(int format, int count, ttt_game *game)
{
    size_t length = format == TTT_FORMAT_AUTO ? make_tree(count) : make_games(format, count, game);
    struct cost cost = {.bytes = (double)length};
    for (int round = 0; round < ROUNDS; round++) {
        double heap = HEAP_IN_USE();
        ttt_record *record = ttt_record_create();
        clock_t start = clock();
        must(ttt_record_read(record, TTT_FORMAT_AUTO, input, length));
        lap(&cost.seconds[0], &start);
        for (int index = 0; index < ttt_record_count(record); index++) {
            int result = ttt_record_replay(record, index, game);
            must(format == TTT_FORMAT_AUTO && result == TTT_E_OCCUPIED ? TTT_OK : result);
        }
        lap(&cost.seconds[1], &start);
        must(ttt_record_write(record, TTT_FORMAT_SGF, output, sizeof output));
        lap(&cost.seconds[2], &start);
        cost.heap = HEAP_IN_USE() - heap;
        ttt_record_destroy(record);
    }
    return cost;
}

int main(void)
{
    static const char *const names[] = {"a tree, by levels", "SGF games", "PSQ games", "move lists",
                                        "positions"};
    ttt_game *game = ttt_game_create();
    must(ttt_game_configure(game, SIDE, SIDE, 5, TTT_RULE_FREESTYLE));
    printf("At 10,000, and in brackets as a multiple of the same at 1,000:\n");
    printf("%-18s %8s %15s %15s %15s %15s\n", "", "text, MB", "read, ms", "replay, ms",
           "write SGF, ms", "heap, MB");
    for (int format = TTT_FORMAT_AUTO; format <= TTT_FORMAT_POSITION; format++) {
        struct cost small = measure(format, 1000, game), large = measure(format, 10000, game);
        printf("%-18s %8.1f", names[format], large.bytes / 1e6);
        for (int i = 0; i < 3; i++)
            printf(" %8.1f (%4.1f)", large.seconds[i] * 1e3, large.seconds[i] / small.seconds[i]);
        if (small.heap > 0)
            printf(" %8.1f (%4.1f)", large.heap / 1e6, large.heap / small.heap);
        printf("\n");
    }
    ttt_game_destroy(game);
    return EXIT_SUCCESS;
}
