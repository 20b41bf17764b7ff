/*
 * How punctual the engine is, at worst, over many kinds of game. Times are the processor's: a
 * machine that has other work can delay any program.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ttt.h>

#include "../../lib/base/random.h"
#include "../../lib/base/system.h"

enum {
    STRIPED = -1 /* in place of a number of stones: the worst case known for the test of fouls */
};

static const struct kind {
    const char *name;
    int size, k, rules;
    int stones;
    int x_percent;
} kinds[] = {
    {"15x15 freestyle", 15, 5, TTT_RULE_FREESTYLE, 8, 50},
    {"26x26 renju, dense", 26, 5, TTT_RULE_RENJU, 300, 60},
    {"26x26 renju, all black", 26, 5, TTT_RULE_RENJU, 400, 100},
    {"26x26 renju, striped", 26, 5, TTT_RULE_RENJU, STRIPED, 100},
    {"20x20 caro", 20, 5, TTT_RULE_CARO, 30, 50},
    {"15x15 last reply", 15, 5, TTT_RULE_LAST_REPLY, 8, 50},
    {"26x26 k=7 exact", 26, 7, TTT_RULE_EXACT, 100, 50},
    {"26x26 k=13", 26, 13, TTT_RULE_FREESTYLE, 20, 50},
    {"8x8 k=5", 8, 5, TTT_RULE_FREESTYLE, 2, 50},
    {"7x7 renju", 7, 5, TTT_RULE_RENJU, 0, 50},
};

enum {
    KINDS = sizeof kinds / sizeof *kinds,
    CALLS = 3, /* choose, analyze, solve */
};

struct worst {
    const char *what;
    double limit, ms;
    const char *kind;
    int call;
};

/* Takes the place of the library's clock, so that the engine too runs on the processor's time. */
int64_t ttt_clock_us(void)
{
    return (int64_t)clock() * 1000000 / CLOCKS_PER_SEC;
}

static double now_ms(void)
{
    return (double)ttt_clock_us() / 1000;
}

static bool has_four(ttt_game *game, const uint8_t *marks, int cells, int mark)
{
    ttt_game_start_from(game, marks, (size_t)cells, mark);
    bool found = ttt_game_is_finished(game);
    for (int cell = 0; cell < cells && !found; cell++) {
        if (ttt_game_move(game, cell) == TTT_OK) {
            found = ttt_game_winning_line(game, 0, NULL, 0) > 0;
            ttt_game_undo(game);
        }
    }
    return found;
}

/* Strews up to so many stones, but no four, which would leave nothing to think about. */
static ttt_game *strewn_game(const struct kind *kind, struct ttt_random *random)
{
    ttt_game *game = ttt_game_create();
    uint8_t marks[TTT_MAX_CELLS] = {0};
    int cells = kind->size * kind->size;
    ttt_game_configure(game, kind->size, kind->size, kind->k, TTT_RULE_FREESTYLE);
    for (int cell = 0; cell < cells && kind->stones == STRIPED; cell++)
        marks[cell] = cell % kind->size % 6 >= 4 ? TTT_X : TTT_NONE;
    for (int i = 0; i < kind->stones; i++) {
        int cell = ttt_random_below(random, cells);
        marks[cell] = ttt_random_below(random, 100) < kind->x_percent ? TTT_X : TTT_O;
        if (has_four(game, marks, cells, marks[cell]))
            marks[cell] = TTT_NONE;
    }
    ttt_game_configure(game, kind->size, kind->size, kind->k, kind->rules);
    if (ttt_game_start_from(game, marks, (size_t)cells, TTT_X) != TTT_OK)
        exit(EXIT_FAILURE);
    return game;
}

/* Makes the call, and returns how long it took. */
static double timed_call(ttt_engine *engine, const ttt_game *game, int call)
{
    double start = now_ms();
    int result = call == 0   ? ttt_engine_choose(engine, game)
                 : call == 1 ? ttt_engine_analyze(engine, game, TTT_MAX_CELLS)
                             : ttt_engine_solve(engine, game);
    if (result < 0) {
        fprintf(stderr, "%s\n", ttt_strerror(result));
        exit(EXIT_FAILURE);
    }
    return now_ms() - start;
}

static void note(struct worst *worst, double ms, int kind, int call)
{
    if (!worst->kind || ms > worst->ms)
        *worst = (struct worst){worst->what, worst->limit, ms, kinds[kind].name, call};
}

/* One engine takes every kind of game and call in turn, and so shares out its memory anew. */
static void measure_overruns(ttt_game *const *games, int64_t memory, struct worst *worst)
{
    static const int times[] = {100, 0, 1, 10};
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_MEMORY, memory);
    for (size_t i = 0; i < sizeof times / sizeof *times; i++) {
        ttt_engine_set(engine, TTT_OPT_TIME_MS, times[i]);
        for (int kind = 0; kind < KINDS; kind++)
            for (int call = CALLS - 1; call >= 0; call--)
                note(worst, timed_call(engine, games[kind], call) - times[i], kind, call);
    }
    ttt_engine_destroy(engine);
}

struct watch {
    double last_call, longest_gap;
    int calls_left;
};

static int cancel_after_some_calls(void *data)
{
    struct watch *watch = data;
    double gap = now_ms() - watch->last_call;
    watch->longest_gap = gap > watch->longest_gap ? gap : watch->longest_gap;
    watch->last_call = now_ms();
    return --watch->calls_left <= 0;
}

/* At worst, a wish to cancel comes just after a callback, and waits for the next and the end. */
static double cancel_delay(const ttt_game *game, int call)
{
    ttt_engine *engine = ttt_engine_create();
    struct watch watch = {now_ms(), 0, 10};
    ttt_engine_set(engine, TTT_OPT_TIME_MS, TTT_UNLIMITED);
    ttt_engine_set(engine, TTT_OPT_MEMORY, 1 << 30);
    ttt_engine_on_progress(engine, cancel_after_some_calls, &watch);
    timed_call(engine, game, call);
    double delay = now_ms() - watch.last_call + (watch.calls_left <= 0 ? watch.longest_gap : 0);
    ttt_engine_destroy(engine);
    return delay;
}

static double first_search(const ttt_game *game, int call)
{
    double start = now_ms();
    ttt_engine *engine = ttt_engine_create();
    ttt_engine_set(engine, TTT_OPT_NODES, 1);
    timed_call(engine, game, call);
    double taken = now_ms() - start;
    ttt_engine_destroy(engine);
    return taken;
}

int main(void)
{
    static const char *const call_names[CALLS] = {"choose", "analyze", "solve"};
    struct worst worst[] = {
        {.what = "first search ready", .limit = 20},
        {.what = "cancel takes effect", .limit = 20},
        {.what = "past the time, 1 MiB", .limit = 10},
        {.what = "past the time, 16 MiB", .limit = 10},
        {.what = "past the time, 1 GiB", .limit = 10},
    };
    struct ttt_random random = {1};
    ttt_game *games[KINDS];
    for (int kind = 0; kind < KINDS; kind++) {
        games[kind] = strewn_game(&kinds[kind], &random);
        for (int call = 0; call < CALLS; call++) {
            note(&worst[0], first_search(games[kind], call), kind, call);
            note(&worst[1], cancel_delay(games[kind], call), kind, call);
        }
    }
    measure_overruns(games, 1 << 20, &worst[2]);
    measure_overruns(games, 16 << 20, &worst[3]);
    measure_overruns(games, 1 << 30, &worst[4]);

    bool met = true;
    for (const struct worst *row = worst; row < worst + sizeof worst / sizeof *worst; row++) {
        printf("%-22s %6.1f ms, at most %.0f   (%s, %s)%s\n", row->what, row->ms, row->limit,
               call_names[row->call], row->kind, row->ms <= row->limit ? "" : "   MISSED");
        met &= row->ms <= row->limit;
    }
    for (int kind = 0; kind < KINDS; kind++)
        ttt_game_destroy(games[kind]);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
