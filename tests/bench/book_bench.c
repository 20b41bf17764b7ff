/* A book of 160,000 games of 28 moves against one of a tenth as many, by processor time. */
#include <stdlib.h>
#include <ttt.h>

#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
#include <malloc.h>
#define HEAP_IN_USE() ((double)(mallinfo2().uordblks + mallinfo2().hblkhd))
#else
#define HEAP_IN_USE() 0.0
#endif

#include "../../lib/base/random.h"
#include "timing.h"

enum {
    GAMES = 160000,
    PLIES = 28,
    QUESTIONS = 50000,
    ROUNDS = 3
};

static struct ttt_random dice;
static ttt_record *record;
static ttt_book *book;
static ttt_game *game, *questions[QUESTIONS];
static int asked;

/* As in real games, the first moves keep to the centre, so that many games share them. */
static void add_game(void)
{
    ttt_game_start(game, TTT_X);
    for (int ply = 0; ply < PLIES; ply = ttt_game_history(game, NULL, 0)) {
        int reach = ply < 3 ? ply : ply < 8 ? 2 : 5;
        int row = 7 - reach + ttt_random_below(&dice, 2 * reach + 1);
        int column = 7 - reach + ttt_random_below(&dice, 2 * reach + 1);
        if (ttt_game_move(game, 15 * row + column) == TTT_OK && ttt_game_is_finished(game))
            ttt_game_undo(game);
    }
    ttt_game_end(game, TTT_X + ttt_random_below(&dice, 2), TTT_END_RESIGNED);
    if (ttt_record_add(record, game) < 0)
        abort();
}

static int make_book(void)
{
    ttt_book_destroy(book);
    book = ttt_book_create();
    if (ttt_book_add(book, record, TTT_NO_NODE, game) != ttt_record_count(record))
        abort();
    return 0;
}

static int look_up(void)
{
    int32_t cells[TTT_MAX_CELLS + 1];
    int count = ttt_book_moves(book, questions[asked++ % QUESTIONS], cells, TTT_MAX_CELLS + 1);
    if (count < 1)
        abort();
    return count;
}

/* Microseconds, for positions after fewer than `plies` moves. */
static double time_look_ups(int plies)
{
    for (int i = 0; i < QUESTIONS; i++) {
        ttt_record_replay(record, ttt_random_below(&dice, ttt_record_count(record)), questions[i]);
        for (int ply = ttt_random_below(&dice, plies); ply <= PLIES; ply++)
            ttt_game_undo(questions[i]);
    }
    return time_best(look_up, QUESTIONS, ROUNDS) / 1e3;
}

struct figures {
    double seconds, bytes, look_up, early_look_up;
};

static struct figures measure(int games)
{
    while (ttt_record_count(record) < games)
        add_game();
    struct figures figures = {.seconds = time_best(make_book, 1, ROUNDS) / 1e9};
    figures.look_up = time_look_ups(PLIES);
    figures.early_look_up = time_look_ups(5);
    double heap = HEAP_IN_USE();
    ttt_book_destroy(book);
    book = NULL;
    figures.bytes = (heap - HEAP_IN_USE()) / games / PLIES;
    return figures;
}

static void print_row(const char *name, double small, double large, double target, const char *unit)
{
    printf("%-28s %8.2f %8.2f", name, small, large);
    judge(large, target, unit);
}

int main(void)
{
    record = ttt_record_create();
    game = ttt_game_create();
    ttt_game_configure(game, 15, 15, 5, TTT_RULE_RENJU);
    for (int i = 0; i < QUESTIONS; i++)
        questions[i] = ttt_game_create();

    struct figures small = measure(GAMES / 10), large = measure(GAMES);
    printf("%-28s %8d %8d\n", "games", GAMES / 10, GAMES);
    print_row("indexing", small.seconds, large.seconds, 3, "s");
    print_row("  as a multiple", 1, large.seconds / small.seconds, 13, "times");
    print_row("heap for a move", small.bytes, large.bytes, 40, "bytes");
    print_row("look-up", small.look_up, large.look_up, 5, "us");
    print_row("  in the first five moves", small.early_look_up, large.early_look_up, 5, "us");

    for (int i = 0; i < QUESTIONS; i++)
        ttt_game_destroy(questions[i]);
    ttt_game_destroy(game);
    ttt_record_destroy(record);
    return EXIT_SUCCESS;
}
